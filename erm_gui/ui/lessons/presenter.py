"""What the clicker does to the open lesson."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from erm_gui.lessons import course
from erm_gui.lessons.built_in_lessons import ENDING, LECTURES, built_in, short_lessons
from erm_gui.lessons.lesson import NEW_LESSON
from erm_gui.lessons.markup import in_words
from erm_gui.scene.format_1 import SIDE_PANELS
from erm_gui.scene.scene import Scene
from erm_gui.topics.catalog import topic_of, workspaces
from erm_gui.ui.frame.changed_picture import go_to_step, keeping_picture
from erm_gui.ui.frame.session import Session
from erm_gui.ui.widgets.banner import Banner
from erm_gui.words.notation import in_a_row, say

Guard = Callable[[Callable[[], object]], None]  # runs an action once no work would be lost by it


class Presenter:
    def __init__(self, session: Session, banner: Banner, leaving_lesson: Guard) -> None:
        self._session, self._document = session, session.document
        self._banner, self._leaving_lesson = banner, leaving_lesson
        self._at_end, self._lesson = False, self._document.lesson
        self._course_over: Scene | None = None  # the scene that the course's page covers
        self.is_aside = False  # the step's picture is being explored, without its words
        self._detour_from: tuple[str, int] | None = None  # a built-in lesson, and its step
        self.short_path = False  # the clicker passes over optional steps
        session.arrived.connect(self._arrive)

    @property
    def is_at_rest(self) -> bool:
        session = self._session
        return not (self._document.departed or session.player.playing or session.jobs.wanting)

    @property
    def shows_course(self) -> bool:
        return self._course_over is not None

    @property
    def onward(self) -> tuple[str, str]:
        """Where Next leads, in words, and in fewer for a narrow button."""
        document = self._document
        if (index := self._ahead) is not None:
            title = in_words(document.steps[index].title)
            if index <= document.index:
                return "Next: the task that you missed", "Next"
            if index == document.index + 1 and document.steps[index - 1].asks:
                return "Next: the answer", "Next"  # which its title might give away
            return say("Next: {title}", title=title) if title else "Next", "Next"
        following = course.after(document.built_in)
        if following.endswith(ENDING):
            return "Next: the exercises", "Next"
        if lesson := built_in(following):
            return say("Next lesson: {title}", title=lesson.name), "Next lesson"
        return "Back to the course" if document.built_in else "Finish", "Finish"

    @property
    def way_back(self) -> str:
        """In words. Empty unless the student has turned aside."""
        if self.is_aside:
            return "Back to the lesson"
        return "Back to where I was" if self._detour_from else ""

    def turn_aside(self) -> None:
        self.is_aside, controls = True, topic_of(self._session.scene).workspace.controls
        self._session.called_up |= {each.controls.name for each in workspaces().values()}
        self._session.change(self._session.scene.showing(controls))
        self._session.request_refresh()

    def look_up(self, name: str) -> None:
        """Another built-in lesson, with a way back."""
        self._detour_from = self._detour_from or (self._document.built_in, self._document.index)
        self.open_built_in(name)

    def go_back(self) -> None:
        if self.is_aside:
            self.restore()
        elif self._detour_from:
            name, index = self._detour_from
            self._open(name, index)

    def show_course(self) -> None:
        def show() -> None:
            self._document.end_lesson()
            self._course_over = self._session.scene

        self._leaving_lesson(show)

    def explore(self) -> None:
        self._course_over = None
        self.end()

    def open_built_in(self, name: str, resuming: bool = False) -> None:
        """Exercises always resume, at the first that is unsolved."""
        resumes = name.endswith(ENDING) or (resuming and not self._session.projecting)
        self._open(name, course.resuming_step(name, self._document.progress) if resumes else 0)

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
        is_lecture = self._session.projecting and not document.editing
        is_playing = direction > 0 and player.playing and not self._session.studying
        if step is None or self.is_aside or is_playing:
            player.step(direction)
        elif 1 <= document.presses + direction <= step.presses and is_lecture:
            document.reveal(document.presses + direction)
        elif (index := self._ahead if direction > 0 else self.neighbor(-1)) is not None:
            presses = 1 if direction > 0 else max(document.steps[index].presses, 1)
            go_to_step(self._banner, self._session, index, presses)
        elif direction > 0:
            self._go_beyond()

    def end(self) -> None:
        self._leaving_lesson(self._document.end_lesson)

    def refresh(self) -> None:
        if self._course_over and self._course_over.at_rest() != self._session.scene.at_rest():
            self._course_over = None
        document = self._document
        self.is_aside &= self._session.studying
        if document.step and self._session.studying:
            if not document.step.task:
                document.progress.note_work(document.step)
            if document.built_in and document.built_in not in LECTURES:
                document.progress.note_visit(document.built_in, document.step, document.index)

    @property
    def _ahead(self) -> int | None:
        """Alone, a missed task comes again at the end, and solved exercises are left behind."""
        document, index = self._document, self.neighbor(1)
        if not self._session.studying or document.is_homework:
            return index
        if document.attempt and document.attempt.completes and document.built_in:
            return None
        due = (i for i, step in enumerate(document.steps) if document.progress.is_due(step))
        return next((i for i in due if i != document.index), None) if index is None else index

    def _open(self, name: str, index: int) -> None:
        lesson = built_in(name)
        assert lesson
        self._leaving_lesson(partial(self._document.open_lesson, lesson, name, index))

    def _arrive(self) -> None:
        self._banner.withdraw()
        self._session.called_up -= {*SIDE_PANELS}
        if self.is_aside or self._lesson is not self._document.lesson:
            self._lesson = self._document.lesson
            self._session.called_up -= {each.controls.name for each in workspaces().values()}
        self._at_end, self._course_over, self.is_aside = False, None, False
        if self._detour_from and self._document.built_in in ("", self._detour_from[0]):
            self._detour_from = None

    def _go_beyond(self) -> None:
        document, following = self._document, course.after(self._document.built_in)
        if self._session.studying and document.built_in:
            document.progress.stopped.pop(document.built_in, None)
            (partial(self.open_built_in, following) if following else self.show_course)()
        elif (name := self._next_for_a_room) and (lesson := built_in(name)):
            start = partial(self.open_built_in, name)
            if self._at_end:
                start()
            else:  # the first press says what the second will do
                self._at_end = True
                self._banner.offer(say("Next lesson: {title}", title=lesson.name), "Go on", start)
        elif document.unsaved_answers():
            self._banner.offer(in_a_row(self._score, "Save your answers, and hand in that file."))
        else:
            way_out = "End the lesson" if self._session.studying else ""
            self._banner.flash(in_a_row(self._score, "That was the last step."), way_out, self.end)

    @property
    def _next_for_a_room(self) -> str:
        """A lecture is its whole hour, and a room passes over the exercises."""
        name = self._document.built_in.removesuffix(ENDING)
        return dict(pairwise(short_lessons())).get(name, "")

    @property
    def _score(self) -> str:
        document = self._document
        if not (document.lesson and (tasks := document.lesson.content.tasks)) or document.editing:
            return ""
        done = sum(map(document.is_done, tasks))
        if document.is_homework:
            return say("You have answered {done} of {all}.", done=done, all=len(tasks))
        return say("You have solved {done} of {all}.", done=done, all=len(tasks))
