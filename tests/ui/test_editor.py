import numpy as np
import pytest
from PySide6.QtWidgets import QAbstractButton, QComboBox

from erm_gui.documents.scene_file import read_document
from erm_gui.lessons.tasks.task import Task
from erm_gui.scene.source import Source
from erm_gui.topics.learn import blobs
from tests.ui.conftest import QUICK_SCENE
from tests.ui.user import RIGHT


@pytest.fixture
def editor(open_window):
    user = open_window(QUICK_SCENE.with_source(Source("gaussians")))
    user.press("E")
    return user


def test_moving_a_blob_moves_the_bayes_error_and_is_one_undo_step(editor):
    from scipy.stats import norm

    editor.drag((1.8, 0.4), (2.8, 0.4))
    apart = np.linalg.norm(np.subtract(*map(blobs.center, editor.scene.blobs)))
    assert apart == pytest.approx(3, abs=0.05)
    assert editor.results.floors.bayes == pytest.approx(norm.cdf(-apart / 2), abs=1e-5)
    editor.press("Ctrl+Z")
    assert editor.scene.experiment.source == Source("gaussians")


def test_a_handle_stretches_and_turns(editor):
    blob = editor.scene.blobs[0]
    editor.drag(blobs.handles(blob)[0], blobs.center(blob) + blobs.RIM * np.array([1, 1]))
    assert np.allclose(editor.scene.blobs[0].cov, [[1.5, 0.5], [0.5, 1.5]], atol=0.06)


def test_a_mixture_is_built_from_nothing_and_saved(editor, tmp_path):
    for name in ("Start D Afresh", "Add a Blob of 0s", "Relabel the Blob", "Add a Blob of 1s"):
        editor.push(name)
    editor.click(blobs.center(editor.scene.blobs[2]), RIGHT)
    editor.slide("Weight", 0.5, 0.8)
    assert [blob.label for blob in editor.scene.blobs] == [0, 1]
    assert editor.results.distribution.shares[1] == pytest.approx(0.8, abs=0.05)
    editor.window.commands["save-distribution"].trigger()
    editor.choose_file(tmp_path / "mine.json")
    assert read_document(tmp_path / "mine.json").distribution == editor.results.distribution


def test_the_last_blob_stays(editor):
    editor.push("Delete the Blob")
    assert not editor.control("Delete the Blob").isEnabled()
    assert editor.results.floors.bayes == pytest.approx(0, abs=1e-6)


def test_a_slider_that_a_key_has_made_void_does_nothing(user):
    user.press("E")
    weight = user.control("Weight")
    user.press("E")
    before = user.scene
    weight.setValue(weight.value() + 5)
    assert user.scene == before


def test_a_laptop_shows_the_kinds_of_task_homework_and_save_without_scrolling(open_window):
    user = open_window(size=(1366, 745))
    user.window.parts.presenter.write_new()
    user.session.author.add_view()
    user.wait()
    editor = user.window.lesson_editor
    kinds = editor.task.findChild(QComboBox)
    assert kinds.visibleRegion().boundingRect() == kinds.rect()
    user.session.author.set_task(Task("number", "m"))
    user.wait()
    buttons = {each.text(): each for each in editor.findChildren(QAbstractButton)}
    for widget in (kinds, buttons["It is homework"], buttons["Save as…"]):
        assert widget.visibleRegion().boundingRect() == widget.rect()
