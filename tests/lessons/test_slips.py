"""Common slips, worked out as a student would. No exercise accepts one, and each has its reason."""

from math import ceil, comb, e, exp, floor, log, log10, sqrt

import pytest

from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.lesson import Step
from erm_gui.lessons.markup import read
from erm_gui.lessons.practice import Progress
from erm_gui.lessons.tasks.kinds import variant
from erm_gui.lessons.tasks.task import Answer, Task
from erm_gui.teaching.review import review
from erm_gui.topics.bias_variance.settings import Fitting
from erm_gui.topics.how_much_data.settings import Calculator
from erm_gui.topics.learn.settings import LearnView
from erm_gui.topics.many_coins.settings import Coins
from erm_gui.topics.no_free_lunch.settings import Lunch
from erm_gui.topics.one_coin.settings import Flipping
from erm_gui.topics.pac.settings import Game
from erm_gui.topics.shatter.settings import Placement
from tests.lessons.solvers import NUMBERS
from tests.lessons.test_exercises import EXERCISES

JOBS = Jobs()
ASKING_NUMBERS = [t for t, step in EXERCISES.items() if step.task.goal in ("number", "least-m")]


def training_error(judge):
    mistakes = NUMBERS["training_error"](judge.scene) * judge.scene.experiment.m
    return {"the number of mistakes": mistakes}


def estimation(judge):
    """From the numbers in the question."""
    pick, best, bayes = (
        float(judge.facts.written(name)) for name in ("true_error", "best_error", "irreducible")
    )
    return {
        "is behind g": pick - bayes,
        "the approximation error": best - bayes,
        "the wrong way round": best - pick,
    }


def single_bound(judge, coins=1):
    gamma, m = judge.scene[Flipping.gamma], judge.scene[Flipping.flips]
    return {
        "factor 2 in front": coins * exp(-2 * gamma**2 * m),
        "2 in the exponent": coins * 2 * exp(-(gamma**2) * m),
        "where its square belongs": coins * 2 * exp(-2 * gamma * m),
    }


def summed_bound(judge):
    one = {"bound for one coin": NUMBERS["single_bound"](judge.scene)}
    return single_bound(judge, judge.scene[Coins.coins]) | one


def margin(judge):
    n, experiment = judge.scene[LearnView.fresh], judge.scene.experiment
    delta = experiment.delta
    return {
        "one side only": sqrt(log(1 / delta) / 2 / n),
        "2 in the denominator": sqrt(log(2 / delta) / n),
        "take its root": log(2 / delta) / 2 / n,
        "base 10": sqrt(log10(2 / delta) / 2 / n),
        "training points": sqrt(log(2 / delta) / 2 / experiment.m),
    }


def possible(judge):
    m = len(judge.scene[Placement.points])
    return {
        "without any ▲": comb(m + 1, 2),
        "a single point": comb(m, 2) + 1,
        "all labelings": 2**m,
    }


def sauer(judge):
    m = len(judge.scene[Placement.points])
    return {"the sum starts at 0": m + comb(m, 2) + comb(m, 3), "all labelings": 2**m}


def least_error(judge):
    cells, m = judge.scene[Lunch.cells], judge.scene[Lunch.cell_m]
    unseen = (1 - 1 / cells) ** m
    return {
        "right half of the time": unseen,
        "cells that were seen": (1 - unseen) / 2,
        "a cell of its own": max(cells - m, 0) / cells / 2,
    }


def empty_strip_bound(judge):
    m, gamma = judge.scene[Game.game_m], judge.scene[Game.game_gamma]
    return {
        "for one strip": (1 - gamma / 4) ** m,
        "the four share it": 4 * (1 - gamma) ** m,
        "all four are empty": (1 - gamma) ** m,
    }


