"""Shows a typeset formula."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from erm_gui.ui.jobs import Answer
from erm_gui.ui.properties import having
from erm_gui.ui.theme import STALE, Theme


class Formula(QWidget):
    def __init__(self, size: float = 1.0) -> None:
        super().__init__()
        self._size = size
        having(self, accessibleName="Formula")
        self._answer: Answer[bytes] = Answer(None, False)
        self._scale = 1.0
        self._renderer = QSvgRenderer(self)

    def draw(self, svg: Answer[bytes], theme: Theme) -> None:
        self.setFixedHeight(theme.px(54))
        if svg.latest and svg.latest != self._answer.latest:
            self._renderer.load(svg.latest)
        if (svg, theme.scale) != (self._answer, self._scale):
            self._answer, self._scale = svg, theme.scale
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._answer.latest:
            size = self._renderer.viewBoxF().size()
            fit = min(
                self._scale * self._size,
                0.96 * self.width() / size.width(),
                self.height() / size.height(),
            )
            target = QRectF(self.rect())
            target.setSize(QSizeF(size * fit))
            target.moveCenter(QRectF(self.rect()).center())
            with QPainter(self) as painter:
                painter.setOpacity(1 if self._answer.is_current else STALE)
                self._renderer.render(painter, target)
