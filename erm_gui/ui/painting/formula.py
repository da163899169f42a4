"""Shows a typeset formula."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QWidget

from erm_gui.charts import Formula
from erm_gui.charts.theme import STALE, Theme
from erm_gui.jobs.instant import Latest
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.prose import drawing_of
from erm_gui.words.glossary import explained_formula


class FormulaView(QWidget):
    def __init__(self) -> None:
        super().__init__(accessibleName="Formula")
        self._formula, self._theme = Formula("", Latest(None, False)), Theme()
        self._renderer = QSvgRenderer()

    def draw(self, formula: Formula, theme: Theme) -> None:
        having(self, toolTip=explained_formula(formula.latex))
        self.setFixedHeight(theme.px(60))
        if formula.svg.latest:
            self._renderer = drawing_of(formula.svg.latest, theme)
        if (formula, theme) != (self._formula, self._theme):
            self._formula, self._theme = formula, theme
            self.update()

    @property
    def magnification(self) -> float:
        size = self._renderer.viewBoxF().size()
        room = min(0.96 * self.width() / size.width(), 0.9 * self.height() / size.height())
        return min(self._theme.scale * self._formula.size, room)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._formula.svg.latest:
            target = QRectF(self.rect())
            target.setSize(QSizeF(self._renderer.viewBoxF().size() * self.magnification))
            target.moveCenter(QRectF(self.rect()).center())
            with QPainter(self) as painter:
                painter.setOpacity(1 if self._formula.svg.is_current else STALE)
                self._renderer.render(painter, target)
