"""One who takes the course alone is never made to wait, and never loses the way."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QApplication

from erm_gui.lessons.built_in_lessons import built_in
from erm_gui.lessons.tasks.task import Answer
from tests.lessons.solvers import solve
from tests.ui.conftest import QUICK_SCENE
from tests.ui.layout import check_layout
from tests.ui.test_tasks import rule, said


def go_to(user, name, index=0):
    user.window.parts.presenter.open_built_in(name)
    user.session.document.go_to(index)
    user.wait()
    return user.session.document, user.window.column()


def click(user, button):
    assert button.isVisible() and button.isEnabled()
    button.click()
    user.wait()


def answer(user, rightly=True):
    document = user.session.document
    problem = document.attempt.problem
    given = solve(problem)[0] if rightly else Answer(choice=int(not problem.task.right))
    if problem.input == "picture":
        user.session.change(problem.answered(given))
    else:
        document.give(given)
    user.press("Ctrl+Return")


def right_place(document):
    return document.attempt.problem.order.index(document.attempt.problem.task.right)


def test_a_missed_choice_comes_back_at_the_end_with_its_answer_elsewhere(user):
    for index in (0, 1):
        go_to(user, "vc-exercises", index)
        answer(user)
    document, column = go_to(user, "vc-exercises", 2)
    assert "it comes back later" in rule(user)
    place = right_place(document)
    answer(user, rightly=False)
    answer(user)
    assert not document.is_done(2) and not column.task.buttons["another"].isEnabled()
    user.press("PgDown", "PgUp")
    assert "does not count" in rule(user)
    user.press("PgDown")
    answer(user)
    assert column.next.text() == "Next: the task that you missed ›"
    assert "All solved" not in said(user)
    user.press("Return")
    assert document.index == 2 and right_place(document) != place
    assert not isinstance(QApplication.focusWidget(), QAbstractButton)
    answer(user)
    assert document.is_done(2) and "✓ All solved" in said(user)
    assert column.next.text() == "Next lesson ›"
    user.press("Return")
    assert document.built_in == "growth"


def test_a_lone_choice_comes_back_after_a_look_at_its_lesson(user):
    document, column = go_to(user, "surrogates-exercises")
    place = right_place(document)
    user.press("F3")
    click(user, column.detours.buttons[0])
    assert document.built_in == "surrogates"
    click(user, user.window.toolbar.way_back)
    assert right_place(document) != place and not user.window.toolbar.way_back.isVisible()
    answer(user)
    assert document.is_done(0)


def test_solutions_never_use_up_a_task_with_few_answers(user):
    document, _ = go_to(user, "growth-exercises")
    user.press(*["F3", "F4"] * 4)
    answer(user)
    assert document.is_done(0)


def test_the_bright_button_is_the_one_that_the_words_name(user):
    _, column = go_to(user, "vc-exercises", 1)
    another = column.task.buttons["another"]
    user.press("F3")
    assert (another.objectName(), column.next.objectName()) == ("main", "")
    user.press("Return")
    answer(user)
    assert (another.objectName(), column.next.objectName()) == ("", "main")
    assert column.next.hasFocus()
    assert column.next.grab().toImage().pixelColor(8, 8).name() == user.session.theme.accent


def test_exploring_keeps_the_steps_picture_and_the_way_back(open_window):
    user = open_window(size=(1024, 768))
    document, column = go_to(user, "vc", 6)
    picture, toolbar, controls = user.scene, user.window.toolbar, user.window.workspace.docks[0]
    click(user, toolbar.explore)
    assert user.scene == picture and controls.isVisible() and not column.isVisible()
    check_layout(user, (1024, 768))
    user.press("Ctrl+1", "PgDown")
    click(user, toolbar.way_back)
    assert (document.index, user.scene, document.own.content) == (6, picture, QUICK_SCENE)
    assert column.isVisible() and not controls.isVisible()
    go_to(user, "vc-exercises")
    assert not toolbar.explore.isEnabled()


def test_a_lesson_names_the_unread_ones_that_it_builds_on(user):
    for index, step in enumerate(built_in("vc").steps):
        user.session.document.progress.note_visit("vc", step, index)
    document, column = go_to(user, "growth")
    (button,) = (each for each in column.detours.buttons if each.isVisible())
    assert button.text() == built_in("uniform").name
    click(user, button)
    assert document.built_in == "uniform"
    click(user, user.window.toolbar.way_back)
    user.press("PgDown")
    assert (document.built_in, document.index) == ("growth", 1) and not button.isVisible()


@pytest.mark.parametrize("name", ["growth", "vc-exercises"])
def test_a_step_without_a_picture_moves_neither_next_nor_the_focus(user, name):
    index = next(i for i, step in enumerate(built_in(name).steps) if step.text_only)
    _, column = go_to(user, name, index - 1)
    place = column.next.mapTo(user.window, QPoint()), column.next.size()
    click(user, column.next)
    assert (column.next.mapTo(user.window, QPoint()), column.next.size()) == place
    assert not isinstance(QApplication.focusWidget(), QAbstractButton)
