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
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from erm_gui.documents.scene_file import document_bytes
from erm_gui.documents.snapshot import snapshot_bytes, snapshot_of
from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.scene.distribution_file import ComponentEntry
from erm_gui.scene.scene import Scene
from erm_gui.teaching.author import Author
from erm_gui.topics.shatter.settings import Placement
from erm_gui.ui.files.actions import FileActions
from erm_gui.ui.files.launch_and_quit import LaunchAndQuit
from erm_gui.ui.frame.session import Session
from erm_gui.ui.lessons.presenter import Presenter
from erm_gui.ui.widgets import dialogs
from erm_gui.ui.widgets.banner import Banner

answers = st.lists(
    st.sampled_from(["save", "discard", "cancel", "save, then cancel"]), min_size=3, max_size=3
)


def marks(*things):
    texts = (each if isinstance(each, bytes) else repr(each).encode() for each in things)
    return {int(mark) for text in texts for mark in re.findall(rb"\b77\d\d\d\b", text)}


def with_mixture(scene, mark):
    return scene.with_blobs([ComponentEntry(0, mark, (0, 0), cov=((1, 0), (0, 1)))])


class NoSettings:
    def value(self, *_):
        return []

    def setValue(self, *_):
        pass


class Visits(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.numbers = Path(mkdtemp()), count(77_001)
        lesson = Lesson("Mine", (Step("77000", Scene()), Step("", Scene().with_next_sample())))
        (self.folder / "lesson.ermlab").write_bytes(document_bytes(lesson))
        (self.folder / "scene.ermlab").write_bytes(document_bytes(with_mixture(Scene(), 77_999)))
        self.owed, self.answers, self.answer = {77_000, 77_999}, [], ""
        self.patch = patch.multiple(dialogs, ask_to_save=self.ask, choose_target=self.name_a_file)
        self.patch.start()
        self.as_opened = None, set()
        self.launch()

    def teardown(self):
        self.launch_and_quit.recovery.release()
        self.patch.stop()
        shutil.rmtree(self.folder)

    def launch(self, resume=True):
        self.session, banner = Session(Scene(), Jobs(), None), Banner()
        self.session.mute()
        self.document, self.files = (
            self.session.document,
            FileActions(self.session, banner, NoSettings()),
        )
        self.presenter = Presenter(self.session, banner, self.files.leaving_lesson)
        self.launch_and_quit = LaunchAndQuit(
            self.document, self.files, banner, self.folder / "recovery"
        )
        self.launch_and_quit.begin(resume)

    def ask(self, parent, what, save, discard):
        self.answer = self.answers.pop()
        if self.answer == "discard":
            self.owed -= marks(save.args[0].content) - self.in_files()
            discard()
        elif self.answer != "cancel":
            save()

    def name_a_file(self, parent, kind, name, use):
        if self.answer != "save, then cancel":
            use(self.folder / f"file{next(self.numbers)}.ermlab")

    def in_files(self, pattern="*.ermlab"):
        return marks(*map(Path.read_bytes, self.folder.glob(pattern)))

    def edit(self, change, made=()):
        """What the user overwrites or undoes where they can see it is no longer owed."""
        sketch = self.document.sketch
        before = marks(self.document.scene, self.document.step, sketch and sketch.content)
        change()
        self.owed -= before - marks(self.document.scene, self.document.step)
        self.owed |= {*made}

    @rule()
    def make_a_mixture(self):
        mark = next(self.numbers)
        self.edit(lambda: self.session.change(with_mixture(self.document.scene, mark)), [mark])

    @precondition(lambda self: not self.document.lesson)
    @rule()
    def place_points(self):
        mark = next(self.numbers)
        scene = self.document.scene.having(Placement, points=((mark, 0),), labeling=0)
        self.edit(lambda: self.session.change(scene), [mark])

    @precondition(lambda self: self.document.step)
    @rule()
    def write_a_caption(self):
        mark = next(self.numbers)
        self.document.edit(True)
        self.edit(lambda: Author(self.document).rewrite(caption=str(mark)), [mark])

    @precondition(lambda self: self.document.editing)
    @rule()
    def add_the_view(self):
        Author(self.document).add_view()

    @rule()
    def undo(self):
        as_opened = self.as_opened[1] & self.owed  # undo must not reach back past an opening
        self.edit(self.document.history.undo, as_opened)

    @rule(direction=st.sampled_from([-1, 1]))
    def step(self, direction):
        if self.document.lesson:
            self.document.go_to(self.document.index + direction)

    @rule(anew=st.booleans())
    def save(self, anew):
        self.answer = "save"
        (self.files.save_scene_as if anew else self.files.save)()

    @rule(which=st.integers(0, 9), answers=answers)
    def open_a_file(self, which, answers):
        files, self.answers = sorted(self.folder.glob("*.ermlab")), list(answers)
        path = files[which % len(files)]
        if self.document.is_being_written and b"erm-lab scene" in path.read_bytes():
            self.edit(lambda: self.files.open(path))  # it goes on the step, as an edit would
        else:
            self.files.open(path)

    @rule(command=st.integers(0, 3), answers=answers)
    def leave(self, command, answers):
        self.answers, presenter = list(answers), self.presenter
        built_in = lambda: presenter.open_built_in("errors")  # noqa: E731
        (built_in, presenter.write_new, presenter.end, self.files.start_afresh)[command]()

    @rule(answers=answers, resume=st.booleans())
    def quit(self, answers, resume):
        self.answers = list(answers)
        self.launch_and_quit.end(lambda: self.launch(resume))

    @rule(resume=st.booleans())
    def kill(self, resume):
        self.launch_and_quit.recovery.copy_now()  # as it does a second after each change
        self.launch_and_quit.recovery.release()
        self.launch(resume)

    @precondition(lambda self: self.launch_and_quit.recovery.leftovers)
    @rule(accept=st.booleans(), answers=answers)
    def answer_the_offer(self, accept, answers):
        assert not self.launch_and_quit.offers.isHidden()
        self.answers = list(answers)
        if not accept:
            self.owed -= (
                marks(self.launch_and_quit.recovery.leftovers[0].snapshot) - self.in_files()
            )
        (
            self.launch_and_quit.offers.accept if accept else self.launch_and_quit.offers.decline
        ).click()

    @invariant()
    def nothing_is_lost(self):
        if self.as_opened[0] is not self.document.own:
            self.as_opened = self.document.own, marks(self.document.own.content)
        offered = marks(*(each.snapshot for each in self.launch_and_quit.recovery.leftovers))
        still_open = marks(snapshot_bytes(snapshot_of(self.document)))
        assert self.owed <= still_open | offered | self.in_files()


def test_no_sequence_loses_work(qapp, sweep):
    runs = settings(max_examples=sweep(200, short=20), stateful_step_count=25)
    run_state_machine_as_test(Visits, settings=runs)
