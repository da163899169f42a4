"""Where a hypothesis answers 1, written in a table's own units and column names."""

from collections.abc import Callable
from functools import singledispatch
from math import isfinite, isinf

import numpy as np
from numpy.typing import ArrayLike

from erm_gui.reports.report import Report
from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes.disc.shape import Disc
from erm_gui.theory.classes.grid.cells import Cells
from erm_gui.theory.classes.halfplane.line import HalfPlane
from erm_gui.theory.classes.polynomial.curve import Polynomial
from erm_gui.theory.classes.rectangle.shape import Rectangle
from erm_gui.theory.geometry import Box
from erm_gui.theory.regions import Hypothesis

FEWEST_DIGITS = 4
POWERS = ("", "", "²", "³", "⁴", "⁵", "⁶")

Names = tuple[str, str]


@singledispatch
def rule_for(pick: Hypothesis, names: Names, points: Floats) -> Report:
    """The text completes "It answers 1", with enough digits to label `points` as `pick` does."""
    raise NotImplementedError(type(pick).__name__)


@rule_for.register
def _line(pick: HalfPlane, names: Names, points: Floats) -> Report:
    if isinf(pick.offset):
        return _constant(pick.offset < 0)
    weights, threshold = np.array(pick.normal), -float(pick.heights(np.zeros(2)))
    lead = weights[0] or weights[1]  # dividing by it leaves one column in its own unit
    a, b, c = _shortened(
        np.append(weights, threshold) / lead,
        lambda a, b, c: HalfPlane((a * lead, b * lead), c * lead),
        pick,
        points,
    )
    left = _sum([(a, names[0]), (b, names[1])])
    return Report(
        f"where {left} {'>' if lead > 0 else '<'} {_number(c)}",
        {"kind": "halfplane", "weights": weights.tolist(), "threshold": threshold},
    )


@rule_for.register
def _rectangle(pick: Rectangle, names: Names, points: Floats) -> Report:
    inside = pick.edges.left < pick.edges.right and pick.edges.bottom < pick.edges.top
    if not inside or all(map(isinf, pick.edges)):
        return _constant(inside)
    edges = _shortened(pick.edges, lambda *edges: Rectangle(Box(*edges)), pick, points)
    ranges = filter(None, [_between(names[0], *edges[:2]), _between(names[1], *edges[2:])])
    ends = [float(edge) if isfinite(edge) else None for edge in pick.edges]
    return Report(
        f"where {' and '.join(ranges)}", {"kind": "rectangle", "x1": ends[:2], "x2": ends[2:]}
    )


@rule_for.register
def _disc(pick: Disc, names: Names, points: Floats) -> Report:
    x, y, radius = _shortened(
        [*pick.center, pick.radius], lambda x, y, r: Disc.around(np.array([x, y]), r), pick, points
    )
    return Report(
        f"where ({_from(names[0], x)})² + ({_from(names[1], y)})² < {_number(radius)}²",
        {"kind": "disc", "center": pick.center.tolist(), "radius": pick.radius},
    )


@rule_for.register
def _cells(pick: Cells, names: Names, points: Floats) -> Report:
    grid, answers = pick.grid, pick.positive.reshape(pick.grid.shape)
    left, right, bottom, top = map(_number, grid.frame)
    heading = (
        f"in the cells marked #, with {names[0]} across from {left} to {right} "
        f"and {names[1]} up from {bottom} to {top}:"
    )
    picture = ["  " + " ".join(row) for row in np.where(answers.T[::-1], "#", ".")]
    cuts = {"x1_cuts": grid.x_cuts.tolist(), "x2_cuts": grid.y_cuts.tolist()}
    return Report(
        "\n".join([heading, *picture]),
        {"kind": "grid", **cuts, "answers": answers.astype(int).tolist()},
    )


@rule_for.register
def _polynomial(pick: Polynomial, names: Names, points: Floats) -> Report:
    if pick.line:
        return _line(pick.line, names, points)
    table = np.array(pick.coefficients)

    def built(*numbers: float) -> Polynomial:
        every = np.array(numbers)
        return Polynomial.of(every[4:].reshape(table.shape), every[:2], every[2:4])

    x, y, across, up, *weights = _shortened(
        [*pick.center, *pick.scale, *table.flat], built, pick, points
    )
    terms = [_power("u", i) + _power("v", j) for i, j in np.ndindex(table.shape)]
    return Report(
        f"where {_sum(list(zip(weights, terms, strict=True)))} > 0,\n"
        f"  with u = ({_from(names[0], x)}) / {_number(across)} "
        f"and v = ({_from(names[1], y)}) / {_number(up)}",
        {
            "kind": "polynomial",
            "center": list(pick.center),
            "scale": list(pick.scale),
            "coefficients": table.tolist(),
        },
    )


def _constant(answer: bool) -> Report:
    return Report(
        "everywhere" if answer else "nowhere", {"kind": "constant", "answer": int(answer)}
    )


def _shortened(
    numbers: ArrayLike, build: Callable[..., Hypothesis], pick: Hypothesis, points: Floats
) -> list[float]:
    """Rounded as far as they can be without changing an answer."""
    exact, answers = np.asarray(numbers, dtype=float).tolist(), pick.contains(points)
    for digits in range(FEWEST_DIGITS, 17):
        rounded = [float(f"{number:.{digits}g}") for number in exact]
        if np.array_equal(build(*rounded).contains(points), answers):
            return rounded
    return exact


def _number(value: float) -> str:
    return repr(float(value) + 0.0).removesuffix(".0")


def _sum(terms: list[tuple[float, str]]) -> str:
    text = ""
    for weight, name in terms:
        if weight:
            factors = [] if name and abs(weight) == 1 else [_number(abs(weight))]
            text += (" - " if weight < 0 else " + ") + " × ".join(filter(None, [*factors, name]))
    return text.removeprefix(" + ").strip() or "0"


def _from(name: str, origin: float) -> str:
    return _sum([(1, name), (-origin, "")])


def _between(name: str, low: float, high: float) -> str:
    if isfinite(high):
        return f"{_number(low)} < " * isfinite(low) + f"{name} < {_number(high)}"
    return f"{name} > {_number(low)}" * isfinite(low)


def _power(letter: str, exponent: int) -> str:
    return letter + POWERS[exponent] if exponent else ""
