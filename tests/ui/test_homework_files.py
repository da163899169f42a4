"""A homework's files in the window: none is lost, and none tells too much."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLabel, QMessageBox, QWidget

from erm_gui.documents.scene_file import document_bytes, read_document
from erm_gui.homework.hand_out import hand_out
from erm_gui.lessons.lesson import Lesson
from erm_gui.lessons.tasks.task import Answer, Task
from erm_gui.ui.shell.window_commands import NOT_IN_A_STUDENTS_COPY
from tests.lessons.test_exercises import EXERCISES
from tests.ui.test_tasks import on_screen, write

TITLES = "Count the mistakes", "Defeat every line", "Two winners"
HOMEWORK = Lesson("Week 3", tuple(EXERCISES[title] for title in TITLES), homework=True)


@pytest.fixture
def master(tmp_path):
    (path := tmp_path / "week3.ermlab").write_bytes(document_bytes(HOMEWORK))
    return path


@pytest.fixture
def copy(tmp_path):
    (path := tmp_path / "copy.ermlab").write_bytes(document_bytes(hand_out(HOMEWORK)))
    return path


@pytest.fixture
def launch(open_window, settings):
    def launch(path=None):
        user = open_window(settings=settings, size=(1024, 768))
        user.window.begin(path)
        user.wait()
        return user

    return launch


@pytest.fixture
def lecturer(launch, master):
    user = launch(master)
    user.window.commands["edit-lesson"].trigger()
    user.wait()
    return user


def reply(user, button):
    """Gives back the question."""
    (box,) = filter(QWidget.isVisible, user.window.findChildren(QMessageBox))
    text = box.text()
    next(each for each in box.buttons() if each.text().replace("&", "") == button).click()
    user.window.activateWindow()
    user.wait()
    return text


def field(user, name):
    widgets = filter(QWidget.isVisible, user.window.lesson_editor.findChildren(QWidget))
    return next(each for each in widgets if each.accessibleName() == name)


def fill(user, name, text):
    (box := field(user, name)).setFocus()
    box.selectAll()
    QTest.keyClicks(box, text)


def answer_as(user, name, number):
    write(user, name)
    user.press("Return")
    write(user, number)


def test_what_is_being_typed_is_saved_and_stays_with_its_task(lecturer, master):
    fill(lecturer, "Tolerance", "2%")
    lecturer.press("PgDown")
    fill(lecturer, "Error above", "0.15")
    lecturer.press("PgDown")
    fill(lecturer, "How students are asked for their name", "Your <b>login")
    fill(lecturer, "Points", "2.5")
    lecturer.press("Ctrl+S")
    reply(lecturer, "Replace it")
    first, second, third = (step.task for step in read_document(master).steps)
    assert (first.tolerance, first.relative, second.tolerance) == (0.02, True, 0)
    assert (second.target, third.target, second.points, third.points) == (0.15, 0, 1, 2.5)
    lecturer.window.lesson_editor.commands["try"].trigger()
    lecturer.wait()
    panel = lecturer.window.column()
    assert panel.task.prompt.text() == "Your <b>login" and "2.5 points" in panel.heading.text()


@pytest.mark.parametrize("key", ["PgDown", "Ctrl+S", "Ctrl+Q", "Ctrl+N", "F5"])
def test_a_changed_picture_is_not_left_unasked(lecturer, key):
    lecturer.set(changed := lecturer.scene.with_experiment(m=33))
    assert lecturer.window.isWindowModified()
    lecturer.press(key)
    assert reply(lecturer, "Cancel") == "The picture has changed. Keep it in step 1?"
    assert lecturer.scene == changed
    lecturer.press("PgDown")
    reply(lecturer, "Use this view")
    assert (lecturer.session.document.steps[0].scene, lecturer.session.document.index) == (
        changed,
        1,
    )


def test_the_editor_shows_the_whole_solution(lecturer):
    lecturer.session.author.rewrite(task=Task("labeling"), text_only=False)
    lecturer.wait()
    key = lecturer.window.lesson_editor.task.key
    plain = QLabel(key.text(), wordWrap=True, font=key.font())
    assert key.height() >= plain.heightForWidth(key.width()) > 2 * key.fontMetrics().height()


def test_a_homework_is_not_replaced_without_a_word(lecturer, master):
    before = master.read_bytes()
    lecturer.session.author.rewrite(caption="Other words")
    lecturer.press("Ctrl+S")
    assert "has been handed out" in reply(lecturer, "Cancel") and master.read_bytes() == before
    lecturer.press("Ctrl+S")
    reply(lecturer, "Replace it")
    lecturer.session.author.rewrite(caption="Once is enough")
    lecturer.press("Ctrl+S")
    assert read_document(master).steps[0].caption == "Once is enough"


def test_handing_out_saves_the_key_first_and_never_replaces_it(lecturer, master, tmp_path):
    lecturer.session.author.rewrite(caption="Other words")
    lecturer.window.commands["hand-out"].trigger()
    reply(lecturer, "Save")
    reply(lecturer, "Replace it")
    lecturer.choose_file(master)
    assert "key, which would be lost" in reply(lecturer, "OK")
    lecturer.window.commands["hand-out"].trigger()
    lecturer.choose_file(path := tmp_path / "out.ermlab")
    assert read_document(path) == hand_out(read_document(master)) != read_document(master)
    lecturer.window.commands["save-lesson"].trigger()
    lecturer.choose_file(path)
    assert "students’ copy" in reply(lecturer, "Cancel") and read_document(path).students_copy


def test_the_students_copy_lacks_the_lecturers_commands(launch, copy):
    user = launch(copy)
    user.press("Ctrl+S", "Ctrl+Shift+S")
    commands = [user.window.commands[name] for name in NOT_IN_A_STUDENTS_COPY]
    for action in commands:
        assert not action.isVisible()
        action.triggered.emit()
    user.session.document.edit(True)
    user.wait()
    assert not (user.window.lesson_editor or user.window.findChild(QFileDialog))
    user.window.commands["end-lesson"].trigger()
    user.wait()
    assert all(action.isVisible() for action in commands)


def test_the_next_student_sees_nothing_and_the_same_one_goes_on(launch, copy, tmp_path):
    (folder := tmp_path / "elsewhere").mkdir()
    answer_as(user := launch(copy), "Annabel", "0.625")
    user.press("Ctrl+S")
    user.choose_file(path := folder / "Annabel.ermlab")
    assert read_document(path).saved and user.window.close()

    user = launch()
    assert user.session.document.is_homework and "Annabel" not in on_screen(user.window)
    assert user.window.parts.files.recent.paths == [copy]
    kept = [tmp_path / "layout.ini", *tmp_path.glob("recovery/**/*.json")]
    assert not any(b"Annabel" in each.read_bytes() for each in kept)
    write(user, "ANNABEL")
    user.press("Return")
    assert "Annabel.ermlab: 1 of 3 answered" in reply(user, "Go on")
    assert user.session.document.attempt.answer == Answer("0.625")
    assert user.window.close()


def test_answers_that_a_crash_left_come_back_under_their_name_alone(launch, copy):
    answer_as(crashed := launch(copy), "Annabel", "0.625")
    crashed.window.parts.launch_and_quit.recovery.copy_now()
    crashed.window.parts.launch_and_quit.recovery.release()
    crashed.window.parts.launch_and_quit = None

    answer_as(other := launch(), "Bogdan", "")
    assert other.session.document.answers.content.given == 0 and other.window.close()
    answer_as(user := launch(), "Annabel", "")
    reply(user, "Go on")
    assert user.session.document.attempt.answer == Answer("0.625")
    assert not user.window.close()
    assert reply(user, "Discard") == "Save the answers first?"


def test_answers_replace_neither_newer_ones_nor_the_homework(launch, copy, tmp_path):
    answer_as(user := launch(copy), "Annabel", "1")
    user.press("Ctrl+S")
    user.choose_file(copy)
    reply(user, "Save as…")
    user.choose_file(path := tmp_path / "mine.ermlab")
    path.write_bytes(newer := document_bytes(read_document(path).with_answer(0, Answer("2"))))
    user.press("Ctrl+S")
    assert "has changed since" in reply(user, "Cancel")
    assert path.read_bytes() == newer and read_document(copy).students_copy


def test_quitting_in_a_lesson_says_which_scene_is_unsaved(launch, master, tmp_path):
    user = launch()
    user.window.parts.files.save_to(user.session.document.own, tmp_path / "mine.ermlab")
    user.session.change(user.scene.with_experiment(m=12))
    user.window.parts.files.open(master)
    user.wait()
    assert not user.window.close()
    assert reply(user, "Discard") == "Save the scene from before the lesson first?"
