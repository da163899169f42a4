"""The numbers that a caption may quote, as {name}. They come from the scene's own results."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from math import inf
from typing import NamedTuple, TypeVar

from erm_gui.documents.scene import Scene
from erm_gui.experiments.draws import Fit
from erm_gui.jobs.instant import Jobs
from erm_gui.number_styles import (
    Decimals,
    Plain,
    Real,
    Style,
    antilog,
    chance,
    confidence,
    hundredths,
    number,
    percent,
    scientific,
    small_number,
    thousandths,
)
from erm_gui.results.bounds.coin import CoinResults
from erm_gui.results.bounds.crowd import CrowdResults
from erm_gui.results.bounds.data import DataResults, huge_count
from erm_gui.results.bounds.lunch import LunchResults, cell_chance, visible_error
from erm_gui.results.bounds.noise import NoiseResults
from erm_gui.results.bounds.tube import TubeResults
from erm_gui.results.learn import testing
from erm_gui.results.learn.results import LearnResults
from erm_gui.results.shatter.results import ShatterResults
from erm_gui.results.trade_off.results import TradeOffResults
from erm_gui.theory.arrays import Floats
from erm_gui.theory.shattering import sauer_bound
from erm_gui.wording import Idea

T = TypeVar("T")
Page = TypeVar("Page", CoinResults, CrowdResults, TubeResults, DataResults, LunchResults)


class Unknown(Exception):
    """The number is still being computed, or the scene has no such thing."""


def known(value: T | None) -> T:
    if value is None:
        raise Unknown
    return value


def ran(page: Page) -> Page:
    return known(page if len(page.runs) else None)


class Facts:
    """The results of every workspace for one scene. Nothing is computed until it is read."""

    def __init__(self, scene: Scene, jobs: Jobs, secret: str | None = None) -> None:
        """While a task is open there is a secret: the name of its answer, if that has one."""
        self.scene, self.jobs, self.secret = scene, jobs, secret
        self.learn, self.ladder = LearnResults(scene, jobs), TradeOffResults(scene, jobs)
        self.coin = CoinResults(scene.with_view(page="coin"), jobs)
        self.crowd = CrowdResults(scene.with_view(page="coins"), jobs)
        self.tube = TubeResults(scene.with_view(page="tube"), jobs)
        self.data = DataResults(scene.with_view(page="data"), jobs)
        self.lunch = LunchResults(scene.with_view(page="lunch"), jobs)
        self.noise = NoiseResults(scene.with_view(page="noise"), jobs)
        self.shatter = ShatterResults(scene, jobs)

    @cached_property
    def split(self) -> tuple[float, float, float, float]:
        """ε(ĥ) and its three terms, as they stand under the plane."""
        return known(self.learn.split)

    def loss(self, rule: int) -> float:
        losses = self.ladder.losses
        return known(losses[rule] if rule < len(losses) else None).mean

    @property
    def final_errors(self) -> Floats:
        """The trials at the end of the curves."""
        return known(self.learn.curves).true[:, -1]

    @property
    def best_split(self) -> tuple[float, float, float, float]:
        """Mean true error and its three terms, on the ladder's best rung."""
        climb = known(self.ladder.finished_climb)
        return known(self.ladder.floors)[self.best_rung].split(climb.true[self.best_rung], 3)

    @property
    def best_rung(self) -> int:
        climb = known(self.ladder.finished_climb)
        return known(climb.best_rung if climb.ranked_trials else None)

    @property
    def chain(self) -> list[float]:
        return known(self.tube.errors.current).chain(self.tube.gamma)

    @property
    def own_mistakes(self) -> int:
        known(self.learn.hypotheses.grasp)
        return self.learn.own.mistakes

    @property
    def slope(self) -> float | str:
        known(self.learn.measured)
        slope = self.learn.rate.slope if self.learn.rate else None
        return "unclear" if slope is None else slope

    @property
    def points_per_vc(self) -> float:
        return known(self.data.slope if len(self.data.needed) else None)

    @property
    def dimension(self) -> float | str:
        capacity = self.shatter.hypotheses.capacity
        if capacity and (capacity.vc is None or capacity.vc_is_exact):
            return inf if capacity.vc is None else capacity.vc
        return self.shatter.written_dimension


