"""A flexible learner's pick, reduced to what a picture needs of it.

The model stays in its worker: loading or asking it in the window's process would hold up frames.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

import numpy as np

from erm_gui.experiments import draws
from erm_gui.experiments.draws import Draw, JudgedPick, Score
from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box
from erm_gui.theory.methods import Method
from erm_gui.theory.regions import Drawing, Hypothesis
from erm_gui.theory.sobol import QUICK
from erm_gui.theory.tracing import NOWHERE, USUAL_CELLS, trace

REACH = 12  # beyond the view, since a plot may be wider, and a pan should uncover no blank
FAINT_CELLS = 256
EARLIER_PICKS, EARLIER_PATHS = 3, 12  # more of such winding lines would bury the pick
PROBES = 200  # known points on which the outline is checked
TOLERATED = 0.02  # of them, on its wrong side
BOLD_LENGTH = 5  # of a boundary, in sides of its box


@dataclass(frozen=True, eq=False)
class TracedPick(Hypothesis):
    """It answers as the pick does at the points that it knows, and elsewhere by its outline."""

    outline: Drawing
    known: Floats
    answers: Bools
    stopped_early: bool = False
    slimness: float = 1  # a factor for the pen, since a long boundary would bury the points
    lacks_detail: bool = False  # the pick is finer than its outline

    @classmethod
    def of(
        cls,
        pick: Hypothesis,
        box: Box,
        known: Floats = NOWHERE,
        reach: float = 1,
        cells: int = USUAL_CELLS,
    ) -> "TracedPick":
        known = known[np.lexsort(known.T[::-1])]
        outline = trace(pick.contains, box, known, reach, cells)
        inside = (path.clip(*box.corners[[0, 2]]) / box.size for path in outline.boundary)
        length = sum(np.hypot(*np.diff(path, axis=0).T).sum() for path in inside)
        slimness = max(sqrt(BOLD_LENGTH / max(length, BOLD_LENGTH)), 0.25)
        answers = pick.contains(known)
        probes = np.flatnonzero(box.contains(known))
        probes = probes[:: len(probes) // PROBES + 1]
        misses = np.count_nonzero(_encloses(outline, known[probes]) != answers[probes])
        lacks_detail = bool(misses > TOLERATED * PROBES)
        return cls(outline, known, answers, pick.stopped_early, slimness, lacks_detail)

    def contains(self, points: Floats) -> Bools:
        known, asked = (each @ np.array([1, 1j]) for each in (self.known, points))
        rows = known.searchsorted(asked)
        is_known = np.append(known, np.nan)[rows] == asked
        answers = np.append(self.answers, False)[rows]
        answers[~is_known] = _encloses(self.outline, points[~is_known])
        return answers

    def drawing(self, box: Box) -> Drawing:
        """The polygons may go on beyond the box."""
        low, high = box.corners[[0, 2]]

        def comes_near(path: Floats) -> bool:
            starts, ends = path[:-1], path[1:]
            meets = (np.minimum(starts, ends) < high) & (np.maximum(starts, ends) > low)
            return bool(meets.all(axis=1).any())

        if boundary := list(filter(comes_near, self.outline.boundary)):
            return Drawing(boundary, self.outline.positive)
        return Drawing([], [box.corners] * int(_encloses(self.outline, box.center[None])[0]))


def slimness(pick: Hypothesis) -> float:
    return pick.slimness if isinstance(pick, TracedPick) else 1


def _encloses(outline: Drawing, points: Floats) -> Bools:
    """Whether a ray to the right crosses the polygons an odd number of times."""
    if not (len(points) and outline.positive):
        return np.zeros(len(points), dtype=bool)
    x1, y1 = np.vstack([shape[:-1] for shape in outline.positive]).T
    x2, y2 = np.vstack([shape[1:] for shape in outline.positive]).T
    x, y = points.T[..., None]
    is_right = ((x2 - x1) * (y - y1) > (y2 - y1) * (x - x1)) == (y2 > y1)
    return np.asarray((((y1 > y) != (y2 > y)) & is_right).sum(axis=1) % 2 == 1)


@lru_cache(maxsize=3)  # a zoom, the finer integral and a pin need the same one again
def _pick(draw: Draw, method: Method) -> Score:
    return draws.pick(draw, method)


def quick_fit(
    origin: Draw, method: Method, draw: Draw, view: Box, drawn: int, fresh: int, *others: Draw
) -> JudgedPick:
    """The pick from `origin`, scored on `draw` and roughly on its D.

    It knows so many of that sample's points, and of the test points that avoid the `others`.
    """
    pick = _pick(origin, method)
    pick = pick if draw == origin else draws.score(pick.hypothesis, draw.sample())
    known = np.vstack([draw.first(drawn).sample().points, draw.fresh(fresh, *others).points])
    fit = draws.judged(pick, draw.distribution, origin, QUICK)
    return replace(fit, hypothesis=TracedPick.of(pick.hypothesis, view, known, REACH))


class FineErrors(NamedTuple):
    true_error: float
    accuracy: float
    unseen_error: float | None


def fine_errors(origin: Draw, method: Method, distribution: Distribution) -> FineErrors:
    fit = draws.judged(_pick(origin, method), distribution, origin)
    return FineErrors(fit.true_error, fit.accuracy, fit.unseen_error)


def earlier_picks(draw: Draw, method: Method, view: Box) -> list[Hypothesis]:
    picks = draws.earlier_picks(draw, method, EARLIER_PICKS)
    traced = [TracedPick.of(pick, view, reach=REACH, cells=FAINT_CELLS) for pick in picks[::-1]]
    return few_lines(traced, EARLIER_PATHS)


def few_lines(picks: list[TracedPick], most: int) -> list[Hypothesis]:
    """The first picks, as many as have at most so many paths in all."""
    paths = np.cumsum([len(pick.outline.boundary) for pick in picks])
    return [*picks[: paths.searchsorted(most, side="right")]]
