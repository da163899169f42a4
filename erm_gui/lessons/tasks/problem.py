"""A task with its numbers drawn. Each kind of task is a subclass, in a file of kinds/."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Literal, NamedTuple, Self

from erm_gui.errors import InputError
from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.tasks.task import NO_ANSWER, Answer, Task, VariationName
from erm_gui.lessons.tasks.variations import VARIATIONS, SeededChoices, varied
from erm_gui.scene.layers import DENSITY, HINTS
from erm_gui.scene.scene import TRUTH, Layer, Scene
from erm_gui.theory.classes.protocol import ClassWords
from erm_gui.topics.catalog import layers
from erm_gui.topics.common.controls import Field
from erm_gui.topics.facts import Facts
from erm_gui.topics.learn.settings import AXES, CHANCE, SAMPLE, LearnView
from erm_gui.topics.shatter.settings import VERDICT, Placement, ShatterView
from erm_gui.topics.trade_off.settings import LadderView
from erm_gui.topics.uniform_convergence.settings import TubeView
from erm_gui.words.notation import say, worded

HARMLESS = frozenset({TRUTH, DENSITY, SAMPLE, AXES, HINTS, CHANCE})
FIXED_PORTRAITS = (0, 2, 4)  # left to itself, the ladder portrays its best rung


class Verdict(NamedTuple):
    right: bool
    words: str  # markup: hand `say` a quantity as `quoted(name)`, and typed text `verbatim`
    scene: Scene | None = None  # a picture of why it is wrong, or of the solution


class TargetField(NamedTuple):
    """What a task's `target` means, in the editor."""

    title: str
    meaning: str
    most: float
    step: float = 1


EditorField = Literal["quantity", "tolerance", "options"] | TargetField


def with_marks(words: str) -> str:
    """A class's words, with the labels as a task's picture has them."""
    return worded(words.replace("<one>", "▲").replace("<zero>", "●"))


