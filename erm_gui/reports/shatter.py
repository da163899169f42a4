"""erm-gui shatter: the labelings that a class gives some points."""

import re

import numpy as np

from erm_gui.errors import InputError, require_between
from erm_gui.reports.report import Report
from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes import class_named
from erm_gui.theory.sample import LARGEST_COORDINATE
from erm_gui.theory.shattering import POINT_NAMES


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
    fields = {"m": m, "total": labelings.total, "realizable": count}
    return Report("\n".join(lines), {**fields, "shattered": labelings.shattered})


def _points(text: str, most: int) -> Floats:
    pairs = re.sub(r" ?, ?", ",", " ".join(text.split())).split()
    require_between("the number of points", len(pairs), 1, most)
    points = []
    for pair in pairs:
        try:
            x, y = map(float, pair.split(","))
        except ValueError:
            raise InputError(f"point {pair!r} must be two numbers, such as 0.5,-1") from None
        if not (abs(x) <= LARGEST_COORDINATE and abs(y) <= LARGEST_COORDINATE):
            raise InputError(f"point {pair!r} must be finite, at most {LARGEST_COORDINATE:g}")
        points.append((x, y))
    return np.array(points)
