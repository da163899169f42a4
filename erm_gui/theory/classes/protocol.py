"""What the rest of the program asks of a hypothesis class."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

import numpy as np

from erm_gui.theory.arrays import Floats, Ints
from erm_gui.theory.bounds import Capacity
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box, Point
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.sample import Sample
from erm_gui.theory.shattering import MAX_POINTS, Labelings
from erm_gui.theory.table import Table

DEFAULT_FRAME = Box(-4, 4, -4, 4)  # where there is no D to give one


class Route(NamedTuple):
    """What changes along a tour."""

    title: str  # of the axis
    stop: str  # completes "The best line … makes 3 mistakes"
    start: float
    end: float
    in_degrees: bool = False


@dataclass(frozen=True, eq=False)
class Tour:
    """Candidates in the order in which a person can watch them being tried. ĥ is one of them."""

    route: Route
    positions: Floats  # rising, from the route's start to its end
    candidates: list[Hypothesis]
    mistakes: Ints
    pick: int  # where ĥ is
    ties: list[int]  # one candidate for each other labeling that is as good as ĥ's

    @classmethod
    def through(
        cls,
        route: Route,
        stops: list[tuple[float, Hypothesis]],
        pick: tuple[float, Hypothesis],
        sample: Sample,
    ) -> "Tour":
        """From candidates with their positions, and ĥ with its own."""
        ordered = sorted([pick, *stops], key=lambda stop: stop[0])
        pick_step = next(step for step, stop in enumerate(ordered) if stop is pick)
        wrong = [candidate.wrong(sample) for _, candidate in ordered]
        mistakes = np.count_nonzero(wrong, axis=1)
        by_labeling: dict[bytes, list[int]] = {}
        for step in np.flatnonzero(mistakes == mistakes[pick_step]).tolist():
            by_labeling.setdefault(wrong[step].tobytes(), []).append(step)
        ties = [steps[len(steps) // 2] for steps in by_labeling.values() if pick_step not in steps]
        positions = np.array([position for position, _ in ordered])
        return cls(route, positions, [each for _, each in ordered], mistakes, pick_step, ties)

    def best_until(self, step: int) -> int:
        return self.pick if step >= self.pick else int(self.mistakes[: step + 1].argmin())


class ClassMap(Protocol):
    """A map of a class on which each point is one hypothesis."""

    @property
    def box(self) -> Box: ...

    @property
    def axis_titles(self) -> tuple[str, str]: ...

    def locate(self, hypothesis: Hypothesis) -> Floats: ...

    def training_errors(self, sample: Sample) -> Floats:
        """One value a pixel, with rows running upward."""

    def true_errors(self, distribution: Distribution) -> Floats: ...


class Grasp(NamedTuple):
    """How a user holds a hypothesis of their own."""

    handles: Callable[[Box], Floats]  # where they start, in a frame
    hypothesis: Callable[[Floats], Hypothesis]
    two_sided: bool = False  # reversing the handles swaps the sides


class Dimension(NamedTuple):
    """The two halves of the proof of a VC dimension."""

    shattered: tuple[Point, ...]  # as many points as it says, within 3 of the origin
    why_no_more: str  # one or two plain sentences


class ClassWords(NamedTuple):
    title: str
    member: str
    members: str
    meaning: str
    shorter: str = ""  # a title, if the full one is too long for a narrow dock

    @property
    def short_title(self) -> str:
        return self.shorter or self.title


class HypothesisClass:
    """What makes no sense for a class stays None, and its control is then disabled."""

    words: ClassWords
    sees: Literal["plane", "x1", "distance"] = "plane"  # all that matters about a point
    capacity: Capacity | None = None  # without one it has no bounds
    degree: int = 0  # if it is the polynomials of some degree, the practical learners apply
    max_m: int = 100_000
    instant_m: int = 2_000  # up to here ERM takes less than a frame
    brisk_m: int = 10_000  # where curves end unless told otherwise, to settle within seconds
    best_is_exact = True  # if not, h* is only the best found; see also `best_is_exact_on`

    tour: Callable[[Sample, Hypothesis, Box], Tour] | None = None  # given ĥ and the frame
    chart: Callable[[Box], ClassMap] | None = None
    grasp: Grasp | None = None

    max_points: int = MAX_POINTS  # for shattering
    instant_points: int = MAX_POINTS  # up to here the labelings take less than a frame
    dimension: Dimension | None = None

    @property
    def on_a_line(self) -> bool:
        return self.sees == "x1"

    @property
    def is_finite(self) -> bool:
        """If so, its members are laid out on a frame."""
        return self.capacity is not None and self.capacity.bits is not None

    @property
    def has_erm(self) -> bool:
        return type(self).erm is not HypothesisClass.erm

    @property
    def has_labelings(self) -> bool:
        return type(self).labelings is not HypothesisClass.labelings

    def erm(self, sample: Sample, frame: Box) -> Hypothesis:
        """A member with the fewest mistakes, for a sample in any order, or an empty one."""
        raise NotImplementedError

    def best(self, distribution: Distribution) -> Hypothesis | None:
        """h*, a member with the least true error. Without one, the best pick stands in for it."""
        table = distribution.table
        if table is None:
            return self.best_on_mixture(distribution)
        if self.erm_is_exact_on(table):
            return self.erm(table.rows, table.frame)
        return self.best_found_on(table)

    def best_is_exact_on(self, distribution: Distribution) -> bool:
        """If not, h* is only the best found, and a pick may beat it."""
        table = distribution.table
        if table is None:
            searches = type(self).best_on_mixture is not HypothesisClass.best_on_mixture
            return searches and self.best_is_exact
        return self.erm_is_exact_on(table) and (self.is_finite or table.is_sharp)

    def erm_is_exact_on(self, table: Table) -> bool:
        return self.has_erm and len(table.rows) <= self.max_m

    def best_on_mixture(self, distribution: Distribution) -> Hypothesis | None:
        return None

    def best_found_on(self, table: Table) -> Hypothesis | None:
        """For a table that is beyond exact ERM. A class may know better than to drop rows."""
        return self.erm(table.some_rows(self.max_m), table.frame) if self.has_erm else None

    def labelings(self, points: Floats) -> Labelings:
        """For any number of points from 0 to `max_points`. Finite classes use the default frame."""
        raise NotImplementedError

    def labelings_on(self, frame: Box, points: Floats) -> Labelings:
        """Only to a finite class does the frame matter."""
        return self.labelings(points)

    def obstacle(self, points: Floats) -> str:
        """Why the labelings of these points cannot be listed, although they are few enough."""
        return ""

    def is_instant_on(self, points: Floats) -> bool:
        return len(points) <= self.instant_points

    def scaffold(self, frame: Box, box: Box) -> list[Floats]:
        """Paths in a box that all members are built on, to be drawn faintly."""
        return []

    def growth(self, m: int) -> int | None:
        """The most labelings that the class gives any m points, where a formula is known."""
        return 1 << m if self.capacity and self.capacity.vc is None else None


class _NoClass(HypothesisClass):
    words = ClassWords("No class", "classifier", "classifiers", "The learner keeps to no class")

    def __reduce__(self) -> str:
        return "NO_CLASS"  # so that it is the same object in a worker


NO_CLASS: HypothesisClass = _NoClass()
