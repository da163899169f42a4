"""A lesson taken alone: each step as a column beside its picture."""

import json

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QPushButton, QWidget

from erm_gui.documents.scene_file import document_bytes, read_document
from erm_gui.errors import InputError
from erm_gui.homework.hand_out import hand_out
from erm_gui.lessons.built_in_lessons import built_in_lessons, short_lessons
from erm_gui.lessons.fingerprints import fingerprint
from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.lessons.step_controls import controls_named
from erm_gui.lessons.tasks.task import Option, Task
from erm_gui.topics.catalog import topic_of
from erm_gui.topics.learn.settings import OWN
from erm_gui.topics.shatter.settings import Placement, with_points
from erm_gui.ui.shell.rendering import show_step
from tests.ui.conftest import QUICK_SCENE
from tests.ui.layout import check_layout

BETTER = Task("choice", options=(Option("Better", "Hardly."), Option("Worse", "Luck.")), right=1)
ASKING = Step("How will it do?", QUICK_SCENE, title="First", asks=True, prediction=BETTER)
TELLING = Step("So.", QUICK_SCENE, title="Then & now", explanation="It has {m} points.")
SQUARE = with_points(
    QUICK_SCENE.with_view(workspace="shatter"), ((0, 0), (2, 0), (2, 2), (0, 2)), 0
)


def start(user, *steps):
    user.session.document.open_lesson(Lesson("Mine", steps))
    user.wait()
    return user.window.column()


def response(column):
    return column.response.accessibleDescription() if column.response.isVisible() else None


def test_a_step_has_its_own_controls_and_the_others_are_one_click_away(user):
    names = "experiment.m", "nonsense", "experiment.class_id", "new"
    column = start(user, TELLING._replace(controls=names))
    dock = user.window.workspace.docks[0]
    assert not dock.isVisible()
    user.type("m", "55")
    user.choose("Class", "Rectangles")
    user.push("New Sample")
    experiment = user.scene.experiment
    assert (experiment.class_id, experiment.draw_index) == ("rectangle", 12)
    assert column.explanation.accessibleDescription() == "It has 40 points."
    column.trying.restore.click()
    assert user.scene == QUICK_SCENE
    user.push("All controls")
    assert dock.isVisible()
    column.trying.all.click()
    user.wait()
    assert not dock.isVisible() and not user.session.document.departed


def test_a_lone_button_says_all_that_it_does(user):
    start(user, TELLING._replace(scene=SQUARE, controls=("new", "toggle")))
    titles = [user.control(name).text() for name in ("Random Points", "Play or Pause")]
    assert titles == ["Random Points", "Play"]


def test_every_control_that_a_built_in_step_names_is_there(user):
    for name in short_lessons():
        for step in built_in_lessons()[name].steps:
            topic = topic_of(step.scene)
            commands = topic.commands(user.session)
            for control in step.controls:
                found = controls_named([control], topic, commands, user.session.jobs)
                assert any(applies(each, step.scene) for each in found), (name, step.title, control)


def applies(control, scene):
    return not hasattr(control, "when") or (
        control.when(scene) and applies(*control.controls, scene)
    )


@pytest.mark.parametrize(
    ("keys", "told"),
    [
        (["PgDown"], None),
        (["Tab", "Return"], "Not quite: You said: Better\nHardly."),
        (["Tab", "Space", "Down", "PgDown"], "✓ Right: You said: Worse\nLuck."),
    ],
)
def test_the_next_step_responds_to_a_prediction_which_counts_for_nothing(user, keys, told):
    column = start(user, ASKING, TELLING, TELLING)
    assert column.next.text() == "Next: the answer ›" and not column.back.isEnabled()
    user.press("Ctrl+Return", "F3")
    assert not column.task.cards.isVisible()
    user.press(*keys)
    assert (user.session.document.index, response(column)) == (1, told)
    assert column.next.text() == "Next: Then && now ›"
    user.press("PgDown")
    assert response(column) is None and column.next.text() == "Finish ›"
    assert user.session.document.progress == type(user.session.document.progress)()


def test_a_prediction_is_made_on_the_picture_or_typed(user):
    column = start(
        user,
        ASKING._replace(scene=SQUARE, prediction=Task("labeling")),
        ASKING._replace(scene=QUICK_SCENE.showing(OWN), prediction=Task("mistakes")),
        ASKING._replace(prediction=Task("number", "m")),
        TELLING,
    )
    for point in SQUARE[Placement.points][::2]:
        user.click(point)
    user.press("PgDown")
    assert response(column).startswith("✓ Right: In your picture you put ▲ at A and C alone")
    user.press("PgDown")
    assert response(column) is None
    user.press("PgUp")
    user.drag(user.results.own_handles[0], (3, 2))
    own, fewest = user.results.own.mistakes, user.results.pick.current.mistakes
    user.press("PgDown")
    assert f"makes {own} mistakes. The fewest possible is {fewest}." in response(column)
    user.press("Tab")
    QTest.keyClicks(QApplication.focusWidget(), "41")
    user.press("Return")
    assert response(column) == "Not quite: You said 41, and it is 40."


