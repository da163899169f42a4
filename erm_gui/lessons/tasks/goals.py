"""The kinds of task."""

from msgspec.structs import replace

from erm_gui.errors import InputError
from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.tasks.in_words import Choice, Number
from erm_gui.lessons.tasks.judge import Judge
from erm_gui.lessons.tasks.on_the_picture import Approximation, Labeling, LeastM, Mistakes, Shatter
from erm_gui.lessons.tasks.problem import PLACES, Problem
from erm_gui.lessons.tasks.task import Goal, Task, Variation
from erm_gui.scene.scene import Scene

MATTER_IN: dict[str, set[Variation]] = {
    "learn": {"order", "sample", "m", "noise", "class", "target"},
    "trade-off": {"order", "sample", "m", "noise"},
    "bounds": {"order", "sample", "m", "size", "gamma", "delta"},
    "shatter": {"order", "class", "points", "count", "size"},
}
USUAL: dict[Goal, Task] = {
    "mistakes": Task("mistakes", target=1),
    "approximation": Task("approximation", target=0.2),
    "least-m": Task("least-m", tolerance=0.01, relative=True),
}
USUAL_FIGURES = {"trade-off": "best_size_bias", "bounds": "single_bound", "shatter": "possible"}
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


def variations_of(task: Task, scene: Scene) -> list[Variation]:
    """Those that make a difference to it."""
    place = PLACES.get(task.goal, scene.view.workspace)
    return [name for name in JUDGES[task.goal].variations if name in MATTER_IN[place]]


def new_task(goal: Goal, scene: Scene) -> Task:
    """A likely one for this picture."""
    task = USUAL.get(goal, Task(goal))
    if goal == "number":
        figure = USUAL_FIGURES.get(scene.view.workspace, "training_error")
        task = Task(goal, figure, 0 if scene.view.workspace == "shatter" else 0.01)
    return replace(task, varies=tuple(variations_of(task, scene)[: goal != "shatter"]))
