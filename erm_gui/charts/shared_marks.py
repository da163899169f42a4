"""Marks that several topics share."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from erm_gui.charts.labels import BELOW, Label
from erm_gui.charts.marks import DASHED, DOTTED, Area, Band, Dots, Line, Mark, Shape, curve
from erm_gui.charts.theme import Theme
from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.geometry import Box
from erm_gui.theory.regions import Drawing
from erm_gui.theory.sample import Sample
from erm_gui.words.notation import say
from erm_gui.words.phrases import shortened

LABEL_SHAPES: tuple[Shape, Shape] = ("circle", "triangle")
BAND_NAMES = ("irreducible", "approximation", "estimation")
LABEL_NAMES = ("● <zero>", "▲ <one>")
TURN = 150  # points
CROWD = 150  # among more points than this, rings would run together
PALE = 0.45
WIDEST_BAR = 0.06  # of a histogram of shares; wider ones would reach across ±γ
LEAST_PEAK = 8  # runs in a histogram's tallest bar; until then the bars grow


def labeled_points(
    theme: Theme, points: Floats, labels: Bools, radius: float, strength: float = 1
) -> list[Mark]:
    """In turns, so that in a crowd neither label buries the other."""
    colors = theme.labels if strength == 1 else [theme.faded(c, strength) for c in theme.labels]
    return [
        Dots(points[rows][chosen[rows]], color, radius, shape)
        for rows in (slice(start, start + TURN) for start in range(0, len(points), TURN))
        for chosen, color, shape in zip((~labels, labels), colors, LABEL_SHAPES, strict=True)
    ]


def judged_points(
    theme: Theme, shown: Sample, inside: Bools, wrong: Bools, radius: float, ring: str
) -> list[Mark]:
    """A ring on each mistake. In a crowd the mistakes keep their color, and the rest are pale."""
    points, labels, is_crowd = shown.points, shown.labels, len(shown) > CROWD and wrong.any()
    marks = labeled_points(theme, points[inside], labels[inside], radius, PALE if is_crowd else 1)
    if not is_crowd:
        return [*marks, Dots(points[wrong], ring, 1.75 * radius, "ring")]
    return marks + [
        Dots(points[inside & wrong & (labels == label)], theme.labels[label], 1.2 * radius, shape)
        for label, shape in enumerate(LABEL_SHAPES)
    ]


def mistakes_cue(count: int) -> str:
    """How a sentence points to the mistakes among so many points."""
    return " (in full color)" if count > CROWD else " (ringed)"


def label_names(meanings: tuple[str, str]) -> tuple[str, str]:
    return f"● {shortened(meanings[0], 20)}", f"▲ {shortened(meanings[1], 20)}"


def thinned(sample: Sample, most: int) -> Sample:
    """From all through it, since a table may be sorted."""
    if len(sample) <= most:
        return sample
    rows = np.random.default_rng(0).choice(len(sample), most, replace=False)
    return Sample(sample.points[rows], sample.labels[rows])


def region(drawing: Drawing) -> Floats:
    """Its positive side as one outline."""
    # Joined by paths of no width, the polygons are one, which is filled by the even-odd rule.
    # Each is joined to the next: long spokes to one hub would make a fine grid slow to fill.
    loops = [np.vstack([shape, shape[:1]]) for shape in drawing.positive]
    return np.vstack([np.empty((0, 2)), *loops, *(loop[:1] for loop in reversed(loops))])


def sides(theme: Theme, drawing: Drawing, box: Box, opacity: float) -> list[Area]:
    """Each side of a hypothesis in the color of the label that it gives."""
    inside = region(drawing)
    outlines = np.vstack([box.corners, box.corners[:1], inside]), inside
    return [Area(each, color, opacity) for each, color in zip(outlines, theme.labels, strict=True)]


def faint_lines(theme: Theme, paths: list[Floats]) -> list[Mark]:
    return [Line(path, theme.muted, 1, opacity=0.2) for path in paths]


def guide(theme: Theme, path: Floats) -> Line:
    """It only leads the eye."""
    return Line(path, theme.muted, 1.5, DOTTED)


def named(line: Line, box: Box, name: str, at: float) -> list[Mark]:
    """A line, with its name beside it if any of it is in view."""
    label = Label.along([line.points], box, name, line.color, at)
    return [line, label] if len(label.anchors) else [line]


def key(box: Box, text: str, color: str) -> Label:
    """For a curve that has no room for its name. The text starts with a likeness of it."""
    x, y = np.meshgrid(np.linspace(1, 0, 9), np.linspace(1, 0.4, 10))
    return Label(text, color, box.corners[0] + curve(x.ravel(), y.ravel()) * box.size, None)


def dashed_name(line: Line, box: Box, name: str, in_bands: bool, at: float) -> Label:
    """Of training error, whose curve never comes out from among the error bands."""
    if in_bands:
        return key(box, f"– – {name}", line.color)
    return Label.along([line.points], box, name, line.color, at).kept(BELOW)


def band_label(area: Band, name: str, color: str) -> Label:
    """Where the band is thickest, if it can."""
    low, high = np.split(area.points, 2)
    x = np.linspace(low[-1, 0], low[0, 0], 25)[1:-1]
    floor = np.interp(x, *low.T)
    thickness = np.interp(x, *high[::-1].T) - floor
    thickest = np.argsort(-thickness.round(9), kind="stable")
    thickest = thickest[thickness[thickest] >= thickness.max() / 3]
    heights = floor[thickest, None] + thickness[thickest, None] * [0.5, 0.35, 0.65, 0.2]
    spots = curve(np.repeat(x[thickest], heights.shape[1]), heights.ravel())
    return Label(name, color, spots, None, backing=0.85, band=area)


def band_colors(theme: Theme) -> tuple[str, str, str]:
    return theme.bayes, theme.best, theme.pick


def band(theme: Theme, term: int, x: Floats, low: Floats | float, high: Floats | float) -> Band:
    """One of the three error terms. The middle one is hatched."""
    area = Band.between(x, low, high, theme.bands[term], 1)
    return replace(area, hatching=theme.faded(theme.best, 0.38)) if term == 1 else area


def band_names(is_exact: bool, has_best: bool = True) -> tuple[str, str, str]:
    """Where h* is only the best found, what lies above it is not estimation error."""
    if not has_best:
        return "irreducible", "", say("excess over <bayes>")
    return (
        BAND_NAMES
        if is_exact
        else ("irreducible", "approximation (at most)", "excess over best found")
    )


def error_bands(
    theme: Theme,
    box: Box,
    x: Floats,
    tops: tuple[Floats | float, ...],
    names: tuple[str, ...],
) -> tuple[list[Mark], list[Mark]]:
    """The three terms as stacked areas, and their labels. A band too thin to see gets none."""
    areas: list[Mark] = []
    labels: list[Mark] = []
    edges = pairwise(np.broadcast_arrays(0 * x, *tops))
    for term, (low, high) in enumerate(edges):
        name, color = names[term], band_colors(theme)[term]
        areas.append(area := band(theme, term, x, low, high))
        if (high - low).max() > 0.05 * box.top:
            labels.append(band_label(area, name, color))
    rims = [
        Line(curve(x, top), color, 1.2)
        for top, color, name in zip(tops, band_colors(theme)[:2], names, strict=False)
        if name
    ]
    return areas + rims, labels


def staircase(edges: Floats, heights: Floats, base: float = 0) -> Floats:
    """The outline of a histogram."""
    return curve(np.repeat(edges, 2), base + np.pad(np.repeat(heights, 2), 1))


def says_nothing(theme: Theme, box: Box) -> tuple[Mark, Mark]:
    """On a logarithmic axis: the band above 1, where a bound is empty, and its label."""
    area = Band.between(np.array(box[:2]), 0, box.top, theme.muted, 0.11)
    return area, replace(band_label(area, "says nothing", theme.muted), bold=False, backing=0)


def beyond(theme: Theme, box: Box, low: float, high: float) -> list[Mark]:
    """Shades what lies outside an interval of x."""
    marks: list[Mark] = []
    for edge, end in ((low, min(low, box.left)), (high, max(high, box.right))):
        marks.append(Area.between(np.array([edge, end]), box.bottom, box.top, theme.bound, 0.09))
        marks.append(Line(curve(edge, box[2:]), theme.bound, 2, DASHED))
    return marks


def bars(edges: Floats, heights: Floats, color: str, opacity: float, base: float = 0) -> Area:
    return Area(staircase(edges, heights, base), color, opacity)


def decades(logarithms: Floats, box: Box) -> Floats:
    """Natural logarithms as heights on a plot. What is far below it stays just below."""
    return np.maximum(logarithms / np.log(10), box.bottom - box.size[1])


def measured_rates(theme: Theme, box: Box, x: Floats, rates: Floats) -> list[Mark]:
    """On a logarithmic axis. A rate of 0 is a ring on the bottom edge."""
    seen = curve(x[rates > 0], np.log10(rates[rates > 0]))
    unseen = curve(x[rates == 0], box.bottom + 0.03 * box.size[1])
    marks: list[Mark] = [Dots(seen, theme.pick, 5.5), Dots(unseen, theme.pick, 4.5, "ring")]
    if len(seen):
        spots = np.roll(seen, len(seen) // 2, axis=0)
        marks.append(Label("measured", theme.pick, spots, 9).kept(BELOW))  # bounds lie above
    if len(unseen):
        marks.append(Label("never happened", theme.pick, unseen, 8, bold=False))
    return marks
