"""What the rest of the program asks of a learner."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes.protocol import NO_CLASS, HypothesisClass
from erm_gui.theory.geometry import Box
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.sample import Sample
from erm_gui.words.notation import DEFAULT, worded

Tuning = Mapping[str, float]  # the value of each setting, by its name
NO_THEORY = "For this learner the app computes no <best>, approximation error or bound."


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

    @property
    def placeholder(self) -> str:
        """For its value in a learner's id."""
        return worded(self.symbol, DEFAULT).upper()


class Loss(NamedTuple):
    name: str
    at: Callable[[Floats], Floats]  # a margin: the pick's `scores`, negated for label 0


class PickWords(NamedTuple):
    """What is said of a learner's pick, as templates."""

    symbol: str = "<rival>"
    answer: str = "it says {label}"
    name: str = "{name}"  # in a sentence
    label: str = "{title}"  # on its boundary
    awaited: str = "Training…"
    assurance: str = "This is not exact ERM: another member of this class may make fewer mistakes."


class Learner(ABC):
    """As it stands, a practical one: it keeps to a class, but may miss the fewest mistakes."""

    title: str
    settings: tuple[Hyperparameter, ...] = ()
    loss: Loss | None = None
    max_m: int = HypothesisClass.max_m
    brisk_m: int = HypothesisClass.max_m  # where its ladder stops, and by default its curves

    kind: Literal["exact", "practical", "flexible"] = "practical"  # the key to tables of wording
    words = PickWords()
    needs_class = True  # if not, it has no h* and no bound
    has_guarantee = False  # that its excess over h* is at most 2γ
    is_traced = False  # its picks are judged roughly, and reach the window only as outlines

    @property
    def named_setting(self) -> Hyperparameter | None:
        """The one that is part of its name, as in knn:7."""
        return None

    def picks_from(self, hypotheses: HypothesisClass) -> bool:
        return False

    def class_given(self, hypotheses: HypothesisClass) -> HypothesisClass | None:
        """What it keeps to when it is offered this class. None if it cannot work with that."""
        return hypotheses if self.picks_from(hypotheses) else None

    def instant_m(self, hypotheses: HypothesisClass) -> int:
        """Up to here a fit takes less than a frame."""
        return 0

    @abstractmethod
    def learn(
        self, sample: Sample, frame: Box, hypotheses: HypothesisClass, tuning: Tuning
    ) -> Hypothesis:
        """For a sample in any order, of one label, or empty."""


class FlexibleLearner(Learner):
    """It keeps to no class, so its excess is measured from g."""

    kind = "flexible"
    words = PickWords(assurance=NO_THEORY)
    needs_class = False
    is_traced = True

    @property
    def named_setting(self) -> Hyperparameter | None:
        return self.settings[0] if self.settings else None

    def class_given(self, hypotheses: HypothesisClass) -> HypothesisClass:
        return NO_CLASS


class Erm(Learner):
    title = "Exact ERM"
    kind = "exact"
    words = PickWords(
        symbol="<pick>",
        answer="<pick> says {label}",
        name="<pick>",
        label="<pick>  ERM’s pick",
        awaited="ERM is searching all {members}…",
        assurance="No member of this class makes fewer mistakes.",
    )
    has_guarantee = True

    def picks_from(self, hypotheses: HypothesisClass) -> bool:
        return hypotheses.has_erm

    def instant_m(self, hypotheses: HypothesisClass) -> int:
        return hypotheses.instant_m

    def learn(
        self, sample: Sample, frame: Box, hypotheses: HypothesisClass, tuning: Tuning
    ) -> Hypothesis:
        return hypotheses.erm(sample, frame)
