"""Where a student stands: with the task on screen, and with all those tried so far."""

from dataclasses import dataclass, field
from typing import Literal

from erm_gui.lessons.fingerprints import task_fingerprint
from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.lessons.tasks.fair_draw import FairDraw
from erm_gui.lessons.tasks.kinds import variant
from erm_gui.lessons.tasks.mathematics import mathematics
from erm_gui.lessons.tasks.problem import Problem
from erm_gui.lessons.tasks.task import NO_ANSWER, Answer
from erm_gui.scene.scene import Scene
from erm_gui.words.notation import Notation

DRAWS = 20  # that are tried for another round
REMEMBERED = 2  # answers that were given away; some tasks have only three


@dataclass(eq=False)
class Attempt:
    """One go at one problem."""

    problem: Problem
    answer: Answer = NO_ANSWER
    state: Literal["unnamed", "drawing", "open", "solved", "shown"] = "open"
    asked: Literal["", "check", "solution"] = ""  # what is being worked out
    said: str = ""  # about the answer, until it changes
    said_in: Notation | None = None
    hinted: bool = False
    completes: bool = False  # it solved the last of its lesson's tasks
    ending: Scene | None = None  # the picture once it is solved or shown
    draw: FairDraw | None = None  # of a homework's numbers, or of another round's
    # In a homework:
    recorded: Answer = NO_ANSWER  # the last one that went into the student's answers
    notice: str = ""  # until there is an answer

    @property
    def is_waiting(self) -> bool:
        """For a name, or for the numbers that it draws."""
        return self.state in ("unnamed", "drawing")

    @property
    def scene(self) -> Scene:
        return self.ending or self.problem.posed(self.answer)

    def confined(self, wanted: Scene) -> Scene:
        if self.is_waiting:
            return self.scene
        return wanted if self.ending else self.problem.confined(wanted, self.answer)

    def follow(self, scene: Scene) -> None:
        """Takes the answer from the picture, if that is where it is given."""
        problem = self.problem
        if self.state == "open" and (answer := problem.answer_in(scene)):
            is_untouched = self.answer == NO_ANSWER and answer == problem.start
            self.give(NO_ANSWER if is_untouched else answer)

    def give(self, answer: Answer) -> None:
        if answer != self.answer:
            self.answer, self.said, self.asked = answer, "", ""


@dataclass
class Progress:
    """By each task's fingerprint, so that it outlasts a change to the rest of a lesson."""

    solved: set[str] = field(default_factory=set)
    rounds: dict[str, int] = field(default_factory=dict)  # how often another was asked for
    spent: set[str] = field(default_factory=set)  # this round's answer was given away
    # By `_answer_name`:
    misses: dict[str, int] = field(default_factory=dict)  # wrong answers that were checked
    known: list[str] = field(default_factory=list)  # given away, with no other work done since
    # Of the built-in lessons:
    read: set[str] = field(default_factory=set)  # steps, by their lesson's name and their title
    latest: str = ""  # the one that was last open
    stopped: dict[str, int] = field(default_factory=dict)  # the step at which each was left

    def note_visit(self, lesson: str, step: Step, index: int) -> None:
        self.latest = lesson
        if not step.task:
            self.read.add(f"{lesson}/{step.title}")
            self.stopped[lesson] = index

    def has_done(self, lesson: str, step: Step) -> bool:
        return self.has_solved(step) if step.task else f"{lesson}/{step.title}" in self.read

    def has_solved(self, step: Step) -> bool:
        return step.task is not None and task_fingerprint(step) in self.solved

    def score(self, lesson: Lesson) -> int:
        return sum(map(self.has_solved, lesson.steps))

    def is_known(self, step: Step, judge: Problem) -> bool:
        """Whether this answer would not count as solved, after a solution or by trial."""
        return _answer_name(step, judge) in self.known

    def is_put_off(self, step: Step) -> bool:
        """Whether the task is unsolved, and other work must come before its answer counts."""
        return self._is_spent(step) and bool(self._known_of(step))

    def is_due(self, step: Step) -> bool:
        """Whether it was put off, and is now to be asked again."""
        return self._is_spent(step) and not self._known_of(step)

    def note_work(self, step: Step) -> None:
        """It was read or answered rightly, which comes between other tasks and their answers."""
        self.known = self._known_of(step)

    def checks_left(self, step: Step, judge: Problem) -> int | None:
        return judge.checks and judge.checks - self.misses.get(_answer_name(step, judge), 0)

    def note_right(self, step: Step, judge: Problem) -> None:
        self.note_work(step)
        if not self.is_known(step, judge):
            self.solved.add(task_fingerprint(step))
            self.misses.pop(_answer_name(step, judge), None)

    def note_wrong(self, step: Step, judge: Problem) -> None:
        left, name = self.checks_left(step, judge), _answer_name(step, judge)
        if left == 1:
            self.give_away(step, judge)
        elif left:
            self.misses[name] = self.misses.get(name, 0) + 1

    def give_away(self, step: Step, judge: Problem) -> None:
        name = _answer_name(step, judge)
        self.known = [*(each for each in self.known if each != name), name][-REMEMBERED:]
        self.spent.add(task_fingerprint(step))
        self.misses.pop(name, None)

    def problem(self, step: Step) -> Problem:
        """The first round has the author's own numbers."""
        assert step.task
        name = task_fingerprint(step)
        key = f"{name}\n{self.rounds[name]}" if name in self.rounds else ""
        return variant(step.task, step.scene, key)

    def another(self, step: Step) -> Attempt:
        """Passes over rounds that are unfair, have a known answer, or would accept a slip."""
        assert step.task
        name, before = task_fingerprint(step), self.problem(step)

        def drawback(judge: Problem) -> str:
            if judge.repeats(before) or (can_renew(judge) and self.is_known(step, judge)):
                return "Its answer is known."
            return judge.giveaway() or judge.accepted_slip()

        first = self.rounds.get(name, 0) + 1
        draw = FairDraw(step.task, step.scene, name, range(first, first + DRAWS), drawback=drawback)
        return Attempt(draw.problem, state="drawing", draw=draw)

    def start_round(self, step: Step, number: int) -> None:
        self.rounds[task_fingerprint(step)] = number
        self.spent.discard(task_fingerprint(step))

    def _is_spent(self, step: Step) -> bool:
        return bool(step.task) and task_fingerprint(step) in self.spent - self.solved

    def _known_of(self, step: Step) -> list[str]:
        return [each for each in self.known if step.task and task_fingerprint(step) in each]


def can_renew(problem: Problem) -> bool:
    """Whether another round has another answer."""
    return bool(problem.task.varies) and (problem.asks_a_number or problem.rests_on_its_points)


def _answer_name(step: Step, judge: Problem) -> str:
    """The same for all rounds of a task that have the same answer."""
    name = task_fingerprint(step)
    if judge.asks_a_number:
        return f"{name} {judge.facts.written(judge.secret)}"
    return f"{name} {mathematics(judge)}" if judge.rests_on_its_points else name
