"""Everything that the Learn panels show, as a function of the scene.

A result is asked for when a panel first reads it, so hidden things cost nothing.
"""

from dataclasses import replace
from functools import cached_property

import numpy as np

from erm_gui.documents.scene import Scene
from erm_gui.experiments import draws
from erm_gui.experiments.curves import Curves, Trials, round_sizes, run_trial
from erm_gui.experiments.draws import Draw, Score
from erm_gui.experiments.truth import DensityMap, Truth, density_map, find_truth, true_chart
from erm_gui.jobs.pool import Answer, Jobs
from erm_gui.results.typeset import typeset
from erm_gui.theory.arrays import Floats
from erm_gui.theory.bounds import bounds_for
from erm_gui.theory.classes import class_named
from erm_gui.theory.classes.polynomial import Polynomial
from erm_gui.theory.classes.protocol import Tour
from erm_gui.theory.decomposition import Floors
from erm_gui.theory.geometry import Box
from erm_gui.theory.methods import Method
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.sample import Sample

MOST_POINTS_DRAWN = 2_000
VIEW_MARGIN = 0.03
TABLE_MARGINS = (0.04, 0.13)  # rows reach the frame, and notes in the corners would cover them


# Jobs keeps one latest answer for each function, so each use of `fit` needs its own.
def _fit_rival(draw: Draw, method: Method) -> Score:
    return draws.fit(draw, method)


def _fit_again(draw: Draw, method: Method) -> Score:
    return draws.fit(draw, method)


def view_of(scene: Scene) -> Box:
    distribution = scene.experiment.source.distribution
    frame, margin = distribution.frame, VIEW_MARGIN if distribution.table is None else TABLE_MARGINS
    return scene.view.zoom or frame.grown(*(frame.size * margin).tolist())


