"""The console's small pictures: of the projector, and of the next step."""

import time
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from erm_gui.jobs.instant import Pace
from erm_gui.scene.scene import Scene
from erm_gui.ui.export.pictures import PanelCopy, image_of
from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.widgets.thumbnail import Thumbnail

PAUSE_MILLISECONDS = 120  # the hall's picture comes first
COPY_SHARE = 0.08  # of the time, at most, goes into copying the projector
PREVIEW_SIZE = (640, 480)


class Mirror(Thumbnail):
    """Follows whatever a window paints, overlays included."""

    def __init__(self, original: QWidget) -> None:
        super().__init__("What the projector shows")
        self._original = original
        self._timer = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self._timer.timeout.connect(self._copy)
        self._timer.start()
        original.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.UpdateRequest and not self._timer.isActive():
            self._timer.start()
        return False

    def _copy(self) -> None:
        if self.isVisible():
            start = time.perf_counter()
            self.image = self._original.grab().toImage()  # at another scale, caches would be lost
            self.repaint()
            pause = round(1000 * (time.perf_counter() - start) / COPY_SHARE)
            self._timer.setInterval(min(max(pause, PAUSE_MILLISECONDS), 2000))


class StepPreview(Thumbnail):
    """Blank until the scene's results are in."""

    def __init__(self, stack: Stack, is_at_rest: Callable[[], bool]) -> None:
        super().__init__("The next step’s picture")
        self._stack, self._is_at_rest = stack, is_at_rest
        self._scene: Scene | None = None
        self._copy: PanelCopy | None = None
        self._timer = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self._timer.timeout.connect(self._advance)

    def expect(self, scene: Scene | None) -> None:
        """Call it in every refresh, since each asks afresh for the results that it needs."""
        if scene != self._scene:
            self._scene = scene
            self._settle_on(QImage())
        if not scene or not self.image.isNull() or self._timer.isActive():
            return
        if self._is_at_rest() and (not self._copy or self._copy.draw()):
            self._timer.start()

    def _advance(self) -> None:
        if self._scene and not self._copy:
            workspace = self._stack.spaces[self._scene.view.workspace]
            name = workspace.names_in_view(self._scene)[0]
            self._copy = PanelCopy(workspace, name, PREVIEW_SIZE, self._scene, Pace.AHEAD)
        elif self._copy and self._copy.draw():
            self._settle_on(image_of(self._copy.laid_out()))
            return
        self._stack.front.session.request_refresh()

    def _settle_on(self, image: QImage) -> None:
        self._timer.stop()
        if self._copy:
            self._copy.close()
        self.image, self._copy = image, None
        self.update()
