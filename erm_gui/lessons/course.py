"""The way through the built-in lessons, for one who takes them alone."""

from erm_gui.lessons.built_in_lessons import ENDING, LECTURES, TOUR, built_in, short_lessons
from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.lessons.practice import Progress

WORDS_A_MINUTE = 120  # slow, since each sentence is checked against a picture
LOOKING, STATEMENT, PREDICTION = 0.3, 0.4, 0.5  # minutes
BUILDS_ON = {  # directly; each of those names its own
    "erm": ("errors",),
    "surrogates": ("erm",),
    "decomposition": ("erm",),
    "bias-variance": ("decomposition",),
    "squared-loss": ("bias-variance",),
    "hoeffding": ("errors",),
    "union": ("erm", "hoeffding"),
    "uniform": ("decomposition", "union"),
    "bits": ("uniform",),
    "growth": ("uniform", "vc"),
    "pac": ("growth",),
    "lunch": ("decomposition", "vc"),
    "noise": ("growth",),
    "rates": ("uniform",),
    "test-sets": ("union",),
    "validation": ("bias-variance", "growth", "test-sets"),
    "interpolation": ("bias-variance",),
}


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


def to_read_first(name: str, progress: Progress) -> list[str]:
    return [each for each in BUILDS_ON.get(name, ()) if steps_left(each, progress)]


def resuming_step(name: str, progress: Progress) -> int:
    """Where the lesson was left, or else the first that is not done."""
    return progress.stopped.get(name, min(steps_left(name, progress), default=0))


def to_continue(progress: Progress) -> str:
    """The first that is unfinished, from the one that was last open. Empty if none is."""
    if progress.latest in progress.stopped:
        return progress.latest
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
