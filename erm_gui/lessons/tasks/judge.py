"""What every kind of task can do: say what it asks, judge an answer, and give the solution.

While workers are still at it, or if the scene has no such number, each may raise `Unknown`.
"""

from typing import ClassVar, NamedTuple

from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.tasks.problem import Problem
from erm_gui.lessons.tasks.task import Answer, Variation
from erm_gui.scene.scene import Scene
from erm_gui.topics.facts import Facts
from erm_gui.words.number_styles import number, percent


class Verdict(NamedTuple):
    right: bool
    words: str  # markup
    scene: Scene | None = None  # a picture of why it is wrong, or of the solution


class Judge:
    title: ClassVar[str]  # in the editor
    how: ClassVar[str] = ""  # the answer is given
    variations: ClassVar[tuple[Variation, ...]]  # that make sense; the first is the usual one

    def __init__(self, problem: Problem, jobs: Jobs) -> None:
        self.problem, self.task, self._jobs = problem, problem.task, jobs
        self.facts = Facts(problem.scene, jobs)

    def fault(self) -> str:
        """What its author must mend, as far as that shows without a search."""
        return ""

    def demand(self) -> str:
        """Exactly what counts as right."""
        return ""

    def status(self, answer: Answer) -> str:
        """What anyone could count on the picture."""
        return ""

    def verdict(self, answer: Answer) -> Verdict:
        raise NotImplementedError

    def solution(self) -> Verdict:
        """Not `right` if none is known."""
        raise NotImplementedError

    def _facts_of(self, answer: Answer) -> Facts:
        return Facts(self.problem.answered(answer), self._jobs)

    def _within(self) -> str:
        tolerance = self.task.tolerance
        return percent(tolerance) if self.task.relative and tolerance < 1 else number(tolerance)
