import pytest

from erm_gui.cli import main
from erm_gui.documents.scene_file import document_bytes, read_document
from erm_gui.errors import InputError
from erm_gui.homework.answers import Answers
from erm_gui.homework.hand_out import hand_out
from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.lessons.tasks.kinds import variant
from erm_gui.lessons.tasks.task import NO_ANSWER, Option, Task
from erm_gui.scene.scene import Scene
from tests.lessons.solvers import HOMEWORK, hand_in, solve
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
    assert answers == Answers.blank(lesson, "Ann")
    for seen, marked in zip(answers.problems(copy), answers.problems(lesson), strict=True):
        assert (seen.posed(), seen.order) == (marked.posed(), marked.order)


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
