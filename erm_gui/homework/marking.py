"""One student's marks. Their numbers are drawn again, and every answer is recomputed."""

from typing import Literal, NamedTuple

from erm_gui.errors import InputError
from erm_gui.homework.answers import Answers
from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.lesson import Lesson
from erm_gui.lessons.tasks.problem import Problem
from erm_gui.lessons.tasks.task import NO_ANSWER, Answer

Status = Literal[
    "right", "wrong", "unanswered", "unreadable", "unsolvable", "changed", "unseen", "unchecked"
]
EARNS: dict[Status, bool | None] = {
    "right": True,
    "wrong": False,
    "unanswered": False,
    "unreadable": False,
    "unsolvable": True,  # the student's numbers have no solution
    "changed": None,  # the student saw another problem
    "unseen": None,  # the task was not in the student's homework
    "unchecked": None,  # too much work, or not the same on every processor
}


class Mark(NamedTuple):
    problem: Problem  # with the student's own numbers
    answer: Answer  # it fits that problem, so `problem.posed(answer)` shows the attempt
    status: Status
    reason: str = ""  # markup, to be read with the facts of the problem's scene
    flag: str = ""  # plain sentences: what a person should look at

    @property
    def earns(self) -> bool | None:
        """Whether it gets the task's points. None: only a person can decide, and it has a flag."""
        return EARNS[self.status]


def mark(lesson: Lesson, answers: Answers) -> list[Mark]:
    """One for each task of the lesson. It refuses only answers to another homework."""
    return list(map(_mark, answers.problems(lesson), answers.answers))


def _mark(problem: Problem, answer: Answer) -> Mark:
    try:
        judge = problem.judge(Jobs())
    except InputError as error:
        return Mark(problem, answer, "unsolvable", str(error), str(error))
    if answer == NO_ANSWER:
        return Mark(problem, answer, "unanswered")
    verdict = judge.verdict(answer)
    return Mark(problem, answer, "right" if verdict.right else "wrong", verdict.words)
