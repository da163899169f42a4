"""The numbers of Bias and variance."""

from functools import cached_property

import numpy as np

from erm_gui.jobs.instant import Jobs, Latest
from erm_gui.scene.scene import Scene
from erm_gui.theory.arrays import Floats
from erm_gui.theory.bias_variance import Split, split_of
from erm_gui.theory.regression import MAX_DEGREE, ORIGIN_LINE, Model, Regression, Target
from erm_gui.topics.bias_variance.settings import MAX_M, Fitting, FittingView
from erm_gui.topics.common.topic import known
from erm_gui.words.number_styles import Decimals, Significant

SIZES = 1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, MAX_M
TERM_KEYS = "noise", "bias_squared", "variance", "total", "approximation", "estimation", "accuracy"
Bars = tuple[tuple[Regression, Split], ...]


def _judged(problem: Regression, seed: int) -> tuple[Regression, Split]:
    """Small problems are cheap, and need the most trials."""
    thousands = 400 // (problem.m * (problem.model.degree + 1))
    return problem, split_of(problem, 1_000 * min(max(thousands, 1), 20), seed)


def _bar(plan: tuple[tuple[Regression, ...], int], index: int) -> tuple[Regression, Split]:
    return _judged(plan[0][index], plan[1])


def _bars(problems: tuple[Regression, ...], seed: int) -> Bars:
    return tuple(_judged(problem, seed) for problem in problems)


def _other_fits(problem: Regression, seed: int, after: int) -> Floats:
    indices = range(after + 1, after + 1 + FittingView.fits.default)
    x, y = np.stack([problem.sample(seed, index) for index in indices], axis=1)
    return problem.fit(x[0], y.T).T if problem.even else np.array(list(map(problem.fit, x, y)))


class FittingResults:
    def __init__(self, scene: Scene, jobs: Jobs) -> None:
        self.scene, self._jobs, self.seed = scene, jobs, scene.experiment.seed
        self.settings, self.view = scene.of(Fitting), scene.of(FittingView)
        own = self.settings
        target, even = Target.named(own.target, own.bends), own.inputs == "even"
        self.problem = Regression(target, own.model, own.m, own.noise, even, own.penalty)

    @cached_property
    def points(self) -> Floats:
        points = np.column_stack(self.problem.sample(self.seed, self.settings.draw_index))
        for row, x, y in self.settings.moved:
            points[row] = x, y
        return points

    @cached_property
    def pick(self) -> Floats:
        return self.problem.fit(*self.points.T)

    @property
    def training_error(self) -> float:
        x, y = self.points.T
        return float(((self.problem.model.features(x) @ self.pick - y) ** 2).mean())

    @property
    def true_error(self) -> float:
        best, approximation = self.problem.target.projection(self.problem.model)
        return self.problem.noise**2 + approximation + float(((self.pick - best) ** 2).sum())

    @property
    def other_fits(self) -> Floats:
        fits = self._jobs.now(_other_fits, self.problem, self.seed, self.settings.draw_index)
        return fits[: self.view.fits]

    @cached_property
    def judged(self) -> Latest[tuple[Regression, Split]]:
        """With the problem that it is of, which may be an earlier one."""
        if self.problem.even:
            return self._jobs.or_latest("split", self._jobs.now(_judged, self.problem, self.seed))
        return self._jobs.follow("split", _judged, self.problem, self.seed)

    @property
    def split(self) -> Split | None:
        return self.judged.current and self.judged.current[1]

    @cached_property
    def compared(self) -> tuple[Regression, ...]:
        """The problem of each bar. The one in view is among them."""
        problem = self.problem
        if self.view.against == "m":
            nearest = min(SIZES, key=lambda m: abs(np.log(m / problem.m)))
            return tuple(problem if m == nearest else problem._replace(m=m) for m in SIZES)
        # Degrees that the points cannot determine appear only once one of them is chosen.
        count = problem.m if problem.model.degree < problem.m else MAX_DEGREE + 1
        models = [Model(degree) for degree in range(MAX_DEGREE + 1)][:count]
        if problem.model == ORIGIN_LINE:
            models.insert(1, ORIGIN_LINE)
        return tuple(problem._replace(model=model) for model in models)

    @cached_property
    def bars(self) -> Latest[Bars]:
        topic, count = ("bars", self.view.against, len(self.compared)), len(self.compared)
        if self.problem.even:
            return self._jobs.or_latest(topic, self._jobs.now(_bars, self.compared, self.seed))
        done = self._jobs.series(_bar, (self.compared, self.seed), count)
        return self._jobs.or_latest(topic, tuple(done) if len(done) == count else None)

    @property
    def style(self) -> Decimals:
        return style_of(known(self.split))


def style_of(split: Split) -> Decimals:
    return Decimals(split.digits(4 if split.total < 0.1 else 3))


def accuracy_of(split: Split) -> str:
    return Significant(1).up(max(split.accuracy, 1e-4))
