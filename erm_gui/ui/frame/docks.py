"""Docks around a central widget. Until the user moves one, they keep their proportions."""

from collections.abc import Callable, Sequence
from typing import cast

from PySide6.QtCore import QByteArray, QEvent, QMargins, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QColor, QHideEvent, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QDockWidget, QHBoxLayout, QMainWindow, QTabBar, QToolButton, QWidget

from erm_gui.charts.theme import Theme
from erm_gui.topics.common.commands import Command
from erm_gui.ui.frame.session import Session
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.banner import Banner
from erm_gui.ui.widgets.captions import ElidedLabel
from erm_gui.ui.widgets.commands import Action, button_for
from erm_gui.ui.widgets.wording import having_words, template_of
from erm_gui.words.notation import worded

Area = Qt.DockWidgetArea
CONTROLS_WIDTH = 224
LEAST_WIDTH, LEAST_HEIGHT = 440, 225  # of a panel under the picture, and of one beside it


class Dock(QDockWidget):
    """Whether it is open is part of the scene, so closing it only asks."""

    called = Signal()  # by a click on its tab

    def __init__(self, name: str, title: str, home: Area, height_share: float) -> None:
        super().__init__()
        having_words(self, objectName=name, windowTitle=title)
        self.name, self.home, self.height_share = name, home, height_share
        self._title, self.buttons = ElidedLabel(), QWidget()
        self._offers: list[tuple[Action, QToolButton]] = []
        self._dressed_in: Theme | None = None
        self._bar = having(QWidget(), objectName="dock-title")
        row = having(QHBoxLayout(self._bar), contentsMargins=QMargins(2, 2, 4, 2))
        row.addWidget(self._title)
        self._tabs: QTabBar | None = None  # built when first needed
        self._tabbed: tuple[Dock, ...] = ()
        row.addWidget(self.buttons)
        self._row = having(QHBoxLayout(self.buttons), contentsMargins=QMargins(), spacing=0)
        # Or else the new window would hand the keys to its plot, which then shows a cursor.
        self.topLevelChanged.connect(lambda floating: floating and self.setFocus())

    def offer(self, glyph: str, text: str, run: Callable[[], object]) -> None:
        """The last one offered must be the one that closes it."""
        action = Action(Command(text, text, run, glyph=lambda: glyph), self)
        button = having(button_for(action), focusPolicy=Qt.FocusPolicy.NoFocus)
        self._offers.append((action, button))
        self._row.addWidget(button)

    def dress(self, theme: Theme, tabbed: tuple["Dock", ...] = ()) -> None:
        """If it shares its place with others, tabs for them all stand for its title."""
        if tabbed != self._tabbed or (tabbed and theme != self._dressed_in):
            self._show_tabs(tabbed)
        if theme == self._dressed_in:
            return
        self._dressed_in = theme
        if not self.titleBarWidget():  # not sooner, to spare the launch
            self.setTitleBarWidget(self._bar)  # Qt's own follows neither the theme nor its scale
        self._title.say(worded(template_of(self, "windowTitle")))
        for action, button in self._offers:
            action.refresh(theme)
            button.setIconSize(QSize(1, 1) * theme.px(14))

    def _show_tabs(self, tabbed: tuple["Dock", ...]) -> None:
        if self._tabs:
            self._tabs.hide()
            self._tabs.deleteLater()
        self._tabs, self._tabbed = None, tabbed
        self._title.setVisible(not tabbed)
        if tabbed:
            tabs = self._tabs = having(QTabBar(), drawBase=False, expanding=False)
            having(tabs, usesScrollButtons=False, elideMode=Qt.TextElideMode.ElideRight)
            tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            for dock in tabbed:
                tabs.addTab(dock.windowTitle())
            tabs.setCurrentIndex(tabbed.index(self))
            tabs.currentChanged.connect(lambda index: tabbed[index].called.emit())
            cast(QHBoxLayout, self._bar.layout()).insertWidget(0, tabs, 1)

    def paintEvent(self, event: QPaintEvent) -> None:
        """With a title bar of its own, Qt neither draws its edge nor wipes old separators."""
        if theme := self._dressed_in:
            with QPainter(self) as painter:
                painter.fillRect(self.rect(), theme.chrome if self.isFloating() else theme.paper)
                if self.isFloating():
                    painter.setPen(QColor(theme.muted))
                    painter.drawRect(self.rect().adjusted(0, 0, -1, -1))

    def hideEvent(self, event: QHideEvent) -> None:
        if self.isHidden():  # its tabs now point at another dock
            self._show_tabs(())

    def closeEvent(self, event: QCloseEvent) -> None:
        close, _ = self._offers[-1]
        close.trigger()


