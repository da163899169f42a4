import shutil
import subprocess

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QMessageBox, QPushButton

from erm_gui.documents.scene_file import read_document
from erm_gui.jobs.pool import WorkerJobs
from erm_gui.lessons.built_in_lessons import built_in_lessons, short_lessons
from erm_gui.lessons.lesson import Lesson, Step
from tests.ui.conftest import QUICK_SCENE
from tests.ui.layout import check_layout

LESSONS = built_in_lessons()


def edit(user, *names):
    for name in names:
        buttons = user.window.lesson_editor.findChildren(QPushButton)
        next(each for each in buttons if each.text() == name).click()
        user.wait()


@pytest.mark.parametrize("size", [(1024, 768), pytest.param((1920, 1080), marks=pytest.mark.long)])
def test_the_clicker_alone_walks_every_lesson_and_nothing_is_clipped(open_window, size, sweep):
    user = open_window(size=size)
    presenter, document = user.window.parts.presenter, user.session.document
    user.window.parts.projector.enlarge(size[1])
    names = sweep(short_lessons(), short=["bits", "vc"])
    presenter.open_built_in(names[0])
    user.wait()
    for lesson in map(LESSONS.get, names):
        for step in lesson.steps:
            assert (document.step, user.window.session.player.playing) == (step, step.play)
            if step.play:
                user.press("PgDown")
            assert (document.step, document.departed) == (step, False)
            assert "…" not in user.caption
            check_layout(user, size)
            user.press(*["PgDown"] * step.presses)
        assert user.window.parts.banner.isVisible()
        user.press("PgDown")
    if names[-1] == short_lessons()[-1]:
        assert user.window.parts.banner.label.text() == "That was the last step."
    else:
        assert document.built_in == short_lessons()[short_lessons().index(names[-1]) + 1]


def test_the_next_step_is_ready_before_it_is_asked_for(open_window, settings, sweep):
    user = open_window(jobs=WorkerJobs(), settings=settings)
    user.window.parts.presenter.open_built_in("lecture")
    user.wait()
    for index in range(1, sweep(len(LESSONS["lecture"].steps), short=3)):
        user.session.document.go_to(index)
        user.session.jobs.forget_requests()
        preloader, user.window.preloader = user.window.preloader, None
        playing = user.window.session.player.playing
        user.session.refreshing.emit()
        assert playing or not user.session.jobs.wanting, user.caption
        user.window.preloader = preloader
        if playing:
            user.window.step(1)
        user.wait()


def test_controls_stay_live_and_one_key_restores_the_step(user):
    user.window.session.document.open_lesson(LESSONS["errors"], index=0)
    user.wait()
    written = user.caption
    user.push("All controls")
    user.type("m", "55")
    assert user.caption == written and user.scene.experiment.m == 55
    assert user.session.document.departed
    user.press("Home")
    assert user.caption == written
    user.control("m").setFocus()
    user.press("PgDown", "PgDown", "PgUp")
    assert user.window.session.document.index == 1
    user.window.commands["end-lesson"].trigger()
    assert user.scene == QUICK_SCENE


def test_the_first_launch_offers_a_lesson_and_the_next_resumes_it(open_window, settings):
    user = open_window(settings=settings)
    user.window.begin()
    user.wait()
    user.window.course.go_on.click()
    user.window.slide.list_steps()
    user.window.slide.steps.actions()[3].trigger()
    user.window.close()

    user = open_window(settings=settings)
    user.window.begin()
    assert user.session.document.own.content == QUICK_SCENE
    assert user.window.session.document.step == LESSONS["tour"].steps[3]
    user.window.parts.presenter.end()
    user.window.close()

    window = open_window(settings=settings).window
    window.begin()
    assert (window.session.document.lesson, window.session.scene) == (None, QUICK_SCENE)
    assert not window.parts.presenter.shows_course


def test_a_lecturer_makes_a_lesson(open_window, settings, tmp_path):
    user = open_window(settings=settings)
    user.window.commands["new-lesson"].trigger()
    user.wait()
    edit(user, "Add this view")
    QTest.keyClicks(QApplication.focusWidget(), "<b>Not {m} points</b>?")
    edit(user, "Another sample")
    user.window.parts.stack.go_to("shatter")
    edit(user, "Add this view", "Up", "Up", "Delete", "Undo", "Down")
    user.press("PgUp")
    assert user.caption == "<b>Not 40 points</b>?"

    assert not user.window.close()
    user.window.findChild(QMessageBox).button(QMessageBox.StandardButton.Save).click()
    user.choose_file(tmp_path / "mine.ermlab")
    assert not user.window.isVisible()
    assert [step.scene for step in read_document(tmp_path / "mine.ermlab").steps] == [
        QUICK_SCENE,
        QUICK_SCENE.with_next_sample().with_view(workspace="shatter"),
        QUICK_SCENE.with_next_sample(),
    ]


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext")
def test_a_handout_has_one_step_on_each_page(user, qtbot, tmp_path):
    steps = (
        Step("Only {m} points", QUICK_SCENE, statements=("hoeffding",), explanation="Said aloud."),
        Step("Now {m}", QUICK_SCENE, play=True),
    )
    with qtbot.waitSignal(user.window.parts.printer.finished, timeout=120_000):
        user.window.parts.printer.print(Lesson("Mine", steps), tmp_path / "a.pdf")
    text = subprocess.check_output(["pdftotext", tmp_path / "a.pdf", "-"], encoding="utf-8")
    first, second = (" ".join(page.split()) for page in text.split("\f")[:-1])
    assert all(
        words in first for words in ("Mine", "Only 40 points", "Hoeffding’s", "independent flips")
    )
    assert "Said aloud." in first
    assert "2/2" in second.replace(" ", "") and "Now 100" in second
    assert "Where the error comes from" in first and "What theory promises" in first


@pytest.mark.parametrize("change", ["Up", "Use this view", "Another sample", "Delete"])
def test_undo_keeps_what_was_typed_since(user, change):
    user.window.commands["new-lesson"].trigger()
    user.wait()
    user.press("Ctrl+Return", "Ctrl+Return", "Esc", "N")
    before = user.window.session.document.lesson.content
    if change != "Use this view":
        user.press("Home")
    edit(user, change)
    user.window.session.document.go_to(0)
    user.wait()
    user.window.lesson_editor.caption.setPlainText("Kept")
    edit(user, "Undo")
    steps = user.window.session.document.lesson.content.steps
    assert [step.scene for step in steps] == [step.scene for step in before.steps]
    assert [step.caption for step in steps] == (["", "Kept"] if change == "Up" else ["Kept", ""])


def test_typing_goes_on_after_a_number(user):
    user.window.commands["new-lesson"].trigger()
    user.wait()
    edit(user, "Add this view")
    numbers = user.window.lesson_editor.fields.numbers
    numbers.setFocus()
    numbers.menu().aboutToShow.emit()
    numbers.menu().findChild(QMenu).actions()[0].trigger()
    user.press("N")
    assert user.window.session.document.step.caption.lower().endswith("}n")


def test_a_narrow_projector_keeps_each_steps_subject(open_window):
    user = open_window(size=(1024, 768))
    user.window.parts.projector.enlarge(768)
    for name, index, panels in (
        ("hoeffding", 0, "coin flips"),
        ("hoeffding", 4, "coin flips"),
        ("vc", 8, "points"),
    ):
        user.window.session.document.open_lesson(LESSONS[name], index=index)
        user.wait()
        assert user.window.workspace.names_in_view(user.scene) == panels.split()
