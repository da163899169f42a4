"""Trade-off, declared."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal

from erm_gui.experiments.curves import round_sizes
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.layers import TERMS
from erm_gui.scene.scene import Scene, View
from erm_gui.topics.common.animation import Animation
from erm_gui.topics.common.commands import new_sample, play_commands
from erm_gui.topics.common.latex import LIKELY
from erm_gui.topics.common.topic import Quantity, Statement, Topic, Workspace, known
from erm_gui.topics.trade_off.class_bars import CLASSES_PANEL
from erm_gui.topics.trade_off.controls import CONTROLS
from erm_gui.topics.trade_off.ladder import LADDER_PANEL
from erm_gui.topics.trade_off.results import TradeOffResults
from erm_gui.topics.trade_off.rule_bars import RULES_PANEL
from erm_gui.topics.trade_off.settings import (
    BEST_RUNG,
    CHOICES,
    REPEATED,
    VALIDATION,
    Ladder,
    LadderView,
)
from erm_gui.words.number_styles import Plain, thousandths


@dataclass(frozen=True)
class RungName(Plain):
    """Such as N = 16."""

    symbol: str

    def spelled(self, value: Decimal, latex: bool) -> str:
        return f"{self.symbol} = {super().spelled(value, latex)}"


def _best_rung(results: TradeOffResults) -> int:
    means = known(results.finished_means)
    return known(means.best_rung if means.ranked_trials else None)


def _best_split(results: TradeOffResults) -> tuple[float, float, float, float]:
    """Mean true error and its three terms."""
    rung = _best_rung(results)
    return known(results.floors)[rung].split(known(results.finished_means).true[rung], 3)


def _loss(rule: int) -> Callable[[TradeOffResults], float]:
    return lambda r: known(r.losses[rule] if rule < len(r.losses) else None).mean


def _animation(scene: Scene, jobs: Jobs) -> Animation:
    """m grows, and the best size moves."""
    sizes = round_sizes(*scene.of(Ladder).m_range)

    def at(m: int) -> Scene:
        return scene.set(Ladder.m, m)

    def beyond(direction: int) -> list[int]:
        return [m for m in sizes[::direction] if (m - scene[Ladder.m]) * direction > 0]

    return Animation(
        "ladder",
        milliseconds=1200,
        start=at((beyond(1) or sizes)[0]),
        values=beyond(1),
        scene_at=at,
        nudged=lambda direction: next(map(at, beyond(direction)), scene),
        prepare=lambda: not TradeOffResults(scene, jobs).is_rough,
    )


STATEMENTS = (
    Statement(
        "bias-variance",
        "Reading · bias and variance",
        "best",
        r"$\best{<true>(<best>) - <true>(<bayes>)}$ acts as bias: "
        "new members of $<class>$ never raise it."
        "\n"
        r"$\pick{<true>(<pick>) - <true>(<best>)}$ acts as variance: "
        "it tends to rise.",
        "At {best_size}: approximation {best_size_bias},\nestimation {best_size_variance}",
        needs=[BEST_RUNG, TERMS],
        when=lambda r: r.of_classes and r.is_exact,
    ),
    Statement(
        "validation",
        "Corollary · validation",
        "bound",
        "Of $<coins>$ picks, take the best on $<tests>$ points that none of them has seen. "
        f"{LIKELY} its <true error> is within\n"
        r"$\bound{2 \sqrt{\frac{\ln(2<coins>/<failure>)}{2<tests>}}}$ of the least among them.",
    ),
    Statement(
        "srm",
        "Corollary · structural risk minimization",
        "bound",
        "Run ERM in $<coins>$ classes, find each one’s $<tolerance>$ with $<failure>/<coins>$, "
        r"and take the pick with the least $\bound{<training> + <tolerance>}$. "
        f"{LIKELY} its <true error> is at most "
        r"$\best{<true>(<best>)} + \bound{2<tolerance>}$ for every one of the classes.",
    ),
)


TRADE_OFF = Topic(
    "trade-off",
    Workspace(
        "trade-off",
        "Trade-off",
        "What does a bigger class buy, and what does it cost?",
        side_share=0.25,
        page=View.trade_off_page,
    ),
    TradeOffResults,
    panels=(LADDER_PANEL, CLASSES_PANEL, RULES_PANEL),
    settings=(Ladder, LadderView),
    layers=(REPEATED, VALIDATION, CHOICES),
    controls=CONTROLS,
    commands=lambda host: {
        "new": new_sample(host),
        **play_commands(host, "Let <size> grow, and watch the best size move", "Grow <size>"),
    },
    animation=_animation,
    statements=STATEMENTS,
    quantities=(
        Quantity("ladder_m", "sample size", lambda r: r.ladder.m),
        Quantity(
            "best_size",
            "the best class",
            lambda r: r.sizes[_best_rung(r)],
            lambda r: RungName(r.symbol),
        ),
        Quantity(
            "best_size_bias",
            "its approximation error",
            lambda r: _best_split(r)[2],
            thousandths,
            "best",
        ),
        Quantity(
            "best_size_variance",
            "its mean estimation error",
            lambda r: _best_split(r)[3],
            thousandths,
            "pick",
        ),
        Quantity("folds", "folds", lambda r: r.ladder.fold_count),
        Quantity("training_loss", "what choosing by <training error> loses", _loss(0), thousandths),
        Quantity("held_out_loss", "the same by held-out error", _loss(1), thousandths),
        Quantity("fold_loss", "the same by <coins>-fold error", _loss(2), thousandths),
        Quantity(
            "bound_loss",
            "the same by structural risk minimization",
            _loss(3),
            thousandths,
            "bound",
        ),
    ),
)
