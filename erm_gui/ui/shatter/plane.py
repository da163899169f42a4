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
from erm_gui.theory.geometry import Box, Point, as_point
from erm_gui.theory.sample import LARGEST_COORDINATE
from erm_gui.theory.shattering import POINT_NAMES, bits
from erm_gui.ui.frame.bindings import field
from erm_gui.ui.frame.panel import Panel
from erm_gui.ui.frame.session import Session
from erm_gui.ui.frame.zoom import HomeButton, Zoom
from erm_gui.ui.plot.figures import PLANE_TITLES, faint_lines, labeled_points
from erm_gui.ui.plot.labels import Label
from erm_gui.ui.plot.marks import DASHED, Line, curve
from erm_gui.ui.plot.scales import round_step
from erm_gui.ui.plot.touch import Grip, TouchPlot
from erm_gui.ui.shatter.figure import outcome_marks
from erm_gui.ui.style.properties import having
from erm_gui.ui.style.theme import Theme
from erm_gui.ui.widgets.commands import Action
from erm_gui.wording import coordinates

GRID_LINES, FINE_STEPS = 14, 250  # at most and at least so many across the view
RADIUS = 12
FEW_POINTS = 6  # among more, words at the clash would cover some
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
        zoom = results.scene.view.points_zoom
        box = self.plot.frame(theme, zoom or home_of(results.scene), PLANE_TITLES)
        self.reset_zoom.place(zoom is not None)
        under, over = outcome_marks(results.outcome, results.points, theme, box, RADIUS)
        labels = bits(results.labeling, len(results.points))
        marks = [*under, *labeled_points(theme, results.points, labels, RADIUS), *over]
        conflict = results.conflict
        clashes = conflict.clash.reshape(-1, 2) if conflict else np.empty((0, 2))
        for name, point in zip(POINT_NAMES, results.points, strict=False):
            distance = 2.1 * RADIUS if point.tolist() in clashes.tolist() else RADIUS + 5
            if box.contains(point):
                marks.append(Label(name, theme.ink, point, distance, size=1.25, backing=0))
        if outside := np.count_nonzero(~box.contains(results.points)):
            marks.append(Label(f"{outside} out of view", theme.impossible, box.corners[3], None))
        if conflict and len(results.points) <= FEW_POINTS and box.contains(clashes).any():
            marks.append(Label(conflict.remark, theme.impossible, clashes, 2.4 * RADIUS))
        backdrop = faint_lines(theme, _snap_lines(box)) if results.scene.view.snap else []
        cuts = results.hypotheses.scaffold(DEFAULT_FRAME, box)
        self.plot.display(marks, backdrop + [Line(cut, theme.muted, 1.5, DASHED) for cut in cuts])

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
        return self.plot.nearest(np.reshape(self._placement.points, (-1, 2)), point, RADIUS + 5)

    def _readout(self, point: Floats) -> str:
        if (index := self._index_at(point)) is None:
            return coordinates(self._landing(point))
        label = self._labeling >> index & 1
        return f"{POINT_NAMES[index]} {coordinates(self._placement.points[index])}, label {label}"

    def _grip_at(self, point: Floats) -> Grip:
        if (index := self._index_at(point)) is None:
            pan = self._zoom.panning(self.plot.box)
            return Grip(pan, lambda: self._add(point), cursor=Qt.CursorShape.CrossCursor)
        start = self._placement.points[index]

        def drag(shift: Floats, gesture: object) -> None:
            self._place(self._placement.moved(index, self._landing(start + shift)), gesture)

        return Grip(
            drag,
            click=lambda: self._place(
                replace(self._placement, labeling=self._labeling ^ 1 << index)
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

    def _landing(self, point: Floats) -> Point:
        """Within the view, and on numbers that could have been typed."""
        box = self.plot.box
        fine = 10.0 ** floor(log10(box.size.min() / FINE_STEPS))
        step = _grid_step(box) if self.session.scene.view.snap else fine
        low, high = box.grown(*[-0.04 * box.size.min()] * 2).corners[[0, 2]] / step
        x, y = (np.clip(np.round(point / step), np.ceil(low), np.floor(high)) * step).tolist()
        return as_point(
            np.array([float(f"{x:.12g}"), float(f"{y:.12g}")]).clip(
                -LARGEST_COORDINATE, LARGEST_COORDINATE
            )
        )

    @property
    def _placement(self) -> Placement:
        return self.session.scene.placement

    @property
    def _labeling(self) -> int:
        return ShatterResults(self.session.scene, self.session.jobs).labeling

    def _place(self, placement: Placement, gesture: object = None) -> None:
        """The view holds still under the hand."""
        before, scene = (
            home_of(self.session.scene),
            replace(self.session.scene, placement=placement),
        )
        if scene.view.points_zoom is None and home_of(scene) != before:
            scene = scene.with_view(points_zoom=before)
        self.session.change(scene, gesture)


def _grid_step(box: Box) -> float:
    return round_step(box.size.min() / GRID_LINES)


def _snap_lines(box: Box) -> list[Floats]:
    step = _grid_step(box)
    across, up = (
        np.arange(low // step, high / step + 1) * step for low, high in (box[:2], box[2:])
    )
    return [curve(x, box[2:]) for x in across] + [curve(box[:2], y) for y in up]