@dataclass(frozen=True)
class Named(Plain):
    """Such as N = 16."""

    symbol: str

    def spelled(self, value: Decimal, latex: bool) -> str:
        return f"{self.symbol} = {super().spelled(value, latex)}"


class Quantity(NamedTuple):
    meaning: str
    value: Callable[[Facts], Real | str]  # words, where it is no number
    style: Style | Callable[[Facts], Style] = number
    idea: Idea = "ink"
    by_formula: bool = False  # students work it out, so it is marked by more digits than it shows

    def style_for(self, facts: Facts) -> Style:
        return self.style if isinstance(self.style, Style) else self.style(facts)

    def write(self, facts: Facts) -> str:
        value = self.value(facts)
        return value if isinstance(value, str) else self.style_for(facts)(value)


def digits_of(fit: Callable[[LearnResults], Fit | None]) -> Callable[[Facts], Style]:
    """A true error has only the digits that hold for its fit."""
    return lambda f: Decimals(f.learn.digits_of(fit(f.learn)))


EXACT, OF_PICK = digits_of(lambda _: None), digits_of(lambda learn: learn.fit)
OF_RIVAL = digits_of(lambda learn: learn.rival.current)
GROUPS: dict[str, dict[str, Quantity]] = {
    "Learn": {
        "m": Quantity("sample size", lambda f: f.learn.draw.size),
        "label_noise": Quantity(
            "the chance of a flipped label",
            lambda f: f.scene.experiment.source.label_noise,
            by_formula=True,
        ),
        "class": Quantity("the members of H", lambda f: f.learn.hypotheses.words.members),
        "mistakes": Quantity("ĥ’s mistakes", lambda f: known(f.learn.pick.current).mistakes),
        "training_error": Quantity(
            "ε̂(ĥ)", lambda f: known(f.learn.pick.current).training_error, EXACT
        ),
        "true_error": Quantity("ε(ĥ)", lambda f: f.split[0], OF_PICK),
        "irreducible": Quantity("ε(g)", lambda f: f.split[1], OF_PICK, "bayes"),
        "approximation": Quantity("ε(h*) − ε(g)", lambda f: f.split[2], EXACT, "best"),
        "estimation": Quantity("ε(ĥ) − ε(h*)", lambda f: f.split[3], OF_PICK, "pick"),
        "best_error": Quantity("ε(h*)", lambda f: f.split[1] + f.split[2], EXACT, "best"),
        "own_mistakes": Quantity("your own hypothesis’s mistakes", lambda f: f.own_mistakes),
        "learner_error": Quantity(
            "the practical learner’s true error",
            lambda f: known(f.learn.rival.current).true_error,
            OF_RIVAL,
            "rival",
        ),
        "new_points": Quantity("new points", lambda f: known(f.learn.fresh).size),
        "new_error": Quantity(
            "the share of them that ĥ gets wrong",
            lambda f: known(f.learn.fresh).training_error,
            EXACT,
        ),
        "trials": Quantity("trials behind the curves", lambda f: known(f.learn.curves).trials),
        "final_m": Quantity("where the curves end", lambda f: f.learn.experiment.curve_range[1]),
        "final_error": Quantity("mean true error there", lambda f: f.final_errors.mean(), OF_PICK),
        "final_learner_error": Quantity(
            "the same for the practical learner",
            lambda f: known(f.learn.rival_curves).true[:, -1].mean(),
            OF_RIVAL,
        ),
    },
    "Trade-off": {
        "ladder_m": Quantity("sample size", lambda f: f.scene.ladder.m),
        "best_size": Quantity(
            "the best class",
            lambda f: f.ladder.sizes[f.best_rung],
            lambda f: Named(f.ladder.symbol),
        ),
        "best_size_bias": Quantity(
            "its approximation error", lambda f: f.best_split[2], thousandths, "best"
        ),
        "best_size_variance": Quantity(
            "its mean estimation error", lambda f: f.best_split[3], thousandths, "pick"
        ),
    },
    "Without the truth": {
        "test_margin": Quantity(
            "Hoeffding’s margin on the test error",
            lambda f: known(testing.margin(f.learn)),
            thousandths.up,
            "bound",
        ),
        "pinned_error": Quantity(
            "the pinned pick’s true error",
            lambda f: known(f.learn.pinned.current).true_error,
            digits_of(lambda learn: learn.pinned.current),
        ),
        "pinned_home_error": Quantity(
            "the same on the D that it learned from",
            lambda f: known(f.learn.pinned_at_home).true_error,
            digits_of(lambda learn: learn.pinned_at_home),
        ),
        "folds": Quantity("folds", lambda f: min(f.scene.ladder.folds, f.scene.ladder.m)),
        "training_loss": Quantity(
            "what choosing by training error loses", lambda f: f.loss(0), thousandths
        ),
        "held_out_loss": Quantity("the same by held-out error", lambda f: f.loss(1), thousandths),
        "fold_loss": Quantity("the same by k-fold error", lambda f: f.loss(2), thousandths),
        "bound_loss": Quantity(
            "the same by training error + γ", lambda f: f.loss(3), thousandths, "bound"
        ),
    },
    "Coins": {
        "flips": Quantity("flips m", lambda f: f.scene.proof.flips),
        "tolerance": Quantity("γ", lambda f: f.scene.proof.gamma, by_formula=True),
        "runs": Quantity("runs on the page in view", lambda f: f.scene.runs),
        "off_rate": Quantity(
            "share of runs that are off", lambda f: ran(f.coin).off.mean(), percent
        ),
        "exact_chance": Quantity(
            "exact chance of being off",
            lambda f: antilog(f.coin.log_exact(f.coin.coin.m)),
            chance,
            by_formula=True,
        ),
        "hoeffding": Quantity(
            "Hoeffding’s bound", lambda f: antilog(f.crowd.log_bound(1)), chance.up, "bound", True
        ),
        "coins": Quantity("coins k", lambda f: f.scene.proof.coins),
        "chosen_off_rate": Quantity(
            "share of runs in which the best-looking one is off",
            lambda f: ran(f.crowd).single_rates[-1],
            percent,
        ),
        "union_bound": Quantity(
            "the union bound",
            lambda f: antilog(f.crowd.log_bound(f.scene.proof.coins)),
            chance.up,
            "bound",
            True,
        ),
        "single_bound": Quantity(
            "Hoeffding’s bound, to three digits",
            lambda f: antilog(f.crowd.log_bound(1)),
            scientific.up,
            by_formula=True,
        ),
        "summed_bound": Quantity(
            "the union bound, to three digits",
            lambda f: antilog(f.crowd.log_bound(f.scene.proof.coins)),
            scientific.up,
            "bound",
            True,
        ),
    },
    "Uniform convergence": {
        "lines": Quantity("lines K", lambda f: f.scene.proof.lines),
        "tube_m": Quantity("sample size", lambda f: f.scene.proof.m),
        "tube_gamma": Quantity("γ", lambda f: f.tube.gamma, thousandths.up, "bound"),
        "tube_true_error": Quantity("ε(ĥ)", lambda f: f.chain[0], thousandths, "pick"),
        "tube_best_error": Quantity(
            "ε(h*)", lambda f: f.chain[3] - 2 * f.tube.gamma, thousandths, "best"
        ),
        "delta": Quantity("δ", lambda f: f.scene.experiment.delta, by_formula=True),
        "confidence": Quantity("1 − δ", lambda f: 1 - f.tube.delta, confidence),
        "escapes": Quantity("samples on which a dot left the tube", lambda f: ran(f.tube).escapes),
    },
    "How much data?": {
        "k": Quantity("hypotheses k", lambda f: f.data.k, huge_count),
        "parameters": Quantity("parameters d", lambda f: f.scene.calculator.parameters),
        "bits": Quantity("bits b", lambda f: f.scene.calculator.bits),
        "needed_m": Quantity("the calculator’s m", lambda f: f.data.m, idea="bound"),
        "needed_gamma": Quantity(
            "the calculator’s γ",
            lambda f: f.data.shown_gamma,
            lambda f: f.data.style_of("gamma"),
            by_formula=True,
        ),
        "needed_delta": Quantity(
            "the calculator’s δ",
            lambda f: f.data.shown_delta,
            lambda f: f.data.style_of("delta"),
            by_formula=True,
        ),
        "needed_vc": Quantity("the calculator’s VC dimension", lambda f: f.scene.calculator.vc),
        "target": Quantity("the target error", lambda f: f.data.target, by_formula=True),
        "points_per_vc": Quantity(
            "measured m for each unit of VC", lambda f: f.points_per_vc, small_number
        ),
    },
    "No free lunch": {
        "cells": Quantity("cells N", lambda f: f.scene.proof.cells),
        "cell_m": Quantity("sample size", lambda f: f.scene.proof.cell_m),
        "unseen_cells": Quantity("cells without a point", lambda f: f.lunch.last_run.unseen.sum()),
        "wrong_cells": Quantity(
            "cells that ERM gets wrong", lambda f: f.lunch.last_run.wrong.sum()
        ),
        "cell_chance": Quantity(
            "chance that a point has its cell’s label", lambda f: f.lunch.chance, cell_chance
        ),
        "least_error": Quantity(
            "any learner’s least mean estimation error",
            lambda f: f.lunch.least_error,
            visible_error.down,
            by_formula=True,
        ),
        "vote_error": Quantity(
            "ERM’s, as measured", lambda f: ran(f.lunch).runs.mean(), small_number, "pick"
        ),
        "cell_bound": Quantity(
            "2γ", lambda f: f.lunch.allowed(f.lunch.problem), small_number.up, "bound", True
        ),
    },
    "Fitting noise": {
        "noise_m": Quantity("sample size", lambda f: f.scene.proof.noise_m),
        "noise_class": Quantity("the members of H", lambda f: f.noise.hypotheses.words.members),
        "noise_mistakes": Quantity(
            "ĥ’s mistakes in the last run", lambda f: known(f.noise.last_run.current)[1].mistakes
        ),
        "rademacher": Quantity(
            "R, over the runs", lambda f: known(f.noise.complexity), hundredths, "pick"
        ),
    },
    "Learn’s bound and rate": {
        "learn_gamma": Quantity(
            "γ",
            lambda f: known(f.learn.bound.gamma(f.scene.experiment.m)),
            small_number.up,
            "bound",
            True,
        ),
        "older_gamma": Quantity(
            "γ of the dashed bound",
            lambda f: known(f.learn.bound.older_limit(False, f.scene.experiment.m)),
            small_number.up,
            "bound",
        ),
        "learn_rademacher": Quantity(
            "R, if its bound is chosen",
            lambda f: known(f.learn.bound.complexity(f.scene.experiment.m)),
            small_number,
        ),
        "slope": Quantity("the measured slope", lambda f: f.slope, Decimals(1), "pick"),
    },
    "Shatter": {
        "points": Quantity("points", lambda f: len(f.shatter.points)),
        "labelings": Quantity("all labelings", lambda f: f.shatter.total),
        "possible": Quantity(
            "those the class gives", lambda f: len(known(f.shatter.labelings).possible)
        ),
        "shatter_class": Quantity("the members of H", lambda f: f.shatter.hypotheses.words.members),
        "sauer": Quantity(
            "Sauer’s bound",
            lambda f: sauer_bound(known(f.shatter.vc), len(f.shatter.points)),
            idea="bound",
        ),
        "dimensions": Quantity("n, beyond the plane", lambda f: f.scene.view.dimensions),
        "hyperplane_vc": Quantity("n + 1", lambda f: f.scene.view.dimensions + 1),
        "vc": Quantity("the VC dimension", lambda f: f.dimension),
    },
}
FIGURES = {name: figure for group in GROUPS.values() for name, figure in group.items()}


def written(name: str, facts: Facts) -> str:
    try:
        return "?" if name == facts.secret else FIGURES[name].write(facts)
    except Unknown:
        return "…"
