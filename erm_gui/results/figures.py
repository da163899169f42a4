"""The numbers that a caption may quote, as {name}. They come from the scene's own results."""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple, TypeVar

from erm_gui.documents.scene import Scene
from erm_gui.experiments.draws import Fit
from erm_gui.jobs.instant import Jobs
from erm_gui.results.bounds.coin import CoinResults
from erm_gui.results.bounds.crowd import CrowdResults
from erm_gui.results.bounds.data import DataResults
from erm_gui.results.bounds.lunch import LunchResults
from erm_gui.results.bounds.noise import NoiseResults
from erm_gui.results.bounds.tube import TubeResults
from erm_gui.results.learn import testing
from erm_gui.results.learn.results import LearnResults
from erm_gui.results.shatter.results import ShatterResults
from erm_gui.results.trade_off.results import TradeOffResults
from erm_gui.theory.arrays import Floats
from erm_gui.theory.shattering import sauer_bound
from erm_gui.wording import Idea, chance, from_log, number, percent, signed, small_number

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

    def error(self, value: float | None, of: Fit | None = None) -> str:
        """A true error has only the digits that hold for its fit."""
        return f"{known(value):.{self.learn.digits_of(of)}f}"

    def true_error(self, fit: Fit | None) -> str:
        return self.error(known(fit).true_error, fit)

    def loss(self, rule: int) -> str:
        losses = self.ladder.losses
        return signed(known(losses[rule] if rule < len(losses) else None).mean, 3)

    @property
    def final_errors(self) -> Floats:
        """The trials at the end of the curves."""
        return known(self.learn.curves).true[:, -1]

    @property
    def best_split(self) -> tuple[float, float, float, float]:
        """Mean true error and its three terms, on the ladder's best rung."""
        climb = known(self.ladder.finished_climb)
        return known(self.ladder.floors)[climb.best_rung].split(climb.true[climb.best_rung], 3)

    @property
    def chain(self) -> list[float]:
        return known(self.tube.errors.current).chain(self.tube.gamma)

    @property
    def own_mistakes(self) -> int:
        known(self.learn.hypotheses.grasp)
        return self.learn.own.mistakes

    @property
    def slope(self) -> str:
        known(self.learn.measured)
        slope = self.learn.rate.slope if self.learn.rate else None
        return "unclear" if slope is None else signed(slope, 1)

    @property
    def points_per_vc(self) -> float:
        return known(self.data.slope if len(self.data.needed) else None)


class Figure(NamedTuple):
    meaning: str
    write: Callable[[Facts], str]
    idea: Idea = "ink"


