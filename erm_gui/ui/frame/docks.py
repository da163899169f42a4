"""Docks around a central widget. Until the user moves one, they keep their proportions."""

from collections.abc import Callable
from typing import ClassVar, cast

from PySide6.QtCore import QByteArray, QEvent, QMargins, QSize, Qt
from PySide6.QtGui import QCloseEvent, QShowEvent
from PySide6.QtWidgets import QDockWidget, QHBoxLayout, QMainWindow, QToolButton, QWidget

from erm_gui.documents.names import DockName
from erm_gui.ui.frame.session import Session
from erm_gui.ui.style.properties import having
from erm_gui.ui.style.theme import Theme
from erm_gui.ui.widgets.captions import Title
from erm_gui.ui.widgets.commands import Action, Command, button_for

Area = Qt.DockWidgetArea
CONTROLS_WIDTH = 224


class Dock(QDockWidget):
    """Whether it is open is part of the scene, so closing it only asks."""

    def __init__(self, name: str, title: str, home: Area, height_share: float) -> None:
        super().__init__(title)
        having(self, objectName=name)
        self.name, self.home, self.height_share = cast(DockName, name), home, height_share
        self._title, self.buttons = Title(), QWidget()
        self._offers: list[tuple[Action, QToolButton]] = []
        self._dressed_in: Theme | None = None
        self._bar = having(QWidget(), objectName="dock-title")
        row = having(QHBoxLayout(self._bar), contentsMargins=QMargins(2, 2, 4, 2))
        row.addWidget(self._title)
        row.addWidget(self.buttons)
        self._row = having(QHBoxLayout(self.buttons), contentsMargins=QMargins(), spacing=0)

    def offer(self, glyph: str, text: str, run: Callable[[], object]) -> None:
        """The last one offered must be the one that closes it."""
        action = Action(Command(text, text, run, glyph=lambda: glyph), self)
        button = having(button_for(action), focusPolicy=Qt.FocusPolicy.NoFocus)
        self._offers.append((action, button))
        self._row.addWidget(button)

    def dress(self, theme: Theme) -> None:
        if theme == self._dressed_in:
            return
        self._dressed_in = theme
        if not self.titleBarWidget():  # not sooner, to spare the launch
            self.setTitleBarWidget(self._bar)  # Qt's own follows neither the theme nor its scale
        self._title.say(self.windowTitle())
        for action, button in self._offers:
            action.refresh(theme)
            button.setIconSize(QSize(1, 1) * theme.px(14))

    def closeEvent(self, event: QCloseEvent) -> None:
        close, _ = self._offers[-1]
        close.trigger()


class DockArea(QMainWindow):
    side_share: ClassVar[float] = 0.315  # of the width, for the docks on the right

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAnimated(False)
        self.setCorner(Qt.Corner.BottomLeftCorner, Area.LeftDockWidgetArea)
        self.setCorner(Qt.Corner.BottomRightCorner, Area.RightDockWidgetArea)
        self.session = session
        self.docks: list[Dock] = []
        self.rearranged = False
        self._sized_for: object = None

    def add_dock(self, dock: Dock) -> None:
        self.addDockWidget(dock.home, dock)
        dock.topLevelChanged.connect(self._note_rearrangement)
        dock.dockLocationChanged.connect(self._note_rearrangement)
        self.docks.append(dock)

    def arrangement(self) -> QByteArray:
        """Empty while the layout is the default one."""
        return self.saveState() if self.rearranged else QByteArray()

    def arrange(self, saved: QByteArray | None = None) -> None:
        """Nothing saved, or something stale, gives the default layout."""
        restored = bool(saved) and self.restoreState(saved or QByteArray())
        if not restored:
            for dock in self.docks:
                dock.setFloating(False)
                self.addDockWidget(dock.home, dock)
        self.rearranged, self._sized_for = restored, None
        self._size_docks()
        self.session.request_refresh()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonRelease and self.testAttribute(
            Qt.WidgetAttribute.WA_SetCursor  # Qt sets it over a separator
        ):
            self.rearranged = True
        handled = super().event(event)
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._size_docks()
        return handled

    def showEvent(self, event: QShowEvent) -> None:
        self._size_docks()
        self.session.request_refresh()

    def _note_rearrangement(self) -> None:
        self.rearranged = True

    def _size_docks(self) -> None:
        docked = [dock for dock in self.docks if not dock.isHidden() and not dock.isFloating()]
        situation = self.size(), self.session.theme, [(d.name, d.minimumWidth()) for d in docked]
        if self.rearranged or situation == self._sized_for:
            return
        self._sized_for = situation
        left, right, bottom = (
            [dock for dock in docked if dock.home == home]
            for home in (
                Area.LeftDockWidgetArea,
                Area.RightDockWidgetArea,
                Area.BottomDockWidgetArea,
            )
        )
        side = self.width() * self.side_share * (1 if left else 1.25)
        widths = [self.session.theme.px(CONTROLS_WIDTH)] * len(left) + [round(side)] * len(right)
        middle = self.width() - sum(widths[: len(left) + 1])
        widths += [middle // len(bottom) for _ in bottom]
        self.resizeDocks(left + right + bottom, widths, Qt.Orientation.Horizontal)
        heights = [round(self.height() * d.height_share) for d in right + bottom]
        self.resizeDocks(right + bottom, heights, Qt.Orientation.Vertical)
