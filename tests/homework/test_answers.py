"""One student's answers keep their marks through whatever happens to the homework."""

import json
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

from erm_gui.documents.open_document import OpenDocument, Savable
from erm_gui.documents.scene_file import document_bytes, document_in, read_document
from erm_gui.errors import InputError
from erm_gui.homework.answers import Answers
from erm_gui.homework.hand_out import hand_out
from erm_gui.homework.marking import EARNS, mark
from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.lessons.tasks.task import NO_ANSWER, Answer, Option, Task
from erm_gui.scene.distribution_file import ComponentEntry
from erm_gui.scene.scene import Scene
from erm_gui.scene.source import Source
from erm_gui.topics.facts import Facts
from erm_gui.topics.shatter.settings import Placement
from erm_gui.topics.trade_off.settings import Ladder
from tests.lessons.solvers import HOMEWORK, answered, problems_of

FORMATS = HOMEWORK.parent
RELEASED = read_document(HOMEWORK)
LESSON = RELEASED._replace(keeps_numbers=False)
KEPT = read_document(FORMATS / "answers-2.ermlab")
SHATTER = Scene().with_view(workspace="shatter")
GAUSSIANS = Scene().with_source(Source("gaussians"))
NAMES = [f"s{number}" for number in range(1000, 1030)]


def homework(*steps, **changes):
    return Lesson("Sheet", steps, homework=True, **changes)


def asking(task, scene=GAUSSIANS):
    return homework(Step("Well?", scene, task=task))


def choice(question, *options, right=0):
    task = Task("choice", options=tuple(map(Option, options)), right=right, varies=("order",))
    return Step(question, Scene(), task=task)


def reopened(content):
    return document_in(json.loads(document_bytes(content)), Path("file"))


def statuses(lesson, answers):
    return [each.status for each in mark(reopened(lesson), reopened(answers))]


def giving(lesson, *answers):
    each = iter(answers)
    return answered(lesson, "Ann", lambda problem: next(each))


def its_value(problem):
    return Answer(Facts(problem.scene, Jobs()).written(problem.task.quantity))


def resumed(lesson, answers, index=0):
    document = OpenDocument(Scene())
    document.open_lesson(lesson, index=index)
    document.take_answers(Savable(answers, answers))
    return document


def test_the_kept_file_of_format_2_has_full_marks_and_the_same_ties_as_today():
    assert [(each.status, each.flag) for each in mark(LESSON, KEPT)] == [("right", "")] * 10
    in_the_copy = tuple(replace(tie, options=tuple(sorted(tie.options))) for tie in KEPT.tasks)
    assert answered(hand_out(LESSON), KEPT.student).tasks == in_the_copy


def test_a_file_says_when_it_was_saved_and_is_otherwise_the_same():
    assert reopened(KEPT) == KEPT and reopened(KEPT).saved != KEPT.saved is not None


def test_rewording_reordering_retitling_and_adding_lose_nothing():
    steps = [step._replace(caption=f"Frage {n}") for n, step in enumerate(LESSON.steps)]
    added = Step("New", Scene(), task=Task("number", "mistakes"))
    lesson = LESSON._replace(title="Blatt 1", steps=(added, *steps[::-1]))
    assert statuses(lesson, KEPT) == ["unseen", *["right"] * 10]
    assert statuses(lesson, KEPT.fitted_to(lesson)) == ["unanswered", *["right"] * 10]


def test_choices_on_one_picture_follow_their_own_words():
    first = choice("Does more data lower the bound?", "Yes", "No")
    second = choice("Can a line shatter four points?", "Yes", "No", right=1)
    answers = giving(homework(first, second), Answer(choice=0), Answer(choice=1))
    first = choice("Does more data bring the bound down?", "No", "Yes, it does", right=1)
    second = choice("Can any line shatter 4 points?", "No", "Yes")
    assert statuses(homework(second, first), answers) == ["right", "right"]
    other = choice("Which learner overfits most here?", "1-NN", "A stump", right=1)
    assert statuses(homework(second, other), answers) == ["right", "changed"]


def test_answers_to_a_removed_task_outlast_a_visit_to_that_version():
    fitted = KEPT.fitted_to(LESSON.without(1))
    assert fitted.given == 9 and statuses(LESSON, fitted) == ["right"] * 10


def test_another_homework_is_refused():
    with pytest.raises(InputError, match="another homework"):
        mark(homework(LESSON.steps[1]), KEPT)


KNN = Scene().with_experiment(learner="knn")
LADDER = Scene().set(Ladder.trials, 2)


@pytest.mark.parametrize(
    ("quantity", "before", "after"),
    [
        ("mistakes", KNN, KNN.with_experiment(tuning={"neighbors": 1})),
        ("trials", Scene().with_experiment(trials=2), Scene().with_experiment(trials=3)),
        ("own_mistakes", Scene(), Scene().with_experiment(own_handles=((0, 3), (1, 3)))),
        ("best_size_bias", LADDER, LADDER.set(Ladder.trials, 3)),
        ("pinned_error", Scene().with_pin(True), KNN.with_pin(True).holding(Scene().experiment)),
        ("possible", SHATTER, SHATTER.set(Placement.class_id, "stump")),
    ],
)
def test_a_changed_setting_is_reported_and_never_wrong(quantity, before, after):
    task = Task("number", quantity)
    answers = giving(asking(task, before), Answer("777"))
    assert statuses(asking(task, before), answers) == ["wrong"]
    (found,) = mark(asking(task, after), answers)
    assert (found.status, EARNS[found.status]) == ("changed", None) and found.flag


