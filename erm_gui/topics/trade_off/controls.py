"""The Trade-off controls."""

from erm_gui.scene.experiment import Experiment
from erm_gui.scene.scene import Scene
from erm_gui.theory.classes import class_id, class_named
from erm_gui.theory.learners import flexible_learners, learners_with_ladders
from erm_gui.theory.learners.protocol import NO_THEORY
from erm_gui.topics.common import shared_controls
from erm_gui.topics.common.controls import (
    Buttons,
    Controls,
    Divider,
    Dropdown,
    Fold,
    Group,
    Note,
    Scrolling,
    ShowOrHide,
    Subheading,
    Transport,
    bound_to,
    plain,
)
from erm_gui.topics.trade_off.class_bars import CLASSES_PANEL
from erm_gui.topics.trade_off.results import REGULARIZED_DEGREE
from erm_gui.topics.trade_off.rule_bars import RULES_PANEL
from erm_gui.topics.trade_off.settings import (
    CHOICES,
    M_RANGE,
    REPEATED,
    VALIDATION,
    Ladder,
    nested_classes,
)
from erm_gui.words.notation import in_a_row, say, worded


def _ladders(scene: Scene) -> dict[str | Divider, str]:
    classes = {id: worded(title) for id, title in nested_classes().items()}
    groups = {say("Classes <class>, by size"): classes}
    headings = {"practical": "Regularization", "flexible": shared_controls.FLEXIBLE}
    for id, learner in learners_with_ladders().items():
        groups.setdefault(headings[learner.kind], {})[id] = learner.title
    return shared_controls.grouped(groups)


def _about_learner(scene: Scene) -> str:
    if scene[Ladder.family] not in flexible_learners():
        return say("Ever less penalty on polynomials of degree {n}.", n=REGULARIZED_DEGREE)
    most = scene.of(Ladder).m_range[1]
    limit = say("Here <size> stops at {most:,}.", most=most) if most < M_RANGE[1] else ""
    return in_a_row(say(NO_THEORY), limit)


def _cost_of_one_out(scene: Scene) -> str:
    most = scene.of(Ladder).m_range[1]
    return say("It learns <size> times, so here <size> stops at {most:,}.", most=most)


def _chooses(scene: Scene) -> bool:
    """Leave-one-out limits m, so the way out of it stays in view."""
    in_view = any(map(scene.shows, (VALIDATION, CHOICES, RULES_PANEL)))
    return in_view or scene.of(Ladder).leaves_one_out


def _lacks_erm(scene: Scene) -> bool:
    return not (scene.of(Ladder).learner or class_named(class_id(scene[Ladder.family])).has_erm)


def _validating(scene: Scene, on: bool) -> Scene:
    """Its panel takes the place of the other. Its choices go with it."""
    scene = scene.showing(VALIDATION, RULES_PANEL, on=on).hiding(CHOICES)
    return scene.showing(CLASSES_PANEL, on=not on)


CONTROLS: Controls = (
    *shared_controls.distribution(),
    Subheading("Simple to complex", Ladder.family.meaning),
    Dropdown("Ladder", Ladder.family.meaning, *bound_to(Ladder.family), options=_ladders),
    Group(lambda scene: scene.of(Ladder).learner, Note(_about_learner)),
    Group(_lacks_erm, shared_controls.learner(lambda scene: class_id(scene[Ladder.family]))),
    plain(Ladder.m, limits=lambda scene: scene.of(Ladder).m_range),
    Transport(),
    Scrolling(
        Buttons("new"),
        REPEATED,
        plain(VALIDATION, write=_validating),
        Group(
            _chooses,
            CHOICES,
            plain(Ladder.folds, labeled=False),
            Group(lambda scene: scene.of(Ladder).leaves_one_out, Note(_cost_of_one_out)),
            Group(lambda scene: not scene.of(Ladder).learner, Ladder.shares_delta),
        ),
        ShowOrHide(),
        Fold("Trials and seed", Ladder.trials, Experiment.seed, shared_controls.SAMPLE_NUMBER),
    ),
)
