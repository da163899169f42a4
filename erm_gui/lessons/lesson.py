"""A lesson: scenes with words."""

import re
from typing import Any, NamedTuple

from erm_gui.lessons.markup import in_words
from erm_gui.lessons.tasks.own_bound import with_bound
from erm_gui.lessons.tasks.task import Task
from erm_gui.scene.scene import Scene
from erm_gui.topics.how_much_data.settings import Calculator
from erm_gui.words.delimiters import lines_of
from erm_gui.words.notation import Notation, in_force, say
from erm_gui.words.phrases import shortened
from erm_gui.words.scripts import plain_text

MAX_STEPS = 200
MAX_TEXT = 2_000  # characters in a caption, a card or the notes
MAX_TITLE = 80
MAX_CONTROLS = 4  # on one step
MAX_STATEMENTS = 2  # on one step; more would leave a projector no room for the picture


class Step(NamedTuple):
    """Its texts may hold LaTeX and named numbers, as markup.py reads them."""

    caption: str
    scene: Scene
    play: bool = False  # the workspace's animation starts on arrival
    title: str = ""
    section: str = ""  # the heading of one that begins here
    statements: tuple[str, ...] = ()
    card: str = ""  # a statement of the author's own: a heading, and lines under it
    notes: str = ""  # for the speaker
    asks: bool = False  # the room is to predict something
    text_only: bool = False
    by_line: bool = False  # the caption's lines appear one press at a time
    optional: bool = False  # left out of the short path
    task: Task | None = None  # the caption is then its question
    id: str = ""  # by which a lecture takes it
    usual_bound: bool = False  # the calculator has the notation's VC bound
    explanation: str = ""  # what a lecturer would say before the caption, for one who reads alone
    controls: tuple[str, ...] = ()  # it is about: settings by path, layers and commands by name
    prediction: Task | None = None  # how one who reads alone answers what it asks

    @property
    def picture(self) -> Scene:
        """The scene, in the notation in force."""
        usual = in_force().vc_bound
        if self.task:
            return self.scene if usual == "vc" else with_bound(self.scene)
        return self.scene.set(Calculator.kind, usual) if self.usual_bound else self.scene

    @property
    def presses(self) -> int:
        return len(lines_of(self.caption)) if self.by_line and not self.task else 1


class Lesson(NamedTuple):
    title: str
    steps: tuple[Step, ...] = ()
    homework: bool = False  # its tasks are answered under a name, and marked later
    name_prompt: str = ""  # how a homework asks for that name, if not in the usual words
    students_copy: bool = False  # handed out: it holds no key, and can only be answered
    keeps_numbers: bool = False  # a homework of 0.2.0 draws as it did, until its steps are edited
    notation: Notation | None = None  # without one, the reader's choice holds
    copy_of: str = ""  # in the students' copy of such a one: the fingerprint that its answers bear
    question: str = ""  # that it answers

    @property
    def name(self) -> str:
        """Its title, as it is shown."""
        return plain_text(in_words(self.title))

    @property
    def tasks(self) -> list[int]:
        """The steps that have one."""
        return [index for index, step in enumerate(self.steps) if step.task]

    def section_of(self, index: int) -> str:
        return next((step.section for step in self.steps[index::-1] if step.section), "")

    def entry(self, index: int, with_scripts: bool = False) -> str:
        """In a list that the room may see, so it quotes a caption only for want of a title."""
        step = self.steps[index]
        words = in_words(step.title) or re.sub(r"\{\w+\}", "…", in_words(step.caption))
        name = shortened(words, 60)
        if with_scripts and name == plain_text(words):
            name = words
        entry = "{number}. {name} (optional)" if step.optional else "{number}. {name}"
        return say(entry, number=index + 1, name=name or "(no title yet)")

    def inserted(self, index: int, *steps: Step) -> "Lesson":
        return self._with_steps((*self.steps[:index], *steps, *self.steps[index:]))

    def without(self, index: int, count: int = 1) -> "Lesson":
        return self._with_steps(self.steps[:index] + self.steps[index + count :])

    def with_a_notation(self) -> "Lesson":
        """Its own, or else the one in force, which no other process knows."""
        return self._replace(notation=self.notation or in_force())

    def moved(self, index: int, target: int) -> "Lesson":
        return self.without(index).inserted(target, self.steps[index])

    def revised(self, index: int, **changes: Any) -> "Lesson":
        return self.without(index).inserted(index, self.steps[index]._replace(**changes))

    def _with_steps(self, steps: tuple[Step, ...]) -> "Lesson":
        return self._replace(steps=steps, keeps_numbers=False)


NEW_LESSON = Lesson("My lesson")
