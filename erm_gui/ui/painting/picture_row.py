"""Three small pictures side by side, each between two lines of words."""

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from erm_gui.charts import STALE, Surface, Theme
from erm_gui.charts.panel_parts import PictureRow
from erm_gui.theory.geometry import Box
from erm_gui.ui.painting.canvas import Canvas
from erm_gui.ui.painting.painters import paint_copies
from erm_gui.ui.style.fonts import font_of
from erm_gui.ui.style.lettering import draw_text, text_width

ROOM_FOR_BOTH = 360  # in a shorter panel, pictures that matter less than its chart give way


class PictureRowView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.row, self._theme = PictureRow(Box(0, 1, 0, 1), (), False, "", 1), Theme()

    def draw(self, row: PictureRow, theme: Theme) -> None:
        self.row, self._theme = row, theme
        width, height = row.box.size / row.box.units
        panel = self.parentWidget() or self
        is_squeezed = row.share < 1 and panel.height() < theme.px(ROOM_FOR_BOTH)
        tallest = round(self.width() / 3 * height / width) + theme.px(60)
        self.setMaximumHeight(0 if is_squeezed else tallest)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        row, theme, line = self.row, self._theme, self._theme.px(21)
        width, center = self.width() / 3, Qt.AlignmentFlag.AlignCenter
        shape = row.box.size / row.box.units
        fit = min((width - line / 2) / shape[0], (self.height() - 2.2 * line) / shape[1])
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if not row.pictures:
                painter.setPen(QColor(theme.muted))
                painter.setFont(font_of(theme))
                draw_text(painter, QRectF(self.rect()), center, row.placeholder)
            painter.setOpacity(1 if row.is_current else STALE)
            for column, (heading, footing, marks) in enumerate(row.pictures):
                rect = QRectF(0, 0, *(shape * fit).tolist())
                rect.moveCenter(QRectF(column * width, 0, width, self.height()).center())
                painter.setPen(QColor(theme.ink))
                for text, top, bold in (
                    (heading, rect.top() - line, True),
                    (footing, rect.bottom(), False),
                ):
                    needed = text_width(text, font_of(theme, bold=bold))
                    painter.setFont(font_of(theme, min(0.93 * width / max(needed, 1), 1), bold))
                    draw_text(painter, QRectF(column * width, top, width, line), center, text)
                surface = Surface(rect.width(), rect.height(), row.box, theme)
                corner = np.array([[rect.left(), rect.top()]])
                paint_copies(marks, Canvas(painter, surface), surface, corner)
