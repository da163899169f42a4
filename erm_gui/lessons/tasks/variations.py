"""New numbers for a task.

Homework is marked by drawing each student's numbers again, perhaps elsewhere and years later. So
they come from a hash and not from a library's generator, and nothing here may ever change.
"""

from collections.abc import Callable, Sequence
from hashlib import sha256
from itertools import combinations
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from erm_gui.lessons.tasks.task import Task, VariationName
from erm_gui.scene.experiment import Experiment
from erm_gui.scene.scene import Scene
from erm_gui.topics.catalog import topic_of
from erm_gui.topics.fitting_noise.settings import Noise
from erm_gui.topics.how_much_data.counts import read_k
from erm_gui.topics.how_much_data.settings import Calculator
from erm_gui.topics.learn.settings import LearnView
from erm_gui.topics.many_coins.settings import Coins
from erm_gui.topics.no_free_lunch.settings import Lunch
from erm_gui.topics.one_coin.settings import Flipping
from erm_gui.topics.shatter.settings import Placement, ShatterView, with_points
from erm_gui.topics.trade_off.settings import Ladder
from erm_gui.topics.uniform_convergence.settings import Tube

T = TypeVar("T")
Spot = tuple[int, int]  # in tenths
SIMILAR_CLASSES = (
    ("halfplane", "stump", "disc", "rectangle"),
    ("origin-halfplane", "centered-disc", "centered-ring"),
    ("intervals:1", "intervals:2", "intervals:3"),
)
SAMPLE_SIZES = {
    Experiment.m: (1, 100_000),
    Ladder.m: (5, 10_000),
    Flipping.flips: (1, 10_000),
    Tube.m: (1, 100_000),
    Lunch.cell_m: (1, 10_000),
    Noise.noise_m: (2, 1_000),
    LearnView.fresh: (1, 2_000),
    Calculator.m: (1, 10**12),
}


class SeededChoices(NamedTuple):
    key: str
    varies: Sequence[VariationName]

    def roll(self, name: str) -> int:
        return int.from_bytes(sha256(f"{self.key}\n{name}".encode()).digest()[:8])

    def pick(self, name: str, among: Sequence[T]) -> T:
        return among[self.roll(name) % len(among)]

    def near(self, name: str, value: float, low: float, high: float) -> float:
        """From 60% to 160% of the value, in two digits."""
        return min(max(float(f"{value * self.pick(name, range(60, 161)) / 100:.2g}"), low), high)

    def count_near(self, name: str, value: int, high: int, low: int = 1) -> int:
        return round(self.near(name, value, low, high))


class Variation(NamedTuple):
    title: str
    meaning: str
    workspaces: Sequence[str] = ()  # in which it makes a difference, if not in all
    vary: Callable[[Scene, SeededChoices], Scene] = lambda scene, seeded: scene

    def matters_in(self, workspace: str) -> bool:
        return workspace in self.workspaces or not self.workspaces


def varied(task: Task, scene: Scene, seeded: SeededChoices) -> tuple[Scene, tuple[int, ...]]:
    """The scene, and the order of the options."""
    for name in sorted(VARIATIONS, key=lambda name: name != "class"):  # the class limits m
        scene = VARIATIONS[name].vary(scene, seeded) if name in seeded.varies else scene
    for key, setting in topic_of(scene).varied.items():  # only there, so no other task changes
        if key in seeded.varies and setting.limits:
            value = seeded.near(key, scene[setting], *setting.limits)
            scene = scene.set(setting, round(value, 2) if setting.step < 1 else round(value))
    order = [index for index, option in enumerate(task.options) if option.text.strip()]
    if "order" in seeded.varies:
        order.sort(key=lambda index: seeded.roll(f"option {index}"))
    return scene, tuple(order)


def classes_like(class_id: str) -> Sequence[str]:
    return next((each for each in SIMILAR_CLASSES if class_id in each), [class_id])


def _class(scene: Scene, seeded: SeededChoices) -> Scene:
    for setting in (Experiment.class_id, Placement.class_id):
        scene = scene.set(setting, seeded.pick("class", classes_like(scene[setting])))
    return scene


def _sample(scene: Scene, seeded: SeededChoices) -> Scene:
    return scene.with_experiment(seed=seeded.pick("seed", range(1_000_000)))


def _m(scene: Scene, seeded: SeededChoices) -> Scene:
    for setting, (low, high) in SAMPLE_SIZES.items():
        if scene[setting] or setting is not LearnView.fresh:  # no test points stay none
            scene = scene.set(setting, seeded.count_near("m", scene[setting], high, low))
    return scene


