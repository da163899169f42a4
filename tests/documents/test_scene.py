import json
from pathlib import Path

import pytest

from erm_gui.documents.scene_file import document_bytes, document_in
from erm_gui.scene.history import History
from erm_gui.scene.layers import BEST, BOUND, DENSITY, PICK, TERMS, TRAINING_ERROR, TRUE_ERROR
from erm_gui.scene.scene import TRUTH, Scene
from erm_gui.scene.source import Source
from erm_gui.theory.geometry import Box
from erm_gui.topics.learn.settings import BAYES, SAMPLE, LearnView
from erm_gui.topics.shatter.settings import Placement

EDITED = Scene().with_added_point((1.0, 2.0), True)


def test_a_scene_survives_json(distribution_file):
    scene = Scene().with_source(Source.named(str(distribution_file())))
    scene = (
        scene.with_added_point((0.1, 0.2), False)
        .with_view(zoom=Box(0, 1, 2, 3))
        .set(LearnView.search, 0.5)
    )
    assert document_in(json.loads(document_bytes(scene)), Path()) == scene


@pytest.mark.parametrize(
    "change", [{"m": 41}, {"seed": 9}, {"draw_index": 5}, {"source": Source(label_noise=0.1)}]
)
def test_edits_go_with_their_draw_and_undo_brings_them_back(change):
    history = History(EDITED)
    history.change(EDITED.with_experiment(**change))
    assert not history.scene.experiment.edits
    history.undo()
    assert history.scene == EDITED


def test_edits_outlive_other_changes():
    assert EDITED.with_experiment(delta=0.1, trials=5).experiment.edits == EDITED.experiment.edits


def test_a_gesture_is_one_step_and_the_view_is_none():
    history, drag = History(Scene()), object()
    for m in (41, 42, 43):
        history.change(history.scene.with_experiment(m=m), drag)
        history.change(history.scene.hiding(TRUTH))
    assert len(history.past) == 1
    history.undo()
    assert history.scene == Scene().hiding(TRUTH)
    history.redo()
    assert history.scene.experiment.m == 43


def test_hiding_the_truth_hides_only_what_a_learner_cannot_see():
    scene = Scene().hiding(TRUTH)
    assert not any(map(scene.shows, [DENSITY, BAYES, BEST, TRUE_ERROR, TERMS]))
    assert all(map(scene.shows, [SAMPLE, PICK, TRAINING_ERROR, BOUND]))


def test_removing_a_point_keeps_the_other_labels():
    assert Placement(labeling=0b1001).without(1).labeling == 0b101
