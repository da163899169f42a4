"""Drag a hypothesis until it makes about as few mistakes as ERM's pick."""

from erm_gui.lessons.tasks.problem import Problem, TargetField, Verdict
from erm_gui.lessons.tasks.task import MAX_TARGET, NO_ANSWER, Answer, Task
from erm_gui.scene.layers import PICK
from erm_gui.scene.scene import Scene
from erm_gui.theory.classes.protocol import ClassWords
from erm_gui.topics.common.topic import known
from erm_gui.topics.learn.settings import MISTAKES, OWN, SAMPLE
from erm_gui.topics.learn.topic import LEARN
from erm_gui.words.notation import in_a_row, say
from erm_gui.words.phrases import counted

EXTRA = "So many more mistakes than <pick>’s are allowed"


class MistakesProblem(Problem):
    usual = Task("mistakes", target=1, varies=("sample",))
    title = "Drag to few mistakes"
    fields = (TargetField("More than ERM by", EXTRA, MAX_TARGET),)
    variations = "sample", "m", "noise", "class"
    workspace = "learn"
    how = "Drag the squares. A ring marks each mistake."
    needed = SAMPLE, OWN, MISTAKES
    rests_on_its_points = True

    @property
    def is_random(self) -> bool:
        return True

    def answered(self, answer: Answer) -> Scene:
        return self.scene.with_experiment(own_handles=answer.handles).showing(OWN)

    def answer_in(self, scene: Scene) -> Answer:
        return Answer(handles=scene.experiment.own_handles)

    def fault(self) -> str:
        return "" if self.facts.of(LEARN).hypotheses.grasp else "This class has no shape to drag."

    def giveaway(self) -> str:
        results = self._facts_of(NO_ANSWER).of(LEARN)
        start, grasp = results.own, results.hypotheses.grasp
        ones = int(results.draw.sample().labels.sum())
        if min(ones, start.size - ones) <= self._allowed:
            return "Giving every point the same label meets the goal."
        if grasp and grasp.two_sided and start.size - start.mistakes <= self._allowed:
            return "Swapping the sides meets the goal."
        return super().giveaway()

    def class_words(self) -> ClassWords:
        return self.facts.of(LEARN).hypotheses.words

    def demand(self) -> str:
        return say("Goal: at most {mistakes}.", mistakes=counted(self._allowed, "mistake"))

    def status(self, answer: Answer) -> str:
        results = self._facts_of(answer).of(LEARN)
        member, mistakes = results.hypotheses.words.member, counted(results.own.mistakes, "mistake")
        return say("Your {member} makes {mistakes}.", member=member, mistakes=mistakes)

    def verdict(self, answer: Answer) -> Verdict:
        results = self._facts_of(answer).of(LEARN)
        own, sample, grasp = results.own, results.draw.sample(), results.hypotheses.grasp
        if own.mistakes <= self._allowed:
            said = say("The fewest possible is {fewest}, which <pick> makes.", fewest=self._fewest)
            return Verdict(True, in_a_row(self.status(answer), said), results.scene.showing(PICK))
        ones = int(sample.labels[own.hypothesis.wrong(sample)].sum())
        said = say(
            "Your {member} gets {ones:,} ▲ and {zeros:,} ● wrong, which is {excess:,} too many.",
            member=results.hypotheses.words.member,
            ones=ones,
            zeros=own.mistakes - ones,
            excess=own.mistakes - self._allowed,
        )
        if grasp and grasp.two_sided and 2 * own.mistakes > own.size:
            said = in_a_row(said, "That is more than half: click a square to swap the sides.")
        return Verdict(False, said)

    def solution(self) -> Verdict:
        said = say("ERM’s pick <pick> makes {mistakes}.", mistakes=counted(self._fewest, "mistake"))
        return Verdict(True, said, self.scene.hiding(OWN).showing(PICK))

    def response(self, answer: Answer) -> Verdict:
        fewest = say("The fewest possible is {fewest}.", fewest=self._fewest)
        return Verdict(self.verdict(answer).right, in_a_row(self.status(answer), fewest))

    def near_misses(self) -> list[Answer]:
        """The best of some shifts of the first shape that is still not good enough."""
        start = self._facts_of(Answer()).of(LEARN).own_handles
        shifts = (Answer(handles=tuple((x + n / 4, y) for x, y in start)) for n in range(-12, 13))
        by_mistakes = {self._facts_of(each).of(LEARN).own.mistakes: each for each in shifts}
        return [by_mistakes[count] for count in sorted(by_mistakes) if count > self._allowed][:1]

    @property
    def _fewest(self) -> int:
        return known(self.facts.of(LEARN).pick.current).mistakes

    @property
    def _allowed(self) -> int:
        return self._fewest + round(self.task.target)
