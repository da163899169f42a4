"""The exercises in resources/: for each built-in lesson, a short lesson of tasks."""

from functools import cache

from erm_gui.lessons.built_in_lessons import LECTURES, built_in_lessons
from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.lessons.lesson_file import lesson_in
from erm_gui.storage.bundled import RESOURCES
from erm_gui.storage.json_files import read_json

ENDING = "-exercises"  # after the name of their lesson
HEADING = "Exercises: "  # before their title


@cache
def exercise_sets() -> dict[str, Lesson]:
    """In teaching order. A lecture has the exercises of all the lessons that lead up to it."""
    sets: dict[str, Lesson] = {}
    so_far: list[Step] = []
    for name in built_in_lessons():
        if name in LECTURES:
            title = f"{HEADING}All of lecture {LECTURES.index(name) + 1}"
            sets[name + ENDING], so_far = Lesson(title, tuple(so_far)), []
        else:
            path = RESOURCES / "exercises" / f"{name}.ermlab"
            own = sets[name + ENDING] = lesson_in(read_json(path, 1), path)
            first, *others = own.steps
            so_far += [first._replace(section=own.title.removeprefix(HEADING)), *others]
    return sets


def built_in(name: str) -> Lesson | None:
    """A lesson or a set of exercises. The exercises are read only when wanted."""
    return (exercise_sets() if name.endswith(ENDING) else built_in_lessons()).get(name)
