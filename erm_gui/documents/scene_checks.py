"""What a scene from a file must satisfy beyond its types. Each complaint names the field."""

from operator import attrgetter

import numpy as np

from erm_gui.documents.counts import read_k
from erm_gui.documents.scene import (
    CELL_COUNTS,
    CHAIN_STEPS,
    FOLDS,
    MAX_CELL_M,
    MAX_COINS,
    MAX_DIMENSIONS,
    MAX_FLIPS,
    MAX_FRESH,
    MAX_NOISE_M,
    MAX_RUNS,
    TUBE_LINES,
    USUALLY_SHOWN,
    Scene,
)
from erm_gui.errors import InputError, require_between
from erm_gui.experiments.curves import MAX_TRIALS
from erm_gui.experiments.draws import MAX_SEED
from erm_gui.experiments.hyperplanes import TARGETS
from erm_gui.theory.bounds import FORMULAS, MAX_DELTA, MIN_DELTA
from erm_gui.theory.classes import class_named, families_with
from erm_gui.theory.classes.protocol import DEFAULT_FRAME, HypothesisClass
from erm_gui.theory.distribution import MAX_LABEL_NOISE
from erm_gui.theory.geometry import Box
from erm_gui.theory.learners import LEARNERS, all_settings, learners_for, learners_with_ladders
from erm_gui.theory.presets import PRESETS
from erm_gui.theory.sample import LARGEST_COORDINATE
from erm_gui.theory.sample_complexity import MAX_BITS, MAX_M, MAX_PARAMETERS, MAX_VC, MIN_GAMMA
from erm_gui.theory.shattering import MAX_POINTS

MAX_EDITS = 10_000
THINNEST_ZOOM = 1e-13  # of its distance from zero

RANGES: dict[str, tuple[float, float]] = {
    "experiment.source.label_noise": (0, MAX_LABEL_NOISE),
    "experiment.delta": (MIN_DELTA, MAX_DELTA),
    "experiment.seed": (0, MAX_SEED),
    "experiment.draw_index": (0, MAX_SEED - 1),
    "experiment.m_range": (0, HypothesisClass.max_m),
    "experiment.trials": (1, MAX_TRIALS),
    "experiment.own_handles": (-LARGEST_COORDINATE, LARGEST_COORDINATE),
    "ladder.trials": (1, MAX_TRIALS),
    "proof.phi": (0, 1),
    "proof.flips": (1, MAX_FLIPS),
    "proof.gamma": (0.01, 0.5),
    "proof.coins": (1, MAX_COINS),
    "proof.m": (1, HypothesisClass.max_m),
    "proof.cell_m": (1, MAX_CELL_M),
    "proof.noise_m": (1, MAX_NOISE_M),
    "proof.runs": (1, MAX_RUNS),
    "calculator.parameters": (1, MAX_PARAMETERS),
    "calculator.bits": (1, MAX_BITS),
    "calculator.vc": (1, MAX_VC),
    "calculator.m": (1, MAX_M),
    "calculator.gamma": (MIN_GAMMA, 1),
    "placement.points": (-LARGEST_COORDINATE, LARGEST_COORDINATE),
    "placement.scatterings": (0, MAX_SEED),
    "view.zoom": (-1e3 * LARGEST_COORDINATE, 1e3 * LARGEST_COORDINATE),
    "view.points_zoom": (-1e3 * LARGEST_COORDINATE, 1e3 * LARGEST_COORDINATE),
    "view.search": (0, 1),
    "view.blob": (0, MAX_SEED),
    "view.rung": (0, MAX_SEED),
    "view.member": (0, MAX_SEED),
    "view.dots": (0, TUBE_LINES[-1]),
    "view.rungs": (0, MAX_SEED),
    "view.fresh": (0, MAX_FRESH),
    "view.dimensions": (1, MAX_DIMENSIONS),
    "view.chain": (0, CHAIN_STEPS),
}
CHOICES: dict[str, tuple[object, ...]] = {
    "ladder.folds": FOLDS,
    "proof.lines": TUBE_LINES,
    "proof.cells": CELL_COUNTS,
    "proof.target": (None, *TARGETS),
    "calculator.kind": tuple(FORMULAS),
    "view.bound": ("", *FORMULAS, "rademacher"),
}

attrgetter(*RANGES, *CHOICES)(Scene())  # a misspelled field fails at import


