"""A task with its numbers drawn, and all that may be on screen while it is open."""

from typing import NamedTuple

from erm_gui.lessons.tasks.task import NO_ANSWER, Answer, Goal, Task
from erm_gui.scene.distribution_file import ComponentEntry, DistributionFile
from erm_gui.scene.layers import BEST, BOUND, DENSITY, HINTS, INEQUALITY, PICK, TRAINING_ERROR
from erm_gui.scene.scene import TRUTH, Layer, Scene
from erm_gui.scene.source import Source
from erm_gui.theory.classes.protocol import DEFAULT_FRAME
from erm_gui.topics.catalog import layers, quantities
from erm_gui.topics.how_much_data.settings import Calculator
from erm_gui.topics.learn.settings import (
    AXES,
    BAYES,
    CHANCE,
    EARLIER,
    FRESH,
    MISTAKES,
    OWN,
    SAMPLE,
    LearnView,
)
from erm_gui.topics.shatter.settings import Placement, ShatterView, with_points
from erm_gui.topics.trade_off.settings import LadderView
from erm_gui.topics.uniform_convergence.settings import TubeView

PLACES: dict[Goal, str] = {
    "shatter": "shatter",
    "labeling": "shatter",
    "mistakes": "learn",
    "approximation": "learn",
    "least-m": "bounds",
}
# What is not listed is hidden, so that a layer or panel added later cannot give a task away.
HARMLESS: set[Layer] = {TRUTH, DENSITY, SAMPLE, AXES, HINTS, CHANCE}
MAY_STAY: dict[Goal, set[Layer]] = {
    "number": {BAYES, BEST, PICK, OWN, EARLIER, FRESH},
    "choice": {BAYES, BEST, PICK, OWN, EARLIER, MISTAKES, TRAINING_ERROR},
}
NEEDED: dict[Goal, set[Layer]] = {
    "mistakes": {SAMPLE, OWN, MISTAKES},
    "approximation": {TRUTH, DENSITY, BAYES},
    "least-m": {BOUND, INEQUALITY},
}
ROUND = (0.36, 0.0), (0.0, 0.36)
FIRST_BLOBS = (
    ComponentEntry(0, mean=(-1.5, 0.0), cov=ROUND),
    ComponentEntry(1, mean=(1.5, 0.0), cov=ROUND),
)
FIRST_M = 100
FIXED_PORTRAITS = (0, 2, 4)  # left to itself, the ladder portrays its best rung


class Problem(NamedTuple):
    task: Task
    scene: Scene  # with nothing hidden; the question's numbers come from it
    order: tuple[int, ...]  # in which the options are offered

    @classmethod
    def of(cls, task: Task, scene: Scene, order: tuple[int, ...]) -> "Problem":
        scene = scene.with_view(workspace=PLACES.get(task.goal, scene.view.workspace))
        if task.goal == "least-m":
            scene = scene.with_view(page="data").set(Calculator.unknown, "m")
        return cls(task, scene, order)

    @property
    def secret(self) -> str:
        """The name of the number that no text may quote meanwhile."""
        if self.task.goal == "shatter" and not self.task.target:
            return "vc"
        return {"number": self.task.figure, "least-m": "needed_m"}.get(self.task.goal, "")

    def answered(self, answer: Answer) -> Scene:
        """The scene with an answer in it. Without one, it is where a student starts."""
        scene = self.scene
        match self.task.goal:
            case "shatter":
                return with_points(scene, answer.points)
            case "labeling":
                return scene.set(Placement.labeling, answer.labeling or 0)
            case "mistakes":
                return scene.with_experiment(own_handles=answer.handles).showing(OWN)
            case "approximation":
                mixture = DistributionFile(answer.components or FIRST_BLOBS)
                scene = scene.with_source(Source.of_mixture("Your own mixture", mixture))
                return scene.with_view(zoom=None if answer.components else DEFAULT_FRAME)
            case "least-m":
                return scene.having(Calculator, unknown="gamma", m=answer.m or FIRST_M)
        return scene

    def answer_in(self, scene: Scene) -> Answer:
        """Of a task that is done on the picture."""
        placement, mixture = scene.of(Placement), scene.experiment.source.mixture
        match self.task.goal:
            case "shatter":
                return Answer(points=placement.points)
            case "labeling" if placement.points == self.scene[Placement.points]:
                return Answer(labeling=placement.labeling)
            case "mistakes":
                return Answer(handles=scene.experiment.own_handles)
            case "approximation" if mixture:
                return Answer(components=mixture.components)
            case "least-m":
                return Answer(m=scene[Calculator.m])
        return NO_ANSWER

    def posed(self, answer: Answer = NO_ANSWER) -> Scene:
        """The central picture alone, without its numbers, sentence and verdicts."""
        scene, goal = self.answered(answer), self.task.goal
        may_stay = HARMLESS | MAY_STAY.get(goal, set())
        if goal == "number" and self.task.figure in quantities():
            _, asked = quantities()[self.task.figure]
            may_stay = {*may_stay, *asked.safe_with} - {asked.revealed_by}
        if goal in PLACES:
            scene = scene.with_pin(False)
        if goal == "approximation":
            may_stay -= {SAMPLE}
        hidden = (layer for layer in layers().values() if layer not in may_stay)
        scene = scene.hiding(*hidden).showing(*NEEDED.get(goal, ()))
        if scene.view.workspace == "shatter" and goal != "labeling":
            scene = scene.set(Placement.labeling, scene[Placement.labeling] or 0)
        return (
            scene.with_view(enlarged="", blob=0 if goal == "approximation" else None)
            .set(LearnView.search, None)
            .having(TubeView, chain=0, member=None)
            .having(LadderView, rung=None, rungs=scene[LadderView.rungs] or FIXED_PORTRAITS)
        )

    def confined(self, wanted: Scene, before: Answer) -> Scene:
        """Of a change, only the answer and the way of looking at it are taken."""
        answer = self.answer_in(wanted)
        is_void = answer == NO_ANSWER and self.task.goal in ("labeling", "approximation")
        scene, view = self.posed(before if is_void else answer), wanted.view
        if scene[Placement.points] == wanted[Placement.points] and self.task.goal != "labeling":
            scene = scene.set(Placement.labeling, wanted[Placement.labeling] or 0)  # scratch work
        blob = None if scene.view.blob is None else view.blob or 0
        return scene.with_view(zoom=view.zoom, blob=blob).set(
            ShatterView.points_zoom, wanted[ShatterView.points_zoom]
        )
