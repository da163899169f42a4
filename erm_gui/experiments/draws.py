"""One sample, and what a learner makes of it."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.classes.protocol import HypothesisClass, Tour
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Point
from erm_gui.theory.methods import Method
from erm_gui.theory.regions import ACCURACY, Hypothesis
from erm_gui.theory.sample import Sample
from erm_gui.theory.sobol import FINE, Effort
from erm_gui.theory.table import Table

MAX_SEED = 2**31 - 1
MOST_EARLIER_PICKS = 15
FRESH_STREAM = 4  # other experiments have 1 to 3, and Sobol points 5
EARLIER_FRAMES = 30  # of work for all earlier picks, so that they stay one short job


@dataclass(frozen=True)
class Edit:
    """What a hand did to one point. Drawn points have ids from 0 up, added ones from −1 down."""

    id: int
    position: Point | None  # None: erased
    label: bool = False


@dataclass(frozen=True)
class Draw:
    """Sample number `index` of a seed. Each has its own random stream."""

    distribution: Distribution
    m: int
    seed: int
    index: int
    edits: tuple[Edit, ...] = ()
    whole: bool = False  # if D is a table, take m of its rows in a fixed order, and no noise

    @property
    def is_random(self) -> bool:
        return not (self.whole and self.distribution.table)

    def sample(self) -> Sample:
        """The untouched points in their order, then the edited ones."""
        if not self.edits:
            return self._drawn()
        drawn = _before_edits(replace(self, edits=()))
        kept, placed = self._untouched(), self._placed()
        points = np.reshape([edit.position for edit in placed], (-1, 2))
        labels = np.array([edit.label for edit in placed], dtype=bool)
        return Sample(
            np.vstack([drawn.points[kept], points]), np.append(drawn.labels[kept], labels)
        )

    def fresh(self, count: int, *others: "Draw") -> Sample:
        """Test points, from `test_pool`. A larger count only adds to them."""
        random = np.random.default_rng([self.seed, self.index, FRESH_STREAM])
        pool = self.test_pool(*others)
        return pool.draw(count, random) if pool else self.distribution.draw(0, random)

    def test_pool(self, *others: "Draw") -> Distribution | None:
        """D, but of a table only the rows that neither this draw nor the others took."""
        if self.distribution.table is None:
            return self.distribution
        return unseen_part(self.distribution, self, *others)

    def origins(self) -> Ints:
        """A number for each point as it was drawn. Copies of a table's row share that row's."""
        table = self.distribution.table
        if table is None:
            return np.arange(self.m)
        if self.whole:
            return table.sample_rows(self.m)
        return self.distribution.drawn_rows(self.m, self._random())

    def seen(self) -> Bools:
        """For each row of the table, whether it was drawn, or a hand put a point on it."""
        table, placed = self.distribution.table, [edit.position for edit in self._placed()]
        assert table
        seen = table.lies_at(np.array(placed)) if placed else np.zeros(len(table.rows), dtype=bool)
        seen[self.origins()] = True
        return seen

    def first(self, most: int) -> "Draw":
        """As much of it as a picture has room for."""
        return replace(self, m=min(self.m, most))

    def ids(self) -> list[int]:
        """The id of each row of `sample`."""
        return [*self._untouched().tolist(), *(edit.id for edit in self._placed())]

    @property
    def size(self) -> int:
        """m, after the edits."""
        count = self._count()
        return count - sum(0 <= edit.id < count for edit in self.edits) + len(self._placed())

    def _drawn(self) -> Sample:
        if self.whole and (table := self.distribution.table):
            return table.as_sample(self.m)
        return self.distribution.draw(self.m, self._random())

    def _random(self) -> np.random.Generator:
        return np.random.default_rng([self.seed, self.index])

    def _count(self) -> int:
        rows = self.distribution.rows
        return min(self.m, len(rows)) if self.whole and rows else self.m

    def _untouched(self) -> Ints:
        count = self._count()
        return np.delete(np.arange(count), [edit.id for edit in self.edits if 0 <= edit.id < count])

    def _placed(self) -> list[Edit]:
        return [edit for edit in self.edits if edit.position is not None]


@lru_cache(maxsize=2)  # a drag edits the same points again and again
def _before_edits(draw: Draw) -> Sample:
    return draw.sample()


def unseen_rows(table: Table, *draws: Draw) -> Bools:
    """For each row, whether none of the draws took it."""
    unseen = np.ones(len(table.rows), dtype=bool)
    for draw in draws:
        if draw.distribution.table == table:
            unseen &= ~draw.seen()
    return unseen


@lru_cache(maxsize=4)  # every frame with test points needs it
def unseen_part(distribution: Distribution, *draws: Draw) -> Distribution | None:
    """D on the rows that none of the draws took. None if no row is left, or if D is no table."""
    table = distribution.table
    return distribution.without(~unseen_rows(table, *draws)) if table else None


@dataclass(frozen=True)
class Score:
    hypothesis: Hypothesis
    mistakes: int
    size: int

    @property
    def training_error(self) -> float:
        return self.mistakes / max(self.size, 1)


@dataclass(frozen=True)
class JudgedPick(Score):
    true_error: float
    accuracy: float  # how far that may be off
    unseen_error: float | None = None  # on a table's rows that it did not learn from, if any

    @property
    def is_rough(self) -> bool:
        return self.accuracy > ACCURACY


def score(hypothesis: Hypothesis, sample: Sample) -> Score:
    return Score(hypothesis, int(hypothesis.wrong(sample).sum()), len(sample))


def pick(draw: Draw, method: Method) -> Score:
    sample = draw.sample()
    return score(method.learn(sample, draw.distribution.frame), sample)


def judged(
    score: Score, distribution: Distribution, origin: Draw, effort: Effort = FINE
) -> JudgedPick:
    """`origin` is the draw that it learned from."""
    hypothesis, table = score.hypothesis, distribution.table
    if table:
        unseen = unseen_rows(table, origin)
        estimate, unseen_error = hypothesis.estimate_on_table(distribution, unseen, effort)
    else:
        estimate, unseen_error = hypothesis.estimate(distribution, effort), None
    return JudgedPick(hypothesis, score.mistakes, score.size, *estimate, unseen_error)


def fit(draw: Draw, method: Method) -> JudgedPick:
    return judged(pick(draw, method), draw.distribution, draw)


def earlier_picks(draw: Draw, method: Method, most: int = MOST_EARLIER_PICKS) -> list[Hypothesis]:
    """ĥ on the draws just before this one."""
    if not draw.is_random:
        return []
    count = min(most, max(EARLIER_FRAMES * max(method.instant_m, 100) // draw.m, 2))
    indices = range(max(draw.index - count, 0), draw.index)
    return [pick(replace(draw, index=index), method).hypothesis for index in indices]


def tour(draw: Draw, hypotheses: HypothesisClass) -> Tour | None:
    sample, frame, make = draw.sample(), draw.distribution.frame, hypotheses.tour
    return make(sample, hypotheses.erm(sample, frame), frame) if make else None


def training_chart(draw: Draw, hypotheses: HypothesisClass) -> Floats | None:
    chart = hypotheses.chart
    return chart(draw.distribution.frame).training_errors(draw.sample()) if chart else None
