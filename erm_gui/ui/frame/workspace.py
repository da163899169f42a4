"""A central picture, a column of controls, and docked panels."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QByteArray, QMargins
from PySide6.QtWidgets import QStackedWidget, QToolBar

from erm_gui.scene.scene import Layer, Scene
from erm_gui.topics.catalog import pages_of, topic_of, turned_to
from erm_gui.topics.common.commands import Command, doing
from erm_gui.topics.common.topic import Panel, Topic, Workspace
from erm_gui.ui.frame.controls import add_controls
from erm_gui.ui.frame.docks import Area, Dock, DockArea
from erm_gui.ui.frame.form import Form
from erm_gui.ui.frame.panel import PanelView
from erm_gui.ui.frame.session import Session
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.commands import Action
from erm_gui.ui.widgets.scrolling import ControlScroller

SIDES = {"right": Area.RightDockWidgetArea, "bottom": Area.BottomDockWidgetArea}
ROOM_FOR_TWO = 860  # pixels at scale 1; a 4:3 projector has fewer


class WorkspaceView(DockArea):
    def __init__(self, workspace: Workspace, session: Session) -> None:
        super().__init__(session, workspace.side_share)
        having(self, objectName=workspace.name)
        self.workspace, self.name, self.title = workspace, workspace.name, workspace.title
        self._topics = pages_of(workspace.name)
        self._actions = {
            topic: self._actions_for(topic.commands(session)) for topic in self._topics
        }
        self._turns = self._actions_for(self._page_commands())
        self._tabs = having(QToolBar("Pages"), objectName="pages", movable=False)
        if self._turns:
            self._tabs.addActions(list(self._turns.values()))
            self.addToolBar(self._tabs)
        self.declared = {panel.name: panel for topic in self._topics for panel in topic.panels}
        self.panels: dict[str, PanelView] = {}  # built when first shown, to spare the launch
        self._offered: Topic[Any] | None = None  # whose commands are in the menus
        self._center = QStackedWidget()
        self.setCentralWidget(self._center)
        self.controls = having(Form(session), contentsMargins=QMargins(10, 0, 6, 4))
        self._sides = [panel for topic in self._topics for panel in topic.panels[1:]]
        # They open and close each dock.
        self.switches = {
            layer.name: self._switch_for(layer) for layer in (workspace.controls, *self._sides)
        }
        self._add_dock(workspace.controls, Area.LeftDockWidgetArea, 1).setWidget(
            ControlScroller(self.controls)
        )
        self.fill(self.controls)
        for action in (*self.every_command, *self.switches.values()):
            action.setVisible(False)

    @property
    def topic(self) -> Topic[Any]:
        return topic_of(self.session.scene, self.name)

    @property
    def commands(self) -> dict[str, Action]:
        """Those of the page in view."""
        return self._actions[self.topic] | self._turns

    @property
    def every_command(self) -> list[Action]:
        return [
            action for each in (*self._actions.values(), self._turns) for action in each.values()
        ]

    def back_out(self) -> bool:
        """What Esc does. False if there was nothing to leave."""
        if scene := self.topic.back_out(self.session.scene):
            self.session.player.pause()
            self.session.change(scene)
        return scene is not None

    def results(self, scene: Scene | None = None) -> Any:
        session = self.session
        scene = scene or (session.doubted(session.scene) if session.doubted else session.scene)
        return topic_of(scene, self.name).results(scene, session.jobs)

    def fill(self, form: Form) -> None:
        for topic, actions in self._actions.items():
            page = form.part(partial(lambda own, scene: topic_of(scene) is own, topic))
            page.when_first_shown(partial(add_controls, page, topic.controls, topic, actions))

    def build(self, name: str, session: Session) -> PanelView:
        topic = next(topic for topic in self._topics if self.declared[name] in topic.panels)
        return PanelView(self.declared[name], session, self._actions[topic])

    def panel(self, name: str) -> PanelView:
        if name not in self.panels:
            self.panels[name] = self.build(name, self.session)
            if any(name == topic.panels[0].name for topic in self._topics):
                self.panels[name].caption.setObjectName("lead")
        return self.panels[name]

    def names_in_view(self, scene: Scene) -> list[str]:
        """The one in the middle first. A projector shows fewer panels rather than smaller ones."""
        session, (central, *sides) = self.session, topic_of(scene, self.name).panels
        if any(panel.name == scene.view.enlarged for panel in (central, *sides)):
            return [scene.view.enlarged]
        others = list(filter(scene.shows, sides))
        if session.projecting:
            in_lesson, called = bool(session.document.lesson), {*session.called_up}
            # A step opens a panel because its caption is about it.
            if others and (in_lesson or self.window().width() >= session.theme.px(ROOM_FOR_TWO)):
                called.add(others[0].name)
            if not in_lesson:
                called |= {p.name for p in others if p.goes_with and p.goes_with.name in called}
            others = [panel for panel in others if panel.name in called]
        return [panel.name for panel in (central, *others)]

    @property
    def panels_in_view(self) -> list[PanelView]:
        """Without those that are behind a tab."""
        self._add_side_docks()
        central, *sides = self.names_in_view(self.session.scene)
        return list(map(self.panel, [central, *self.front_docks(sides)]))

    @property
    def picture(self) -> PanelView:
        return self.panels_in_view[0]

    def is_open(self, layer: Layer) -> bool:
        session = self.session
        if isinstance(layer, Panel):
            return layer.name in self.names_in_view(session.scene)
        return session.scene.shows(layer) and (
            layer.name in session.called_up or not self._is_spare
        )

    @property
    def _is_spare(self) -> bool:
        """Whether the controls wait until they are asked for."""
        return self.session.projecting or self.session.studying

    @property
    def shows_only_a_step(self) -> bool:
        return self.session.studying and not self.is_open(self.workspace.controls)

    def open_dock(self, layer: Layer, opening: bool) -> None:
        session, scene, is_panel = self.session, self.session.scene, isinstance(layer, Panel)
        (session.called_up.add if opening else session.called_up.discard)(layer.name)
        if is_panel:
            scene = scene.with_view(enlarged="")
        only_tucked_away = not opening and self._is_spare and not is_panel
        session.change(scene if only_tucked_away else scene.showing(layer, on=opening))

    def arrange(self, saved: QByteArray | None = None) -> None:
        if saved:
            self._add_side_docks()
        super().arrange(saved)

    def refresh(self, in_front: bool) -> None:
        session, topic = self.session, self.topic
        self._offer(topic if in_front else None)
        in_view = self.panels_in_view if in_front else []
        self._seat(in_view)
        if not in_front:
            return
        if self._turns:
            is_lecture = session.projecting and bool(session.document.lesson)
            self._tabs.setHidden(is_lecture or self.shows_only_a_step)
        for action in self.commands.values():
            action.refresh(session.theme)
        self.controls.refresh(session.scene)
        for action in filter(Action.isVisible, self.switches.values()):
            action.refresh(session.theme)
        results = self.results()
        for panel in in_view if self.isVisible() else ():  # panels draw once they know their size
            panel.refresh(results)
        session.player.look_ahead()
        if not session.doubted and (scene := topic.remember(results)):
            session.change(scene)

    def _offer(self, topic: Topic[Any] | None) -> None:
        if topic is self._offered:
            return
        self._offered = topic
        own = self.commands.values() if topic else ()
        for action in self.every_command:
            action.setVisible(action in own)
        at_hand = {each.name for each in (self.workspace.controls, *topic.panels)} if topic else ()
        for name, action in self.switches.items():
            action.setVisible(name in at_hand)

    def _actions_for(self, commands: Mapping[str, Command]) -> dict[str, Action]:
        return {name: Action(command, self) for name, command in commands.items()}

    def _page_commands(self) -> dict[str, Command]:
        def turning(number: int, topic: Topic[Any]) -> Command:
            turn = doing(self.session, partial(turned_to, topic), pausing=True)
            return Command(
                topic.title, "Go to this page", turn, (str(number),), lambda: self.topic is topic
            )

        pages = self._topics if len(self._topics) > 1 else []
        return {topic.name: turning(number, topic) for number, topic in enumerate(pages, 1)}

    def _seat(self, in_view: list[PanelView]) -> None:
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
            wanted = (
                dock.name in docked
                if dock.name in self.declared
                else self.is_open(self.workspace.controls)
            )
            # A dock that floats before its window is up would stay behind it.
            wanted &= self.isVisible() or not dock.isFloating()
            if dock.isHidden() == wanted:
                dock.setVisible(wanted)
            if wanted:
                dock.dress(self.session.theme, self.tabs_of(dock))

    def _add_side_docks(self) -> None:
        """When the workspace is first used, to spare the launch."""
        for panel in self._sides if len(self.docks) == 1 else ():
            self._add_dock(panel, SIDES[panel.side], panel.height_share).hide()

    def _add_dock(self, layer: Layer, home: Area, height_share: float) -> Dock:
        dock, is_panel = Dock(layer.name, layer.title, home, height_share), isinstance(layer, Panel)
        if is_panel:
            enlarge = doing(self.session, lambda scene: scene.with_view(enlarged=layer.name))
            dock.offer("fill", "Fill the window (F)", enlarge)
        dock.offer("close", "Close", partial(self.open_dock, layer, False))
        self.add_dock(dock)
        return dock

    def _switch_for(self, layer: Layer) -> Action:
        command = Command(
            layer.title,
            "Show or hide this panel",
            lambda: self.open_dock(layer, not self.is_open(layer)),
            checked=partial(self.is_open, layer),
            short="" if isinstance(layer, Panel) else "Show the controls",
        )
        return Action(command, self)
