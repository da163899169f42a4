"""Shatter's settings and layers."""

from erm_gui.errors import InputError, require_between
from erm_gui.experiments.draws import MAX_SEED
from erm_gui.scene.experiment import COORDINATES, class_in
from erm_gui.scene.layers import in_a_challenge
from erm_gui.scene.scene import Layer, Scene, optional_count, zoom_setting
from erm_gui.scene.settings import Setting, Settings
from erm_gui.theory.classes import class_named
from erm_gui.theory.classes.protocol import HypothesisClass
from erm_gui.theory.geometry import Point
from erm_gui.theory.shattering import MAX_POINTS
from erm_gui.topics.shatter.arrangements import ARRANGEMENTS, scattered

FILTERS = {
    "all": "All labelings",
    "possible": "Only the possible",
    "impossible": "Only the impossible",
}


class Placement(Settings, section="placement"):
    """The points whose labelings are tried."""

    class_id = Setting("halfplane")
    points = Setting(ARRANGEMENTS["square"].points, kind=tuple[Point, ...], limits=COORDINATES)
    labeling = optional_count(2**MAX_POINTS)  # None until the user picks one
    scatterings = Setting(0, limits=(0, MAX_SEED))  # the seed of the next random arrangement
    own_handles = Setting[tuple[Point, ...] | None](  # None: no try; empty: not yet moved
        None, kind=tuple[Point, ...] | None, limits=COORDINATES
    )

    @property
    def hypotheses(self) -> HypothesisClass:
        return class_named(self.class_id)

    @property
    def is_ready_made(self) -> bool:
        return any(each.points == self.points for each in ARRANGEMENTS.values())

    def with_class(self, class_id: str) -> "Placement":
        """A ready-made set that would collapse on the number line gives way to one made for it."""
        collapses = len({x for x, _ in self.points}) < len(self.points)
        if self.is_ready_made and collapses and class_named(class_id).on_a_line:
            return Placement(class_id=class_id, points=ARRANGEMENTS["row"].points)
        return self.having(class_id=class_id, own_handles=self.own_handles and ())

    def moved(self, index: int, point: Point) -> "Placement":
        """An index just past the end adds a point."""
        return self.having(points=(*self.points[:index], point, *self.points[index + 1 :]))

    def without(self, index: int) -> "Placement":
        labeling = self.labeling
        if labeling is not None:
            labeling = (labeling >> (index + 1) << index) | (labeling % (1 << index))
        return self.having(points=self.points[:index] + self.points[index + 1 :], labeling=labeling)

    def validate(self, place: str) -> None:
        if len(self.points) > MAX_POINTS:
            raise InputError(f"`{place}.points` may hold at most {MAX_POINTS}")
        require_between(f"`{place}.labeling`", self.labeling or 0, 0, 2 ** len(self.points) - 1)
        super().validate(place)
        if not class_in(f"{place}.class_id", self.class_id).has_labelings:
            raise InputError(f"`{place}.class_id` cannot be {self.class_id}: it has no labelings")


class ShatterView(Settings, section="view"):
    points_zoom = zoom_setting()
    gallery = Setting(
        "all",
        "Gallery",
        "Which labelings the gallery lists and Play steps through",
        choices=FILTERS,
    )
    snap = Setting(False, "Snap to a grid", "Makes it easy to put points exactly in line")
    record = Setting(("", 0), kind=tuple[str, int])  # of the challenge: a class, its most points
    dimensions = Setting(
        5,
        "Dimensions <dimensions>",
        "The number of coordinates that each point has",
        limits=(1, 20),
    )


def with_points(scene: Scene, points: tuple[Point, ...], labeling: int | None = None) -> Scene:
    """A new set to shatter, all in view."""
    handles = scene[Placement.own_handles] and ()
    scene = scene.having(Placement, points=points, labeling=labeling, own_handles=handles)
    return scene.set(ShatterView.points_zoom, None)


def scattered_anew(scene: Scene) -> Scene:
    before = scene.of(Placement)
    points = scattered(len(before.points) or 5, before.scatterings, before.hypotheses.on_a_line)
    return with_points(scene, points).set(Placement.scatterings, before.scatterings + 1)


VERDICT = Layer("verdict", "Verdict", "Whether the points are shattered", truth=True)
ANSWER = Layer(
    "answer",
    "The answer to each labeling",
    "How the labeling is produced, or why it cannot be",
    truth=True,
)
GROWTH_CURVE = Layer(
    "growth-curve",
    "Growth function",
    "The most labelings that any <size> points can get",
    truth=True,
    veiled=in_a_challenge,
)
SAUER = Layer(
    "sauer",
    "Sauer’s bound",
    "The most labelings for any class of this VC dimension",
    starts_shown=False,
    veiled=in_a_challenge,
)
