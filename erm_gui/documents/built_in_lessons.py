"""The lessons in resources/. The whole lecture borrows its steps from them."""

from functools import cache

import msgspec

from erm_gui.documents.bundled import RESOURCES
from erm_gui.documents.json_files import read_json
from erm_gui.documents.lesson import Lesson
from erm_gui.documents.lesson_file import lesson_in

FOLDER = RESOURCES / "lessons"
LECTURE = "lecture"
Plan = dict[str, list[tuple[str, list[int]]]]  # for each section: lessons, and their steps from 1


@cache
def built_in_lessons() -> dict[str, Lesson]:
    """In teaching order. The lecture's own file has the steps that belong to no lesson."""
    plan = msgspec.json.decode((FOLDER / f"{LECTURE}.json").read_bytes(), type=Plan)
    paths = {name: FOLDER / f"{name}.ermlab" for picks in plan.values() for name, _ in picks}
    lessons = {name: lesson_in(read_json(path, 1), path) for name, path in paths.items()}
    steps = []
    for section, picks in plan.items():
        first, *others = (lessons[name].steps[n - 1] for name, numbers in picks for n in numbers)
        steps += [first._replace(section=section), *others]
    lecture = lessons.pop(LECTURE)._replace(steps=tuple(steps))
    return lessons | {LECTURE: lecture}