class DockArea(QMainWindow):
    def __init__(self, session: Session, side_share: float) -> None:
        super().__init__()
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAnimated(False)
        self.setCorner(Qt.Corner.BottomLeftCorner, Area.LeftDockWidgetArea)
        self.setCorner(Qt.Corner.BottomRightCorner, Area.RightDockWidgetArea)
        self.session, self.side_share = session, side_share
        self.docks: list[Dock] = []
        self.rearranged = False
        self._sized_for: object = None
        self._arrivals: list[str] = []  # the open panels, by when each was opened or called
        self._sharing: list[tuple[Dock, ...]] = []

    def add_dock(self, dock: Dock) -> None:
        self.addDockWidget(dock.home, dock)
        dock.topLevelChanged.connect(self._note_rearrangement)
        dock.dockLocationChanged.connect(self._note_rearrangement)
        dock.called.connect(lambda: self._call(dock))
        self.docks.append(dock)

    def front_docks(self, names: Sequence[str]) -> list[str]:
        """Of open panels. Those that have no room share a place, with the latest in front."""
        arrivals = dict.fromkeys([*self._arrivals, *reversed(names)])
        self._arrivals = [name for name in arrivals if name in names]
        docks = [dock for dock in self.docks if dock.name in names and not dock.isFloating()]
        px, self._sharing = self.session.theme.px, []
        beside = any(self.dockWidgetArea(dock) == Area.RightDockWidgetArea for dock in docks)
        middle = self.width() * (1 - self.side_share * beside) - px(CONTROLS_WIDTH)
        for area, room in (
            (Area.BottomDockWidgetArea, int(middle / px(LEAST_WIDTH))),
            (Area.RightDockWidgetArea, self.height() // px(LEAST_HEIGHT)),
        ):
            there = [dock for dock in docks if self.dockWidgetArea(dock) == area]
            if len(last := there[max(room - 1, 0) :]) > 1:
                self._sharing.append(tuple(last))
        ranked = (sorted((d.name for d in s), key=self._arrivals.index) for s in self._sharing)
        behind = {name for place in ranked for name in place[:-1]}
        return [name for name in names if name not in behind]

    def tabs_of(self, dock: Dock) -> tuple[Dock, ...]:
        return next((place for place in self._sharing if dock in place), ())

    def arrangement(self) -> QByteArray:
        """Empty while the layout is the default one."""
        return self.saveState() if self.rearranged else QByteArray()

    def arrange(self, saved: QByteArray | None = None) -> None:
        """Nothing saved, or something stale, gives the default layout."""
        restored = bool(saved) and self.restoreState(saved or QByteArray())
        if self.rearranged and not restored:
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

    def _call(self, dock: Dock) -> None:
        self._arrivals = sorted(self._arrivals, key=lambda name: name == dock.name)
        self.session.request_refresh()

    def _note_rearrangement(self) -> None:
        self.rearranged = True
        self.session.request_refresh()

    def _size_docks(self) -> None:
        docked = [dock for dock in self.docks if not dock.isHidden() and not dock.isFloating()]
        situation = self.size(), self.session.theme, [(d.name, d.minimumWidth()) for d in docked]
        if self.rearranged or self.size().isEmpty() or situation == self._sized_for:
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
        self._resize(left + right + bottom, widths, Qt.Orientation.Horizontal)
        # A banner takes its room from the lowest docks, so that no title's buttons move.
        banners = self.window().findChildren(Banner)
        lent = sum(each.sizeHint().height() for each in banners if each.isVisibleTo(self.window()))
        whole, shares = self.height() + lent, sum(dock.height_share for dock in right)
        heights = [round(whole * d.height_share / shares) - lent * (d is right[-1]) for d in right]
        heights += [round(whole * dock.height_share) - lent for dock in bottom]
        self._resize(right + bottom, heights, Qt.Orientation.Vertical)

    def _resize(self, docks: list[Dock], sizes: list[int], direction: Qt.Orientation) -> None:
        """A squeezed workspace may have nothing left for a dock, which Qt would refuse."""
        self.resizeDocks(docks, [max(size, 1) for size in sizes], direction)
