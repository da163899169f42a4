"""Finds numbers for a student that can be solved, but not without work."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from erm_gui.errors import InputError
from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.tasks.kinds import variant
from erm_gui.lessons.tasks.problem import Problem
from erm_gui.lessons.tasks.task import Task
from erm_gui.scene.scene import Scene
from erm_gui.topics.common.topic import Unknown

MAX_DRAWS = 60
NO_NUMBER = "This picture does not have the number that the task asks for."
Seed = int | str
Drawback = Callable[[Problem], str]  # what speaks against a problem that can be solved


class Flaw(NamedTuple):
    words: str = ""  # empty: the problem is fair
    solvable: bool = True


def _giveaway(judge: Problem) -> str:
    return judge.giveaway()


def flaw_of(problem: Problem, jobs: Jobs, drawback: Drawback = _giveaway) -> Flaw | None:
    """None while workers are at it."""
    misses = jobs.misses
    try:
        judge = problem.judge(jobs)
        flaw = Flaw(obstacle, False) if (obstacle := judge.obstacle()) else Flaw(drawback(judge))
    except Unknown:
        flaw = Flaw(NO_NUMBER, False)
    except InputError as error:
        flaw = Flaw(str(error), False)
    return flaw if jobs.misses == misses else None


class FairDraw:
    """The first seed that gives a fair variant, or failing that a solvable one."""

    def __init__(
        self,
        task: Task,
        scene: Scene,
        name: str,
        seeds: Sequence[Seed],
        sorts: bool = False,
        drawback: Drawback = _giveaway,
    ) -> None:
        """`sorts` the options before shuffling, as a students' copy has them."""
        self._sorts = sorts and "order" in task.varies
        self._task, self._scene, self._name, self._drawback = task, scene, name, drawback
        self._untried = list(seeds) if task.varies and len(seeds) > 1 else []
        self._solvable: list[Seed] = []
        self.seed = seeds[0]  # for the time being, until `advance` says that it is done

    @property
    def problem(self) -> Problem:
        return self._problem(self.seed)

    def advance(self, jobs: Jobs) -> bool:
        """Whether it is done. If not, the jobs have been asked for what it waits for."""
        while self._untried:
            if (flaw := flaw_of(self._problem(self._untried[0]), jobs, self._drawback)) is None:
                return False
            seed = self._untried.pop(0)
            if not flaw.words:
                self.seed, self._untried = seed, []
            elif flaw.solvable:
                self._solvable.append(seed)
                self.seed = self._solvable[0]
        return True

    def _problem(self, seed: Seed) -> Problem:
        problem = variant(self._task, self._scene, f"{self._name}\n{seed}")
        if self._sorts:
            problem.order = tuple(self._task.alphabetical[place] for place in problem.order)
        return problem
