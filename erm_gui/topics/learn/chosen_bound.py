"""The bound that Learn shows. Two of them depend on D as well as on the class."""

from functools import cached_property

import numpy as np

from erm_gui.experiments.noise import NoiseTrials
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.scene import Scene
from erm_gui.theory.arrays import Floats
from erm_gui.theory.bounds import FORMULAS, RADEMACHER_TEMPLATE, Bound, bounds_for, rademacher_gamma
from erm_gui.theory.rademacher import complexity
from erm_gui.topics.common.batches import gathered
from erm_gui.topics.common.latex import in_symbols
from erm_gui.topics.common.trial_results import TrialResults
from erm_gui.topics.learn.settings import LearnView
from erm_gui.words.notation import in_force, say
from erm_gui.words.number_styles import confidence, hundredths, number, thousandths
from erm_gui.words.phrases import counted

ZERO = 1e-12  # a true error that only rounding keeps from 0


class ChosenBound:
    """False if no bound applies."""

    def __init__(self, scene: Scene, trial_results: TrialResults, jobs: Jobs) -> None:
        self._experiment, self._trial_results, self._jobs = scene.experiment, trial_results, jobs
        self._wanted, self._method = scene[LearnView.bound], trial_results.plan.method
        self._capacity = scene.experiment.hypotheses.capacity
        self._uniform = bounds_for(self._capacity)

    def __bool__(self) -> bool:
        return bool(self.id)

    @cached_property
    def titles(self) -> dict[str, str]:
        """Of those that apply."""
        titles = {}
        for id, bound in self._uniform.items():
            titles[id] = say(bound.title)
            if id == "finite" and self._may_be_realizable:
                titles["realizable"] = FORMULAS["realizable"].title
            if id == "vc" and self._method.learner.has_guarantee:
                titles["rademacher"] = "Rademacher bound"
        return titles

    @cached_property
    def id(self) -> str:
        first = next(iter(self._uniform), "")
        usual = in_force().vc_bound if first == "vc" else first
        return self._wanted if self._wanted and self._wanted in self.titles else usual

    @property
    def title(self) -> str:
        return self.titles[self.id]

    @property
    def factor(self) -> int:
        """ERM's estimation error is at most so many times γ."""
        return FORMULAS[self.id].factor if self.id in FORMULAS else 2

    @property
    def guarantee_name(self) -> str:
        return say("<true>(<best>) + 2<tolerance>" if self.factor == 2 else "<tolerance>")

    @property
    def older(self) -> Bound | None:
        """The bound that this one is meant to improve on."""
        return self._uniform.get({"realizable": "finite", "rademacher": "vc"}.get(self.id, ""))

    def older_limit(self, on_estimation: bool, m: float) -> float | None:
        """Its 2γ, or its γ."""
        gamma = self.older and self.older.gamma(self._capacity, m, self._experiment.delta)
        return None if gamma is None else gamma * (2 if on_estimation else 1)

    @property
    def is_blind_to_d(self) -> bool:
        """Not so if it is measured on D, or if the class is laid out on D's frame."""
        return bool(self) and self.id != "rademacher" and not self._method.hypotheses.is_finite

    @property
    def is_pending(self) -> bool:
        if self.id == "rademacher":
            return not self.trials
        return self.id == "realizable" and self._trial_results.floors is None

    @property
    def basis(self) -> str:
        """A remark to follow a bound that is measured."""
        trials = counted(self.trials, "trial")
        return say(" (<rademacher> is a mean of {trials})", trials=trials) if self.trials else ""

    @property
    def confidence(self) -> str:
        return confidence(1 - self._experiment.delta)

    @property
    def trials(self) -> int:
        """Those that the bound itself rests on."""
        return len(self._noise_errors) if self.id == "rademacher" else 0

    def complexity(self, m: float) -> float | None:
        """R. Between the measured sizes it is interpolated, as R·√m, which hardly changes."""
        sizes = self._trial_results.plan.sizes
        if not (self.trials and sizes[0] <= round(m, 6) <= sizes[-1]):
            return None
        scaled = complexity(self._noise_errors) * np.sqrt(sizes)
        return min(float(np.interp(np.log(m), np.log(sizes), scaled) / np.sqrt(m)), 1)

    def gamma(self, m: float) -> float | None:
        if not self or self.is_pending:
            return None
        if self.id != "rademacher":
            return FORMULAS[self.id].gamma(self._capacity, m, self._experiment.delta)
        measured = self.complexity(m)
        return None if measured is None else rademacher_gamma(measured, m, self._experiment.delta)

    @property
    def latex(self) -> str:
        return in_symbols(self._formula)

    @property
    def _formula(self) -> str:
        m, delta = self._experiment.m, self._experiment.delta
        gamma = self.gamma(m)
        if gamma is None and self.id == "rademacher":
            letters = {"size": "<rademacher>", "m": "<size>", "delta": "<failure>"}
            return f"<tolerance> = {RADEMACHER_TEMPLATE % letters}"
        if self.is_pending:
            return r"<tolerance> = \ldots"
        if gamma is None:
            return r"\text{This bound needs } <size> \geq <vc>"
        if self.id != "rademacher":
            formula = FORMULAS[self.id].latex(self._capacity, m, delta)
            return rf"<tolerance> = {formula} = {thousandths.up(gamma)}"
        size = f"{self.complexity(m):.2f}"
        numbers = {"size": size, "m": number(m, True), "delta": number(delta, True)}
        return (
            rf"<tolerance> \approx {RADEMACHER_TEMPLATE % numbers} \approx {hundredths.up(gamma)}"
        )

    @property
    def _may_be_realizable(self) -> bool:
        """While h* is being found, the bound stays on offer only if it has been chosen."""
        if (floors := self._trial_results.floors) is None:
            return self._wanted == "realizable"
        return self._method.learner.has_guarantee and floors.best_in_class < ZERO

    @cached_property
    def _noise_errors(self) -> Floats:
        plan, count = self._trial_results.plan, self._experiment.trials
        noise = NoiseTrials(
            plan.distribution.noiseless(), self._method.hypotheses, plan.seed, plan.sizes
        )
        return gathered(self._jobs, NoiseTrials.errors, noise, noise.batch, count)
