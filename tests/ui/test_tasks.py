"""Exercises and homework in the window, as a student and as a lecturer."""

import re

import numpy as np
import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QMenu,
    QMessageBox,
    QPushButton,
    QWidget,
)

from erm_gui.cli import main
from erm_gui.documents.scene_file import read_document
from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.built_in_lessons import built_in
from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.lessons.tasks.kinds import KINDS
from erm_gui.lessons.tasks.task import Answer, Task
from erm_gui.scene.scene import Scene
from erm_gui.topics.facts import Facts
from erm_gui.topics.fitting_noise.settings import Noise
from erm_gui.topics.learn.decomposition import DECOMPOSITION_PANEL
from erm_gui.topics.learn.settings import NUMBERS, LearnView
from erm_gui.topics.shatter.settings import Placement
from erm_gui.topics.trade_off.settings import Ladder
from erm_gui.ui.export.pictures import Pdf
from erm_gui.ui.marking.grader import MarksPage
from erm_gui.ui.painting.plot import Plot
from erm_gui.ui.shell.console import Console
from erm_gui.ui.widgets.scrolling import Scroller
from tests.lessons.solvers import HOMEWORK, hand_in, problems_of, solve
from tests.lessons.test_exercises import EXERCISES
from tests.sweeps import long_except
from tests.ui.conftest import QUICK_SCENE, TOPICS, on_page, showing_all

# The settings that a picture states. They are what a question is about, and no answer.
GIVEN = {"m", "coins", "k", "needed_vc", "needed_gamma", "needed_delta", "cell_m", "game_m", "runs"}
GIVEN |= {"new_points", "best_size"}  # every rung has its name, and none is marked


def start(user, *steps):
    steps = tuple(EXERCISES[step] if isinstance(step, str) else step for step in steps)
    user.session.document.open_lesson(Lesson("Tasks", steps))
    user.wait()


def write(user, text):
    QTest.keyClicks(QApplication.focusWidget(), text)
    user.wait()


def said(user):
    return user.window.column().task.cards.accessibleDescription()


def rule(user):
    return user.window.column().task.rule.text()


def on_screen(window):
    """All that can be read, pointed at or spoken."""
    window.grab()
    texts = []
    for widget in filter(QWidget.isVisible, window.findChildren(QWidget)):
        texts += [widget.accessibleDescription(), widget.toolTip()]
        if isinstance(widget, QLabel):
            texts.append(widget.text())
        if isinstance(widget, Plot):
            shares = np.linspace(0.05, 0.95, 7)
            spots = (
                widget.box.corners[0] + widget.box.size * (x, y) for x in shares for y in shares
            )
            texts += [text for text, _ in widget.placed_labels] + [*map(widget.readout, spots)]
    return "\n".join(texts)


def quotes(text, number):
    text = re.sub(r"\([−\d.]+, [−\d.]+\)|Ctrl\+\d|1 / 1|Task 1 of 1|[●▲] [01]|label [01]", "", text)
    return re.findall(rf".*(?<![\w.,]){re.escape(number)}(?!\w|[.,]\d).*", text)


def check_fit(user):
    panel = user.window.column()
    assert user.window.size().toTuple() == (1024, 768)
    assert panel.findChild(Scroller).verticalScrollBar().maximum() == 0
    assert panel.task.cards.width() > 0.9 * panel.findChild(Scroller).width()
    for button in filter(QWidget.isVisible, panel.findChildren(QPushButton)):
        assert button.sizeHint().width() <= button.width(), button.text()


def test_a_number_by_keyboard_with_a_hint_a_retry_and_another(user):
    start(user, "Count the mistakes", "Two winners")
    user.press("Return")
    assert "Give an answer first" in said(user)
    write(user, "2")
    user.press("Return", "F2")
    assert "2 is the number of mistakes" in said(user) and "Hint: Count" in said(user)
    user.press("Backspace")
    write(user, "1/8")
    user.press("Return")
    assert said(user).startswith("✓ Right") and user.session.document.is_done(0)
    before = user.scene.experiment
    user.press("F4")
    assert user.scene.experiment != before and user.session.document.open_problem


def test_a_choice_by_keyboard_and_a_solution_that_does_not_count(user):
    start(user, "Two winners", "Twice as precise")
    user.press("Return", "Return")
    assert not said(user) and "at the next check" in rule(user)
    user.press("Tab", "Return")
    assert said(user).startswith("Not yet: No line has a smaller true error")
    user.press("Down", "Return")
    assert said(user).startswith("✓ Right") and "the question comes back" in rule(user)
    user.press("Return", "F3")
    assert said(user).startswith("Solution: The answer is C")
    user.press("Return")
    assert user.window.parts.banner.label.text().startswith("You have solved 0 of 2.")


