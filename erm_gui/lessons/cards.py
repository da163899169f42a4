"""The definitions and theorems: in symbols, and then with the picture's numbers.

Lessons, a panel's mathematics and the reference in Help all take them from here.
"""

from collections.abc import Callable
from typing import NamedTuple

from erm_gui.documents.lesson import Step
from erm_gui.documents.names import LayerName, PanelName, StatementName
from erm_gui.results.figures import Facts
from erm_gui.results.markup import read
from erm_gui.wording import Card, Idea

Condition = Callable[[Facts], bool]


class Statement(NamedTuple):
    heading: str
    idea: Idea
    text: str  # a formula in several pieces can break between them
    numbers: str
    applies: Condition  # whether the picture has such numbers, and does not hide them


def on(place: str, *layers: LayerName, when: Condition = lambda f: True) -> Condition:
    """The place is a workspace, or a page of Bounds."""

    def applies(facts: Facts) -> bool:
        view = facts.scene.view
        here = view.page if view.workspace == "bounds" else view.workspace
        return here == place and all(map(facts.scene.shows, layers)) and when(facts)

    return applies


def _has_pick(facts: Facts) -> bool:
    return facts.learn.method.is_erm and not facts.learn.searching


def _has_surrogate(facts: Facts) -> bool:
    rival = facts.scene.experiment.rival
    return _has_pick(facts) and rival is not None and not rival.is_flexible


def _has_exact_rungs(facts: Facts) -> bool:
    return facts.ladder.of_classes and facts.ladder.is_exact


def _has_terms(facts: Facts) -> bool:
    return _has_pick(facts) and facts.learn.best_is_exact


def _solves_for_m(kind: str) -> Condition:
    def when(facts: Facts) -> bool:
        return (facts.scene.calculator.kind, facts.scene.calculator.unknown) == (kind, "m")

    return on("data", "bound", when=when)


def _shows_bound(id: str) -> Condition:
    def when(facts: Facts) -> bool:
        low, high = facts.scene.experiment.curve_range
        return facts.learn.bound.id == id and low <= facts.scene.experiment.m <= high

    return on("learn", "bound", when=when)


PICK, BEST = r"\pick{\varepsilon(\hat h)}", r"\best{\varepsilon(h^*)}"
GAP = r"|\varepsilon(h) - \hat\varepsilon(h)|"
ARGMIN = r"\underset{h \in H}{\operatorname{argmin}}\ "
LIKELY = r"With probability at least $1 - \delta$,"

