"""A scene's central picture, small. It is drawn between keys, with pauses."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QImage

from erm_gui.jobs.instant import Pace
from erm_gui.scene.scene import Scene
from erm_gui.ui.export.pictures import PanelCopy, image_of
from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.widgets.thumbnail import Thumbnail


class ScenePicture(Thumbnail):
    """Blank until the scene's results are in."""

    def __init__(self, name: str, stack: Stack, pixels: tuple[int, int], pause: int) -> None:
        super().__init__(name)
        self._stack, self._pixels = stack, pixels
        self._scene: Scene | None = None
        self._copy: PanelCopy | None = None
        self._timer = QTimer(self, singleShot=True, interval=pause)
        self._timer.timeout.connect(self._advance)

    def expect(self, scene: Scene | None, may_draw: bool = True) -> None:
        """Call it in every refresh, since each asks afresh for the results that it needs."""
        if scene != self._scene:
            self._scene = scene
            self._settle_on(QImage())
        if not scene or not self.image.isNull() or self._timer.isActive():
            return
        if may_draw and (not self._copy or self._copy.draw()):
            self._timer.start()

    def _advance(self) -> None:
        if self._scene and not self._copy:
            workspace = self._stack.spaces[self._scene.view.workspace]
            name = workspace.names_in_view(self._scene)[0]
            self._copy = PanelCopy(workspace, name, self._pixels, self._scene, Pace.AHEAD)
        elif self._copy and self._copy.draw():
            self._settle_on(image_of(self._copy.laid_out()))
        self._stack.front.session.request_refresh()

    def _settle_on(self, image: QImage) -> None:
        self._timer.stop()
        if self._copy:
            self._copy.close()
        self.image, self._copy = image, None
        self.update()
