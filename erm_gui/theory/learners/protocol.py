"""What the rest of the program asks of a learner."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import NamedTuple

from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes.protocol import HypothesisClass
from erm_gui.theory.geometry import Box
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.sample import Sample

Tuning = Mapping[str, float]  # the value of each setting, by its name


class Setting(NamedTuple):
    name: str  # in saved files; learners that share a name share the value
    meaning: str
    default: float
    choices: tuple[float, ...]  # rising; a file may hold any value between the ends


class Loss(NamedTuple):
    name: str
    at: Callable[[Floats], Floats]  # a margin: the pick's `scores`, negated for label 0


class Learner(ABC):
    title: str
    settings: tuple[Setting, ...] = ()
    loss: Loss | None = None
    needs_class = True  # if not, it can stand beside any class, and has no h* and no bound

    def picks_from(self, hypotheses: HypothesisClass) -> bool:
        return False

    @abstractmethod
    def learn(
        self, sample: Sample, frame: Box, hypotheses: HypothesisClass, tuning: Tuning
    ) -> Hypothesis:
        """For a sample in any order, of one label, or empty."""


class Erm(Learner):
    title = "Exact ERM"

    def picks_from(self, hypotheses: HypothesisClass) -> bool:
        return hypotheses.has_erm

    def learn(
        self, sample: Sample, frame: Box, hypotheses: HypothesisClass, tuning: Tuning
    ) -> Hypothesis:
        return hypotheses.erm(sample, frame)
