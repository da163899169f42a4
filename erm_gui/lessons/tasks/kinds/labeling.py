"""Label given points in a way that no member of a class can."""

from erm_gui.lessons.tasks.problem import Problem, Verdict
from erm_gui.lessons.tasks.task import Answer, Task
from erm_gui.scene.scene import TRUTH, Scene
from erm_gui.theory.classes.protocol import ClassWords
from erm_gui.theory.shattering import POINT_NAMES
from erm_gui.topics.common.topic import known
from erm_gui.topics.shatter.results import ShatterResults
from erm_gui.topics.shatter.settings import ANSWER, VERDICT, Placement
from erm_gui.topics.shatter.topic import SHATTER
from erm_gui.words.notation import in_a_row, say
from erm_gui.words.phrases import listed


class LabelingProblem(Problem):
    usual = Task("labeling", varies=("points",))
    title = "Find an impossible labeling"
    variations = "points", "count", "class"
    workspace = "shatter"
    how = "Click a point to change its label."
    checks = 2
    rests_on_its_points = True

    def answered(self, answer: Answer) -> Scene:
        return self.scene.set(Placement.labeling, answer.labeling or 0)

    def answer_in(self, scene: Scene) -> Answer | None:
        labeling, points = scene[Placement.labeling], scene[Placement.points]
        is_void = labeling is None or points != self.scene[Placement.points]
        return None if is_void else Answer(labeling=labeling)

    def fault(self) -> str:
        return refusal(self.facts.of(SHATTER))

    def obstacle(self) -> str:
        is_shattered = known(self.facts.of(SHATTER).labelings).shattered
        return "These points are shattered, so no labeling is impossible." if is_shattered else ""

    def giveaway(self) -> str:
        results = self.facts.of(SHATTER)
        if results.total - 1 not in known(results.labelings).witnesses:
            return "Labeling every point ▲ meets the goal."
        return super().giveaway()

    def class_words(self) -> ClassWords:
        return self.facts.of(SHATTER).hypotheses.words

    def demand(self) -> str:
        member = self.class_words().member
        return say("Goal: labels that no {member} can give.", member=member)

    def verdict(self, answer: Answer) -> Verdict:
        results = self._facts_of(answer).of(SHATTER)
        labeling, count = results.labeling, len(results.points)
        if labeling not in known(results.labelings).witnesses:
            scene = results.scene.showing(TRUTH, ANSWER).hiding(VERDICT)
            return Verdict(True, why_impossible(results, labeling), scene)
        said = (
            "That labeling can be had: this {member} says {labels}."
            if 0 < labeling.bit_count() < count  # or no edge is in view
            else "That labeling can be had: some {member} says {labels}."
        )
        said = say(said, member=results.hypotheses.words.member, labels=_labels(labeling, count))
        return Verdict(False, said, self.posed(answer).showing(TRUTH, ANSWER))

    def solution(self) -> Verdict:
        if obstacle := self.obstacle():
            return Verdict(False, obstacle)
        labelings = known(self.facts.of(SHATTER).labelings)
        return self.verdict(Answer(labeling=int(labelings.impossible[0])))

    def response(self, answer: Answer) -> Verdict:
        results, is_right = self._facts_of(answer).of(SHATTER), self.verdict(answer).right
        said = (
            "In your picture you put {labels}, and no {member} can do that."
            if is_right
            else "In your picture you put {labels}, but some {member} can do that."
        )
        labels = _labels(results.labeling, len(results.points))
        return Verdict(is_right, say(said, labels=labels, member=self.class_words().member))

    def near_misses(self) -> list[Answer]:
        labelings = known(self.facts.of(SHATTER).labelings)
        right = int(labelings.impossible[0])
        near = (each for each in labelings.witnesses if (each ^ right).bit_count() == 1)
        return [Answer(labeling=each) for each in near]

    def _with_scratch_work(self, scene: Scene, wanted: Scene) -> Scene:
        return scene  # the labels are the answer


def refusal(results: ShatterResults) -> str:
    """Why the labelings of these points cannot be found, if they cannot."""
    too_many = "Those are too many points for this class." if results.too_many else ""
    return results.obstacle or too_many


def why_impossible(results: ShatterResults, labeling: int) -> str:
    labels, member = _labels(labeling, len(results.points)), results.hypotheses.words.member
    reason = known(results.labelings).conflict(labeling).reason
    return in_a_row(say("No {member} says {labels}.", member=member, labels=labels), reason)


def _labels(labeling: int, count: int) -> str:
    ones = [name for index, name in enumerate(POINT_NAMES[:count]) if labeling >> index & 1]
    if len(ones) in (0, count):
        return "▲ at every point" if ones else "● at every point"
    return say("▲ at {names} alone", names=listed(ones))
