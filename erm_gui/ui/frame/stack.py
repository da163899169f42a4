"""The workspaces, of which the scene puts one in front."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget

from erm_gui.topics.catalog import docks, workspaces
from erm_gui.ui.frame.session import Session
from erm_gui.ui.frame.workspace import WorkspaceView


class Stack(QStackedWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName("Pictures")
        self._session = session
        self.spaces = {name: WorkspaceView(each, session) for name, each in workspaces().items()}
        for space in self.spaces.values():
            self.addWidget(space)

    @property
    def front(self) -> WorkspaceView:
        return self.spaces[self._session.scene.view.workspace]

    @property
    def has_enlarged_panel(self) -> bool:
        enlarged = self._session.scene.view.enlarged
        return bool(enlarged) and enlarged == self.front.picture.name

    @property
    def pointed_panel(self) -> str:
        """The one in focus, or under the pointer, or else in the middle."""
        panels, focus = self.front.panels_in_view, self.window().focusWidget()
        return max(panels, key=lambda p: (focus in p.plots, p.underMouse())).name

    def go_to(self, name: str) -> None:
        self._session.player.pause()
        self._session.change(self._session.scene.with_view(workspace=name))

    def toggle_enlarged(self) -> None:
        scene, back = self._session.scene, self.has_enlarged_panel
        self._session.change(scene.with_view(enlarged="" if back else self.pointed_panel))

    def reset_layout(self) -> None:
        scene = self._session.scene.with_view(enlarged="")
        for dock in docks():
            scene = scene.showing(dock, on=dock.starts_shown)
        self._session.change(scene)
        for space in self.spaces.values():
            space.arrange()