@pytest.mark.parametrize(("shown", "is_theirs"), [(0b0101, True), (0b1010, False)])
def test_a_response_says_when_the_picture_is_not_the_students(user, shown, is_theirs):
    telling = TELLING._replace(scene=SQUARE.set(Placement.labeling, shown))
    column = start(user, ASKING._replace(scene=SQUARE, prediction=Task("labeling")), telling)
    for point in SQUARE[Placement.points][::2]:
        user.click(point)
    user.press("PgDown")
    assert response(column).endswith("not your answer.") != is_theirs


def test_a_step_that_plays_is_rendered_at_its_end(user):
    show_step(user.window, Lesson("Mine", (TELLING._replace(play=True), TELLING)), 0)
    assert (user.session.document.index, user.scene.experiment.m) == (0, 100)


def test_the_projector_shows_none_of_it(user):
    column = start(user, ASKING._replace(explanation="Said aloud.", controls=("new",)))
    user.window.parts.projector.enlarge(768)
    user.wait()
    assert not (column.isVisible() or user.window.slide.explanation.isVisible())
    assert user.caption == ASKING.caption


def test_tab_goes_from_the_answer_by_the_picture_to_next_which_keeps_the_focus(user):
    column, stops = start(user, ASKING._replace(controls=("new",)), TELLING, TELLING), []
    while QApplication.focusWidget() is not column.next:
        user.press("Tab")
        stops.append(QApplication.focusWidget().accessibleName())
    assert stops[0] == "A. Better" and user.plot.accessibleName() in stops
    assert stops[-3:] == ["New Sample", "All controls", "Next: the answer"]
    user.press("Space", "Return")
    assert user.session.document.index == 2


@pytest.mark.parametrize(
    ("size", "zooms"),
    [
        ((1024, 768), 0),
        pytest.param((1366, 700), 0, marks=pytest.mark.long),
        pytest.param((1920, 1080), 3, marks=pytest.mark.long),
    ],
)
def test_no_built_in_step_is_clipped(open_window, size, zooms, sweep):
    user = open_window(size=size)
    user.press(*["Ctrl+="] * zooms)
    for name in sweep(short_lessons(), short=["tour"]):
        user.window.parts.presenter.open_built_in(name)
        column = user.window.column()
        for step in built_in_lessons()[name].steps:
            user.session.player.pause()
            user.wait()
            check_layout(user, size)
            assert column.next.visibleRegion().boundingRect() == column.next.rect()
            assert bool(step.statements or step.card) == any(
                each.isVisible() for each in (column.statements, user.window.slide.cards)
            )
            if column.task.options.isVisible():
                column.task.options.buttons[0].click()
            column.next.click()


def test_an_author_writes_what_a_student_gets(user, tmp_path):
    start(user, Step("Which?", QUICK_SCENE, controls=("nonsense",)))
    document = user.session.document
    document.edit(True)
    user.wait()
    editor = user.window.lesson_editor
    QTest.keyClicks(editor.question, "Why?")
    editor.fields.texts["explanation"].setPlainText("{mm}")
    user.wait()
    assert "“mm”" in editor.fields.remarks.text() and "“nonsense”" in editor.fields.remarks.text()
    assert user.window.slide.explanation.isVisible()
    for title in ("nonsense", "Sample size m"):
        (menu := editor.fields.controls.menu()).aboutToShow.emit()
        listed = [*menu.actions(), *menu.actions()[-3].menu().actions()]
        next(each for each in listed if each.text() == title).trigger()
    kinds = editor.task.findChild(QComboBox)
    kinds.activated.emit(kinds.findText("Prediction: a choice"))
    for name, text in (("Answer A", "This"), ("Answer B", "That")):
        user.wait()
        boxes = filter(QWidget.isVisible, editor.task.findChildren(QWidget))
        QTest.keyClicks(next(each for each in boxes if each.accessibleName() == name), text)
    user.wait()
    assert "Hand out…" not in [b.text() for b in editor.findChildren(QPushButton) if b.isVisible()]
    choice = Task("choice", options=(Option("This"), Option("That")))
    written = {"explanation": "{mm}", "controls": ("experiment.m",), "prediction": choice}
    lesson = Lesson("Mine", (Step("Which?", QUICK_SCENE, asks=True, **written),), question="Why?")
    (tmp_path / "a").write_bytes(document_bytes(document.lesson.content))
    assert read_document(tmp_path / "a") == lesson


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"prediction": {"goal": "least-m"}}, "prediction.goal"),
        ({"prediction": {"goal": "choice"}, "task": {"goal": "choice"}}, "both a task and a"),
    ],
)
def test_a_prediction_that_cannot_be_asked_is_refused(tmp_path, fields, fault):
    steps = [{"caption": "?", **fields}]
    content = {"format": "erm-lab lesson", "version": 3, "title": "", "steps": steps}
    (tmp_path / "a").write_text(json.dumps(content))
    with pytest.raises(InputError, match=fault):
        read_document(tmp_path / "a")


def test_a_homework_marks_no_prediction_and_its_copy_keeps_the_words():
    task = Step("?", QUICK_SCENE, task=BETTER)
    plain = Lesson("Sheet", (task,), homework=True)
    fuller = plain._replace(steps=(ASKING, task._replace(explanation="Look.")), question="Why?")
    assert fingerprint(fuller) == fingerprint(plain) and fuller.tasks == [1]
    first, second = hand_out(fuller).steps
    assert first == ASKING and second.explanation == "Look."