def test_neither_trial_nor_a_new_launch_makes_a_choice_count(open_window, settings):
    for place in (0, 1):
        user = open_window(settings=settings)
        start(user, "Two winners")
        user.press("Tab", *["Down"] * place, "Return")
    assert said(user).startswith("✓ Right") and not user.session.document.is_done(0)


def test_a_solution_that_was_shown_counts_only_with_new_numbers(user):
    start(user, "Count the labelings")
    document = user.session.document
    user.press("F3")
    assert "Press Another like this" in rule(user)
    start(user, "Count the labelings")
    write(user, "11")
    user.press("Return")
    assert said(user).startswith("✓ Right") and not document.is_done(0)
    assert "Not shattered" not in on_screen(user.window)
    user.press("F4")
    write(user, solve(document.attempt.problem)[0].number)
    user.press("Return")
    assert document.is_done(0) and not rule(user)


def test_a_number_has_three_checks_and_a_typo_or_a_repeat_uses_none(user):
    start(user, "Count the labelings")
    for text in ("", "1+", "9", "9", "8"):
        user.session.document.give(Answer(text))
        user.press("Ctrl+Return")
    assert "at the next check" in rule(user)
    for text in ("7", "11"):
        user.session.document.give(Answer(text))
        user.press("Ctrl+Return")
    assert said(user).startswith("✓ Right") and not user.session.document.is_done(0)


def test_the_least_m_has_no_readout_and_its_question_stands_with_its_answer(user):
    start(user, "Enough data")
    panel = user.window.column()
    write(user, "2000")
    shown = on_screen(user.window)
    assert "Given: k = 1,000 and δ = 0.05." in shown and "0.051" not in shown
    assert user.window.parts.stack.isHidden() and panel.width() == user.window.width()
    user.press("F3")
    assert user.window.parts.stack.isVisible() and panel.width() < user.window.width() / 2


def test_a_homework_has_no_readout_either(user):
    user.session.document.open_lesson(Lesson("Sheet", (EXERCISES["Enough data"],), homework=True))
    user.session.document.sign("Ann")
    user.wait()
    write(user, "2000")
    assert user.window.parts.stack.isHidden()
    assert user.session.document.answers.content.answers[0].m == 2000


def test_points_are_placed_by_keyboard_and_the_missing_labeling_is_drawn(user):
    start(user, "Shatter three points")
    right = ["Right"] * 4
    user.press("Tab", "Tab", "Return", *right, "Return", *right, "Return", "Ctrl+Return")
    assert "No line says ▲ at B alone" in said(user) and "on both sides at once" in user.labels()
    user.press("Shift+Up", "Shift+Up")
    assert "on both sides at once" not in user.labels()
    user.press("Ctrl+Return")
    assert user.session.document.is_done(0)


def test_the_other_goals_are_reached_on_the_picture(user):
    start(user, "A labeling that fails", "Do ERM by hand", "Enough data", "How far behind?")
    document, points = user.session.document, user.scene[Placement.points]
    user.drag(points[0], (0, 0))
    assert user.scene[Placement.points] == points
    user.click(points[1])
    user.click(points[2])
    user.press("Ctrl+Return")
    assert "Not shattered" not in on_screen(user.window)
    user.press("PgDown")
    for handle, end in zip(user.results.own_handles, [(4, 0), (-4, -0.6)], strict=True):
        user.drag(handle, end)
    user.press("Ctrl+Return", "PgDown")
    write(user, "2000")
    user.press("Return")
    assert "still above 0.05" in said(user)
    write(user, "2120")
    user.press("Ctrl+Return", "PgDown")
    assert [document.is_done(index) for index in range(4)] == [True, True, True, False]


def test_a_hard_distribution_is_shaped_from_blobs(user):
    start(user, "Defeat every line")
    shown = [each for each in user.window.findChildren(QAbstractButton) if each.isVisible()]
    assert "Reset zoom" not in [button.text() for button in shown]
    (add,) = (button for button in shown if button.text() == "Add ● 0")
    assert add.isEnabled()
    user.drag((1.5, 0), (0, 0))
    user.drag((-1.5, 0), (-3.5, 0))
    add.click()
    user.press("Ctrl+Return")
    user.drag(user.scene.blobs[2].mean, (3.5, 0))
    user.press("Ctrl+Return")
    assert user.session.document.is_done(0)


