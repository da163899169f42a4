"""A notation changes what lessons show, and never a mark or a student's progress."""

import json
from math import log, sqrt
from pathlib import Path

import pytest

from erm_gui.documents.open_document import OpenDocument
from erm_gui.documents.scene_file import document_bytes, document_in, read_document
from erm_gui.errors import InputError
from erm_gui.homework.hand_out import hand_out
from erm_gui.homework.marking import mark
from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.built_in_lessons import LECTURES, built_in, exercise_sets
from erm_gui.lessons.cards import card
from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.lessons.markup import ReadText
from erm_gui.lessons.practice import Progress
from erm_gui.lessons.tasks.conditions import conditions
from erm_gui.lessons.tasks.kinds import variant
from erm_gui.lessons.tasks.mathematics import mathematics
from erm_gui.lessons.tasks.task import Answer, Task
from erm_gui.scene.scene import Scene
from erm_gui.teaching.author import Author
from erm_gui.theory.bounds import BOUNDS
from erm_gui.topics.facts import Facts
from erm_gui.topics.how_much_data.settings import Calculator
from erm_gui.topics.how_much_data.topic import HOW_MUCH_DATA
from erm_gui.topics.learn.settings import LearnView
from erm_gui.words.courses import SHIPPED
from erm_gui.words.notation import DEFAULT, using
from erm_gui.words.rich_text import Math
from tests.facts import AllResults

FORMATS = Path(__file__).parents[1] / "documents" / "formats"
LFD = SHIPPED["lfd"]
SCENE = Scene().with_experiment(m=1000, delta=0.1, trials=2)
GAMMA = Task("number", "learn_gamma", 0.001)
GAMMAS = {  # for lines, on SCENE
    "vc": sqrt(6 * (1 + log(1000 / 3)) / 1000) + sqrt(log(20) / 2000),
    "vc-classic": sqrt(8 / 1000 * log(40 * (2000**3 + 1))),
}
every_notation = pytest.mark.parametrize("notation", SHIPPED.values(), ids=SHIPPED)


def reread(lesson):
    return document_in(json.loads(document_bytes(lesson)), Path("lesson"))


def stated(judge):
    return str(ReadText(conditions(judge, judge.facts), []))


def editing(lesson):
    document = OpenDocument(Scene())
    document.open_lesson(lesson)
    document.edit(True)
    return Author(document)


@every_notation
def test_progress_that_the_release_saved_still_counts(notation):
    solved = set(json.loads((FORMATS / "progress-2.json").read_bytes())["solved"])
    with using(notation):
        scores = (Progress(solved).score(exercise_sets()[f"{name}-exercises"]) for name in LECTURES)
        assert sum(scores) == len(solved) == 30


@every_notation
def test_answers_that_the_release_saved_keep_their_marks(notation):
    lesson, answers = (read_document(FORMATS / f"{n}.ermlab") for n in ("homework-2", "answers-1"))
    with using(notation):
        marks = mark(lesson._replace(notation=notation), answers)
    assert [each.status for each in marks] == ["right"] * len(lesson.tasks)


@pytest.mark.parametrize("notation", [None, *SHIPPED.values()])
def test_a_file_and_its_students_copy_keep_the_notation(notation):
    lesson = Lesson("Sheet", (Step("How large?", SCENE, task=GAMMA),), notation=notation)
    assert reread(lesson) == lesson
    assert reread(hand_out(lesson)).notation == notation


@pytest.mark.parametrize("name", ["lesson-1", "lesson-2", "homework-2"])
def test_a_released_lesson_keeps_the_notation_that_it_was_typed_in(name):
    with using(LFD):
        assert reread(read_document(FORMATS / f"{name}.ermlab")).notation == DEFAULT


def test_a_lesson_with_an_unsound_notation_is_refused():
    content = json.loads(document_bytes(built_in("erm")))
    content["notation"] = {"name": "Mine", "symbols": {"pick": "g"}}
    with pytest.raises(InputError, match="cannot both be g"):
        document_in(content, Path("lesson"))


