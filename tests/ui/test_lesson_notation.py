"""Lessons that carry a notation, and the editor's symbols and borrowed steps."""

from pathlib import Path

import pytest
from PySide6.QtWidgets import QLineEdit, QMessageBox

from erm_gui.documents.scene_file import document_bytes, read_document
from erm_gui.homework.hand_out import hand_out
from erm_gui.lessons.built_in_lessons import built_in
from erm_gui.lessons.lesson import MAX_STEPS, Lesson, Step
from erm_gui.scene.layers import BOUND
from erm_gui.topics.how_much_data.settings import Calculator
from erm_gui.topics.trade_off.settings import Ladder
from erm_gui.ui.lessons.step_picker import StepPicker
from erm_gui.words.courses import SHIPPED
from erm_gui.words.notation import DEFAULT, in_force, put_in_force
from tests.quick_scene import with_few_trials
from tests.ui.conftest import QUICK_SCENE
from tests.ui.layout import label_faults
from tests.ui.test_lessons import edit

RELEASED = Path(__file__).parents[1] / "documents" / "formats" / "lesson-2.ermlab"
LFD = SHIPPED["lfd"]


@pytest.fixture
def reader(user):
    """Of Learning From Data."""
    choose(user, LFD)
    yield user
    user.window.close()
    put_in_force(DEFAULT)


@pytest.fixture
def author(reader):
    reader.window.commands["new-lesson"].trigger()
    reader.wait()
    edit(reader, "Add this view")
    return reader


def choose(user, notation):
    user.window.parts.notations.choose(notation)
    user.wait()


def quickened(lesson):
    return lesson._replace(steps=tuple(map(with_few_trials, lesson.steps)))


def opening(user, lesson, **where):
    user.session.document.open_lesson(lesson, **where)
    user.wait()


def insert_symbol(user, title):
    menu = user.window.lesson_editor.fields.symbols.menu()
    menu.aboutToShow.emit()
    next(each for each in menu.actions() if each.text().startswith(title)).trigger()
    user.wait()


def picker(user):
    edit(user, "Insert steps from a lesson…")
    return user.window.findChild(StepPicker)


@pytest.mark.parametrize(("own", "said"), [(None, "g, out-of-sample"), (DEFAULT, "ĥ, true")])
def test_a_lessons_notation_holds_while_it_is_open(reader, own, said):
    step = Step(r"\symbol{pick}, \symbol{true error}", QUICK_SCENE)
    opening(reader, Lesson("Mine", (step,), notation=own))
    assert (reader.caption, in_force()) == (f"{said} error", own or LFD)
    reader.session.document.end_lesson()
    reader.wait()
    assert in_force() == LFD


def test_the_lectures_bound_follows_a_change_of_notation(reader):
    opening(reader, quickened(read_document(RELEASED)))
    lesson = quickened(built_in("growth"))
    opening(reader, lesson, index=[step.usual_bound for step in lesson.steps].index(True))
    assert reader.scene[Calculator.kind] == "vc-classic"
    choose(reader, DEFAULT)
    assert reader.scene[Calculator.kind] == "vc" and not reader.session.document.departed


def test_a_solution_follows_a_change_of_notation(reader):
    opening(reader, built_in("uniform-exercises"))
    reader.window.commands["solution"].trigger()
    reader.wait()
    assert reader.session.document.attempt.said.startswith("The least N is")
    choose(reader, DEFAULT)
    assert reader.session.document.attempt.said.startswith("The least m is")


def test_what_is_written_has_its_authors_notation_until_another_is_chosen(author):
    document, box = author.session.document, author.window.lesson_editor.notation
    assert document.lesson.content.notation == LFD
    for row, notation in ((0, None), (box.findText(SHIPPED["mohri"].name), SHIPPED["mohri"])):
        box.activated.emit(row)
        author.wait()
        assert (document.lesson.content.notation, in_force()) == (notation, notation or LFD)
    edit(author, "Undo", "Undo")
    assert document.lesson.content.notation == LFD


def test_a_built_in_lesson_takes_the_notation_only_of_one_who_changes_it(reader):
    document = reader.session.document
    opening(reader, built_in("erm"), origin="erm")
    document.edit(True)
    document.edit(False)
    assert document.lesson.content.notation is None and not document.modified
    document.edit(True)
    reader.session.author.rewrite(caption="$E_{in}$")
    document.edit(False)
    assert document.lesson.content.notation == LFD


