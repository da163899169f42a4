"""Tasks that are done on the picture."""

from math import ceil, floor, log10

from erm_gui.lessons.tasks.judge import Judge, Verdict
from erm_gui.lessons.tasks.task import Answer
from erm_gui.lessons.tasks.variants import classes_like
from erm_gui.scene.layers import BEST, DENSITY, PICK
from erm_gui.scene.scene import TRUTH
from erm_gui.scene.source import Source
from erm_gui.theory.classes import class_named
from erm_gui.theory.sample_complexity import MAX_M
from erm_gui.theory.shattering import MAX_POINTS, POINT_NAMES
from erm_gui.topics.common.topic import known
from erm_gui.topics.how_much_data.settings import Calculator
from erm_gui.topics.how_much_data.topic import HOW_MUCH_DATA
from erm_gui.topics.learn.settings import BAYES, OWN
from erm_gui.topics.learn.topic import LEARN
from erm_gui.topics.shatter.settings import ANSWER, VERDICT, Placement
from erm_gui.topics.shatter.topic import SHATTER
from erm_gui.words.number_styles import Decimals, number
from erm_gui.words.phrases import counted, listed

HARD_SOURCES = Source("xor", (4.0, 0.3)), Source("ring", (3.0, 0.3)), Source("checkerboard")


class Shatter(Judge):
    title = "Place a shattered set"
    how = "Click to add a point, drag to move it, right-click to remove it."
    variations = ("class",)

    @property
    def _count(self) -> int:
        return round(self.task.target) or self.facts.of(SHATTER).vc or 0

    def fault(self) -> str:
        hypotheses, vc = self.facts.of(SHATTER).hypotheses, self.facts.of(SHATTER).vc
        is_exact = vc and hypotheses.capacity and hypotheses.capacity.vc_is_exact
        if not (self.task.target or is_exact):
            return "This class has no known largest shattered set. Ask for a number of points."
        most = min(vc or hypotheses.max_points, hypotheses.max_points)
        if self._count > most:
            return f"Ask for at most {counted(most, 'point')} with {hypotheses.words.members}."
        return ""

    def demand(self) -> str:
        count = counted(self._count, "point") if self.task.target else "as many points as can be"
        return f"Goal: {count}, shattered by {self.facts.of(SHATTER).hypotheses.words.members}."

    def status(self, answer: Answer) -> str:
        return f"You have placed {counted(len(answer.points), 'point')}."

    def verdict(self, answer: Answer) -> Verdict:
        results, placed = self._facts_of(answer).of(SHATTER), len(answer.points)
        words = results.hypotheses.words
        if results.too_many or results.obstacle:
            return Verdict(False, results.obstacle or "Those are too many points for this class.")
        labelings = known(results.labelings)
        if not labelings.shattered:
            missed = int(labelings.impossible[0])
            scene = self.problem.posed(answer).set(Placement.labeling, missed)
            return Verdict(
                False,
                f"Your points get {len(labelings.possible):,} of their {results.total:,} "
                f"labelings. No {words.member} says {_labels(missed, placed)}. "
                + labelings.conflict(missed).reason,
                scene.showing(TRUTH, ANSWER),
            )
        if placed < self._count:
            more = f"the task asks for {self._count}" if self.task.target else "a larger set exists"
            return Verdict(False, f"Your set of {placed} is shattered, but {more}.")
        said = f"All {results.total:,} labelings of your {counted(placed, 'point')} can be had."
        return Verdict(True, said, results.scene.showing(TRUTH, ANSWER, VERDICT))

    def solution(self) -> Verdict:
        """The author's own points, if they will do."""
        dimension = self.facts.of(SHATTER).hypotheses.dimension
        for points in (
            self.problem.scene[Placement.points],
            dimension.shattered if dimension else (),
        ):
            verdict = self.verdict(Answer(points=points[: self._count]))
            if verdict.right:
                return verdict._replace(words=f"Here is a shattered set of {self._count}.")
        return Verdict(False, "No such set is known. Put one in the step’s picture.")


class Labeling(Judge):
    title = "Find an impossible labeling"
    how = "Click a point to change its label."
    variations = "points", "count", "class"

    def fault(self) -> str:
        results = self.facts.of(SHATTER)
        if results.too_many or results.obstacle:
            return results.obstacle or "Those are too many points for this class."
        own = self.problem.scene[Placement.class_id]
        classes = map(class_named, classes_like(own) if "class" in self.task.varies else [own])
        most = max((each.capacity and each.capacity.vc) or MAX_POINTS for each in classes)
        if self.task.varies and len(results.points) <= most:
            return "Some variants might be shattered. Place more points, or let nothing vary."
        return ""

    def demand(self) -> str:
        return f"Goal: labels that no {self.facts.of(SHATTER).hypotheses.words.member} can give."

    def verdict(self, answer: Answer) -> Verdict:
        results = self._facts_of(answer).of(SHATTER)
        labelings, labeling = known(results.labelings), results.labeling
        said = f"{results.hypotheses.words.member} says {_labels(labeling, len(results.points))}"
        if labeling in labelings.witnesses:
            scene = self.problem.posed(answer).showing(TRUTH, ANSWER)
            is_mixed = 0 < labeling.bit_count() < len(results.points)  # or no edge is in view
            which = "this" if is_mixed else "some"
            return Verdict(False, f"That labeling can be had: {which} {said}.", scene)
        scene = results.scene.showing(TRUTH, ANSWER, VERDICT)
        return Verdict(True, f"No {said}. {labelings.conflict(labeling).reason}", scene)

    def solution(self) -> Verdict:
        labelings = known(self.facts.of(SHATTER).labelings)
        if labelings.shattered:
            return Verdict(False, "These points are shattered, so no labeling is impossible.")
        return self.verdict(Answer(labeling=int(labelings.impossible[0])))


