"""The fields of a step's task or prediction. Each kind shows only its own."""

from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QButtonGroup, QRadioButton

from erm_gui.errors import require_between
from erm_gui.lessons.lesson import MAX_TITLE
from erm_gui.lessons.tasks.kinds import KINDS, PREDICTIONS
from erm_gui.lessons.tasks.numbers import typed
from erm_gui.lessons.tasks.problem import EditorField, TargetField
from erm_gui.lessons.tasks.task import (
    LETTERS,
    MAX_OPTIONS,
    MAX_TOLERANCE,
    MAX_WEIGHT,
    MAX_WORDS,
    Option,
    Task,
    VariationName,
)
from erm_gui.lessons.tasks.variations import VARIATIONS
from erm_gui.scene.scene import Scene
from erm_gui.teaching.author import Author
from erm_gui.teaching.review import review
from erm_gui.topics.catalog import quantities_by_topic
from erm_gui.topics.common.controls import Binding, Checkbox, Dropdown, Field, TextField
from erm_gui.topics.common.shared_controls import grouped
from erm_gui.ui.frame.controls import add_field
from erm_gui.ui.frame.form import Form
from erm_gui.ui.frame.session import Session
from erm_gui.ui.lessons.inserting import MarkupLine
from erm_gui.ui.lessons.task_panel import USUAL_PROMPT
from erm_gui.ui.style.properties import having, restyled
from erm_gui.ui.widgets.captions import Paragraph
from erm_gui.ui.widgets.commands import Action
from erm_gui.ui.widgets.inputs import TextBox
from erm_gui.ui.widgets.scrolling import scroll_to
from erm_gui.words.notation import say
from erm_gui.words.phrases import in_a_sentence

Purpose = tuple[str, str]  # the field of the step, and the goal
NO_TASK = Task("number")  # what the hidden fields read
KEPT = "hint", "solution", "options", "right", "points"  # when the kind changes


