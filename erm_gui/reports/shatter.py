"""erm-gui shatter: the labelings that a class gives some points."""

import re

import numpy as np

from erm_gui.errors import InputError, require_between
from erm_gui.reports.report import Report
from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes import class_named
from erm_gui.theory.sample import LARGEST_COORDINATE
from erm_gui.theory.shattering import POINT_NAMES, bits

MOST_LISTED = 100


def shatter_report(points: str, class_id: str) -> Report:
    hypotheses = class_named(class_id)
    if not hypotheses.has_labelings:
        raise InputError(f"class {class_id} cannot list its labelings")
    labelings = hypotheses.labelings(_points(points, hypotheses.max_points))
    m, count = len(labelings.points), len(labelings.witnesses)
    lines = [
        f"{'Shattered' if labelings.shattered else 'Not shattered'}: {hypotheses.words.members} "
        f"give {count:,} of the {labelings.total:,} labelings of these points."
    ]
    if not labelings.shattered:
        labeling = int(labelings.impossible[0])
        labels = zip(POINT_NAMES, labelings.labels(labeling), strict=False)
        example = " ".join(f"{name}={int(label)}" for name, label in labels)
        lines += [f"One that is impossible: {example}", labelings.conflict(labeling).reason]
    fields = {
        "m": m,
        "total": labelings.total,
        "realizable": count,
        "shattered": labelings.shattered,
        "impossible": bits(labelings.impossible[:MOST_LISTED, None], m).astype(int).tolist(),
    }
    return Report("\n".join(lines), fields)


def _points(text: str, most: int) -> Floats:
    pairs = re.sub(r" ?, ?", ",", " ".join(text.split())).split()
    require_between("the number of points", len(pairs), 1, most)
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
