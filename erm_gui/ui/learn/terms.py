"""The numbers under the plane, with their names and meanings."""

from erm_gui.results.learn.results import LearnResults
from erm_gui.theory.methods import LEARNER_TITLES
from erm_gui.ui.style.theme import Theme
from erm_gui.ui.widgets.equation import Equation, Row, Term

HIDDEN, PENDING = "?", "…"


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

SURROGATE_TERMS = (
    Term(
        "",
        "training error",
        "ε̂(h̃)",
        "The share of the sample that the learner’s pick h̃ gets wrong.",
    ),
    TERMS[1]._replace(symbol="ε(h̃)", meaning=TERMS[1].meaning.replace("ĥ", "h̃")),
    TERMS[2],
    TERMS[3]._replace(meaning="At most this much: h* is only the best that a search has found."),
    Term(
        "+",
        "excess over",
        "best found",
        "Not estimation error: this learner does not minimize mistakes, so it need not vanish.",
    ),
)


def write_terms(equation: Equation, results: LearnResults, theme: Theme) -> None:
    terms = TERMS if results.method.is_erm else SURROGATE_TERMS
    if results.method.is_erm and not results.best_is_exact:
        meaning = "At least this much estimation error: the true h* may be better still."
        terms = (*TERMS[:3], SURROGATE_TERMS[3], SURROGATE_TERMS[4]._replace(meaning=meaning))
    colors = theme.ink, theme.ink, theme.bayes, theme.best, theme.pick
    count = None if results.scene.shows("split") else 2
    equation.draw(
        theme, terms[:count], pick_numbers(results)[:count], colors, other_rows(results, theme)
    )


def pick_numbers(results: LearnResults) -> list[str]:
    fit, floors, true_error = results.fit.current, results.floors, results.true_error
    values: list[float | None] = [fit.training_error if fit else None, None, None, None, None]
    if floors and true_error is not None:
        values[1:] = floors.split(true_error, results.digits)
    numbers = _written(results, values)
    for place, layer in enumerate(("pick", "pick", "terms", "best", "pick")):
        numbers[place] = numbers[place] if results.scene.shows(layer) else HIDDEN
    if not results.best_is_exact and numbers[3] not in (HIDDEN, PENDING):
        numbers[3] = f"≤{numbers[3]}"
    return numbers


def other_rows(results: LearnResults, theme: Theme) -> list[Row]:
    rows = []
    if (method := results.experiment.rival) and results.scene.shows("pick"):
        rival = results.rival.current
        numbers = _written(
            results, [rival.training_error if rival else None, results.rival_true_error]
        )
        rows.append(Row(numbers, LEARNER_TITLES[method.learner], theme.rival))
    if results.scene.shows("own"):
        numbers = _written(results, [results.own.training_error, results.own_true_error])
        rows.append(Row(numbers, f"your {results.hypotheses.words.member}", theme.own))
    return rows


def _written(results: LearnResults, values: list[float | None]) -> list[str]:
    def write(value: float | None, layer: str) -> str:
        if not results.scene.shows(layer):
            return HIDDEN
        return PENDING if value is None else f"{value:.{results.digits}f}"

    return list(map(write, values, ("training-error", "true-error", "terms", "terms", "terms")))
