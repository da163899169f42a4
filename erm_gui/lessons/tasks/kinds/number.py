"""Type the value of a quantity."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from math import inf, isclose
from typing import NamedTuple

from erm_gui.errors import InputError
from erm_gui.lessons.markup import NO_SUCH_NUMBER, quoted, verbatim
from erm_gui.lessons.tasks.numbers import as_read, typed, typed_or_none
from erm_gui.lessons.tasks.problem import HARMLESS, Problem, Verdict
from erm_gui.lessons.tasks.task import Answer, Task
from erm_gui.scene.layers import BEST, PICK
from erm_gui.scene.scene import Layer, Scene
from erm_gui.topics.catalog import quantities, topic_of
from erm_gui.topics.common.topic import Unknown
from erm_gui.topics.how_much_data.settings import Calculator
from erm_gui.topics.learn.settings import BAYES, EARLIER, FRESH, OWN
from erm_gui.topics.learn.topic import LEARN
from erm_gui.words.notation import say
from erm_gui.words.number_styles import Real
from erm_gui.words.phrases import shortened

GUESSES = 0, 1
LEAST_ROUNDED = 1_000  # a smaller whole number was counted, and not rounded
CLOSE = 0.01  # of the answer: what rounding along the way may cost
USUAL_IN = {
    "trade-off": Task("number", "best_size_bias", 0.01, varies=("sample",)),
    "bounds": Task("number", "single_bound", 0.01, varies=("m",)),
    "shatter": Task("number", "possible", varies=("class",)),
}
# Numbers that students take for one another.
LOOK_ALIKES = (
    {"training_error": "the <training error>", "mistakes": "the number of mistakes"},
    {
        "true_error": "<pick>’s <true error>",
        "best_error": "the <true error> of <best>",
        "irreducible": "the irreducible error",
        "approximation": "the approximation error",
        "estimation": "the estimation error",
    },
    {
        "exact_chance": "the exact chance for one coin",
        "single_bound": "Hoeffding’s bound for one coin",
        "hoeffding": "Hoeffding’s bound for one coin",
        "summed_bound": "the union bound",
        "union_bound": "the union bound",
    },
    {
        "labelings": "the number of all labelings",
        "possible": "the number of labelings that these points get",
        "sauer": "Sauer’s bound",
    },
)


class RoundedValue(NamedTuple):
    value: float
    rounding: float  # an answer may be off by so much for rounding alone
    written: float  # by the app, which rounds a bound to its safe side


class NumberProblem(Problem):
    usual = Task("number", "training_error", 0.01, varies=("sample",))
    title = "A number"
    fields = "quantity", "tolerance"
    variations = "sample", "m", "noise", "class", "points", "count", "size", "gamma", "delta"
    input = "text"
    starts_empty = True
    asks_a_number = True
    checks = 3
    harmless = HARMLESS | {BAYES, BEST, PICK, OWN, EARLIER, FRESH}

    @classmethod
    def new_task(cls, scene: Scene) -> Task:
        return USUAL_IN.get(scene.view.workspace, cls.usual)

    @property
    def secret(self) -> str:
        return self.task.quantity

    @property
    def subject(self) -> str:
        found = quantities().get(self.task.quantity)
        return found[0].workspace.name if found else super().subject

    @property
    def asked(self) -> tuple[object, ...]:
        page = topic_of(self.scene, self.subject).name if self.task.quantity == "runs" else ""
        return self.task.quantity, page  # every page has runs of its own

    @property
    def is_random(self) -> bool:
        found = quantities().get(self.task.quantity)
        return self.subject != "shatter" and not (found and found[1].by_formula)

    def unreadable(self, answer: Answer) -> str:
        if answer.number and typed_or_none(answer.number) is None:
            return say("“{text}” cannot be read as a number.", text=shortened(answer.number))
        return ""

    def fault(self) -> str:
        if self.task.quantity not in quantities():
            return say(NO_SUCH_NUMBER, name=shortened(self.task.quantity))
        return ""

    def obstacle(self) -> str:
        self._right()
        return ""

    def giveaway(self) -> str:
        guesses = (each for each in GUESSES if self._agree(each, self._right()))
        return next((say("A guess of {guess} is right.", guess=each) for each in guesses), "")

    def accepted_slip(self) -> str:
        right = self._right()
        for slip, reason in self._slips():
            is_a_theorem = slip.value == right.value and not self.is_random  # as Sauer's can be
            if self._agree(slip.value, right) and not is_a_theorem:
                return reason(given=as_read(float(f"{slip.value:.6g}")))
        return ""

    def demand(self) -> str:
        said = (
            "You may be off by {amount} of the right value."
            if self.task.relative
            else "You may be off by {amount}."
        )
        return say(said, amount=self.task.within) if self.task.tolerance else ""

    def bound(self) -> str:
        if self.task.quantity == f"needed_{self.scene[Calculator.unknown]}":
            return self.scene[Calculator.kind]
        if self.task.quantity == "older_gamma":
            return "vc" if self.facts.of(LEARN).bound.id == "rademacher" else ""
        return self.facts.of(LEARN).bound.id if self.task.quantity == "learn_gamma" else ""

    def status(self, answer: Answer) -> str:
        if (value := typed_or_none(answer.number)) is not None:
            if value.is_integer() or f"{value:.10g}" == f"{value:.12g}":  # its digits end
                return say("Read as {number}.", number=as_read(value))
            return say("Read as about {number}.", number=as_read(float(f"{value:.6g}")))
        return "That is not a number yet, so it is no answer." if answer.number else ""

    def verdict(self, answer: Answer) -> Verdict:
        right = self._right()
        try:
            given = typed(answer.number)
        except InputError as error:
            return Verdict(False, verbatim(str(error)))
        if self._agree(given, right):
            return Verdict(True, say("It is {it}.", it=quoted(self.task.quantity)), self.revealed)
        return Verdict(False, self._reason(verbatim(answer.number.strip()), given, right))

    def solution(self) -> Verdict:
        self._right()
        return Verdict(
            True, say("The answer is {it}.", it=quoted(self.task.quantity)), self.revealed
        )

    def response(self, answer: Answer) -> Verdict:
        given, it = verbatim(answer.number), quoted(self.task.quantity)
        said = say("You said {given}, and it is {it}.", given=given, it=it)
        return Verdict(self.verdict(answer).right, said)

    def near_misses(self) -> list[Answer]:
        value, rounding, written = self._right()
        beyond = 1.1 * (self.task.leeway(value) + rounding + abs(written - value)) or 1
        return [Answer(f"{each:.12g}") for each in (value - beyond, value + beyond)]

    def _may_stay(self) -> frozenset[Layer]:
        if self.task.quantity not in quantities():
            return self.harmless
        _, asked = quantities()[self.task.quantity]
        return self.harmless.union(asked.safe_with) - {asked.revealed_by}

    def _value(self, name: str) -> RoundedValue | None:
        """None if the quantity is no number, as the name of a class is not."""
        value, _ = self.facts.reading(name)
        return None if isinstance(value, str) else self._rounded(name, value)

    def _rounded(self, name: str, value: Real) -> RoundedValue:
        _, style = self.facts.reading(name)
        nearest, written = float(style.nearest.rounded(value)), float(style.rounded(value))
        if quantities()[name][1].by_formula:
            return RoundedValue(float(value), abs(nearest - float(value)), written)
        return RoundedValue(nearest, style.nearest.slack(value), written)

    def _right(self) -> RoundedValue:
        if value := self._value(name := self.task.quantity):
            return value
        said = "{name} is “{text}” here, which is not a number."
        raise InputError(say(said, name=quoted(name), text=self.facts.written(name)))

    def _agree(self, given: float, right: RoundedValue) -> bool:
        if inf in (given, right.value):
            return given == right.value
        leeway = self.task.leeway(right.value) + right.rounding
        return given == right.written or abs(given - right.value) <= leeway * (1 + 1e-9)

    def _slips(self) -> Iterator[tuple[RoundedValue, Callable[..., str]]]:
        """Each with its sentence, which takes the number as `given`."""
        alike = next((names for names in LOOK_ALIKES if self.task.quantity in names), {})
        for name, meaning in alike.items():
            with suppress(Unknown):  # a flexible learner has no h*
                other, asked = self._value(name), alike[self.task.quantity]
                if meaning != asked and other:
                    said = "{given} is {meaning}, but the question asks for {asked}."
                    yield other, partial(say, said, meaning=say(meaning), asked=say(asked))
        for value, reason in self.facts.slips(self.task.quantity):
            if abs(float(value)) < inf:
                yield self._rounded(self.task.quantity, value), partial(say, reason)

    def _is_like(self, given: float, slip: RoundedValue) -> bool:
        """A large count may be left unrounded, and no tolerance makes 0 into a tiny number."""
        is_unrounded = slip.value >= LEAST_ROUNDED and -1 <= given - slip.value < 1
        return is_unrounded or (
            self._agree(given, slip) and isclose(given, slip.value, rel_tol=0.5)
        )

    def _reason(self, text: str, given: float, right: RoundedValue) -> str:
        for slip, reason in self._slips():
            if self._is_like(given, slip):
                return reason(given=text)
        said = "{given} is too large." if given > right.value else "{given} is too small."
        if 0 < given < inf and 0 < right.value < inf:
            is_telling = not 1 <= right.value <= 8  # small counts double by chance
            if right.value < 1 < given and self._agree(given / 100, right):
                said = "{given} would do as a percentage. Put a % after it, or divide by 100."
            elif rounding := _too_rough(given, right.value):
                said = rounding
            elif self._agree(1 - given, right):
                said = "{given} is 1 minus the answer: you may have counted the opposite event."
            elif is_telling and (self._agree(given * 2, right) or self._agree(given / 2, right)):
                said = (
                    "{given} is too large, and a factor of 2 would explain it."
                    if given > right.value
                    else "{given} is too small, and a factor of 2 would explain it."
                )
        return say(said, given=text)


def _too_rough(given: float, right: float) -> str:
    if right.is_integer() and right < LEAST_ROUNDED:
        return ""
    if any(given == float(f"{right:.{digits}g}") for digits in range(1, 7)):
        return "{given} is rounded too far: give more digits."
    if abs(given - right) > CLOSE * right:
        return ""
    return (
        "{given} is a little too large: if you rounded along the way, keep more digits."
        if given > right
        else "{given} is a little too small: if you rounded along the way, keep more digits."
    )