class TaskForm(Form):
    def __init__(self, session: Session, author: Author, try_it: Action, hand_out: Action) -> None:
        super().__init__(session)
        self._author = author
        titles = {goal: in_a_sentence(kind.title) for goal, kind in KINDS.items()}
        kinds: dict[Purpose | None, str] = {None: "No task or prediction"}
        kinds |= {("task", goal): f"Task: {title}" for goal, title in titles.items()}
        kinds |= {("prediction", goal): f"Prediction: {titles[goal]}" for goal in PREDICTIONS}
        chosen = self._bound(lambda _: self._purpose, self._set_purpose)
        add_field(
            self, Dropdown("Task", "The caption becomes its question", *chosen, options=kinds)
        )
        for field in dict.fromkeys(field for kind in KINDS.values() for field in kind.fields):
            self._add(field)
        self.key, either = Paragraph(), self.part(lambda _: self._purpose)
        either.row(having(self.key, accessibleName="The solution"))
        either.on_refresh(self._show_key)
        rest = self.part(lambda _: self._purpose and self._purpose[0] == "task")
        for name, hint in (("hint", "A hint"), ("solution", "How it is solved")):
            rest.row(self._words(rest, hint, self._field(name)))
        weight = Field("Points", "What the task counts for", *self._field("points", float))
        marked = rest.part(lambda _: author.lesson.homework)
        marked.row(weight.title, marked.number(weight, (0, MAX_WEIGHT), 0.5))
        rest.heading("What varies", "For each student, and with Another like this")
        for name in VARIATIONS:
            self._variation(rest, name)
        meaning = "Students answer under their name, without Check or Solution, and hand in a file"
        homework = Field("It is homework", meaning, *self._lesson_field("homework"))
        whole = self.whole_lesson = Form(session, lambda _: author.lesson.tasks)
        whole.row(whole.check(homework), whole.button(hand_out))
        asking = whole.part(lambda _: author.lesson.homework)
        prompt = self._lesson_field("name_prompt")
        box = self._words(asking, USUAL_PROMPT, prompt, TextBox)
        meaning = "How students are asked for their name"
        asking.row(having(box, maxLength=MAX_TITLE, accessibleName=meaning, toolTip=meaning))
        rest.row(rest.button(try_it))

    @property
    def _purpose(self) -> Purpose | None:
        step = self.session.document.step
        if not step or self._task is NO_TASK:
            return None
        return "task" if step.task else "prediction", self._task.goal

    @property
    def _task(self) -> Task:
        step = self.session.document.step
        return (step.task or step.prediction or NO_TASK) if step else NO_TASK

    def _add(self, field: EditorField) -> None:
        part = self.part(lambda _: self._purpose and field in KINDS[self._task.goal].fields)
        match field:
            case "quantity":
                groups = {
                    topic.title: {each.name: f"{each.name}: {each.meaning}" for each in own}
                    for topic, own in quantities_by_topic().items()
                }
                asked = "Answer", "The number to ask for", *self._field("quantity")
                add_field(part, Dropdown(*asked, options=grouped(groups)))
            case "tolerance":
                binding = self._bound(_tolerance, self._set_tolerance)
                add_field(
                    part, TextField("Tolerance", "Such as 0.01, or 2% of the answer", *binding)
                )
            case "options":
                self._options(part)
            case TargetField(title, meaning, most, step):
                target = Field(title, meaning, *self._field("target", float))
                part.row(title, part.number(target, (0, most), step))

    def _bound(self, read: Callable[[Task], Any], write: Callable[[Any], object]) -> Binding:
        """A binding that leaves the scene alone."""

        def change(scene: Scene, value: object) -> Scene:
            write(value)
            return scene

        return Binding(lambda _: read(self._task), change)

    def _field(self, name: str, kind: Callable[[Any], object] = str) -> Binding:
        return self._bound(attrgetter(name), lambda value: self._set(**{name: kind(value)}))

    def _lesson_field(self, name: str) -> Binding:
        author = self._author
        return self._bound(
            lambda _: getattr(author.lesson, name),
            lambda value: author.rewrite_lesson(**{name: value}),
        )

    def _set(self, **changes: Any) -> None:
        if purpose := self._purpose:
            self._author.rewrite(**{purpose[0]: replace(self._task, **changes)})

    def _set_purpose(self, purpose: Purpose | None) -> None:
        """The words stay, in case the kind was chosen by a slip."""
        if purpose is None:
            self._author.remove_task()
        elif purpose != self._purpose:
            use, goal = purpose
            words = {name: getattr(self._task, name) for name in KEPT}
            task = replace(KINDS[goal].new_task(self.session.scene), **words)
            if use == "task":
                self._author.set_task(task)
            else:
                self._author.set_prediction(replace(task, varies=(), hint="", solution=""))
            scroll_to(self)

    def _set_tolerance(self, text: str) -> None:
        tolerance = typed(text or "0")
        require_between("The tolerance", tolerance, 0, MAX_TOLERANCE)
        self._set(tolerance=tolerance, relative=text.strip().endswith("%"))

    def _words(
        self, form: Form, hint: str, binding: Binding, kind: type[TextBox] = MarkupLine
    ) -> TextBox:
        """Unlike `Form.text` it takes each key, so that Save and the clicker lose none."""
        box = having(kind(maxLength=MAX_WORDS), placeholderText=hint, accessibleName=hint)
        box.textEdited.connect(lambda text: binding.write(self.session.scene, text))

        def update(scene: Scene) -> None:
            if box.text() != binding.read(scene):
                having(box, text=binding.read(scene), cursorPosition=0)

        form.on_refresh(update)
        return box

    def _options(self, form: Form) -> None:
        """One more row appears as the last is filled."""
        group = QButtonGroup(form)
        group.idClicked.connect(lambda index: self._set(right=index))
        for index, letter in enumerate(LETTERS):
            part = form.part(partial(lambda i, _: i <= max(len(self._task.options), 1), index))
            right = having(QRadioButton(letter), toolTip="This one is right")
            right.setAccessibleName(say("{letter} is right", letter=letter))
            group.addButton(right, index)
            part.row(
                right,
                self._words(
                    part, say("Answer {letter}", letter=letter), self._option(index, "text")
                ),
            )
            reason = say("What to tell whoever chooses {letter}", letter=letter)
            part.row(self._words(part, reason, self._option(index, "reason")))
        form.on_refresh(lambda _: group.button(self._task.right).setChecked(True))

    def _option(self, index: int, name: str) -> Binding:
        def padded(task: Task) -> list[Option]:
            return [*task.options, *[Option()] * (MAX_OPTIONS - len(task.options))]

        def write(text: str) -> None:
            options = padded(self._task)
            options[index] = replace(options[index], **{name: text})
            while options and options[-1] == Option():
                options.pop()
            self._set(options=tuple(options))

        return self._bound(lambda task: getattr(padded(task)[index], name), write)

    def _variation(self, form: Form, name: VariationName) -> None:
        def write(on: bool) -> None:
            others = set(self._task.varies) - {name}
            self._set(varies=tuple(sorted(others | {name} if on else others)))

        def applies(scene: Scene) -> bool:
            return name in (*KINDS[self._task.goal].variations_in(scene), *self._task.varies)

        variation, varying = VARIATIONS[name], self._bound(lambda task: name in task.varies, write)
        add_field(form.part(applies), Checkbox(variation.title, variation.meaning, *varying))

    def _show_key(self, scene: Scene) -> None:
        if step := self.session.document.step:
            lesson = self.session.document.lesson
            is_homework = bool(lesson and lesson.content.homework)
            is_sound, text = review(step, self.session.jobs, is_homework)
            restyled(self.key, "note" if is_sound else "remarks").setText(text)


def _tolerance(task: Task) -> str:
    return f"{100 * task.tolerance:g}%" if task.relative else f"{task.tolerance:g}"
