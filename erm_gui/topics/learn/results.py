"""Everything that the Learn panels show, as a function of the scene.

A result is asked for when a panel first reads it, so hidden things cost nothing.
"""

from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from erm_gui.experiments import draws, traced_picks
from erm_gui.experiments.curves import ErrorCurves, Trials, round_sizes
from erm_gui.experiments.draws import Draw, JudgedPick, Score
from erm_gui.experiments.rates import Rate, measured_rate
from erm_gui.experiments.truth import DensityMap, density_map, true_chart
from erm_gui.jobs.instant import Jobs, Latest, Pace
from erm_gui.scene.experiment import Experiment
from erm_gui.scene.layers import PICK
from erm_gui.scene.scene import Scene
from erm_gui.theory import along_x1
from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes.disc import Discs
from erm_gui.theory.classes.intervals.bands import Stripes
from erm_gui.theory.classes.polynomial.curve import Polynomial
from erm_gui.theory.classes.protocol import Tour
from erm_gui.theory.decomposition import Floors, digits_that_hold
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box
from erm_gui.theory.learners import ERM
from erm_gui.theory.margin import Margin, margin_of, seeks_margin
from erm_gui.theory.methods import Method
from erm_gui.theory.presets import STRIPES
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.sample import Sample
from erm_gui.topics.common.trial_results import TrialResults
from erm_gui.topics.learn.chosen_bound import ChosenBound
from erm_gui.topics.learn.settings import EARLIER, MARGIN, MAX_FRESH, SAMPLE, LearnView, search_in
from erm_gui.words.notation import say
from erm_gui.words.typeset import typeset

MOST_POINTS_DRAWN = 2_000
VIEW_MARGINS = (0.075, 0.025)  # screens are wide, so room at the sides costs least
TABLE_MARGINS = (0.04, 0.13)  # rows reach the frame, and notes in the corners would cover them


def view_of(scene: Scene) -> Box:
    """Where D's mass is, whatever the sample. The editor needs room for every blob's handles."""
    distribution = scene.experiment.source.distribution
    box = distribution.bulk if scene.view.blob is None else distribution.frame
    margin = VIEW_MARGINS if distribution.table is None else TABLE_MARGINS
    return scene.view.zoom or box.grown(*(box.size * margin).tolist())


