"""Lines of a list that draw their scripts. Qt knows only their plain spelling."""

from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate

from erm_gui.ui.style.lettering import draw_text, elided, is_styled
from erm_gui.words.scripts import plain_text

DRAWN = Qt.ItemDataRole.UserRole
MARGIN = 3  # pixels, as Fusion leaves beside a line


def add_line(lines: QListWidget, text: str) -> QListWidgetItem:
    item = QListWidgetItem(plain_text(text), lines)
    item.setData(DRAWN, text if is_styled(text) else None)
    return item


class ScriptDelegate(QStyledItemDelegate):
    def initStyleOption(self, option: Any, index: Any) -> None:  # the stubs lack its fields
        super().initStyleOption(option, index)
        if index.data(DRAWN):
            option.text = ""

    def paint(self, painter: QPainter, option: Any, index: Any) -> None:
        super().paint(painter, option, index)
        if text := index.data(DRAWN):
            room, palette = option.rect.adjusted(MARGIN, 0, -MARGIN, 0), option.palette
            is_selected = option.state & QStyle.StateFlag.State_Selected
            painter.save()
            painter.setFont(option.font)
            painter.setPen((palette.highlightedText() if is_selected else palette.text()).color())
            text = elided(text, painter.font(), room.width())
            draw_text(painter, QRectF(room), Qt.AlignmentFlag.AlignVCenter, text)
            painter.restore()
