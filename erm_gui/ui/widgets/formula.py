"""Shows a typeset formula."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from erm_gui.jobs.instant import Answer
from erm_gui.ui.style.properties import having
from erm_gui.ui.style.theme import STALE, Theme


class Formula(QWidget):
    def __init__(self, size: float = 1.0) -> None:
        super().__init__()
        self._size = size
        having(self, accessibleName="Formula")
        self._answer: Answer[bytes] = Answer(None, False)
        self._theme = Theme()
        self._renderer = QSvgRenderer(self)

    def draw(self, svg: Answer[bytes], theme: Theme) -> None:
        self.setFixedHeight(theme.px(60))
        if svg.latest and (svg.latest, theme) != (self._answer.latest, self._theme):
            inked = svg.latest.replace(b'"black"', f'"{theme.ink}"'.encode())
            # Or Qt 6.11 and later outline each glyph in black in an SVG or a PDF.
            self._renderer.load(inked.replace(b"<svg ", b'<svg stroke-width="0" ', 1))
        if (svg, theme) != (self._answer, self._theme):
            self._answer, self._theme = svg, theme
            self.update()

    @property
    def magnification(self) -> float:
        size = self._renderer.viewBoxF().size()
        room = min(0.96 * self.width() / size.width(), 0.9 * self.height() / size.height())
        return min(self._theme.scale * self._size, room)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._answer.latest:
            target = QRectF(self.rect())
            target.setSize(QSizeF(self._renderer.viewBoxF().size() * self.magnification))
            target.moveCenter(QRectF(self.rect()).center())
            with QPainter(self) as painter:
                painter.setOpacity(1 if self._answer.is_current else STALE)
                self._renderer.render(painter, target)
