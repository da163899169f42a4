"""h*: a global search for the line with the least true error."""

from collections.abc import Callable

import numpy as np

from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes.halfplane.line import HalfPlane, line_errors
from erm_gui.theory.classes.halfplane.pick import fewest_mistakes
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import unit_vectors

ANGLES, OFFSETS = 180, 96  # of a grid over all lines
STARTS = 6  # from each grid
SAME_VALLEY = 0.2  # in radians and in standard deviations: nearer starts would end alike
SIMPLEX_SIZES = (0.03, 0.003)  # about a grid step; a restart frees one that collapsed on a ridge
CLOSE_UP = 4  # a group this many times smaller than a view gets a grid of its own
SCOUT_POINTS = 4_000
NEGLIGIBLE = 1e-12  # a later candidate must win by more, so ties go to the plainer one
MOST_STEPS = 250
SMALL, LEVEL = 1e-4, 1e-11  # a triangle has settled when its corners and their costs are this close
REFLECT, EXPAND, OUTER, INNER, SHRINK = range(5)
STRIDES = np.array([[1], [2], [0.5], [-0.5]])  # of the first four, away from the worst corner


def best_line(distribution: Distribution) -> HalfPlane:
    """Polish ERM's pick on a large sample, and the deepest valleys of grids over all lines.

    The sample finds valleys too narrow for a grid. Among ties it wins, for its wide margin.
    """
    whole, *close_ups = (_Landscape(distribution, part) for part in _subjects(distribution))
    starts = [(whole, start) for start in whole.valleys()]
    details = [(view, start) for view in close_ups for start in view.valleys()]
    starts += sorted(details, key=lambda each: float(each[0].error(each[1])))[: 2 * STARTS]
    scouted = fewest_mistakes(whole.scouts)
    if np.isfinite(scouted.offset):
        starts.insert(0, (whole, whole.locate(scouted)))

    ends = {  # a view's starts descend together, which is hardly slower than one alone
        view: iter(view.polished(np.array([start for own, start in starts if own is view])))
        for view in dict(starts)
    }
    best = HalfPlane.constant(False)
    for line in (HalfPlane.constant(True), *(next(ends[view]) for view, _ in starts)):
        if line.true_error(distribution) < best.true_error(distribution) - NEGLIGIBLE:
            best = line
    return best


def _subjects(distribution: Distribution) -> list[Distribution]:
    """All of D, then each group of components that would be a mere dot in the views so far."""
    parts = distribution.components
    subjects = [Distribution(parts)]
    for part in sorted(parts, key=lambda each: -each.extent.size.prod()):
        near = part.extent.grown(*2 * part.extent.size)
        group = Distribution(tuple(p for p in parts if near.contains(p.extent.corners).all()))
        frames = [s.frame for s in subjects if s.frame.contains(group.frame.corners).all()]
        if all((frame.size > CLOSE_UP * group.frame.size).any() for frame in frames):
            subjects.append(group)
    return subjects


