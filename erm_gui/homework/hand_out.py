"""The students' copy of a homework: the same problems, without the key."""

from msgspec.structs import replace

from erm_gui.errors import InputError
from erm_gui.lessons.fingerprints import fingerprint
from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.lessons.tasks.kinds import variant
from erm_gui.lessons.tasks.mathematics import NETWORK, uses_network
from erm_gui.lessons.tasks.task import NO_ANSWER, Option
from erm_gui.words.notation import say


def hand_out(lesson: Lesson) -> Lesson:
    if not lesson.tasks:
        raise InputError(say("“{title}” has no tasks to hand out", title=lesson.name))
    for number, index in enumerate(lesson.tasks, 1):
        step = lesson.steps[index]
        if step.task and uses_network(variant(step.task, step.scene)):
            said = "task {number} cannot be handed out. {why}"
            raise InputError(say(said, number=number, why=NETWORK))
    steps = tuple(_without_key(step, lesson.keeps_numbers) for step in lesson.steps)
    if lesson.keeps_numbers:
        lesson = lesson._replace(copy_of=lesson.copy_of or fingerprint(lesson))
    return lesson._replace(steps=steps, homework=True, students_copy=True)


def require_key(lesson: Lesson) -> None:
    """Before marking, or printing solutions."""
    if lesson.students_copy:
        said = (
            "this is the students’ copy of “{title}”, which has no key; "
            "use the file that it was handed out from"
        )
        raise InputError(say(said, title=lesson.name))


def _without_key(step: Step, keeps_order: bool) -> Step:
    """Authors tend to type the right option first. Answers of 0.2.0 know only its place."""
    if task := step.task:
        moved = task.alphabetical if "order" in task.varies and not keeps_order else {}
        texts = [each.text for each in task.options]
        options = tuple(Option(texts[moved.get(place, place)]) for place in range(len(texts)))
        if (problem := variant(task, step.scene)).input == "picture":  # the author's may solve it
            step = step._replace(scene=problem.answered(NO_ANSWER))
        task = replace(task, options=options, right=min(task.alphabetical, default=0), solution="")
    return step._replace(task=task, notes="")
