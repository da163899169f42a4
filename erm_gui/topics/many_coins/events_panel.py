"""The union bound as a picture: overlapping events above, their areas end to end below."""

import numpy as np

from erm_gui.charts import Area, Chart, Label, Line, Mark, Size, Theme, curve
from erm_gui.scene.layers import BOUND
from erm_gui.theory.geometry import Box
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.many_coins.events import EventDiscs, Events
from erm_gui.topics.many_coins.results import ManyCoinsResults
from erm_gui.words.notation import in_a_row, say
from erm_gui.words.number_styles import number, scientific

TINT = 0.24
LONGEST, ARROW = 1.04, 0.02  # of the bar and its tip, where the box is 1 wide
BAR_LINES = 3.7  # of text: the height that the bars and their words take
HEADINGS = (
    "All samples of <size> = {m:,}.  Each {noun} is off in at most {chance} of them{part}",
    "All samples of <size> = {m:,}.  Each oval: {chance}{part}",
    "All samples of <size> = {m:,}{part}",
    "<size> = {m:,}",
)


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
    part = ""
    if events.drawn < events.k:
        part = say(" ({drawn} of {k:,} drawn)", drawn=events.drawn, k=events.k)
    chance = scientific.up.of_log(min(events.log_each, 0))
    headings = (say(each, m=events.m, noun=noun, chance=chance, part=part) for each in HEADINGS)
    heading = room.fitting(box.size[0], *headings)
    marks.append(Label(heading, theme.ink, curve(box.left, box.top + line / 2), None, backing=0))
    width, height = discs.tip_size * box.size
    if min(width, height) > 1.15 * line:
        named = "{noun} {index}\nis off" if height > 2.3 * line else "{noun} {index} is off"
        for index, tip in enumerate(discs.tips, 1):
            texts = (say(each, noun=noun, index=index) for each in (named, "{index}"))
            text = room.fitting(0.85 * width, *texts)
            marks.append(Label(text, theme.ink, tip, None, backing=0))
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
    delta = say("<failure> = {delta}", delta=number(events.delta))
    for share, text in ((1, "1"), (events.delta, delta)):
        marks.append(Line(curve(x(share), [row, 3.4 * row]), theme.ink, 2.5))
        spot = min(x(share), x(1) - 3 * row) if share < 1 else x(1)  # δ keeps clear of 1
        marks.append(Label(text, theme.ink, curve(spot, 0.45 * row), None, backing=0))
    total = scientific.up.of_log(events.log_sum)
    for each, texts in (
        (covered, ("area that they cover", "covered")),
        (summed, ("<coins> = {k:,} areas end to end: {total}", "sum {total}")),
    ):
        start = max(each.right, x(events.delta))
        beside = box.right - start > width / 2
        text = room.fitting(width / 2, *(say(each, k=events.k, total=total) for each in texts))
        middle = np.array([start if beside else min(each.right, box.right), each.center[1]])
        if each is summed and not beside:  # on its bar it would hide a joint
            spots = curve(box.left + width * np.array([0.5, 0.7, 0.3]), 0.45 * row)
            marks.append(Label(text, theme.bound, spots, None, backing=0))
            continue
        side = np.array([[1.0 if beside else -1.0, 0]])
        marks.append(Label(text, theme.ink, middle, 8, backing=0.75 * (not beside), sides=side))
    return marks


def _about_events(results: ManyCoinsResults) -> str:
    events = results.events
    scale = "Each area is Hoeffding’s bound; the overlaps are a sketch."
    if events.each >= 1:
        text = "With <size> = {m:,}, Hoeffding’s bound is above 1: each event may fill the box."
        return say(text, m=events.m)
    if not results.scene.shows(BOUND):
        return in_a_row(scale, "How much can they cover?")
    if events.sum >= 1:
        return in_a_row(scale, "Their sum is above 1, and says nothing.")
    if events.m >= events.enough:
        return in_a_row(scale, say("They cover at most their sum, which is below <failure>."))
    return in_a_row(scale, "They cover at most their sum.")


EVENTS_PANEL = Panel(
    "events",
    "The union bound as areas",
    draw=_events,
    sentence=_about_events,
    statements=["union-bound"],
    inputs=lambda results: results.scene,
    starts_shown=False,
)
