"""Find the least sample size for which a bound gives a tolerance."""

from collections.abc import Sequence
from math import ceil, floor, log10
from typing import Self

from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.tasks.problem import Problem, Verdict
from erm_gui.lessons.tasks.task import Answer, Task
from erm_gui.lessons.tasks.variations import SeededChoices
from erm_gui.scene.experiment import SAMPLE_SIZE
from erm_gui.scene.layers import BOUND, INEQUALITY
from erm_gui.scene.scene import Scene
from erm_gui.theory.sample_complexity import MAX_M
from erm_gui.topics.common.controls import CountSlider, Field, bound_to
from erm_gui.topics.how_much_data.settings import Calculator
from erm_gui.topics.how_much_data.topic import HOW_MUCH_DATA
from erm_gui.words.notation import in_a_row, say
from erm_gui.words.number_styles import Decimals, number

FIRST_M = 100
LEAST_TOP = 10**7  # of the slider
GIVEN = {
    "finite": "Given: <members> = {k} and <failure> = {delta}.",
    "realizable": "Given: <members> = {k}, one of them perfect, and <failure> = {delta}.",
    "bits": "Given: <parameters> = {parameters}, <bits> = {bits} and <failure> = {delta}.",
    "vc": "Given: <vc> = {needed_vc} and <failure> = {delta}.",
    "realizable-vc": "Given: <vc> = {needed_vc}, a perfect member, and <failure> = {delta}.",
    "rectangle": "Given: the tightest rectangle, and <failure> = {delta}.",
}


class LeastMProblem(Problem):
    usual = Task("least-m", tolerance=0.01, relative=True, varies=("size",))
    title = "Find the least <size>"
    fields = ("tolerance",)
    variations = "size", "gamma", "delta"
    workspace = "bounds"
    how = "Work <size> out, and type it."
    needed = BOUND, INEQUALITY
    asks_a_number = True
    checks = 3
    has_a_readout = True
    secret = "needed_m"

    @classmethod
    def controls(cls, jobs: Jobs) -> Sequence[Field]:
        def limits(scene: Scene) -> tuple[int, int]:
            """One of two, so that the slider's end says next to nothing about the answer."""
            needed = HOW_MUCH_DATA.results(scene.set(Calculator.unknown, "m"), jobs).m
            return 1, LEAST_TOP if 2 * needed < LEAST_TOP else MAX_M

        return [CountSlider(*SAMPLE_SIZE, *bound_to(Calculator.m), limits=limits)]

    @classmethod
    def drawn(cls, task: Task, scene: Scene, seeded: SeededChoices) -> Self:
        scene = scene.with_view(page="data").set(Calculator.unknown, "m")
        return super().drawn(task, scene, seeded)

    def answered(self, answer: Answer) -> Scene:
        return self.scene.having(Calculator, unknown="gamma", m=answer.m or FIRST_M)

    def answer_in(self, scene: Scene) -> Answer:
        return Answer(m=scene[Calculator.m])

    def fault(self) -> str:
        if self._least > MAX_M:
            return say("The least <size> is beyond {most:,}.", most=MAX_M)
        return ""

    def accepted_slip(self) -> str:
        for value, reason in self.facts.slips(self.secret):
            if value != self._least and self._accepts(int(value)):
                return say(reason, given=number(value))
        return ""

    def demand(self) -> str:
        said = (
            "Goal: the least <size> with <tolerance> ≤ {gamma}, or up to {within} more."
            if self.task.tolerance
            else "Goal: the least <size> with <tolerance> ≤ {gamma}."
        )
        goal = say(said, gamma=number(self.scene[Calculator.gamma]), within=self.task.within)
        names = "k", "parameters", "bits", "needed_vc", "delta"
        given = GIVEN[self.bound().removesuffix("-classic")]
        return in_a_row(say(given, **{name: self.facts.written(name) for name in names}), goal)

    def bound(self) -> str:
        return self.scene[Calculator.kind]

    def verdict(self, answer: Answer) -> Verdict:
        results, least = self._facts_of(answer).of(HOW_MUCH_DATA), self._least
        m, gamma, wanted = results.m, results.gamma, self.scene[Calculator.gamma]
        if self._accepts(m):
            return Verdict(True, say("The least <size> is {m:,}.", m=least), self.scene)
        if gamma is None:
            return Verdict(False, say("With <size> = {m:,} this bound says nothing.", m=m))
        # Enough digits to tell the two apart.
        digits = min(max(ceil(-log10(abs(gamma - wanted) or 1)) + 1, 3), 15)
        said = (
            "With <size> = {m:,} the bound gives <tolerance> = {gamma}, "
            "which is still above {goal}."
            if m < least
            else "With <size> = {m:,} the bound gives <tolerance> = {gamma}. "
            "That is enough, but so is a smaller <size>."
        )
        said = say(said, m=m, gamma=Decimals(digits).up(gamma), goal=number(wanted))
        slips = self.facts.slips(self.secret)
        reason = next((reason for value, reason in slips if value - 1 <= m <= value), "")
        return Verdict(False, in_a_row(say(reason, given=number(m)), said))

    def solution(self) -> Verdict:
        return self.verdict(Answer(m=self._least))

    def near_misses(self) -> list[Answer]:
        least = self._least
        return [Answer(m=m) for m in (least - 1, least + floor(self.task.leeway(least)) + 1) if m]

    def _accepts(self, m: int) -> bool:
        return self._least <= m <= self._least + floor(self.task.leeway(self._least))

    @property
    def _least(self) -> int:
        return self.facts.of(HOW_MUCH_DATA).m
