"""Where a student stands: with the task on screen, and with all those tried so far."""

from dataclasses import dataclass, field
from time import time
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
PAUSE = 600  # seconds, after which an answer that was given away counts again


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
    # By `_answer_name`:
    misses: dict[str, int] = field(default_factory=dict)  # wrong answers that were checked
    given_away: dict[str, float] = field(default_factory=dict)  # when, by a solution or by trial
    # Of the built-in lessons:
    read: set[str] = field(default_factory=set)  # steps, by their lesson's name and their title
    latest: str = ""  # the one that was last open

    def note_visit(self, lesson: str, step: Step) -> None:
        self.latest = lesson
        if not step.task:
            self.read.add(f"{lesson}/{step.title}")

    def has_done(self, lesson: str, step: Step) -> bool:
        return self.has_solved(step) if step.task else f"{lesson}/{step.title}" in self.read

    def has_solved(self, step: Step) -> bool:
        return step.task is not None and task_fingerprint(step) in self.solved

    def score(self, lesson: Lesson) -> int:
        return sum(map(self.has_solved, lesson.steps))

    def counts_from(self, step: Step, judge: Problem) -> float | None:
        """The time until which this answer does not count as solved, or None if it does."""
        end = self.given_away.get(_answer_name(step, judge), 0) + PAUSE
        return end if end - PAUSE <= time() < end else None

    def checks_left(self, step: Step, judge: Problem) -> int | None:
        return judge.checks and judge.checks - self.misses.get(_answer_name(step, judge), 0)

    def note_right(self, step: Step, judge: Problem) -> None:
        if not self.counts_from(step, judge):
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
        self.given_away[name] = time()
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
            if judge.repeats(before) or (can_renew(judge) and self.counts_from(step, judge)):
                return "Its answer is known."
            return judge.giveaway() or judge.accepted_slip()

        first = self.rounds.get(name, 0) + 1
        draw = FairDraw(step.task, step.scene, name, range(first, first + DRAWS), drawback=drawback)
        return Attempt(draw.problem, state="drawing", draw=draw)

    def start_round(self, step: Step, number: int) -> None:
        self.rounds[task_fingerprint(step)] = number


def can_renew(problem: Problem) -> bool:
    """Whether another round has another answer."""
    return bool(problem.task.varies) and (problem.asks_a_number or problem.rests_on_its_points)


def _answer_name(step: Step, judge: Problem) -> str:
    """The same for all rounds of a task that have the same answer."""
    name = task_fingerprint(step)
    if judge.asks_a_number:
        return f"{name} {judge.facts.written(judge.secret)}"
    return f"{name} {mathematics(judge)}" if judge.rests_on_its_points else name
