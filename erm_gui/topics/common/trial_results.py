"""A method's trials on D, with the floors that its errors are measured from."""

from functools import cached_property

from erm_gui.experiments.curves import ErrorCurves, Trials, run_trial
from erm_gui.experiments.truth import Truth, find_truth
from erm_gui.jobs.instant import Jobs, Pace
from erm_gui.theory.decomposition import Floors


class TrialResults:
    def __init__(self, plan: Trials, trials: int, jobs: Jobs, in_front: bool = True) -> None:
        self.plan, self._trials, self._jobs = plan, trials, jobs
        self._paces = (Pace.QUICK, Pace.SLOW) if in_front else (Pace.LAST, Pace.LAST)

    @cached_property
    def truth(self) -> Truth | None:
        """Without label noise, which changes neither g nor h*."""
        inputs = self.plan.distribution.noiseless(), self.plan.method.hypotheses
        return self._jobs.ask(find_truth, *inputs, pace=self._paces[0])

    @cached_property
    def curves(self) -> ErrorCurves | None:
        finished = self._jobs.series(run_trial, self.plan, self._trials, self._paces[1])
        return ErrorCurves.of(self.plan.sizes, finished) if finished else None

    @cached_property
    def floors(self) -> Floors | None:
        if self.truth is None:
            return None
        floors = self.truth.floors.with_noise(self.plan.distribution.label_noise)
        if floors.is_exact or self.curves is None:
            return floors
        return floors.after(float(self.curves.true.min()))
