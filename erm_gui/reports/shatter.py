"""erm-gui shatter: the labelings that a class gives some points."""

import re

import numpy as np

from erm_gui.errors import InputError, require_between
from erm_gui.reports.report import Report
from erm_gui.theory.arrays import Floats, Ints
from erm_gui.theory.classes import class_named
from erm_gui.theory.sample import LARGEST_COORDINATE
from erm_gui.theory.shattering import POINT_NAMES, bits

MOST_LISTED = 100


def shatter_report(points: Floats, class_id: str) -> Report:
    hypotheses = class_named(class_id)
    if not hypotheses.has_labelings:
        raise InputError(f"class {class_id} cannot list its labelings")
    require_between("the number of points", len(points), 1, hypotheses.max_points)
    labelings = hypotheses.labelings(points)
    report = labelings_report(len(points), labelings.possible, hypotheses.words.members)
    if labelings.shattered:
        return report
    reason = labelings.conflict(int(labelings.impossible[0])).reason
    return report._replace(text=f"{report.text}\n{reason}")


def labelings_report(m: int, possible: Ints | list[int], members: str) -> Report:
    impossible = np.setdiff1d(np.arange(1 << m), possible)
    listed = bits(impossible[:MOST_LISTED, None], m).astype(int).tolist()
    count = f"{len(possible):,} of the {1 << m:,}"
    text = f"Shattered: {members} give {count} labelings of these points."
    if listed:
        labels = " ".join(map("{}={}".format, POINT_NAMES, listed[0]))
        text = (
            f"Not shattered: {members} give {count} labelings of these points.\n"
            f"One that is impossible: {labels}"
        )
    fields = {"m": m, "total": 1 << m, "realizable": len(possible), "shattered": not listed}
    return Report(text, fields | {"impossible": listed})


def read_pairs(text: str) -> Floats:
    pairs = re.sub(r" ?, ?", ",", " ".join(text.split())).split()
    # Among pairs, a plain number is more likely a slip than a point on the axis.
    points, on_axis = [], "," not in text
    for pair in pairs:
        try:
            x, y = map(float, [pair, "0"] if on_axis else pair.split(","))
        except ValueError:
            raise InputError(
                f"cannot read point {pair!r}: give pairs, as in '0.5,-1 2,0', or only values of "
                "x₁, as in '1 2 4', with spaces between points"
            ) from None
        if not (abs(x) <= LARGEST_COORDINATE and abs(y) <= LARGEST_COORDINATE):
            raise InputError(f"point {pair!r} must be finite, at most {LARGEST_COORDINATE:g}")
        points.append((x, y))
    return np.array(points)
