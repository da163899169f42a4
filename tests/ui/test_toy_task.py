"""A new kind of task reaches the editor, the task panel, files and marking by registration."""

import pytest
from PySide6.QtWidgets import QWidget

from erm_gui.documents.scene_file import read_document
from erm_gui.homework.class_marks import Submissions, grade
from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.tasks.kinds import KINDS
from erm_gui.lessons.tasks.problem import Problem, TargetField, Verdict
from erm_gui.lessons.tasks.task import Answer, Task
from erm_gui.scene.experiment import Experiment
from erm_gui.scene.layers import PICK
from erm_gui.topics.common.controls import plain
from tests.lessons.test_exercises import check_near_misses
from tests.ui.test_tasks import said, write


class MultiplyingProblem(Problem):
    usual = Task("multiply", target=2, varies=("m",))
    title = "Multiply the sample"
    fields = (TargetField("Factor", "By how much", 9),)
    variations = ("m",)
    workspace = "learn"
    tools = (("home",),)

    @classmethod
    def controls(cls, jobs):
        return [plain(Experiment.m)]

    def answered(self, answer):
        return self.scene.set(Experiment.m, answer.m or self.scene.experiment.m)

    def answer_in(self, scene):
        return Answer(m=scene.experiment.m)

    def verdict(self, answer):
        factor = answer.m / self.scene.experiment.m
        return Verdict(factor == self.task.target, f"That is {factor:g} times as many.")

    def solution(self):
        return self.verdict(Answer(m=self.task.target * self.scene.experiment.m))

    def near_misses(self):
        return [Answer(m=self.task.target * self.scene.experiment.m + 1)]


@pytest.fixture
def author(open_window, monkeypatch):
    """A user who has set one such task in the editor."""
    monkeypatch.setitem(KINDS, "multiply", MultiplyingProblem)
    user = open_window()
    user.set(user.scene.set(Experiment.m, 20))
    user.window.commands["new-lesson"].trigger()
    user.press("Ctrl+Return")
    write(user, "Three times as many, please.")
    field(user, "Task").setFocus()
    user.press(*["Down"] * len(KINDS))
    assert field(user, "Task").currentText() == "Task: multiply the sample"
    field(user, "Factor").stepUp()
    user.wait()
    return user


def field(user, name):
    widgets = user.window.lesson_editor.findChildren(QWidget)
    (found,) = (each for each in widgets if each.accessibleName() == name and each.isVisible())
    return found


def test_it_is_posed_and_checked(author):
    assert field(author, "The solution").text() == "That is 3 times as many."
    author.window.lesson_editor.commands["try"].trigger()
    author.wait()
    posed = author.scene
    author.set(posed.showing(PICK).with_next_sample())
    assert author.scene == posed and not posed.shows(PICK)
    check_near_misses(author.session.document.open_problem)
    for text, verdict in (("50", "Not yet: That is 2.5 times"), ("60", "✓ Right")):
        write(author, text)
        author.press("Return")
        assert said(author).startswith(verdict)


def test_it_is_saved_answered_and_marked(author, tmp_path):
    field(author, "It is homework").click()
    author.press("Ctrl+S")
    author.choose_file(path := tmp_path / "homework.ermlab")
    lesson = read_document(path)
    assert lesson.steps[0].task == Task("multiply", target=3, varies=("m",))
    author.window.parts.files.open(path)
    author.wait()
    write(author, "Ann")
    author.press("Return")
    own = author.scene.experiment.m
    assert own != 20
    write(author, str(3 * own))
    author.press("Ctrl+S")
    author.choose_file(answers := tmp_path / "ann.ermlab")
    (row,) = grade(Submissions.of(lesson, [answers]), Jobs()).students
    assert (row.name, row.score) == ("Ann", 1)
