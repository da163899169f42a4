"""Random visits. Whatever the user made is saved, recoverable, or given up in answer to a question.

Each thing that is made carries a number of its own, which is then looked for in the files' text.
"""

import re
import shutil
from itertools import count
from pathlib import Path
from tempfile import mkdtemp
from unittest.mock import patch

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from PySide6.QtCore import QSettings
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from erm_gui.documents.scene_file import document_bytes, read_document
from erm_gui.documents.snapshot import snapshot_bytes, snapshot_of
from erm_gui.homework.answers import Answers
from erm_gui.homework.hand_out import hand_out
from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.lessons.tasks.task import Answer, Task
from erm_gui.scene.distribution_file import ComponentEntry
from erm_gui.scene.scene import Scene
from erm_gui.topics.common.commands import Command
from erm_gui.topics.shatter.settings import Placement
from erm_gui.ui.files.actions import FileActions
from erm_gui.ui.files.handing_out import hand_out_lesson
from erm_gui.ui.files.launch_and_quit import LaunchAndQuit
from erm_gui.ui.files.signing import Signing
from erm_gui.ui.frame.changed_picture import go_to_step
from erm_gui.ui.frame.session import Session
from erm_gui.ui.lessons.presenter import Presenter
from erm_gui.ui.lessons.task_form import TaskForm
from erm_gui.ui.widgets import dialogs
from erm_gui.ui.widgets.banner import Banner
from erm_gui.ui.widgets.commands import Action
from erm_gui.ui.widgets.inputs import finish_typing

NAMES = "Annabel", "Bogdan"
HOMEWORK = Lesson(
    "Sheet",
    tuple(
        Step(f"Task {n}", Scene().with_experiment(m=m), task=Task("number", "training_error"))
        for n, m in enumerate((10, 20), 1)
    ),
    homework=True,
)
replies = st.lists(
    st.sampled_from(["save", "save", "discard", "cancel", "save, then cancel"]),
    min_size=4,
    max_size=4,
)


def marks(*things):
    texts = (each if isinstance(each, bytes) else repr(each).encode() for each in things)
    return {int(mark) for text in texts for mark in re.findall(rb"\b77\d\d\d\b", text)}


def with_mixture(scene, mark):
    return scene.with_blobs([ComponentEntry(0, mark, (0, 0), cov=((1, 0), (0, 1)))])


