"""Shape a distribution on which a class has a large approximation error."""

from typing import Self

from msgspec.structs import replace

from erm_gui.lessons.tasks.problem import HARMLESS, Problem, TargetField, Verdict
from erm_gui.lessons.tasks.task import NO_ANSWER, Answer, Task
from erm_gui.lessons.tasks.variations import SeededChoices
from erm_gui.scene.distribution_file import MAX_COMPONENTS, ComponentEntry, DistributionFile
from erm_gui.scene.layers import BEST, DENSITY
from erm_gui.scene.scene import TRUTH, Scene
from erm_gui.scene.source import Source
from erm_gui.theory.classes.protocol import DEFAULT_FRAME
from erm_gui.topics.common.topic import known
from erm_gui.topics.learn.settings import BAYES, SAMPLE
from erm_gui.topics.learn.topic import LEARN
from erm_gui.words.notation import in_a_row, say
from erm_gui.words.number_styles import number

ROUND = (0.36, 0.0), (0.0, 0.36)
FIRST_BLOBS = (
    ComponentEntry(0, mean=(-1.5, 0.0), cov=ROUND),
    ComponentEntry(1, mean=(1.5, 0.0), cov=ROUND),
)
ABOVE = "The approximation error that <distribution> must exceed"
HARD_SOURCES = Source("xor", (4.0, 0.3)), Source("ring", (3.0, 0.3)), Source("checkerboard")


class ApproximationProblem(Problem):
    usual = Task("approximation", target=0.2, varies=("target",))
    title = "Shape a hard <distribution>"
    fields = (TargetField("Error above", ABOVE, 0.5, 0.01),)
    variations = ("target",)
    workspace = "learn"
    how = "Drag a blob to move it, and its squares to stretch and turn it."
    tools = (("add-0", "add-1", "relabel", "delete"),)
    needed = TRUTH, DENSITY, BAYES
    harmless = HARMLESS - {SAMPLE}

    @classmethod
    def drawn(cls, task: Task, scene: Scene, seeded: SeededChoices) -> Self:
        if "target" in seeded.varies:
            share = seeded.pick("target", range(70, 101)) / 100  # never harder than the author's
            task = replace(task, target=float(f"{task.target * share:.2g}"))
        return super().drawn(task, scene, seeded)

    def answered(self, answer: Answer) -> Scene:
        mixture = DistributionFile(answer.components or FIRST_BLOBS)
        scene = self.scene.with_source(Source.of_mixture("Your own mixture", mixture))
        return scene.with_view(zoom=None if answer.components else DEFAULT_FRAME)

    def answer_in(self, scene: Scene) -> Answer | None:
        mixture = scene.experiment.source.mixture
        answer = Answer(components=mixture.components) if mixture else None
        return answer if answer and not self.excess(answer) else None

    def excess(self, answer: Answer) -> str:
        if (count := sum(len(each.centers) for each in answer.components)) > MAX_COMPONENTS:
            said = "The answer has {count} blobs, and no more than {most} are checked."
            return say(said, count=count, most=MAX_COMPONENTS)
        return ""

    def posed(self, answer: Answer = NO_ANSWER) -> Scene:
        return super().posed(answer).with_view(blob=0)

    def fault(self) -> str:
        if not self._facts_of(NO_ANSWER).of(LEARN).best_is_exact:
            return say(
                "For this class <best> is only the best found, so the error cannot be checked."
            )
        return "" if 0 < self.task.target < 0.5 else "Ask for an error between 0 and 0.5."

    def demand(self) -> str:
        members, error = self.facts.of(LEARN).hypotheses.words.members, number(self.task.target)
        return say("Goal: approximation error above {error} for {all}.", error=error, all=members)

    def verdict(self, answer: Answer) -> Verdict:
        results = self._facts_of(answer).of(LEARN)
        floors = known(results.trial_results.floors)
        _, bayes, error, _ = floors.split(floors.best_in_class, 3)
        said = say(
            "On this <distribution> the best {member} has error {best:.3f} "
            "and <bayes> has {bayes:.3f}, so the approximation error is {error:.3f}.",
            member=results.hypotheses.words.member,
            best=bayes + error,
            bayes=bayes,
            error=error,
        )
        if floors.approximation > self.task.target:
            return Verdict(True, said, results.scene.showing(TRUTH, DENSITY, BAYES, BEST))
        if bayes > 0.1:
            why = "Where the labels overlap <bayes> is wrong too, and that part does not count."
            said = in_a_row(said, say(why))
        return Verdict(False, said, self.posed(answer).showing(TRUTH, BEST))

    def solution(self) -> Verdict:
        """The author's own D, if it will do."""
        for source in (self.scene.experiment.source, *HARD_SOURCES):
            blobs = () if source.table else source.as_mixture().components
            if (verdict := self.verdict(Answer(components=blobs))).right:
                return verdict
        said = say("No such <distribution> is known. Put one in the step’s picture.")
        return Verdict(False, said)

    def near_misses(self) -> list[Answer]:
        """One blob on the other: the error is large, but all of it is irreducible."""
        return [Answer(components=tuple(replace(each, mean=(0.0, 0.0)) for each in FIRST_BLOBS))]

    def _with_scratch_work(self, scene: Scene, wanted: Scene) -> Scene:
        return super()._with_scratch_work(scene, wanted).with_view(blob=wanted.view.blob or 0)
