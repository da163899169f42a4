"""The class of half-planes whose line passes through the origin, and through no other point."""

from typing import NamedTuple

import numpy as np

from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.bounds import Capacity
from erm_gui.theory.classes.halfplane.line import HalfPlane, line_errors
from erm_gui.theory.classes.protocol import (
    ClassWords,
    Dimension,
    Grasp,
    HypothesisClass,
    Route,
    Tour,
)
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box, cross, unit_vectors
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.rounding import COMPUTED, step_aside
from erm_gui.theory.sample import Sample
from erm_gui.theory.shattering import Conflict, Labelings
from erm_gui.words.notation import say

ORIGIN = np.zeros(2)
FULL_TURN = Route("direction of the <one> side", "at this angle", 0, 360, in_degrees=True)
SCOUTS = 200  # for each component
VALLEYS = 8
ZOOMS = 10
TIED = 1e-12


def _facing(normal: Floats) -> HalfPlane:
    return HalfPlane.through(ORIGIN, normal if normal.any() else np.array([1.0, 0.0]))


class _Fan(NamedTuple):
    """The points other than the origin, in the order in which a turning line meets them."""

    order: Ints
    starts_left: Bools  # of the line, which starts along the x axis
    gaps: Floats  # the angle from each to the next
    normals: Floats  # to the left of the line in the middle of each gap

    @classmethod
    def of(cls, points: Floats) -> "_Fan":
        (away,) = np.nonzero(points.any(axis=1))
        across, up = (float(np.median(abs(a[a != 0]))) if a.any() else 1.0 for a in points.T)
        units = Box(0, across, 0, up).units.clip(1e-150)
        x, y = (points[away] / units).T
        upper = (y > 0) | (y == 0) & (x > 0)
        angles = np.arctan2(np.abs(y), np.where(upper, x, -x))
        order = np.argsort(angles, kind="stable")
        angles = angles[order]
        gaps = np.diff(angles, append=angles[:1] + np.pi)
        middles = angles + gaps / 2 + step_aside(COMPUTED, gaps)
        normals = unit_vectors(middles + np.pi / 2) / units
        return cls(away[order], upper[order], gaps, normals)

    @property
    def real_gaps(self) -> Ints:
        """Those that rounding cannot have opened, widest first."""
        widest_first = np.argsort(-self.gaps, kind="stable")
        return widest_first[self.gaps[widest_first] > 2 * COMPUTED]

    def sums_on_left(self, values: Floats) -> Floats:
        """For each gap, given a value for each point."""
        values = values[self.order]
        passed = np.where(self.starts_left, -values, values).cumsum()
        return values[self.starts_left].sum() + passed


def _full_turn(sample: Sample, pick: Hypothesis, frame: Box) -> Tour:
    """Each whole degree, except where the line would pass through a point."""
    assert isinstance(pick, HalfPlane)
    points = sample.points[sample.points.any(axis=1)] / frame.units
    slack = COMPUTED * np.hypot(*points.T)
    stops: list[tuple[float, Hypothesis]] = [
        (degrees, _facing(normal / frame.units))
        for degrees, normal in enumerate(unit_vectors(np.radians(np.arange(361.0))))
        if (np.abs(points @ normal) > slack).all()
    ]
    return Tour.through(FULL_TURN, stops, (pick.degrees(frame.units), pick), sample)


