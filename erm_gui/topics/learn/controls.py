"""The Learn controls. The few that a lecture needs are in view; the rest fold away."""

from erm_gui.jobs.instant import Jobs
from erm_gui.scene.experiment import Experiment
from erm_gui.scene.layers import BEST, DENSITY, PICK, SENTENCES
from erm_gui.scene.scene import Scene
from erm_gui.theory.classes.protocol import HypothesisClass
from erm_gui.theory.learners import flexible_learners, learners_for
from erm_gui.theory.learners.protocol import NO_THEORY
from erm_gui.topics.common import shared_controls
from erm_gui.topics.common.controls import (
    Buttons,
    Computed,
    Controls,
    Dropdown,
    Field,
    Fold,
    Group,
    Note,
    Scrolling,
    ShowOrHide,
    Subheading,
    Transport,
    plain,
    slider,
)
from erm_gui.topics.learn import blobs
from erm_gui.topics.learn.blob_editor import with_blob
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.learn.settings import (
    BAYES,
    FORMULA,
    FRESH,
    GUARANTEE,
    INTERVAL,
    MISTAKES,
    NUMBERS,
    SAMPLE,
    LearnView,
)
from erm_gui.words.notation import say

LEARNERS_FOLD = "SVM, trees and more"
WEIGHT = Field(
    "Weight",
    "The share of all points that come from this blob",
    lambda scene: blobs.share(scene.blobs, scene.blob),
    lambda scene, share: with_blob(scene, blobs.with_share(scene.blobs, scene.blob, share)),
)


def _whole_table_obstacle(scene: Scene) -> str | None:
    return scene.experiment.whole_table_obstacle(scene.experiment.source.row_count) or None


def _where_the_learner_is_set(scene: Scene) -> str:
    title = scene.experiment.method.learner.title
    return say("{learner}, set under “{fold}”.", learner=title, fold=LEARNERS_FOLD)


def _bound_controls(jobs: Jobs) -> Controls:
    def results(scene: Scene) -> LearnResults:
        return LearnResults(scene, jobs)

    def only_the_gap(scene: Scene) -> str | None:
        reason = say("Only ERM’s excess is bounded by 2<tolerance>")
        return None if scene.experiment.method.learner.has_guarantee else reason

    return (
        plain(
            LearnView.bound,
            labeled=False,
            read=lambda scene: results(scene).bound.id,
            options=lambda scene: results(scene).bound.titles,
            obstacle=lambda scene: None if scene.experiment.has_class else NO_THEORY,
        ),
        plain(
            LearnView.measure,
            labeled=False,
            read=lambda scene: "estimation" if results(scene).measures_estimation else "gap",
            obstacle=only_the_gap,
        ),
    )


def _range_end(end: int, title: str, *sizes: int) -> Dropdown:
    def write(scene: Scene, m: int) -> Scene:
        low, high = scene.experiment.m_range
        return scene.with_experiment(m_range=(low, m) if end else (m, high))

    options = {m: f"{m:,}" if m else "auto" for m in sizes}
    return Dropdown(
        title,
        "The range of the curves",
        lambda scene: scene.experiment.m_range[end],
        write,
        options=options,
        labeled=True,
    )


CONTROLS: Controls = (
    *shared_controls.distribution("edit"),
    Group(
        lambda scene: scene.blobs,
        Note("Drag a blob to move it, and its squares to stretch and turn it."),
        Buttons("add-0", "add-1"),
        Buttons("relabel", "delete"),
        Group(lambda scene: len(scene.blobs) > 1, slider(WEIGHT, 0.01, 0.99, 0.01, "{:.0%}")),
        Buttons("afresh"),
    ),
    Group(
        lambda scene: scene.experiment.has_class,
        *shared_controls.hypothesis_class(Experiment.class_id, learners_for),
    ),
    Group(
        lambda scene: not scene.experiment.has_class,
        Subheading("No class <class>", NO_THEORY),
        Note(_where_the_learner_is_set),
    ),
    plain(Experiment.m, limits=lambda scene: (1, scene.experiment.max_m)),
    Group(
        lambda scene: scene.experiment.source.table,
        plain(Experiment.whole, write=Scene.with_whole_table, obstacle=_whole_table_obstacle),
    ),
    Group(
        lambda scene: scene.experiment.max_m < HypothesisClass.max_m,
        Note(lambda scene: f"{scene.experiment.limit_on_m}."),
    ),
    Transport("play"),
    Scrolling(
        *map(Buttons, ("new", "watch", "own")),
        ShowOrHide(DENSITY, BAYES, BEST, SAMPLE, PICK, MISTAKES, NUMBERS, SENTENCES),
        Fold(
            LEARNERS_FOLD,
            shared_controls.learner(lambda scene: scene.experiment.class_id, flexible=True),
            Group(lambda s: s.experiment.learner in flexible_learners(), Experiment.erm_beside),
        ),
        Fold(
            "Test the pick",
            Buttons("fresh", "pin"),
            Group(lambda scene: scene.shows(FRESH), LearnView.fresh, Buttons("toggle"), INTERVAL),
        ),
        Fold(
            "Change the sample",
            Note("Drag a point to move it. A click relabels it; a right-click erases it."),
            LearnView.click_adds,
            Buttons("restore"),
            Experiment.seed,
            shared_controls.SAMPLE_NUMBER,
        ),
        Fold(
            "Curves and bounds",
            Computed(_bound_controls),
            Experiment.delta,
            Experiment.trials,
            _range_end(0, "From <size>", 1, 5, 10, 100, 1000),
            _range_end(1, "To <size>", 0, 100, 1000, 10_000, 100_000),
            FORMULA,
            GUARANTEE,
            Buttons("guarantee"),
        ),
    ),
)