class Mistakes(Judge):
    title = "Drag to few mistakes"
    how = "Drag the squares. A ring marks each mistake."
    variations = "sample", "m", "noise", "class"

    @property
    def _fewest(self) -> int:
        return known(self.facts.of(LEARN).pick.current).mistakes

    @property
    def _allowed(self) -> int:
        return self._fewest + round(self.task.target)

    @property
    def _member(self) -> str:
        return self.facts.of(LEARN).hypotheses.words.member

    def fault(self) -> str:
        return "" if self.facts.of(LEARN).hypotheses.grasp else "This class has no shape to drag."

    def demand(self) -> str:
        return f"Goal: at most {counted(self._allowed, 'mistake')}."

    def status(self, answer: Answer) -> str:
        mistakes = self._facts_of(answer).of(LEARN).own.mistakes
        return f"Your {self._member} makes {counted(mistakes, 'mistake')}."

    def verdict(self, answer: Answer) -> Verdict:
        results = self._facts_of(answer).of(LEARN)
        own, sample, grasp = results.own, results.draw.sample(), results.hypotheses.grasp
        if own.mistakes <= self._allowed:
            said = f"{self.status(answer)} The fewest possible is {self._fewest}, which ĥ makes."
            return Verdict(True, said, results.scene.showing(PICK))
        ones = int(sample.labels[own.hypothesis.wrong(sample)].sum())
        said = (
            f"Your {self._member} gets {ones:,} ▲ and {own.mistakes - ones:,} ● wrong, "
            f"which is {own.mistakes - self._allowed:,} too many."
        )
        if grasp and grasp.two_sided and 2 * own.mistakes > own.size:
            said += " That is more than half: click a square to swap the sides."
        return Verdict(False, said)

    def solution(self) -> Verdict:
        said = f"ERM’s pick ĥ makes {counted(self._fewest, 'mistake')}."
        return Verdict(True, said, self.problem.scene.hiding(OWN).showing(PICK))


class Approximation(Judge):
    title = "Shape a hard D"
    how = "Drag a blob to move it, and its squares to stretch and turn it."
    variations = ("target",)

    def fault(self) -> str:
        results = self._facts_of(Answer()).of(LEARN)
        if not results.best_is_exact:
            return "For this class h* is only the best found, so the error cannot be checked."
        return "" if 0 < self.task.target < 0.5 else "Ask for an error between 0 and 0.5."

    def demand(self) -> str:
        members = self.facts.of(LEARN).hypotheses.words.members
        return f"Goal: approximation error above {number(self.task.target)} for {members}."

    def verdict(self, answer: Answer) -> Verdict:
        results = self._facts_of(answer).of(LEARN)
        floors = known(results.trial_results.floors)
        _, bayes, error, _ = floors.split(floors.best_in_class, 3)
        said = (
            f"On this D the best {results.hypotheses.words.member} has error {bayes + error:.3f} "
            f"and g has {bayes:.3f}, so the approximation error is {error:.3f}."
        )
        if floors.approximation > self.task.target:
            return Verdict(True, said, results.scene.showing(TRUTH, DENSITY, BAYES, BEST))
        if bayes > 0.1:
            said += " Where the labels overlap g is wrong too, and that part does not count."
        return Verdict(False, said, self.problem.posed(answer).showing(TRUTH, BEST))

    def solution(self) -> Verdict:
        """The author's own D, if it will do."""
        for source in (self.problem.scene.experiment.source, *HARD_SOURCES):
            blobs = () if source.table else source.as_mixture().components
            if (verdict := self.verdict(Answer(components=blobs))).right:
                return verdict
        return Verdict(False, "No such D is known. Put one in the step’s picture.")


class LeastM(Judge):
    title = "Find the least m"
    how = "Type m or slide it, and watch γ under the picture."
    variations = "size", "gamma", "delta"

    def fault(self) -> str:
        return (
            "" if self.facts.of(HOW_MUCH_DATA).m <= MAX_M else f"The least m is beyond {MAX_M:,}."
        )

    def demand(self) -> str:
        goal = f"Goal: the least m with γ ≤ {number(self.problem.scene[Calculator.gamma])}"
        return f"{goal}, or up to {self._within()} more." if self.task.tolerance else f"{goal}."

    def verdict(self, answer: Answer) -> Verdict:
        results, least = self._facts_of(answer).of(HOW_MUCH_DATA), self.facts.of(HOW_MUCH_DATA).m
        m, gamma, wanted = results.m, results.gamma, self.problem.scene[Calculator.gamma]
        if least <= m <= least + floor(self.task.leeway(least)):
            return Verdict(True, f"The least m is {least:,}.", self.problem.scene)
        if gamma is None:
            return Verdict(False, f"With m = {m:,} this bound says nothing.")
        # Enough digits to tell the two apart.
        digits = min(max(ceil(-log10(abs(gamma - wanted) or 1)) + 1, 3), 15)
        said = f"With m = {m:,} the bound gives γ = {Decimals(digits).up(gamma)}"
        if m < least:
            return Verdict(False, f"{said}, which is still above {number(wanted)}.")
        return Verdict(False, f"{said}. That is enough, but so is a smaller m.")

    def solution(self) -> Verdict:
        return self.verdict(Answer(m=self.facts.of(HOW_MUCH_DATA).m))


def _labels(labeling: int, count: int) -> str:
    ones = [name for index, name in enumerate(POINT_NAMES[:count]) if labeling >> index & 1]
    if len(ones) in (0, count):
        return f"{'▲' if ones else '●'} at every point"
    return f"▲ at {listed(ones)} alone"
