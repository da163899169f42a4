"""The Learn controls. The few that a lecture needs are in view; the rest fold away."""

from collections.abc import Mapping

from erm_gui.documents import blobs
from erm_gui.documents.names import Switch
from erm_gui.documents.scene import MAX_FRESH, Experiment, Scene, View
from erm_gui.experiments.curves import MAX_TRIALS
from erm_gui.results.learn.results import LearnResults
from erm_gui.results.learn.sentences import NO_THEORY
from erm_gui.theory.classes.protocol import HypothesisClass
from erm_gui.theory.learners import LEARNERS, learners_for
from erm_gui.theory.presets import Knob
from erm_gui.ui.frame import shared_controls
from erm_gui.ui.frame.bindings import Binding, field, shown
from erm_gui.ui.frame.form import Form
from erm_gui.ui.learn.bounds import BoundsPanel
from erm_gui.ui.learn.editor import with_blob
from erm_gui.ui.learn.losses import LossesPanel
from erm_gui.ui.plot.figures import LABEL_NAMES
from erm_gui.ui.widgets.commands import Action

WEIGHT = Knob("Weight", 0.5, 0.01, 0.99, "The share of all points that come from this blob")
LEARNERS_FOLD = "Practical learners"
RANGE_ENDS = {"From m": (1, 5, 10, 100, 1000), "To m": (0, 100, 1000, 10_000, 100_000)}
SWITCHES: tuple[tuple[Switch, ...], ...] = (
    ("decomposition", "bounds", "landscape", "losses"),
    ("density", "chance", "bayes", "best", "sample", "pick", "mistakes", "earlier"),
    ("training-error", "true-error", "terms", "split", "bound", "measured", "slope"),
    ("sentences", "numbers", "axes", "hints"),
)


def fill(form: Form, actions: Mapping[str, Action]) -> None:
    shared_controls.distribution(form, form.button(actions["edit"]))
    _blobs(form.part(), actions)
    _class(form)
    shared_controls.sample_size(form, field(Experiment.m), lambda s: (1, s.experiment.max_m))
    _whole_table(form.part())
    limit = form.part()
    limit.applies = lambda scene: scene.experiment.max_m < HypothesisClass.max_m
    limit.note(lambda scene: f"{scene.limit_on_m}.")
    _rest(form.scrolling(), actions)


def _class(form: Form) -> None:
    chosen, none = form.part(), form.part()
    chosen.applies = lambda scene: scene.experiment.has_class
    shared_controls.hypothesis_class(chosen, field(Experiment.class_id), learners_for)
    none.applies = lambda scene: not scene.experiment.has_class
    none.heading("No class H", NO_THEORY)
    none.note(
        lambda scene: f"{scene.experiment.method.learner.title}, set under “{LEARNERS_FOLD}”."
    )


def _rest(form: Form, actions: Mapping[str, Action]) -> None:
    form.transport(actions["previous"], actions["play"], actions["next"])
    for name in ("new", "watch", "own"):
        form.row(form.button(actions[name]))
    form.show_menu(actions, lambda scene: SWITCHES)

    learners = form.fold(LEARNERS_FOLD)
    shared_controls.learner(learners, lambda scene: scene.experiment.class_id, flexible=True)
    beside = learners.part()
    beside.applies = lambda scene: not LEARNERS[scene.experiment.learner].needs_class
    meaning = "Bring back the class H, and compare with what is picked from it"
    beside.row(beside.check("Exact ERM beside it", meaning, field(Experiment.erm_beside)))
    meaning = "Open the plot of what each learner minimizes"
    learners.row(learners.check(LossesPanel.title, meaning, shown("losses")))
    _editing(form.fold("Test, pin and edit"), actions)
    _curves(form.fold("Curves and bounds"), actions)


def _fresh(form: Form, actions: Mapping[str, Action]) -> None:
    form.applies = lambda scene: scene.shows("fresh")
    name, meaning = "Test points n", "The number of new points"
    form.row(name, form.number(name, meaning, (0, MAX_FRESH), 10, field(View.fresh)))
    form.row(form.button(actions["toggle"]))
    form.layers("interval")


