"""The page that lists the course, and the way through it."""

import pytest
from PySide6.QtWidgets import QApplication

from erm_gui.lessons import course
from erm_gui.lessons.built_in_lessons import built_in, short_lessons
from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.ui.course.lesson_card import LessonCard
from tests.sweeps import long
from tests.ui.conftest import QUICK_SCENE
from tests.ui.layout import check_layout


def first_launch(open_window, settings, size=(1366, 768)):
    user = open_window(settings=settings, size=size)
    user.window.begin()
    user.wait()
    return user


@pytest.mark.parametrize("size", [(1024, 768), long((1920, 1080))])
def test_the_first_launch_lists_every_lesson_and_one_click_leaves(open_window, settings, size):
    user = first_launch(open_window, settings, size)
    page = user.window.course
    assert list(page.cards) == short_lessons() and QApplication.focusWidget() is page.go_on
    check_layout(user, size)
    assert page.height() == user.window.centralWidget().height()
    user.press("Tab", "Tab", "Tab", "Tab")
    lesson = built_in("tour")
    spoken = f"{lesson.name}. {lesson.question} {course.minutes(lesson)} minutes."
    assert QApplication.focusWidget().accessibleName() == spoken
    page.explore.click()
    user.wait()
    assert user.plot.isVisible() and not page.isVisible() and user.scene == QUICK_SCENE


def test_the_page_neither_holds_the_window_open_nor_widens_it(open_window, settings):
    user = first_launch(open_window, settings)
    window = user.window
    window.resize(1024, 768)
    user.wait()
    assert window.width() == 1024 and window.course.widget().width() <= 1024
    window.course.cards["erm"].cover.click()
    user.wait()
    assert window.width() == 1024


def test_what_was_read_is_remembered_and_continue_goes_on_from_there(open_window, settings):
    user = first_launch(open_window, settings)
    user.window.course.cards["erm"].cover.click()
    user.wait()
    user.press("PgDown", "Ctrl+L")
    user.window.close()
    user = open_window(settings=settings)
    user.press("Ctrl+L")
    page, document = user.window.course, user.session.document
    assert (
        f"2 of {len(built_in('erm').steps)} steps read" in page.cards["erm"].cover.accessibleName()
    )
    assert f"0 of {len(short_lessons()) - 1} lessons" in page.standing.text()
    assert page.go_on.text() == f"Continue with “{built_in('erm').name}”"
    user.press("Return")
    assert (document.built_in, document.index) == ("erm", 1)


def test_next_leads_from_the_tour_through_every_lesson_and_its_exercises(user):
    document, presenter, seen = user.session.document, user.window.parts.presenter, []
    presenter.open_built_in("tour")
    while document.built_in:
        seen.append(document.built_in)
        document.go_to(len(document.steps) - 1)
        presenter.move(1)
    assert seen[:4] == ["tour", "errors", "errors-exercises", "erm"]
    assert seen[1::2] == short_lessons()[1:] and len(seen) == 2 * len(short_lessons()) - 1
    assert presenter.shows_course


@pytest.mark.parametrize(("leave", "place"), [("Ctrl+L", "erm"), ("PgDown", "erm-exercises")])
def test_continue_passes_over_a_last_step_only_after_next(user, leave, place):
    document = user.session.document
    assert course.to_continue(document.progress) == "tour"
    user.window.parts.presenter.open_built_in("erm")
    for index, step in enumerate(document.steps):
        document.progress.note_visit("erm", step, index)
    document.go_to(index)
    user.press(leave, "Ctrl+L", "Return")
    assert (document.built_in, document.index) == (place, index * (place == "erm"))


def test_continue_names_exercises_that_were_only_opened(user):
    user.window.parts.presenter.open_built_in("vc-exercises")
    user.wait()
    user.press("Ctrl+L")
    assert user.window.course.go_on.text().startswith("Continue with “Exercises")


def test_minutes_follow_the_words():
    step = Step("word " * 100, QUICK_SCENE, explanation="word " * 140)
    assert course.minutes(Lesson("", (step,) * 10)) == 10 * 2 + 3


def test_each_lesson_gets_a_picture_of_its_own(user, qtbot, sweep):
    names = sweep(short_lessons(), short=["erm", "vc"])
    cards = [LessonCard(name, 1, user.window.parts.stack, print) for name in names]
    for card in cards:
        user.session.refreshing.connect(card.draw_picture)
        user.session.request_refresh()
        qtbot.waitUntil(lambda card=card: not card.picture.image.isNull(), timeout=600_000)
        user.session.refreshing.disconnect(card.draw_picture)
    images = [bytes(card.picture.image.constBits()) for card in cards]
    assert len(set(images)) == len(names) and all(len(set(each)) > 20 for each in images)
