"""The settings and layers of Bias and variance. The seed is the experiment's."""

from operator import attrgetter
from typing import Self

from erm_gui.errors import InputError
from erm_gui.experiments.draws import MAX_SEED
from erm_gui.scene.experiment import SAMPLE_SIZE
from erm_gui.scene.scene import Layer
from erm_gui.scene.settings import Setting, Settings
from erm_gui.theory.regression import HANDLES, MAX_DEGREE, ORIGIN_LINE, TARGETS, Model

MAX_M = 200
MAX_HEIGHT = 6  # of a dragged point, or of a bend
PENALTIES = 0, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1
Moved = tuple[tuple[int, float, float], ...]  # each point's number, and where it now is


class Fitting(Settings, section="regression"):
    target = Setting(
        "sine",
        "Target <target>",
        "The curve that the points scatter around. Drag its handles to bend it",
        choices={id: id.title() for id in TARGETS},
    )
    bends = Setting[tuple[float, ...]]((), kind=tuple[float, ...], limits=(-MAX_HEIGHT, MAX_HEIGHT))
    degree = Setting(
        3, "Degree <degree>", "Of the polynomial that is fitted", limits=(0, MAX_DEGREE)
    )
    through_origin = Setting(False, "Line through the origin", "Fit only a slope")
    m = Setting(20, *SAMPLE_SIZE, limits=(1, MAX_M), slides=True)
    noise = Setting(
        0.4,
        "Noise <spread>",
        "The standard deviation of the points around the target",
        limits=(0, 1),
        step=0.05,
        slides=True,
    )
    penalty = Setting(
        0.0,
        "Penalty <penalty>",
        "The fit has the least <training error> + <penalty> × its own mean square",
        limits=(0, PENALTIES[-1]),
    )
    inputs = Setting(
        "even",
        "Inputs",
        "Evenly spaced, so that only the noise differs between samples, or drawn at random",
        choices={"even": "Even", "random": "Random"},
    )
    draw_index = Setting(0, limits=(0, MAX_SEED - 1))
    moved = Setting[Moved]((), kind=Moved)

    @property
    def model(self) -> Model:
        return ORIGIN_LINE if self.through_origin else Model(self.degree)

    def settled(self, before: Self) -> Self:
        """Moved points belong to one sample, and bends to one target."""
        if self.target != before.target:
            return self.having(bends=(), moved=())
        sample = attrgetter("m", "inputs", "draw_index")
        return self if sample(self) == sample(before) else self.having(moved=())

    def validate(self, place: str) -> None:
        super().validate(place)
        if len(self.bends) not in (0, len(HANDLES)):
            raise InputError(f"`{place}.bends` must be empty or hold {len(HANDLES)}")
        if not all(
            0 <= n < self.m and abs(x) <= 1 and abs(y) <= MAX_HEIGHT for n, x, y in self.moved
        ):
            raise InputError(
                f"each of `{place}.moved` must be a point’s number from 0 to {self.m - 1}, "
                f"an input within ±1 and an output within ±{MAX_HEIGHT}"
            )


class FittingView(Settings, section="view"):
    fits = Setting(40, limits=(0, 40))  # to other samples, that have come in
    against = Setting(
        "degree",
        "Against",
        "What changes from bar to bar",
        choices={"degree": "Degree <degree>", "m": "Size <size>"},
    )
    by_class = Setting(
        False,
        "Split at <best>",
        "Split the same total into irreducible, approximation and estimation error",
    )


MEAN_FIT = Layer(
    "mean-fit",
    "Mean fit <average> and spread",
    "Over all samples, with one standard deviation each way",
    truth=True,
)
