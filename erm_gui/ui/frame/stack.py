"""The workspaces, of which the scene puts one in front."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget

from erm_gui.documents.names import DOCKS, PanelName, WorkspaceName
from erm_gui.documents.scene import USUALLY_SHOWN
from erm_gui.ui.frame.session import Session
from erm_gui.ui.frame.workspace import Workspace


class Stack(QStackedWidget):
    def __init__(self, session: Session, *kinds: type[Workspace[Any]]) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._session, self.spaces = session, {kind.name: kind(session) for kind in kinds}
        for space in self.spaces.values():
            self.addWidget(space)

    @property
    def front(self) -> Workspace[Any]:
        return self.spaces[self._session.scene.view.workspace]

    @property
    def has_enlarged_panel(self) -> bool:
        return self._session.scene.view.enlarged == self.front.picture.name

    @property
    def pointed_panel(self) -> PanelName:
        """The one in focus, or under the pointer, or else in the middle."""
        panels, focus = self.front.panels_in_view, self.window().focusWidget()
        return max(panels, key=lambda p: (focus in p.plots, p.underMouse())).name

    def go_to(self, name: WorkspaceName) -> None:
        self._session.player.pause()
        self._session.change(self._session.scene.with_view(workspace=name))

    def toggle_enlarged(self) -> None:
        scene, back = self._session.scene, self.has_enlarged_panel
        self._session.change(scene.with_view(enlarged="" if back else self.pointed_panel))

    def reset_layout(self) -> None:
        scene = self._session.scene
        shown = {
            name: USUALLY_SHOWN[name] if name in DOCKS else on
            for name, on in scene.view.shown.items()
        }
        self._session.change(scene.with_view(shown=shown, enlarged=""))
        for space in self.spaces.values():
            space.arrange()
