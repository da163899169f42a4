"""Bias and variance, declared."""

from collections.abc import Iterator
from functools import partial

from erm_gui.charts import Host
from erm_gui.experiments.draws import MAX_SEED
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.experiment import Experiment
from erm_gui.scene.layers import TERMS
from erm_gui.scene.scene import Scene
from erm_gui.theory.regression import MAX_DEGREE, Model
from erm_gui.topics.bias_variance.panel import FITS_PANEL
from erm_gui.topics.bias_variance.results import FittingResults
from erm_gui.topics.bias_variance.settings import PENALTIES, Fitting, FittingView
from erm_gui.topics.common.animation import Animation
from erm_gui.topics.common.commands import Command, doing, play_commands
from erm_gui.topics.common.controls import (
    Buttons,
    Controls,
    Fold,
    Scrolling,
    ShowOrHide,
    StopSlider,
    Transport,
)
from erm_gui.topics.common.topic import Quantity, Slip, Statement, Topic, known
from erm_gui.topics.learn.settings import EARLIER
from erm_gui.topics.trade_off.topic import TRADE_OFF
from erm_gui.words.number_styles import number, thousandths
from erm_gui.words.rich_text import Idea

DEGREE = StopSlider(
    Fitting.degree.title,
    Fitting.degree.meaning,
    lambda scene: scene.of(Fitting).model.degree,
    lambda scene, degree: scene.having(Fitting, degree=degree, through_origin=False),
    steps=MAX_DEGREE,
    readout=lambda scene: str(scene.of(Fitting).model.degree),
)
PENALTY = StopSlider(
    Fitting.penalty.title,
    Fitting.penalty.meaning,
    lambda scene: sum(stop < scene[Fitting.penalty] for stop in PENALTIES),
    lambda scene, stop: scene.set(Fitting.penalty, float(PENALTIES[stop])),
    steps=len(PENALTIES) - 1,
    readout=lambda scene: number(scene[Fitting.penalty]),
)
CONTROLS: Controls = (
    Fitting.target,
    DEGREE,
    Fitting.m,
    Fitting.noise,
    PENALTY,
    Transport(),
    Scrolling(
        Buttons("new", "restore"),
        Fitting.inputs,
        FittingView.against,
        FittingView.by_class,
        ShowOrHide(),
        Fold("More", Fitting.through_origin, Experiment.seed),
    ),
)


def _another(scene: Scene) -> Scene:
    return scene.set(Fitting.draw_index, (scene[Fitting.draw_index] + 1) % MAX_SEED)


def _commands(host: Host) -> dict[str, Command]:
    new = doing(host, _another)
    return {
        "new": Command("New Sample", "Draw another sample", new, ("N",), short="New sample"),
        **play_commands(host, "Watch the fits to other samples come in", "Rain fits"),
        "restore": Command(
            "Restore Target and Points",
            "Put back all that was dragged",
            doing(host, lambda scene: scene.having(Fitting, bends=(), moved=())),
            ("R",),
            enabled=lambda: bool(host.scene[Fitting.bends] or host.scene[Fitting.moved]),
            short="Restore",
        ),
    }


def _rain(scene: Scene, jobs: Jobs) -> Animation:
    now, most = scene[FittingView.fits], FittingView.fits.default

    def at(fits: int) -> Scene:
        return scene.showing(EARLIER).set(FittingView.fits, min(max(fits, 0), most))

    start = at(now if now < most else 0)
    return Animation("fits", 160, start, range(now + 1, most + 1), at, lambda step: at(now + step))


def _term(
    name: str, meaning: str, place: int, by_class: bool, idea: Idea
) -> Quantity[FittingResults]:
    return Quantity(
        name,
        meaning,
        lambda results: known(results.split).terms(by_class, results.style.digits)[place],
        lambda results: results.style,
        idea,
        revealed_by=TERMS,
        slips=partial(_slips, name),
    )


def _slips(name: str, results: FittingResults) -> Iterator[Slip]:
    split, problem = known(results.split), results.problem
    if name == "fit_total":
        yield Slip(split.total - split.noise, "{given} leaves out the noise.")
        unsquared = split.total - split.noise + problem.noise
        yield Slip(unsquared, "{given} adds <spread>, where its square belongs.")
        twice = split.total - split.bias_squared + split.bias_squared**2
        yield Slip(twice, "{given} squares bias² once more.")
    if (
        name == "fit_variance"
        and problem.model == Model(0)
        and not (problem.even or problem.penalty)
    ):
        yield Slip(split.variance * problem.m, "{given} is the variance of a single output.")
        yield Slip(split.noise / problem.m, "{given} counts only the noise: the inputs vary too.")
        yield Slip(split.approximation / problem.m, "{given} leaves out the noise.")
        unsquared = (split.approximation + problem.noise) / problem.m
        yield Slip(unsquared, "{given} adds <spread>, where its square belongs.")


STATEMENTS = (
    Statement(
        "squared-loss",
        "Theorem · squared loss",
        "pick",
        r"With $<average>$ the mean fit, and $\|\cdot\|^2$ a mean square over $<input>$,"
        "\n"
        r"$\pick{\mathbb{E}\,<true>(<pick>)} = <spread>^2$ $+\ \|<average> - <target>\|^2$ "
        r"$+\ \mathbb{E}\,\|<pick> - <average>\|^2$.",
        "Noise is {fit_noise}, bias² is {fit_bias},\nand variance is {fit_variance}",
        needs=[TERMS],
    ),
    Statement(
        "two-splits",
        "Corollary · the two splits",
        "best",
        "For a linear class, with the sliver $\\|<average> - <best>\\|^2$:\n"
        r"$\text{bias}^2 = \best{\text{approximation}} + \text{sliver}$,"
        "\n"
        r"$\pick{\text{estimation}} = \text{variance} + \text{sliver}$.",
        "The sliver is {fit_sliver}",
        needs=[TERMS],
    ),
)


def _sliver(results: FittingResults) -> float | str:
    split = known(results.split)
    return split.obstacle(split.sliver, is_bias=True) or split.sliver


BIAS_VARIANCE = Topic(
    "bias-variance",
    TRADE_OFF.workspace,
    FittingResults,
    panels=[FITS_PANEL],
    settings=(Fitting, FittingView),
    controls=CONTROLS,
    commands=_commands,
    animation=_rain,
    another=_another,
    varied={"m": Fitting.m},
    statements=STATEMENTS,
    quantities=(
        Quantity("fit_m", "sample size", lambda r: r.problem.m),
        Quantity("fit_degree", "the degree", lambda r: r.problem.model.degree),
        Quantity("fit_sigma", "the noise’s standard deviation", lambda r: r.problem.noise),
        Quantity("fit_penalty", "the penalty", lambda r: r.problem.penalty),
        Quantity(
            "fit_training", "this fit’s <training error>", lambda r: r.training_error, thousandths
        ),
        Quantity(
            "fit_true", "this fit’s <true error>", lambda r: r.true_error, thousandths, "pick"
        ),
        _term("fit_total", "mean <true error>", 0, False, "pick"),
        _term("fit_noise", "noise, or irreducible error", 1, False, "bayes"),
        _term("fit_bias", "bias²", 2, False, "ink"),
        _term("fit_variance", "variance", 3, False, "ink"),
        _term("fit_approximation", "approximation error", 2, True, "best"),
        _term("fit_estimation", "mean estimation error", 3, True, "pick"),
        Quantity("fit_sliver", "the sliver between the two splits", _sliver, lambda r: r.style),
    ),
)
