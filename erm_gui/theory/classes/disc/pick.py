"""Discs for points: ERM's pick, the tour that leads to it, and the labelings."""

from functools import partial

import numpy as np

from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.classes.disc.search import Voters, best_center
from erm_gui.theory.classes.disc.shape import Disc
from erm_gui.theory.classes.halfplane.line import HalfPlane
from erm_gui.theory.classes.halfplane.pick import fewest_mistakes as best_line_on
from erm_gui.theory.classes.local_search import descend, sharpened
from erm_gui.theory.classes.protocol import Route, Tour
from erm_gui.theory.classes.shapes import Witnesses, names_by_label, trapped_zero
from erm_gui.theory.geometry import Box, as_point
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.rounding import centered, levels, shared_line, step_aside
from erm_gui.theory.sample import Sample
from erm_gui.theory.shattering import Conflict, Labelings, bits

SIDE = 12  # of the tour's grid of centers
ROW_BY_ROW = Route("row of centers, from the bottom", "around this center", 0, SIDE)


def fewest_mistakes(sample: Sample) -> Hypothesis:
    if not sample.labels.any():
        return HalfPlane.constant(False)
    everyone, anchor, scale = _voters(sample)
    voters = Voters(*(each[everyone.votes != 0] for each in everyone))
    if not (voters.votes > 0).any() or not (voters.votes < 0).any():
        return HalfPlane.constant(voters.votes.sum() > 0)
    center = best_center(voters, scale)
    (gain,), (reach,) = voters.best_reaches(center[None])
    if gain <= max(voters.votes.sum(), 0):
        return HalfPlane.constant(voters.votes.sum() > 0)
    near, far = voters.spans(center[None])
    inside = np.where(voters.votes > 0, far[0], near[0]) <= reach
    center = _roomiest(voters, inside, center[None])
    return _in_the_gap(everyone, anchor, center, voters.spans(center[None])[1][0, inside].max())


def _voters(sample: Sample) -> tuple[Voters, Floats, float]:
    """With the anchor and the scale. Places that only rounding parts become one."""
    locations, votes = sample.merged()
    across, up = levels(locations)
    spots = across.rank * len(locations) + up.rank
    _, first, spot = np.unique(spots, return_index=True, return_inverse=True)
    points, blur, anchor, _ = centered(locations)
    scale = 2 * float(np.median(np.hypot(*points.T))) or float(np.abs(points).max()) or 1.0
    votes = np.bincount(spot, votes).astype(np.float64)
    return Voters(points[first], blur[first], votes), anchor, scale


def _roomiest(voters: Voters, inside: Bools, starts: Floats) -> Floats:
    """A center with a wide gap. Distance counts against it, or the disc would end as a line."""
    size, middle = np.ptp(voters.points, axis=0).max(), voters.points[inside].mean(axis=0)

    def cost(centers: Floats) -> Floats:
        near, far = voters.spans(centers)
        gaps = near[:, ~inside].min(axis=1) - far[:, inside].max(axis=1)
        return -gaps / (size + 2 * np.hypot(*(centers - middle).T))

    center = starts[cost(starts).argmin()]
    step = float(np.hypot(*(voters.points[inside] - center).T).max()) / 4
    return descend(cost, center[None], step, step / 100)[0]


def _in_the_gap(everyone: Voters, anchor: Floats, center: Floats, reach: float) -> Disc:
    """Places whose labels cancel may lie in the gap past `reach`: the rim takes its widest part."""
    (near,), (far,) = everyone.spans(center[None])
    ahead = near[(near > reach) & (everyone.votes != 0)]
    end = ahead.min() if len(ahead) else far.max() + (far.max() - near.min()) / 4
    stops = np.sort([reach, end, *far[(reach < far) & (far < end)]])
    widest = np.diff(stops).argmax()
    inner, outer = stops[widest : widest + 2]
    rim = (inner + outer) / 2 - step_aside((far - near).max(), outer - inner)
    return Disc(as_point(anchor), as_point(center), float(rim))


