"""A picture in words, for those who cannot see it. It tells only what the picture shows."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from erm_gui.charts import scales
from erm_gui.charts.chart import Chart, Part, Strip
from erm_gui.charts.labels import Label
from erm_gui.charts.marks import Dots
from erm_gui.charts.panel_parts import Equation, Formula, Headline, PictureRow, Tiles
from erm_gui.charts.surface import Surface
from erm_gui.theory.arrays import Floats
from erm_gui.theory.shattering import POINT_NAMES
from erm_gui.words.notation import say
from erm_gui.words.phrases import coordinates, counted, listed
from erm_gui.words.speech import label_of

TICKS = 9  # enough for the first and the last to be near the ends
UNKNOWN = {"?": "hidden", "…": "not yet known"}


def about_chart(chart: Chart) -> Iterator[str]:
    """Its axes, its labels, and the markers that can be moved."""
    templates = "Across: {title}, from {low} to {high}", "Up: {title}, from {low} to {high}"
    spans = chart.box[:2], chart.box[2:]
    for template, title, scale, span in zip(
        templates, chart.titles, chart.axes, spans, strict=True
    ):
        if title and (ticks := scale(*span, TICKS)):
            yield say(template, title=title, low=ticks[0][1], high=ticks[-1][1])
    labels = (each for each in (*chart.backdrop, *chart.marks) if isinstance(each, Label))
    if texts := dict.fromkeys(each.text for each in labels if each.text and len(each.anchors)):
        yield say("Labels: {labels}", labels="; ".join(texts))
    shapes = Counter[str]()
    for dots in _dots(chart) if chart.grip else ():
        shapes[dots.shape] += int(chart.box.contains(dots.points.reshape(-1, 2)).sum())
    if counts := [counted(count, shape) for shape, count in shapes.items() if count]:
        yield say("Markers: {counts}", counts=listed(counts))


def about_place(chart: Chart, surface: Surface, point: Floats) -> str:
    """The markers there, and the readout or else the coordinates."""
    here = (d for d in _dots(chart) if surface.nearest(d.points.reshape(-1, 2), point) is not None)
    shapes = dict.fromkeys(dots.shape for dots in here if chart.grip)
    is_plain = chart.axes == (scales.linear, scales.linear) or chart.equal_units
    rounded = np.round(point, 2 - int(np.floor(np.log10(chart.box.size.min()))))
    place = chart.readout(point) or (coordinates(rounded) if is_plain else "")
    return ", ".join(filter(None, [*shapes, *place.splitlines()]))


def about_part(part: Part) -> Iterator[str]:
    match part:
        case Headline():
            yield part.text
        case Formula():
            yield label_of(part.svg.current or b"")
        case Strip():
            yield from about_chart(part.chart)
        case PictureRow() if part.is_current:
            yield from (f"{each.heading}: {each.footing}" for each in part.pictures)
        case Equation():
            yield " ".join(
                f"{term.sign} {term.name}, {UNKNOWN.get(number, number)},"
                for term, number in zip(part.terms, part.numbers, strict=False)
            ).rstrip(",")
            for row in part.rows:
                pairs = zip(part.terms, row.numbers, strict=False)
                numbers = (f"{term.name}, {UNKNOWN.get(n, n)}" for term, n in pairs if n)
                yield f"{row.name}: {', '.join(numbers)}"


def about_tile(tiles: Tiles, place: int) -> str:
    only = range(place, place + 1)
    labels = zip(POINT_NAMES, tiles.labels(only)[0], strict=False)
    template = "Labeling {number:,} of {all:,}: {labels}"
    if tiles.looks(only, 1)[0].is_impossible:
        template = "Labeling {number:,} of {all:,}, impossible: {labels}"
    said = ", ".join(f"{name} {'▲' if label else '●'}" for name, label in labels)
    return say(template, number=place + 1, all=tiles.length, labels=said)


def _dots(chart: Chart) -> list[Dots]:
    return [mark for mark in (*chart.backdrop, *chart.marks) if isinstance(mark, Dots)]
