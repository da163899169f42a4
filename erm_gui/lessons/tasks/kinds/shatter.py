"""Place points that a class shatters."""

from erm_gui.lessons.tasks.kinds.labeling import refusal, why_impossible
from erm_gui.lessons.tasks.problem import Problem, TargetField, Verdict, with_marks
from erm_gui.lessons.tasks.task import Answer, Task
from erm_gui.scene.scene import TRUTH, Scene
from erm_gui.theory.classes.protocol import ClassWords
from erm_gui.topics.common.topic import known
from erm_gui.topics.shatter.settings import ANSWER, VERDICT, Placement, with_points
from erm_gui.topics.shatter.topic import SHATTER
from erm_gui.words.notation import in_a_row, say
from erm_gui.words.phrases import counted


class ShatterProblem(Problem):
    usual = Task("shatter")
    title = "Place a shattered set"
    fields = (TargetField("Size (0: the largest)", "With 0, the VC dimension is to be found", 16),)
    variations = ("class",)
    workspace = "shatter"
    how = "Click to add a point, drag to move it, right-click to remove it."
    tools = (("clear",),)
    starts_empty = True

    @property
    def secret(self) -> str:
        return "" if self.task.target else "vc"

    def answered(self, answer: Answer) -> Scene:
        return with_points(self.scene, answer.points)

    def answer_in(self, scene: Scene) -> Answer:
        return Answer(points=scene[Placement.points])

    def fault(self) -> str:
        hypotheses, vc = self.facts.of(SHATTER).hypotheses, self.facts.of(SHATTER).vc
        is_exact = vc and hypotheses.capacity and hypotheses.capacity.vc_is_exact
        if not (self.task.target or is_exact):
            return "This class has no known largest shattered set. Ask for a number of points."
        most = min(vc or hypotheses.max_points, hypotheses.max_points)
        if self._count > most:
            said = "Ask for at most {points} with {members}."
            return say(said, points=counted(most, "point"), members=hypotheses.words.members)
        return ""

    def class_words(self) -> ClassWords:
        return self.facts.of(SHATTER).hypotheses.words

    def demand(self) -> str:
        members = self.class_words().members
        if not self.task.target:
            return say("Goal: as many points as can be, shattered by {members}.", members=members)
        points = counted(self._count, "point")
        return say("Goal: {points}, shattered by {members}.", points=points, members=members)

    def status(self, answer: Answer) -> str:
        return say("You have placed {points}.", points=counted(len(answer.points), "point"))

    def verdict(self, answer: Answer) -> Verdict:
        results, placed = self._facts_of(answer).of(SHATTER), len(answer.points)
        if refused := refusal(results):
            return Verdict(False, refused)
        labelings = known(results.labelings)
        if not labelings.shattered:
            missed = int(labelings.impossible[0])
            said = "Your points get {some:,} of their {total:,} labelings."
            said = say(said, some=len(labelings.possible), total=results.total)
            scene = self.posed(answer).set(Placement.labeling, missed).showing(TRUTH, ANSWER)
            return Verdict(False, in_a_row(said, why_impossible(results, missed)), scene)
        if placed < self._count:
            said = (
                "Your set of {placed} is shattered, but the task asks for {count}."
                if self.task.target
                else "Your set of {placed} is shattered, but a larger set exists."
            )
            return Verdict(False, say(said, placed=placed, count=self._count))
        said = "All {total:,} labelings of your {points} can be had."
        said = say(said, total=results.total, points=counted(placed, "point"))
        said = in_a_row(said, self._why_no_more)
        return Verdict(True, said, results.scene.showing(TRUTH, ANSWER, VERDICT))

    def solution(self) -> Verdict:
        """The author's own points, if they will do."""
        dimension = self.facts.of(SHATTER).hypotheses.dimension
        for points in (self.scene[Placement.points], dimension.shattered if dimension else ()):
            verdict = self.verdict(Answer(points=points[: self._count]))
            if verdict.right:
                said = say("A set of {count} can be shattered.", count=self._count)
                return verdict._replace(words=in_a_row(said, self._why_no_more))
        return Verdict(False, "No such set is known. Put one in the step’s picture.")

    def near_misses(self) -> list[Answer]:
        return [Answer(points=known(self.solution().scene)[Placement.points][:-1])]

    @property
    def _why_no_more(self) -> str:
        dimension = self.facts.of(SHATTER).hypotheses.dimension
        return with_marks(dimension.why_no_more) if dimension and not self.task.target else ""

    @property
    def _count(self) -> int:
        return round(self.task.target) or self.facts.of(SHATTER).vc or 0
