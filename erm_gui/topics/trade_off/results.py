"""Everything that the Trade-off panels show, as a function of the scene."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from erm_gui.experiments import ladders
from erm_gui.experiments.curves import ErrorCurves, Trials, Unseen
from erm_gui.experiments.draws import Draw
from erm_gui.experiments.evidence import LEAST_TRIALS, clearly_worse
from erm_gui.experiments.ladders import MOST_POINTS_DRAWN, LadderTrials, Portrait, Rungs
from erm_gui.jobs.instant import Jobs, Latest
from erm_gui.scene.scene import Scene
from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.bounds import Capacity
from erm_gui.theory.classes import FAMILIES, class_id, class_named, families_with
from erm_gui.theory.classes.protocol import NO_CLASS
from erm_gui.theory.decomposition import Floors
from erm_gui.theory.methods import Method
from erm_gui.theory.sample import Sample
from erm_gui.topics.common.trial_results import TrialResults
from erm_gui.topics.trade_off.selection import TRAINING, RuleLoss, Selection
from erm_gui.topics.trade_off.settings import BEST_RUNG, CHOICES, REPEATED, Ladder, LadderView
from erm_gui.words.notation import DEFAULT, say, worded

REGULARIZED_DEGREE = 6  # of polynomials, which are then rich enough to overfit
PLATEAU_RUNGS = 4
SHALLOW_DIP = 0.04  # a small class may happen to hold a good member; that makes no U
NEARLY_ALL = 0.85  # of the trials; one in eight may fail
NEGLIGIBLE = 0.005  # a difference in mean true error that is not worth a word


def _rungs_of(scene: Scene) -> tuple[str, str, tuple[float, ...], Rungs]:
    """The axis's title and symbol, and a size and a method for each rung."""
    name, learner = scene[Ladder.family], scene.of(Ladder).learner
    if learner is None:
        family = FAMILIES[name].ladder
        classes = (class_named(class_id(name, size)) for size in family.sizes)
        methods = tuple(map(scene.experiment.method_for, classes))
        title = say("size of the class: {name}", name=worded(family.size_name))
        return title, family.letter, family.sizes, methods
    setting, hypotheses = learner.settings[0], class_named(f"polynomial:{REGULARIZED_DEGREE}")
    methods = tuple(Method.of(hypotheses, learner, {setting.name: n}) for n in setting.choices)
    title = say("{name}, from simple to complex", name=worded(setting.title))
    return title, setting.symbol, setting.choices, methods


class RungMeans:
    """Means over trials, one for each rung."""

    def __init__(self, curves: ErrorCurves, on_a_table: bool) -> None:
        self.trials, self.least_true = curves.trials, curves.true.min(axis=0)
        self.training, self.true = curves.training.mean(axis=0), curves.true.mean(axis=0)
        self.flawless = (curves.training == 0).mean(axis=0)  # the share of trials without a mistake
        self.stopped_early = float(curves.stopped_early.mean())  # the share of all fits
        errors, counted = merits_of(curves.true, curves.unseen, on_a_table)
        self.ranked_trials = int(counted.sum())  # on a table, 0 unless most have rows left
        self.unseen = errors[counted].mean(axis=0) if on_a_table and counted.any() else None
        self.worse = worse_than_best(errors[counted])
        self.merit: Floats = self.true if self.unseen is None else self.unseen  # ranks the rungs

    @property
    def best_rung(self) -> int:
        return int(self.merit.argmin())

    @property
    def levels_off(self) -> bool:
        """Whether the largest classes are all alike, and hardly worse than the best."""
        plateau = np.ptp(self.merit[-PLATEAU_RUNGS:]) < 2 * NEGLIGIBLE
        return bool(plateau and self.merit[-1] - self.merit.min() < SHALLOW_DIP)

    @property
    def interpolation(self) -> int | None:
        """The first rung that fits every point, in nearly all trials."""
        rungs = np.flatnonzero(self.flawless >= NEARLY_ALL)
        return int(rungs[0]) if len(rungs) and self.trials >= LEAST_TRIALS else None

    @property
    def peak(self) -> int | None:
        """Between two descents, if the error has them around the point of interpolation."""
        before, after = (np.minimum.accumulate(self.merit[::way])[::way] for way in (1, -1))
        heights = self.merit - np.maximum(before, after)
        rung, turn = int(heights.argmax()), self.interpolation
        is_near = self.ranked_trials and turn is not None and abs(rung - turn) <= 2
        return rung if is_near and heights[rung] > SHALLOW_DIP else None


