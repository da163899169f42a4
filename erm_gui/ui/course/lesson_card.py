"""One lesson on the course's page."""

from collections.abc import Callable

from PySide6.QtCore import QMargins, Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout

from erm_gui.lessons import course
from erm_gui.lessons.built_in_lessons import ENDING, built_in, built_in_lessons
from erm_gui.lessons.markup import in_words
from erm_gui.scene.layers import HINTS, SENTENCES
from erm_gui.topics.catalog import played_out
from erm_gui.topics.learn.settings import AXES, NUMBERS
from erm_gui.ui.export.scene_picture import ScenePicture
from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.style.properties import having, restyled
from erm_gui.ui.widgets.captions import TextLabel
from erm_gui.words.notation import in_a_row, say

PADDING = 10  # pixels at scale 1
SHAPE = 600, 340  # of the picture
PAUSE_MILLISECONDS = 30  # between two pictures, for the pointer and the keys


class LessonCard(QFrame):
    def __init__(self, name: str, number: int, stack: Stack, start: Callable[[str], None]) -> None:
        """The tour has the number 0."""
        super().__init__()
        self.setObjectName("card")
        self._name, self._number, self._session = name, number, stack.front.session
        self.cover, self.exercises = (
            having(
                QPushButton(autoDefault=True), objectName=style, focusPolicy=Qt.FocusPolicy.TabFocus
            )
            for style in ("cover", "command")
        )
        self.cover.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.MinimumExpanding)
        self.cover.clicked.connect(lambda: start(name))
        self.exercises.clicked.connect(lambda: start(name + ENDING))
        self.picture, self.standing = (
            ScenePicture("", stack, SHAPE, PAUSE_MILLISECONDS),
            TextLabel(),
        )
        self.picture.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.title, self.question = (
            having(TextLabel(), objectName=style, wordWrap=True) for style in ("heading", "note")
        )
        self._face = QVBoxLayout(self.cover)
        for part in (self.picture, self.title, self.question):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
            self._face.addWidget(part)
        self._face.addStretch(1)
        self._foot = QHBoxLayout()
        self._foot.addWidget(self.standing, 1)
        self._foot.addWidget(self.exercises)
        lines = having(QVBoxLayout(self), contentsMargins=QMargins(), spacing=0)
        lines.addWidget(self.cover, 1)
        lines.addLayout(self._foot)

    def refresh(self, width: int, upcoming: str) -> None:
        lesson, px = built_in_lessons()[self._name], self._session.theme.px
        pad = px(PADDING)
        self.setFixedWidth(width)
        self.cover.setFixedWidth(width - 2)
        self.picture.setFixedHeight(round((width - 2 * pad) * SHAPE[1] / SHAPE[0]))
        having(self._face, contentsMargins=QMargins(pad, pad, pad, pad // 2), spacing=px(4))
        self._foot.setContentsMargins(pad, 0, pad, pad)
        title = "{n}. {title}" if self._number else "{title}"
        self.title.setText(say(title, n=self._number, title=in_words(lesson.title)))
        self.question.setText(in_words(lesson.question))
        left, steps = len(self._left(self._name)), len(lesson.steps)
        shown, spoken = "{minutes} min", "{minutes} minutes."
        if not left:
            shown, spoken = "✓ {minutes} min", "{minutes} minutes. All steps read."
        elif left < steps:
            shown = "{minutes} min · {read} of {all}"
            spoken = "{minutes} minutes. {read} of {all} steps read."
        values = {"minutes": course.minutes(lesson), "read": steps - left, "all": steps}
        restyled(self.standing, "note" if left else "done").setText(say(shown, **values))
        spoken = in_a_row(f"{self.title.text()}.", self.question.text(), say(spoken, **values))
        having(self.cover, accessibleName=spoken)
        self.cover.setMinimumHeight(self._face.totalHeightForWidth(width - 2))
        self._show_exercises(lesson.name)
        self.setProperty("current", upcoming.removesuffix(ENDING) == self._name)
        self.style().polish(self)

    def draw_picture(self) -> None:
        """Of the step that asks the lesson's first question, since a later one might answer it."""
        steps = built_in_lessons()[self._name].steps
        step = next((each for each in steps if each.asks and not each.text_only), steps[0])
        scene = played_out(step.picture, self._session.jobs) if step.play else step.picture
        self.picture.expect(scene.hiding(SENTENCES, HINTS, NUMBERS, AXES))

    def _show_exercises(self, title: str) -> None:
        exercises = built_in(self._name + ENDING)
        self.exercises.setVisible(exercises is not None)
        if exercises:
            tasks, left = len(exercises.steps), len(self._left(self._name + ENDING))
            shown = "Exercises {n} / {all}" if left else "✓ Exercises {n} / {all}"
            spoken = "Exercises on {title}. {n} of {all} solved."
            values = {"n": tasks - left, "all": tasks, "title": title}
            having(self.exercises, text=say(shown, **values), accessibleName=say(spoken, **values))

    def _left(self, name: str) -> list[int]:
        return course.steps_left(name, self._session.document.progress)
