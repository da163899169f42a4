"""Nothing in a step's column turns false when the student changes the picture."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QSlider,
    QWidget,
)

from erm_gui.lessons.built_in_lessons import built_in_lessons, short_lessons
from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.scene.layers import SENTENCES
from erm_gui.topics.shatter.settings import Placement
from tests.quick_scene import with_few_trials
from tests.sweeps import long
from tests.ui.conftest import QUICK_SCENE
from tests.ui.user import choosable

COUNTING = Step(
    "Only {m}.",
    QUICK_SCENE.hiding(SENTENCES),
    explanation="It has {m} points.",
    statements=("sample",),
    card="Mine\nA mere {m}.",
    controls=("experiment.m",),
)


def start(user, *steps):
    user.session.document.open_lesson(Lesson("Mine", steps))
    user.wait()
    return user.window.column()


def words(column):
    return [each.accessibleDescription() for each in (column.explanation, column.task.question)]


def is_a_control(widget):
    kinds = QAbstractButton | QAbstractSpinBox | QComboBox | QLineEdit | QSlider
    is_a_part = isinstance(widget.parent(), kinds)
    return widget.isVisible() and isinstance(widget, kinds) and not is_a_part


def use(control):
    match control:
        case QComboBox():
            row = control.findText(
                next(t for t in choosable(control) if t != control.currentText())
            )
            control.setCurrentIndex(row)
            control.activated.emit(row)
        case QAbstractSpinBox():
            control.stepBy(-1 if control.value() > control.minimum() else 1)
        case QSlider():
            control.setValue(control.value() // 2 if control.value() else control.maximum())
        case QLineEdit():
            control.selectAll()
            QTest.keyClicks(control, "7")
            QTest.keyClick(control, Qt.Key.Key_Return)
        case _:
            control.click()


def test_the_words_keep_their_numbers_and_a_statement_follows_the_picture(user):
    column = start(user, COUNTING)
    assert not column.change.isVisible()
    place = user.control("m").mapTo(user.window, user.control("m").pos())
    user.type("m", "55")
    assert words(column) == ["It has 40 points.", "Only 40."]
    assert "A mere 40." in column.statements.accessibleDescription()
    assert any("55" in each for each in column.statements.spoken())
    assert "of 55" in column.change.accessibleDescription() and column.change.isVisible()
    assert place == user.control("m").mapTo(user.window, user.control("m").pos())
    column.trying.restore.click()
    user.wait()
    assert not column.change.isVisible()


def test_the_words_follow_a_steps_own_play_until_the_student_steps_in(user):
    column = start(user, COUNTING._replace(play=True))
    user.session.player.step(1)
    user.wait()
    assert words(column) == ["It has 100 points.", "Only 100."] and not column.change.isVisible()
    column.trying.restore.click()
    assert user.session.player.playing
    before = user.scene.experiment.m
    user.session.change(user.scene.with_experiment(class_id="rectangle"))
    user.session.player.step(1)
    user.wait()
    assert user.scene.experiment.m == 100 > before
    assert words(column)[1] == f"Only {before}." and column.change.isVisible()


def test_on_a_projector_the_numbers_stay_live(user):
    start(user, COUNTING)
    user.window.parts.projector.enlarge(768)
    user.set(user.scene.with_experiment(m=55))
    assert user.caption == "Only 55."


def test_a_point_dragged_off_the_row_leaves_the_caption_true_and_nothing_to_reset(user):
    (step,) = (each for each in built_in_lessons()["vc"].steps if "in a row" in each.caption)
    column = start(user, step)
    user.drag(step.scene[Placement.points][1], (-0.5, 3.05))
    assert user.verdict() == "Shattered: all 8 labelings"
    assert words(column)[1].startswith("Points in a row get only 6 of the 8")
    assert column.change.isVisible() and not user.panel("points").reset_zoom


@pytest.mark.parametrize("name", [name if name == "vc" else long(name) for name in short_lessons()])
def test_no_control_of_a_built_in_step_changes_its_words(user, name):
    document, player = user.session.document, user.session.player
    column = start(user, *map(with_few_trials, built_in_lessons()[name].steps))

    def settle():
        if player.playing:
            player.step(1)
        user.wait()

    for index, step in enumerate(document.steps):
        document.go_to(index)
        settle()
        written, scene = words(column), user.scene
        controls = list(filter(is_a_control, column.trying.own.findChildren(QWidget)))
        assert len(controls) >= len(step.controls), step.title
        for control in controls:
            where = step.title, control.accessibleName()
            assert control.isEnabled(), where
            use(control)
            plays = player.playing
            settle()
            assert plays or user.scene != scene, where
            assert words(column) == written, where
            assert column.change.isVisible() == (user.scene != scene), where
            assert user.scene == scene or not column.change.visibleRegion().isEmpty(), where
            user.set(scene)
