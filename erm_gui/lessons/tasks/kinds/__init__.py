"""The kinds of task, by the `goal` that names them in files."""

from erm_gui.lessons.tasks.kinds.approximation import ApproximationProblem
from erm_gui.lessons.tasks.kinds.choice import ChoiceProblem
from erm_gui.lessons.tasks.kinds.labeling import LabelingProblem
from erm_gui.lessons.tasks.kinds.least_m import LeastMProblem
from erm_gui.lessons.tasks.kinds.mistakes import MistakesProblem
from erm_gui.lessons.tasks.kinds.number import NumberProblem
from erm_gui.lessons.tasks.kinds.shatter import ShatterProblem
from erm_gui.lessons.tasks.own_bound import with_bound
from erm_gui.lessons.tasks.problem import Problem
from erm_gui.lessons.tasks.task import Task
from erm_gui.lessons.tasks.variations import SeededChoices
from erm_gui.scene.scene import Scene

KINDS: dict[str, type[Problem]] = {
    kind.usual.goal: kind
    for kind in (
        NumberProblem,
        ChoiceProblem,
        ShatterProblem,
        LabelingProblem,
        MistakesProblem,
        ApproximationProblem,
        LeastMProblem,
    )
}
PREDICTIONS = "choice", "number", "mistakes", "labeling", "shatter"  # these need no tools


def variant(task: Task, scene: Scene, key: str = "") -> Problem:
    """Without a key, the task as its author set it."""
    problem = KINDS[task.goal].drawn(task, scene, SeededChoices(key, task.varies if key else ()))
    if problem.subject == "learn":
        problem.scene = with_bound(problem.scene)
    return problem
