"""What the built-in lessons say, checked on each step's own results by the modules in claims/."""

import re
from importlib import import_module
from itertools import pairwise
from pathlib import Path

import pytest

from erm_gui.lessons.built_in_lessons import LECTURES, short_lessons
from erm_gui.lessons.markup import in_words, read
from erm_gui.lessons.tasks.kinds import variant
from erm_gui.topics.catalog import quantities, statements
from erm_gui.topics.shatter.settings import Placement
from tests.facts import AllResults
from tests.lessons.choice_keys import the_true_one
from tests.lessons.claims import JOBS, LESSONS, results_of
from tests.lessons.solvers import solve
from tests.lessons.test_markup import as_text
from tests.sweeps import long
from tests.ui.conftest import QUICK_SCENE


def claims(name, kind):
    return vars(import_module(f"tests.lessons.claims.{name.replace('-', '_')}")).get(kind, {})


each_lesson = pytest.mark.parametrize(
    "name", [long(name) if claims(name, "MANY_TRIALS") else name for name in short_lessons()]
)


def check_words(text, facts):
    words = read(text, facts)
    assert not words.faults and "…" not in str(words), text
    typed = re.sub(r"\{\w+\}|\$.*?\$", "", text)
    assert not re.search(r"\d", typed), f"a number must come from the computation: {text}"


@each_lesson
def test_no_caption_lies(name):
    captions = claims(name, "CAPTIONS").items()
    for step, (quote, holds) in zip(LESSONS[name].steps, captions, strict=True):
        facts = results_of(step)
        assert step.title and quote in in_words(step.caption)
        assert holds(facts), step.caption
        check_words(step.caption, facts)
        for statement in step.statements:
            assert "…" not in str(read(statements()[statement][1].numbers, facts)), statement


@each_lesson
def test_no_explanation_lies(name):
    steps = LESSONS[name].steps
    for step in steps:
        check_words(step.explanation, results_of(step))
    for quote, holds in claims(name, "EXPLANATIONS").items():
        quoted = [step for step in steps if quote in in_words(step.explanation)]
        assert len(quoted) == 1, quote
        assert holds(results_of(quoted[0])), quote


@each_lesson
def test_each_prediction_has_the_right_key(name):
    asking = [step for step in LESSONS[name].steps if step.prediction]
    choices = [step for step in asking if step.prediction.goal == "choice"]
    for step, (quote, truths) in zip(choices, claims(name, "PREDICTIONS").items(), strict=True):
        assert quote in in_words(step.caption)
        options = step.prediction.options
        assert the_true_one(options, truths(results_of(step))) == step.prediction.right, quote
    for step in asking:
        if step not in choices:
            problem = variant(step.prediction, step.scene)
            judge, (right, misses) = problem.judge(JOBS), solve(problem)
            assert judge.verdict(right).right
            assert not any(judge.verdict(miss).right for miss in misses)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_can_be_taken_alone(name):
    lesson = LESSONS[name]
    assert lesson.question.endswith("?") and len(in_words(lesson.question)) < 80
    for step in lesson.steps:
        sentences = re.split(r"(?<!i\.i\.d)[.?!]”?(?: |$)", step.explanation)[:-1]
        assert 2 <= len(sentences) <= 5, step.title
        assert step.asks == bool(step.prediction), step.title
        for option in step.prediction.options if step.prediction else ():
            assert option.text and option.reason, step.title
            assert not re.search(r"(?<!symbol)\{\w+\}", option.reason), "shown on another picture"


def test_every_lesson_asks_and_then_answers():
    for lesson in LESSONS.values():
        assert any(step.asks for step in lesson.steps)
        assert not lesson.steps[-1].asks


@pytest.mark.parametrize("name", LECTURES)
def test_both_paths_through_a_lecture_answer_what_they_ask(name):
    steps = LESSONS[name].steps
    for step, following in pairwise(steps):
        assert not step.asks or step.optional or not following.optional, step.title
    assert steps[0].text_only and steps[0].title.endswith("?") and steps[-1].text_only
    assert not any(
        read(step.caption, AllResults(step.scene, JOBS)).faults for step in steps if step.text_only
    )


def test_the_short_path_of_the_first_lecture_states_every_theorem():
    steps = [step for step in LESSONS["lecture"].steps if not step.optional]
    assert len(LESSONS["lecture"].steps) <= 43
    assert {name for step in steps for name in step.statements} >= {
        *("sample", "training-error", "true-error", "erm", "best-in-class", "bayes"),
        *("decomposition", "bias-variance", "hoeffding", "hoeffding-for-h", "union-bound"),
        *("uniform-convergence", "guarantee", "sample-complexity", "bits", "shattering"),
        *("vc-dimension", "linear-vc", "growth-function", "sauer", "growth-bound", "twice-gamma"),
        *("vc-bound", "vc-sample-complexity"),
    }


@pytest.mark.parametrize(("name", "minutes"), [("lecture", [75, 50]), ("lecture-2", [63, 59])])
def test_the_timetable_adds_up(name, minutes):
    lecture = LESSONS[name]
    manual = (Path(__file__).parents[2] / "docs" / "teaching.md").read_text(encoding="utf-8")
    timetable = manual.split(f"\n\n`{name}` ")[1].split("\n\n")[1]
    rows = re.findall(r"\| ([^|]+) \| (\d+)–?(\d*) \|[^|]*\| (\d+) \| (\d+) \|", timetable)
    sections = [row[0] for row in rows for _ in range(int(row[1]), int(row[2] or row[1]) + 1)]
    assert sections == list(map(lecture.section_of, range(len(lecture.steps))))
    assert [sum(int(row[column]) for row in rows) for column in (3, 4)] == minutes


@pytest.mark.parametrize("class_id", ["grid:4", "polynomial:2"])
def test_every_number_can_be_quoted_in_any_scene(class_id):
    scene = QUICK_SCENE.with_experiment(class_id=class_id).having(
        Placement, class_id="convex", points=(), labeling=0
    )
    caption = " ".join(f"{{{name}}}" for name in quantities()) + " {0.__class__} <b>"
    assert re.fullmatch(r"[^{}]* \{0.__class__\} <b>", as_text(caption, AllResults(scene, JOBS)))
