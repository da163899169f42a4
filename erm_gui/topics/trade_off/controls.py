"""The Trade-off controls."""

from erm_gui.scene.experiment import Experiment
from erm_gui.scene.scene import Scene
from erm_gui.theory.classes import class_id, class_named
from erm_gui.theory.learners import learners_with_ladders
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
from erm_gui.topics.learn.sentences import NO_THEORY
from erm_gui.topics.trade_off.bars import CLASSES_PANEL
from erm_gui.topics.trade_off.rules import RULES_PANEL
from erm_gui.topics.trade_off.rungs import REGULARIZED_DEGREE
from erm_gui.topics.trade_off.settings import (
    CHOICES,
    M_RANGE,
    REPEATED,
    VALIDATION,
    Ladder,
    nested_classes,
)


def _ladders(scene: Scene) -> dict[str | Divider, str]:
    learners = learners_with_ladders().items()
    return shared_controls.grouped(
        {
            "Classes H, by size": nested_classes(),
            "Regularization": {id: each.title for id, each in learners if each.needs_class},
            shared_controls.FLEXIBLE: {
                id: each.title for id, each in learners if not each.needs_class
            },
        }
    )


def _about_learner(scene: Scene) -> str:
    ladder = scene.of(Ladder)
    assert ladder.learner
    if ladder.learner.needs_class:
        return f"Ever less penalty on polynomials of degree {REGULARIZED_DEGREE}."
    most = ladder.m_range[1]
    return NO_THEORY + f" Here m stops at {most:,}." * (most < M_RANGE[1])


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
    Scrolling(
        Transport(),
        Buttons("new"),
        REPEATED,
        plain(VALIDATION, write=_validating),
        Group(
            lambda s: any(map(s.shows, (VALIDATION, CHOICES, RULES_PANEL))), CHOICES, Ladder.folds
        ),
        ShowOrHide(),
        Fold("Trials and seed", Ladder.trials, Experiment.seed, shared_controls.SAMPLE_NUMBER),
    ),
)
