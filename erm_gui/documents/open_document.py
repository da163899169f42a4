"""What is open: the user's own scene, perhaps a lesson over it, and whether each is saved."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Generic, TypeVar

from erm_gui.homework.answers import Answers
from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.lessons.practice import Attempt, Progress
from erm_gui.lessons.tasks.kinds import variant
from erm_gui.lessons.tasks.problem import Problem
from erm_gui.lessons.tasks.task import NO_ANSWER, Answer
from erm_gui.scene.history import History
from erm_gui.scene.scene import Scene
from erm_gui.topics.shatter.settings import Placement
from erm_gui.words.notation import in_force

Content = TypeVar("Content", Scene, Lesson, Answers)


@dataclass(eq=False)
class Savable(Generic[Content]):
    content: Content
    saved: Content | None = None  # as its file has it, or as it began
    path: Path | None = None
    stamp: str = ""  # of that file, when it was last read or written here
    handed_out: bool = False  # students may be answering what the file holds

    @property
    def noun(self) -> str:
        return type(self.content).__name__.lower()


class OpenDocument:
    """Each opened scene or lesson has an undo history of its own."""

    def __init__(
        self,
        scene: Scene,
        on_change: Callable[[], object] = lambda: None,
        on_arrival: Callable[[], object] = lambda: None,  # at a step, a file, or a lesson's end
    ) -> None:
        self._on_change, self._on_arrival = on_change, on_arrival
        self.own = Savable(scene, scene)
        self.history = self._own_history = History(scene, self._note_change)
        self.lesson: Savable[Lesson] | None = None
        self.sketch: Savable[Scene] | None = None  # the last step that got a D of the user's own
        self.built_in, self.index, self.editing = "", 0, False
        self.presses = 1  # so many lines are out, on a step whose lines come one at a time
        self.expected = scene  # the step's picture, as far as it has played
        self.progress = Progress()
        self.answers: Savable[Answers] | None = None  # to a homework, once the student has a name
        self.attempt: Attempt | None = None  # at the step's task, unless the lesson is being edited
        self._attempts: dict[int, Attempt] = {}
        self.guesses: dict[int, Attempt] = {}  # the answers to predictions, by step

    @property
    def scene(self) -> Scene:
        """The one on screen."""
        return self.history.scene

    @property
    def on_screen(self) -> Savable[Scene]:
        if self.sketch and self.sketch.content == self.scene:
            return self.sketch
        return Savable(self.scene) if self.lesson else self.own

    @property
    def title(self) -> str:
        if self.lesson:
            return self.lesson.content.name
        return self.own.path.name if self.own.path else ""

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.lesson.content.steps if self.lesson else ()

    @property
    def step(self) -> Step | None:
        return self.steps[self.index] if self.steps else None

    @property
    def guess(self) -> Attempt | None:
        """At the step's prediction. Unlike a task, that leaves the picture free."""
        if not (self.step and self.step.prediction) or self.editing:
            return None
        if self.index not in self.guesses:
            self.guesses[self.index] = Attempt(variant(self.step.prediction, self.step.picture))
        return self.guesses[self.index]

    @property
    def open_problem(self) -> Problem | None:
        """The one that nothing on screen may give away."""
        return self.attempt.problem if self.attempt and not self.attempt.ending else None

    @property
    def has_no_picture(self) -> bool:
        problem = self.open_problem
        return bool((self.step and self.step.text_only) or (problem and problem.has_a_readout))

    @property
    def is_homework(self) -> bool:
        lesson = self.lesson.content if self.lesson and not self.editing else None
        return bool(lesson and lesson.homework and lesson.tasks)

    @property
    def is_students_copy(self) -> bool:
        return bool(self.lesson and self.lesson.content.students_copy)

    @property
    def departed(self) -> bool:
        """Whether the picture is no longer the one that the caption was written for."""
        if self.step is None or self.attempt:
            return False
        return self.scene.at_rest() != self.expected.at_rest()

    @property
    def has_changed_picture(self) -> bool:
        return self.editing and self.departed

    def on_arrival(self, index: int) -> Step:
        """A step with the scene that it will show."""
        step, attempt = self.steps[index], self._attempt_at(index)
        return step._replace(scene=attempt.scene if attempt else step.picture)

    def is_done(self, index: int) -> bool:
        """Whether a step's task has been solved, or in a homework answered."""
        if self.lesson and self.is_homework:
            tasks, work = self.lesson.content.tasks, self.answers
            return bool(work and index in tasks and work.content.has_answer(tasks.index(index)))
        return self.progress.has_solved(self.steps[index])

    @property
    def modified(self) -> bool:
        """Looking around in a scene that has no file changes nothing worth a mark."""
        if self.lesson:
            return bool(self.steps) and self.lesson.content != self.lesson.saved
        if self.own.path and self.own.saved:
            return self.scene.at_rest() != self.own.saved.at_rest()
        return _differs(self.own)

    @property
    def is_being_written(self) -> bool:
        """Whether Save, and whatever is opened, are meant for the lesson."""
        return self.lesson is not None and (self.editing or self.modified)

    def unsaved_in_lesson(self) -> list[Savable[Any]]:
        """What ending the lesson would lose."""
        works: list[Savable[Any]] = [self.lesson] if self.lesson and self.modified else []
        if self.sketch and _differs(self.sketch) and self._is_foreign(self.sketch.content):
            works.append(self.sketch)
        return works + self.unsaved_answers()

    def unsaved_answers(self) -> list[Savable[Any]]:
        work = self.answers
        return [work] if work and work.content != work.saved else []

    def unsaved(self) -> list[Savable[Any]]:
        """What opening another scene would lose. Playing with the controls is not work."""
        is_work = self.own.path or _is_made_by_hand(self.own.content)
        return self.unsaved_in_lesson() + [self.own] * bool(is_work and _differs(self.own))

    def mark_saved(self, work: Savable[Any], path: Path, stamp: str) -> None:
        for other in (self.own, self.lesson, self.sketch, self.answers):
            if other and other.path and other.path.resolve() == path.resolve():
                other.saved = None  # its file now holds something else
        work.saved, work.path = work.content, path.absolute()
        work.stamp, work.handed_out = stamp, False
        if work is self.lesson:
            self.built_in = ""
        self._on_change()

    def give_up(self, work: Savable[Any]) -> None:
        """Back to what was saved."""
        if work is self.own:
            scene = self._own_history.scene = work.saved or Scene()
            self.own = Savable(scene, scene, work.path if work.saved else None, work.stamp)
        elif work is self.answers:
            self.take_answers(replace(work, content=work.saved) if work.saved else None)
        elif work is self.lesson and work.saved and work.saved.steps:
            self.open_lesson(work.saved, work.path or self.built_in, self.index, work.stamp)
        elif work is self.lesson:
            self.end_lesson()
        else:
            self.sketch = None
            self.history.scene = self.step.scene if self.step else self.own.content

    def drop_picture(self) -> None:
        """Back to the step's own."""
        if self.sketch and self.sketch.content == self.scene:
            self.sketch = None
        self.go_to(self.index, self.presses)

    def open_scene(self, scene: Scene, path: Path | None = None, stamp: str = "") -> None:
        self.own = Savable(scene, scene, path, stamp)
        self._own_history = History(scene, self._note_change)
        self.end_lesson()

    def open_lesson(
        self, lesson: Lesson, origin: str | Path = "", index: int = 0, stamp: str = ""
    ) -> None:
        """The origin is a file, or the name of a built-in lesson."""
        path, self.built_in = (origin, "") if isinstance(origin, Path) else (None, origin)
        self.lesson, self.sketch = Savable(lesson, lesson, path, stamp, lesson.homework), None
        self.answers, self.attempt, self._attempts, self.guesses = None, None, {}, {}
        self.editing &= not (
            lesson.tasks or lesson.students_copy
        )  # the editor would show their answers
        first = next((step.scene for step in lesson.steps[index:]), self.scene)
        self.history = History(first, self._note_change)
        self.go_to(index)

    def end_lesson(self) -> None:
        self.lesson = self.sketch = self.answers = self.attempt = None
        self.built_in, self.index, self.editing, self.history = "", 0, False, self._own_history
        self._on_change()
        self._on_arrival()

    def go_to(self, index: int, presses: int = 1) -> None:
        self.index, self.presses = max(min(index, len(self.steps) - 1), 0), presses
        scene = self.on_arrival(self.index).scene if self.step else self.scene
        before, self.attempt = self.attempt, self._attempt_at(self.index) if self.step else None
        if self.attempt:  # undo leads neither into a task nor out of it
            self.history = History(scene, self._note_change, self.attempt.confined)
        elif before:
            self.history = History(scene, self._note_change)
        self.history.change(scene)
        self.expected = self.scene
        self._on_arrival()

    def take_answers(self, answers: Savable[Answers] | None) -> None:
        if answers and self.lesson:
            is_saved = answers.content == answers.saved
            answers.content = answers.content.fitted_to(self.lesson.content)
            answers.saved = answers.content if is_saved else answers.saved
        self.answers, self._attempts = answers, {}
        self.go_to(self.index)

    def sign(self, student: str) -> None:
        """Begins a homework."""
        assert self.lesson
        blank = Answers.blank(self.lesson.content, student)
        self.take_answers(Savable(blank, blank))

    def play_frame(self, scene: Scene, gesture: object = None) -> None:
        """The frames of a step that plays are all its own picture."""
        if self.step and self.step.play and not self.departed:
            self.expected = scene
        self.history.change(scene, gesture)

    def demonstrate(self, scene: Scene) -> None:
        """Past the bounds of an open task, which close again at the next change."""
        self.history.scene = scene
        if self.attempt and self.attempt.ending:
            self.history = History(scene, self._note_change)
        self._on_change()

    def give(self, answer: Answer) -> None:
        """One that is typed or chosen. The others are read off the picture."""
        if (attempt := self.attempt or self.guess) and attempt.state == "open":
            attempt.give(answer)
            self._note_change()

    def draw_another(self) -> None:
        if self.step and self.index in self._attempts:
            self._attempts[self.index] = self.progress.another(self.step)
            self.go_to(self.index)

    def follow_notation(self) -> None:
        if self.step and self.step.usual_bound and not self.departed:
            self.go_to(self.index, self.presses)

    def reveal(self, presses: int) -> None:
        self.presses = presses
        self._on_change()

    def revise(self, lesson: Lesson) -> None:
        assert self.lesson
        self.lesson.content = lesson
        self._on_change()

    def edit(self, editing: bool) -> None:
        was_editing, self._attempts, self.guesses = self.editing, {}, {}
        self.editing = editing and not self.is_students_copy
        if self.lesson and self.built_in and not self.modified:
            notation = in_force() if self.editing else None  # the author will type in it
            self.lesson.content = self.lesson.saved = self.lesson.content._replace(
                notation=notation
            )
        if self.step and self.step.task and not (was_editing and self.editing):
            self.go_to(self.index)
        self._on_change()

    def _attempt_at(self, index: int) -> Attempt | None:
        step = self.steps[index]
        if not (self.lesson and step.task) or self.editing:
            return None
        if index not in self._attempts:
            lesson = self.lesson.content
            if self.answers:
                attempt = self.answers.content.attempt(lesson, lesson.tasks.index(index))
            elif lesson.homework:
                attempt = Attempt(variant(step.task, step.scene), state="unnamed")
            else:
                attempt = Attempt(self.progress.problem(step))
            self._attempts[index] = attempt
        is_due = self.progress.is_due(step) and not self.lesson.content.homework
        if is_due and not self._attempts[index].is_waiting:
            self._attempts[index] = self.progress.another(step)
        return self._attempts[index]

    def _note_change(self) -> None:
        if not self.lesson:
            self.own.content = self.scene
        elif self.attempt:
            self.attempt.follow(self.scene)
            if self.answers:
                lesson, work = self.lesson.content, self.answers
                number = lesson.tasks.index(self.index)
                work.content = work.content.with_attempt(lesson, number, self.attempt)
        elif self._is_foreign(self.scene):
            self.sketch = self.sketch or Savable(self.scene)
            self.sketch.content = self.scene
        if self.step and (guess := self.guess) and guess.problem.input == "picture":
            problem = guess.problem = variant(guess.problem.task, self.scene)
            answer = problem.answer_in(self.scene) or NO_ANSWER
            guess.give(NO_ANSWER if answer == problem.answer_in(self.step.picture) else answer)
        self._on_change()

    def _is_foreign(self, scene: Scene) -> bool:
        """Whether its D is neither a preset nor kept elsewhere."""
        others = (self.own.content, *(step.scene for step in self.steps))
        data = scene.experiment.source.data
        return data is not None and all(data != each.experiment.source.data for each in others)


def _differs(work: Savable[Scene]) -> bool:
    return work.saved is None or work.content.viewed_as(work.saved) != work.saved


def _is_made_by_hand(scene: Scene) -> bool:
    placed = scene[Placement.points] and not scene.of(Placement).is_ready_made
    return bool(placed or scene.experiment.edits or scene.experiment.source.data)
