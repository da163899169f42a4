"""What a screen reader is handed. `test_orca.py` hears what a real one makes of it."""

import gc
import re

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget
from shiboken6 import isValid

from erm_gui.lessons.built_in_lessons import built_in
from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.scene.layers import SENTENCES
from erm_gui.scene.scene import TRUTH
from erm_gui.topics.shatter.settings import Placement
from erm_gui.ui.widgets import narrator
from erm_gui.ui.widgets.cards import BlockView
from erm_gui.ui.widgets.inputs import Slider
from erm_gui.words.speech import spoken
from tests.sweeps import long_except
from tests.test_speech import UNSAYABLE
from tests.ui.conftest import QUICK_SCENE, TOPICS, on_page, showing_all


@pytest.fixture(autouse=True)
def listening(monkeypatch):
    monkeypatch.setattr(narrator, "is_listening", lambda: True)
    for pause in ("AFTER_A_CHANGE", "AFTER_THE_FOCUS", "AFTER_A_WINDOW", "PER_LETTER"):
        monkeypatch.setattr(narrator, pause, 0)


def text_of(widget, kind):
    return QAccessible.queryAccessibleInterface(widget).text(kind)


def name_in_focus(widget):
    widget.clearFocus()
    widget.setFocus()
    return text_of(widget, QAccessible.Text.Name)


@pytest.fixture
def hear(qtbot, monkeypatch):
    """Waits for a message, and returns all since the last one that was waited for."""
    told, tell = [], narrator._Narrator.tell
    monkeypatch.setattr(
        narrator._Narrator, "tell", lambda self, text: (told.append(text), tell(self, text))
    )

    def hear(pattern):
        def is_told():
            assert re.search(pattern, " ".join(told))

        qtbot.waitUntil(is_told, timeout=30_000)
        described = text_of(QApplication.focusWidget(), QAccessible.Text.Description)
        assert described.strip() == told[-1]
        heard, told[:] = " ".join(told), []
        return heard

    return hear


def open_task(user, name, goal):
    lesson = built_in(f"{name}-exercises")
    index = next(i for i, step in enumerate(lesson.steps) if step.task and step.task.goal == goal)
    user.session.document.open_lesson(lesson, index=index)
    user.wait()


def test_a_slider_says_its_value_and_each_key_changes_it(user, hear):
    slider = user.control("Sample size")
    assert name_in_focus(slider) == "Sample size. 40."
    user.set(user.scene.with_experiment(m=2))
    user.press("Right")
    assert user.scene.experiment.m == 3
    hear(r"(^| )3\.")


def test_the_plane_says_its_numbers_but_none_that_is_hidden(user):
    training, true, *terms = user.equation().numbers
    said = name_in_focus(user.plot)
    assert f"training error, {training}, true error, {true}, equals irreducible, {terms[0]}" in said
    assert "ERM) picks the line" in said
    user.set(user.scene.hiding(TRUTH, SENTENCES))
    said = name_in_focus(user.plot)
    assert training in said
    assert [each for each in (true, *terms, "picks the line") if each in said] == []


@pytest.mark.parametrize("page", long_except(TOPICS, "learn"))
def test_every_picture_can_be_said(open_window, page):
    user = open_window(showing_all(on_page(page)))
    for panel in user.window.workspace.panels_in_view:
        for picture in filter(QWidget.isVisible, panel.plots or [panel.gallery]):
            said = " ".join([name_in_focus(picture), *picture.news()])
            assert not UNSAYABLE.search(said), said
        assert spoken(panel.caption.text()) in name_in_focus(panel.gallery or panel.plot)


def test_tab_reaches_the_gallery_and_keys_choose_in_it(shatterer, hear):
    shatterer.press("Tab", "Tab", "Home", "Right")
    assert shatterer.panel("gallery").gallery.hasFocus()
    assert shatterer.scene[Placement.labeling] == 1
    hear("Labeling 2 of 16: A triangle, B circle, C circle, D circle")
    shatterer.press("Right", "Right", "Right", "Right")
    hear("Labeling 6 of 16, impossible")
    shatterer.press("End", "Down")
    assert shatterer.scene[Placement.labeling] == 15


def test_points_are_placed_by_ear_and_the_verdict_is_not_given_away(user, hear):
    open_task(user, "vc", "shatter")
    heard = hear("Place three points")
    user.plot.setFocus()
    user.press("Return")
    heard += hear(r"circle, A \(0, 0\), label 0.*You have placed 1 point")
    assert "Shattered" not in heard + name_in_focus(user.plot)
    user.press("Return")
    hear(r"triangle, A \(0, 0\), label 1")
    user.press("Ctrl+Return")
    assert "Place three points" not in hear("Not yet")


def test_a_line_is_moved_by_ear(user, hear):
    open_task(user, "erm", "mistakes")
    before = int(hear(r"makes \d+ mistake").split("makes ")[-1].split()[0])
    user.plot.setFocus()
    user.press("L")
    hear("square")
    user.press("Return")
    hear(f"makes {user.scene.experiment.m - before} mistake")
    handles = user.scene.experiment.own_handles
    user.press("Shift+Left", "Shift+Left")
    assert user.scene.experiment.own_handles != handles
    hear("square")


def test_a_blob_is_moved_by_ear(user, hear):
    open_task(user, "decomposition", "approximation")
    user.plot.setFocus()
    user.press("J")
    hear(r"triangle, \(1.5, 0\)")
    user.press("Shift+Up")
    x, y = user.scene.blobs[1].mean
    assert (x, y > 0) == (1.5, True)
    hear(re.escape(f"triangle, (1.5, {round(y, 2)})"))


def test_a_step_that_plays_is_read_out_and_again_paragraph_by_paragraph(user, hear):
    step = Step("Watch $x^2$ grow.\nThen stop.", QUICK_SCENE, play=True)
    user.session.document.open_lesson(Lesson("Growing", (step,)))
    hear("Growing.*Watch x squared grow. Then stop.")
    user.session.player.pause()
    user.wait()
    views = filter(QWidget.isVisible, user.window.findChildren(BlockView))
    (caption,) = (each for each in views if "Then stop." in each.spoken())
    assert name_in_focus(caption).endswith("Watch x squared grow. Then stop.")
    user.press("J", "J")
    hear("Then stop.")


def test_news_waits_for_the_voice_until_a_key_is_pressed(user, hear, monkeypatch):
    step = Step("Of {m} points.", QUICK_SCENE, statements=("sample",))
    user.session.document.open_lesson(Lesson("Two", (step,)))
    hear("Of 40 points")
    monkeypatch.setattr(narrator, "PER_LETTER", 1_000_000)
    narrator.tell("Something long.")
    for m in (50, 60):
        user.set(user.scene.with_experiment(m=m))
        narrator._narrator()._tell_news()
        narrator._narrator()._tell_news()
    monkeypatch.setattr(narrator, "PER_LETTER", 0)
    user.press("Q")
    assert "50 points" not in hear("60 points")


def test_a_button_is_named_in_words(open_window):
    user = open_window(QUICK_SCENE)
    user.push("Curves and bounds")
    assert name_in_focus(user.control("δ")) == "delta"


def test_a_voice_goes_with_its_widget(qapp, qtbot):
    for _ in range(20):
        column = QVBoxLayout(window := QWidget())
        column.addWidget(view := BlockView("Words"))
        column.addWidget(Slider(lambda: "1"))
        window.show()
        narrator._narrator()._audible_in(window)
        voice = QAccessible.queryAccessibleInterface(view)
        assert voice.role() == QAccessible.Role.StaticText
        window.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
        assert not isValid(voice)
