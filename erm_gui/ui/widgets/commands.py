"""A command as a menu entry, keys, buttons and a tooltip."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QAction, QColor, QIcon, QKeySequence, QPainter, QPixmap, QPolygonF
from PySide6.QtWidgets import QCheckBox, QToolButton, QWidget

from erm_gui.charts.theme import Theme
from erm_gui.topics.common.commands import Command
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.inputs import finish_typing
from erm_gui.ui.widgets.wording import having_words
from erm_gui.words.notation import worded

# Polygons in a square of side 16. Fonts cannot be trusted with these symbols.
GLYPHS = {
    "play": [[(4, 2), (14, 8), (4, 14)]],
    "pause": [[(x, 2), (x + 4, 2), (x + 4, 14), (x, 14)] for x in (3, 9)],
    "next": [[(3, 3), (11, 8), (3, 13)], [(11, 3), (13, 3), (13, 13), (11, 13)]],
    "close": [[(4, 3), (13, 12), (12, 13), (3, 4)], [(12, 3), (13, 4), (4, 13), (3, 12)]],
    "fill": [[(8, 3), (13, 3), (13, 8)], [(3, 8), (8, 13), (3, 13)]],
    "previous": [[(13, 3), (5, 8), (13, 13)], [(5, 3), (3, 3), (3, 13), (5, 13)]],
}


class Action(QAction):
    def __init__(self, command: Command, owner: QWidget) -> None:
        super().__init__(owner)
        self.command, self.tip = command, ""
        self._state: object = None
        self._drawn: object = None
        self.inverse_icon = QIcon()  # for a filled button
        having_words(self, text=command.text, iconText=command.short or command.text)
        self.setShortcuts([QKeySequence(key) for key in command.keys])
        self.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)  # floating docks too
        key = self.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        self._meaning = f"{command.meaning} ({key})" if key else command.meaning
        self.setCheckable(command.checked is not None)
        self.setIconVisibleInMenu(False)
        self.triggered.connect(self._run)

    def add_obstacle(self, obstacle: Callable[[], str]) -> None:
        own = self.command.obstacle
        self.command = replace(self.command, obstacle=lambda: obstacle() or own())

    def _run(self) -> None:
        """Asks again, since a key may come before the refresh that would disable it."""
        finish_typing()
        if self.command.exists() and self.command.enabled() and not self.command.obstacle():
            self.command.run()

    def refresh(self, theme: Theme) -> None:
        command = self.command
        obstacle = command.obstacle()
        state = command.exists(), command.enabled() and not obstacle, obstacle, theme.notation
        if state != self._state:
            self._state, self.tip = state, worded(obstacle or self._meaning)
            having(self, visible=state[0], enabled=state[1], toolTip=self.tip)
        if command.checked:
            self.setChecked(command.checked())
        if command.glyph and self._drawn != (wanted := (command.glyph(), theme.ink)):
            self._drawn = wanted
            self.setIcon(_icon(*wanted))
            self.inverse_icon = _icon(command.glyph(), theme.paper)


def button_for(action: QAction) -> QToolButton:
    """A click leaves the focus where it was, so that Space stays the clicker's key."""
    button = having(QToolButton(), focusPolicy=Qt.FocusPolicy.TabFocus, defaultAction=action)
    return having(button, accessibleName=action.text())


def check_box_for(action: Action) -> QCheckBox:
    box = having(QCheckBox(action.iconText()), focusPolicy=Qt.FocusPolicy.TabFocus)
    box.clicked.connect(action.trigger)
    action.changed.connect(
        lambda: having(
            box, checked=action.isChecked(), toolTip=action.tip, enabled=action.isEnabled()
        )
    )
    return having(box, accessibleName=action.text())


def _icon(glyph: str, color: str) -> QIcon:
    pixmap = QPixmap(64, 64)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(color))
        for corners in GLYPHS[glyph]:
            painter.drawPolygon(QPolygonF([QPointF(4 * x, 4 * y) for x, y in corners]))
    return QIcon(pixmap)
