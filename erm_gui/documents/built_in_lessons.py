"""The lessons in resources/. The whole lecture borrows its steps from them."""

from functools import cache

import msgspec

from erm_gui.documents.bundled import RESOURCES
from erm_gui.documents.json_files import read_json
from erm_gui.documents.lesson import Lesson
from erm_gui.documents.lesson_file import lesson_in

FOLDER = RESOURCES / "lessons"
LECTURE = "lecture"


@cache
def built_in_lessons() -> dict[str, Lesson]:
    """In teaching order."""
    picks = msgspec.json.decode(
        (FOLDER / f"{LECTURE}.json").read_bytes(), type=dict[str, list[int]]
    )
    paths = {name: FOLDER / f"{name}.ermlab" for name in picks}
    lessons = {name: lesson_in(read_json(path, 1), path) for name, path in paths.items()}
    steps = (lessons[name].steps[number - 1] for name in picks for number in picks[name])
    return lessons | {LECTURE: Lesson("The whole lecture", tuple(steps))}