@every_notation
@pytest.mark.parametrize(
    ("chosen", "bound"), [("", "vc"), ("finite", "vc"), ("vc", "vc"), ("vc-classic", "vc-classic")]
)
def test_a_task_keeps_its_authors_bound_and_names_it(notation, chosen, bound):
    scene = SCENE.set(LearnView.bound, chosen)
    asked = mathematics(variant(GAMMA, scene))
    with using(notation):
        judge = variant(GAMMA, scene).judge(Jobs())
        right = [id for id, value in GAMMAS.items() if judge.verdict(Answer(f"{value:f}")).right]
        assert right == [bound]
        assert ("classic" in stated(judge)) == (bound == "vc-classic") and "VC bound" in stated(
            judge
        )
        assert mathematics(judge) == asked
        in_the_editor = Facts(Step("", scene, task=GAMMA).picture, Jobs())
        assert in_the_editor.reading("learn_gamma")[0] == pytest.approx(GAMMAS[bound])


@every_notation
@pytest.mark.parametrize(("kind", "least"), [("vc", 7197), ("vc-classic", 29_300)])
def test_the_least_sample_size_is_that_of_the_tasks_own_bound(notation, kind, least):
    scene = SCENE.having(Calculator, kind=kind, gamma=0.1)
    with using(notation):
        judge = variant(Task("least-m"), scene).judge(Jobs())
        assert judge.verdict(Answer(m=least)).right
        assert ("classic" in stated(judge)) == (kind == "vc-classic")


def test_a_task_takes_the_bound_that_its_author_has_in_view():
    with using(LFD):
        author = editing(Lesson("Sheet", (Step("How large?", SCENE),)))
        author.set_task(GAMMA)
    (step,) = reread(author.lesson).steps
    judge = variant(step.task, step.scene).judge(Jobs())
    assert judge.verdict(Answer(f"{GAMMAS['vc-classic']:f}")).right


@every_notation
def test_the_lessons_state_and_solve_the_usual_bound(notation):
    plotted, step = (each for each in built_in("growth").steps if "vc-bound" in each.statements)
    with using(notation):
        facts = AllResults(plotted.picture, Jobs())
        assert facts.learn.bound.id == notation.vc_bound
        assert ("classic" in card("vc-bound", facts).heading) == (notation.vc_bound != "vc")
        assert step.picture[Calculator.kind] == notation.vc_bound
        for scene in (step.picture, step.scene):
            shown = card("vc-bound", Facts(scene, Jobs()))
            assert ("classic" in shown.heading) == (scene[Calculator.kind] == "vc-classic")
            assert shown.numbers


@pytest.mark.parametrize(
    ("name", "statement", "expected"),
    [
        ("lfd", "test-set", r"E_\text{test}"),
        ("lfd", "training-error", r"\mathbf{x}_n"),
        ("ssbd", "training-error", r"\mathbf{x}_i"),
        ("cs229", "training-error", "x^(i)"),
    ],
)
def test_examples_and_the_test_error_are_written_as_in_the_book(name, statement, expected):
    with using(SHIPPED[name]):
        lines = card(statement, Facts(SCENE, Jobs()), with_numbers=False).lines
    latex = "".join(piece.latex for line in lines for piece in line if isinstance(piece, Math))
    bare = str.maketrans("", "", "{} ")
    assert expected.translate(bare) in latex.translate(bare)


@pytest.mark.parametrize(("ours", "then"), [(None, DEFAULT), (LFD, LFD)])
def test_borrowed_steps_bring_their_notation_unless_there_is_one(ours, then):
    own = built_in("erm")._replace(notation=ours)
    released, author = read_document(FORMATS / "lesson-2.ermlab"), editing(own)
    author.borrow(released)
    assert author.lesson.notation == then
    assert author.lesson.steps == (own.steps[0], *released.steps, *own.steps[1:])
    author.undo()
    assert author.lesson == own


def test_steps_can_be_borrowed_twice():
    author = editing(built_in("erm"))
    author.borrow(built_in("erm"))
    assert len(reread(author.lesson).steps) == 2 * len(built_in("erm").steps)


@pytest.mark.parametrize(("notation", "kind"), [(DEFAULT, "vc"), (LFD, "vc"), (LFD, "vc-classic")])
def test_the_measurement_is_set_against_the_calculators_bound(notation, kind):
    with using(notation):
        results = Facts(SCENE.set(Calculator.kind, kind), Jobs()).of(HOW_MUCH_DATA)
        gamma = BOUNDS[kind].formula(3, results.promised(3), results.delta)
        assert 2 * gamma == pytest.approx(results.target, rel=0.01)
        assert (results.bound_title == "VC bound") == (notation == DEFAULT)
