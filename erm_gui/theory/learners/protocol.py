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


class Hyperparameter(NamedTuple):
    name: str  # in saved files; learners that share a name share the value
    meaning: str
    default: float
    choices: tuple[float, ...]  # from simple to complex: its slider's stops, and its ladder
    letter: str = ""
    ends: tuple[float, float] | None = None  # of what files and commands take, if beyond those

    @property
    def limits(self) -> tuple[float, float]:
        return self.ends or (min(self.choices), max(self.choices))

    @property
    def is_whole(self) -> bool:
        return all(isinstance(choice, int) for choice in self.choices)

    @property
    def title(self) -> str:
        return f"{self.name} {self.letter}".strip()

    @property
    def symbol(self) -> str:
        return self.letter or self.name


class Loss(NamedTuple):
    name: str
    at: Callable[[Floats], Floats]  # a margin: the pick's `scores`, negated for label 0


class Learner(ABC):
    title: str
    settings: tuple[Hyperparameter, ...] = ()
    loss: Loss | None = None
    needs_class = True  # if not, it is called flexible, and has no h* and no bound
    max_m: int = HypothesisClass.max_m
    brisk_m: int = HypothesisClass.max_m  # where its ladder stops, and by default its curves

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
