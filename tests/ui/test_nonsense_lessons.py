"""Under a nonsense notation no step, card, task, handout or feedback has a default symbol."""

import html
import re
import shutil
import subprocess
import zipfile
from itertools import chain

import msgspec
import pytest

from erm_gui.cli import main
from erm_gui.documents.scene_file import document_bytes
from erm_gui.homework.answers import Answers
from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.built_in_lessons import ENDING, LECTURES, built_in, short_lessons
from erm_gui.lessons.cards import card
from erm_gui.lessons.lesson import Lesson
from erm_gui.lessons.markup import read
from erm_gui.lessons.tasks.conditions import conditions
from erm_gui.lessons.tasks.kinds import variant
from erm_gui.lessons.tasks.task import Answer
from erm_gui.topics.catalog import statements, topic_of, turned_to
from erm_gui.topics.common.latex import in_symbols
from erm_gui.topics.facts import Facts
from erm_gui.topics.learn.topic import LEARN
from erm_gui.ui.shell.rendering import show_step
from erm_gui.words.notation import using
from erm_gui.words.rich_text import Math
from erm_gui.words.typeset import typeset
from tests.nonsense import NONSENSE, leftovers, spelled_out
from tests.sweeps import long
from tests.ui.conftest import QUICK_SCENE
from tests.ui.test_notation import SCENES, VARIANTS, texts_in

JOBS = Jobs()
LETTERED = re.compile(r"(?:^|answer is |  )D(?:\.|$)|^G$|keeps [A-Z] and [A-Z]|^D lies inside .*")
SETS = [name + ENDING for name in short_lessons()[1:]]
HOMEWORKS = ["uniform-exercises", *(long(name + ENDING) for name in LECTURES)]


class NoNumbers(Facts):
    def written(self, name):
        return "7"


def written(lines):
    return [
        "".join(spelled_out(each.latex) if isinstance(each, Math) else each.text for each in line)
        for line in lines
    ]


def markup_of(step):
    texts = [step.title, step.section, step.caption, step.card, step.notes, step.explanation]
    for task in filter(None, (step.task, step.prediction)):
        texts += [task.hint, task.solution]
        texts += [text for option in task.options for text in (option.text, option.reason)]
    return texts


def words_of(texts):
    found = [read(text, NoNumbers(QUICK_SCENE, JOBS)) for text in texts]
    assert [fault for each in found for fault in each.faults] == []
    return [line for each in found for line in written(each.lines)]


def on_a_page(texts):
    """Options, and the points in Shatter, have letters of their own."""
    return leftovers(LETTERED.sub("", text) for text in texts)


def homework_of(name):
    return Lesson("Sheet", built_in(name).steps, homework=True, notation=NONSENSE)


@pytest.mark.parametrize(
    "latex", [r"\hat h", "2^{bd}", r"\text{VC} + 1", r"e^{-\gamma}", "x^{(i)}"]
)
def test_a_default_symbol_in_a_formula_would_be_found(latex):
    assert leftovers([spelled_out(latex)])


@pytest.mark.parametrize("name", [*short_lessons(), *LECTURES, *SETS])
def test_the_words_of_each_step(name):
    lesson = built_in(name)
    texts = [lesson.title, lesson.question, *chain(*map(markup_of, lesson.steps))]
    with using(NONSENSE):
        entries = map(lesson.entry, range(len(lesson.steps)))
        assert leftovers([*words_of(texts), *entries, lesson.name]) == []


@pytest.mark.parametrize("name", statements())
def test_each_card_with_its_numbers(name, monkeypatch):
    topic, statement = statements()[name]
    monkeypatch.setitem(vars(statement), "when", lambda results: True)
    scene = turned_to(topic, QUICK_SCENE).showing(*statement.needs)
    with using(NONSENSE):
        shown = card(name, NoNumbers(scene, JOBS))
    assert bool(shown.numbers) == bool(statement.numbers)
    assert leftovers([shown.heading, *written(shown.lines + shown.numbers)]) == []
    assert all(each.svg for line in shown.lines for each in line if isinstance(each, Math))


@pytest.mark.parametrize("name", SCENES | VARIANTS)
def test_each_panels_formula(name):
    scene = (SCENES | VARIANTS)[name]
    with using(NONSENSE):
        results = (topic := topic_of(scene)).results(scene, JOBS)
        owner = results.bound if topic is LEARN else results
        latex = in_symbols(getattr(owner, "latex", "1"))
    assert typeset(latex) and leftovers([spelled_out(latex)]) == []


@pytest.mark.parametrize("name", SETS)
def test_all_that_a_task_says(name):
    with using(NONSENSE):
        for step in built_in(name).steps:
            judge = variant(step.task, step.scene).judge(JOBS)
            verdicts = [judge.solution(), *map(judge.verdict, judge.near_misses())]
            added = written(conditions(judge, judge.facts))
            assert on_a_page([*added, *words_of(each.words for each in verdicts)]) == []


@pytest.mark.parametrize("name", [*HOMEWORKS, *map(long, short_lessons())])
def test_the_window_at_each_step(user, name):
    lesson = built_in(name)._replace(notation=NONSENSE)
    for index, step in enumerate(lesson.steps):
        show_step(user.window, lesson, index)
        user.wait()
        texts = texts_in(user.window)
        if step.task:
            user.window.commands["solution"].trigger()
            user.wait()
            texts += texts_in(user.window)
        assert on_a_page(texts) == []


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext")
@pytest.mark.parametrize("name", [*HOMEWORKS, *map(long, LECTURES)])
def test_a_handout_from_the_window_is_in_the_readers_notation(user, qtbot, tmp_path, name):
    user.window.parts.notations.choose(NONSENSE)
    printer, lesson = user.window.parts.printer, built_in(name)
    with qtbot.waitSignal(printer.finished, timeout=600_000):
        printer.print(lesson, tmp_path / "a.pdf", key=bool(lesson.tasks))
    text = subprocess.check_output(["pdftotext", tmp_path / "a.pdf", "-"], encoding="utf-8")
    assert text.count("\f") == len(lesson.steps) and "zorp" in text
    unbroken = text.replace("the VC\n", "the VC ").replace("finite VC\n", "finite VC dimension\n")
    assert on_a_page(unbroken.splitlines()) == []


@pytest.mark.parametrize("name", HOMEWORKS)
@pytest.mark.usefixtures("borrowed_workers")
def test_feedback_is_in_the_homeworks_notation(qapp, tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    lesson = homework_of(name)
    answers = Answers.blank(lesson, "Ann Lee")
    for number, response in enumerate(answers.responses(lesson)):
        misses = response.problem(JOBS).judge(JOBS).near_misses()
        plain = msgspec.to_builtins(misses[0], enc_hook=float)  # without NumPy's numbers
        answers = answers.with_answer(number, msgspec.convert(plain, Answer))
    for file, content in (("sheet.ermlab", lesson), ("ann.ermlab", answers)):
        (tmp_path / file).write_bytes(document_bytes(content))
    assert main(["grade", "sheet.ermlab", "ann.ermlab", "--feedback", "back.zip"]) == 0
    with zipfile.ZipFile("back.zip") as archive:
        page = archive.read(archive.namelist()[0]).decode().partition("<body>")[2]
    assert "zorp" in page and "<sub>" in page
    formulas = map(spelled_out, re.findall(r'<img alt="([^"]*)" style', page))
    words = html.unescape(re.sub("<[^>]*>", " ", page))
    assert on_a_page([*formulas, *re.split(r"(?<=[.?]) ", words)]) == []