class OriginHalfPlanes(HypothesisClass):
    words = ClassWords(
        "Lines through the origin",
        "line through 0",
        "lines through the origin",
        "Answer <one> on one side of a line through the origin and <zero> on the other",
        "Lines through 0",
    )
    capacity = Capacity(vc=2, parameters=2)
    instant_m = 10_000
    tour = staticmethod(_full_turn)
    grasp = Grasp(
        lambda frame: frame.center + frame.size * np.array([[-0.1, 0.3]]),
        lambda handles: _facing(handles[0, ::-1] * [1, -1]),
    )
    dimension = Dimension(
        ((2, 1), (-1, 2)),
        "Of any three points, one is a sum of multiples of the other two. Label those two by the "
        "signs of the multiples, and the third has no choice left.",
    )

    def erm(self, sample: Sample, frame: Box) -> HalfPlane:
        locations, votes = sample.merged()
        fan = _Fan.of(locations)
        if len(fan.order) == 0:
            return _facing(np.array([1.0, float(step_aside(COMPUTED, np.pi))]))
        gaps = fan.real_gaps
        left = fan.sums_on_left(votes)[gaps]
        gains = np.column_stack([left, votes[fan.order].sum() - left])
        gap, side = divmod(int(gains.argmax()), 2)
        return _facing((1 - 2 * side) * fan.normals[gaps[gap]])

    def best_on_mixture(self, distribution: Distribution) -> HalfPlane:
        """Zoom in on the deepest valleys over a full turn, whose steps follow the mass."""
        distribution, units = distribution.noiseless(), distribution.frame.units

        def errors(angles: Floats) -> Floats:
            normals = unit_vectors(angles) / units
            normals /= np.linalg.norm(normals, axis=-1, keepdims=True)
            return line_errors(distribution, normals, np.zeros(angles.shape))

        uniforms = np.random.default_rng(0).random((SCOUTS, 3))
        parts = distribution.components
        scouts = np.vstack([each for p in parts for each in (p.draw(uniforms), p.extent.corners)])
        x, y = (scouts / units).T
        half = np.union1d(np.arctan2(x, -y) % np.pi, np.linspace(0, np.pi, 360, endpoint=False))
        angles = np.concatenate([half[-1:] - np.pi, half, half + np.pi, [2 * np.pi]])
        levels = errors(angles)
        (dips,) = np.nonzero((levels[1:-1] <= levels[:-2]) & (levels[1:-1] <= levels[2:]))
        dips = 1 + dips[np.argsort(levels[1 + dips], kind="stable")[:VALLEYS]]

        found, reach = angles[dips], np.maximum(np.diff(angles)[dips - 1], np.diff(angles)[dips])
        for _ in range(ZOOMS):
            tried = found[:, None] + reach[:, None] * np.linspace(-1, 1, 17)
            found, reach = tried[np.arange(len(dips)), errors(tried).argmin(axis=1)], reach / 8
        found = np.concatenate([np.arange(4) * np.pi / 2, found])  # among ties, an axis
        levels = errors(found)
        return _facing(unit_vectors(found[(levels <= levels.min() + TIED).argmax()]) / units)

    def labelings(self, points: Floats) -> Labelings:
        fan = _Fan.of(points)
        witnesses: dict[int, Hypothesis] = {} if len(fan.order) else {0: _facing(ORIGIN)}
        on_left = fan.sums_on_left((1 << np.arange(len(points))).astype(float)).astype(int).tolist()
        everyone = int((1 << fan.order).sum())
        for gap in fan.real_gaps:
            witnesses[on_left[gap]] = _facing(fan.normals[gap])
            witnesses[everyone ^ on_left[gap]] = _facing(-fan.normals[gap])
        return Labelings(points, witnesses, _conflict)

    def growth(self, m: int) -> int:
        return max(2 * m, 1)


def _conflict(points: Floats, labels: Bools, names: list[str]) -> Conflict:
    """With the 0s mirrored in the origin, one to three points have the origin in their hull."""
    hulls = [points[~labels], points[labels]]
    few, many = sorted((np.flatnonzero(~labels), np.flatnonzero(labels)), key=len)
    if len(points) == 1:
        template = "{point} is the origin, which lies on every line and is always ●."
        reason = say(template, point=names[0])
        return Conflict((hulls[0], hulls[1]), ORIGIN, reason, "always ●")
    if len(few) == 0:
        template = (
            "The origin lies on segment {ends}, so every line through the origin "
            "has some of these points on each side."
            if len(points) == 2
            else "The origin lies inside triangle {ends}, so every line through the origin "
            "has some of these points on each side."
        )
        reason = say(template, ends="".join(names))
        return Conflict((hulls[0], hulls[1]), ORIGIN, reason, "every line passes here")
    if len(points) == 2:
        lone, far = np.argsort(np.abs(points).sum(axis=1))
        many, stretch = np.array([far]), 1.0
        reason = (
            f"{names[0]} and {names[1]} lie in the same direction from the origin, "
            "so they are always on the same side."
        )
    else:
        lone, (a, b) = few[0], points[many]
        stretch = max(1.0, 1.1 * cross(points[lone], b - a) / cross(a, b))
        reason = (
            f"Seen from the origin, {names[lone]} lies between {names[many[0]]} and "
            f"{names[many[1]]}. A line that keeps those two on one side keeps {names[lone]} "
            "there too."
        )
    hulls[int(labels[many[0]])] = np.vstack([ORIGIN, stretch * points[many]])
    return Conflict((hulls[0], hulls[1]), points[lone], reason)
