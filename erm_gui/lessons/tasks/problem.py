"""A task with its numbers drawn, and all that may be on screen while it is open."""

from typing import NamedTuple, cast

from erm_gui.documents.distribution_file import ComponentEntry, DistributionFile
from erm_gui.documents.names import Switch, WorkspaceName
from erm_gui.documents.scene import Scene
from erm_gui.documents.source import Source
from erm_gui.documents.task import NO_ANSWER, Answer, Goal, Task
from erm_gui.theory.classes.protocol import DEFAULT_FRAME

PLACES: dict[Goal, WorkspaceName] = {
    "shatter": "shatter",
    "labeling": "shatter",
    "mistakes": "learn",
    "approximation": "learn",
    "least-m": "bounds",
}
# What is not listed is hidden, so that a layer or panel added later cannot give a task away.
HARMLESS: set[Switch] = {"truth", "density", "sample", "axes", "hints", "chance"}
MAY_STAY: dict[Goal, set[Switch]] = {
    "number": {"bayes", "best", "pick", "own", "earlier", "fresh"},
    "choice": {"bayes", "best", "pick", "own", "earlier", "mistakes", "training-error"},
}
NEEDED: dict[Goal, set[Switch]] = {
    "mistakes": {"sample", "own", "mistakes"},
    "approximation": {"truth", "density", "bayes"},
    "least-m": {"bound", "inequality"},
}
NOT_IN_THE_RUNS = {"hoeffding", "single_bound", "union_bound", "summed_bound"}
WRITTEN_BY: dict[str, Switch] = {
    "unseen_cells": "pick",
    "noise_mistakes": "pick",
    "new_error": "fresh",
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
            scene = scene.with_view(page="data").with_calculator(unknown="m")
        return cls(task, scene, order)

    @property
    def secret(self) -> str:
        """The name of the number that no text may quote meanwhile."""
        if self.task.goal == "shatter" and not self.task.target:
            return "vc"
        return {"number": self.task.figure, "least-m": "needed_m"}.get(self.task.goal, "")

    @property
    def controls(self) -> Switch:
        """Their place is the task's."""
        return cast(Switch, f"{self.scene.view.workspace}-controls")

    def answered(self, answer: Answer) -> Scene:
        """The scene with an answer in it. Without one, it is where a student starts."""
        scene = self.scene
        match self.task.goal:
            case "shatter":
                return scene.with_points(answer.points)
            case "labeling":
                return scene.with_placement(labeling=answer.labeling or 0)
            case "mistakes":
                return scene.with_experiment(own_handles=answer.handles).showing("own", True)
            case "approximation":
                mixture = DistributionFile(answer.components or FIRST_BLOBS)
                scene = scene.with_source(Source.of_mixture("Your own mixture", mixture))
                return scene.with_view(zoom=None if answer.components else DEFAULT_FRAME)
            case "least-m":
                return scene.with_calculator(unknown="gamma", m=answer.m or FIRST_M)
        return scene

    def answer_in(self, scene: Scene) -> Answer:
        """Of a task that is done on the picture."""
        placement, mixture = scene.placement, scene.experiment.source.mixture
        match self.task.goal:
            case "shatter":
                return Answer(points=placement.points)
            case "labeling" if placement.points == self.scene.placement.points:
                return Answer(labeling=placement.labeling)
            case "mistakes":
                return Answer(handles=scene.experiment.own_handles)
            case "approximation" if mixture:
                return Answer(components=mixture.components)
            case "least-m":
                return Answer(m=scene.calculator.m)
        return NO_ANSWER

    def posed(self, answer: Answer = NO_ANSWER) -> Scene:
        """The central picture alone, without its numbers, sentence and verdicts."""
        scene, goal = self.answered(answer), self.task.goal
        may_stay = HARMLESS | MAY_STAY.get(goal, set())
        if goal == "number" and self.task.figure in NOT_IN_THE_RUNS:
            may_stay |= {"runs", "chosen"}
        if goal == "number" and self.task.figure in WRITTEN_BY:
            may_stay -= {WRITTEN_BY[self.task.figure]}
        if goal in PLACES:
            scene = scene.with_pin(False)
        if goal == "approximation":
            may_stay -= {"sample"}
        shown = {
            name: name in NEEDED.get(goal, ()) or (on and name in may_stay)
            for name, on in scene.view.shown.items()
        }
        if scene.view.workspace == "shatter" and goal != "labeling":
            scene = scene.with_placement(labeling=scene.placement.labeling or 0)
        return scene.with_view(
            shown=shown,
            enlarged="",
            search=None,
            chain=0,
            member=None,
            rung=None,
            rungs=scene.view.rungs or FIXED_PORTRAITS,
            blob=0 if goal == "approximation" else None,
        )

    def confined(self, wanted: Scene, before: Answer) -> Scene:
        """Of a change, only the answer and the way of looking at it are taken."""
        answer = self.answer_in(wanted)
        is_void = answer == NO_ANSWER and self.task.goal in ("labeling", "approximation")
        scene, view = self.posed(before if is_void else answer), wanted.view
        if scene.placement.points == wanted.placement.points and self.task.goal != "labeling":
            scene = scene.with_placement(labeling=wanted.placement.labeling or 0)  # scratch work
        blob = None if scene.view.blob is None else view.blob or 0
        return scene.with_view(zoom=view.zoom, points_zoom=view.points_zoom, blob=blob)
