"""Trade-off's own settings and layers. D, the seed and the learner are the experiment's."""

from typing import Self

from erm_gui.errors import InputError, require_between
from erm_gui.experiments.curves import MAX_TRIALS
from erm_gui.experiments.draws import MAX_SEED
from erm_gui.scene.experiment import SAMPLE_SIZE, TRIALS
from erm_gui.scene.scene import Layer, optional_count
from erm_gui.scene.settings import Setting, Settings, require_one_of
from erm_gui.theory.classes import families_with
from erm_gui.theory.learners import LEARNERS, learners_for, learners_with_ladders
from erm_gui.theory.learners.protocol import Learner

M_RANGE = (5, 10_000)
ONE_OUT = 0  # in place of a number of folds: one for each point
# Leave-one-out learns m times on each rung. Up to these sizes a trial takes some seconds at most.
ONE_OUT_M, ONE_OUT_M_OF = 200, {"grid": 1_000, "network": 30}


class Ladder(Settings, section="ladder"):
    """Nested classes to compare."""

    family = Setting(  # or a learner, whose setting then makes the rungs
        "grid",
        "Ladder",
        "Classes that each contain the ones before it, or a learner made ever more complex",
    )
    m = Setting(100, *SAMPLE_SIZE, limits=M_RANGE, slides=True)
    trials = Setting(50, *TRIALS, limits=(1, MAX_TRIALS))
    folds = Setting(
        5,
        "Folds",
        "The sample is cut into so many parts, and each is held out in turn",
        choices={count: f"{count} folds" for count in (2, 3, 5, 10)} | {ONE_OUT: "Leave one out"},
    )
    shares_delta = Setting(
        True,
        "Share <failure> among the sizes",
        "All the bounds then hold at once, as structural risk minimization needs",
    )

    @property
    def leaves_one_out(self) -> bool:
        return self.folds == ONE_OUT

    @property
    def fold_count(self) -> int:
        return self.m if self.leaves_one_out else min(self.folds, self.m)

    @property
    def learner(self) -> Learner | None:
        return LEARNERS.get(self.family)

    @property
    def m_range(self) -> tuple[int, int]:
        low, high = M_RANGE
        if self.leaves_one_out:
            high = ONE_OUT_M_OF.get(self.family, ONE_OUT_M)
        return low, min(high, self.learner.brisk_m) if self.learner else high

    def settled(self, before: Self) -> Self:
        return self.having(m=min(self.m, self.m_range[1]))

    def validate(self, place: str) -> None:
        super().validate(place)
        require_one_of(
            f"{place}.family", self.family, (*nested_classes(), *learners_with_ladders())
        )
        require_between(f"`{place}.m`", self.m, *self.m_range)


class LadderView(Settings, section="view"):
    rung = optional_count()  # that was clicked
    rungs = Setting[tuple[int, ...]]((), kind=tuple[int, ...], limits=(0, MAX_SEED))  # to portray

    def validate(self, place: str) -> None:
        super().validate(place)
        if len(self.rungs) not in (0, 3):
            raise InputError(f"`{place}.rungs` must be empty or hold 3")


def nested_classes() -> dict[str, str]:
    return {id: each.title for id, each in families_with(learners_for).items() if each.sizes}


BEST_RUNG = Layer(
    "best-rung", "Best size", "The class with the least mean <true error>", truth=True
)
REPEATED = Layer(
    "repeated", "Picks on other samples", "Their spread is variance", starts_shown=False
)
VALIDATION = Layer(
    "validation",
    "Validation",
    "Errors on points that were kept out of the training",
    starts_shown=False,
)
CHOICES = Layer(
    "choices",
    "Choose from the sample",
    "Mark the size that each rule, such as validation, takes from this sample alone",
    starts_shown=False,
)
