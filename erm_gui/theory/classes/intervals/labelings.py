"""The labelings that switch few enough times along one coordinate, and why the others fail."""

from functools import partial
from typing import NamedTuple

import numpy as np

from erm_gui.theory.arrays import Bools, Floats, Ints
from erm_gui.theory.classes.intervals.bands import Bands
from erm_gui.theory.classes.shapes import Witnesses
from erm_gui.theory.shattering import Conflict, Labelings, bits
from erm_gui.words.notation import say
from erm_gui.words.phrases import listed


class Reasons(NamedTuple):
    """Templates. Points are given in rising order as `a`, `b`, `c`, and as `ones` and `zeros`."""

    tied: str  # for two points with one value
    alternating: str  # for one switch too many


def band_labelings(
    points: Floats, kind: type[Bands], first: bool, switches: int, reasons: Reasons
) -> Labelings:
    explain = partial(_conflict, kind, first, switches, reasons)
    if len(points) == 0:
        return Labelings(points, {0: kind(())}, explain)
    level = kind.levels(points)
    count = len(level.low)
    patterns = np.arange(1 << count)  # bit i is the label of level i
    changes = (patterns ^ (patterns << 1 | first)) & patterns[-1]
    labelings = np.zeros(1, dtype=np.intp)
    for members in np.bincount(level.rank, 1 << np.arange(len(points))).astype(np.intp):
        labelings = np.append(labelings, labelings | members)
    possible = np.sort(labelings[np.bitwise_count(changes) <= switches])
    witness = partial(_witness, kind, level.rank, np.append(-np.inf, kind.cuts(level)))
    return Labelings(points, Witnesses(possible, witness), explain)


def _witness(kind: type[Bands], rank: Ints, cuts: Floats, labeling: int) -> Bands:
    labels = np.zeros(len(cuts), dtype=bool)
    labels[rank] = bits(labeling, len(rank))
    return kind.switching_at(cuts[np.diff(labels, prepend=False)], False)


def _conflict(
    kind: type[Bands],
    first: bool,
    switches: int,
    reasons: Reasons,
    points: Floats,
    labels: Bools,
    names: list[str],
) -> Conflict:
    order = np.argsort(kind.values(points), kind="stable")
    points, labels, named = points[order], labels[order], np.array(names)[order]
    values, zeros, nothing = kind.values(points), points[~labels], np.empty((0, 2))
    is_tied = len(kind.levels(points).low) <= switches or labels[0] == first
    reason = say(
        reasons.tied if is_tied else reasons.alternating,
        **dict(zip("abc", named, strict=False)),
        ones=listed(named[labels]),
        zeros=listed(named[~labels]),
        needed=switches // 2 + 1,
        intervals=switches // 2,
    )
    if len(zeros) > 1:  # the 1s force no one band
        return Conflict((nothing, nothing), zeros, reason, say("<zero>s that part the <one>s"))
    low = -np.inf if first and not is_tied else values[0]
    band = kind.outline(low, values[-1], np.vstack([zeros, points]))
    return Conflict((zeros, band), zeros[0], reason, say("a <zero> where <one> is forced"))
