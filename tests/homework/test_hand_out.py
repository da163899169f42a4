from itertools import permutations, product

import pytest

from erm_gui.cli import main
from erm_gui.documents.scene_file import document_bytes, read_document
from erm_gui.errors import InputError
from erm_gui.homework.answers import Answers
from erm_gui.homework.hand_out import hand_out
from erm_gui.homework.marking import EARNS, mark
from erm_gui.lessons.fingerprints import fingerprint
from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.lessons.tasks.kinds import variant
from erm_gui.lessons.tasks.task import NO_ANSWER, Answer, Option, Task
from erm_gui.scene.scene import Scene
from tests.lessons.solvers import HOMEWORK, hand_in, problems_of, solve
from tests.lessons.test_exercises import EXERCISES


def test_the_copy_is_the_same_whatever_the_key():
    def copy(right, words):
        options = Option("", words), Option("Yes", words), Option("No", words)
        task = Task("choice", options=options, right=right, solution=words, hint="Look")
        steps = Step("Intro", Scene(), notes=words), Step("Is it?", Scene(), notes=words, task=task)
        return document_bytes(hand_out(Lesson("Week 1", steps)))

    assert copy(1, "Because") == copy(2, "Since") and b"Look" in copy(1, "")


@pytest.mark.parametrize(
    "title",
    [
        "Defeat every line",
        "Shatter three points",
        "A labeling that fails",
        "Do ERM by hand",
        "Enough data",
    ],
)
def test_the_copy_is_the_same_whether_or_not_the_picture_shows_a_solution(title):
    problem = variant(EXERCISES[title].task, EXERCISES[title].scene)
    solved, unsolved = (
        hand_out(Lesson("", (EXERCISES[title]._replace(scene=problem.answered(answer)),)))
        for answer in (solve(problem)[0], NO_ANSWER)
    )
    assert document_bytes(solved) == document_bytes(unsolved)


def test_the_copy_poses_the_same_problems(tmp_path):
    lesson = Lesson("All", tuple(EXERCISES.values()), homework=True)
    (path := tmp_path / "copy.ermlab").write_bytes(document_bytes(hand_out(lesson)))
    copy = read_document(path)
    answers = Answers.blank(copy, "Ann")
    for seen, marked in zip(problems_of(answers, copy), problems_of(answers, lesson), strict=True):
        assert (seen.posed(), offered(seen)) == (marked.posed(), offered(marked))


def offered(problem):
    return [problem.task.options[place].text for place in problem.order]


def choice(*texts):
    """The first is right."""
    task = Task("choice", options=tuple(map(Option, texts)), varies=("order",))
    question = "What does the training error of ERM do when the class grows?"
    return Lesson("Week 1", (Step(question, Scene(), task=task),), homework=True)


def test_the_copy_does_not_show_which_option_was_typed_first():
    lessons = [choice(a, "", b, c) for a, b, c in permutations(["Falls", "Rises", "Stays"])]
    assert len({document_bytes(hand_out(each)) for each in lessons}) == 1
    for lesson, name in product(lessons, ["Ann", "Bo", "Cy"]):
        blank = Answers.blank(copy := hand_out(lesson), name)
        (seen,) = problems_of(blank, copy)
        for place in seen.order:
            (found,) = mark(lesson, blank.with_answer(0, Answer(choice=place)))
            is_right = seen.task.options[place] == lesson.steps[0].task.options[0]
            assert (EARNS[found.status], offered(found.problem)) == (is_right, offered(seen))


@pytest.mark.parametrize(
    ("reworded", "status"),
    [
        (("Down", "It rises"), "right"),
        (("It shrinks!", "It rises!"), "right"),
        (("Down", "Up"), "changed"),
    ],
)
def test_a_reworded_option_is_not_known_by_its_place_in_the_copy(reworded, status):
    blank = Answers.blank(hand_out(choice("It shrinks", "It rises")), "Ann")
    assert mark(choice(*reworded), blank.with_answer(0, Answer(choice=1)))[0].status == status


def test_a_wrong_option_is_not_taken_for_the_reworded_right_one():
    blank = Answers.blank(hand_out(choice("It never rises", "It rises")), "Ann")
    wrong = blank.with_answer(0, Answer(choice=1))
    assert mark(choice("Never! It rises never", "Up"), wrong)[0].status == "changed"


def test_released_answers_go_on_in_a_copy_that_lacks_the_authors_solutions(tmp_path):
    lesson = read_document(HOMEWORK)
    answers = read_document(HOMEWORK.with_name("answers-1.ermlab"))
    (path := tmp_path / "copy.ermlab").write_bytes(document_bytes(hand_out(lesson)))
    copy = read_document(path)
    assert fingerprint(copy) != fingerprint(lesson)
    resumed = answers.fitted_to(copy)
    assert resumed == answers.fitted_to(lesson) and resumed.given == len(lesson.tasks)


def test_a_lesson_without_tasks_is_refused():
    with pytest.raises(InputError, match="no tasks"):
        hand_out(Lesson("Talk", (Step("Hello", Scene()),)))


def test_the_copy_neither_marks_nor_prints_a_key(tmp_path, capsys):
    (copy := tmp_path / "copy.ermlab").write_bytes(
        document_bytes(hand_out(read_document(HOMEWORK)))
    )
    (folder := tmp_path / "in").mkdir()
    hand_in(folder / "ann.ermlab", "Ann", "✓")
    key = ["render", str(copy), "--handout", "--key", "-o", str(tmp_path / "key.pdf")]
    for words in (key, ["grade", str(copy), str(folder)]):
        assert main(words) != 0
        assert "students’ copy" in capsys.readouterr().err
