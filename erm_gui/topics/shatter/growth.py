"""The growth function against 2ᵐ."""

from functools import partial

import numpy as np

from erm_gui.charts import (
    DASHED,
    DOTTED,
    SOLID,
    Chart,
    Dots,
    Label,
    Line,
    Mark,
    Size,
    Theme,
    curve,
    scales,
)
from erm_gui.scene.layers import CHALLENGE, DIMENSION
from erm_gui.storage.sheets import Sheet
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.theory.shattering import MAX_POINTS, sauer_bound
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.shatter.results import ShatterResults
from erm_gui.topics.shatter.settings import GROWTH_CURVE, SAUER, Placement
from erm_gui.words.notation import in_a_row, in_force, say, worded
from erm_gui.words.phrases import counted


def _growth(results: ShatterResults, theme: Theme, size: Size) -> Chart:
    m = len(results.points)
    sizes = range(1, max(m + 1, 8) + 1)
    box = Box(0.7, sizes[-1] + 0.2, 0, sizes[-1] + 0.3)
    marks: list[Mark] = []
    if results.verdict:
        place = curve(m, np.log2(len(results.verdict.possible)))
        marks += [Dots(place, theme.pick, 7), Label("this set", theme.pick, place, 10)]

    styles = [(theme.muted, DOTTED, 0.7), (theme.best, SOLID, 0.9), (theme.bound, DASHED, 0.9)]
    backdrop: list[Mark] = []
    rows = [_counts(results, count) for count in sizes]
    for name, (color, dash, at) in zip(rows[0], styles, strict=True):
        if None not in (counts := [row[name] for row in rows]):
            path = curve(np.array(sizes), np.log2(np.array(counts)))
            backdrop.append(Line(path, color, 2.8, dash))
            marks.append(Label.along([path], box, name, color, at))
    titles, axes = (say("number of points <size>"), "labelings"), (scales.whole, scales.log_two)
    return Chart(box, titles, axes, marks, backdrop, readout=partial(_readout, results))


def _counts(results: ShatterResults, m: int) -> dict[str, int | None]:
    """None for a curve that is hidden."""
    hypotheses, shows = results.hypotheses, results.scene.shows
    vc, growth = results.vc, hypotheses.growth(m)
    # Where the growth function has no formula, Sauer's bound stands in for it.
    sauer = shows(SAUER) or (growth is None and shows(GROWTH_CURVE))
    return {
        say("all <labelings>"): 2**m,
        "growth function": growth if shows(GROWTH_CURVE) else None,
        "Sauer’s bound": sauer_bound(vc, m) if sauer and vc is not None else None,
    }


def _readout(results: ShatterResults, point: Floats) -> str:
    m = max(round(point[0]), 1)
    counts = _counts(results, m).items()
    lines = [say("{name}: {count:,}", name=name, count=count) for name, count in counts if count]
    return "\n".join([say("<size> = {m}", m=m), *lines])


def _about_growth(results: ShatterResults) -> str:
    """One set that fails says nothing about the VC dimension, and none of these may suggest so."""
    m, hypotheses, labelings = len(results.points), results.hypotheses, results.verdict
    vc, dimension, members = results.vc, hypotheses.dimension, hypotheses.words.members
    why_no_more = worded(dimension.why_no_more) if dimension else ""
    if results.scene.shows(CHALLENGE):
        if results.record == 0:
            return in_a_row(
                "You have shattered no set yet.", "Start with one point." if m == 0 else ""
            )
        points = counted(results.record, "point")
        return say("Your largest shattered set has {points}. Is there a larger?", points=points)
    if labelings is None or not results.scene.shows(DIMENSION):
        return say("Up to how many points can {members} keep up with <labelings>?", members=members)
    if vc is None and hypotheses.capacity:
        return in_a_row("The VC dimension is infinite.", why_no_more)
    if vc is not None and m > vc:
        text = (
            "No matter where {m} points lie, they get at most {most:,} of {total:,} labelings: "
            "the VC dimension is {vc}."
        )
        most = hypotheses.growth(m) or sauer_bound(vc, m)
        said = say(text, m=m, most=most, total=results.total, vc=results.written_dimension)
        is_exact = hypotheses.capacity and hypotheses.capacity.vc_is_exact
        return in_a_row(said, _break_point(vc) if is_exact else "")
    if labelings.shattered and m == vc and dimension:
        return in_a_row(say("The VC dimension is {vc}.", vc=vc), _break_point(vc), why_no_more)
    if labelings.shattered:
        text = "A shattered set of {points} shows that the VC dimension is at least {m}."
    elif hypotheses.capacity and hypotheses.capacity.vc_is_exact:
        text = (
            "This set fails, but other sets of {m} are shattered, and one is enough: "
            "the VC dimension is still {vc:,}."
        )
    else:
        text = "This set fails, which says nothing about the VC dimension: another might succeed."
    return say(text, points=counted(m, "point"), m=m, vc=vc)


def _break_point(vc: int) -> str:
    return say("The break point is {least}.", least=vc + 1) if in_force().break_point else ""


def _columns(results: ShatterResults) -> Sheet:
    sizes, vc = range(1, MAX_POINTS + 2), results.vc
    return [
        ("m", sizes),
        ("all_labelings", [2**m for m in sizes]),
        ("most_possible", map(results.hypotheses.growth, sizes)),
        ("sauer_bound", [None if vc is None else sauer_bound(vc, m) for m in sizes]),
    ]


def _inputs(results: ShatterResults) -> object:
    """Not where the points lie, only how many labelings they get."""
    count = len(results.verdict.possible) if results.verdict else None
    record = results.record if results.scene.shows(CHALLENGE) else None
    return results.scene.set(Placement.points, ()), len(results.points), count, record


GROWTH_PANEL = Panel(
    "growth",
    "Growth function",
    draw=_growth,
    sentence=_about_growth,
    columns=_columns,
    statements=["vc-dimension", "growth-function", "sauer"],
    layers=[GROWTH_CURVE, SAUER],
    inputs=_inputs,
    height_share=0.42,
)