class LearnResults:
    def __init__(self, scene: Scene, jobs: Jobs) -> None:
        self.scene, self._jobs = scene, jobs
        self.experiment, self.draw = scene.experiment, scene.experiment.draw
        self.distribution = self.draw.distribution
        self.hypotheses = class_named(self.experiment.class_id)
        self.best_is_exact = self.hypotheses.best_is_exact_on(self.distribution)
        self.method = self.experiment.method_for(self.experiment.class_id)
        bounds = bounds_for(self.hypotheses.capacity)
        self.bound_id = scene.view.bound if scene.view.bound in bounds else next(iter(bounds))
        self.bound = bounds[self.bound_id]
        self._inputs = self.draw, self.method
        self._unedited = replace(self.draw, edits=()), self.method

    def prepare(self) -> bool:
        """Get ready to be shown, and say whether ĥ would appear at once."""
        ready = self._instant or self._jobs.prepare(draws.fit, *self._inputs)
        if self.scene.shows("earlier"):
            ready &= self._jobs.prepare(draws.earlier_picks, *self._unedited)
        return ready

    @cached_property
    def drawn(self) -> Draw:
        """As much of the draw as the plane has room for."""
        return replace(self.draw, m=min(self.draw.m, MOST_POINTS_DRAWN))

    @cached_property
    def drawn_sample(self) -> Sample:
        return self._jobs.now(Draw.sample, self.drawn)

    @cached_property
    def fit(self) -> Answer[Score]:
        if self._instant:
            return Answer(self._jobs.now(draws.fit, *self._inputs), True)
        return self._jobs.ask(draws.fit, *self._inputs)

    @cached_property
    def rival(self) -> Answer[Score]:
        if self.experiment.rival is None:
            return Answer(None, False)
        return self._jobs.ask(_fit_rival, self.draw, self.experiment.rival)

    @cached_property
    def rival_true_error(self) -> float | None:
        rival = self.rival.current
        return self._true_error(rival.hypothesis) if rival else None

    @property
    def surrogate(self) -> Method | None:
        """The practical learner in view, whether beside ERM or in its place."""
        return self.experiment.rival if self.method.is_erm else self.method

    @cached_property
    def margins(self) -> Floats | None:
        """Of the drawn points under that learner's pick: positive where it is right."""
        fit = (self.rival if self.method.is_erm else self.fit).current
        if fit is None or not isinstance(fit.hypothesis, Polynomial):
            return None
        return fit.hypothesis.scores(self.drawn_sample.points) * (2 * self.drawn_sample.labels - 1)

    @cached_property
    def truth(self) -> Truth | None:
        noiseless = self.distribution.noiseless()
        return self._jobs.ask(find_truth, noiseless, self.experiment.class_id).current

    @cached_property
    def floors(self) -> Floors | None:
        if self.truth is None:
            return None
        floors = self.truth.floors.with_noise(self.distribution.label_noise)
        return floors if self.best_is_exact else floors.beaten_by(self._best_pick[0])

    @cached_property
    def best(self) -> Hypothesis | None:
        """h*. Where it is only the best found, that may be a pick."""
        if self.truth is None or self.floors is None:
            return None
        if self.best_is_exact or self.floors.best_in_class < self._best_pick[0]:
            return self.truth.best
        again = self._jobs.ask(_fit_again, self._best_pick[1], self.method).current
        return again.hypothesis if again else None

    @cached_property
    def _best_pick(self) -> tuple[float, Draw]:
        """The least true error among this pick and those of the trials, and its sample."""
        picks = [(1.0 if self.true_error is None else self.true_error, self.draw)]
        if curves := self.curves:
            trial, column = map(int, np.unravel_index(curves.true.argmin(), curves.true.shape))
            draw = self.experiment.fair_draw(curves.sizes[column], trial)
            picks.append((float(curves.true.min()), draw))
        return min(picks, key=lambda pick: pick[0])

    @cached_property
    def true_error(self) -> float | None:
        """ε(ĥ). It waits for the truth, which keeps SciPy's import out of the first paint."""
        fit = self.fit.current
        return self._true_error(fit.hypothesis) if fit and self.truth else None

    @cached_property
    def earlier(self) -> Answer[list[Hypothesis]]:
        return self._jobs.ask(draws.earlier_picks, *self._unedited)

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
    def own_true_error(self) -> float:
        return self._true_error(self.own.hypothesis)

    @cached_property
    def tour(self) -> Tour | None:
        if self.scene.search is None:
            return None
        return self._jobs.ask(draws.tour, self.draw, self.method.class_id, slow=True).current

    @property
    def tour_step(self) -> int:
        last = len(self.tour.candidates) - 1 if self.tour else 0
        return round((self.scene.search or 0) * last)

    @property
    def searching(self) -> bool:
        """Whether the tour is under way, so that ĥ is not yet known to those who watch."""
        return self.scene.search is not None and self.scene.search < 1

    @cached_property
    def curves(self) -> Curves | None:
        return self._curves(self.method)

    @cached_property
    def rival_curves(self) -> Curves | None:
        return self._curves(self.experiment.rival) if self.experiment.rival else None

    @cached_property
    def training_chart(self) -> Answer[Floats | None]:
        return self._jobs.ask(draws.training_chart, self.draw, self.method.class_id)

    @cached_property
    def true_chart(self) -> Answer[Floats | None]:
        return self._jobs.ask(true_chart, self.distribution, self.experiment.class_id)

    @property
    def view(self) -> Box:
        return view_of(self.scene)

    @property
    def digits(self) -> int:
        """Of an error, as it is written."""
        return 3 if self.experiment.m < 1000 else 4

    @property
    def needs_equal_units(self) -> bool:
        """A table's columns have units of their own, which matter only to the shape of a disc."""
        alike = bool((self.distribution.frame.units == 1).all())
        return alike and (self.distribution.table is None or self.experiment.class_id == "disc")

    def density(self, box: Box) -> DensityMap:
        return self._jobs.now(density_map, self.distribution, box)

    def guarantee(self, m: float) -> float | None:
        """ε(h*) + 2γ."""
        gamma = self.bound.gamma(self.hypotheses.capacity, m, self.experiment.delta)
        return self.floors.best_in_class + 2 * gamma if self.floors and gamma else None

    def limit(self, m: float) -> float | None:
        """What the bound allows the measured quantity: 2γ for estimation error, γ for the gap."""
        gamma = self.bound.gamma(self.hypotheses.capacity, m, self.experiment.delta)
        return None if gamma is None else gamma * (2 if self.measures_estimation else 1)

    @property
    def measures_estimation(self) -> bool:
        return self.scene.view.measure == "estimation" and self.method.is_erm

    @cached_property
    def measured(self) -> Floats | None:
        """That quantity in each trial, at each size."""
        if self.curves and self.floors and self.measures_estimation:
            return self.curves.estimation(self.floors)
        return self.curves.gaps if self.curves and not self.measures_estimation else None

    @cached_property
    def formula(self) -> Answer[bytes]:
        numbers = self.hypotheses.capacity, self.experiment.m, self.experiment.delta
        gamma = self.bound.gamma(*numbers)
        latex = r"\text{This bound needs } m \geq \text{VC}"
        if gamma is not None:
            latex = rf"\gamma = {self.bound.latex(*numbers)} = {gamma:.3f}"
        return self._jobs.ask(typeset, latex)

    def _curves(self, method: Method) -> Curves | None:
        sizes = round_sizes(*self.experiment.curve_range)
        trials = Trials(self.distribution, method, self.experiment.seed, sizes)
        finished = self._jobs.series(run_trial, trials, self.experiment.trials)
        return Curves.of(trials, finished) if finished else None

    def _true_error(self, hypothesis: Hypothesis) -> float:
        return self._jobs.now(type(hypothesis).true_error, hypothesis, self.distribution)

    @property
    def _instant(self) -> bool:
        return self.draw.m <= self.hypotheses.instant_m
