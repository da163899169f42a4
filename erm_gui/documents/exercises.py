"""The exercises in resources/: for each built-in lesson, a short lesson of tasks."""

from functools import cache

from erm_gui.documents.built_in_lessons import built_in_lessons
from erm_gui.documents.bundled import RESOURCES
from erm_gui.documents.json_files import read_json
from erm_gui.documents.lesson import Lesson
from erm_gui.documents.lesson_file import lesson_in

ENDING = "-exercises"  # after the name of their lesson


@cache
def exercise_sets() -> dict[str, Lesson]:
    """In teaching order."""
    paths = {name: RESOURCES / "exercises" / f"{name}.ermlab" for name in built_in_lessons()}
    return {
        name + ENDING: lesson_in(read_json(path, 1), path)
        for name, path in paths.items()
        if path.exists()
    }


def built_in(name: str) -> Lesson | None:
    """A lesson or a set of exercises. The exercises are read only when wanted."""
    return (exercise_sets() if name.endswith(ENDING) else built_in_lessons()).get(name)