STATEMENTS: dict[StatementName, Statement] = {
    "sample": Statement(
        "Assumption · the data",
        "ink",
        r"$(x^{(1)}, y^{(1)}), \ldots, (x^{(m)}, y^{(m)})$"
        "\nare drawn i.i.d. from $D$: independently, and all from that one distribution.",
        "$m$ = {m} points",
        on("learn", "sample", when=lambda f: not (f.learn.draw.edits or f.learn.draw.whole)),
    ),
    "training-error": Statement(
        "Definition · training error",
        "ink",
        r"$\hat\varepsilon(h) = \frac{1}{m} \sum_{i=1}^{m} 1\{h(x^{(i)}) \neq y^{(i)}\}$",
        r"$\hat\varepsilon(\pick{\hat h})$ = {mistakes} / {m} = {training_error}",
        on("learn", "pick", "training-error", when=_has_pick),
    ),
    "true-error": Statement(
        "Definition · true, or generalization, error",
        "ink",
        r"$\varepsilon(h) = P_{(x, y) \sim D}\,(h(x) \neq y)$",
        r"$\varepsilon(\pick{\hat h})$ = {true_error}, over all of $D$",
        on("learn", "pick", "true-error", when=_has_pick),
    ),
    "erm": Statement(
        "Definition · empirical risk minimization",
        "pick",
        "Fix a class $H$ of hypotheses, and pick\n"
        rf"$\pick{{\hat h}} = {ARGMIN}\hat\varepsilon(h)$",
        r"$H$ = {class}, and $\hat\varepsilon(\pick{\hat h})$ = {training_error}",
        on("learn", "pick", "training-error", when=_has_pick),
    ),
    "surrogate": Statement(
        "Definition · a practical learner",
        "rival",
        "With a convex loss $L$, pick\n"
        rf"$\rival{{\tilde h}} = {ARGMIN}\sum_{{i=1}}^{{m}} L(\text{{margin}}_i)$"
        "\noften with a penalty on large weights.",
        r"$\varepsilon(\rival{\tilde h})$ = {learner_error}, and "
        r"$\varepsilon(\pick{\hat h})$ = {true_error}",
        on("learn", "pick", "true-error", when=_has_surrogate),
    ),
    "bayes": Statement(
        "Definition · the Bayes classifier",
        "bayes",
        r"$\bayes{g} = \underset{\text{all } h}{\operatorname{argmin}}\ \varepsilon(h)$",
        r"$\bayes{\varepsilon(g)}$ = {irreducible}",
        on("learn", "bayes"),
    ),
    "best-in-class": Statement(
        "Definition · the best in the class",
        "best",
        rf"$\best{{h^*}} = {ARGMIN}\varepsilon(h)$",
        f"${BEST}$ = {{best_error}}",
        on("learn", "best", when=_has_terms),
    ),
    "decomposition": Statement(
        "Identity · three kinds of error",
        "pick",
        r"$\varepsilon(\hat h) =$ $\bayes{\underbrace{\varepsilon(g)}_{\text{irreducible}}}$ "
        r"$+\ \best{\underbrace{\varepsilon(h^*) - \varepsilon(g)}_{\text{approximation}}}$ "
        r"$+\ \pick{\underbrace{\varepsilon(\hat h) - \varepsilon(h^*)}_{\text{estimation}}}$",
        "{true_error} = {irreducible} + {approximation} + {estimation}",
        on("learn", "pick", "best", "terms", when=_has_terms),
    ),
    "bias-variance": Statement(
        "Reading · bias and variance",
        "best",
        r"$\best{\varepsilon(h^*) - \varepsilon(g)}$ acts as bias: "
        "new members of $H$ never raise it."
        "\n"
        r"$\pick{\varepsilon(\hat h) - \varepsilon(h^*)}$ acts as variance: "
        "it tends to rise.",
        "At {best_size}: approximation {best_size_bias},\nestimation {best_size_variance}",
        on("trade-off", "best-rung", "terms", when=_has_exact_rungs),
    ),
    "hoeffding": Statement(
        "Theorem · Hoeffding’s inequality",
        "bound",
        r"For the share of heads $\hat\varphi$ in $m$ independent flips,"
        "\n"
        r"$P(|\varphi - \hat\varphi| > \gamma) \leq \bound{2 e^{-2 \gamma^2 m}}$",
        r"$\bound{2 e^{-2 \cdot \number{tolerance}^2 \cdot \number{flips}}}$ = {hoeffding}",
        on("coin", "bound"),
    ),
    "hoeffding-for-h": Statement(
        "Corollary · one hypothesis",
        "bound",
        "For an $h$ that is fixed before the sample,\n"
        rf"$P({GAP} > \gamma) \leq \bound{{2 e^{{-2 \gamma^2 m}}}}$",
        r"$\bound{2 e^{-2 \cdot \number{tolerance}^2 \cdot \number{flips}}}$ = {hoeffding}",
        on("coin", "bound"),
    ),
    "union-bound": Statement(
        "Lemma · the union bound",
        "bound",
        "For any events, independent or not,\n"
        r"$P(A_1 \cup \cdots \cup A_k) \leq \bound{\sum_{i=1}^{k} P(A_i)}$",
        "With {flips} flips, at most\n{coins} × {single_bound} ≈ {summed_bound}",
        on("coins", "bound"),
    ),
    "uniform-convergence": Statement(
        "Theorem · uniform convergence",
        "bound",
        "If $H$ has $k$ members,\n"
        rf"$P(\exists h \in H : {GAP} > \gamma)$ $\leq \bound{{2 k e^{{-2 \gamma^2 m}}}}$",
        r"$\bound{2 \cdot \number{lines} "
        r"\cdot e^{-2 \cdot \number{tube_gamma}^2 \cdot \number{tube_m}}}$"
        r" ≈ {delta} = $\delta$",
        on("tube", "bound"),
    ),
    "sample-complexity": Statement(
        "Corollary · sample complexity",
        "bound",
        rf"{LIKELY} all $k$ gaps are at most $\gamma$ once"
        "\n"
        r"$m \geq \bound{\frac{\ln(2k / \delta)}{2 \gamma^2}}$",
        r"$\dfrac{\ln(2 \cdot \number{k} / \number{delta})}{2 \cdot \number{needed_gamma}^2}$"
        " → {needed_m}",
        _solves_for_m("finite"),
    ),
    "guarantee": Statement(
        "Theorem · ERM is nearly best",
        "bound",
        r"If $H$ has $k$ members, then with probability at least $1 - \delta$,"
        "\n"
        rf"${PICK} \leq {BEST} + \bound{{2 \gamma}},$ "
        r"$\ \bound{\gamma} = \sqrt{\frac{\ln(2k / \delta)}{2m}}$",
        "{tube_true_error} against {tube_best_error} + 2 × {tube_gamma}",
        on("tube", "bound", "true-error"),
    ),
    "twice-gamma": Statement(
        "Lemma · from γ to 2γ",
        "bound",
        rf"In any class, finite or not: if ${GAP} \leq \bound{{\gamma}}$ for all $h \in H$, then"
        "\n"
        rf"${PICK} \leq {BEST} + \bound{{2 \gamma}}$",
        "",
        on("learn"),
    ),
    "bits": Statement(
        "Corollary · counting bits",
        "bound",
        r"$d$ parameters of $b$ bits give $k \leq 2^{bd}$, so it is enough that"
        "\n"
        r"$m \geq \bound{\frac{b d \ln 2 + \ln(2 / \delta)}{2 \gamma^2}}$",
        "$d$ = {parameters}, $b$ = {bits}: {needed_m} points",
        _solves_for_m("bits"),
    ),
    "shattering": Statement(
        "Definition · shattering",
        "ink",
        "$H$ shatters $m$ points if each of their $2^m$ labelings is given by some $h \\in H$.",
        "These {points} points get {possible} of the {labelings}",
        on("shatter", "verdict"),
    ),
    "vc-dimension": Statement(
        "Definition · VC dimension",
        "ink",
        r"$\text{VC}(H)$ is the largest $m$ for which $H$ shatters some set of $m$ points. "
        "With no largest, it is infinite.",
        "For {shatter_class} it is {vc}",
        on("shatter", "dimension"),
    ),
    "linear-vc": Statement(
        "Theorem · linear classifiers",
        "bound",
        r"For linear classifiers in $\mathbb{R}^n$," "\n" r"$\text{VC} = n + 1$",
        "$n$ = {dimensions} gives VC = {hyperplane_vc}",
        on("shatter", "dimension", when=lambda f: f.scene.shows("beyond")),
    ),
    "sauer": Statement(
        "Lemma · Sauer",
        "bound",
        "The number of labelings of any $m$ points is at most\n"
        r"$\bound{\sum_{i=0}^{\text{VC}} \binom{m}{i}}$",
        "{possible} ≤ {sauer}, of {labelings}",
        on("shatter", "dimension", when=lambda f: f.shatter.vc is not None),
    ),
    "vc-bound": Statement(
        "Theorem · the VC bound",
        "bound",
        rf"{LIKELY} for all $h \in H$ and $m \geq \text{{VC}}$,"
        "\n"
        rf"${GAP} \leq$ "
        r"$\bound{\sqrt{\frac{2\,\text{VC} \ln(e m / \text{VC})}{m}} "
        r"+ \sqrt{\frac{\ln(2 / \delta)}{2m}}}$",
        "VC = {needed_vc}: {needed_m} points bring it to {needed_gamma}",
        _solves_for_m("vc"),
    ),
    "vc-sample-complexity": Statement(
        "Corollary · how much data",
        "bound",
        r"For fixed $\gamma$ and $\delta$, it is enough to have" "\n" r"$m = \bound{O(\text{VC})}$",
        "Measured: about {points_per_vc} × VC points",
        on("data", "runs"),
    ),
    "no-free-lunch": Statement(
        "Theorem · no free lunch",
        "bound",
        "If fair coins label $N$ equally likely cells, every learner’s mean true error is "
        r"at least $\bound{\frac{1}{2} \left(1 - \frac{1}{N}\right)^m},$ "
        r"which is $\geq \frac{1}{4}$ while $m \leq N/2$.",
        "$N$ = {cells}, $m$ = {cell_m}:\nat least {least_error}",
        on("lunch", "exact", when=lambda f: not f.scene.proof.noisy_cells),
    ),
    "lower-bound": Statement(
        "Theorem · no learner does much better",
        "bound",
        r"For every learner and $m \geq \text{VC}$, some $D$ makes the mean "
        r"estimation error at least $\bound{c \sqrt{\text{VC} / m}},$ with one constant $c > 0$.",
        "Least: {least_error}\n$\\bound{2\\gamma}$ = {cell_bound}",
        on("lunch", "exact", "bound", when=lambda f: f.scene.proof.noisy_cells),
    ),
    "rademacher": Statement(
        "Definition · Rademacher complexity",
        "pick",
        "Over samples from $D$ whose labels are fair coin flips,\n"
        r"$\pick{R} = \text{mean of } \left(1 - 2 \cdot \min_{h \in H} \hat\varepsilon(h)\right)$",
        "For {noise_class}, $\\pick{R}$ ≈ {rademacher}\nfrom {runs} runs",
        on("noise", "runs"),
    ),
    "rademacher-bound": Statement(
        "Theorem · the Rademacher bound",
        "bound",
        rf"{LIKELY} for all $h \in H$,"
        "\n"
        rf"${GAP} \leq$ $\bound{{R + \sqrt{{\frac{{\ln(2 / \delta)}}{{2m}}}}}}$",
        "$R$ ≈ {learn_rademacher}, a mean of {trials} trials,\n"
        r"so $\bound{\gamma}$ ≈ {learn_gamma}",
        _shows_bound("rademacher"),
    ),
    "realizable": Statement(
        "Theorem · the realizable case",
        "bound",
        r"If one of $k$ members has $\varepsilon(h) = 0$, then "
        r"with probability at least $1 - \delta$, "
        rf"${PICK} \leq \bound{{\gamma = \ln(k / \delta) / m}}$",
        "$m$ = {m}: $\\bound{\\gamma}$ = {learn_gamma}",
        _shows_bound("realizable"),
    ),
    "rate": Statement(
        "Reading · rates",
        "pick",
        "On logarithmic axes, an error that goes like $m^s$ is a line of slope $s$. "
        r"Fast: $1/m$, or $s = {-1}$. Slow: $1/\sqrt{m}$, or $s = {-\frac{1}{2}}$.",
        "Measured $s$: {slope}",
        on("learn", "measured", "slope"),
    ),
    "test-set": Statement(
        "Corollary · a test set",
        "bound",
        f"{LIKELY} on $n$ new points from $D$,\n"
        r"$|\varepsilon(\hat h) - \hat\varepsilon_{\text{test}}(\hat h)|$ "
        r"$\leq \bound{\sqrt{\frac{\ln(2/\delta)}{2n}}}$",
        "{new_error} ± {test_margin}, from {new_points} points",
        on(
            "learn",
            "fresh",
            "interval",
            "pick",
            when=lambda f: f.scene.view.fresh > 0 and not f.learn.on_a_table,
        ),
    ),
    "validation": Statement(
        "Corollary · validation",
        "bound",
        "Of $k$ picks, take the best on $n$ points that none of them has seen. "
        f"{LIKELY} its true error is within\n"
        r"$\bound{2 \sqrt{\frac{\ln(2k/\delta)}{2n}}}$ of the least among them.",
        "",
        on("trade-off"),
    ),
}
OF_PANELS: dict[PanelName, tuple[StatementName, ...]] = {
    "plane": ("sample", "training-error", "true-error", "erm"),
    "decomposition": ("bayes", "best-in-class", "decomposition"),
    "bounds": ("twice-gamma", "vc-bound", "rademacher-bound", "realizable"),
    "landscape": ("training-error", "true-error"),
    "losses": ("erm", "surrogate"),
    "ladder": ("decomposition", "bias-variance"),
    "classes": ("decomposition", "bias-variance"),
    "rules": ("test-set", "validation"),
    "coin": ("hoeffding", "hoeffding-for-h"),
    "tails": ("hoeffding",),
    "flips": ("hoeffding", "hoeffding-for-h"),
    "coins": ("hoeffding", "union-bound"),
    "union": ("union-bound",),
    "events": ("union-bound",),
    "tube": ("uniform-convergence", "guarantee"),
    "gaps": ("uniform-convergence",),
    "line": ("training-error", "true-error"),
    "calculator": ("sample-complexity", "bits", "vc-bound", "realizable"),
    "stored": ("bits",),
    "needed": ("linear-vc", "vc-sample-complexity"),
    "against-bound": ("vc-bound", "vc-sample-complexity"),
    "cells": ("no-free-lunch", "lower-bound"),
    "least-by-m": ("no-free-lunch", "lower-bound", "rate"),
    "least-by-n": ("no-free-lunch", "lower-bound"),
    "noise": ("rademacher", "rademacher-bound"),
    "fits": ("rademacher",),
    "noise-classes": ("rademacher",),
    "points": ("shattering", "vc-dimension"),
    "gallery": ("shattering", "vc-dimension"),
    "growth": ("vc-dimension", "sauer"),
    "beyond": ("linear-vc",),
}


def card(name: StatementName, facts: Facts, with_numbers: bool = True) -> Card:
    heading, idea, text, numbers, applies = STATEMENTS[name]
    numbers = numbers if with_numbers and facts.secret is None and applies(facts) else ""
    return Card(heading, idea, read(text, facts).lines, read(numbers, facts).lines)


def cards_of(step: Step, facts: Facts) -> list[Card]:
    cards = [card(name, facts, not step.text_only) for name in step.statements]
    if step.card.strip():
        heading, _, text = step.card.strip().partition("\n")
        cards.append(Card(heading, "ink", read(text, facts).lines))
    return cards
