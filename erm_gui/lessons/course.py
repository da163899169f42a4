"""The way through the built-in lessons, for one who takes them alone."""

from erm_gui.lessons.built_in_lessons import ENDING, LECTURES, TOUR, built_in, short_lessons
from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.lessons.practice import Progress

WORDS_A_MINUTE = 120  # slow, since each sentence is checked against a picture
LOOKING, STATEMENT, PREDICTION = 0.3, 0.4, 0.5  # minutes


def stages() -> list[str]:
    """Each lesson, and then its exercises."""
    return [each for name in short_lessons() for each in _with_exercises(name)]


def after(name: str) -> str:
    """Empty at the end of the course. A whole lecture leads on like a lesson."""
    for row in (stages(), [each for lecture in LECTURES for each in _with_exercises(lecture)]):
        if name in row[:-1]:
            return row[row.index(name) + 1]
    return ""


def steps_left(name: str, progress: Progress) -> list[int]:
    """Those that are neither read nor solved."""
    lesson = built_in(name)
    assert lesson
    return [i for i, step in enumerate(lesson.steps) if not progress.has_done(name, step)]


def to_continue(progress: Progress) -> str:
    """The first that is unfinished, from the one that was last open. Empty if none is."""
    every = stages()
    start = every.index(progress.latest) if progress.latest in every else 0
    return next((name for name in every[start:] + every[:start] if steps_left(name, progress)), "")


def minutes(lesson: Lesson) -> int:
    return max(round(sum(map(_minutes_of, lesson.steps))), 1)


def _minutes_of(step: Step) -> float:
    reading = len(f"{step.explanation} {step.caption} {step.card}".split()) / WORDS_A_MINUTE
    return reading + LOOKING + STATEMENT * len(step.statements) + PREDICTION * step.asks


def _with_exercises(name: str) -> list[str]:
    return [name] if name == TOUR else [name, name + ENDING]
