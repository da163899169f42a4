"""Steps that look like a lecture, and the editor that writes them."""

import pytest
from PySide6.QtCore import QPoint, QPointF
from PySide6.QtGui import QCursor, QImage, QPainter
from PySide6.QtTest import QTest

from erm_gui.charts.theme import Theme
from erm_gui.documents.scene_file import document_bytes, read_document
from erm_gui.lessons.lesson import MAX_TEXT, Lesson, Step
from erm_gui.topics.catalog import statements
from erm_gui.ui.lessons.reference import Reference
from erm_gui.ui.widgets.prose import Prose
from erm_gui.words.notation import say
from erm_gui.words.rich_text import Math, TextSpan
from erm_gui.words.typeset import typeset
from tests.sweeps import long
from tests.ui.conftest import QUICK_SCENE
from tests.ui.layout import check_layout

LESSON = Lesson(
    "Mine",
    (
        Step(
            "One\n\nTwo", QUICK_SCENE, title="Why?", section="Start", text_only=True, by_line=True
        ),
        Step("An aside", QUICK_SCENE, title="Aside", optional=True),
        Step("The answer is {m}", QUICK_SCENE, title="How many", statements=("true-error",)),
    ),
)


@pytest.fixture
def lecturer(user):
    user.session.document.open_lesson(LESSON)
    user.wait()
    return user


def test_lines_come_one_press_at_a_time_and_go_the_same_way(lecturer):
    assert lecturer.caption == "One\nTwo"  # for one who reads alone
    lecturer.window.parts.projector.enlarge(768)
    lecturer.wait()
    seen = [lecturer.caption]
    assert not lecturer.window.workspace.isVisible()
    for key in ("PgDown", "PgDown", "PgUp", "PgUp"):
        lecturer.press(key)
        seen.append(lecturer.caption)
    assert seen == ["One", "One\nTwo", "An aside", "One\nTwo", "One"]


def test_the_short_path_passes_over_optional_steps(lecturer):
    lecturer.window.commands["short-path"].trigger()
    lecturer.press("PgDown")
    assert lecturer.caption == "The answer is 40"


def test_the_list_of_steps_gives_no_answer_away(lecturer):
    lecturer.window.slide.list_steps()
    entries = [action.text() for action in lecturer.window.slide.steps.actions()]
    assert entries == ["Start", "1. Why?", "2. Aside (optional)", "3. How many"]


def test_the_hall_sees_no_toolbar_until_the_pointer_asks(lecturer, qtbot):
    window = lecturer.window
    window.parts.projector.enlarge(768)
    lecturer.wait()
    assert not (window.toolbar.isVisible() or window.slide.buttons.isVisible())
    for height, shown in ((3, True), (500, False)):
        QCursor.setPos(window.mapToGlobal(QPoint(333, height)))
        qtbot.waitUntil(lambda shown=shown: window.toolbar.isVisible() == shown)


def test_no_caption_pushes_the_picture_off_the_screen_or_is_cut(open_window):
    user = open_window(size=(1024, 768))
    user.window.parts.projector.enlarge(768)
    step = Step("word " * (MAX_TEXT // 5), QUICK_SCENE, statements=("decomposition", "vc-bound"))
    user.session.document.open_lesson(Lesson("", (step,)))
    user.wait()
    slide = user.window.slide
    assert user.window.size().toTuple() == (1024, 768)
    assert user.window.workspace.height() > 0.3 * 768
    assert slide.caption.block.height <= slide.caption.height()


def test_one_key_shows_a_panels_mathematics_and_help_has_it_all(user):
    user.panel("decomposition").plot.setFocus()
    user.press("M")
    assert "three kinds of error" in user.window.slide.cards.accessibleDescription()
    user.press("M")
    assert not user.window.slide.cards.isVisible()
    user.press("Esc")
    check_layout(user, (1366, 768))
    user.window.commands["reference"].trigger()
    user.wait()
    cards = user.window.findChild(Reference).cards
    assert [card.heading for card in cards] == [
        say(each.heading) for _, each in statements().values()
    ]


def test_the_editor_writes_every_field_and_names_what_is_wrong(lecturer, tmp_path):
    document = lecturer.session.document
    document.go_to(1)
    document.edit(True)
    lecturer.wait()
    fields = lecturer.window.lesson_editor.fields
    QTest.keyClicks(fields.headings["section"], "More")
    fields.texts["card"].setPlainText("Claim\n$x$")
    fields.texts["notes"].setPlainText("Slowly")
    fields.choices["asks"].click()
    fields.statements[1].setCurrentIndex(1)
    fields.statements[1].activated.emit(1)
    for typed, remark in (
        (r"$\fraq$ {mm}", "no command"),
        (r"For \emph{any} class", r"\emph is outside any formula"),
        ("word " * 200, "too small for the back row.\nThere is more room"),
        ("x" * (MAX_TEXT + 1), "can hold 2,000 characters"),
        ("Fine.", "leaves out: What theory promises"),
    ):
        fields.texts["caption"].setPlainText(typed)
        lecturer.wait()
        assert remark in fields.remarks.text()
    written = {
        "section": "More",
        "card": "Claim\n$x$",
        "notes": "Slowly",
        "statements": ("sample",),
    }
    assert document.step == LESSON.steps[1]._replace(caption="Fine.", asks=True, **written)
    (tmp_path / "a").write_bytes(document_bytes(document.lesson.content))
    assert read_document(tmp_path / "a") == document.lesson.content


@pytest.mark.parametrize("index", [long(0), 30, long(59)])
def test_the_list_of_steps_opens_at_the_current_one(user, index):
    user.session.document.open_lesson(Lesson("Long", LESSON.steps * 20), index=index)
    user.press("F5", "G")
    menu = user.window.slide.steps
    assert menu.activeAction().text().startswith(f"{index + 1}. ")
    assert menu.rect().contains(menu.actionGeometry(menu.activeAction()))
    menu.close()


def test_no_words_show_before_their_formulas(qapp):
    def picture(words, svg):
        image = QImage(400, 60, QImage.Format.Format_RGB32)
        image.fill("white")
        prose = Prose(((TextSpan(words), Math("m", svg, bool(svg))),), Theme(), 1, 400)
        with QPainter(image) as painter:
            prose.paint(painter, QPointF())
        return image

    assert picture("More than ", b"") == picture("Less than ", b"")
    assert picture("More than ", typeset("m")) != picture("Less than ", typeset("m"))