class Bar(NamedTuple):
    class_id: str
    floors: Floors | None
    errors: Floats  # true, in each trial so far
    unseen: Unseen  # the same on a table's unseen rows
    best_is_exact: bool

    @property
    def true_error(self) -> float | None:
        return float(self.errors.mean()) if len(self.errors) and self.floors else None

    @property
    def unseen_error(self) -> float | None:
        return float(self.unseen.means[0]) if self.floors and self.unseen.telling[0] else None


def merits_of(true: Floats, unseen: Unseen, on_a_table: bool) -> tuple[Floats, Bools]:
    """The errors that say which column is best, and the trials that have them.

    On a table they are those on unseen rows, since true error would reward memorizing.
    """
    if not on_a_table:
        return true, np.ones(len(true), dtype=bool)
    return unseen.errors, (unseen.rows[:, 0] > 0) & unseen.telling[0]


def worse_than_best(errors: Floats) -> Bools:
    """For each column, whether it is so by enough to matter, and beyond chance."""
    if len(errors) == 0:
        return np.zeros(errors.shape[1], dtype=bool)
    means = errors.mean(axis=0)
    return np.asarray(clearly_worse(errors) & (means - means.min() > NEGLIGIBLE))


def compared_classes() -> list[str]:
    """Those that see the whole plane, with exact ERM and only one size, from the simplest up."""

    def complexity(id: str) -> tuple[float, float]:
        capacity = class_named(id).capacity or Capacity(None)
        return capacity.vc or np.inf, capacity.parameters or np.inf

    exact = families_with(lambda each: each.has_erm and each.sees == "plane")
    return sorted((name for name, family in exact.items() if not family.sizes), key=complexity)


