"""The numbers under the plane, with their names and meanings."""

from erm_gui.charts.panel_parts import Term
from erm_gui.experiments.draws import JudgedPick
from erm_gui.scene.layers import BEST, PICK, TERMS, TRAINING_ERROR, TRUE_ERROR
from erm_gui.scene.scene import Layer
from erm_gui.theory.learners.protocol import NO_THEORY
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.learn.settings import SPLIT
from erm_gui.words.glossary import with_books_remark
from erm_gui.words.notation import in_force, say

HIDDEN, PENDING = "?", "…"
ERM_TERMS = (
    Term(
        "",
        "<training error>",
        "<training>(<pick>)",
        "The share of the sample that <pick> gets wrong. Exact.",
    ),
    Term(
        "    ",
        "<true error>",
        "<true>(<pick>)",
        "The chance that <pick> gets a new point from <distribution> wrong. Integrated, not read "
        "off a test set.",
    ),
    Term(
        "=", "irreducible", "<true>(<bayes>)", "The error of <bayes>, the best of all classifiers."
    ),
    Term(
        "+",
        "approximation",
        "<true>(<best>) − <true>(<bayes>)",
        "What <best>, the best in the class, loses against <bayes>. It plays the part of bias.",
    ),
    Term(
        "+",
        "estimation",
        "<true>(<pick>) − <true>(<best>)",
        "What <pick> loses against <best> by seeing only a sample. It plays the part of variance.",
    ),
)

SURROGATE_TERMS = (
    Term(
        "",
        "<training error>",
        "<training>(<rival>)",
        "The share of the sample that the learner’s pick <rival> gets wrong.",
    ),
    ERM_TERMS[1]._replace(
        symbol="<true>(<rival>)",
        meaning="The chance that <rival> gets a new point from <distribution> wrong. "
        "Integrated, not read off a test set.",
    ),
    ERM_TERMS[2],
    ERM_TERMS[3]._replace(
        meaning="At most this much: <best> is only the best that a search has found."
    ),
    Term(
        "+",
        "excess over",
        "best found",
        "Not estimation error: this learner does not minimize mistakes, so it need not vanish.",
    ),
)

FLEXIBLE_TERMS = (
    SURROGATE_TERMS[0],
    SURROGATE_TERMS[1]._replace(
        meaning="The chance that <rival> gets a new point from <distribution> wrong, to the digits "
        "that hold."
    ),
    ERM_TERMS[2],
    Term(
        "+",
        "excess over <bayes>",
        "<true>(<rival>) − <true>(<bayes>)",
        f"What <rival> loses against <bayes>. {NO_THEORY}",
    ),
)
TERMS_BY_KIND = {"exact": ERM_TERMS, "practical": SURROGATE_TERMS, "flexible": FLEXIBLE_TERMS}


def pick_terms(results: LearnResults) -> tuple[Term, ...]:
    terms: tuple[Term, ...] = TERMS_BY_KIND[results.learner.kind]
    if terms is ERM_TERMS and not results.best_is_exact:
        meaning = say("At least this much estimation error: the true <best> may be better still.")
        terms = (*ERM_TERMS[:3], SURROGATE_TERMS[3], SURROGATE_TERMS[4]._replace(meaning=meaning))
    if results.method.has_class:
        meaning = with_books_remark(terms[3].meaning, in_force())
        terms = (*terms[:3], terms[3]._replace(meaning=meaning), *terms[4:])
    if results.on_a_table:
        meaning = "The share of mistakes on all rows of the table, those in the sample included."
        terms = (terms[0], terms[1]._replace(meaning=meaning), *terms[2:])
    return tuple(map(Term.worded, terms if results.scene.shows(SPLIT) else terms[:2]))


def pick_numbers(results: LearnResults) -> list[str]:
    pick, split = results.pick.current, results.split or [None] * 4
    numbers = _written(results, [pick.training_error if pick else None, *split], results.fit)
    owners: tuple[Layer, ...] = PICK, PICK, TERMS, BEST, PICK
    for place, layer in enumerate(owners):
        numbers[place] = numbers[place] if results.scene.shows(layer) else HIDDEN
    if not results.method.has_class:
        del numbers[3]
    elif not results.best_is_exact and numbers[3] not in (HIDDEN, PENDING):
        numbers[3] = f"≤{numbers[3]}" if float(numbers[3]) else f"<{numbers[3][:-1]}1"
    return numbers[: len(pick_terms(results))]


def both_errors(results: LearnResults, fit: JudgedPick | None) -> list[str]:
    return _written(results, [fit.training_error, fit.true_error] if fit else [None, None], fit)


def unseen_number(results: LearnResults, fit: JudgedPick | None) -> str:
    if fit and fit.unseen_error is None and results.scene.shows(TRUE_ERROR):
        return "none"
    return _written(results, [None, fit.unseen_error if fit else None], fit)[1]


def _written(
    results: LearnResults, values: list[float | None], fit: JudgedPick | None
) -> list[str]:
    def write(value: float | None, layer: Layer, may_be_rough: bool) -> str:
        digits = results.digits if layer is TRAINING_ERROR else results.digits_of(fit)
        about = "≈" if may_be_rough and fit and fit.is_rough else ""
        if not results.scene.shows(layer):
            return HIDDEN
        return PENDING if value is None else f"{about}{value:.{digits}f}"

    layers: tuple[Layer, ...] = TRAINING_ERROR, TRUE_ERROR, TERMS, TERMS, TERMS
    return list(map(write, values, layers, (False, True, False, False, True)))
