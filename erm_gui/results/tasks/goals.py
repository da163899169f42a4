"""The kinds of task."""

from erm_gui.documents.problem import Problem
from erm_gui.documents.task import Goal
from erm_gui.errors import InputError
from erm_gui.jobs.instant import Jobs
from erm_gui.results.tasks.in_words import Choice, Number
from erm_gui.results.tasks.judge import Judge
from erm_gui.results.tasks.on_the_picture import Approximation, Labeling, LeastM, Mistakes, Shatter

JUDGES: dict[Goal, type[Judge]] = {
    "number": Number,
    "choice": Choice,
    "shatter": Shatter,
    "labeling": Labeling,
    "mistakes": Mistakes,
    "approximation": Approximation,
    "least-m": LeastM,
}


def judge_of(problem: Problem, jobs: Jobs) -> Judge:
    """Refuses a task that cannot be set."""
    judge = JUDGES[problem.task.goal](problem, jobs)
    if fault := judge.fault():
        raise InputError(fault)
    return judge
