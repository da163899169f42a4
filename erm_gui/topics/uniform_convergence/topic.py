"""Uniform convergence, with its controls, its theorems and the numbers that captions may quote."""

from dataclasses import replace

from erm_gui.charts import Host
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.experiment import Experiment
from erm_gui.scene.layers import BOUND, TRUE_ERROR
from erm_gui.scene.scene import Scene
from erm_gui.topics.common import shared_controls
from erm_gui.topics.common.animation import Animation, steps_to
from erm_gui.topics.common.commands import Command, doing
from erm_gui.topics.common.controls import Checkbox, Subheading, Transport
from erm_gui.topics.common.latex import BEST_ERROR, GAP, PICK_ERROR
from erm_gui.topics.common.runs import topic_of_runs
from erm_gui.topics.common.topic import Quantity, Statement, known
from erm_gui.topics.uniform_convergence.panels import GAPS_PANEL, LINE_PANEL, TUBE_PANEL
from erm_gui.topics.uniform_convergence.results import TubeResults
from erm_gui.topics.uniform_convergence.settings import CHAIN_STEPS, Tube, TubeView
from erm_gui.words.number_styles import confidence, thousandths

STEADY_DOTS = 3  # after so many, Play gathers speed
ONE_BY_ONE = Checkbox(
    "One dot at a time",
    "Start from one line, and let Play add the others",
    lambda scene: scene[TubeView.dots] is not None,
    lambda scene, on: scene.set(TubeView.dots, 1 if on else None),
)


def _animation(scene: Scene, jobs: Jobs) -> Animation:
    """The runs come in, or the dots do. Once all dots are there, steps go through the chain."""
    tube, chain = TubeResults(scene, jobs), scene[TubeView.chain]

    def at(dots: int) -> Scene:
        return scene.having(TubeView, dots=max(dots, 0), member=None)

    def along_chain(direction: int) -> Scene:
        return scene.set(TubeView.chain, min(max(chain + direction, 0), CHAIN_STEPS))

    def nudged(direction: int) -> Scene:
        in_chain = tube.is_complete and (direction > 0 or chain > 0)
        return along_chain(direction) if in_chain else at(tube.dots + direction)

    if scene[TubeView.dots] is None:
        return replace(TubeResults.animation(scene, jobs), nudged=along_chain)
    counts = steps_to(tube.settings.lines, tube.dots, lambda n: n + max(n // STEADY_DOTS, 1))
    return Animation(
        "dots",
        milliseconds=550,
        start=scene if counts else at(1),
        values=counts,
        scene_at=at,
        nudged=nudged,
        prepare=tube.prepare,
    )


def _commands(host: Host) -> dict[str, Command]:
    return TubeResults.commands(host) | {
        "chain": Command(
            "Step Through the Proof",
            "Draw the chain of inequalities on the tube, or put it away",
            doing(host, lambda scene: _without_chain(scene) or scene.set(TubeView.chain, 1)),
            checked=lambda: host.scene[TubeView.chain] > 0,
            short="The proof",
        )
    }


def _without_chain(scene: Scene) -> Scene | None:
    return scene.set(TubeView.chain, 0) if scene[TubeView.chain] else None


def _chain(results: TubeResults) -> list[float]:
    return known(results.errors.current).chain(results.gamma)


STATEMENTS = (
    Statement(
        "uniform-convergence",
        "Theorem · uniform convergence",
        "bound",
        "If $<class>$ has $<members>$ members,\n"
        rf"$<probability>(\exists <hypothesis> \in <class> : {GAP} > <tolerance>)$ "
        rf"$\leq \bound{{2 <members> e^{{-2 <tolerance>^2 <size>}}}}$",
        r"$\bound{2 \cdot \number{lines} "
        r"\cdot e^{-2 \cdot \number{tube_gamma}^2 \cdot \number{tube_m}}}$"
        r" ≈ {delta} = $<failure>$",
        needs=[BOUND],
    ),
    Statement(
        "guarantee",
        "Theorem · ERM is nearly best",
        "bound",
        r"If $<class>$ has $<members>$ members, then with probability at least $1 - <failure>$,"
        "\n"
        rf"${PICK_ERROR} \leq {BEST_ERROR} + \bound{{2 <tolerance>}},$ "
        r"$\ \bound{<tolerance>} = \sqrt{\frac{\ln(2<members> / <failure>)}{2<size>}}$",
        r"Here $\pick{<true>(<pick>)}$ is {tube_true_error}, and may be"
        "\nup to {tube_best_error} + 2 × {tube_gamma}",
        needs=[BOUND, TRUE_ERROR],
    ),
)
UNIFORM_CONVERGENCE = topic_of_runs(
    "tube",
    TubeResults,
    panels=(TUBE_PANEL, GAPS_PANEL, LINE_PANEL),
    settings=(Tube, TubeView),
    controls=(
        Tube.m,
        Tube.lines,
        Experiment.delta,
        Subheading(
            "Why ERM is within 2<tolerance>",
            "Step through <true>(<pick>) ≤ <training>(<pick>) + <tolerance> ≤ <training>(<best>) + "
            "<tolerance> ≤ <true>(<best>) + 2<tolerance>",
        ),
        Transport("chain", main=False),
    ),
    last_controls=shared_controls.distribution(),
    folded_controls=[ONE_BY_ONE],
    commands=_commands,
    back_out=_without_chain,
    animation=_animation,
    statements=STATEMENTS,
    quantities=(
        Quantity("lines", "lines <lines>", lambda r: r.settings.lines),
        Quantity("tube_m", "sample size", lambda r: r.settings.m),
        Quantity("tube_gamma", "<tolerance>", lambda r: r.gamma, thousandths.up, "bound"),
        Quantity("tube_true_error", "<true>(<pick>)", lambda r: _chain(r)[0], thousandths, "pick"),
        Quantity(
            "tube_best_error",
            "<true>(<best>)",
            lambda r: _chain(r)[3] - 2 * r.gamma,
            thousandths,
            "best",
        ),
        Quantity("delta", "<failure>", lambda r: r.delta, by_formula=True),
        Quantity("confidence", "1 − <failure>", lambda r: 1 - r.delta, confidence),
        Quantity("escapes", "samples on which a dot left the tube", lambda r: r.ran().escapes),
    ),
)