class TradeOffResults:
    def __init__(self, scene: Scene, jobs: Jobs) -> None:
        self.scene, self._jobs = scene, jobs
        self.experiment, self.ladder = scene.experiment, scene.of(Ladder)
        self.axis_title, letter, self.sizes, self.rungs = _rungs_of(scene)
        self.symbol, self.column = worded(letter), worded(letter, DEFAULT)
        self.of_classes = self.ladder.learner is None  # if not, excess is over g
        self.distribution = self.experiment.source.distribution
        self.draw = self.experiment.fair_draw(self.ladder.m, self.experiment.draw_index)
        self._plan = LadderTrials(self.distribution, self.rungs, self.draw.m, self.draw.seed)
        self.learner = self.rungs[0].learner
        self.is_exact = self.rungs[0].hypotheses.best_is_exact_on(self.distribution)
        self.on_a_table = self.distribution.table is not None
        self.merit_name = "unseen error" if self.on_a_table else say("<true error>")

    def rung_name(self, rung: int) -> str:
        return f"{self.symbol} = {self.sizes[rung]:,g}"

    @cached_property
    def _curves(self) -> ErrorCurves | None:
        """With a column for each rung."""
        finished = self._jobs.series(ladders.run_ladder_trial, self._plan, self.ladder.trials)
        return ErrorCurves.of((self.ladder.m,) * len(self.rungs), finished) if finished else None

    @cached_property
    def means(self) -> Latest[RungMeans]:
        means = RungMeans(self._curves, self.on_a_table) if self._curves else None
        return self._jobs.or_latest((RungMeans, self.distribution, self.rungs), means)

    @property
    def finished_means(self) -> RungMeans | None:
        means = self.means.current
        return means if means and means.trials == self.ladder.trials else None

    @property
    def is_rough(self) -> bool:
        means = self.means.current
        return means is None or means.trials < min(LEAST_TRIALS, self.ladder.trials)

    @cached_property
    def floors(self) -> list[Floors] | None:
        classes = tuple(rung.hypotheses if self.of_classes else NO_CLASS for rung in self.rungs)
        problem = self.distribution.noiseless(), classes
        found = self._jobs.series(ladders.rung_floors, problem, len(classes))
        if len(found) < len(classes):
            return None
        floors = [each.with_noise(self.distribution.label_noise) for each in found]
        picks = self.means.current.least_true if self.means.current else 1
        # A class holds its own picks, and all that the smaller classes hold.
        least = np.minimum.accumulate(np.minimum([each.best_in_class for each in floors], picks))
        return list(map(Floors.after, floors, least.tolist()))

    @cached_property
    def gammas(self) -> Floats:
        shares = len(self.rungs) if self.ladder.shares_delta else 1
        return ladders.gammas(self.rungs, self.ladder.m, self.experiment.delta / shares)

    @cached_property
    def selection(self) -> Selection:
        gammas = self.gammas if self.of_classes else None
        return Selection(self.scene, self._plan, gammas, self._jobs)

    def training_curve(self, means: RungMeans) -> Floats:
        """Beside the choices it is this sample's, as the validation curves are."""
        here = self.selection.here if self.scene.shows(CHOICES) else {}
        return here.get(say(TRAINING), means.training)

    @cached_property
    def losses(self) -> list[RuleLoss]:
        if (curves := self._curves) is None:
            return []
        return self.selection.losses(*merits_of(curves.true, curves.unseen, self.on_a_table))

    @property
    def shows_best(self) -> bool:
        means = self.means.current
        return bool(means and means.ranked_trials and self.scene.shows(BEST_RUNG))

    @property
    def has_no_row_left(self) -> bool:
        """In most trials, so that nothing tells which rung is best."""
        return self.means.current is not None and not self.means.current.ranked_trials

    @cached_property
    def portraits(self) -> Latest[list[Portrait]]:
        found = None
        if not self.is_rough:
            arguments = self.draw, self.rungs, self._three_rungs(), self.scene.shows(REPEATED)
            found = self._jobs.ask(ladders.portraits, *arguments)
        return self._jobs.or_latest((Portrait, self.rungs, self.distribution), found)

    def verdict(self, rung: int) -> str:
        means = self.means.current
        if means is None or means.ranked_trials < LEAST_TRIALS or not self.shows_best:
            return ""
        if rung == means.best_rung:
            return "best on average"
        if not means.worse[rung]:
            return "about as good"
        if self.peak is not None and rung >= self.peak:
            return "the peak" if rung == self.peak else "past the peak"
        if not (self.of_classes or means.worse[:rung].all() or means.worse[rung:].all()):
            return "worse"  # between good ones, so complexity is not the cause
        low, high = ("too small", "too big") if self.of_classes else ("too simple", "too complex")
        if rung < means.best_rung:
            return low
        return "no better" if means.levels_off else high

    @property
    def peak(self) -> int | None:
        return self.means.current.peak if self.means.current and not self.of_classes else None

    @cached_property
    def drawn_sample(self) -> Sample:
        return self._jobs.now(Draw.sample, self.draw.first(MOST_POINTS_DRAWN))

    @cached_property
    def bars(self) -> list[Bar]:
        return list(map(self._bar, compared_classes()))

    def _bar(self, id: str) -> Bar:
        hypotheses, m = class_named(id), self.ladder.m
        plan = Trials(self.distribution, Method(hypotheses), self.experiment.seed, (m,))
        trial_results = TrialResults(
            plan, self.ladder.trials * (m <= hypotheses.max_m), self._jobs, in_front=False
        )
        curves, exact = trial_results.curves, hypotheses.best_is_exact_on(self.distribution)
        if curves is None:
            return Bar(id, trial_results.floors, np.empty(0), Unseen(*np.empty((2, 0, 1))), exact)
        return Bar(id, trial_results.floors, curves.true[:, 0], curves.unseen, exact)

    def _three_settings(self, means: RungMeans, middle: int) -> list[int]:
        """A learner changes slowly around its best, so the other two lie further out."""
        last = len(self.rungs) - 1
        if not self.shows_best:
            return [1, middle, last]
        if self.peak is not None:
            return [int(means.merit[: self.peak].argmin()), self.peak, last]
        poor = np.flatnonzero(means.merit[:middle] > means.merit.min() + SHALLOW_DIP)
        return [int(poor.max(initial=0)), middle, last]

    def _three_rungs(self) -> tuple[int, ...]:
        """Those asked for, or the best and one on each side. A clicked one replaces its side's."""
        assert self.means.current
        last = len(self.rungs) - 1
        best = self.means.current.best_rung if self.shows_best else last // 2
        middle, reach = min(max(best, 1), last - 1), max(last // 4, 2)
        three = [max(middle - reach, 0), middle, min(middle + reach, last)]
        if not self.of_classes:
            three = self._three_settings(self.means.current, middle)
        choices = self.selection.choices if self.scene.shows(CHOICES) else {}
        if len(chosen := sorted({*choices.values()})) >= len(three):
            three = [chosen[0], chosen[-2], chosen[-1]]
        if (asked := self.scene[LadderView.rungs]) and max(asked) <= last:
            three = list(asked)
        clicked = self.scene[LadderView.rung]
        if clicked is not None and clicked <= last and clicked not in three:
            three[0 if clicked < three[1] else 2] = clicked
        return tuple(three)
