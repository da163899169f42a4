"""Short names for what tasks ask. Progress and answers of format 1 are saved under them."""

from operator import attrgetter
from typing import Any

from erm_gui.lessons.digests import digest
from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.lessons.markup import SYMBOL
from erm_gui.scene.experiment import Experiment
from erm_gui.scene.settings import Setting
from erm_gui.topics.fitting_noise.settings import Noise
from erm_gui.topics.how_much_data.settings import Calculator
from erm_gui.topics.learn.settings import LearnView
from erm_gui.topics.many_coins.settings import Coins
from erm_gui.topics.no_free_lunch.settings import Lunch
from erm_gui.topics.one_coin.settings import Flipping
from erm_gui.topics.shatter.settings import Placement, ShatterView
from erm_gui.topics.trade_off.settings import Ladder
from erm_gui.topics.uniform_convergence.settings import Tube

# A fixed list, since scenes will gain fields and a fingerprint must stay what it was.
SOURCE_FIELDS = attrgetter("name", "knobs", "label_noise", "mixture")
SETTINGS: tuple[Setting[Any], ...] = (
    *attrgetter("class_id", "learner", "m", "delta", "seed", "draw_index")(Experiment),
    *(Lunch.cells, Lunch.cell_m, Lunch.noisy_cells, Noise.noise_class, Noise.noise_m),
    *(Flipping.phi, Flipping.flips, Flipping.gamma, Coins.coins, Tube.lines, Tube.m),
    *attrgetter("kind", "k", "parameters", "bits", "vc", "m", "gamma")(Calculator),
    *(Ladder.family, Ladder.m, Placement.class_id, Placement.points, Experiment.edits),
)

# As the exercises of 0.2.0 had them typed. Fixed too, so that no notation changes a fingerprint.
TYPED = {
    "size": "m", "distribution": "D", "pick": r"\hat h", "best": "h^*", "bayes": "g",
    "true": r"\varepsilon", "tolerance": r"\gamma", "failure": r"\delta", "members": "k",
    "coins": "k", "tests": "n", "cells": "N", "parameters": "d", "bits": "b", "rademacher": "R",
}  # fmt: skip


def fingerprint(lesson: Lesson) -> str:
    """Of the questions. Hints, tolerances and the right option can be mended after handing out."""
    return digest([lesson.title, *(_question(lesson.steps[index]) for index in lesson.tasks)])


def task_fingerprint(step: Step) -> str:
    return digest(_question(step))


def _question(step: Step) -> list[object]:
    task = step.task
    assert task
    asked = task.goal, task.quantity, task.target, [_typed(each.text) for each in task.options]
    scene, source = step.scene, step.scene.experiment.source
    values = [*SOURCE_FIELDS(source), *(scene[each] for each in SETTINGS), source.row_count]
    values += [scene[ShatterView.dimensions], scene[LearnView.fresh]]
    return [_typed(step.caption), *asked, sorted(task.varies), values]


def _typed(text: str) -> str:
    """The errors' roles are their names."""
    return SYMBOL.sub(lambda role: TYPED.get(role[1], role[1]), text)