class Visits(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.numbers = Path(mkdtemp()), count(77_001)
        files = {
            "lesson": Lesson(
                "Mine", (Step("77000", Scene()), Step("", Scene().with_next_sample()))
            ),
            "scene": with_mixture(Scene(), 77_999),
            "homework": HOMEWORK.revised(0, notes="77998"),
            "students": hand_out(HOMEWORK),
        }
        for name, content in files.items():
            (self.folder / f"{name}.ermlab").write_bytes(document_bytes(content))
        self.owed, self.replies, self.reply = self.in_files(), [], ""
        self.settings = QSettings(str(self.folder / "layout.ini"), QSettings.Format.IniFormat)
        stand_ins = {"ask_to_save": self.ask_to_save, "ask": self.ask, "tell": lambda *_: None}
        self.patch = patch.multiple(dialogs, choose_target=self.name_a_file, **stand_ins)
        self.patch.start()
        self.as_opened, self.form = (None, set()), None
        self.launch()

    def teardown(self):
        self.close_the_form()
        self.recovery.release()
        self.patch.stop()
        self.settings.sync()
        shutil.rmtree(self.folder)

    def launch(self, resume=True):
        self.close_the_form()
        self.session, self.banner = Session(Scene(), Jobs(), None), Banner()
        self.session.mute()
        self.document = self.session.document
        self.files = FileActions(self.session, self.banner, self.settings, lambda _: None)
        self.presenter = Presenter(self.session, self.banner, self.files.leaving_lesson)
        self.launch_and_quit = LaunchAndQuit(
            self.document, self.files, self.banner, self.folder / "recovery"
        )
        self.recovery = self.launch_and_quit.recovery
        self.launch_and_quit.begin(resume)
        self.recovery.copy_now()
        copies = [each.read_text("utf-8") for each in self.folder.glob("recovery/*.json")]
        self.settings.sync()
        kept = [self.settings.value(key) for key in self.settings.allKeys()]
        assert not self.document.answers
        assert not re.search("|".join(NAMES), repr([copies, kept]))

    def close_the_form(self):
        if self.form:
            self.form.close()
        self.form = None

    def next_reply(self):
        self.reply = self.replies.pop() if self.replies else "cancel"
        return self.reply

    def ask_to_save(self, parent, what, save, discard):
        if self.next_reply() == "discard":
            self.owed -= marks(save.args[0].content) - self.in_files()
            discard()
        elif self.reply != "cancel":
            save()

    def ask(self, parent, title, text, usual, other=None):
        if self.next_reply() == "discard" and other:
            self.owed -= self.given_up_by(title, *other)
            other[1]()
        elif self.reply != "cancel":
            if title == "Changed picture":
                self.owed -= marks(self.document.step.scene) - marks(self.document.scene)
            usual[1]()

    def given_up_by(self, title, button, action):
        if button == "Replace it":
            return marks(action.args[1].read_bytes()) - marks(action.args[0].content)
        if title == "Changed picture":
            return marks(self.document.scene) - marks(self.document.step)
        return marks(action.args[0].work.content) if button == "Discard" else set()

    def name_a_file(self, parent, kind, name, use):
        if self.reply != "save, then cancel":
            use(self.folder / f"{Path(name).stem[:20]}{next(self.numbers) % 1000}.ermlab")

    def a_file(self, which):
        files = sorted(self.folder.glob("*.ermlab"))
        return files[which % len(files)]

    def press(self, command, replies):
        """As a key does it, with the focus left where it is."""
        self.replies = list(replies)
        Action(Command("", "", command), self.banner).trigger()

    def in_files(self, pattern="*.ermlab"):
        return marks(*map(Path.read_bytes, self.folder.glob(pattern)))

    def edit(self, change, made=()):
        """What the user overwrites or undoes where they can see it is no longer owed."""
        finish_typing()  # the focus goes elsewhere
        document, sketch = self.document, self.document.sketch

        def in_view():
            return marks(
                document.scene, document.step, document.attempt and document.attempt.answer
            )

        before = in_view() | marks(sketch and sketch.content)
        change()
        self.owed -= before - in_view()
        self.owed |= {*made}

    @initialize(start=st.sampled_from(["", "homework", "students"]), name=st.sampled_from(NAMES))
    def arrive(self, start, name):
        if start:
            self.files.open(self.folder / f"{start}.ermlab")
        if start == "homework":
            self.document.edit(True)
        elif start:
            self.give_a_name(name, [])
            self.answer_a_task()

    @precondition(lambda self: not self.document.attempt)
    @rule()
    def make_a_mixture(self):
        mark = next(self.numbers)
        self.edit(lambda: self.session.change(with_mixture(self.document.scene, mark)), [mark])

    @precondition(lambda self: self.document.editing or not self.document.lesson)
    @rule()
    def place_points(self):
        if self.document.step or not self.document.lesson:
            mark = next(self.numbers)
            scene = self.document.scene.having(Placement, points=((mark, 0),), labeling=0)
            self.edit(lambda: self.session.change(scene), [mark])

    @precondition(lambda self: self.document.step and not self.document.is_students_copy)
    @rule(replies=replies)
    def open_or_close_the_editor(self, replies):
        self.press(lambda: self.files.putting_answers_away(self.presenter.toggle_editing), replies)

    @precondition(lambda self: self.document.step and self.document.editing)
    @rule()
    def write_a_caption(self):
        mark = next(self.numbers)
        self.edit(lambda: self.session.author.rewrite(caption=str(mark)), [mark])

    @precondition(lambda self: self.document.editing and self.document.step)
    @rule(field=st.sampled_from(["Tolerance", "A hint"]))
    def type_in_the_task_form(self, field):
        if not self.document.step.task:
            return
        finish_typing()
        if not self.form:
            unused = Action(Command("", "", lambda: None), self.banner)
            self.form = TaskForm(self.session, self.session.author, unused, unused)
            self.form.show()
        with patch("erm_gui.ui.lessons.task_form.review", return_value=(True, "")):
            self.form.refresh(self.document.scene)
        self.form.activateWindow()
        QApplication.processEvents()
        boxes = filter(QWidget.isVisible, self.form.findChildren(QLineEdit))
        (box,) = (each for each in boxes if each.accessibleName() == field)
        mark = next(self.numbers)
        self.owed = self.owed - marks(box.text()) | {mark}
        box.setFocus()
        box.selectAll()
        QTest.keyClicks(box, str(mark))

    @precondition(lambda self: self.document.editing)
    @rule()
    def add_the_view(self):
        self.press(self.session.author.add_view, [])

    @precondition(lambda self: self.document.is_homework and not self.document.answers)
    @rule(name=st.sampled_from(NAMES), replies=replies)
    def give_a_name(self, name, replies):
        signing = Signing(self.document, self.files, self.recovery, self.banner)
        self.press(lambda: signing.sign(name), replies)
        assert not self.document.answers or self.document.answers.content.student == name

    @precondition(lambda self: self.document.answers and self.document.attempt)
    @rule()
    def answer_a_task(self):
        mark = next(self.numbers)
        self.edit(lambda: self.document.give(Answer(str(mark))), [mark])

    @precondition(lambda self: self.document.answers)
    @rule(replies=replies)
    def change_the_name(self, replies):
        self.press(self.files.putting_answers_away, replies)

    @precondition(lambda self: self.document.step and self.document.step.task)
    @rule(replies=replies)
    def hand_it_out(self, replies):
        if not self.document.is_students_copy:
            self.press(lambda: hand_out_lesson(self.document, self.files, self.banner), replies)

    @rule()
    def undo(self):
        as_opened = self.as_opened[1] & self.owed  # undo must not reach back past an opening
        self.edit(self.document.history.undo, as_opened)

    @precondition(lambda self: self.document.lesson)
    @rule(direction=st.sampled_from([-1, 1]), replies=replies)
    def step(self, direction, replies):
        index = self.document.index + direction
        self.press(lambda: go_to_step(self.banner, self.session, index), replies)

    @rule(anew=st.booleans(), replies=replies)
    def save(self, anew, replies):
        self.reply, anew = "save", anew and not self.document.is_students_copy
        self.press(self.files.save_scene_as if anew else self.files.save, replies)

    @precondition(lambda self: self.document.answers or self.document.editing)
    @rule(which=st.integers(0, 9))
    def save_over_another_kind_of_file(self, which):
        work, path = self.document.answers or self.document.lesson, self.a_file(which)
        there = read_document(path)
        is_homework = isinstance(there, Lesson) and there.homework
        if is_homework if self.document.answers else isinstance(there, Answers):
            self.press(lambda: self.files.save_to(work, path), [])
            assert read_document(path) == there

    @rule()
    def save_in_another_window(self):
        work = self.document.answers or self.document.lesson or self.document.own
        if not work.path or (self.document.is_students_copy and not self.document.answers):
            return
        there, mark = read_document(work.path), next(self.numbers)
        if isinstance(there, Answers):
            changed = there.with_answer(1, Answer(str(mark)))
        elif isinstance(there, Lesson):
            changed = there.revised(0, title=str(mark))
        else:
            changed = with_mixture(there, mark)
        work.path.write_bytes(document_bytes(changed))
        self.owed = self.owed - (marks(there) - marks(changed)) | {mark}

    @rule(which=st.integers(0, 9), replies=replies)
    def open_a_file(self, which, replies):
        path = self.a_file(which)
        if self.document.is_being_written and b"erm-lab scene" in path.read_bytes():
            # It goes on the step, as an edit would.
            self.edit(lambda: self.press(lambda: self.files.open(path), replies))
        else:
            self.press(lambda: self.files.open(path), replies)

    @rule(command=st.integers(0, 3), replies=replies)
    def leave(self, command, replies):
        presenter = self.presenter
        built_in = lambda: presenter.open_built_in("errors")  # noqa: E731
        ways = built_in, presenter.write_new, presenter.end, self.files.start_afresh
        self.press(ways[command], replies)

    @rule(replies=replies, resume=st.booleans())
    def quit(self, replies, resume):
        self.replies = list(replies)
        self.launch_and_quit.end(lambda: self.launch(resume))

    @rule(resume=st.booleans())
    def kill(self, resume):
        finish_typing()
        self.recovery.copy_now()  # as it does a second after each change
        self.recovery.release()
        self.launch(resume)

    @precondition(lambda self: self.recovery.leftovers)
    @rule(accept=st.booleans(), replies=replies)
    def answer_the_offer(self, accept, replies):
        offers, self.replies = self.launch_and_quit.offers, list(replies)
        assert not offers.isHidden()
        if not accept:
            self.owed -= marks(self.recovery.leftovers[0].snapshot) - self.in_files()
        (offers.accept if accept else offers.decline).click()

    @invariant()
    def nothing_is_lost(self):
        if self.as_opened[0] is not self.document.own:
            self.as_opened = self.document.own, marks(self.document.own.content)
        offered = marks(*(each.snapshot for each in self.recovery.leftovers))
        still_open = marks(snapshot_bytes(snapshot_of(self.document)))
        box = QApplication.focusWidget()
        being_typed = (
            marks(box.text()) if isinstance(box, QLineEdit) and box.isModified() else set()
        )
        kept = self.in_files() | self.in_files("recovery/answers/*")
        assert self.owed <= still_open | being_typed | offered | kept


def test_no_sequence_loses_work(qapp, sweep):
    runs = settings(max_examples=sweep(300, short=30), stateful_step_count=25)
    run_state_machine_as_test(Visits, settings=runs)
