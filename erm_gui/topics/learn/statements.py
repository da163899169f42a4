"""Learn's definitions and theorems."""

from collections.abc import Callable

from erm_gui.scene.layers import BEST, BOUND, PICK, TERMS, TRAINING_ERROR, TRUE_ERROR
from erm_gui.theory.learners import ERM
from erm_gui.topics.common.latex import BEST_ERROR, GAP, LIKELY, PICK_ERROR
from erm_gui.topics.common.topic import Statement
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.learn.settings import BAYES, FRESH, INTERVAL, MEASURED, SAMPLE, SLOPE, LearnView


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


ARGMIN = r"\underset{h \in H}{\operatorname{argmin}}\ "
STATEMENTS = (
    Statement(
        "sample",
        "Assumption · the data",
        "ink",
        r"$(x^{(1)}, y^{(1)}), \ldots, (x^{(m)}, y^{(m)})$"
        "\nare drawn i.i.d. from $D$: independently, and all from that one distribution.",
        "$m$ = {m} points",
        needs=[SAMPLE],
        when=lambda r: not (r.draw.edits or r.draw.whole),
    ),
    Statement(
        "training-error",
        "Definition · training error",
        "ink",
        r"$\hat\varepsilon(h) = \frac{1}{m} \sum_{i=1}^{m} 1\{h(x^{(i)}) \neq y^{(i)}\}$",
        r"$\hat\varepsilon(\pick{\hat h})$ = {mistakes} / {m} = {training_error}",
        needs=[PICK, TRAINING_ERROR],
        when=_has_pick,
    ),
    Statement(
        "true-error",
        "Definition · true, or generalization, error",
        "ink",
        r"$\varepsilon(h) = P_{(x, y) \sim D}\,(h(x) \neq y)$",
        r"$\varepsilon(\pick{\hat h})$ = {true_error}, over all of $D$",
        needs=[PICK, TRUE_ERROR],
        when=_has_pick,
    ),
    Statement(
        "erm",
        "Definition · empirical risk minimization",
        "pick",
        "Fix a class $H$ of hypotheses, and pick\n"
        rf"$\pick{{\hat h}} = {ARGMIN}\hat\varepsilon(h)$",
        r"$H$ = {class}, and $\hat\varepsilon(\pick{\hat h})$ = {training_error}",
        needs=[PICK, TRAINING_ERROR],
        when=_has_pick,
    ),
    Statement(
        "surrogate",
        "Definition · a practical learner",
        "rival",
        "With a convex loss $L$, pick\n"
        rf"$\rival{{\tilde h}} = {ARGMIN}\sum_{{i=1}}^{{m}} L(\text{{margin}}_i)$"
        "\noften with a penalty on large weights.",
        r"$\varepsilon(\rival{\tilde h})$ = {learner_error}, and "
        r"$\varepsilon(\pick{\hat h})$ = {true_error}",
        needs=[PICK, TRUE_ERROR],
        when=_has_surrogate,
    ),
    Statement(
        "bayes",
        "Definition · the Bayes classifier",
        "bayes",
        r"$\bayes{g} = \underset{\text{all } h}{\operatorname{argmin}}\ \varepsilon(h)$",
        r"$\bayes{\varepsilon(g)}$ = {irreducible}",
        needs=[BAYES],
    ),
    Statement(
        "best-in-class",
        "Definition · the best in the class",
        "best",
        rf"$\best{{h^*}} = {ARGMIN}\varepsilon(h)$",
        f"${BEST_ERROR}$ = {{best_error}}",
        needs=[BEST],
        when=_has_terms,
    ),
    Statement(
        "decomposition",
        "Identity · three kinds of error",
        "pick",
        r"$\varepsilon(\hat h) =$ $\bayes{\underbrace{\varepsilon(g)}_{\text{irreducible}}}$ "
        r"$+\ \best{\underbrace{\varepsilon(h^*) - \varepsilon(g)}_{\text{approximation}}}$ "
        r"$+\ \pick{\underbrace{\varepsilon(\hat h) - \varepsilon(h^*)}_{\text{estimation}}}$",
        "{true_error} = {irreducible} + {approximation} + {estimation}",
        needs=[PICK, BEST, TERMS],
        when=_has_terms,
    ),
    Statement(
        "twice-gamma",
        "Lemma · from γ to 2γ",
        "bound",
        rf"In any class, finite or not: if ${GAP} \leq \bound{{\gamma}}$ for all $h \in H$, then"
        "\n"
        rf"${PICK_ERROR} \leq {BEST_ERROR} + \bound{{2 \gamma}}$",
    ),
    Statement(
        "rademacher-bound",
        "Theorem · the Rademacher bound",
        "bound",
        rf"{LIKELY} for all $h \in H$,"
        "\n"
        rf"${GAP} \leq$ $\bound{{R + \sqrt{{\frac{{\ln(2 / \delta)}}{{2m}}}}}}$",
        "$R$ ≈ {learn_rademacher}, a mean of {trials} trials,\n"
        r"so $\bound{\gamma}$ ≈ {learn_gamma}",
        needs=[BOUND],
        when=_shows_bound("rademacher"),
    ),
    Statement(
        "realizable",
        "Theorem · the realizable case",
        "bound",
        r"If one of $k$ members has $\varepsilon(h) = 0$, then "
        r"with probability at least $1 - \delta$, "
        rf"${PICK_ERROR} \leq \bound{{\gamma = \ln(k / \delta) / m}}$",
        "$m$ = {m}: $\\bound{\\gamma}$ = {learn_gamma}",
        needs=[BOUND],
        when=_shows_bound("realizable"),
    ),
    Statement(
        "rate",
        "Reading · rates",
        "pick",
        "On logarithmic axes, an error that goes like $m^s$ is a line of slope $s$. "
        r"Fast: $1/m$, or $s = {-1}$. Slow: $1/\sqrt{m}$, or $s = {-\frac{1}{2}}$.",
        "Measured $s$: {slope}",
        needs=[MEASURED, SLOPE],
    ),
    Statement(
        "test-set",
        "Corollary · a test set",
        "bound",
        f"{LIKELY} on $n$ new points from $D$,\n"
        r"$|\varepsilon(\hat h) - \hat\varepsilon_{\text{test}}(\hat h)|$ "
        r"$\leq \bound{\sqrt{\frac{\ln(2/\delta)}{2n}}}$",
        "{new_error} ± {test_margin}, from {new_points} points",
        needs=[FRESH, INTERVAL, PICK],
        when=lambda r: r.scene[LearnView.fresh] > 0 and not r.on_a_table,
    ),
)
