"""A way to learn: a class, and ERM or one of the practical learners."""

from typing import NamedTuple

from erm_gui.errors import InputError
from erm_gui.theory.classes import class_named
from erm_gui.theory.classes.protocol import HypothesisClass
from erm_gui.theory.geometry import Box
from erm_gui.theory.learners.surrogates import LEARNERS, train
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.sample import Sample

WEAK_REGULARIZATION = 0.001
LEARNER_TITLES = {"erm": "Exact ERM"} | {id: each.title for id, each in LEARNERS.items()}


class Method(NamedTuple):
    class_id: str
    learner: str = "erm"
    regularization: float = WEAK_REGULARIZATION

    @classmethod
    def checked(cls, class_id: str, learner: str) -> "Method":
        learners = class_named(class_id).learners
        if not learners:
            raise InputError(f"class {class_id} is for shattering only: it has no learner")
        if learner not in learners:
            raise InputError(
                f"class {class_id} has no learner {learner!r}; it has: {', '.join(learners)}"
            )
        return cls(class_id, learner)

    @property
    def hypotheses(self) -> HypothesisClass:
        return class_named(self.class_id)

    @property
    def is_erm(self) -> bool:
        return self.learner == "erm"

    def learn(self, sample: Sample, frame: Box) -> Hypothesis:
        if self.is_erm:
            return self.hypotheses.erm(sample, frame)
        return train(self.learner, sample, frame, self.hypotheses.degree, self.regularization)
