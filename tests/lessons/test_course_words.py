"""Nothing is used before a lesson has introduced it."""

import re

import pytest

from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.built_in_lessons import ENDING, built_in, short_lessons
from erm_gui.lessons.course import BUILDS_ON
from erm_gui.lessons.tasks.kinds import variant
from erm_gui.lessons.tasks.task import Answer
from tests.lessons.test_exercises import EXERCISES
from tests.lessons.test_notation import stated

INTRODUCED = {
    r"\{(true|training) error\}|ERM’s pick": "errors",
    r"\bERM\b(?!’s pick)|\{best\}": "erm",
    r"logistic": "surrogates",
    r"\{bayes\}|irreducible|(approximation|estimation) error": "decomposition",
    r"Hoeffding|\{tolerance\}": "hoeffding",
    r"union bound|\{failure\}": "union",
    r"\{members\}": "uniform",
    r"VC dimension": "vc",
    r"Sauer|VC bound": "growth",
    r"Rademacher": "noise",
}


def foundations(name):
    return {name}.union(*map(foundations, BUILDS_ON.get(name, ())))


def words_of(step):
    task = step.task or step.prediction
    options = (f"{each.text} {each.reason}" for each in task.options) if task else ()
    told = (task.hint, task.solution) if task else ()
    return " ".join([step.explanation, step.caption, *options, *told])


@pytest.mark.parametrize("name", short_lessons()[1:])
def test_a_lesson_builds_on_earlier_ones_that_introduce_its_words(name):
    assert foundations(name) <= {*short_lessons()[: short_lessons().index(name) + 1]}
    words = " ".join(map(words_of, built_in(name).steps + built_in(name + ENDING).steps))
    needed = {lesson: term for term, lesson in INTRODUCED.items() if re.search(term, words)}
    assert not {term for lesson, term in needed.items() if lesson not in foundations(name)}


def test_a_task_says_what_its_class_is_and_why_no_larger_set_will_do():
    step, met = EXERCISES["Find the VC dimension"], {}
    for key in map(str, range(20)):
        judge = variant(step.task, step.scene, key).judge(Jobs())
        met[judge.class_words().member] = judge
    assert "▲ inside an upright rectangle and ● outside" in stated(met["rectangle"])
    assert "horizontal or vertical line" in stated(met["stump"])
    diamond = Answer(points=((0, 1), (1, 0), (0, -1), (-1, 0)))
    for verdict in (met["rectangle"].verdict(diamond), met["rectangle"].solution()):
        assert "Of any five points" in verdict.words
