"""A topic reaches every part of the app by its registration alone."""

from erm_gui.documents.scene_file import document_bytes, read_document
from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.lessons.markup import read
from erm_gui.topics.catalog import pages_of
from erm_gui.topics.facts import Facts
from tests.toy_topic import Die
from tests.ui.conftest import QUICK_SCENE
from tests.ui.layout import check_layout


def test_it_has_a_page_with_controls_menus_exports_and_a_file(toy_topic, open_window, tmp_path):
    user = open_window(QUICK_SCENE.with_view(workspace="bounds"))
    user.press(str(len(pages_of("bounds"))))
    user.type("t", "20")
    user.choose("Faces", "twenty")
    check_layout(user, (1366, 768))
    assert (user.sentence, user.labels()) == ("After m = 20 throws.", ["mean so far"])

    menus = [action.menu() for action in user.window.menuBar().actions()]
    entries = {action.text() for menu in menus for action in menu.actions() if action.isVisible()}
    assert {"A die", "The die again", "New Sample"} <= entries and "One More Run" not in entries
    user.show("Expected mean")
    assert len(user.plot.foreground.marks) == 2

    exporter = user.window.parts.exporter
    exporter.save_numbers("die", tmp_path / "die.csv")
    exporter.save_picture("die-again", (640, 480), ".svg", tmp_path / "die.svg")
    user.wait()
    assert (tmp_path / "die.csv").read_text("utf-8-sig").split()[1:] == list(
        map(str, user.results.throws)
    )
    assert "After m = 20 throws." in (tmp_path / "die.svg").read_text("utf-8")

    lesson = Lesson("Dice", (Step("It is {die_mean}.", user.scene, statements=("mean",)),))
    (tmp_path / "dice.ermlab").write_bytes(document_bytes(lesson))
    (step,) = read_document(tmp_path / "dice.ermlab").steps
    assert step == lesson.steps[0] and step.scene.of(Die) == Die(throws=20, faces=20)
    caption = read(step.caption, Facts(step.scene, Jobs()))
    assert str(caption) == f"It is {sum(user.results.throws) / 20:.2f}."
