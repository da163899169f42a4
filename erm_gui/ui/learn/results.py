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
from erm_gui.theory.arrays import Floats
from erm_gui.theory.bounds import BOUNDS
from erm_gui.theory.classes import class_named
from erm_gui.theory.classes.protocol import Tour
from erm_gui.theory.decomposition import Floors
from erm_gui.theory.geometry import Box
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.sample import Sample
from erm_gui.ui.jobs import Answer, Jobs
from erm_gui.ui.typeset import typeset

MOST_POINTS_DRAWN = 2_000
VIEW_MARGIN = 0.03


class LearnResults:
    def __init__(self, scene: Scene, jobs: Jobs) -> None:
        self.scene, self._jobs = scene, jobs
        self.experiment, self.draw = scene.experiment, scene.experiment.draw
        self.distribution = self.draw.distribution
        self.hypotheses = class_named(self.experiment.class_id)
        self.bound = BOUNDS[scene.view.bound]
        self._inputs = self.draw, self.experiment.class_id
        self._unedited = replace(self.draw, edits=()), self.experiment.class_id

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
    def truth(self) -> Truth | None:
        noiseless = self.distribution.noiseless()
        return self._jobs.ask(find_truth, noiseless, self.experiment.class_id).current

    @cached_property
    def floors(self) -> Floors | None:
        return self.truth.floors.with_noise(self.distribution.label_noise) if self.truth else None

    @cached_property
    def true_error(self) -> float | None:
        """ε(ĥ). It waits for the floors, which keeps SciPy's import out of the first paint."""
        fit = self.fit.current
        return fit.hypothesis.true_error(self.distribution) if fit and self.floors else None

    @cached_property
    def earlier(self) -> Answer[list[Hypothesis]]:
        return self._jobs.ask(draws.earlier_picks, *self._unedited)

    @cached_property
    def own_handles(self) -> Floats:
        if self.experiment.own_handles:
            return np.array(self.experiment.own_handles)
        return self.hypotheses.default_handles(self.distribution.frame)

    @cached_property
    def own(self) -> Score:
        hypothesis = self.hypotheses.from_handles(self.own_handles)
        return draws.score(hypothesis, self._jobs.now(Draw.sample, self.draw))

    @cached_property
    def own_true_error(self) -> float:
        return self.own.hypothesis.true_error(self.distribution)

    @cached_property
    def tour(self) -> Tour | None:
        if self.scene.view.search is None:
            return None
        return self._jobs.ask(draws.tour, *self._inputs, slow=True).current

    @property
    def tour_step(self) -> int:
        last = len(self.tour.candidates) - 1 if self.tour else 0
        return round((self.scene.view.search or 0) * last)

    @property
    def searching(self) -> bool:
        """Whether the tour is under way, so that ĥ is not yet known to those who watch."""
        return self.scene.view.search is not None and self.scene.view.search < 1

    @cached_property
    def curves(self) -> Curves | None:
        experiment = self.experiment
        sizes = round_sizes(*experiment.m_range)
        trials = Trials(self.distribution, experiment.class_id, experiment.seed, sizes)
        finished = self._jobs.series(run_trial, trials, experiment.trials)
        return Curves.of(trials, finished) if finished else None

    @cached_property
    def training_chart(self) -> Answer[Floats]:
        return self._jobs.ask(draws.training_chart, *self._inputs)

    @cached_property
    def true_chart(self) -> Answer[Floats]:
        return self._jobs.ask(true_chart, self.distribution, self.experiment.class_id)

    @property
    def view(self) -> Box:
        frame = self.distribution.frame
        return self.scene.view.zoom or frame.grown(*(frame.size * VIEW_MARGIN).tolist())

    def density(self, box: Box) -> DensityMap:
        return self._jobs.now(density_map, self.distribution, box)

    def limit(self, m: float) -> float | None:
        """What the bound allows the measured quantity: 2γ for estimation error, γ for the gap."""
        gamma = self.bound.gamma(self.hypotheses.capacity, m, self.experiment.delta)
        return None if gamma is None else gamma * (2 if self.measures_estimation else 1)

    @property
    def measures_estimation(self) -> bool:
        return self.scene.view.measure == "estimation"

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

    @property
    def _instant(self) -> bool:
        return self.draw.m <= self.hypotheses.instant_m
