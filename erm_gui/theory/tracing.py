"""Drawing a region from its answers alone.

A lattice is halved again and again, but asked only along the boundary. Bisection then moves each
corner of the outline onto the boundary itself, so that it shows no steps.
"""

from collections.abc import Callable
from math import atan

import numpy as np

from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.geometry import Box
from erm_gui.theory.regions import Drawing, where_positive

Contains = Callable[[Floats], Bools]
FIRST_CELLS, USUAL_CELLS = 64, 1_024  # along each side
MOST_CROSSINGS = 12_000  # of cells by the boundary; with more, halving them would slow a frame
BISECTIONS = 4
STRAIGHT = 0.06  # of a cell; a corner that bends the outline less is dropped
CORNERS = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])
NOWHERE = np.empty((0, 2))


def trace(
    contains: Contains,
    box: Box,
    landmarks: Floats = NOWHERE,
    reach: float = 1,
    cells: int = USUAL_CELLS,
) -> Drawing:
    """An island between the first lattice's points is found only around one of the `landmarks`.

    With a `reach` above 1, the drawing goes on to that multiple of the box, ever more coarsely.
    """
    angle = atan(reach)

    def placed(shares: Floats) -> Floats:
        return box.center + box.size / 2 * np.tan(angle * (2 * shares - 1))

    def ask(shares: Floats) -> Bools:
        return contains(placed(shares))

    marks = (np.arctan((landmarks - box.center) / (box.size / 2)) / angle + 1) / 2
    answers = _lattice(ask, marks[((marks >= 0) & (marks < 1)).all(axis=1)], cells)
    cells = len(answers) - 1
    steps = np.arange(cells + 1.0)
    boundary, positive = where_positive(steps, steps, np.where(answers.T, 1.0, -1.0))
    if not positive:
        return Drawing([], [])
    paths = boundary + positive
    corners, corner_of = np.unique(np.vstack(paths) @ [1, 1j], return_inverse=True)
    corners = _bisected(ask, answers, np.column_stack([corners.real, corners.imag]))
    ends = np.cumsum([len(path) for path in paths])
    kept = _bends(corners[corner_of], ends)
    paths = np.split(placed(corners[corner_of[kept]] / cells), kept.searchsorted(ends[:-1]))
    return Drawing(paths[: len(boundary)], paths[len(boundary) :])


def _lattice(ask: Contains, landmarks: Floats, most_cells: int) -> Bools:
    """Answers across the unit square. Those away from the boundary are copied from neighbors."""
    side = FIRST_CELLS + 1
    answers = ask(np.indices((side, side)).reshape(2, -1).T / FIRST_CELLS).reshape(side, side)
    asked, crossed = np.ones_like(answers), _crossed(answers)
    while len(answers) <= most_cells and len(crossed) < MOST_CROSSINGS / 2:
        answers = answers.repeat(2, axis=0).repeat(2, axis=1)[:-1, :-1].copy()
        coarse, asked = asked, np.zeros_like(answers)
        asked[::2, ::2] = coarse
        marked = (landmarks * (len(answers) - 1)).astype(np.intp)
        _follow(ask, answers, asked, np.vstack([_crossed(answers), marked]))
        crossed = _crossed(answers)
    return answers


def _crossed(answers: Bools) -> Ints:
    """The cells whose corners disagree."""
    first = answers[:-1, :-1]
    mixed = (first != answers[1:, :-1]) | (first != answers[:-1, 1:]) | (first != answers[1:, 1:])
    return np.column_stack(np.divmod(np.flatnonzero(mixed), len(mixed)))


def _follow(ask: Contains, answers: Bools, asked: Bools, cells: Ints) -> None:
    """Asks at the corners of these cells, and then around each answer that was copied wrongly."""
    side = len(answers)
    while len(cells):
        spots = np.unique((cells[:, None] + CORNERS).clip(0, side - 1) @ [side, 1])
        spots = spots[~asked.flat[spots]]
        places = np.column_stack(np.divmod(spots, side))
        found = ask(places / (side - 1))
        cells = (places[found != answers.flat[spots], None] - CORNERS).reshape(-1, 2)
        answers.flat[spots], asked.flat[spots] = found, True


def _bisected(ask: Contains, answers: Bools, corners: Floats) -> Floats:
    """Each corner lies halfway between two points of the lattice, or on its rim."""
    low, high = np.floor(corners), np.ceil(corners)
    at_low = answers[*low.astype(np.intp).T]
    for _ in range(BISECTIONS):
        middle = (low + high) / 2
        like_low = (ask(middle / (len(answers) - 1)) == at_low)[:, None]
        low, high = np.where(like_low, middle, low), np.where(like_low, high, middle)
    return (low + high) / 2


def _bends(corners: Floats, ends: Ints) -> Ints:
    """Which corners to keep, of paths that are laid end to end."""
    z, kept = corners @ np.array([1, 1j]), np.arange(len(corners))
    is_end = np.isin(kept, [0, *ends, *(ends - 1)])
    for turn in range(8):  # every other one at a time, so that its neighbors stay
        middle = np.arange(1 + turn % 2, len(kept) - 1, 2)
        before, here, after = (z[kept[middle + step]] for step in (-1, 0, 1))
        chord = after - before
        straight = np.abs(((here - before) * chord.conj()).imag) < STRAIGHT * np.abs(chord)
        kept = np.delete(kept, middle[straight & ~is_end[kept[middle]]])
    return kept