def test_text_alone_can_follow_on_a_page_that_was_never_shown(user):
    alone = Step("Words.", QUICK_SCENE.with_view(workspace="bounds", page="tube"), text_only=True)
    start(user, Step("A picture.", QUICK_SCENE.with_view(workspace="bounds", page="data")), alone)
    user.window.parts.stack.setFocus()
    user.press("PgDown")
    assert user.window.parts.stack.isHidden()


@pytest.mark.parametrize("page", long_except(TOPICS, "learn", "lunch"))
def test_no_number_that_can_be_asked_for_is_on_screen(user, page):
    scene = QUICK_SCENE.with_experiment(m=137, learner="logistic").with_pin(True)
    scene = scene.set(Noise.noise_m, 57).having(Ladder, trials=2, m=37)
    scene = showing_all(on_page(page, scene)).set(LearnView.fresh, 173)
    facts, told = Facts(scene, Jobs()), {}
    given = GIVEN | {"flips"} if page == "coin" else GIVEN  # its bars read "27 of 100"
    for name in {each.name for each in TOPICS[page].quantities} - given:
        start(user, Step(f"It is {{{name}}}", scene, task=Task("number", name)))
        if (answer := facts.written(name)) != "…" and re.search(r"\d", answer):
            told[name] = quotes(on_screen(user.window), answer)
    assert told and not any(told.values()), {name: lines for name, lines in told.items() if lines}


def test_no_command_brings_back_what_a_task_hides(user):
    start(user, "Split the error")
    scene, window = user.scene, user.window
    window.parts.stack.setFocus()
    user.press(*"TMFNPWEK", "Ctrl+2", "Ctrl+E", "Ctrl+Z", "Home", "Esc")
    for action in (*window.workspace.commands.values(), *window.workspace.switches.values()):
        action.trigger()
    user.set(scene.showing(NUMBERS).showing(DECOMPOSITION_PANEL))
    assert user.scene == scene and not quotes(on_screen(window), "0.029")
    window.parts.exporter.list_sheets(menu := QMenu())
    assert not any(action.isEnabled() for action in menu.actions())
    user.press("F3")
    assert quotes(on_screen(window), "0.029")


def test_the_console_does_not_tell_either(user, qtbot):
    asked = Step("?", Scene().with_view(workspace="shatter"), notes="{vc}", task=Task("shatter"))
    start(user, asked, Step("{possible}", Scene(), text_only=True, task=Task("number", "possible")))
    qtbot.addWidget(console := Console(user.window.parts.stack, user.window.parts.presenter))
    console.open_on(user.window.screen())
    user.wait()
    assert console.notes.accessibleDescription() == console.coming.accessibleDescription() == "?"
    assert not console.controls.isVisible()
    console.put_away()


@pytest.mark.parametrize("title", long_except(list(EXERCISES), "Diagnose another", "Enough data"))
def test_an_exercise_fits_a_small_screen_and_is_solved_there(open_window, title):
    user = open_window(size=(1024, 768))
    start(user, title)
    document = user.session.document
    user.press("F2")
    check_fit(user)
    problem = document.attempt.problem
    right, _ = solve(problem)
    user.set(problem.answered(right))
    document.give(right)
    user.press("Ctrl+Return")
    assert document.is_done(0)
    check_fit(user)


@pytest.mark.parametrize("name", ["union", "lecture-2"])
def test_a_lesson_ends_with_its_exercises(user, name):
    lesson = built_in(name)
    user.session.document.open_lesson(lesson, name, len(lesson.steps) - 1)
    user.wait()
    assert user.window.column().next.text() == "Next: the exercises ›"
    user.window.column().next.click()
    assert user.session.document.built_in == f"{name}-exercises"


def test_progress_outlasts_the_window_until_it_is_forgotten(open_window, settings):
    user = open_window(settings=settings)
    user.window.parts.presenter.open_built_in("errors-exercises")
    user.session.document.give(Answer("0.125"))
    user.wait()
    user.press("Ctrl+Return")
    user.window.close()
    user = open_window(settings=settings)
    user.press("Ctrl+L")
    first = user.window.course.cards["errors"].exercises
    assert first.text() == "Exercises 1 / 2"
    first.click()
    assert user.session.document.index == 1
    user.press("Ctrl+L")
    user.window.course.forget.click()
    box = user.window.findChild(QMessageBox)
    next(each for each in box.buttons() if each.text() == "Forget it").click()
    assert not open_window(settings=settings).session.document.progress.solved


