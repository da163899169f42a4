"""One task of a homework as it is now, beside what a student saw of it and answered."""

from typing import NamedTuple

from msgspec.structs import replace

from erm_gui.homework.names import folded, normalized
from erm_gui.homework.ties import AKIN, Tie, option_now, resemblance
from erm_gui.jobs.instant import Jobs, JobsWithoutWaiting
from erm_gui.lessons.lesson import Step
from erm_gui.lessons.practice import Attempt
from erm_gui.lessons.tasks.fair_draw import MAX_DRAWS, FairDraw
from erm_gui.lessons.tasks.mathematics import drawn_numbers
from erm_gui.lessons.tasks.problem import Problem
from erm_gui.lessons.tasks.task import NO_ANSWER, Answer

CHANGED = "The task’s settings have changed since the student saw it."
REPLACED = "The question or its answers are no longer those that the student saw."
OTHER_NUMBERS = (
    "The student saw other numbers: their computer drew differently, "
    "or the name in the file was changed."
)
ANSWER_AGAIN = "This task has changed since you answered it. Answer it again."


class Response(NamedTuple):
    student: str
    step: Step
    twins: int  # earlier tasks with the same mathematics, which are to get other numbers
    now: Tie
    then: Tie
    given: Answer  # as the file has it
    place: int | None  # in the file; None if the student's homework lacked the task

    @property
    def answer(self) -> Answer:
        """With a choice counted among today's options."""
        if self.given.choice is None or not self.now.options:
            return self.given
        return Answer(choice=option_now(self.given.choice, self.then, self.now))

    def draw(self) -> FairDraw:
        """An answer holds its seed, so that no later change can give it other numbers."""
        assert self.step.task
        seed, stem = self.then.seed, f"{self.now.mathematics} {self.twins}"
        name = folded(self.student) if isinstance(seed, int) else normalized(self.student)
        seeds = [f"{stem} {n}" for n in range(MAX_DRAWS)] if seed == "" else [seed]
        return FairDraw(self.step.task, self.step.scene, name, seeds, isinstance(seed, str))

    def problem(self, jobs: Jobs) -> Problem:
        draw = self.draw()
        draw.advance(jobs)
        return draw.problem

    def change(self) -> str:
        """How the author's problem differs from the one that the student saw, if it does."""
        now, then, choice = self.now, self.then, self.given.choice
        if now.mathematics != then.mathematics:
            return CHANGED
        is_gone = choice in range(len(then.options)) and self.answer == NO_ANSWER
        is_another = now.options and resemblance(now.words, then.words) < AKIN
        return REPLACED if is_gone or is_another else ""

    def drift(self, problem: Problem) -> str:
        seen = self.then.numbers
        return OTHER_NUMBERS if seen and seen != drawn_numbers(problem) else ""

    def is_outdated(self) -> bool:
        if self.given == NO_ANSWER:
            return False
        problem = self.draw().problem
        return bool(self.change() or self.drift(problem) or problem.misfit(self.answer))

    def tie_to_keep(self) -> Tie:
        if self.given == NO_ANSWER:
            return replace(self.now, seed=self.then.seed)
        return replace(self.then, outdated=self.is_outdated())

    def attempt(self) -> Attempt:
        draw, is_outdated = self.draw(), self.is_outdated()
        is_drawn = draw.advance(JobsWithoutWaiting())
        answer = NO_ANSWER if is_outdated else self.answer
        attempt = Attempt(draw.problem, answer, "open" if is_drawn else "drawing")
        attempt.draw, attempt.recorded = draw, answer
        attempt.notice = ANSWER_AGAIN if is_outdated else ""
        return attempt
