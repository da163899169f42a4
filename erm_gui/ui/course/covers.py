"""A small picture of each built-in lesson. They are drawn one at a time, between keys."""

from collections.abc import Iterable
from itertools import pairwise

from PySide6.QtCore import QTimer
from PySide6.QtGui import QImage

from erm_gui.jobs.instant import Pace
from erm_gui.lessons.built_in_lessons import built_in_lessons
from erm_gui.scene.layers import HINTS, SENTENCES
from erm_gui.topics.catalog import played_out
from erm_gui.topics.learn.settings import AXES, NUMBERS
from erm_gui.ui.export.pictures import PanelCopy, image_of
from erm_gui.ui.frame.stack import Stack

SHAPE = 600, 340
PAUSE_MILLISECONDS = 30  # between two pictures, for the pointer and the keys


class Covers:
    def __init__(self, stack: Stack) -> None:
        self._stack, self._session = stack, stack.front.session
        self._images: dict[str, QImage] = {}
        self._look: object = None
        self._drawing: tuple[str, PanelCopy] | None = None
        self._pause = QTimer(stack, singleShot=True, interval=PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._session.request_refresh)

    def image_of(self, name: str) -> QImage:
        return self._images.get(name, QImage())

    def draw_next(self, names: Iterable[str]) -> None:
        """Call it in every refresh, since each asks afresh for the results that it needs."""
        theme = self._session.theme
        if (theme.paper, theme.notation) != self._look:
            self._look, self._images = (theme.paper, theme.notation), {}
            self._put_down()
        if self._pause.isActive():
            return
        if self._drawing:
            name, copy = self._drawing
            if copy.draw():
                self._images[name] = image_of(copy.laid_out())
                self._put_down()
        elif name := next((each for each in names if each not in self._images), ""):
            self._drawing = name, self._copy_for(name)
            self._pause.start()

    def _put_down(self) -> None:
        if self._drawing:
            self._drawing[1].close()
        self._drawing = None
        self._pause.start()

    def _copy_for(self, name: str) -> PanelCopy:
        """Of the step that answers the lesson's first question, or else of its first."""
        steps = built_in_lessons()[name].steps
        answers = (step for before, step in pairwise(steps) if before.asks)
        step = next((each for each in answers if not each.text_only), steps[0])
        scene = played_out(step.picture, self._session.jobs) if step.play else step.picture
        scene = scene.hiding(SENTENCES, HINTS, NUMBERS, AXES)
        workspace = self._stack.spaces[scene.view.workspace]
        return PanelCopy(workspace, workspace.names_in_view(scene)[0], SHAPE, scene, Pace.AHEAD)