class _Landscape:
    """True error by a line's angle and offset, in coordinates in which the subject is round."""

    def __init__(self, distribution: Distribution, subject: Distribution) -> None:
        self.distribution = distribution
        self.scouts = subject.draw(SCOUT_POINTS, np.random.default_rng(0))
        points = self.scouts.points
        corners = np.vstack([part.extent.corners for part in subject.components])
        self.center = points.mean(axis=0)
        self.root = np.linalg.qr((points - self.center) / np.sqrt(len(points))).R
        self.whiten = np.linalg.inv(self.root)
        self.points = (points - self.center) @ self.whiten
        self.corners = (corners - self.center) @ self.whiten

    def errors(self, angles: Floats, offsets: Floats) -> Floats:
        normals = unit_vectors(angles) @ self.whiten.T
        lengths = np.linalg.norm(normals, axis=-1)
        raw_offsets = (offsets + normals @ self.center) / lengths
        return line_errors(self.distribution, normals / lengths[..., None], raw_offsets)

    def error(self, lines: Floats) -> Floats:
        return self.errors(lines[..., 0], lines[..., 1])

    def locate(self, line: HalfPlane) -> Floats:
        normal = self.root @ line.normal
        offset = -line.heights(self.center) / np.hypot(*normal)
        return np.array([np.arctan2(normal[1], normal[0]), offset])

    def valleys(self) -> list[Floats]:
        angles = np.linspace(0, 2 * np.pi, ANGLES, endpoint=False)
        normals = unit_vectors(angles)
        # Offsets at quantiles follow the mass; evenly spaced ones reach gaps and rare components.
        heights, reach = np.sort(normals @ self.points.T), normals @ self.corners.T
        quantiles = heights[:, np.linspace(0, SCOUT_POINTS - 1, OFFSETS).astype(int)]
        even = np.linspace(reach.min(axis=1), reach.max(axis=1), OFFSETS, axis=1)
        offsets = np.sort(np.hstack([quantiles, even]))
        errors = self.errors(angles[:, None], offsets)

        padded = np.pad(errors, ((0, 0), (1, 1)), mode="edge")
        dips = (errors <= padded[:, :-2]) & (errors <= padded[:, 2:])
        rows, columns = np.nonzero(dips)
        candidates = np.column_stack([angles[rows], offsets[rows, columns]])
        candidates = candidates[np.argsort(errors[dips], kind="stable")]
        starts: list[Floats] = []
        while len(candidates) and len(starts) < STARTS:
            starts.append(candidates[0])
            turn, shift = np.abs(candidates - candidates[0]).T
            candidates = candidates[(np.cos(turn) < np.cos(SAME_VALLEY)) | (shift > SAME_VALLEY)]
        return starts

    def polished(self, starts: Floats) -> list[HalfPlane]:
        for size in SIMPLEX_SIZES:
            starts = nelder_mead(self.error, starts, size)
        return [
            HalfPlane.through(self.center, self.whiten @ unit_vectors(angle), offset)
            for angle, offset in starts
        ]


def nelder_mead(cost: Callable[[Floats], Floats], starts: Floats, size: float) -> Floats:
    """Where each descent ends. `cost` takes any array with points along its last axis.

    SciPy's takes the same steps, but asks for one value at a time and is slow to import.
    """
    corners = starts[:, None] + size * np.array([[0, 0], [1, 0], [0, 1]])
    costs, each = cost(corners), np.arange(len(starts))[:, None]
    for _ in range(MOST_STEPS):
        order = costs.argsort(kind="stable")
        corners, costs = corners[each, order], costs[each, order]
        wide = np.abs(corners[:, 1:] - corners[:, :1]).max(axis=(1, 2)) > SMALL
        (moving,) = np.nonzero(wide | (costs[:, 2] - costs[:, 0] > LEVEL))
        if len(moving) == 0:
            break
        best, second, worst = corners[moving].swapaxes(0, 1)[:, :, None]
        trials = (1 + STRIDES) * ((best + second) / 2) - STRIDES * worst
        for index, points, tried in zip(moving, trials, cost(trials).tolist(), strict=True):
            move = _move(costs[index].tolist(), tried)
            if move == SHRINK:
                corners[index, 1:] = (corners[index, 0] + corners[index, 1:]) / 2
                costs[index, 1:] = cost(corners[index, 1:])
            else:
                corners[index, 2], costs[index, 2] = points[move], tried[move]
    return corners[each[:, 0], costs.argmin(axis=1)]


def _move(costs: list[float], tried: list[float]) -> int:
    best, second, worst = costs
    if tried[REFLECT] < best and tried[EXPAND] < tried[REFLECT]:
        return EXPAND
    if tried[REFLECT] < second:
        return REFLECT
    if tried[REFLECT] < worst:
        return OUTER if tried[OUTER] <= tried[REFLECT] else SHRINK
    return INNER if tried[INNER] < worst else SHRINK
