"""What the clicker does to the open lesson."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from erm_gui.lessons.built_in_lessons import ENDING, built_in, built_in_lessons, short_lessons
from erm_gui.lessons.lesson import NEW_LESSON
from erm_gui.scene.format_1 import SIDE_PANELS
from erm_gui.ui.frame.changed_picture import go_to_step, keeping_picture
from erm_gui.ui.frame.session import Session
from erm_gui.ui.widgets.banner import Banner
from erm_gui.words.notation import in_a_row, say

Guard = Callable[[Callable[[], object]], None]  # runs an action once no work would be lost by it


class Presenter:
    def __init__(self, session: Session, banner: Banner, leaving_lesson: Guard) -> None:
        self._session, self._document = session, session.document
        self._banner, self._leaving_lesson = banner, leaving_lesson
        self._at_end = False
        self.short_path = False  # the clicker passes over optional steps
        session.arrived.connect(self._arrive)

    @property
    def is_at_rest(self) -> bool:
        document = self._document
        return not (document.departed or document.expected is None or self._session.jobs.wanting)

    def welcome(self) -> None:
        text = "New here? Short lessons go through the whole topic, a picture at a time."
        self._banner.offer(
            text, "Start the first lesson", lambda: self.open_built_in(short_lessons()[0])
        )

    def open_built_in(self, name: str) -> None:
        """Exercises open at the first that is unsolved."""
        lesson, solved = built_in(name), self._document.progress.has_solved
        assert lesson
        unsolved = (
            i for i in lesson.tasks if name.endswith(ENDING) and not solved(lesson.steps[i])
        )
        self._leaving_lesson(partial(self._document.open_lesson, lesson, name, next(unsolved, 0)))

    def write_new(self) -> None:
        def start() -> None:
            self._document.open_lesson(NEW_LESSON.with_a_notation())
            self._document.edit(True)

        self._leaving_lesson(start)

    def toggle_editing(self) -> None:
        if self._document.steps:
            toggle = partial(self._document.edit, not self._document.editing)
            keeping_picture(self._banner, self._session, toggle)
        else:
            self.end()

    def restore(self) -> None:
        self._document.go_to(self._document.index, self._document.presses)

    def neighbor(self, direction: int) -> int | None:
        """The step that the clicker would go to."""
        steps, index = self._document.steps, self._document.index
        places = range(index + 1, len(steps)) if direction > 0 else range(index - 1, -1, -1)
        return next((i for i in places if not (self.short_path and steps[i].optional)), None)

    def toggle_short_path(self) -> None:
        self.short_path = not self.short_path
        self._session.request_refresh()

    def move(self, direction: int) -> None:
        document, player, step = self._document, self._session.player, self._document.step
        if step is None or (direction > 0 and player.playing):
            player.step(direction)
        elif 1 <= document.presses + direction <= step.presses and not document.editing:
            document.reveal(document.presses + direction)
        elif (index := self.neighbor(direction)) is not None:
            presses = 1 if direction > 0 else max(document.steps[index].presses, 1)
            go_to_step(self._banner, self._session, index, presses)
        elif direction > 0:
            self._go_beyond()

    def end(self) -> None:
        self._leaving_lesson(self._document.end_lesson)

    def refresh(self) -> None:
        if self._document.expected is None and not self._session.player.playing:
            self._document.expected = self._session.scene

    def _arrive(self) -> None:
        self._banner.withdraw()
        self._session.called_up -= {*SIDE_PANELS}
        self._document.expected = None if self._session.player.playing else self._session.scene
        self._at_end = False

    def _go_beyond(self) -> None:
        """The first press says what the second will do."""
        document, score = self._document, self._score
        following = dict(pairwise(short_lessons())).get(document.built_in.removesuffix(ENDING))
        exercises = document.built_in + ENDING
        if following and self._at_end:
            self.open_built_in(following)
            return
        if following:
            self._at_end, title = True, built_in_lessons()[following].name
            start = partial(self.open_built_in, following)
            news = in_a_row(score, say("Next lesson: {title}", title=title))
            self._banner.offer(news, "Go on", start)
        elif document.unsaved_answers():
            self._banner.offer(in_a_row(score, "Save your answers, and hand in that file."))
        else:
            tell = self._banner.offer if built_in(exercises) else self._banner.flash
            tell(in_a_row(score, "That was the last step."))
        if built_in(exercises):
            self._banner.offer_too("Do the exercises", partial(self.open_built_in, exercises))
        elif following:
            self._banner.offer_too("Its exercises", partial(self.open_built_in, following + ENDING))

    @property
    def _score(self) -> str:
        document = self._document
        if not (document.lesson and (tasks := document.lesson.content.tasks)) or document.editing:
            return ""
        done = sum(map(document.is_done, tasks))
        if document.is_homework:
            return say("You have answered {done} of {all}.", done=done, all=len(tasks))
        return say("You have solved {done} of {all}.", done=done, all=len(tasks))
