"""One student's marks. Their numbers are drawn again, and every answer is recomputed."""

from contextlib import suppress
from typing import Literal, NamedTuple

from erm_gui.errors import InputError
from erm_gui.homework.answers import Answers
from erm_gui.homework.responses import Response
from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.lesson import Lesson
from erm_gui.lessons.markup import verbatim
from erm_gui.lessons.tasks.fair_draw import NO_NUMBER
from erm_gui.lessons.tasks.first_release import FactsOnAllRows
from erm_gui.lessons.tasks.mathematics import uses_network
from erm_gui.lessons.tasks.problem import Problem
from erm_gui.lessons.tasks.task import NO_ANSWER, Answer
from erm_gui.topics.common.topic import Unknown
from erm_gui.words.notation import say
from erm_gui.words.scripts import plain_text

Status = Literal[
    "right", "wrong", "unanswered", "unreadable", "unsolvable", "changed", "unseen", "unchecked"
]
# Whether it gets the task's points. None: only a person can decide, and it has a flag.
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
UNSEEN = "The student’s copy of the homework did not have this task."
UNSOLVABLE = "The task cannot be solved with this student’s numbers, so it costs no point. {why}"
STRICTER = "The tolerance has changed since the student saw it."
REWORDED = "The choice has been reworded since the student saw it."
NETWORK = "A neural network’s fit differs between processors, so the answer cannot be checked."
FIRST_RELEASE = "That was right in ERM Lab 0.2.0, which also counted the rows that were drawn."


class Mark(NamedTuple):
    problem: Problem  # with the student's own numbers
    answer: Answer  # it fits that problem, so `problem.posed(answer)` shows the attempt
    status: Status
    reason: str = ""  # markup, to be read with the facts of the problem's scene
    flag: str = ""  # plain sentences: what a person should look at


def mark(lesson: Lesson, answers: Answers, jobs: Jobs | None = None) -> list[Mark]:
    """One for each task of the lesson. It refuses only answers to another homework."""
    jobs = jobs or Jobs()
    return [_mark(response, jobs) for response in answers.responses(lesson)]


def _mark(response: Response, jobs: Jobs) -> Mark:
    """An answer is wrong only if the student saw this very problem. A right one always counts."""
    problem, then, now = response.problem(jobs), response.then, response.now
    if response.place is None:
        return _flagged(problem, NO_ANSWER, "unseen", UNSEEN)
    found, change = _judged(problem, response.answer, jobs), response.change()
    if found.status == "right" or response.given == NO_ANSWER:
        return found._replace(flag=found.flag or change)
    if change := change or response.drift(problem):
        return _flagged(problem, found.answer, "changed", change)
    if not then.numbers and _was_right(found, jobs):
        return Mark(problem, found.answer, "right", FIRST_RELEASE)
    if found.status == "unanswered":
        return _flagged(problem, NO_ANSWER, "unreadable", "That is not one of the answers.")
    if found.status != "wrong":
        return found
    if then.tolerance > now.tolerance or (then.tolerance and then.relative != now.relative):
        return _flagged(problem, found.answer, "changed", STRICTER)
    if problem.input == "text" and uses_network(problem):
        return _flagged(problem, found.answer, "unchecked", NETWORK)
    return found._replace(flag=REWORDED if now.options and then.words != now.words else "")


def _judged(problem: Problem, given: Answer, jobs: Jobs) -> Mark:
    misfit, excess = problem.misfit(given), problem.excess(given)
    answer = NO_ANSWER if misfit or excess else given
    try:
        judge = problem.judge(jobs)
        obstacle = judge.obstacle()
    except Unknown:
        obstacle = NO_NUMBER
    except InputError as error:
        obstacle = str(error)
    if obstacle:
        return _flagged(problem, answer, "unsolvable", say(UNSOLVABLE, why=obstacle))
    if excess:
        return _flagged(problem, answer, "unchecked", excess)
    if unreadable := misfit or judge.unreadable(answer):
        return _flagged(problem, answer, "unreadable", unreadable)
    if answer == NO_ANSWER and problem.starts_empty:
        return Mark(problem, answer, "unanswered")
    try:
        verdict = judge.verdict(problem.start if answer == NO_ANSWER else answer)
    except (Unknown, ValueError, ArithmeticError):
        return _flagged(problem, NO_ANSWER, "unchecked", "The answer could not be computed.")
    if answer == NO_ANSWER and not verdict.right:
        return Mark(problem, answer, "unanswered")
    return Mark(problem, answer, "right" if verdict.right else "wrong", verdict.words)


def _was_right(found: Mark, jobs: Jobs) -> bool:
    problem = found.problem
    if found.answer.number and problem.scene.experiment.source.table:
        with suppress(Unknown, InputError):
            judge = problem.judge(jobs)
            judge.facts = FactsOnAllRows(problem.scene, jobs)
            return judge.verdict(found.answer).right
    return False


def _flagged(problem: Problem, answer: Answer, status: Status, why: str) -> Mark:
    return Mark(problem, answer, status, verbatim(why), plain_text(why))
