"""The Trade-off controls. D, the seed and the learner are the Learn workspace's own."""

from collections.abc import Mapping

from erm_gui.documents.names import Switch
from erm_gui.documents.scene import LADDER_M_RANGE, Ladder
from erm_gui.experiments.curves import MAX_TRIALS
from erm_gui.theory.classes import class_id, class_named, families_with
from erm_gui.theory.learners import learners_for
from erm_gui.ui.frame import shared_controls
from erm_gui.ui.frame.bindings import field
from erm_gui.ui.frame.form import Form
from erm_gui.ui.widgets.commands import Action

SWITCHES: tuple[tuple[Switch, ...], ...] = (
    ("classes",),
    ("best-rung", "training-error", "true-error", "terms", "bound", "sentences"),
)


def fill(form: Form, actions: Mapping[str, Action]) -> None:
    shared_controls.distribution(form)
    meaning = "Classes of growing size, each containing the ones before it"
    form.heading("Classes H, by size", meaning)
    titles = {
        name: family.title for name, family in families_with(learners_for).items() if family.sizes
    }
    form.row(form.choice("Ladder", meaning, titles, field(Ladder.family)))
    learning = form.part()
    learning.applies = lambda s: not class_named(class_id(s.ladder.family)).has_erm
    shared_controls.learner(learning, lambda scene: class_id(scene.ladder.family))
    shared_controls.sample_size(form, field(Ladder.m), lambda scene: LADDER_M_RANGE)
    rest = form.scrolling()
    rest.transport(actions["previous"], actions["toggle"], actions["next"])
    rest.row(rest.button(actions["new"]))
    rest.layers("repeated", "choices")
    rest.show_menu(actions, lambda scene: SWITCHES)
    more = rest.fold("Trials and seed")
    meaning = "The number of samples that each curve averages"
    more.row("Trials", more.number("Trials", meaning, (1, MAX_TRIALS), 1, field(Ladder.trials)))
    shared_controls.seed_and_sample(more)
