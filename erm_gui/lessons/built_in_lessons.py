"""The lessons and exercises in resources/. The lectures borrow their steps from them."""

import json
from functools import cache

from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.lessons.lesson_file import lesson_in
from erm_gui.storage.bundled import RESOURCES
from erm_gui.storage.json_files import read_json
from erm_gui.words.notation import say

LECTURES = "lecture", "lecture-2"
TOUR = "tour"  # the first lesson. It is in no lecture, and has no exercises
ENDING = "-exercises"  # after the name of their lesson
HEADING = "Exercises: "  # before their title


@cache
def built_in_lessons() -> dict[str, Lesson]:
    """In teaching order, with each lecture after the lessons that it is made of."""
    taught = {name: lesson for each in LECTURES for name, lesson in _course(each).items()}
    return {TOUR: _read("lessons", TOUR), **taught}


def short_lessons() -> list[str]:
    return [name for name in built_in_lessons() if name not in LECTURES]


@cache
def exercise_sets() -> dict[str, Lesson]:
    """In teaching order. A lecture has the exercises of all the lessons that lead up to it."""
    sets: dict[str, Lesson] = {}
    so_far: list[Step] = []
    for name in built_in_lessons():
        if name in LECTURES:
            title = say("Exercises: All of lecture {number}", number=LECTURES.index(name) + 1)
            sets[name + ENDING], so_far = Lesson(title, tuple(so_far)), []
        elif name != TOUR:
            own = sets[name + ENDING] = _read("exercises", name)
            first, *others = own.steps
            so_far += [first._replace(section=own.title.removeprefix(HEADING)), *others]
    return sets


def built_in(name: str) -> Lesson | None:
    """A lesson or a set of exercises. The exercises are read only when wanted."""
    return (exercise_sets() if name.endswith(ENDING) else built_in_lessons()).get(name)


def _course(lecture: str) -> dict[str, Lesson]:
    """Its plan lists each section's steps as "lesson/id". Its own file has those of no lesson."""
    plan = json.loads((RESOURCES / "lessons" / f"{lecture}.json").read_bytes())
    names = dict.fromkeys(pick.partition("/")[0] for picks in plan.values() for pick in picks)
    lessons = {name: _read("lessons", name) for name in names}
    by_id = {f"{name}/{step.id}": step for name in names for step in lessons[name].steps}
    steps = [  # without their ids, which only within one lesson differ for sure
        by_id[pick]._replace(id="", section="" if place else section)
        for section, picks in plan.items()
        for place, pick in enumerate(picks)
    ]
    whole = lessons.pop(lecture)._replace(steps=tuple(steps))
    return lessons | {lecture: whole}


def _read(folder: str, name: str) -> Lesson:
    path = RESOURCES / folder / f"{name}.ermlab"
    return lesson_in(read_json(path, 1), path)