def _noise(scene: Scene, seeded: SeededChoices) -> Scene:
    noise = seeded.pick("noise", range(4, 26)) / 100
    return scene.with_experiment(source=replace(scene.experiment.source, label_noise=noise))


def _size(scene: Scene, seeded: SeededChoices) -> Scene:
    given, near = scene.of(Calculator), seeded.count_near
    k = read_k(given.k, lenient=True)
    scene = scene.having(
        Calculator,
        k=f"{near('size', int(k), 10**15):,}" if k < 10**15 else given.k,
        parameters=near("size", given.parameters, 10**6),
        vc=near("size", given.vc, 10**6),
    )
    scene = scene.set(Coins.coins, near("size", scene[Coins.coins], 10_000))
    return scene.set(ShatterView.dimensions, near("size", scene[ShatterView.dimensions], 20))


def _gamma(scene: Scene, seeded: SeededChoices) -> Scene:
    scene = scene.set(Calculator.gamma, seeded.near("gamma", scene[Calculator.gamma], 1e-9, 1))
    return scene.set(
        Flipping.gamma, round(seeded.near("gamma", scene[Flipping.gamma], 0.01, 0.5), 2)
    )


def _delta(scene: Scene, seeded: SeededChoices) -> Scene:
    return scene.with_experiment(delta=seeded.pick("delta", (0.01, 0.02, 0.03, 0.05, 0.1)))


def _points(scene: Scene, seeded: SeededChoices, more: int = 0) -> Scene:
    """Each is the best placed of a few tries, so that the eye can tell how they lie."""
    hypotheses = scene.of(Placement).hypotheses
    across, up = range(-28, 29), [0] if hypotheses.on_a_line else range(-28, 29)
    spots: list[Spot] = []
    for i in range(min(len(scene[Placement.points]) + more, hypotheses.max_points)):
        tries = [
            (seeded.pick(f"x {i} {n}", across), seeded.pick(f"y {i} {n}", up)) for n in range(12)
        ]
        spots.append(max(tries, key=lambda spot: _room(spot, spots, hypotheses.on_a_line)))
    return with_points(scene, tuple((x / 10, y / 10) for x, y in sorted(spots)))


def _count(scene: Scene, seeded: SeededChoices) -> Scene:
    return _points(scene, seeded, more=seeded.pick("count", range(3)))


def _room(spot: Spot, others: list[Spot], on_a_line: bool) -> float:
    """The squared distance to the others' rows and columns, and to the lines through two."""
    x, y = spot
    gaps: list[float] = [(x - a) ** 2 for a, _ in others]
    if not on_a_line:
        gaps += [(y - b) ** 2 for _, b in others]
        gaps += [
            ((c - a) * (y - b) - (d - b) * (x - a)) ** 2 / ((c - a) ** 2 + (d - b) ** 2 or 1)
            for (a, b), (c, d) in combinations(others, 2)
        ]
    return min(gaps, default=0)


SAMPLED = "learn", "trade-off", "bounds"
NEAR = "From 60% to 160% of yours"
LIKE_YOURS = "One like yours: a shape, a centered shape, or up to three intervals"
SCATTERED = "In Shatter: as many as yours, scattered anew"
MORE = "In Shatter: up to two more than yours, scattered anew"
CLASS_SIZE = "The size of the class: from 60% to 160% of yours"
VARIATIONS: dict[VariationName, Variation] = {
    "order": Variation("The order", "The answers are shuffled"),
    "sample": Variation("The sample", "Another seed", SAMPLED, _sample),
    "m": Variation("<size>", "Points or flips: from 60% to 160% of yours", SAMPLED, _m),
    "noise": Variation("Label noise", "From 4% to 25%", ("learn", "trade-off"), _noise),
    "class": Variation("The class", LIKE_YOURS, ("learn", "shatter"), _class),
    "points": Variation("The points", SCATTERED, ("shatter",), _points),
    "count": Variation("More points", MORE, ("shatter",), _count),
    "size": Variation(
        "<members>, <parameters>, <vc> or <dimensions>", CLASS_SIZE, ("bounds", "shatter"), _size
    ),
    "gamma": Variation("<tolerance>", NEAR, ("bounds",), _gamma),
    "delta": Variation("<failure>", "From 0.01 to 0.1", ("bounds",), _delta),
    "target": Variation("The error", "From 70% to 100% of yours"),
}