def _whole_table(form: Form) -> None:
    form.applies = lambda scene: scene.experiment.source.table is not None
    binding = Binding(field(Experiment.whole).read, Scene.with_whole_table)
    box = form.check("Fit the whole table", "The sample is every row, once", binding)
    form.row(form.unless(lambda s: s.whole_table_obstacle(s.experiment.source.row_count), box))


def _blobs(form: Form, actions: Mapping[str, Action]) -> None:
    def weighted(scene: Scene, share: float) -> Scene:
        return with_blob(scene, blobs.with_share(scene.blobs, scene.blob, share))

    form.applies = lambda scene: bool(scene.blobs)
    form.note("Drag a blob to move it, and its squares to stretch and turn it.")
    form.row(form.button(actions["add-0"]), form.button(actions["add-1"]))
    form.row(form.button(actions["relabel"]), form.button(actions["delete"]))
    weight = form.part()
    weight.applies = lambda scene: len(scene.blobs) > 1
    share = Binding(lambda scene: blobs.share(scene.blobs, scene.blob), weighted)
    shared_controls.knob_slider(weight, WEIGHT, share, "{:.0%}")
    form.row(form.button(actions["afresh"]))


def _editing(form: Form, actions: Mapping[str, Action]) -> None:
    form.row(form.button(actions["fresh"]), form.button(actions["pin"]))
    _fresh(form.part(), actions)
    form.note("Drag a point to move it. A click relabels it; a right-click erases it.")
    options = {None: "nothing", False: LABEL_NAMES[0], True: LABEL_NAMES[1]}
    meaning = "What a click on an empty spot adds"
    form.row("A click adds", form.choice("A click adds", meaning, options, field(View.click_adds)))
    form.row(form.button(actions["restore"]))
    shared_controls.seed_and_sample(form)


def _curves(form: Form, actions: Mapping[str, Action]) -> None:
    def results(scene: Scene) -> LearnResults:
        return LearnResults(scene, form.session.jobs)

    def titles(scene: Scene) -> dict[str, str]:
        return results(scene).bound.titles

    def no_bound(scene: Scene) -> str:
        return "" if scene.experiment.has_class else NO_THEORY

    def only_the_gap(scene: Scene) -> str:
        return "" if results(scene).method.is_erm else "Only ERM’s excess is bounded by 2γ"

    meaning = "Open the plot of the bound, above what really happens"
    form.row(form.check(BoundsPanel.title, meaning, shown("bounds")))
    bound = Binding(lambda scene: results(scene).bound.id, field(View.bound).write)
    form.row(form.unless(no_bound, form.choice("Bound", "Which bound gives γ", titles, bound)))
    measures = {"estimation": "Estimation error vs 2γ", "gap": "Gap |ε − ε̂| vs γ"}
    meaning = "γ limits the gap between true and training error; 2γ limits the estimation error"
    measure = Binding(
        lambda scene: "estimation" if results(scene).measures_estimation else "gap",
        field(View.measure).write,
    )
    form.row(form.unless(only_the_gap, form.choice("Measure", meaning, measures, measure)))
    shared_controls.delta(form)
    meaning = "The number of samples that each curve averages"
    form.row("Trials", form.number("Trials", meaning, (1, MAX_TRIALS), 1, field(Experiment.trials)))
    for end, (title, sizes) in enumerate(RANGE_ENDS.items()):
        options = {m: f"{m:,}" if m else "auto" for m in sizes}
        form.row(title, form.choice(title, "The range of the curves", options, _range_end(end)))
    form.layers("formula", "guarantee")
    form.row(form.button(actions["guarantee"]))


def _range_end(end: int) -> Binding:
    def write(scene: Scene, m: int) -> Scene:
        low, high = scene.experiment.m_range
        return scene.with_experiment(m_range=(low, m) if end else (m, high))

    return Binding(lambda scene: scene.experiment.m_range[end], write)
