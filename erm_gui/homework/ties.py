"""What ties an answer to its task, wherever that has moved and however it is worded now."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated

from msgspec import Meta

from erm_gui.lessons.lesson import MAX_TEXT, Step
from erm_gui.lessons.tasks.fair_draw import Seed
from erm_gui.lessons.tasks.kinds import variant
from erm_gui.lessons.tasks.mathematics import mathematics
from erm_gui.lessons.tasks.task import MAX_OPTIONS, ShortText
from erm_gui.storage.json_files import Record

AKIN = 0.3  # the resemblance of a text to its rewording, at the least
Name = Annotated[str, Meta(max_length=64)]


class Tie(Record, frozen=True, omit_defaults=True):
    """A task as the student saw it. It holds nothing that the students' copy lacks."""

    goal: Name
    mathematics: Name
    question: Annotated[str, Meta(max_length=MAX_TEXT)]
    options: Annotated[tuple[ShortText, ...], Meta(max_length=MAX_OPTIONS)] = ()
    tolerance: float = 0.0
    relative: bool = False
    seed: int | Name = ""  # beside the name. A number, as in 0.2.0, is the task's first place
    numbers: Name = ""  # the digest of those drawn when the answer was given
    outdated: bool = False  # the homework in which it was last opened had no such problem

    @classmethod
    def of(cls, step: Step, seed: Seed = "") -> "Tie":
        assert step.task
        task, problem = step.task, variant(step.task, step.scene)
        offered = task.options if problem.input == "options" else ()
        options = tuple(" ".join(each.text.split()) for each in offered)
        question, asked = " ".join(step.caption.split()), mathematics(problem)
        return cls(task.goal, asked, question, options, task.tolerance, task.relative, seed)

    @property
    def words(self) -> str:
        return " ".join([self.question, *sorted(self.options)])


def paired(tasks: Sequence[Tie], saved: Sequence[Tie]) -> list[int | None]:
    """For each task, the place of its own among the saved ties. The likeliest pairs go first."""
    places: dict[int, int] = {}

    def take(number: int, place: int) -> None:
        if number not in places and place not in places.values():
            places[number] = place

    for number, task in enumerate(tasks):
        for place, tie in enumerate(saved):
            if tie.mathematics == task.mathematics and tie.words == task.words:
                take(number, place)
    others = [
        (-likeness, abs(number - place), number, place)
        for number, task in enumerate(tasks)
        if number not in places
        for place, tie in enumerate(saved)
        if tie.goal == task.goal and (likeness := _likeness(tie, task)) >= AKIN
    ]
    for *_, number, place in sorted(others):
        take(number, place)
    return [places.get(number) for number in range(len(tasks))]


def option_now(choice: int, saved: Tie, task: Tie) -> int | None:
    """Where a chosen option has gone. None if the task no longer offers it."""
    if choice >= len(saved.options):
        return None
    chosen = saved.options[choice]
    same = [place for place, text in enumerate(task.options) if text == chosen]
    new = [place for place, text in enumerate(task.options) if text and text not in saved.options]
    offered = list(filter(None, saved.options))
    place_counts = offered != sorted(offered)  # or else Hand Out may have moved it
    gone = [old for old, text in enumerate(saved.options) if text not in task.options]

    def likeness(place: int, old: int = choice) -> float:
        in_place = place_counts and place == old
        return resemblance(saved.options[old], task.options[place]) + AKIN * in_place

    if len(new) > 1:  # it must be like the chosen one, and no more like another
        new = [n for n in new if likeness(n) >= max([AKIN, *(likeness(n, old) for old in gone)])]
    return choice if choice in same else max(same or new, key=likeness, default=None)


def resemblance(one: str, other: str) -> float:
    """From 0 to 1: the share of runs of three letters that both texts have."""
    return len(_runs(one) & _runs(other)) / len(_runs(one) | _runs(other))


def _likeness(tie: Tie, task: Tie) -> float:
    """A choice is mostly its words, and any other task its mathematics."""
    weight = AKIN if task.options else 2
    return resemblance(tie.words, task.words) + weight * (tie.mathematics == task.mathematics)


@lru_cache(maxsize=1024)
def _runs(text: str) -> set[str]:
    padded = f" {text.casefold()}  "
    return {padded[start : start + 3] for start in range(len(padded) - 2)}
