"""One line in large letters, which shrink to fit."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QSizePolicy

from erm_gui.charts import Theme
from erm_gui.charts.panel_parts import Headline
from erm_gui.ui.style.fonts import font_of
from erm_gui.ui.style.lettering import text_width
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.captions import TextLabel

SIZE = 1.8


class HeadlineView(TextLabel):
    is_news = is_picture = True

    def __init__(self) -> None:
        super().__init__()
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def draw(self, headline: Headline, theme: Theme) -> None:
        font, panel = font_of(theme, SIZE, bold=True), self.parentWidget() or self
        fit = min(0.94 * panel.width() / text_width(headline.text, font), 1)
        style = f"color: {headline.color}; font: bold {int(font.pixelSize() * fit)}px"
        if style != self.styleSheet():
            self.setStyleSheet(style)
        self.setFixedHeight(QFontMetrics(font).height())
        having(self, text=headline.text, toolTip=headline.meaning)
