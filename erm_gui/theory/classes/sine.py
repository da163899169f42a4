"""Where sin(ωx₁) > 0: one parameter, and no finite VC dimension. It is here to be shattered."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from math import lcm

import numpy as np

from erm_gui.errors import InputError
from erm_gui.theory.arrays import Bools, Floats, Ints, ranges
from erm_gui.theory.bounds import Capacity
from erm_gui.theory.classes.intervals.bands import Stripes
from erm_gui.theory.classes.protocol import ClassWords, Dimension, HypothesisClass
from erm_gui.theory.classes.shapes import Witnesses
from erm_gui.theory.geometry import Box
from erm_gui.theory.regions import Drawing, Hypothesis
from erm_gui.theory.rounding import TYPED
from erm_gui.theory.shattering import Conflict, Labelings
from erm_gui.words.notation import say
from erm_gui.words.phrases import listed

MOST_UNITS = 100_000  # from 0 to the farthest point
INSTANT_UNITS = 30_000  # from 0 to each point, added up
SMALLEST = 1e-300  # of the farthest |x₁|, so that ω cannot overflow
MOST_STRIPES = 1_500  # in a picture; finer ones all look alike
MOST_OUTLINED = 12  # the boundaries of more would hide their colors
STEPS_PER_STRIPE = 12
FEWEST_STEPS = 200


@dataclass(frozen=True)
class Sine(Hypothesis):
    frequency: float  # ω, of either sign

    def contains(self, points: Floats) -> Bools:
        return np.sin(self.frequency * points[..., 0]) > 0

    def wave(self, left: float, right: float) -> Floats:
        """The path of (x₁, sin ωx₁) between two values of x₁."""
        frequency = self._drawn_frequency(right - left)
        stripes = abs(frequency) * (right - left) / np.pi
        x = np.linspace(left, right, max(round(STEPS_PER_STRIPE * stripes), FEWEST_STEPS))
        return np.column_stack([x, np.sin(frequency * x)])

    def drawing(self, box: Box) -> Drawing:
        width = np.pi / self._drawn_frequency(box.right - box.left)
        first, last = sorted(np.floor(np.array(box[:2]) / width / 2))
        ends = np.sort(np.arange(2 * first, 2 * last + 2) * width)
        if len(ends) <= MOST_OUTLINED:
            return Stripes(tuple(ends.tolist())).drawing(box)
        # One comb, whose teeth are joined along the bottom, is far quicker than many polygons.
        x = ends.clip(box.left, box.right).repeat(2)
        y = np.tile([box.bottom, box.top, box.top, box.bottom], len(ends) // 2)
        return Drawing([], [np.column_stack([x, y])[::-1]])

    def _drawn_frequency(self, span: float) -> float:
        most = MOST_STRIPES * np.pi / span
        return min(max(self.frequency, -most), most)


class Sines(HypothesisClass):
    words = ClassWords(
        "Sine waves",
        "wave",
        "sine waves",
        "Answer <one> where sin(<frequency><across>) is positive",
    )
    sees = "x1"
    capacity = Capacity(vc=None, parameters=1)
    dimension = Dimension(
        # On alternate sides of 0, so that the nearest do not hide each other.
        tuple(sorted((round(0.09 * (-2) ** power, 2), 0) for power in range(6))),
        "Put each point twice as far from 0 as the one before, and each "
        "label is set by one more binary digit of the one parameter <frequency>.",
    )

    def obstacle(self, points: Floats) -> str:
        if _in_units(points[:, 0]) is not None:
            return ""
        return say(
            "Too many waves to try: the values of <across> must be whole multiples of one unit, "
            "and at most {most:,} units from 0. Use fewer digits.",
            most=MOST_UNITS,
        )

    def is_instant_on(self, points: Floats) -> bool:
        measured = _in_units(points[:, 0])
        return measured is None or bool(np.abs(measured[0]).sum() <= INSTANT_UNITS)

    def labelings(self, points: Floats) -> Labelings:
        """Each labeling gets its slowest wave, with ω in the middle of the gap that it has."""
        measured = _in_units(points[:, 0])
        if measured is None:
            raise InputError(self.obstacle(points))
        multiples, unit = measured
        labelings, phases = _one_round(multiples)
        possible, slowest = np.unique(labelings, return_index=True)
        witness = partial(_witness, possible, phases[slowest] * np.pi / unit)
        return Labelings(points, Witnesses(possible, witness), partial(_conflict, unit))


def _in_units(x: Floats) -> tuple[Ints, float] | None:
    """The values as multiples of their largest common unit, and that unit, if not too fine."""
    farthest = float(np.abs(x).max(initial=0)) or 1.0
    shares = x / farthest
    units = lcm(*(Fraction(s).limit_denominator(MOST_UNITS).denominator for s in shares.tolist()))
    if units > MOST_UNITS or farthest < SMALLEST:
        return None
    multiples = np.rint(shares * units)
    is_whole = np.abs(shares * units - multiples) <= 4 * TYPED * units * (multiples != 0)
    return (multiples.astype(np.intp), farthest / units) if is_whole.all() else None


def _one_round(multiples: Ints) -> tuple[Ints, Floats]:
    """The labeling in each gap of t = ω · unit / π, and the gap's middle, by rising |t|.

    The labels repeat with period 2 in t. A point at n units changes its label at each t = k / n.
    """
    masks, sizes = 1 << np.arange(len(multiples)), np.abs(multiples)
    changes = (sizes - 1).clip(0)
    # Equal fractions divide to equal doubles, and unequal ones are far more than rounding apart.
    times = ranges(np.ones_like(sizes), changes) / sizes.repeat(changes)
    order = times.argsort(kind="stable")
    flips = np.append(masks[multiples > 0].sum(), masks.repeat(changes)[order])
    edges = np.concatenate([[0], times[order], [1]])
    is_gap = edges[:-1] < edges[1:]
    labelings = np.bitwise_xor.accumulate(flips)[is_gap]
    middles = (edges[:-1] + edges[1:])[is_gap] / 2
    mirrored = labelings ^ masks[multiples != 0].sum()  # −t swaps the labels
    return np.column_stack([labelings, mirrored]).ravel(), np.outer(middles, [1, -1]).ravel()


def _witness(possible: Ints, frequencies: Floats, labeling: int) -> Sine:
    return Sine(float(frequencies[possible.searchsorted(labeling)]))


def _conflict(unit: float, points: Floats, labels: Bools, names: list[str]) -> Conflict:
    if len(points) == 1:
        template = "{who} lies at <across> = 0, where every wave is 0, so its label is always ●."
    elif len(points) == 2 and labels[0] != labels[1]:
        template = "{who} have the same <across>, so they always get the same label."
    elif len(points) == 2:
        template = (
            "{who} lie equally far from <across> = 0, on opposite sides. Where a wave is positive "
            "at one, it is negative at the other."
        )
    else:
        template = (
            "{who} lie at whole multiples of {unit:g} along <across>, so their labels repeat as "
            "<frequency> grows. One full round of <frequency> never gives them these labels."
        )
    reason = say(template, who=listed(names), unit=unit)
    return Conflict((np.empty((0, 2)), np.empty((0, 2))), points, reason, "no wave fits")