def few_mistakes(rows: Sample, scouts: Sample) -> Hypothesis:
    """For too many rows: the best line, or else ERM on the scouts, sharpened on all rows."""
    everyone, anchor, scale = _voters(rows)
    if shared_line(everyone.points, everyone.blur) is not None:
        return fewest_mistakes(rows)
    line, start = best_line_on(rows), fewest_mistakes(scouts)
    if not isinstance(start, Disc):
        return line
    # A disc is a half-space among 1, x, y and x² + y².
    points, center = (rows.points - start.anchor) / scale, np.array(start.to_center) / scale
    features = np.column_stack([np.ones(len(rows)), 2 * points, -(points**2).sum(axis=1)])
    reach = start.reach / scale
    weights = np.array([reach * (reach + 2 * np.hypot(*center)), *center, 1])
    sizes = np.abs(features).mean(axis=0)  # or a thin axis would count for nothing
    weights = sharpened(features / sizes, rows.labels, weights[None] * sizes) / sizes
    center = weights[1:3] / weights[3] if weights[3] > 0 else center
    center = scale * center + (start.anchor - anchor)
    _, (reach,) = everyone.best_reaches(center[None])
    candidates = line, start, _in_the_gap(everyone, anchor, center, reach)
    return min(candidates, key=lambda each: np.count_nonzero(each.wrong(rows)))


def row_by_row(sample: Sample, pick: Hypothesis, frame: Box) -> Tour:
    """The center winds up through a grid, each time with its best radius. ĥ joins the nearest."""
    row, column = np.divmod(np.arange(SIDE * SIDE), SIDE)
    cells = np.column_stack([np.where(row % 2, SIDE - 1 - column, column), row])
    centers = frame.corners[0] + (cells + 0.5) / SIDE * frame.size
    positions = (np.arange(SIDE * SIDE) + 0.5) / SIDE
    candidates: list[Hypothesis] = [HalfPlane.constant(False)] * len(centers)
    if len(sample):
        everyone, anchor, _ = _voters(sample)
        gains, reaches = everyone.best_reaches(centers - anchor)
        for stop in np.flatnonzero(gains > 0):
            candidates[stop] = _in_the_gap(everyone, anchor, centers[stop] - anchor, reaches[stop])
    position = 0.0
    if isinstance(pick, Disc):
        position = positions[np.hypot(*(centers - pick.center).T).argmin()] + 0.5 / SIDE
    stops = list(zip(positions.tolist(), candidates, strict=True))
    return Tour.through(ROW_BY_ROW, stops, (min(position, SIDE), pick), sample)


def disc_labelings(points: Floats) -> Labelings:
    """Every labeling has a disc centered on a point, or one on the chord between two."""
    m = len(points)
    if m == 0:
        return Labelings(points, {0: HalfPlane.constant(False)}, _conflict)
    offsets, blur, anchor, _ = centered(points)
    voters = Voters(offsets, blur, np.ones(m))
    first, second = np.triu_indices(m, 1)
    bulges, _ = voters._replace(votes=np.zeros(m)).along(first, second)
    on_chords = voters.centers(first[:, None], second[:, None], bulges)
    centers = np.vstack([offsets, on_chords.reshape(-1, 2)])

    near, far = voters.spans(centers)
    order = np.argsort(near + far)
    near, far = (np.take_along_axis(each, order, axis=1) for each in (near, far))
    gaps = (
        np.minimum.accumulate(near[:, ::-1], 1)[:, -2::-1] - np.maximum.accumulate(far, 1)[:, :-1]
    )
    rows, cuts = np.nonzero(gaps > 0)
    found = np.cumsum(1 << order, axis=1)[rows, cuts]
    build = partial(_witness, voters, anchor, found, centers[rows])
    return Labelings(points, Witnesses(np.union1d(found, [0, (1 << m) - 1]), build), _conflict)


def _witness(
    voters: Voters, anchor: Floats, found: Ints, centers: Floats, labeling: int
) -> Hypothesis:
    inside = bits(labeling, len(voters.points))
    if inside.all() or not inside.any():
        return HalfPlane.constant(bool(inside.any()))
    center = _roomiest(voters, inside, centers[found == labeling])
    return _in_the_gap(voters, anchor, center, voters.spans(center[None])[1][0, inside].max())


def _conflict(points: Floats, labels: Bools, names: list[str]) -> Conflict:
    """A 0 lies among the 1s, or two 0s pinch the segment between two 1s."""
    if np.count_nonzero(~labels) == 1:
        return trapped_zero(points, labels, names, "disc")
    (c, d), (a, b) = names_by_label(names, labels)
    reason = (
        f"{c} and {d} lie on either side of segment {a}{b}, and their angles to its ends add up to "
        f"180° or more. A disc that holds {a} and {b} avoids one of them only by taking the other."
    )
    zeros = points[~labels]
    return Conflict((zeros, points[labels]), zeros, reason, "a disc must take one")
