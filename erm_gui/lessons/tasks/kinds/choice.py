"""Choose one of the author's answers."""

from erm_gui.lessons.tasks.kinds.number import NumberProblem
from erm_gui.lessons.tasks.problem import HARMLESS, Problem, Verdict
from erm_gui.lessons.tasks.task import LETTERS, Answer, Task
from erm_gui.scene.layers import BEST, PICK, TRAINING_ERROR
from erm_gui.topics.learn.settings import BAYES, EARLIER, MISTAKES, OWN
from erm_gui.words.notation import in_a_row, say


class ChoiceProblem(Problem):
    usual = Task("choice", varies=("order",))
    title = "A choice"
    fields = ("options",)
    variations = "order", *NumberProblem.variations
    input = "options"
    starts_empty = True
    checks = 1
    harmless = HARMLESS | {BAYES, BEST, PICK, OWN, EARLIER, MISTAKES, TRAINING_ERROR}

    @property
    def asked(self) -> tuple[object, ...]:
        return (len(self.order),)

    @property
    def is_random(self) -> bool:
        """If the sample varies, the same answer is right whatever is drawn."""
        return self.subject != "shatter" and "sample" not in self.task.varies

    def fault(self) -> str:
        if len(self.order) < 2:
            return "A choice needs at least two answers."
        return "" if self.task.right in self.order else "Mark the answer that is right."

    def repeats(self, other: Problem) -> bool:
        if "order" not in self.task.varies:
            return super().repeats(other)
        return self.order.index(self.task.right) == other.order.index(self.task.right)

    def verdict(self, answer: Answer) -> Verdict:
        if answer.choice is None or answer.choice not in self.order:
            return Verdict(False, "That is not one of the answers.")
        option = self.task.options[answer.choice]
        if answer.choice == self.task.right:
            return Verdict(True, option.reason, self.revealed)
        return Verdict(False, option.reason or say("It is not “{text}”.", text=option.text))

    def solution(self) -> Verdict:
        said = say("The answer is {letter}.", letter=LETTERS[self.order.index(self.task.right)])
        return Verdict(
            True, in_a_row(said, self.task.options[self.task.right].reason), self.revealed
        )

    def response(self, answer: Answer) -> Verdict:
        option = self.task.options[answer.choice or 0]
        said = say("You said: {text}\n{reason}", text=option.text, reason=option.reason)
        return Verdict(answer.choice == self.task.right, said)

    def near_misses(self) -> list[Answer]:
        return [Answer(choice=index) for index in self.order if index != self.task.right]
