"""The central picture: the user's points with one labeling, and the verdict."""

from math import floor, log10

import numpy as np

from erm_gui.charts import (
    DASHED,
    Chart,
    Grip,
    Host,
    Line,
    Size,
    Surface,
    Theme,
    Zoom,
    curve,
    scales,
)
from erm_gui.charts.parts import Headline
from erm_gui.charts.pieces import PLANE_TITLES, faint_lines
from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes.protocol import DEFAULT_FRAME
from erm_gui.theory.geometry import Box, Point
from erm_gui.theory.sample import LARGEST_COORDINATE
from erm_gui.theory.shattering import POINT_NAMES
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.shatter import number_line, sentences
from erm_gui.topics.shatter.columns import points_columns
from erm_gui.topics.shatter.outcomes import RADIUS, point_marks
from erm_gui.topics.shatter.results import ShatterResults, home_of
from erm_gui.topics.shatter.settings import ANSWER, VERDICT, Placement, ShatterView
from erm_gui.words.phrases import coordinates

GRID_LINES, FINE_STEPS = 14, 250  # at most and at least so many across the view
POINTS_ZOOM = Zoom(ShatterView.points_zoom, home_of)


def _points(results: ShatterResults, theme: Theme, size: Size) -> Chart:
    on_a_line, view = results.hypotheses.on_a_line, results.scene.of(ShatterView)
    box = view.points_zoom or home_of(results.scene)
    box = Box(box.left, box.right, -1, 1) if on_a_line else size.with_equal_units(box)
    layout = _PointLayout(results, Surface(size.width, size.height, box, theme))
    backdrop = faint_lines(theme, layout.snap_lines()) if view.snap else []
    cuts = results.hypotheses.scaffold(DEFAULT_FRAME, box)
    backdrop += [Line(cut, theme.muted, 1.5, DASHED) for cut in cuts]
    if on_a_line:
        backdrop += number_line.details(results.outcome, theme, box, size.width)
    scale = scales.unmarked if on_a_line else scales.linear
    return Chart(
        box,
        ("", "") if on_a_line else PLANE_TITLES,
        (scale, scale),
        point_marks(results, theme, box),
        backdrop,
        readout=layout.readout,
        grip=_grip,
        zoom=POINTS_ZOOM,
        equal_units=not on_a_line,
        below=[_verdict(results, theme)],
    )


def _verdict(results: ShatterResults, theme: Theme) -> Headline:
    color = theme.ink
    if results.verdict:
        color = theme.best if results.verdict.shattered else theme.impossible
    meaning = "Points are shattered if the class gives every labeling of them"
    return Headline(sentences.verdict(results), color, meaning)


class _PointLayout:
    """Where the points lie on the screen, and where one would land."""

    def __init__(self, results: ShatterResults, surface: Surface) -> None:
        self._results, self._surface, self._box = results, surface, surface.box
        self._on_a_line = results.hypotheses.on_a_line
        self._span = float(self._box.size[0] if self._on_a_line else self._box.size.min())
        self._grid_step = scales.round_step(self._span / GRID_LINES)

    def index_at(self, point: Floats) -> int | None:
        return self._surface.nearest(self._results.places, point, RADIUS + 5)

    def readout(self, point: Floats) -> str:
        if (index := self.index_at(point)) is None:
            return coordinates(self.landing(point))
        label = self._results.labeling >> index & 1
        return f"{POINT_NAMES[index]} {coordinates(self._results.points[index])}, label {label}"

    def landing(self, point: Floats, start: Point = (0, 0)) -> Point:
        """Within the view, and on numbers that could have been typed. On a line, x₂ stays."""
        fine = 10.0 ** floor(log10(self._span / FINE_STEPS))
        step = self._grid_step if self._results.scene[ShatterView.snap] else fine
        low, high = self._box.grown(*[-0.04 * self._span] * 2).corners[[0, 2]] / step
        landing = np.clip(np.round(point / step), np.ceil(low), np.floor(high)) * step
        x, y = (float(f"{v:.12g}") for v in landing.clip(-LARGEST_COORDINATE, LARGEST_COORDINATE))
        return x, start[1] if self._on_a_line else y

    def snap_lines(self) -> list[Floats]:
        box, step = self._box, self._grid_step

        def multiples(low: float, high: float) -> Floats:
            return np.asarray(np.arange(low // step, high / step + 1) * step)

        lines = [curve(x, box[2:]) for x in multiples(*box[:2])]
        return (
            lines if self._on_a_line else lines + [curve(box[:2], y) for y in multiples(*box[2:])]
        )


def _grip(host: Host, surface: Surface, point: Floats) -> Grip:
    """A key may change the scene while a point is held, so each step reads it anew."""

    def layout() -> _PointLayout:
        return _PointLayout(ShatterResults(host.scene, host.jobs), surface)

    def placement() -> Placement:
        return host.scene.of(Placement)

    def place(placement: Placement, gesture: object = None) -> None:
        """The view holds still under the hand."""
        before, scene = home_of(host.scene), host.scene.holding(placement)
        if scene[ShatterView.points_zoom] is None and home_of(scene) != before:
            scene = scene.set(ShatterView.points_zoom, before)
        host.change(scene, gesture)

    def add() -> str | None:
        count, most = len(placement().points), placement().hypotheses.max_points
        if count >= most:
            return f"{most} points is the limit. Right-click one to remove it."
        place(placement().moved(count, layout().landing(point)))
        return None

    if (index := layout().index_at(point)) is None:
        return Grip(POINTS_ZOOM.panning(host, surface.box), add, cursor="cross")
    start = placement().points[index]

    def drag(shift: Floats, gesture: object) -> None:
        place(placement().moved(index, layout().landing(start + shift, start)), gesture)

    def relabel() -> None:
        labeling = ShatterResults(host.scene, host.jobs).labeling
        place(placement().having(labeling=labeling ^ 1 << index))

    return Grip(drag, relabel, lambda: place(placement().without(index)), "finger")


POINTS_PANEL = Panel(
    "points",
    "Your points",
    draw=_points,
    sentence=sentences.about_points,
    columns=points_columns,
    statements=["shattering", "vc-dimension"],
    layers=[VERDICT, ANSWER],
)