def test_a_homework_is_written_answered_and_marked(user, tmp_path, qtbot):
    window, document = user.window, user.session.document
    user.set(user.scene.with_view(workspace="shatter"))
    window.commands["new-lesson"].trigger()
    user.wait()

    def field(name):
        widgets = window.lesson_editor.findChildren(QWidget)
        return next(each for each in widgets if each.accessibleName() == name and each.isVisible())

    for kind in ("number", "choice"):
        user.press("Ctrl+Return")
        write(user, "How many?")
        field("Task").setFocus()
        user.press(*["Down"] * (list(KINDS).index(kind) + 1))
    assert "at least two answers" in window.lesson_editor.task.key.text()
    for name, text in (("Answer A", "All"), ("Answer B", "Not all")):
        field(name).setFocus()
        write(user, text)
    field("B is right").click()
    field("It is homework").click()
    user.press("Ctrl+S")
    user.choose_file(tmp_path / "homework.ermlab")

    window.parts.files.open(tmp_path / "homework.ermlab")
    user.wait()
    write(user, "Ann")
    user.press("Return")
    problem = document.attempt.problem
    write(user, Facts(problem.scene, Jobs()).written("possible"))
    user.press("Ctrl+Return", "F3")
    assert document.open_problem and not window.column().task.cards.isVisible()
    user.press("Return")
    user.press("Tab", *["Down"] * document.attempt.problem.order.index(1), "Return", "Ctrl+S")
    user.choose_file(tmp_path / "ann.ermlab")
    assert not document.unsaved()

    (tmp_path / "torn.ermlab").write_text("{")
    window.commands["grade"].trigger()
    user.choose_file(tmp_path)
    page = window.findChild(MarksPage)
    assert page.remarks.toPlainText().startswith("Not marked (damaged): torn.ermlab")
    page.save.click()
    user.choose_file(tmp_path / "marks.csv")
    assert '"Ann",2,2,1,1,' in (tmp_path / "marks.csv").read_text("utf-8")


def test_saved_answers_are_taken_up_again_and_unsaved_ones_are_asked_about(
    open_window, settings, tmp_path
):
    user = open_window(settings=settings)
    path, document = hand_in(tmp_path / "mine.ermlab", "Ann", "✓✓"), user.session.document
    for file in (HOMEWORK, path):
        user.window.parts.files.open(file)
        user.wait()
    saved = read_document(path).answers
    user.press("PgDown", "PgDown")
    assert user.scene.experiment.own_handles == saved[1].handles
    user.press("PgDown", "PgDown")
    write(user, "0.5")
    assert document.answers.content.answers[:4] == (*saved[:3], Answer("0.5"))
    user.window.commands["end-lesson"].trigger()
    assert user.window.findChild(QMessageBox).isVisible() and document.answers


@pytest.mark.parametrize("key", [False, True])
@pytest.mark.usefixtures("borrowed_workers")
def test_a_handout_has_the_solution_only_with_the_key(qapp, key, tmp_path, monkeypatch):
    pages, add_page = [], Pdf.add_page

    def read_page(pdf, window):
        pages.append(on_screen(window))
        add_page(pdf, window)

    monkeypatch.setattr(Pdf, "add_page", read_page)
    words = ["render", "bits-exercises", "--handout", "-o", str(tmp_path / "a.pdf")]
    assert main(words + ["--key"] * key) == 0
    (page,) = pages
    assert "How many points" in page and ("11,275" in page) == key


def test_numbers_that_take_a_search_are_drawn_by_workers_and_an_answer_is_read_back(user):
    task = Task("number", "estimation", 0.02, varies=("sample",))
    lesson = Lesson("Sheet", (Step("\ud800?", Scene().with_experiment(m=37), task=task),), True)
    document, panel = user.session.document, lambda: user.window.column().task
    document.open_lesson(lesson)
    document.sign("Ann")
    assert document.attempt.state == "drawing"
    user.wait()
    assert [document.attempt.problem] == problems_of(document.answers.content, lesson)
    write(user, "0,201-")
    assert "not a number" in panel().status.text() and not document.is_done(0)
    write(user, "0,172")
    assert panel().status.text() == "Read as 0.029." and document.is_done(0)
