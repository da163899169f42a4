"""Digests of what a problem asks, without its words or its key. Answers are saved under them."""

from functools import cache
from typing import Any

import numpy as np

from erm_gui.lessons.digests import digest
from erm_gui.lessons.tasks.own_bound import without_bound
from erm_gui.lessons.tasks.problem import Problem
from erm_gui.lessons.tasks.task import NO_ANSWER
from erm_gui.scene.changes import difference
from erm_gui.scene.experiment import Experiment
from erm_gui.scene.scene import Scene
from erm_gui.scene.settings import Setting, Settings
from erm_gui.topics.catalog import TOPICS, pages_of, scene_format
from erm_gui.topics.trade_off.settings import Ladder

BASE_VERSION = 3  # only departures from its defaults count, so a later setting changes no digest
SHARED = "experiment.source", "experiment.seed", "experiment.delta"
LEARNING = "experiment.draw_index", "experiment.learner", "experiment.tuning"
BEARING = {  # what each workspace's numbers follow from, besides its pages' own sections
    "learn": ("experiment", "view.bound", "view.fresh"),
    "trade-off": (*SHARED, *LEARNING),
    "bounds": SHARED,
    "shatter": ("placement.class_id", "placement.points", "placement.labeling", "view.dimensions"),
}
PROBED_POINTS = 16
NETWORK = "A neural network’s fit differs between processors, so it cannot be homework."


def mathematics(problem: Problem) -> str:
    """Of where a student starts, so that a solution in the author's picture is no part of it."""
    task, scene, subject = problem.task, without_bound(problem.answered(NO_ANSWER)), problem.subject
    values = {each.path: _departure(each, scene[each]) for each in _bearing(subject)}
    if scene.pinned and subject == "learn":
        pinned = vars(scene.pinned)
        values["pinned"] = [
            (name, departure)
            for name, each in sorted(Experiment.fields.items())
            if (departure := _departure(each, pinned[name]))
        ] or ["usual"]
    departures = sorted((path, value) for path, value in values.items() if value)
    return digest([task.goal, subject, *problem.asked, sorted(task.varies), departures])


def drawn_numbers(problem: Problem) -> str:
    """Also of what this machine's libraries draw for it."""
    if not problem.is_random:
        return mathematics(problem)
    sample = problem.scene.experiment.fair_draw(PROBED_POINTS, 0).sample()
    random = np.random.default_rng([1, 2])
    others = random.random(4), random.normal(size=4), random.integers(99, size=4)
    drawn = np.concatenate([sample.points.ravel(), sample.labels, *others, random.permutation(9)])
    rounded = [f"{each:.4g}" for each in drawn]  # the last digits differ between processors
    return digest([mathematics(problem), rounded])


def uses_network(problem: Problem) -> bool:
    scene = problem.scene
    if problem.subject == "trade-off":
        return scene[Ladder.family] == "network"
    learners = (each.learner for each in (scene.experiment, scene.pinned) if each)
    return problem.subject == "learn" and "network" in learners


def _departure(setting: Setting[Any], value: Any) -> list[object]:
    """Empty for the default."""
    usual = _base()[setting]
    if value == usual:
        return []
    changes = difference(usual, value)
    if setting is Experiment.source:
        if changes.keys() & {"table", "mixture"}:
            changes.pop("name", None)
        if value.table:
            changes["table"] = value.table.digest.hex()
    return [sorted(changes.items()) if isinstance(changes, dict) else changes]


@cache
def _base() -> Scene:
    return scene_format().changed(None, {}, BASE_VERSION, "scene")


@cache
def _bearing(workspace: str) -> list[Setting[Any]]:
    kinds: list[type[Settings]] = [Experiment, *(k for topic in TOPICS for k in topic.settings)]
    every = (each for kind in kinds for each in kind.fields.values())
    named = set(BEARING.get(workspace, ()))
    if workspace != "shatter":  # whose section also holds a student's scratch work
        named |= {kind.section for page in pages_of(workspace) for kind in page.settings} - {"view"}
    return [each for each in every if {each.path, each.owner.section} & named]