def test_the_view_the_key_and_other_workspaces_are_no_part_of_the_tie():
    task = Task("shatter", target=3)
    other = SHATTER.with_experiment(m=7).set(Placement.points, ((0, 0),)).with_view(page="tube")
    mended = asking(replace(task, hint="Try", solution="So", points=2), other)
    assert Answers.blank(mended, "Ann") == Answers.blank(asking(task, SHATTER), "Ann")


def test_a_tolerance_can_be_widened_but_a_narrower_one_is_reported():
    task = Task("number", "m", 2)
    answers = giving(asking(task), Answer("41.5"))
    found = [statuses(asking(replace(task, tolerance=each)), answers) for each in (3, 1)]
    assert found == [["right"], ["changed"]]


def test_a_library_that_draws_other_numbers_is_reported(monkeypatch):
    lesson = asking(Task("number", "training_error"), Scene().with_experiment(m=500))
    answers = answered(lesson, "Ann", its_value)
    monkeypatch.setattr(
        np.random, "default_rng", lambda seed: np.random.Generator(np.random.Philox(seed))
    )
    assert statuses(lesson, answers) == ["changed"]


def test_a_changed_task_is_answered_again_and_keeps_its_answer_until_then():
    task = Task("number", "m")
    answers, lesson = giving(asking(task), Answer("40")), asking(task, Scene().with_experiment(m=9))
    document = resumed(lesson, answers)
    assert document.attempt.answer == NO_ANSWER and "changed" in document.attempt.notice
    assert not document.is_done(0) and not document.unsaved_answers()
    assert statuses(asking(task), document.answers.content) == ["right"]
    document.give(Answer("9"))
    assert document.is_done(0) and statuses(lesson, document.answers.content) == ["right"]


def test_an_unreadable_answer_is_flagged_and_not_counted():
    lesson = homework(LESSON.steps[1], LESSON.steps[2])
    answers = giving(lesson, Answer("about a half"), NO_ANSWER)
    assert answers.given == 0
    marks = mark(lesson, answers.with_answer(1, Answer(handles=((0, 0),))))
    assert all(each.status == "unreadable" and each.flag for each in marks)


def test_every_student_can_shatter_their_points():
    lesson = asking(
        Task("shatter", target=3, varies=("class",)), SHATTER.set(Placement.class_id, "intervals:2")
    )
    three = Answer(points=((-1, 0), (0, 0), (1, 0)))

    def found(lesson):
        return [statuses(lesson, answered(lesson, name, lambda _: three))[0] for name in NAMES]

    assert set(found(lesson)) == {"right"}
    released = found(lesson._replace(keeps_numbers=True))
    assert set(released) == {"right", "unsolvable"}


@pytest.mark.parametrize(
    ("task", "guess"),
    [
        (Task("mistakes", target=1, varies=("sample",)), NO_ANSWER),
        (Task("number", "training_error", 0.03, varies=("sample",)), Answer("0")),
        (Task("number", "estimation", 0.02, varies=("sample",)), Answer("0")),
    ],
)
def test_no_student_gets_a_point_for_nothing(task, guess):
    def right(lesson):
        sheets = (answered(lesson, name, lambda _: guess) for name in NAMES[:12])
        return sum(statuses(lesson, each) == ["right"] for each in sheets)

    assert right(asking(task)) == 0 < right(asking(task)._replace(keeps_numbers=True))


def test_resumed_answers_of_format_1_keep_their_numbers():
    old = replace(read_document(FORMATS / "answers-1.ermlab"), student="Işık O’Neil")
    document = resumed(RELEASED, old, index=1)
    document.give(Answer("0.3"))
    new = reopened(document.answers.content)
    assert new.version == 2 and problems_of(new, LESSON) == problems_of(old, RELEASED)
    assert problems_of(Answers.blank(RELEASED, old.student), RELEASED) == problems_of(old, RELEASED)


def test_answers_of_format_1_on_a_table_keep_their_points():
    lesson = read_document(FORMATS / "table-homework-2.ermlab")
    answers = read_document(FORMATS / "table-answers-1.ermlab")
    assert set(statuses(lesson, answers)) == {"right"}
    assert set(statuses(lesson, answers.fitted_to(lesson))) == {"right"}
    same = iter(answers.answers)
    given_today = answered(lesson, answers.student, lambda _: next(same))
    assert statuses(lesson, given_today).count("wrong") == 7
    assert statuses(lesson, answers.with_answer(0, Answer("0.9")))[0] == "wrong"


def test_a_network_is_not_handed_out_and_never_marked_wrong():
    lesson = asking(Task("number", "mistakes"), Scene().with_experiment(learner="network", m=10))
    with pytest.raises(InputError, match="differs between processors"):
        hand_out(lesson)
    assert statuses(lesson, giving(lesson, Answer("77"))) == ["unchecked"]


def test_too_many_blobs_are_not_computed_and_cannot_be_given():
    lesson, cov = asking(Task("approximation", target=0.2)), ((0.1, 0), (0, 0.1))
    chain = ComponentEntry(1, means=tuple((n / 50, n % 3) for n in range(256)), cov=cov)
    (found,) = mark(lesson, giving(lesson, Answer(components=(chain,))))
    assert found.status == "unchecked" and "256 blobs" in found.flag
    assert found.problem.answer_in(found.problem.scene.with_blobs([chain])) is None


def test_a_lone_surrogate_is_only_text():
    lesson = homework(choice("\ud800?", "a\udfff", "b"))
    assert statuses(lesson, giving(lesson, Answer(choice=0))) == ["right"]
