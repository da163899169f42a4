"""A central picture, a column of controls, and docked panels."""

from collections.abc import Callable, Mapping
from typing import Any, ClassVar, Generic

from PySide6.QtCore import QByteArray, QEvent, Qt
from PySide6.QtGui import QCloseEvent, QShowEvent
from PySide6.QtWidgets import QDockWidget, QFrame, QMainWindow, QScrollArea, QStackedWidget

from erm_gui.documents.sheets import Sheet
from erm_gui.experiments.draws import MAX_SEED
from erm_gui.ui.commands import Action, Command
from erm_gui.ui.form import Form
from erm_gui.ui.panel import Panel, Results
from erm_gui.ui.player import Player
from erm_gui.ui.properties import having
from erm_gui.ui.session import Session

Area = Qt.DockWidgetArea
CONTROLS_WIDTH = 224


class Dock(QDockWidget):
    """Whether it is open is part of the scene."""

    def __init__(self, workspace: "Workspace[Any]", name: str, title: str, home: Area):
        super().__init__(title)
        having(self, objectName=name)
        self.name, self.home, self._workspace = name, home, workspace

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._workspace.is_open(self.name):
            self._workspace.toggle_dock(self.name)


class Workspace(QMainWindow, Generic[Results]):
    name: ClassVar[str]
    title: ClassVar[str]
    question: ClassVar[str]
    fill_controls: ClassVar[Callable[[Form, Mapping[str, Action]], None]]
    sheets: ClassVar[Mapping[str, Callable[[Any], Sheet]]]  # the numbers behind each panel
    side_share: ClassVar[float] = 0.315  # of the width, for the docks on the right

    def __init__(self, session: Session) -> None:
        super().__init__()
        having(self, objectName=self.name)
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAnimated(False)
        self.setCorner(Qt.Corner.BottomLeftCorner, Area.LeftDockWidgetArea)
        self.setCorner(Qt.Corner.BottomRightCorner, Area.RightDockWidgetArea)
        self.session = session
        self.player = Player(session)
        self.commands: dict[str, Action] = {}
        self.kinds: dict[str, type[Panel[Results]]] = {}
        self.panels: dict[str, Panel[Results]] = {}  # built when first shown, to spare the launch
        self._extras: dict[str, tuple[object, ...]] = {}
        self.docks: list[Dock] = []
        self._pictures: dict[str, str] = {}  # the central panel of each page
        self._center = QStackedWidget()
        self.setCentralWidget(self._center)
        self.rearranged = False  # until the user moves something, docks keep their proportions
        self._sized_for: object = None
        self.controls, self._has_controls = Form(session), False
        self.controls.setContentsMargins(10, 0, 6, 8)
        scroller = having(QScrollArea(), widgetResizable=True, frameShape=QFrame.Shape.NoFrame)
        scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroller.setWidget(self.controls)
        self.controls.on_refresh(
            lambda _: scroller.setMinimumWidth(
                self.controls.minimumSizeHint().width()
                + scroller.verticalScrollBar().sizeHint().width()
            )
        )
        self._add_dock(f"{self.name}-controls", "Controls", Area.LeftDockWidgetArea)
        self.docks[0].setWidget(scroller)

    @property
    def page(self) -> str:
        return ""

    @property
    def picture(self) -> Panel[Results]:
        return self.panel(self._pictures[self.page])

    def page_of(self, name: str) -> str:
        """Of a panel or dock. The controls are on every page."""
        return self.kinds[name].page if name in self.kinds else self.page

    def is_open(self, name: str) -> bool:
        return name in self._unclosed and name not in self._tucked_away

    def toggle_dock(self, name: str) -> None:
        session, opening = self.session, not self.is_open(name)
        if session.called_up is not None:
            session.called_up = (
                session.called_up | {name} if opening else session.called_up - {name}
            )
        if opening or self.is_open(name):
            session.change(session.scene.showing(name, opening))
        session.request_refresh()

    @property
    def _unclosed(self) -> list[str]:
        names = (dock.name for dock in self.docks if self.page_of(dock.name) == self.page)
        return list(filter(self.session.scene.shows, names))

    @property
    def _tucked_away(self) -> set[str]:
        """A projector shows fewer panels rather than smaller ones."""
        if self.session.called_up is None:
            return set()
        pictures = [name for name in self._unclosed if name in self.kinds]
        return {self.docks[0].name, *pictures[1:]} - self.session.called_up

    def results(self) -> Results:
        raise NotImplementedError

    def step(self, direction: int) -> None:
        """What the clicker's keys do."""
        raise NotImplementedError

    def back_out(self) -> bool:
        """What Esc does. False if there was nothing to leave."""
        return False

    def declare(self, **commands: Command) -> None:
        self.commands |= {name: Action(command, self) for name, command in commands.items()}

    def new_sample_command(self) -> Command:
        def draw_another() -> None:
            index = (self.session.scene.experiment.draw_index + 1) % MAX_SEED
            self.session.change(self.session.scene.with_experiment(draw_index=index))

        return Command(
            "New Sample", "Draw another sample from D", draw_another, ("N",), short="New sample"
        )

    def step_commands(self) -> dict[str, Command]:
        return {
            "next": Command(
                "Next Step", "One step on", lambda: self.step(1), ("PgDown",), glyph=lambda: "next"
            ),
            "previous": Command(
                "Previous Step",
                "One step back",
                lambda: self.step(-1),
                ("PgUp",),
                glyph=lambda: "previous",
            ),
        }

    def add_panel(self, kind: type[Panel[Results]], home: Area | None, *extras: object) -> None:
        """A panel without a home among the docks is the central picture."""
        self.kinds[kind.name], self._extras[kind.name] = kind, extras
        if home is None:
            self._pictures[kind.page] = kind.name
        else:
            self._add_dock(kind.name, kind.title, home)

    def build(self, name: str, session: Session) -> Panel[Results]:
        return self.kinds[name](session, *self._extras[name])

    @property
    def panels_in_view(self) -> list[Panel[Results]]:
        names = (dock.name for dock in self.docks[1:] if self.is_open(dock.name))
        return [self.picture, *map(self.panel, names)]

    def panel(self, name: str) -> Panel[Results]:
        if name not in self.panels:
            panel = self.panels[name] = self.build(name, self.session)
            if name in self._pictures.values():
                panel.caption.setObjectName("lead")
                self._center.addWidget(panel)
            else:
                next(dock for dock in self.docks if dock.name == name).setWidget(panel)
                panel.show()
        return self.panels[name]

    def refresh(self, in_front: bool) -> None:
        scene = self.session.scene
        for action in self.commands.values():
            action.setVisible(in_front)
        for dock in self.docks:
            # A dock that floats before its window is up would stay behind it.
            wanted = self.is_open(dock.name) and (self.isVisible() or not dock.isFloating())
            if dock.isHidden() == wanted:
                dock.setVisible(wanted)
        if not in_front:
            return
        if not self._has_controls:
            self._has_controls = True
            type(self).fill_controls(self.controls, self.commands)
        in_view = self.panels_in_view
        for action in self.commands.values():
            action.refresh(self.session.theme)
        self._center.setCurrentWidget(self.picture)
        self.controls.refresh(scene)
        if not self.isVisible():  # panels draw once they know their size
            return
        results = self.results()
        for panel in in_view:
            panel.refresh(results)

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

    def _add_dock(self, name: str, title: str, home: Area) -> None:
        dock = Dock(self, name, title, home)
        self.addDockWidget(home, dock)
        dock.topLevelChanged.connect(self._note_rearrangement)
        dock.dockLocationChanged.connect(self._note_rearrangement)
        self.docks.append(dock)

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
        self.resizeDocks(left + right, widths, Qt.Orientation.Horizontal)
        heights = [round(self.height() * self.kinds[d.name].height_share) for d in right + bottom]
        self.resizeDocks(right + bottom, heights, Qt.Orientation.Vertical)
