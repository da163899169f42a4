"""Tasks that are answered with a number or a choice."""

from contextlib import suppress
from math import inf

from erm_gui.errors import InputError
from erm_gui.lessons.tasks.judge import Judge, Verdict
from erm_gui.lessons.tasks.numbers import Quoted, typed, value_of
from erm_gui.lessons.tasks.task import Answer
from erm_gui.topics.catalog import quantities
from erm_gui.topics.common.topic import Unknown
from erm_gui.words.phrases import shortened

LETTERS = "ABCDEF"
# Numbers that students take for one another.
LOOK_ALIKES = (
    {
        "training_error": "the training error",
        "mistakes": "the number of mistakes",
    },
    {
        "true_error": "ĥ’s true error",
        "best_error": "the true error of h*",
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


class Number(Judge):
    title = "A number"
    variations = "sample", "m", "noise", "class", "points", "count", "size", "gamma", "delta"

    def fault(self) -> str:
        if self.task.figure not in quantities():
            return f"No number is called “{shortened(self.task.figure)}”."
        return ""

    def demand(self) -> str:
        if not self.task.tolerance:
            return ""
        return f"You may be off by {self._within()}{' of the right value' * self.task.relative}."

    def status(self, answer: Answer) -> str:
        try:
            typed(answer.number or "0")
        except InputError:
            return "That is not a number yet."
        return ""

    def verdict(self, answer: Answer) -> Verdict:
        right = self._right()
        try:
            given = typed(answer.number)
        except InputError as error:
            return Verdict(False, plain(str(error)))
        if self._agree(given, right):
            return Verdict(True, f"It is {{{self.task.figure}}}.", self.problem.scene)
        return Verdict(False, f"{plain(answer.number.strip())} {self._slip(given, right)}")

    def solution(self) -> Verdict:
        self._right()
        return Verdict(True, f"The answer is {{{self.task.figure}}}.", self.problem.scene)

    def _right(self) -> Quoted:
        if (value := value_of(self.task.figure, self.facts)) is None:
            text = self.facts.written(self.task.figure)
            raise InputError(f"{{{self.task.figure}}} is “{text}” here, which is not a number.")
        return value

    def _agree(self, given: float, right: Quoted) -> bool:
        if inf in (given, right.value):
            return given == right.value
        leeway = self.task.leeway(right.value) + right.rounding
        return given == right.written or abs(given - right.value) <= leeway * (1 + 1e-9)

    def _slip(self, given: float, right: Quoted) -> str:
        alike = next((names for names in LOOK_ALIKES if self.task.figure in names), {})
        for name, meaning in alike.items():
            with suppress(Unknown):  # a flexible learner has no h*
                other = value_of(name, self.facts)
                if meaning != alike[self.task.figure] and other and self._agree(given, other):
                    return f"is {meaning}, but the question asks for {alike[self.task.figure]}."
        side = "large" if given > right.value else "small"
        if not (0 < given < inf and 0 < right.value < inf):
            return f"is too {side}."
        if right.value < 1 < given and self._agree(given / 100, right):
            return "would do as a percentage. Put a % after it, or divide by 100."
        if self._agree(1 - given, right):
            return "is 1 minus the answer: you may have counted the opposite event."
        is_telling = not 1 <= right.value <= 8  # small counts double by chance
        if is_telling and (self._agree(given * 2, right) or self._agree(given / 2, right)):
            return f"is too {side}, and a factor of 2 would explain it."
        return f"is too {side}."


class Choice(Judge):
    title = "A choice"
    variations = "order", *Number.variations

    def fault(self) -> str:
        if len(self.problem.order) < 2:
            return "A choice needs at least two answers."
        return "" if self.task.right in self.problem.order else "Mark the answer that is right."

    def verdict(self, answer: Answer) -> Verdict:
        if answer.choice is None or answer.choice not in self.problem.order:
            return Verdict(False, "That is not one of the answers.")
        option, right = self.task.options[answer.choice], answer.choice == self.task.right
        words = option.reason or ("" if right else f"It is not “{option.text}”.")
        return Verdict(right, words, self.problem.scene if right else None)

    def solution(self) -> Verdict:
        letter = LETTERS[self.problem.order.index(self.task.right)]
        reason = self.task.options[self.task.right].reason
        return Verdict(True, f"The answer is {letter}. {reason}", self.problem.scene)


def plain(text: str) -> str:
    """A student's text as markup that means nothing but itself."""
    return text.replace("$", r"\$").replace("{", "{\N{WORD JOINER}")