def test_a_symbol_goes_where_the_author_was_typing(author):
    fields, document = author.window.lesson_editor.fields, author.session.document
    insert_symbol(author, "ERM’s pick")
    assert (document.step.caption, author.caption) == (r"\symbol{pick}", "g")
    fields.headings["title"].setFocus()
    fields.symbols.setFocus()
    insert_symbol(author, "The sample size")
    assert author.window.slide.title.accessibleDescription() == "N"
    author.session.author.set_task(built_in("erm-exercises").steps[2].task)
    author.wait()
    (hint,) = (box for box in fields.findChildren(QLineEdit) if box.accessibleName() == "A hint")
    hint.setFocus()
    insert_symbol(author, "The label of ▲")
    assert r"\symbol{one}" in document.step.task.hint


def test_steps_come_from_a_built_in_lesson_and_one_undo_takes_them_back(author):
    document, dialog, source = author.session.document, picker(author), built_in("vc")
    before = document.steps
    dialog.source.setCurrentText(source.name)
    dialog.steps.clearSelection()
    assert not dialog.insert.isEnabled()
    for row in (5, 2):
        dialog.steps.item(row).setSelected(True)
    dialog.insert.click()
    author.wait()
    assert document.steps == (*before, source.steps[2], source.steps[5]._replace(id=""))
    assert document.index == 1 and not document.departed
    edit(author, "Undo")
    assert document.steps == before


def test_steps_come_from_a_file(author):
    dialog = picker(author)
    dialog.from_file.click()
    author.choose_file(RELEASED)
    assert "CS229" in dialog.remark.text()
    dialog.insert.click()
    assert author.session.document.steps[1:] == read_document(RELEASED).steps


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"{", "bad.ermlab"),
        (document_bytes(QUICK_SCENE), "is not a lesson"),
        (document_bytes(hand_out(built_in("erm-exercises"))), "has no key"),
    ],
    ids=["broken", "scene", "students"],
)
def test_other_files_give_no_steps(author, tmp_path, content, said):
    (path := tmp_path / "bad.ermlab").write_bytes(content)
    dialog = picker(author)
    count = dialog.source.count()
    dialog.add_file(path)
    assert said in dialog.findChild(QMessageBox).text() and dialog.source.count() == count


def test_no_more_steps_are_inserted_than_a_file_holds(author):
    author.session.author.rewrite_lesson(steps=author.session.document.steps * (MAX_STEPS - 1))
    dialog = picker(author)
    assert not dialog.insert.isEnabled() and "room for 1 step." in dialog.remark.text()


def at_step(user, lecture, title):
    lesson = built_in(lecture)
    index = [step.title for step in lesson.steps].index(title)
    user.session.document.open_lesson(lesson, index=index)
    user.wait()
    panels = user.window.workspace.panels_in_view
    return [text for panel in panels for plot in panel.plots for text in user.labels(plot)]


@pytest.mark.long
def test_the_bound_that_is_not_the_courses_has_another_name(reader):
    assert "Modern VC bound" in at_step(reader, "lecture-2", "A bound that is measured")
    assert "the modern VC bound’s" in reader.caption
    assert "Classic VC bound" in at_step(reader, "growth", "How much data")


@pytest.mark.long
@pytest.mark.parametrize("notation", SHIPPED.values(), ids=SHIPPED)
def test_the_training_error_is_named_in_the_clear_on_a_small_projector(open_window, notation):
    user = open_window(size=(1024, 768))
    choose(user, notation)
    user.window.parts.projector.enlarge(768)
    labels = at_step(user, "lecture-2", "More data, more patches")
    key = f"– – {notation.training_error}"
    assert {key, "irreducible"} <= set(labels)
    at_step(user, "validation", "Why it works")
    assert any(label.endswith(notation.training_error) for label in user.labels())
    assert list(label_faults(user.plot)) == []


def test_trade_off_names_its_bound_where_that_is_not_the_courses(reader):
    scene = QUICK_SCENE.with_view(workspace="trade-off").showing(BOUND)
    for family, is_named in (("intervals", True), ("grid", False)):
        reader.set(scene.having(Ladder, family=family, trials=2))
        assert any("ε (modern VC bound)" in text for text in reader.labels()) == is_named