@dataclass
class Problem:
    task: Task
    scene: Scene  # with nothing hidden; the question's numbers come from it
    order: tuple[int, ...]  # in which the options are offered
    facts: Facts = field(init=False, repr=False, compare=False)  # only after `judge`

    # In the editor.
    usual: ClassVar[Task]  # how a new one starts. Its goal names the kind in files
    title: ClassVar[str]
    fields: ClassVar[Sequence[EditorField]] = ()
    variations: ClassVar[Sequence[VariationName]] = ()  # that make sense
    # For the student.
    workspace: ClassVar[str] = ""  # if not the step's own
    input: ClassVar[Literal["picture", "text", "options"]] = "picture"
    how: ClassVar[str] = ""  # the answer is given
    tools: ClassVar[Sequence[Sequence[str]]] = ()  # rows of the workspace's commands
    starts_empty: ClassVar[bool] = False  # so that at first there is nothing to check
    asks_a_number: ClassVar[bool] = False  # so that students can pass the answer on
    # In practice:
    checks: ClassVar[int | None] = None  # so many may be used, if more would find it by trial
    rests_on_its_points: ClassVar[bool] = False  # so that other points have another answer
    has_a_readout: ClassVar[bool] = False  # which would tell the answer, so its picture must wait
    # All else is hidden, so that a layer or panel added later cannot give a task away.
    needed: ClassVar[Sequence[Layer]] = ()
    harmless: ClassVar[frozenset[Layer]] = HARMLESS

    @classmethod
    def new_task(cls, scene: Scene) -> Task:
        return cls.usual

    @classmethod
    def variations_in(cls, scene: Scene) -> list[VariationName]:
        """Those that make a difference there."""
        place = cls.workspace or scene.view.workspace
        return [name for name in cls.variations if VARIATIONS[name].matters_in(place)]

    @classmethod
    def controls(cls, jobs: Jobs) -> Sequence[Field]:
        """Beside the picture, for an answer that the scene holds."""
        return ()

    @classmethod
    def drawn(cls, task: Task, scene: Scene, seeded: SeededChoices) -> Self:
        scene, order = varied(task, scene, seeded)
        return cls(task, scene.with_view(workspace=cls.workspace or scene.view.workspace), order)

    @property
    def secret(self) -> str:
        """The name of the quantity that no text may quote meanwhile."""
        return ""

    @property
    def subject(self) -> str:
        """The workspace whose settings decide the answer."""
        return self.scene.view.workspace

    @property
    def asked(self) -> tuple[object, ...]:
        """All of the task itself that decides the answer, but for the key and the tolerance."""
        return (self.task.target,) * any(isinstance(each, TargetField) for each in self.fields)

    @property
    def is_random(self) -> bool:
        """Whether the answer rests on numbers that a library draws."""
        return False

    @property
    def start(self) -> Answer:
        """What the picture says before the student touches it."""
        return self.answer_in(self.answered(NO_ANSWER)) or NO_ANSWER

    @property
    def revealed(self) -> Scene:
        """Once it is solved. A red "Not shattered" would read as a verdict on the answer."""
        return self.scene.hiding(VERDICT) if self.scene.view.workspace == "shatter" else self.scene

    def misfit(self, answer: Answer) -> str:
        """Why an answer from a file cannot be put into the picture, if it cannot."""
        try:
            before = self.scene.settings
            for kind, settings in self.answered(answer).settings.items():
                if settings is not before.get(kind):
                    settings.validate(f"scene.{settings.section}")
        except ValueError as error:
            return say("The answer does not fit its task: {why}.", why=error)
        return ""

    def unreadable(self, answer: Answer) -> str:
        """Why what was typed is no answer, if it is none."""
        return ""

    def excess(self, answer: Answer) -> str:
        """Why an answer is too much work to check, if it is."""
        return ""

    def answered(self, answer: Answer) -> Scene:
        """The scene with an answer in it. Without one, it is where a student starts."""
        return self.scene

    def answer_in(self, scene: Scene) -> Answer | None:
        """None if the scene holds no answer to this problem."""
        return None

    def posed(self, answer: Answer = NO_ANSWER) -> Scene:
        """The central picture alone, without its numbers, sentence and verdicts."""
        scene = self.answered(answer)
        if self.input == "picture":
            scene = scene.with_pin(False)
        if scene.view.workspace == "shatter":
            scene = scene.set(Placement.labeling, scene[Placement.labeling] or 0)
        return (
            scene.hiding(*set(layers().values()) - self._may_stay())
            .showing(*self.needed)
            .with_view(enlarged="", blob=None)
            .set(LearnView.search, None)
            .having(TubeView, chain=0, member=None)
            .having(LadderView, rung=None, rungs=scene[LadderView.rungs] or FIXED_PORTRAITS)
        )

    def confined(self, wanted: Scene, before: Answer) -> Scene:
        """Of a change, only the answer and the way of looking at it are taken."""
        scene = self._with_scratch_work(self.posed(self.answer_in(wanted) or before), wanted)
        scene = scene.set(ShatterView.points_zoom, wanted[ShatterView.points_zoom])
        return scene.with_view(zoom=wanted.view.zoom)

    def judge(self, jobs: Jobs) -> Self:
        """A copy that can compute, as the methods below do. It refuses a task that cannot be set.

        While workers are still at it, or if the scene has no such number, they raise `Unknown`.
        """
        judge = replace(self)
        judge.facts = Facts(self.scene, jobs)
        if fault := judge.fault():
            raise InputError(fault)
        return judge

    def fault(self) -> str:
        """What its author must mend, as far as that shows without a search."""
        return ""

    def obstacle(self) -> str:
        """Why no answer can be right. This may take a search, but never looks at the key."""
        return ""

    def giveaway(self) -> str:
        """How it is solved without any work, if it is. This too never looks at the key."""
        is_solved = not self.starts_empty and self.verdict(self.start).right
        return "The starting position already meets the goal." if is_solved else ""

    def accepted_slip(self) -> str:
        """A common mistake that would be marked right, if there is one."""
        return ""

    def repeats(self, other: "Problem") -> bool:
        """Whether it looks the same, or asks for a number that comes out the same."""
        if self.asks_a_number:
            theirs = Facts(other.scene, self.facts.jobs)
            return self.facts.written(self.secret) == theirs.written(self.secret)
        return (self.task, self.order, self.posed()) == (other.task, other.order, other.posed())

    def class_words(self) -> ClassWords | None:
        """Of the class that the student works with, which the lesson may not have shown."""
        return None

    def demand(self) -> str:
        """Exactly what counts as right."""
        return ""

    def bound(self) -> str:
        """The one from which the answer follows, if there is one."""
        return ""

    def status(self, answer: Answer) -> str:
        """What anyone could count on the picture."""
        return ""

    def verdict(self, answer: Answer) -> Verdict:
        raise NotImplementedError

    def solution(self) -> Verdict:
        """Not `right` if none is known."""
        raise NotImplementedError

    def response(self, answer: Answer) -> Verdict:
        """To a prediction. It is read on the next step, beside another picture."""
        return self.verdict(answer)

    def near_misses(self) -> list[Answer]:
        """Likely wrong answers. The tests demand that each is rejected, with a reason."""
        raise NotImplementedError

    def _facts_of(self, answer: Answer) -> Facts:
        return Facts(self.answered(answer), self.facts.jobs)

    def _may_stay(self) -> frozenset[Layer]:
        return self.harmless

    def _with_scratch_work(self, scene: Scene, wanted: Scene) -> Scene:
        """What a student may change besides the answer."""
        if scene[Placement.points] != wanted[Placement.points]:
            return scene
        return scene.set(Placement.labeling, wanted[Placement.labeling] or 0)
