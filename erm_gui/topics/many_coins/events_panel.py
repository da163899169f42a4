"""The union bound as a picture: overlapping events above, their areas end to end below."""

import numpy as np

from erm_gui.charts import Area, Chart, Label, Line, Mark, Size, Theme, curve
from erm_gui.scene.layers import BOUND
from erm_gui.theory.geometry import Box
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.many_coins import sentences
from erm_gui.topics.many_coins.events import EventDiscs, Events
from erm_gui.topics.many_coins.results import ManyCoinsResults
from erm_gui.words.number_styles import number, scientific

TINT = 0.24
LONGEST, ARROW = 1.04, 0.02  # of the bar and its tip, where the box is 1 wide
BAR_LINES = 3.7  # of text: the height that the bars and their words take


def _events(results: ManyCoinsResults, theme: Theme, size: Size) -> Chart:
    sheet, line, events = size.sheet, size.line_height(), results.events
    left, right = 2, sheet.right / (LONGEST + ARROW) - 2
    floor = min(BAR_LINES * line, 0.6 * sheet.top)
    space = Box(left, right, floor, max(sheet.top - line, floor + 1))
    discs = events.discs(space)
    marks = _space(results, discs, space, theme, size)
    if results.scene.shows(BOUND):
        marks += _bars(events, discs, Box(left, right, 0, floor), theme, size)
    return Chart(sheet, marks=marks)


def _space(
    results: ManyCoinsResults, discs: EventDiscs, box: Box, theme: Theme, room: Size
) -> list[Mark]:
    events, noun, line = results.events, results.noun, room.line_height()
    marks: list[Mark] = [Area(box.corners, theme.muted, 0.06)]
    marks += [Area(each, theme.bound, TINT * min(5 / events.drawn, 1)) for each in discs.outlines]
    marks += [Line(each, theme.bound, 2) for each in discs.outlines]
    marks.append(Line(box.corners[[0, 1, 2, 3, 0]], theme.ink, 2))
    size = f"m = {events.m:,}"
    part = f" ({events.drawn} of {events.k:,} drawn)" * (events.drawn < events.k)
    chance = scientific.up.of_log(min(events.log_each, 0))
    heading = room.fitting(
        box.size[0],
        f"All samples of {size}.  Each {noun} is off in at most {chance} of them{part}",
        f"All samples of {size}.  Each disc: {chance}{part}",
        f"All samples of {size}{part}",
        size,
    )
    marks.append(Label(heading, theme.ink, curve(box.left, box.top + line / 2), None, backing=0))
    spacing = np.ptp(discs.centers[:, 0]) / (events.drawn - 1) if events.drawn > 1 else np.inf
    width = min(1.3 * discs.radius, spacing)
    if width > line and events.each < 1:
        named = room.fitting(width, f"{noun} {events.drawn}", "") and box.size[1] > 4 * line
        for index, center in enumerate(discs.centers, 1):
            text = f"{noun} {index}\nis off" if named else str(index)
            marks.append(Label(text, theme.ink, center, None, backing=0))
    return marks


def _bars(events: Events, discs: EventDiscs, box: Box, theme: Theme, room: Size) -> list[Mark]:
    """The box's width stands for 1."""
    row, width = box.top / BAR_LINES, box.size[0]

    def x(share: float) -> float:
        return float(box.left + min(share, LONGEST) * width)

    def bar(share: float, bottom: float) -> Box:
        return Box(box.left, x(share), bottom * row, (bottom + 1) * row)

    covered, summed = bar(discs.covered, 2.3), bar(events.sum, 1.1)
    marks: list[Mark] = [Area(bar(1, bottom).corners, theme.muted, 0.1) for bottom in (2.3, 1.1)]
    marks += [Area(each.corners, theme.bound, 0.45) for each in (covered, summed)]
    if events.k == events.drawn:
        joints = [at for at in events.joints if at <= LONGEST]
        marks += [Line(curve(x(at), summed[2:]), theme.bound, 2) for at in joints]
    if events.sum > LONGEST:
        tip = [summed.right + ARROW * width, summed.center[1]]
        marks.append(Area(np.vstack([summed.corners[1:3], tip]), theme.bound, 0.45))
    delta = f"δ = {number(events.delta)}"
    for share, text in ((1, "1"), (events.delta, delta)):
        marks.append(Line(curve(x(share), [row, 3.4 * row]), theme.ink, 2.5))
        spot = min(x(share), x(1) - 3 * row) if share < 1 else x(1)  # δ keeps clear of 1
        marks.append(Label(text, theme.ink, curve(spot, 0.45 * row), None, backing=0))
    total = scientific.up.of_log(events.log_sum)
    for each, texts in (
        (covered, ("area that the discs cover", "covered")),
        (summed, (f"k = {events.k:,} areas end to end: {total}", f"sum {total}")),
    ):
        start = max(each.right, x(events.delta))
        beside = box.right - start > width / 2
        text = room.fitting(width / 2, *texts)
        middle = np.array([start if beside else min(each.right, box.right), each.center[1]])
        side = np.array([[1.0 if beside else -1.0, 0]])
        marks.append(Label(text, theme.ink, middle, 8, backing=0.75 * (not beside), sides=side))
    return marks


EVENTS_PANEL = Panel(
    "events",
    "The union bound as areas",
    draw=_events,
    sentence=sentences.about_events,
    statements=["union-bound"],
    inputs=lambda results: results.scene,
    starts_shown=False,
)
