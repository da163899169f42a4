"""What the rest of the program asks of a hypothesis class."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from erm_gui.theory.arrays import Floats, Ints
from erm_gui.theory.bounds import Capacity
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.sample import Sample
from erm_gui.theory.shattering import Labelings


@dataclass(frozen=True, eq=False)
class Tour:
    """Candidates in the order in which a person can watch them being tried. ĥ is one of them."""

    positions: Floats  # rising, from 0 to `span`
    span: float
    axis_title: str
    candidates: list[Hypothesis]
    mistakes: Ints
    pick: int  # where ĥ is
    ties: list[int]  # one candidate for each other labeling that is as good as ĥ's

    def best_until(self, step: int) -> int:
        return self.pick if step >= self.pick else int(self.mistakes[: step + 1].argmin())


class Chart(Protocol):
    """A map of a class on which each point is one hypothesis."""

    @property
    def box(self) -> Box: ...

    @property
    def axis_titles(self) -> tuple[str, str]: ...

    def locate(self, hypothesis: Hypothesis) -> Floats: ...

    def training_errors(self, sample: Sample) -> Floats:
        """One value a pixel, with rows running upward."""

    def true_errors(self, distribution: Distribution) -> Floats: ...


class Words(NamedTuple):
    title: str
    member: str
    members: str
    meaning: str


class HypothesisClass(Protocol):
    words: Words
    capacity: Capacity
    max_m: int  # for exact ERM
    instant_m: int  # up to here ERM takes less than a frame

    def erm(self, sample: Sample, frame: Box) -> Hypothesis:
        """A member with the fewest mistakes, whatever the order of the sample."""

    def best(self, distribution: Distribution) -> Hypothesis:
        """h*, a member with the least true error."""

    def tour(self, sample: Sample, pick: Hypothesis, frame: Box) -> Tour: ...

    def chart(self, frame: Box) -> Chart: ...

    def default_handles(self, frame: Box) -> Floats:
        """Points by which a user holds a hypothesis. Reversing them turns it inside out."""

    def from_handles(self, handles: Floats) -> Hypothesis: ...

    def labelings(self, points: Floats) -> Labelings: ...

    def growth(self, m: int) -> int:
        """The most labelings that the class gives any m points."""
