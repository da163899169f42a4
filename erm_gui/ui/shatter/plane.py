"""The central picture: the user's points with one labeling, and the verdict."""

import numpy as np
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QLabel, QSizePolicy, QToolTip

from erm_gui.documents.scene import Placement
from erm_gui.results.shatter import sentences
from erm_gui.results.shatter.results import ShatterResults
from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes.protocol import DEFAULT_FRAME
from erm_gui.theory.geometry import Box, Point, as_point
from erm_gui.theory.shattering import POINT_NAMES, bits
from erm_gui.ui.frame.panel import Panel
from erm_gui.ui.frame.session import Session
from erm_gui.ui.plot.figures import PLANE_TITLES, faint_lines, labeled_points
from erm_gui.ui.plot.labels import Label
from erm_gui.ui.plot.marks import DASHED, Line, curve
from erm_gui.ui.plot.touch import Grip, TouchPlot
from erm_gui.ui.shatter.figure import outcome_marks
from erm_gui.ui.style.properties import having
from erm_gui.ui.style.theme import Theme

REACH = 3.0  # the view shows at least this far from the origin
MARGIN = 0.3
GRID = 0.5
RADIUS = 12
FEW_POINTS = 6  # among more, words at the clash would cover some
VERDICT_SIZE = 1.8


class PointsPanel(Panel[ShatterResults]):
    name = "points"
    title = "Your points"
    sentence = staticmethod(sentences.about_points)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.plot = TouchPlot(self._grip_at)
        self.verdict = having(QLabel(), alignment=Qt.AlignmentFlag.AlignCenter)
        self.verdict.setToolTip("Points are shattered if the class gives every labeling of them")
        self.verdict.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.add(self.plot, stretch=1)
        self.add(self.verdict)

    def draw(self, results: ShatterResults, theme: Theme) -> None:
        reach = np.abs(results.points).max(axis=0, initial=REACH) + MARGIN
        box = self.plot.frame(theme, Box(0, 0, 0, 0).grown(*reach.tolist()), PLANE_TITLES)
        under, over = outcome_marks(results.outcome, results.points, theme, box, RADIUS)
        labels = bits(results.labeling, len(results.points))
        marks = [*under, *labeled_points(theme, results.points, labels, RADIUS), *over]
        conflict = results.conflict
        clashes = conflict.clash.reshape(-1, 2) if conflict else np.empty((0, 2))
        for name, point in zip(POINT_NAMES, results.points, strict=False):
            distance = 2.1 * RADIUS if point.tolist() in clashes.tolist() else RADIUS + 5
            marks.append(Label(name, theme.ink, point, distance, size=1.25, backing=0))
        if conflict and len(results.points) <= FEW_POINTS:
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

    def _grip_at(self, point: Floats) -> Grip:
        points = np.array(self._placement.points).reshape(-1, 2)
        index = self.plot.nearest(points, point, RADIUS + 5)
        if index is None:
            return Grip(click=lambda: self._add(point), cursor=Qt.CursorShape.CrossCursor)

        def drag(shift: Floats, gesture: object) -> None:
            self._place(self._placement.moved(index, self._landing(points[index] + shift)), gesture)

        return Grip(
            drag,
            click=lambda: self._place(self._placement.relabeled(index)),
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
        """Within the view, so that it holds still, and on numbers that could have been typed."""
        step = GRID if self.session.scene.view.snap else 0.01
        most = np.floor((self.plot.box.size / 2 - MARGIN) / step + 1e-9)
        return as_point((np.clip(np.round(point / step), -most, most) * step).round(2))

    @property
    def _placement(self) -> Placement:
        return self.session.scene.placement

    def _place(self, placement: Placement, gesture: object = None) -> None:
        self.session.change(replace(self.session.scene, placement=placement), gesture)


def _snap_lines(box: Box) -> list[Floats]:
    across, up = (np.arange(-(end // GRID), end // GRID + 1) * GRID for end in (box.right, box.top))
    return [curve(x, box[2:]) for x in across] + [curve(box[:2], y) for y in up]
