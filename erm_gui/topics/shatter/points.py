"""The central picture: the user's points with one labeling, and the verdict."""

from collections.abc import Mapping
from math import floor, log10

import numpy as np
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolTip

from erm_gui.documents.scene import Placement, View
from erm_gui.results.shatter import sentences
from erm_gui.results.shatter.results import ShatterResults, home_of
from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes.protocol import DEFAULT_FRAME
from erm_gui.theory.geometry import Box, Point
from erm_gui.theory.sample import LARGEST_COORDINATE
from erm_gui.theory.shattering import POINT_NAMES
from erm_gui.ui.frame.bindings import field
from erm_gui.ui.frame.panel import Panel
from erm_gui.ui.frame.session import Session
from erm_gui.ui.frame.zoom import HomeButton, Zoom
from erm_gui.ui.plot import scales
from erm_gui.ui.plot.figures import PLANE_TITLES, faint_lines
from erm_gui.ui.plot.marks import DASHED, Line, curve
from erm_gui.ui.plot.touch import Grip, TouchPlot
from erm_gui.ui.shatter import number_line
from erm_gui.ui.shatter.figure import RADIUS, point_marks
from erm_gui.ui.style.properties import having
from erm_gui.ui.style.theme import Theme
from erm_gui.ui.widgets.commands import Action
from erm_gui.wording import coordinates

GRID_LINES, FINE_STEPS = 14, 250  # at most and at least so many across the view
VERDICT_SIZE = 1.8


def zoom_of(session: Session) -> Zoom:
    return Zoom(session, field(View.points_zoom), home_of)


class PointsPanel(Panel[ShatterResults]):
    name = "points"
    title = "Your points"
    sentence = staticmethod(sentences.about_points)

    def __init__(self, session: Session, actions: Mapping[str, Action]) -> None:
        super().__init__(session)
        self._zoom = zoom_of(session)
        self.plot = TouchPlot(self._grip_at, self._zoom.by)
        self.plot.readout = self._readout
        self.verdict = having(QLabel(), alignment=Qt.AlignmentFlag.AlignCenter)
        self.verdict.setToolTip("Points are shattered if the class gives every labeling of them")
        self.verdict.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.add(self.plot, stretch=1)
        self.add(self.verdict)
        self.reset_zoom = HomeButton(self.plot, actions["home"])

    def draw(self, results: ShatterResults, theme: Theme) -> None:
        zoom, on_a_line = results.scene.view.points_zoom, results.hypotheses.on_a_line
        box = zoom or home_of(results.scene)
        self.plot.equal_units = not on_a_line
        self.plot.x_scale = self.plot.y_scale = scales.unmarked if on_a_line else scales.linear
        if on_a_line:
            box = self.plot.frame(theme, Box(box.left, box.right, -1, 1), ("", ""))
        else:
            box = self.plot.frame(theme, box, PLANE_TITLES)
        self.reset_zoom.place(zoom is not None)
        backdrop = faint_lines(theme, self._snap_lines()) if results.scene.view.snap else []
        cuts = results.hypotheses.scaffold(DEFAULT_FRAME, box)
        backdrop += [Line(cut, theme.muted, 1.5, DASHED) for cut in cuts]
        if on_a_line:
            backdrop += number_line.details(results.outcome, theme, box, self.plot.pixel_size[0])
        self.plot.display(point_marks(results, theme, box), backdrop)
        self._draw_verdict(results, theme)
        self.verdict.setHidden(bool(self.session.document.open_problem))  # it has its own question

    def _draw_verdict(self, results: ShatterResults, theme: Theme) -> None:
        color = theme.ink
        if results.verdict:
            color = theme.best if results.verdict.shattered else theme.impossible
        text, font = sentences.verdict(results), theme.font(VERDICT_SIZE, bold=True)
        fit = min(0.94 * self.width() / QFontMetrics(font).horizontalAdvance(text), 1)
        size = int(font.pixelSize() * fit)
        style = f"color: {color}; font: bold {size}px"
        if style != self.verdict.styleSheet():
            self.verdict.setStyleSheet(style)
        self.verdict.setFixedHeight(QFontMetrics(font).height())
        self.verdict.setText(text)

    def _index_at(self, point: Floats) -> int | None:
        return self.plot.nearest(self._results.places, point, RADIUS + 5)

    def _readout(self, point: Floats) -> str:
        if (index := self._index_at(point)) is None:
            return coordinates(self._landing(point))
        label = self._results.labeling >> index & 1
        return f"{POINT_NAMES[index]} {coordinates(self._placement.points[index])}, label {label}"

    def _grip_at(self, point: Floats) -> Grip:
        if (index := self._index_at(point)) is None:
            pan = self._zoom.panning(self.plot.box)
            return Grip(pan, lambda: self._add(point), cursor=Qt.CursorShape.CrossCursor)
        start = self._placement.points[index]

        def drag(shift: Floats, gesture: object) -> None:
            self._place(self._placement.moved(index, self._landing(start + shift, start)), gesture)

        return Grip(
            drag,
            click=lambda: self._place(
                replace(self._placement, labeling=self._results.labeling ^ 1 << index)
            ),
            right_click=lambda: self._place(self._placement.without(index)),
            cursor=Qt.CursorShape.PointingHandCursor,
        )

    def _add(self, point: Floats) -> None:
        count, most = len(self._placement.points), self._placement.hypotheses.max_points
        if count < most:
            self._place(self._placement.moved(count, self._landing(point)))
        else:
            limit = f"{most} points is the limit. Right-click one to remove it."
            QToolTip.showText(self.plot.mapToGlobal(self.plot.position_of(point).toPoint()), limit)

    def _landing(self, point: Floats, start: Point = (0, 0)) -> Point:
        """Within the view, and on numbers that could have been typed. On a line, x₂ stays."""
        fine = 10.0 ** floor(log10(self._span / FINE_STEPS))
        step = self._grid_step if self.session.scene.view.snap else fine
        low, high = self.plot.box.grown(*[-0.04 * self._span] * 2).corners[[0, 2]] / step
        landing = np.clip(np.round(point / step), np.ceil(low), np.floor(high)) * step
        x, y = (float(f"{v:.12g}") for v in landing.clip(-LARGEST_COORDINATE, LARGEST_COORDINATE))
        return x, start[1] if self._placement.hypotheses.on_a_line else y

    @property
    def _span(self) -> float:
        size = self.plot.box.size
        return float(size[0] if self._placement.hypotheses.on_a_line else size.min())

    @property
    def _grid_step(self) -> float:
        return scales.round_step(self._span / GRID_LINES)

    def _snap_lines(self) -> list[Floats]:
        box, step = self.plot.box, self._grid_step

        def multiples(low: float, high: float) -> Floats:
            return np.asarray(np.arange(low // step, high / step + 1) * step)

        lines = [curve(x, box[2:]) for x in multiples(*box[:2])]
        if self._placement.hypotheses.on_a_line:
            return lines
        return lines + [curve(box[:2], y) for y in multiples(*box[2:])]

    @property
    def _placement(self) -> Placement:
        return self.session.scene.placement

    @property
    def _results(self) -> ShatterResults:
        return ShatterResults(self.session.scene, self.session.jobs)

    def _place(self, placement: Placement, gesture: object = None) -> None:
        """The view holds still under the hand."""
        before, scene = (
            home_of(self.session.scene),
            replace(self.session.scene, placement=placement),
        )
        if scene.view.points_zoom is None and home_of(scene) != before:
            scene = scene.with_view(points_zoom=before)
        self.session.change(scene, gesture)