def check(scene: Scene, place: str) -> None:
    """`place` is where the scene lies in its file."""
    try:
        for field, (low, high) in RANGES.items():
            if (value := attrgetter(field)(scene)) is not None:
                _between(field, value, low, high)
        for field, choices in CHOICES.items():
            _one_of(field, attrgetter(field)(scene), choices)
        for name in scene.view.shown.keys() - USUALLY_SHOWN.keys():
            raise InputError(f"`view.shown` names no layer or panel with {name!r}")
        read_k(scene.calculator.k, "`calculator.k`", lenient=True)
        _check_source(scene)
        _check_experiment(scene)
        _check_placement(scene)
        if not _class("proof.noise_class", scene.proof.noise_class).has_erm:
            raise InputError("`proof.noise_class` must be a class with exact ERM")
        _check_zoom("view.zoom", scene.view.zoom)
        _check_zoom("view.points_zoom", scene.view.points_zoom)
        if len(scene.view.rungs) not in (0, 3):
            raise InputError("`view.rungs` must be empty or hold 3")
    except InputError as error:
        raise InputError(str(error).replace("`", f"`{place}.", 1)) from None
    if scene.pinned:
        try:
            check(Scene(scene.pinned), place)
        except InputError as error:
            raise InputError(str(error).replace(".experiment.", ".pinned.", 1)) from None


def _check_source(scene: Scene) -> None:
    source = scene.experiment.source
    if source.mixture and source.table:
        raise InputError("`experiment.source` may have a mixture or a table, not both")
    if source.is_preset:
        _one_of("experiment.source.name", source.name, tuple(PRESETS))
        knobs = PRESETS[source.name].knobs
        if len(source.knobs) not in (0, len(knobs)):
            raise InputError(f"`experiment.source.knobs` must be empty or hold {len(knobs)}")
        for value, knob in zip(source.knobs, knobs, strict=False):
            _between("experiment.source.knobs", value, knob.low, knob.high)


def _check_experiment(scene: Scene) -> None:
    experiment = scene.experiment
    hypotheses = _class("experiment.class_id", experiment.class_id)
    if not learners_for(hypotheses):
        raise InputError(f"`experiment.class_id` cannot be {experiment.class_id}: it has no ERM")
    _one_of("experiment.learner", experiment.learner, tuple(LEARNERS))
    for name, value in experiment.tuning.items():
        _one_of("experiment.tuning", name, tuple(all_settings()))
        _between(f"experiment.tuning.{name}", value, *all_settings()[name].limits)
        if all_settings()[name].is_whole and value % 1:
            raise InputError(f"`experiment.tuning.{name}` must be a whole number, not {value}")
    ladders = (name for name, family in families_with(learners_for).items() if family.sizes)
    _one_of("ladder.family", scene.ladder.family, (*ladders, *learners_with_ladders()))
    _between("ladder.m", scene.ladder.m, *scene.ladder.m_range)
    _between("experiment.m", experiment.m, 1, experiment.max_m)
    if experiment.m_range[0] < 1 or 0 < experiment.m_range[1] < 10:
        raise InputError("`experiment.m_range` must start from 1 up, and end at 0 or from 10 up")
    if experiment.whole and experiment.m != experiment.source.row_count:
        raise InputError("`experiment.whole` needs a table of m rows")
    if len({edit.id for edit in experiment.edits[:MAX_EDITS]}) < len(experiment.edits):
        raise InputError(f"`experiment.edits` must be at most {MAX_EDITS:,}, each with its own id")
    for index, edit in enumerate(experiment.edits):
        field = f"experiment.edits[{index}]"
        _between(f"{field}.id", edit.id, -MAX_SEED, experiment.m - 1)
        _between(f"{field}.position", edit.position or 0, *RANGES["placement.points"])
    count = len(hypotheses.grasp.handles(DEFAULT_FRAME)) if hypotheses.grasp else 0
    if len(experiment.own_handles) not in (0, count):
        raise InputError(f"`experiment.own_handles` must be empty or hold {count} points")


def _check_placement(scene: Scene) -> None:
    placement = scene.placement
    if not _class("placement.class_id", placement.class_id).has_labelings:
        raise InputError(
            f"`placement.class_id` cannot be {placement.class_id}: it has no labelings"
        )
    if len(placement.points) > MAX_POINTS:
        raise InputError(f"`placement.points` may hold at most {MAX_POINTS}")
    _between("placement.labeling", placement.labeling or 0, 0, 2 ** len(placement.points) - 1)


def _check_zoom(field: str, zoom: Box | None) -> None:
    if zoom and (zoom.size <= np.maximum(THINNEST_ZOOM * np.abs(zoom.center), 1e-100)).any():
        raise InputError(f"`{field}` must be [left, right, bottom, top], with room between")


def _class(field: str, class_id: str) -> HypothesisClass:
    try:
        return class_named(class_id)
    except InputError as error:
        raise InputError(f"`{field}`: {error}") from None


def _between(field: str, value: object, low: float, high: float) -> None:
    values = list(value.values()) if isinstance(value, dict) else value
    for number in np.array(values, dtype=object).flat:
        require_between(f"`{field}`", number, low, high)


def _one_of(field: str, value: object, choices: tuple[object, ...]) -> None:
    if value not in choices:
        raise InputError(f"`{field}` must be one of {', '.join(map(repr, choices))}, not {value!r}")
