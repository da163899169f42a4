"""Shows a typeset formula."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from erm_gui.glossary import explained_formula
from erm_gui.jobs.instant import Answer
from erm_gui.ui.style.properties import having
from erm_gui.ui.style.theme import STALE, Theme
from erm_gui.ui.widgets.prose import drawing_of


class Formula(QWidget):
    def __init__(self, size: float = 1.0) -> None:
        super().__init__()
        self._size = size
        having(self, accessibleName="Formula")
        self._answer: Answer[bytes] = Answer(None, False)
        self._theme = Theme()
        self._renderer = QSvgRenderer()

    def draw(self, svg: Answer[bytes], latex: str, theme: Theme) -> None:
        self.setToolTip(explained_formula(latex))
        self.setFixedHeight(theme.px(60))
        if svg.latest:
            self._renderer = drawing_of(svg.latest, theme)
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
