"""A table's numbers as 0.2.0 had them, from all its rows. Answers given there are held to those."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

import numpy as np

from erm_gui.experiments.draws import FRESH_STREAM, Draw
from erm_gui.experiments.ladders import LadderTrials, Validation, validate, validate_rungs
from erm_gui.jobs.instant import Jobs, Pace
from erm_gui.scene.scene import Scene
from erm_gui.theory.arrays import Ints
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.sample import Sample
from erm_gui.topics.facts import Facts
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.learn.settings import LearnView
from erm_gui.topics.learn.topic import LEARN
from erm_gui.topics.trade_off.results import TradeOffResults
from erm_gui.topics.trade_off.topic import TRADE_OFF


class FactsOnAllRows(Facts):
    def __init__(self, scene: Scene, jobs: Jobs) -> None:
        super().__init__(scene, jobs)
        trade_off = TradeOffResults(scene, _ValidatingByPoint(jobs))
        trade_off.on_a_table = False
        self._results |= {LEARN: _TestingOnAllRows(scene, jobs), TRADE_OFF: trade_off}


class _TestingOnAllRows(LearnResults):
    @property
    def test_pool(self) -> Distribution:
        return self.distribution

    @cached_property
    def fresh_sample(self) -> Sample:
        random = np.random.default_rng([self.draw.seed, self.draw.index, FRESH_STREAM])
        return self.distribution.draw(self.scene[LearnView.fresh], random)


class _ValidatingByPoint(Jobs):
    def __init__(self, others: Jobs) -> None:
        super().__init__()
        self._others = others

    def series(
        self, function: Callable[..., Any], argument: Any, length: int, pace: Pace = Pace.SLOW
    ) -> list[Any]:
        function = _validate_rungs if function is validate_rungs else function
        return self._others.series(function, argument, length, pace)


class _DrawWithoutCopies(Draw):
    def origins(self) -> Ints:
        return np.arange(self.m)


def _validate_rungs(plan: tuple[LadderTrials, int], index: int) -> list[Validation]:
    trials, folds = plan
    draw = _DrawWithoutCopies(trials.distribution, trials.m, trials.seed, index)
    return [validate(draw, rung, folds) for rung in trials.rungs]
