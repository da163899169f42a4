"""The Trade-off controls. D, the seed and the learner are the Learn workspace's own."""

from collections.abc import Mapping

from erm_gui.documents.layers import LAYERS
from erm_gui.documents.names import Switch
from erm_gui.documents.scene import FOLDS, LADDER_M_RANGE, Ladder, Scene
from erm_gui.experiments.curves import MAX_TRIALS
from erm_gui.results.learn.sentences import NO_THEORY
from erm_gui.results.trade_off.rungs import REGULARIZED_DEGREE
from erm_gui.theory.classes import class_id, class_named, families_with
from erm_gui.theory.learners import learners_for, learners_with_ladders
from erm_gui.ui.frame import shared_controls
from erm_gui.ui.frame.bindings import Binding, field, shown
from erm_gui.ui.frame.form import Form
from erm_gui.ui.widgets.commands import Action
from erm_gui.ui.widgets.inputs import Heading

SWITCHES: tuple[tuple[Switch, ...], ...] = (
    ("classes", "rules"),
    ("best-rung", "training-error", "true-error", "terms", "bound", "sentences"),
)


def fill(form: Form, actions: Mapping[str, Action]) -> None:
    shared_controls.distribution(form)
    meaning = "Classes that each contain the ones before it, or a learner made ever more complex"
    form.heading("Simple to complex", meaning)
    form.row(form.choice("Ladder", meaning, _ladders(), field(Ladder.family)))
    about = form.part()
    about.applies = lambda scene: scene.ladder.learner is not None
    about.note(_about_learner)
    learning = form.part()
    learning.applies = lambda s: (
        not (s.ladder.learner or class_named(class_id(s.ladder.family)).has_erm)
    )
    shared_controls.learner(learning, lambda scene: class_id(scene.ladder.family))
    shared_controls.sample_size(form, field(Ladder.m), lambda scene: scene.ladder.m_range)
    rest = form.scrolling()
    rest.transport(actions["previous"], actions["toggle"], actions["next"])
    rest.row(rest.button(actions["new"]))
    rest.layers("repeated")
    _validation(rest)
    rest.show_menu(actions, lambda scene: SWITCHES)
    more = rest.fold("Trials and seed")
    meaning = "The number of samples that each curve averages"
    more.row("Trials", more.number("Trials", meaning, (1, MAX_TRIALS), 1, field(Ladder.trials)))
    shared_controls.seed_and_sample(more)


def _validation(form: Form) -> None:
    def switch(scene: Scene, on: bool) -> Scene:
        """Its panel takes the place of the other. Its choices go with it."""
        scene = scene.showing("validation", on).showing("choices", False)
        return scene.showing("rules", on).showing("classes", not on)

    layer = LAYERS["validation"]
    form.row(form.check(layer.title, layer.meaning, Binding(shown("validation").read, switch)))
    more = form.part()
    more.applies = lambda s: s.shows("validation") or s.shows("choices") or s.shows("rules")
    more.layers("choices")
    meaning = "The sample is cut into so many parts, and each is held out in turn"
    folds = {count: str(count) for count in FOLDS}
    more.row("Folds", more.choice("Folds", meaning, folds, field(Ladder.folds)))


def _ladders() -> dict[str | Heading, str]:
    families, learners = families_with(learners_for).items(), learners_with_ladders().items()
    return shared_controls.grouped(
        {
            "Classes H, by size": {id: each.title for id, each in families if each.sizes},
            "Regularization": {id: each.title for id, each in learners if each.needs_class},
            shared_controls.FLEXIBLE: {
                id: each.title for id, each in learners if not each.needs_class
            },
        }
    )


def _about_learner(scene: Scene) -> str:
    assert scene.ladder.learner
    if scene.ladder.learner.needs_class:
        return f"Ever less penalty on polynomials of degree {REGULARIZED_DEGREE}."
    most = scene.ladder.m_range[1]
    return NO_THEORY + f" Here m stops at {most:,}." * (most < LADDER_M_RANGE[1])