class LearnResults:
    def __init__(self, scene: Scene, jobs: Jobs) -> None:
        self.scene, self._jobs = scene, jobs
        self.experiment, self.draw = scene.experiment, scene.experiment.draw
        self.distribution = self.draw.distribution
        self.drawn = self.draw.first(MOST_POINTS_DRAWN)  # as much as the plane has room for
        self.method, self.hypotheses = self.experiment.method, self.experiment.hypotheses
        self.learner = self.method.learner
        self.best_is_exact = self.hypotheses.best_is_exact_on(self.distribution)
        self.trial_results = self._trials_of(self.method)
        self.bound = ChosenBound(scene, self.trial_results, jobs)
        self.rival_trials = self._trials_of(rival) if (rival := self.experiment.rival) else None
        self.on_a_table = self.distribution.table is not None
        # A pick is judged by this, since on a table true error would reward memorizing.
        self.merit_name = "unseen error" if self.on_a_table else say("<true error>")
        self.digits = 3 if self.experiment.m < 1000 else 4  # of an error, as it is written
        self._also_seen = (scene.pinned.draw,) if scene.pinned and self.on_a_table else ()
        self._instant = self.draw.m <= self.method.instant_m

    def prepare(self) -> bool:
        """Get ready to be shown, and say whether ĥ would appear at once."""
        ready = self._instant or self._jobs.prepare(*self._fitting(self.method))
        if self.scene.shows(EARLIER):
            ready &= self._jobs.prepare(*self._earlier_picking)
        return ready

    @property
    def view(self) -> Box:
        return view_of(self.scene)

    @cached_property
    def drawn_sample(self) -> Sample:
        return self._jobs.now(Draw.sample, self.drawn)

    @cached_property
    def pick(self) -> Latest[Score]:
        if self._instant:
            return self._jobs.or_latest("pick", self._jobs.now(draws.pick, self.draw, self.method))
        return self._followed("pick", self.method)

    @cached_property
    def fit(self) -> JudgedPick | None:
        """ĥ with its true error. It waits for the truth, which keeps SciPy out of the launch."""
        if self.trial_results.truth is None:
            return None
        if self._instant and self.pick.current:
            return self._jobs.now(draws.judged, self.pick.current, self.distribution, self.draw)
        return self._refined(self._followed("pick", self.method), self.method).current

    @property
    def true_error(self) -> float | None:
        return self.fit.true_error if self.fit else None

    @cached_property
    def fresh_sample(self) -> Sample:
        return self.draw.fresh(self.scene[LearnView.fresh], *self._also_seen)

    @property
    def test_pool(self) -> Distribution | None:
        return self.draw.test_pool(*self._also_seen)

    def tested_error(self, fit: JudgedPick | None, of: Experiment) -> float | None:
        """What its error on the test points tends to."""
        if fit is None or self.test_pool is None:
            return None
        if not self.on_a_table:
            return fit.true_error
        if self.test_pool == draws.unseen_part(self.distribution, of.draw):
            return fit.unseen_error
        found = self._jobs.ask(traced_picks.fine_errors, of.draw, of.method, self.test_pool)
        return found.true_error if found else None

    @cached_property
    def fresh(self) -> Score | None:
        """ĥ on the new points, once it is known."""
        pick = self.pick.current
        return draws.score(pick.hypothesis, self.fresh_sample) if pick else None

    @cached_property
    def rival(self) -> Latest[JudgedPick]:
        method = self.experiment.rival
        if method is None:
            return Latest(None, False)
        return self._refined(self._followed("rival", method), method)

    @cached_property
    def pinned(self) -> Latest[JudgedPick]:
        """The pinned pick, on this sample and this D."""
        if self.scene.pinned is None:
            return Latest(None, False)
        origin, method, jobs = self.scene.pinned.draw, self.scene.pinned.method, self._jobs
        topic = "pinned", origin, method
        if method.learner.is_traced:
            fit = jobs.follow(topic, *self._portraying(origin, method))
            return self._refined(fit, method, origin)
        pick = jobs.ask(draws.pick, origin, method)
        judged: Latest[JudgedPick] = jobs.or_latest(topic, None)
        if pick:
            judged = jobs.follow(topic, draws.judged, pick, self.distribution, origin)
        if judged.current is None:
            return judged
        here = draws.score(judged.current.hypothesis, jobs.now(Draw.sample, self.draw))
        return Latest(replace(judged.current, mistakes=here.mistakes, size=here.size), True)

    @property
    def is_shifted(self) -> bool:
        """Whether the pinned pick learned from another D."""
        pinned = self.scene.pinned
        return pinned is not None and pinned.source.distribution != self.distribution

    @cached_property
    def pinned_at_home(self) -> JudgedPick | None:
        """On its own sample and D."""
        pinned = self.scene.pinned
        if pinned is None:
            return None
        home = LearnResults(Scene().holding(pinned), self._jobs)
        fit = self._jobs.ask(*home._fitting(pinned.method))
        return home._refined(Latest(fit, True), pinned.method).current

    @property
    def surrogate(self) -> Method | None:
        """The practical learner in view, whether beside ERM or in its place."""
        return self.experiment.rival or (None if self.learner is ERM else self.method)

    @property
    def shows_margin(self) -> bool:
        return all(map(self.scene.shows, (MARGIN, PICK, SAMPLE))) and not self.searching

    @cached_property
    def margin(self) -> Margin | None:
        """Of ERM's line, on the whole sample."""
        pick = self.pick.current
        if pick is None or pick.mistakes or not seeks_margin(self.method):
            return None
        return margin_of(pick.hypothesis, self._jobs.now(Draw.sample, self.draw))

    @cached_property
    def margins(self) -> Floats | None:
        """Of the drawn points under that learner's pick: positive where it is right."""
        fit = (self.rival if self.experiment.rival else self.pick).current
        if fit is None or not isinstance(fit.hypothesis, Polynomial):
            return None
        return fit.hypothesis.scores(self.drawn_sample.points) * (2 * self.drawn_sample.labels - 1)

    @cached_property
    def floors(self) -> Floors | None:
        floors = self.trial_results.floors
        return floors.after(self.fit.true_error) if floors and self.fit else floors

    @cached_property
    def split(self) -> tuple[float, float, float, float] | None:
        """ε(ĥ) and its three terms."""
        fit, floors = self.fit, self.floors
        digits = self.digits_of(fit)
        return floors.split(fit.true_error, digits, fit.accuracy) if fit and floors else None

    @cached_property
    def best(self) -> Hypothesis | None:
        """h*. Where it is only the best found, that may be this pick, or one from the trials."""
        if not self.method.has_class:
            return None
        truth, curves = self.trial_results.truth, None if self.best_is_exact else self.curves
        if self.fit and self.floors != self.trial_results.floors:
            return self.fit.hypothesis
        if not (
            truth and curves and self.floors and self.floors.best_in_class >= curves.true.min()
        ):
            return truth.best if truth else None
        trial, column = map(int, np.unravel_index(curves.true.argmin(), curves.true.shape))
        draw = self.experiment.fair_draw(curves.sizes[column], trial)
        again = self._jobs.ask(draws.pick, draw, self.method)
        return again.hypothesis if again else None

    @cached_property
    def earlier(self) -> Latest[list[Hypothesis]]:
        return self._jobs.follow("earlier picks", *self._earlier_picking)

    @cached_property
    def own_handles(self) -> Floats:
        if self.experiment.own_handles:
            return np.array(self.experiment.own_handles)
        assert self.hypotheses.grasp
        return self.hypotheses.grasp.handles(self.distribution.frame)

    @cached_property
    def own(self) -> Score:
        assert self.hypotheses.grasp
        hypothesis = self.hypotheses.grasp.hypothesis(self.own_handles)
        return draws.score(hypothesis, self._jobs.now(Draw.sample, self.draw))

    @cached_property
    def own_fit(self) -> JudgedPick:
        return self._jobs.now(draws.judged, self.own, self.distribution, self.draw)

    @cached_property
    def tour(self) -> Tour | None:
        if search_in(self.scene) is None:
            return None
        return self._jobs.ask(draws.tour, self.draw, self.hypotheses, pace=Pace.SLOW)

    @property
    def tour_step(self) -> int:
        last = len(self.tour.candidates) - 1 if self.tour else 0
        return round((search_in(self.scene) or 0) * last)

    @property
    def searching(self) -> bool:
        """Whether the tour is under way, so that ĥ is not yet known to those who watch."""
        return search_in(self.scene) not in (None, 1)

    @property
    def curves(self) -> ErrorCurves | None:
        return self.trial_results.curves

    @property
    def rival_curves(self) -> ErrorCurves | None:
        return self.rival_trials.curves if self.rival_trials else None

    @cached_property
    def training_chart(self) -> Latest[Floats | None]:
        return self._jobs.follow("training map", draws.training_chart, self.draw, self.hypotheses)

    @cached_property
    def true_chart(self) -> Latest[Floats | None]:
        return self._jobs.follow("true map", true_chart, self.distribution, self.hypotheses)

    def digits_of(self, fit: JudgedPick | None) -> int:
        """Only those that hold."""
        return min(self.digits, digits_that_hold(fit.accuracy)) if fit else self.digits

    @property
    def needs_equal_units(self) -> bool:
        """A table's columns have units of their own, which matter only to the shape of a disc."""
        alike = bool((self.distribution.frame.units == 1).all()) and not self.hypotheses.on_a_line
        is_round = isinstance(self.hypotheses, Discs) or self.hypotheses.sees == "distance"
        return alike and (self.distribution.table is None or is_round)

    @property
    def only_x1_matters(self) -> bool:
        """To the class or to D."""
        source = self.experiment.source
        return self.hypotheses.on_a_line or (source.is_preset and source.name == STRIPES)

    def chance_along(self, left: float, right: float) -> list[Floats]:
        return self._jobs.now(along_x1.chance_paths, self.distribution, left, right)

    def answer_along(self, left: float, right: float) -> Floats | None:
        """Of ĥ or the candidate being tried, if it is in view and sees only x₁."""
        pick, tour = self.pick.current if self.scene.shows(PICK) else None, self.tour
        shown = tour.candidates[self.tour_step] if tour else pick and pick.hypothesis
        return shown.steps(left, right) if isinstance(shown, Stripes) else None

    def density(self, box: Box) -> DensityMap:
        return self._jobs.now(density_map, self.distribution, box)

    def guarantee(self, m: float) -> float | None:
        """ε(h*) + 2γ."""
        gamma, floors = self.bound.gamma(m), self.floors
        return floors.best_in_class + self.bound.factor * gamma if floors and gamma else None

    def limit(self, m: float) -> float | None:
        """What the bound allows the measured quantity: 2γ for estimation error, γ for the gap."""
        gamma = self.bound.gamma(m)
        return None if gamma is None else gamma * self.limit_factor

    @property
    def limit_factor(self) -> int:
        return self.bound.factor if self.measures_estimation else 1

    @property
    def measures_estimation(self) -> bool:
        return self.scene[LearnView.measure] == "estimation" and self.learner.has_guarantee

    @cached_property
    def measured(self) -> Floats | None:
        """That quantity in each trial, at each size."""
        if self.curves and self.floors and self.measures_estimation:
            return self.curves.estimation(self.floors)
        return self.curves.gaps if self.curves and not self.measures_estimation else None

    @cached_property
    def rate(self) -> Rate | None:
        """At which its mean falls."""
        if self.curves is None or self.measured is None:
            return None
        return measured_rate(self.curves.sizes, self.measured, self.curves.accuracy)

    @cached_property
    def formula(self) -> Latest[bytes]:
        return self._jobs.follow("bound", typeset, self.bound.latex)

    def _fitting(self, method: Method) -> tuple[Any, ...]:
        """A job and its arguments."""
        if method.learner.is_traced:
            return self._portraying(self.draw, method)
        return draws.fit, self.draw, method

    def _portraying(self, origin: Draw, method: Method) -> tuple[Any, ...]:
        shown = self.draw, self.view, MOST_POINTS_DRAWN, MAX_FRESH, *self._also_seen
        return traced_picks.quick_fit, origin, method, *shown

    @property
    def _earlier_picking(self) -> tuple[Any, ...]:
        unedited = replace(self.draw, edits=())
        if self.learner.is_traced:
            return traced_picks.earlier_picks, unedited, self.method, self.view
        return draws.earlier_picks, unedited, self.method

    def _followed(self, topic: str, method: Method) -> Latest[JudgedPick]:
        fit: Latest[JudgedPick] = self._jobs.follow(topic, *self._fitting(method))
        if method.learner.is_traced:  # drawn for another view, it is still the same pick
            same = self._jobs.or_latest((self.draw, method), fit.current).latest
            return Latest(same, True) if same else fit
        return fit

    def _refined(
        self, fit: Latest[JudgedPick], method: Method, origin: Draw | None = None
    ) -> Latest[JudgedPick]:
        """A flexible learner's true error comes roughly at first."""
        if fit.current is None or not (fit.current.is_rough and method.learner.is_traced):
            return fit
        fine = self._jobs.ask(
            traced_picks.fine_errors, origin or self.draw, method, self.distribution
        )
        return Latest(replace(fit.current, **fine._asdict()), True) if fine else fit

    def _trials_of(self, method: Method) -> TrialResults:
        sizes = round_sizes(*self.experiment.curve_range)
        plan = Trials(self.distribution, method, self.experiment.seed, sizes)
        return TrialResults(plan, self.experiment.trials, self._jobs)
