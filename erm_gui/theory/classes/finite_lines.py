"""The finite class of K half-planes, fixed beforehand on a frame."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.bounds import Capacity
from erm_gui.theory.classes.halfplane.labelings import line_conflict, line_labelings
from erm_gui.theory.classes.halfplane.line import HalfPlane, line_errors
from erm_gui.theory.classes.protocol import DEFAULT_FRAME, ClassWords, HypothesisClass
from erm_gui.theory.classes.shapes import names_by_label
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box, as_point, unit_vectors
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.rounding import COMPUTED, TYPED
from erm_gui.theory.sample import Sample
from erm_gui.theory.shattering import Conflict, Labelings
from erm_gui.words.notation import say

DOUBLINGS = "dddoododododoodo"  # what each doubling of K doubles: directions or offsets
BLOCK = 8192  # heights at a time, so that a small sample needs few passes
TIED = 1e-12  # true errors this close differ only by rounding


@dataclass(frozen=True, eq=False)
class _LineTable:
    """A table of half-planes, with a row for each direction."""

    center: Floats
    normals: Floats
    offsets: Floats  # evenly spaced along a row, and rising
    steps: Floats  # between a row's offsets
    order: Ints  # where in the flattened table each member of the class is

    def member(self, number: int) -> HalfPlane:
        row, column = np.unravel_index(self.order[number], self.offsets.shape)
        offset = float(self.offsets[row, column])
        return HalfPlane(as_point(self.normals[row]), offset, as_point(self.center))


@lru_cache(maxsize=64)
def _layout(frame: Box, size: int) -> _LineTable:
    """Each doubling puts new directions, or new offsets, halfway between the old ones."""
    numbers = np.arange(size)
    place, count = {"d": 0 * numbers, "o": 0 * numbers}, {"d": 1, "o": 1}
    for bit, kind in enumerate(DOUBLINGS[: size.bit_length() - 1]):
        place[kind] += (numbers >> bit & 1) * count[kind]
        count[kind] *= 2

    turns = _halvings(max(count["d"], 2))  # each direction is followed by its opposite
    facing = unit_vectors(2 * np.pi * (turns - 0.25)).round(15)  # as if the frame were a square
    facing[1::2] = -facing[::2]
    shares = np.array(sorted(2 * _halvings(2 * count["o"]) - 1, key=_coarse_and_central))
    sides = np.where(turns < 0.5, 1, -1)  # opposite directions share their lines
    offsets = np.outer(np.abs(facing).sum(axis=1), np.linspace(-1, 1, 2 * count["o"] + 1))
    columns = ((1 + sides[place["d"]] * shares[place["o"]]) * count["o"]).astype(np.intp)

    normals = facing / np.where(frame.size > 0, frame.size / 2, 1.0)
    lengths = np.hypot(*normals.T)[:, None]
    normals, offsets = normals / lengths, offsets / lengths
    # A point typed onto a line is 0 for both of its sides, however the two were rounded.
    slack = np.abs(normals) @ (2 * TYPED * np.abs(frame.center) + COMPUTED * frame.size)
    order = place["d"] * offsets.shape[1] + columns
    steps = offsets[:, 1] - offsets[:, 0]
    return _LineTable(frame.center, normals, offsets + slack[:, None], steps, order)


def _halvings(count: int) -> Floats:
    """0, ½, ¼, ¾, ⅛, …"""
    values = np.zeros(1)
    while len(values) < count:
        values = np.concatenate([values, values + 0.5 / len(values)])
    return values


def _coarse_and_central(share: float) -> tuple[bool, int, float, float]:
    """Orders offsets as 0, ½, −½, ¼, −¼, ¾, … A line at −1 only touches the frame."""
    return share == -1, share.as_integer_ratio()[1], abs(share), -share


def first_best(true_errors: Floats) -> int:
    return int((true_errors <= true_errors.min() + TIED).argmax())


class FiniteLines(HypothesisClass):
    def __init__(self, size: int) -> None:
        self.size, bits = size, size.bit_length() - 1
        title = f"{size:,} fixed lines" if size > 1 else "1 fixed line"
        meaning = f"Choose from a list of {title}, each with its <one> side, made before any sample"
        self.words = ClassWords(title, "fixed line", "fixed lines", meaning)
        self.capacity = Capacity(vc=min(3, bits), bits=bits, vc_is_exact=False)

    def erm(self, sample: Sample, frame: Box) -> HalfPlane:
        return self.member(int(self.mistakes(sample, frame).argmin()), frame)

    def best_on_mixture(self, distribution: Distribution) -> HalfPlane:
        return self.member(
            first_best(self.true_errors(distribution.noiseless())), distribution.frame
        )

    def member(self, number: int, frame: Box) -> HalfPlane:
        return _layout(frame, self.size).member(number)

    def mistakes(self, sample: Sample, frame: Box) -> Ints:
        """Of every member, in order."""
        layout = _layout(frame, self.size)
        x, y = (sample.points - layout.center).T.copy()
        votes, columns = 2.0 * sample.labels - 1, layout.offsets.shape[1]
        normals, steps = layout.normals[::2], layout.steps[::2, None]
        # An odd row has the lines of the row before it, so one pass counts for both.
        above, below = layout.offsets[::2], -layout.offsets[1::2, ::-1]
        tally = np.empty((len(normals), 3 * columns))  # under, on and over each line
        stride = max(BLOCK // max(len(x), 1), 1)
        for start in range(0, len(tally), stride):
            rows = slice(start, start + stride)
            a, b = normals[rows].T[..., None]
            # Arithmetic finds each point's nearest offset, and exact comparisons its side.
            heights = a * x + b * y
            places = heights / steps[rows] + columns / 2
            nearest = places.clip(0, columns - 1, out=places).astype(np.intp)
            nearest += np.arange(len(a))[:, None] * columns
            side = (heights >= below[rows].take(nearest)).view(np.uint8)
            side += heights > above[rows].take(nearest)
            bins = (3 * nearest + side).ravel()
            counts = np.bincount(bins, np.tile(votes, len(a)), tally[rows].size)
            tally[rows] = counts.reshape(len(a), -1)
        # A mistake is a 1 that is not beyond the line, or a 0 that is.
        so_far = tally.cumsum(axis=1, out=tally)
        short_of = np.hstack([so_far[:, 1::3], so_far[:, -1:] - so_far[:, -3::-3]])
        return short_of.ravel()[layout.order].astype(np.intp) + np.count_nonzero(~sample.labels)

    def true_errors(self, distribution: Distribution) -> Floats:
        if rows := distribution.rows:
            return distribution.noisy(self.mistakes(rows, distribution.frame) / len(rows))
        layout = _layout(distribution.frame, self.size)
        normals = layout.normals[layout.order // layout.offsets.shape[1]]
        from_zero = layout.offsets.ravel()[layout.order] + normals @ layout.center
        return line_errors(distribution, normals, from_zero)

    def labelings(self, points: Floats) -> Labelings:
        return self.labelings_on(DEFAULT_FRAME, points)

    def labelings_on(self, frame: Box, points: Floats) -> Labelings:
        layout = _layout(frame, self.size)
        a, b = layout.normals.T
        table = np.zeros(layout.offsets.shape, dtype=np.intp)
        for bit, (x, y) in enumerate(points - layout.center):
            table += ((a * x + b * y)[:, None] > layout.offsets) << bit
        labelings, first = np.unique(table.ravel()[layout.order], return_index=True)
        witnesses: dict[int, Hypothesis] = {
            int(labeling): layout.member(number)
            for labeling, number in zip(labelings, first, strict=True)
        }
        return Labelings(points, witnesses, _conflict)


def _conflict(points: Floats, labels: Bools, names: list[str]) -> Conflict:
    if int(labels @ (1 << np.arange(len(labels)))) not in line_labelings(points).witnesses:
        return line_conflict(points, labels, names)
    zeros, ones = map(", ".join, names_by_label(names, labels))
    if zeros and ones:
        template = (
            "Some line answers ▲ at {ones} and ● at {zeros}, but none of the fixed lines does."
        )
    elif ones:
        template = "Some line answers ▲ at {ones}, but none of the fixed lines does."
    else:
        template = "Some line answers ● at {zeros}, but none of the fixed lines does."
    reason = say(template, zeros=zeros, ones=ones)
    return Conflict((points[~labels], points[labels]), points, reason, "no fixed line fits")
