"""The current scene, with undo and redo."""

from collections import deque
from collections.abc import Callable

from erm_gui.scene.scene import Scene

UNDO_STEPS = 200


class History:
    def __init__(
        self,
        scene: Scene,
        on_change: Callable[[], None] = lambda: None,
        confine: Callable[[Scene], Scene] = lambda scene: scene,  # to what may be changed
    ) -> None:
        self.scene = scene
        self.past: deque[Scene] = deque(maxlen=UNDO_STEPS)
        self.future: deque[Scene] = deque()
        self._on_change, self._confine = on_change, confine
        self._gesture: object = None

    def change(self, scene: Scene, gesture: object = None) -> None:
        """Changes in a row that name the same gesture, such as one drag, are one undo step."""
        scene = self._confine(scene)
        if scene.viewed_as(self.scene) != self.scene:
            if gesture is None or gesture is not self._gesture:
                self.past.append(self.scene)
            self.future.clear()
            self._gesture = gesture
        self.scene = scene
        self._on_change()

    def undo(self) -> None:
        self._move(self.past, self.future)

    def redo(self) -> None:
        self._move(self.future, self.past)

    def _move(self, source: deque[Scene], destination: deque[Scene]) -> None:
        if source:
            destination.append(self.scene)
            self.scene = self._confine(source.pop().viewed_as(self.scene))
            self._gesture = None
            self._on_change()
