"""The lessons in resources/. The lectures borrow their steps from them."""

from functools import cache

import msgspec

from erm_gui.lessons.lesson import Lesson
from erm_gui.lessons.lesson_file import lesson_in
from erm_gui.storage.bundled import RESOURCES
from erm_gui.storage.json_files import read_json

FOLDER = RESOURCES / "lessons"
LECTURES = "lecture", "lecture-2"
Plan = dict[str, list[tuple[str, list[int]]]]  # for each section: lessons, and their steps from 1


@cache
def built_in_lessons() -> dict[str, Lesson]:
    """In teaching order, with each lecture after the lessons that it is made of."""
    return {name: lesson for each in LECTURES for name, lesson in _course(each).items()}


def short_lessons() -> list[str]:
    return [name for name in built_in_lessons() if name not in LECTURES]


def _course(lecture: str) -> dict[str, Lesson]:
    """The lecture's own file has the steps that belong to no lesson."""
    plan = msgspec.json.decode((FOLDER / f"{lecture}.json").read_bytes(), type=Plan)
    paths = {name: FOLDER / f"{name}.ermlab" for picks in plan.values() for name, _ in picks}
    lessons = {name: lesson_in(read_json(path, 1), path) for name, path in paths.items()}
    steps = []
    for section, picks in plan.items():
        first, *others = (lessons[name].steps[n - 1] for name, numbers in picks for n in numbers)
        steps += [first._replace(section=section), *others]
    whole = lessons.pop(lecture)._replace(steps=tuple(steps))
    return lessons | {lecture: whole}
