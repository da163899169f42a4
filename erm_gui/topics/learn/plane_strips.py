"""The strips over and under the plane."""

from functools import partial

import numpy as np

from erm_gui.charts import (
    ABOVE,
    DASHED,
    DOTTED,
    RIGHT,
    Area,
    Chart,
    Dots,
    Grip,
    Host,
    Label,
    Line,
    Mark,
    Surface,
    Theme,
    curve,
    scales,
)
from erm_gui.charts.chart import Strip
from erm_gui.charts.shared_marks import labeled_points, thinned
from erm_gui.scene.layers import DENSITY, HINTS
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.topics.learn.hoeffding_interval import ErrorInterval, intervals
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.learn.settings import SAMPLE, LearnView
from erm_gui.words.notation import in_a_row, say, worded
from erm_gui.words.number_styles import thousandths

AXIS_HEIGHT, ROW_HEIGHT, SEARCH_HEIGHT = 34, 52, 128
BAR, HALF_BAR = 0.29, 0.125  # the bar's middle and half its height, in rows
LOW, HIGH = -0.16, 1.16  # of the chance's axis
MOST_POINTS = 300


def chance_strip(results: LearnResults, theme: Theme, plane: Box) -> Strip:
    """Where only x₁ matters: the chance of label 1 along it, and ĥ's answer."""
    box = Box(plane.left, plane.right, LOW, HIGH)
    left, right = box.grown(0.15 * box.size[0], 0)[:2]  # its margins may be narrower
    marks: list[Mark] = [Line(curve([left, right], 0.5), theme.muted, 1.5, DOTTED)]
    labels: list[Mark] = []
    if results.scene.shows(DENSITY):
        paths = results.chance_along(left, right)
        marks += [Area.between(p[:, 0], 0, p[:, 1], theme.labels[1], 0.25) for p in paths]
        marks += [Line(path, theme.label_texts[1], 2.5) for path in paths]
        labels.append(Label.along(paths, box, say("chance of ▲ <one>"), theme.label_texts[1], 0.5))
    if (answer := results.answer_along(left, right)) is not None:
        color = theme.ink if results.searching else theme.pick
        marks.append(Line(answer, color, 3))
    if results.scene.shows(SAMPLE):
        sample = thinned(results.drawn_sample, MOST_POINTS)
        places = curve(sample.points[:, 0], sample.labels)
        marks += labeled_points(theme, places, sample.labels, 4.5)
    return Strip(Chart(box, ("", "label"), (scales.unmarked, _halves), marks + labels))


def _halves(low: float, high: float, room: float) -> scales.Ticks:
    return [(0, say("<zero>")), (0.5, "½"), (1, say("<one>"))]


def interval_strip(results: LearnResults, theme: Theme) -> Strip:
    """The error on the test points, with Hoeffding's interval and the true error."""
    rows, found = 1 + bool(results.scene.pinned), intervals(results)
    reach = max((max(each.ends[1], each.true_error or 0) for each in found), default=0)
    right = 0.8 if reach < 0.55 else 1  # seldom changes, so that a bar is seen to shrink
    box = Box(0, right, 0, rows).grown(0.01 * right, 0)
    target = results.merit_name
    marks = [m for each in found for m in _row(each, target, theme, rows - 1 - each.is_pinned)]
    chart = Chart(box, axes=(scales.linear, scales.unmarked), marks=marks)
    return Strip(chart, AXIS_HEIGHT + ROW_HEIGHT * rows)


def _row(interval: ErrorInterval, target: str, theme: Theme, row: int) -> list[Mark]:
    ends, y = np.array(interval.ends), row + BAR
    color, words = theme.pick, "test error {error:.3f} ± {margin}"
    if interval.is_pinned:
        color, words = theme.ink, "pinned: {error:.3f} ± {margin}"
    words = say(words, error=interval.error, margin=thousandths.up(interval.margin))
    marks: list[Mark] = [
        Area.between(ends, y - HALF_BAR, y + HALF_BAR, color, 0.25),
        Dots(curve(interval.error, y), color, 6),
        Label(words, color, curve(ends[1], y)).kept(np.vstack([RIGHT, -RIGHT])),
    ]
    if interval.true_error is None:
        return marks
    color = theme.impossible if interval.misses else theme.ink
    tick = curve(interval.true_error, y + 1.4 * HALF_BAR * np.array([-1, 1]))
    label = Label(target, color, tick[1], 0, bold=False, backing=0).kept(ABOVE)
    return [*marks, Line(tick, color, 3), label]


def search_strip(results: LearnResults, theme: Theme) -> Strip:
    """While ERM is watched: the mistakes along its route, which can be scrubbed."""
    tour, step = results.tour, results.tour_step
    if tour is None:
        return Strip(Chart(Box(0, 1, 0, 1)), SEARCH_HEIGHT, "toggle")
    low, high = tour.mistakes.min(), tour.mistakes.max()
    margin = max(0.18 * (high - low), 0.6)
    route = tour.route
    box = Box(route.start, route.end, low, high).grown(0.01 * (route.end - route.start), margin)
    title = in_a_row(worded(route.title), "(drag it)" if results.scene.shows(HINTS) else "")
    trail, best = curve(tour.positions, tour.mistakes), tour.best_until(step)
    here, fewest = tour.positions[step], tour.mistakes[best]
    marks: list[Mark] = [
        Line(curve(np.array(box[:2]), fewest), theme.pick, 1.5, DASHED),
        Line(curve(here, np.array(box[2:])), theme.muted, 1.5),
        Line(trail[: step + 1], theme.ink, 2),
        Dots(trail[[tie for tie in tour.ties if tie <= step]], theme.pick, 5, "ring"),
        Dots(trail[best], theme.pick, 6),
        Dots(trail[step], theme.ink, 7),
    ]
    if not results.searching:
        marks.append(Label(say("<pick>"), theme.pick, trail[best], distance=8))
    axes = scales.degrees if route.in_degrees else scales.linear, scales.whole
    chart = Chart(box, (title, "mistakes"), axes, marks, grip=partial(_scrubbing, tour.positions))
    return Strip(chart, SEARCH_HEIGHT, "toggle")


def _scrubbing(positions: Floats, host: Host, surface: Surface, point: Floats) -> Grip:
    def scrub(shift: Floats, gesture: object = None) -> None:
        share = float(np.interp(point[0] + shift[0], positions, np.linspace(0, 1, len(positions))))
        host.player.pause()
        host.change(host.scene.set(LearnView.search, share))

    return Grip(scrub, lambda: scrub(np.zeros(2)), cursor="slide")
