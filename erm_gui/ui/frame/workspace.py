"""A central picture, a column of controls, and docked panels."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import ClassVar, Generic, cast

from PySide6.QtWidgets import QStackedWidget

from erm_gui.documents.names import (
    DOCKS,
    DockName,
    PageName,
    PanelName,
    SidePanelName,
    WorkspaceName,
)
from erm_gui.documents.scene import Scene
from erm_gui.results.workspaces import SUBJECTS
from erm_gui.ui.frame.docks import Area as Area
from erm_gui.ui.frame.docks import Dock, DockArea
from erm_gui.ui.frame.form import Form
from erm_gui.ui.frame.panel import Panel, Results
from erm_gui.ui.frame.session import Session
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.commands import Action, Command
from erm_gui.ui.widgets.scrolling import Scroller

ROOM_FOR_TWO = 860  # pixels at scale 1; a 4:3 projector has fewer


class Workspace(DockArea, Generic[Results]):
    name: ClassVar[WorkspaceName]
    title: ClassVar[str]
    question: ClassVar[str]
    fill_controls: ClassVar[Callable[[Form, Mapping[str, Action]], None]]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        having(self, objectName=self.name)
        self.commands: dict[str, Action] = {}
        self.kinds: dict[str, type[Panel[Results]]] = {}
        self.panels: dict[str, Panel[Results]] = {}  # built when first shown, to spare the launch
        self._extras: dict[str, tuple[object, ...]] = {}
        self._pictures: dict[PageName | None, PanelName] = {}  # the central panel of each page
        self._sides: list[SidePanelName] = []
        self._in_front: bool | None = None
        self._center = QStackedWidget()
        self.setCentralWidget(self._center)
        self.controls, self._has_controls = Form(session), False
        self.switches: dict[str, Action] = {}  # that open and close each dock
        self._add_dock(Dock(f"{self.name}-controls", "Controls", Area.LeftDockWidgetArea, 1))
        self.controls.setContentsMargins(10, 0, 6, 4)
        self.docks[0].setWidget(Scroller(self.controls))

    def back_out(self) -> bool:
        """What Esc does. False if there was nothing to leave."""
        return False

    def results(self, scene: Scene | None = None) -> Results:
        return SUBJECTS[self.name].results(scene or self.session.scene, self.session.jobs)

    def declare(self, **commands: Command) -> None:
        self.commands |= {name: Action(command, self) for name, command in commands.items()}

    def fill(self, form: Form) -> None:
        type(self).fill_controls(form, self.commands | self.switches)

    def draw_another(self) -> None:
        self.session.change(self.session.scene.with_next_sample())

    def new_sample_command(self) -> Command:
        meaning = "Draw another sample from D"
        return Command("New Sample", meaning, self.draw_another, ("N",), short="New sample")

    def play_commands(self, meaning: str, short: str = "") -> dict[str, Command]:
        player = self.session.player
        on, back = (partial(player.step, direction) for direction in (1, -1))
        return {
            "toggle": Command(
                "Play or Pause", meaning, player.toggle, ("P",), glyph=player.glyph, short=short
            ),
            "next": Command("Next Step", "One step on", on, glyph=lambda: "next"),
            "previous": Command("Previous Step", "One step back", back, glyph=lambda: "previous"),
        }

    def add_panel(self, kind: type[Panel[Results]], home: Area | None, *extras: object) -> None:
        """A panel without a home among the docks is the central picture."""
        self.kinds[kind.name], self._extras[kind.name] = kind, extras
        if home is None:
            self._pictures[kind.page] = kind.name
            return
        dock, session = Dock(kind.name, kind.title, home, kind.height_share), self.session
        dock.offer(
            "fill",
            "Fill the window (F)",
            lambda: session.change(session.scene.with_view(enlarged=kind.name)),
        )
        self._add_dock(dock)
        self._sides.append(cast(SidePanelName, dock.name))

    def build(self, name: str, session: Session) -> Panel[Results]:
        return self.kinds[name](session, *self._extras[name])

    def panel(self, name: str) -> Panel[Results]:
        if name not in self.panels:
            self.panels[name] = self.build(name, self.session)
            if name in self._pictures.values():
                self.panels[name].caption.setObjectName("lead")
        return self.panels[name]

    def on_page(self, scene: Scene) -> tuple[PanelName, list[SidePanelName]]:
        """The central picture, and the panels that can stand beside it."""
        page = None if None in self._pictures else scene.view.page
        return self._pictures[page], [name for name in self._sides if self.kinds[name].page == page]

    def names_in_view(self, scene: Scene) -> list[PanelName]:
        """The one in the middle first. A projector shows fewer panels rather than smaller ones."""
        (central, sides), called_up = self.on_page(scene), self.session.called_up
        if scene.view.enlarged and scene.view.enlarged in (central, *sides):
            return [scene.view.enlarged]
        others = list(filter(scene.shows, sides))
        if not self.session.projecting:
            return [central, *others]
        # A step opens a panel because its caption is about it.
        if self.session.document.lesson or self.window().width() >= self.session.theme.px(
            ROOM_FOR_TWO
        ):
            called_up = called_up | {*others[:1]}
        if not self.session.document.lesson:
            called_up = called_up | {n for n in others if self.kinds[n].goes_with in called_up}
        return [central, *(name for name in others if name in called_up)]

    @property
    def panels_in_view(self) -> list[Panel[Results]]:
        """Without those that are behind a tab."""
        central, *sides = self.names_in_view(self.session.scene)
        return list(map(self.panel, [central, *self.front_docks(sides)]))

    @property
    def picture(self) -> Panel[Results]:
        return self.panels_in_view[0]

    def is_open(self, name: DockName) -> bool:
        session = self.session
        if name in self.kinds:
            return name in self.names_in_view(session.scene)
        return session.scene.shows(name) and (name in session.called_up or not session.projecting)

    def open_dock(self, name: DockName, opening: bool) -> None:
        session, scene = self.session, self.session.scene
        (session.called_up.add if opening else session.called_up.discard)(name)
        if name in self.kinds:
            scene = scene.with_view(enlarged="")
        only_tucked_away = not opening and session.projecting and name not in self.kinds
        session.change(scene if only_tucked_away else scene.showing(name, opening))

    def refresh(self, in_front: bool) -> None:
        if in_front != self._in_front:
            self._in_front = in_front
            for action in self.commands.values():
                action.setVisible(in_front)
        in_view = self.panels_in_view if in_front else []
        self._seat(in_view)
        at_hand = {self.docks[0].name, *self.on_page(self.session.scene)[1]} if in_front else ()
        for name, action in self.switches.items():
            action.setVisible(name in at_hand)
        if not in_front:
            return
        if not self._has_controls:
            self._has_controls = True
            self.fill(self.controls)
        for action in self.commands.values():
            action.refresh(self.session.theme)
        self.controls.refresh(self.session.scene)
        for action in self.switches.values():
            action.refresh(self.session.theme)
        if self.isVisible():  # panels draw once they know their size
            results = self.results()
            for panel in in_view:
                panel.refresh(results)
        self.session.player.look_ahead()

    def _seat(self, in_view: list[Panel[Results]]) -> None:
        """The first panel takes the middle, and the others their docks."""
        if in_view and self._center.currentWidget() is not in_view[0]:
            if self._center.indexOf(in_view[0]) < 0:
                self._center.addWidget(in_view[0])
            self._center.setCurrentWidget(in_view[0])
        docked = {panel.name: panel for panel in in_view[1:]}
        for dock in self.docks:
            if dock.name in docked and docked[dock.name].parent() is not dock:
                dock.setWidget(docked[dock.name])
                docked[dock.name].show()
            wanted = dock.name in docked if dock.name in self.kinds else self.is_open(dock.name)
            # A dock that floats before its window is up would stay behind it.
            wanted &= self.isVisible() or not dock.isFloating()
            if dock.isHidden() == wanted:
                dock.setVisible(wanted)
            if wanted:
                dock.dress(self.session.theme, self.tabs_of(dock))

    def _add_dock(self, dock: Dock) -> None:
        dock.offer("close", "Close", partial(self.open_dock, dock.name, False))
        self.add_dock(dock)
        self.switches[dock.name] = Action(
            Command(
                dock.windowTitle(),
                "Show or hide this panel",
                lambda: self.open_dock(dock.name, not self.is_open(dock.name)),
                checked=partial(self.is_open, dock.name),
                short="Show the controls" * (dock is self.docks[0]),
            ),
            self,
        )
        assert dock.name in DOCKS