def needed_m(judge):
    given, delta = judge.scene.of(Calculator), judge.scene.experiment.delta
    gamma, k, vc = given.gamma, int(given.k.replace(",", "")), given.vc
    if given.kind == "vc":
        one_sided = next(
            m
            for m in range(vc, 10**6)
            if sqrt(2 * vc * log(e * m / vc) / m) + sqrt(log(1 / delta) / 2 / m) <= gamma
        )
        return {"one side only": one_sided, "rounded up": NUMBERS["needed_m"](judge.scene) - 1}
    if given.kind == "rectangle":
        return {
            "rounded up": floor(4 * log(4 / delta) / gamma),
            "must share it": ceil(log(4 / delta) / gamma),
            "one strip only": ceil(4 * log(1 / delta) / gamma),
            "base 10": ceil(4 * log10(4 / delta) / gamma),
        }
    if given.kind == "realizable-vc":
        top = 4 * log(2 / delta) + 8 * vc * log(13 / gamma)
        return {
            "rounded up": floor(top / log(2) / gamma),
            "to base 2": ceil(top / gamma),
            "the slow rate": ceil(top / log(2) / gamma**2),
        }
    if given.kind == "realizable":
        return {
            "rounded up": floor(log(k / delta) / gamma),
            "base 10": ceil(log10(k / delta) / gamma),
            "only one side can": ceil(log(2 * k / delta) / gamma),
            "the slow rate": ceil(log(2 * k / delta) / 2 / gamma**2),
        }
    bits = given.bits * given.parameters
    log_k = bits * log(2) if given.kind == "bits" else log(k)
    top = log_k + log(2 / delta)
    slips = {
        "rounded up": floor(top / 2 / gamma**2),
        "one side only": ceil((log_k + log(1 / delta)) / 2 / gamma**2),
        "2 in the denominator": ceil(top / gamma**2),
        "where its square belongs": ceil(top / 2 / gamma),
    }
    if given.kind == "bits":
        return slips | {"factor ln 2": ceil((bits + log(2 / delta)) / 2 / gamma**2)}
    return slips | {"base 10": ceil(log10(2 * k / delta) / 2 / gamma**2)}


def fit_total(judge):
    """From the numbers in the question."""
    sigma, bias, variance = (
        float(judge.facts.written(name)) for name in ("fit_sigma", "fit_bias", "fit_variance")
    )
    return {
        "leaves out the noise": bias + variance,
        "where its square belongs": sigma + bias + variance,
        "once more": sigma**2 + bias**2 + variance,
    }


def fit_variance(judge):
    m, sigma = judge.scene[Fitting.m], judge.scene[Fitting.noise]
    return {
        "a single output": 0.5 + sigma**2,
        "only the noise": sigma**2 / m,
        "leaves out the noise": 0.5 / m,
        "where its square belongs": (0.5 + sigma) / m,
    }


SLIPS = {
    "fit_total": fit_total,
    "fit_variance": fit_variance,
    "training_error": training_error,
    "estimation": estimation,
    "single_bound": single_bound,
    "summed_bound": summed_bound,
    "test_margin": margin,
    "possible": possible,
    "sauer": sauer,
    "least_error": least_error,
    "needed_m": needed_m,
    "empty_strip_bound": empty_strip_bound,
}


def rounds(step, count):
    """As Another like this deals them."""
    progress = Progress()
    for _ in range(count):
        yield progress.problem(step).judge(JOBS)
        draw = progress.another(step).draw
        assert draw.advance(JOBS)
        progress.start_round(step, draw.seed)


@pytest.mark.parametrize("title", ASKING_NUMBERS)
def test_an_exercise_rejects_each_slip_with_its_reason(title, sweep):
    answers = []
    for judge in rounds(EXERCISES[title], sweep(100, short=5)):
        slips = SLIPS[judge.secret](judge)
        for reason, value in slips.items():
            answer = Answer(f"{value:.7g}") if judge.input == "text" else Answer(m=value)
            verdict = judge.verdict(answer)
            said = read(verdict.words, judge.facts)
            assert not verdict.right and not said.faults, reason
            # Two slips can give one number, and then either reason will do.
            twins = (
                why
                for why, other in slips.items()
                if other == pytest.approx(value, rel=0.05, abs=0.003)
            )
            is_named = any(why in str(said) for why in twins)
            assert is_named or "but the question asks for" in str(said), (reason, str(said))
        answers.append(judge.facts.written(judge.secret))
    assert all(this != last for this, last in zip(answers[1:], answers, strict=False))


def test_a_wide_tolerance_keeps_its_marks_and_its_author_is_told():
    scene = EXERCISES["Count the bits"].scene
    task = Task("number", "needed_m", 0.01, relative=True)
    assert variant(task, scene).judge(JOBS).verdict(Answer("11240")).right
    assert "A slip would be marked right" in review(Step("How many?", scene, task=task), JOBS)[1]
