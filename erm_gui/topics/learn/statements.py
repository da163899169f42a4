"""Learn's definitions and theorems."""

from collections.abc import Callable

from erm_gui.scene.layers import BEST, BOUND, PICK, TERMS, TRAINING_ERROR, TRUE_ERROR
from erm_gui.scene.scene import Scene
from erm_gui.theory.learners import ERM
from erm_gui.topics.common.latex import BEST_ERROR, GAP, LIKELY, PICK_ERROR
from erm_gui.topics.common.topic import Statement
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.learn.settings import BAYES, FRESH, INTERVAL, MEASURED, SAMPLE, SLOPE, LearnView
from erm_gui.words.notation import DEFAULT, in_force


def _has_pick(results: LearnResults) -> bool:
    return results.learner is ERM and not results.searching


def _has_surrogate(results: LearnResults) -> bool:
    rival = results.experiment.rival
    return _has_pick(results) and rival is not None and rival.has_class


def _has_terms(results: LearnResults) -> bool:
    return _has_pick(results) and results.best_is_exact


def _shows_bound(id: str) -> Callable[[LearnResults], bool]:
    def when(results: LearnResults) -> bool:
        low, high = results.experiment.curve_range
        return results.bound.id == id and low <= results.experiment.m <= high

    return when


def _by_its_own_name(scene: Scene) -> dict[str, str]:
    is_usual = in_force().true_error == DEFAULT.true_error
    return {} if is_usual else {"heading": "Definition · <true error>"}


def _with_the_samples_name(scene: Scene) -> dict[str, str]:
    return {"text": f"$<sample> =$ {EXAMPLES}"} if "sample" in in_force().symbols else {}


def _with_the_books_terms(scene: Scene) -> dict[str, str]:
    said = f"{THREE_NUMBERS}\nThe book’s approximation error is the first two together."
    return {"numbers": said} if in_force().approximation_includes_irreducible else {}