GROUPS: dict[str, dict[str, Figure]] = {
    "Learn": {
        "m": Figure("sample size", lambda f: number(f.learn.draw.size)),
        "label_noise": Figure(
            "the chance of a flipped label", lambda f: number(f.scene.experiment.source.label_noise)
        ),
        "class": Figure("the members of H", lambda f: f.learn.hypotheses.words.members),
        "mistakes": Figure("ĥ’s mistakes", lambda f: number(known(f.learn.pick.current).mistakes)),
        "training_error": Figure(
            "ε̂(ĥ)", lambda f: f.error(known(f.learn.pick.current).training_error)
        ),
        "true_error": Figure("ε(ĥ)", lambda f: f.error(f.split[0], f.learn.fit)),
        "irreducible": Figure("ε(g)", lambda f: f.error(f.split[1], f.learn.fit), "bayes"),
        "approximation": Figure("ε(h*) − ε(g)", lambda f: f.error(f.split[2]), "best"),
        "estimation": Figure("ε(ĥ) − ε(h*)", lambda f: f.error(f.split[3], f.learn.fit), "pick"),
        "best_error": Figure("ε(h*)", lambda f: f.error(f.split[1] + f.split[2]), "best"),
        "own_mistakes": Figure("your own hypothesis’s mistakes", lambda f: number(f.own_mistakes)),
        "learner_error": Figure(
            "the practical learner’s true error",
            lambda f: f.true_error(f.learn.rival.current),
            "rival",
        ),
        "new_points": Figure("new points", lambda f: number(known(f.learn.fresh).size)),
        "new_error": Figure(
            "the share of them that ĥ gets wrong",
            lambda f: f.error(known(f.learn.fresh).training_error),
        ),
        "trials": Figure(
            "trials behind the curves", lambda f: number(known(f.learn.curves).trials)
        ),
        "final_m": Figure(
            "where the curves end", lambda f: number(f.learn.experiment.curve_range[1])
        ),
        "final_error": Figure(
            "mean true error there", lambda f: f.error(f.final_errors.mean(), f.learn.fit)
        ),
        "final_learner_error": Figure(
            "the same for the practical learner",
            lambda f: f.error(
                known(f.learn.rival_curves).true[:, -1].mean(), f.learn.rival.current
            ),
        ),
    },
    "Trade-off": {
        "ladder_m": Figure("sample size", lambda f: number(f.scene.ladder.m)),
        "best_size": Figure(
            "the best class", lambda f: f.ladder.rung_name(known(f.ladder.finished_climb).best_rung)
        ),
        "best_size_bias": Figure(
            "its approximation error", lambda f: f"{f.best_split[2]:.3f}", "best"
        ),
        "best_size_variance": Figure(
            "its mean estimation error", lambda f: f"{f.best_split[3]:.3f}", "pick"
        ),
    },
    "Without the truth": {
        "test_margin": Figure(
            "Hoeffding’s margin on the test error",
            lambda f: f"{known(testing.margin(f.learn)):.3f}",
            "bound",
        ),
        "pinned_error": Figure(
            "the pinned pick’s true error", lambda f: f.true_error(f.learn.pinned.current)
        ),
        "pinned_home_error": Figure(
            "the same on the D that it learned from", lambda f: f.true_error(f.learn.pinned_at_home)
        ),
        "folds": Figure("folds", lambda f: number(min(f.scene.ladder.folds, f.scene.ladder.m))),
        "training_loss": Figure("what choosing by training error loses", lambda f: f.loss(0)),
        "held_out_loss": Figure("the same by held-out error", lambda f: f.loss(1)),
        "fold_loss": Figure("the same by k-fold error", lambda f: f.loss(2)),
        "bound_loss": Figure("the same by training error + γ", lambda f: f.loss(3), "bound"),
    },
    "Coins": {
        "flips": Figure("flips m", lambda f: number(f.scene.proof.flips)),
        "tolerance": Figure("γ", lambda f: number(f.scene.proof.gamma)),
        "runs": Figure("runs on the page in view", lambda f: number(f.scene.runs)),
        "off_rate": Figure("share of runs that are off", lambda f: percent(ran(f.coin).off.mean())),
        "exact_chance": Figure(
            "exact chance of being off", lambda f: chance(f.coin.log_exact(f.coin.coin.m))
        ),
        "hoeffding": Figure("Hoeffding’s bound", lambda f: chance(f.crowd.log_bound(1)), "bound"),
        "coins": Figure("coins k", lambda f: number(f.scene.proof.coins)),
        "chosen_off_rate": Figure(
            "share of runs in which the best-looking one is off",
            lambda f: percent(ran(f.crowd).single_rates[-1]),
        ),
        "union_bound": Figure(
            "the union bound", lambda f: chance(f.crowd.log_bound(f.scene.proof.coins)), "bound"
        ),
        "single_bound": Figure(
            "Hoeffding’s bound, to three digits", lambda f: from_log(f.crowd.log_bound(1))
        ),
        "summed_bound": Figure(
            "the union bound, to three digits",
            lambda f: from_log(f.crowd.log_bound(f.scene.proof.coins)),
            "bound",
        ),
    },
    "Uniform convergence": {
        "lines": Figure("lines K", lambda f: number(f.scene.proof.lines)),
        "tube_m": Figure("sample size", lambda f: number(f.scene.proof.m)),
        "tube_gamma": Figure("γ", lambda f: f"{f.tube.gamma:.3f}", "bound"),
        "tube_true_error": Figure("ε(ĥ)", lambda f: f"{f.chain[0]:.3f}", "pick"),
        "tube_best_error": Figure(
            "ε(h*)", lambda f: f"{f.chain[3] - 2 * f.tube.gamma:.3f}", "best"
        ),
        "delta": Figure("δ", lambda f: number(f.scene.experiment.delta)),
        "confidence": Figure("1 − δ", lambda f: f"{100 - 100 * f.tube.delta:.12g}%"),
        "escapes": Figure(
            "samples on which a dot left the tube", lambda f: number(ran(f.tube).escapes)
        ),
    },
    "How much data?": {
        "k": Figure("hypotheses k", lambda f: f.data.k_text()),
        "parameters": Figure("parameters d", lambda f: number(f.scene.calculator.parameters)),
        "bits": Figure("bits b", lambda f: number(f.scene.calculator.bits)),
        "needed_m": Figure("the calculator’s m", lambda f: f.data.written["m"], "bound"),
        "needed_gamma": Figure("the calculator’s γ", lambda f: f.data.written["gamma"]),
        "needed_delta": Figure("the calculator’s δ", lambda f: f.data.written["delta"]),
        "needed_vc": Figure(
            "the calculator’s VC dimension", lambda f: number(f.scene.calculator.vc)
        ),
        "target": Figure("the target error", lambda f: number(f.data.target)),
        "points_per_vc": Figure(
            "measured m for each unit of VC", lambda f: small_number(f.points_per_vc)
        ),
    },
    "No free lunch": {
        "cells": Figure("cells N", lambda f: number(f.scene.proof.cells)),
        "cell_m": Figure("sample size", lambda f: number(f.scene.proof.cell_m)),
        "unseen_cells": Figure(
            "cells without a point", lambda f: number(f.lunch.last_run.unseen.sum())
        ),
        "wrong_cells": Figure(
            "cells that ERM gets wrong", lambda f: number(f.lunch.last_run.wrong.sum())
        ),
        "cell_chance": Figure(
            "chance that a point has its cell’s label", lambda f: f.lunch.written_chance
        ),
        "least_error": Figure(
            "any learner’s least mean estimation error", lambda f: f.lunch.written_least
        ),
        "vote_error": Figure(
            "ERM’s, as measured", lambda f: small_number(ran(f.lunch).runs.mean()), "pick"
        ),
        "cell_bound": Figure(
            "2γ", lambda f: small_number(f.lunch.allowed(f.lunch.problem)), "bound"
        ),
    },
    "Fitting noise": {
        "noise_m": Figure("sample size", lambda f: number(f.scene.proof.noise_m)),
        "noise_class": Figure("the members of H", lambda f: f.noise.hypotheses.words.members),
        "noise_mistakes": Figure(
            "ĥ’s mistakes in the last run",
            lambda f: number(known(f.noise.last_run.current)[1].mistakes),
        ),
        "rademacher": Figure(
            "R, over the runs", lambda f: f"{known(f.noise.complexity):.2f}", "pick"
        ),
    },
    "Learn’s bound and rate": {
        "learn_gamma": Figure(
            "γ", lambda f: small_number(known(f.learn.bound.gamma(f.scene.experiment.m))), "bound"
        ),
        "older_gamma": Figure(
            "γ of the dashed bound",
            lambda f: small_number(known(f.learn.bound.older_limit(False, f.scene.experiment.m))),
            "bound",
        ),
        "learn_rademacher": Figure(
            "R, if its bound is chosen",
            lambda f: small_number(known(f.learn.bound.complexity(f.scene.experiment.m))),
        ),
        "slope": Figure("the measured slope", lambda f: f.slope, "pick"),
    },
    "Shatter": {
        "points": Figure("points", lambda f: number(len(f.shatter.points))),
        "labelings": Figure("all labelings", lambda f: number(f.shatter.total)),
        "possible": Figure(
            "those the class gives", lambda f: number(len(known(f.shatter.labelings).possible))
        ),
        "shatter_class": Figure("the members of H", lambda f: f.shatter.hypotheses.words.members),
        "sauer": Figure(
            "Sauer’s bound",
            lambda f: number(sauer_bound(known(f.shatter.vc), len(f.shatter.points))),
            "bound",
        ),
        "dimensions": Figure("n, beyond the plane", lambda f: number(f.scene.view.dimensions)),
        "hyperplane_vc": Figure("n + 1", lambda f: number(f.scene.view.dimensions + 1)),
        "vc": Figure("the VC dimension", lambda f: f.shatter.written_dimension),
    },
}
FIGURES = {name: figure for group in GROUPS.values() for name, figure in group.items()}


def written(name: str, facts: Facts) -> str:
    try:
        return "?" if name == facts.secret else FIGURES[name].write(facts)
    except Unknown:
        return "…"
