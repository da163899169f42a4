"""The built-in exercises, with their own numbers and with those of many other seeds."""

import pytest

from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.built_in_lessons import (
    ENDING,
    built_in,
    built_in_lessons,
    exercise_sets,
    short_lessons,
)
from erm_gui.lessons.fingerprints import task_fingerprint
from erm_gui.lessons.markup import read
from erm_gui.lessons.tasks.kinds import KINDS, variant
from erm_gui.lessons.tasks.task import Answer
from tests.facts import AllResults, validate
from tests.lessons.solvers import solve
from tests.lessons.test_markup import as_text

EXERCISES = {
    step.title: step for name in short_lessons()[1:] for step in built_in(name + ENDING).steps
}
JOBS = Jobs()


@pytest.fixture
def problems(sweep):
    def problems(title):
        step, keys = EXERCISES[title], ["", *map(str, range(sweep(100, short=5)))]
        return [variant(step.task, step.scene, key) for key in keys]

    return problems


def check_near_misses(problem):
    judge = problem.judge(JOBS)
    verdicts = [judge.verdict(miss) for miss in judge.near_misses()]
    assert verdicts and all(each.words and not each.right for each in verdicts)


def test_every_lesson_and_lecture_has_exercises_and_every_goal_has_one():
    assert list(exercise_sets()) == [name + ENDING for name in built_in_lessons() if name != "tour"]
    assert {step.task.goal for step in EXERCISES.values()} == {*KINDS}
    lectures = built_in("lecture-exercises").steps + built_in("lecture-2-exercises").steps
    assert len({*map(task_fingerprint, lectures)}) == len(lectures) == len(EXERCISES)


@pytest.mark.parametrize("title", EXERCISES)
def test_an_exercise_is_solved_and_near_misses_are_rejected_with_a_reason(title, problems):
    for problem in problems(title):
        validate(problem.scene)
        judge, (right, misses) = problem.judge(JOBS), solve(problem)
        assert judge.verdict(right).right, (right, judge.solution().words)
        assert judge.solution().right
        verdicts = [judge.verdict(miss) for miss in misses]
        assert not any(verdict.right for verdict in verdicts), misses
        assert len({verdict.words for verdict in verdicts} - {""}) == len(misses)
        check_near_misses(problem)


@pytest.mark.parametrize("title", EXERCISES)
def test_its_words_are_complete_and_the_open_ones_do_not_quote_the_answer(title):
    step = EXERCISES[title]
    task, problem = step.task, variant(step.task, step.scene)
    asked = [step.caption, task.hint, *(option.text for option in task.options)]
    told = [task.solution, *(option.reason for option in task.options)]
    assert all(asked) and all(told[1:] or told) and task.varies
    for text in asked + told:
        words = read(text, AllResults(problem.scene, JOBS))
        assert not words.faults and "…" not in str(words).replace(", …", "")
    assert not any(f"{{{problem.secret}}}" in text for text in asked if problem.secret)


@pytest.mark.parametrize("title", EXERCISES)
def test_other_seeds_give_other_problems(title, problems):
    assert len({repr((each.task, each.order, each.posed())) for each in problems(title)}) > 1


def test_subtracting_the_numbers_in_the_question_gives_the_estimation_error(problems):
    for problem in problems("Split the error"):
        judge = problem.judge(JOBS)
        pick, best = map(float, as_text("{true_error} {best_error}", judge.facts).split())
        assert judge.verdict(Answer(f"{pick - best:.3f}")).right


def test_the_diagnoses_hold(problems):
    for problem in problems("Diagnose a learner"):
        _, _, approximation, estimation = AllResults(problem.scene, JOBS).learn.split
        assert estimation > 5 * approximation
    for problem in problems("Diagnose another"):
        facts = AllResults(problem.scene, JOBS)
        true, _, approximation, estimation = facts.learn.split
        assert approximation > 4 * estimation
        assert abs(true - facts.learn.pick.current.training_error) < approximation / 2


def test_the_pictures_have_what_their_questions_mention(problems):
    for problem in problems("No mistakes at all")[:3]:
        assert AllResults(problem.scene, JOBS).learn.pick.current.mistakes == 0
    for problem in problems("An outlier moves away"):
        learn = AllResults(problem.scene, JOBS).learn
        sample = learn.draw.sample()
        assert (sample.points[learn.pick.current.hypothesis.wrong(sample), 0] > 5).any()


@pytest.mark.parametrize(
    ("text", "echo"),
    [("7/30", "about 0.233333"), ("1/128", "0.0078125"), ("123456789012", "123456789012")],
)
def test_a_number_is_echoed_whole_unless_its_digits_go_on(text, echo):
    step = EXERCISES["Count the mistakes"]
    assert variant(step.task, step.scene).status(Answer(text)) == f"Read as {echo}."