ARGMIN = r"\underset{<hypothesis> \in <class>}{\operatorname{argmin}}\ "
EXAMPLES = (
    r"$(<first point>, <first label>), \ldots, (<last point>, <last label>)$"
    "\nare drawn i.i.d. from $<distribution>$: "
    "independently, and all from that one distribution."
)
THREE_NUMBERS = "{true_error} = {irreducible} + {approximation} + {estimation}"
STATEMENTS = (
    Statement(
        "sample",
        "Assumption · the data",
        "ink",
        EXAMPLES,
        "$<size>$ = {m} points",
        needs=[SAMPLE],
        when=lambda r: not (r.draw.edits or r.draw.whole),
        reworded=_with_the_samples_name,
    ),
    Statement(
        "training-error",
        "Definition · <training error>",
        "ink",
        r"$<training>(<hypothesis>) = \frac{1}{<size>} \sum_{<index>=1}^{<size>} "
        r"1\{<hypothesis>(<each point>) \neq <each label>\}$",
        r"$<training>(\pick{<pick>})$ = {mistakes} / {m} = {training_error}",
        needs=[PICK, TRAINING_ERROR],
        when=_has_pick,
    ),
    Statement(
        "true-error",
        "Definition · true, or generalization, error",
        "ink",
        r"$<true>(<hypothesis>) = <probability>_{(<point>, <output>) \sim <distribution>}"
        r"\,(<hypothesis>(<point>) \neq <output>)$",
        r"$<true>(\pick{<pick>})$ = {true_error}, over all of $<distribution>$",
        needs=[PICK, TRUE_ERROR],
        when=_has_pick,
        reworded=_by_its_own_name,
    ),
    Statement(
        "erm",
        "Definition · empirical risk minimization",
        "pick",
        "Fix a class $<class>$ of hypotheses, and pick\n"
        rf"$\pick{{<pick>}} = {ARGMIN}<training>(<hypothesis>)$",
        r"$<class>$ = {class}, and $<training>(\pick{<pick>})$ = {training_error}",
        needs=[PICK, TRAINING_ERROR],
        when=_has_pick,
    ),
    Statement(
        "surrogate",
        "Definition · a practical learner",
        "rival",
        "With a convex loss $<loss>$, pick\n"
        rf"$\rival{{<rival>}} = {ARGMIN}"
        r"\sum_{<index>=1}^{<size>} <loss>(\text{margin}_<index>)$"
        "\noften with a penalty on large weights.",
        r"$<true>(\rival{<rival>})$ = {learner_error}, and "
        r"$<true>(\pick{<pick>})$ = {true_error}",
        needs=[PICK, TRUE_ERROR],
        when=_has_surrogate,
    ),
    Statement(
        "bayes",
        "Definition · the Bayes classifier",
        "bayes",
        r"$\bayes{<bayes>} = \underset{\text{all } <hypothesis>}{\operatorname{argmin}}"
        r"\ <true>(<hypothesis>)$",
        r"$\bayes{<true>(<bayes>)}$ = {irreducible}",
        needs=[BAYES],
    ),
    Statement(
        "best-in-class",
        "Definition · the best in the class",
        "best",
        rf"$\best{{<best>}} = {ARGMIN}<true>(<hypothesis>)$",
        f"${BEST_ERROR}$ = {{best_error}}",
        needs=[BEST],
        when=_has_terms,
    ),
    Statement(
        "decomposition",
        "Identity · three kinds of error",
        "pick",
        r"$<true>(<pick>) =$ $\bayes{\underbrace{<true>(<bayes>)}_{\text{irreducible}}}$ "
        r"$+\ \best{\underbrace{<true>(<best>) - <true>(<bayes>)}_{\text{approximation}}}$ "
        r"$+\ \pick{\underbrace{<true>(<pick>) - <true>(<best>)}_{\text{estimation}}}$",
        THREE_NUMBERS,
        needs=[PICK, BEST, TERMS],
        when=_has_terms,
        reworded=_with_the_books_terms,
    ),
    Statement(
        "twice-gamma",
        "Lemma · from <tolerance> to 2<tolerance>",
        "bound",
        rf"In any class, finite or not: if ${GAP} \leq \bound{{<tolerance>}}$ "
        r"for all $<hypothesis> \in <class>$, then"
        "\n"
        rf"${PICK_ERROR} \leq {BEST_ERROR} + \bound{{2 <tolerance>}}$",
    ),
    Statement(
        "rademacher-bound",
        "Theorem · the Rademacher bound",
        "bound",
        rf"{LIKELY} for all $<hypothesis> \in <class>$,"
        "\n"
        rf"${GAP} \leq$ $\bound{{<rademacher> + \sqrt{{\frac{{\ln(2 / <failure>)}}{{2<size>}}}}}}$",
        "$<rademacher>$ ≈ {learn_rademacher}, a mean of {trials} trials,\n"
        r"so $\bound{<tolerance>}$ ≈ {learn_gamma}",
        needs=[BOUND],
        when=_shows_bound("rademacher"),
    ),
    Statement(
        "realizable",
        "Theorem · the realizable case",
        "bound",
        r"If one of $<members>$ members has $<true>(<hypothesis>) = 0$, then "
        r"with probability at least $1 - <failure>$, "
        rf"${PICK_ERROR} \leq \bound{{<tolerance> = \ln(<members> / <failure>) / <size>}}$",
        "$<size>$ = {m}: $\\bound{<tolerance>}$ = {learn_gamma}",
        needs=[BOUND],
        when=_shows_bound("realizable"),
    ),
    Statement(
        "rate",
        "Reading · rates",
        "pick",
        "On logarithmic axes, an error that goes like $<size>^s$ is a line of slope $s$. "
        r"Fast: $1/<size>$, or $s = {-1}$. Slow: $1/\sqrt{<size>}$, or $s = {-\frac{1}{2}}$.",
        "Measured $s$: {slope}",
        needs=[MEASURED, SLOPE],
    ),
    Statement(
        "test-set",
        "Corollary · a test set",
        "bound",
        f"{LIKELY} on $<tests>$ new points from $<distribution>$,\n"
        r"$|<true>(<pick>) - <test error>(<pick>)|$ "
        r"$\leq \bound{\sqrt{\frac{\ln(2/<failure>)}{2<tests>}}}$",
        "{new_error} ± {test_margin}, from {new_points} points",
        needs=[FRESH, INTERVAL, PICK],
        when=lambda r: r.scene[LearnView.fresh] > 0 and not r.on_a_table,
    ),
)
