"""The numbers under the plane, with their names and meanings."""

from typing import NamedTuple

from erm_gui.ui.learn.results import LearnResults
from erm_gui.ui.theme import Theme

HIDDEN, PENDING = "?", "…"


class Term(NamedTuple):
    sign: str  # before it
    name: str
    symbol: str
    meaning: str


TERMS = (
    Term("", "training error", "ε̂(ĥ)", "The share of the sample that ĥ gets wrong. Exact."),
    Term(
        "    ",
        "true error",
        "ε(ĥ)",
        "The chance that ĥ gets a new point from D wrong. Integrated, not read off a test set.",
    ),
    Term("=", "irreducible", "ε(g)", "The error of g, the best of all classifiers."),
    Term(
        "+",
        "approximation",
        "ε(h*) − ε(g)",
        "What h*, the best in the class, loses against g. It plays the part of bias.",
    ),
    Term(
        "+",
        "estimation",
        "ε(ĥ) − ε(h*)",
        "What ĥ loses against h* by seeing only a sample. It plays the part of variance.",
    ),
)


def term_colors(theme: Theme) -> tuple[str, ...]:
    return theme.ink, theme.ink, theme.bayes, theme.best, theme.pick


def pick_numbers(results: LearnResults) -> list[str]:
    fit, floors, true_error = results.fit.current, results.floors, results.true_error
    values: list[float | None] = [fit.training_error if fit else None, None, None, None, None]
    if floors and true_error is not None:
        values[1:] = floors.split(true_error, _digits(results))
    return _written(results, values)


def own_numbers(results: LearnResults) -> list[str]:
    return _written(results, [results.own.training_error, results.own_true_error])


def _written(results: LearnResults, values: list[float | None]) -> list[str]:
    def write(value: float | None, layer: str) -> str:
        if not results.scene.shows(layer):
            return HIDDEN
        return PENDING if value is None else f"{value:.{_digits(results)}f}"

    return list(map(write, values, ("training-error", "true-error", "terms", "terms", "terms")))


def _digits(results: LearnResults) -> int:
    return 3 if results.experiment.m < 1000 else 4
