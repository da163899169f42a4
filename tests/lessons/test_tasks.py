"""Judging answers, and tasks that a lecturer might set."""

import pytest

from erm_gui.documents.scene_file import read_document
from erm_gui.errors import InputError
from erm_gui.homework.answers import Answers
from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.tasks.kinds import variant
from erm_gui.lessons.tasks.task import Answer, Option, Task
from erm_gui.lessons.tasks.variations import VARIATIONS
from erm_gui.scene.scene import Scene
from erm_gui.topics.how_much_data.settings import Calculator
from erm_gui.topics.learn.settings import LearnView
from erm_gui.topics.no_free_lunch.settings import Lunch
from erm_gui.topics.shatter.settings import Placement
from tests.facts import validate
from tests.lessons.solvers import HOMEWORK, problems_of
from tests.lessons.test_exercises import EXERCISES

JOBS = Jobs()


def judge(task, scene):
    return variant(task, scene).judge(JOBS)


@pytest.mark.parametrize(
    ("title", "answer", "reason"),
    [
        ("Count the mistakes", Answer("2"), "2 is the number of mistakes"),
        ("Count the mistakes", Answer("12.5"), "as a percentage"),
        ("Count the mistakes", Answer("7/8"), "1 minus the answer"),
        ("Use the inequality", Answer("0.0183"), "lacks the factor 2 in front"),
        ("Count the labelings", Answer("16"), "the number of all labelings"),
        ("Count the labelings", Answer("9"), "9 is too small"),
        ("Count the mistakes", Answer("0.1"), "rounded too far"),
        ("Use the inequality", Answer("0.04"), "rounded too far"),
        ("Count the bits", Answer("11,300"), "rounded too far"),
        ("Count the bits", Answer("(320*0.693+3.69)/0.02"), "if you rounded along the way"),
        ("Use the inequality", Answer("0"), "0 is too small"),
        ("Enough data", Answer(m=2119), "γ = 0.0500039"),
        ("Enough data", Answer(m=3000), "so is a smaller m"),
        ("Shatter three points", Answer(points=((0, 0), (1, 1), (2, 2))), "▲ at B alone"),
        ("Find the VC dimension", Answer(points=((0, 0), (1, 1))), "a larger set exists"),
        ("A labeling that fails", Answer(labeling=1), "this line says ▲ at A alone"),
        ("A labeling that fails", Answer(labeling=0), "some line says ● at every point"),
        ("Do ERM by hand", Answer(), "7 ▲ and 7 ● wrong"),
        ("Defeat every line", Answer(), "approximation error is 0.000"),
    ],
)
def test_a_wrong_answer_gets_a_reason_from_the_attempt(title, answer, reason):
    verdict = judge(EXERCISES[title].task, EXERCISES[title].scene).verdict(answer)
    assert not verdict.right and reason in verdict.words


def test_a_number_with_few_digits_on_screen_is_judged_by_its_real_value():
    scene = Scene().having(Lunch, cells=16, cell_m=19)  # 0.1467, which shows as 0.15
    marks = judge(Task("number", "least_error"), scene).verdict
    assert [marks(Answer(text)).right for text in ("0.1467", "0.15", "0.154")] == [
        True,
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("task", "scene", "fault"),
    [
        (Task("number", "nothing"), Scene(), "No number is called"),
        (Task("choice", options=(Option("Yes"),)), Scene(), "at least two"),
        (Task("choice", options=(Option("a"), Option("b")), right=2), Scene(), "Mark the answer"),
        (Task("shatter", target=4), Scene(), "at most 3 points"),
        (Task("shatter"), Scene().set(Placement.class_id, "convex"), "no known largest"),
        (Task("mistakes"), Scene().with_experiment(class_id="grid:16"), "no shape to drag"),
        (Task("mistakes"), Scene().with_experiment(learner="knn"), "no shape to drag"),
        (Task("approximation", target=0.5), Scene(), "between 0 and 0.5"),
        (Task("approximation", target=0.2), Scene().with_experiment(learner="knn"), "checked"),
        (Task("least-m"), Scene().set(Calculator.gamma, 1e-9), "beyond"),
    ],
)
def test_a_task_that_cannot_be_solved_is_refused(task, scene, fault):
    with pytest.raises(InputError, match=fault):
        judge(task, scene)


@pytest.mark.parametrize("class_id", ["halfplane", "disc", "intervals:2", "centered-ring"])
def test_every_variant_is_a_valid_scene(class_id):
    scene = Scene().with_experiment(class_id=class_id, m=300).set(Placement.class_id, class_id)
    task = Task("number", "m", varies=tuple(VARIATIONS))
    variants = [
        variant(task, scene.set(LearnView.fresh, 2000), str(key)).scene for key in range(20)
    ]
    for each in variants:
        validate(each)
    assert len(set(map(repr, variants))) == 20


def test_a_name_seeds_the_same_numbers_however_it_is_typed():
    lesson = read_document(HOMEWORK)
    names = "Zoë Ng", " zoe\N{COMBINING DIAERESIS}  NG", "Zoe Ng"
    first, again, other = (problems_of(Answers.blank(lesson, name), lesson) for name in names)
    assert first == again != other


def test_a_pinned_pick_does_not_show_where_to_drag():
    assert variant(Task("mistakes"), Scene().with_pin(True)).posed().pinned is None
