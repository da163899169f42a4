"""A way to learn: a class, a learner, and the values of the learner's settings."""

from typing import NamedTuple

from erm_gui.errors import InputError
from erm_gui.theory.classes import class_named
from erm_gui.theory.classes.protocol import NO_CLASS, HypothesisClass
from erm_gui.theory.geometry import Box
from erm_gui.theory.learners import ERM, LEARNERS, learners_for, parsed_learner
from erm_gui.theory.learners.protocol import Learner, Tuning
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.sample import Sample
from erm_gui.words.notation import worded


class Method(NamedTuple):
    hypotheses: HypothesisClass
    learner: Learner = ERM
    tuning: tuple[tuple[str, float], ...] = ()

    @classmethod
    def of(cls, hypotheses: HypothesisClass, learner: Learner, tuning: Tuning) -> "Method":
        """It keeps only what the learner uses, so that nothing else can spoil a cached result."""
        own = tuple((each.name, tuning.get(each.name, each.default)) for each in learner.settings)
        return cls(learner.class_given(hypotheses) or hypotheses, learner, own)

    @classmethod
    def named(cls, class_id: str | None, learner: str = "erm", **tuning: float) -> "Method":
        """A flexible learner, such as knn:7, needs no class."""
        hypotheses = NO_CLASS if class_id is None else class_named(class_id)
        own, (learner, written) = learners_for(hypotheses), parsed_learner(learner)
        if LEARNERS[learner].class_given(hypotheses) is None:
            if class_id is None:
                raise InputError(f"learner {learner} needs a class: name one with --class")
            if not own:
                raise InputError(f"class {class_id} is for shattering only: it has no learner")
            raise InputError(
                f"class {class_id} has no learner {learner!r}; it has: {', '.join(own)}"
            )
        return cls.of(hypotheses, LEARNERS[learner], {**tuning, **written})

    @property
    def has_class(self) -> bool:
        return self.hypotheses is not NO_CLASS

    @property
    def max_m(self) -> int:
        return min(self.hypotheses.max_m, self.learner.max_m)

    @property
    def brisk_m(self) -> int:
        return min(self.hypotheses.brisk_m, self.learner.brisk_m)

    @property
    def title(self) -> str:
        """With a flexible learner's setting."""
        if (setting := self.learner.named_setting) is None:
            return self.learner.title
        value = dict(self.tuning)[setting.name]
        return f"{self.learner.title} ({worded(setting.symbol)} = {value:,g})"

    @property
    def instant_m(self) -> int:
        return self.learner.instant_m(self.hypotheses)

    def learn(self, sample: Sample, frame: Box) -> Hypothesis:
        return self.learner.learn(sample, frame, self.hypotheses, dict(self.tuning))
