"""What each caption claims, checked on that step's own results. A claim quotes its caption."""

import re
from itertools import pairwise, permutations
from math import exp, isclose, log
from pathlib import Path

import numpy as np
import pytest

from erm_gui.experiments.evidence import clearly_worse
from erm_gui.experiments.higher_dimensions import cover_share
from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.built_in_lessons import LECTURES, built_in_lessons, short_lessons
from erm_gui.lessons.markup import in_words, read
from erm_gui.scene.experiment import Experiment
from erm_gui.scene.layers import DENSITY, PICK, TRUE_ERROR
from erm_gui.scene.scene import TRUTH
from erm_gui.theory.classes import class_named
from erm_gui.theory.learners import all_losses
from erm_gui.topics.catalog import animation_of, quantities, statements
from erm_gui.topics.fitting_noise.settings import Noise
from erm_gui.topics.how_much_data.settings import Calculator
from erm_gui.topics.learn.hoeffding_interval import margin
from erm_gui.topics.learn.settings import MISTAKES, LearnView
from erm_gui.topics.many_coins.settings import Coins
from erm_gui.topics.no_free_lunch.panels import LEAST_BY_M_PANEL
from erm_gui.topics.no_free_lunch.settings import Lunch
from erm_gui.topics.one_coin.settings import Flipping
from erm_gui.topics.shatter.settings import ANSWER, VERDICT, Placement
from erm_gui.topics.trade_off.settings import Ladder, LadderView
from erm_gui.topics.uniform_convergence.panels import LINE_PANEL
from erm_gui.topics.uniform_convergence.settings import TubeView
from tests.facts import AllResults
from tests.lessons.test_markup import as_text
from tests.sweeps import long
from tests.ui.conftest import QUICK_SCENE

LESSONS = built_in_lessons()
JOBS = Jobs()
MANY_TRIALS = {"vc", "surrogates", "union", "noise", "rates", "interpolation", "validation"}


def changed(facts, kind, /, **changes):
    return AllResults(facts.scene.having(kind, **changes), JOBS)


def mean_gaps(f):
    return (f.learn.curves.true - f.learn.curves.training).mean(axis=0)


def both_errors_moved(f):
    before = changed(f, Experiment, draw_index=5)
    return all(
        as_text(error, f) != as_text(error, before)
        for error in ("{training_error}", "{true_error}")
    )


def final_excess(f, curves):
    return curves.true[:, -1].mean() - f.learn.floors.best_in_class


def fewest(sample):
    """By trying both sides of the line through every pair of points."""
    (x, y), counts = sample.points.T, []
    for i, j in permutations(range(len(x)), 2):
        wrong = ((x[j] - x[i]) * (y - y[i]) > (y[j] - y[i]) * (x - x[i])) != sample.labels
        counts.append(np.delete(wrong, [i, j]).sum())
    return min(counts)


def fewest_mistakes(f):
    sample = f.learn.draw.sample()
    return fewest(sample) == f.learn.pick.current.mistakes


def is_a_u(f):
    true, best = f.ladder.means.current.true, f.ladder.means.current.best_rung
    approximation = [floors.approximation for floors in f.ladder.floors]
    estimation = true - [floors.best_in_class for floors in f.ladder.floors]
    deep = min(true[0], true[-1]) > true[best] + 0.1
    return deep and approximation[0] > estimation[0] and estimation[-1] > approximation[-1]


def disagreement(f, portrait):
    points, pick = f.ladder.drawn_sample.points, portrait.fit.hypothesis
    return np.mean([other.contains(points) != pick.contains(points) for other in portrait.others])


def falls_exponentially(f):
    bounds = [f.coin.log_bound(m) for m in (100, 200, 300)]
    below = all(f.coin.log_exact(m) < f.coin.log_bound(m) for m in range(1, 300))
    return below and bounds[1] < bounds[0] and isclose(bounds[1], (bounds[0] + bounds[2]) / 2)


def chain(f):
    return f.tube.errors.current.chain(f.tube.gamma)


def chain_holds(f):
    errors = f.tube.errors.current
    return (
        not errors.broken_links(f.tube.gamma) and (np.diff(errors.chain(f.tube.gamma)) >= 0).all()
    )


def logarithmic_in_k(f):
    small, middle, large = (changed(f, Calculator, k=k).data.m for k in ("1e3", "1e6", "1e9"))
    return abs(small + large - 2 * middle) <= 2


def no_four_are_shattered(f):
    sets = np.random.default_rng(0).integers(0, 6, (200, 4, 2)).astype(float)
    none = not any(class_named("halfplane").labelings(each).shattered for each in sets)
    crossing = [len(hull) for hull in f.shatter.conflict.hulls] == [2, 2]
    return none and crossing and f.shatter.written_dimension == "3"


def slopes(f, sweep):
    """Of the least error and of the bound, where both are well below 1."""
    kept = [each.m >= 4 * each.cells >= 64 for each in sweep.problems]
    curves = np.column_stack([f.lunch.least(sweep), f.lunch.limits(sweep)])
    return np.polyfit(np.log(sweep.sizes)[kept], np.log(curves[kept]), 1)[0]


def noise_ranking(f):
    errors = {each.hypotheses: each.errors for each in f.noise.compared}
    stumps, lines, rectangles = map(class_named, ("stump", "halfplane", "rectangle"))
    pairs = (stumps, lines), (lines, rectangles)
    apart = all(clearly_worse(np.column_stack([errors[a], errors[b]]))[0] for a, b in pairs)
    return apart and stumps.capacity.vc == lines.capacity.vc


def bound_slope(f):
    return np.log10(f.learn.limit(10_000) / f.learn.limit(1000))


CLAIMS = {
    "errors": {
        "sees only a sample": lambda f: not any(map(f.scene.shows, (DENSITY, PICK))),
        "ringed points wrong": lambda f: f.scene.shows(MISTAKES) and not f.scene.shows(TRUE_ERROR),
        "settles, at well above": lambda f: (
            abs(f.learn.fresh.training_error - f.learn.true_error) < 0.02
            and f.learn.fresh.training_error > f.learn.pick.current.training_error + 0.05
        ),
        "The shading is": lambda f: f.scene.shows(DENSITY) and f.scene.shows(TRUE_ERROR),
        "another line": both_errors_moved,
        "lies below true error": lambda f: (
            (mean_gaps(f) > 0).all() and mean_gaps(f)[-1] < mean_gaps(f)[0] / 10
        ),
    },
    "erm": {
        "placed by hand": lambda f: f.learn.own.mistakes > f.learn.pick.current.mistakes,
        "with the fewest mistakes": lambda f: (
            f.learn.tour.mistakes.min() == fewest(f.learn.draw.sample())
        ),
        "no line makes fewer": fewest_mistakes,
        "No. The best line": lambda f: f.learn.split[3] > 0.01,
        "closes in on": lambda f: (
            f.learn.split[3] < changed(f, Experiment, m=40).learn.split[3] / 10
        ),
    },
    "surrogates": {
        "convex losses": lambda f: all(
            (np.diff(each.at(np.linspace(-3, 3)), 2) > -1e-12).all()
            for each in all_losses().values()
        ),
        "does as well": lambda f: f.learn.rival.current.true_error < f.learn.true_error + 0.005,
        "far out on the ▲ side": lambda f: f.learn.best.contains(
            np.array([[8.0, 6], [1.5, 0]])
        ).all(),
        "pull hard": lambda f: f.learn.rival.current.true_error > f.learn.true_error + 0.03,
        "does not cure": lambda f: (
            f.scene.experiment.learner == "svm"
            and final_excess(f, f.learn.rival_curves) > 0.04
            and final_excess(f, f.learn.curves) < 0.005
        ),
    },
    "decomposition": {
        "every rule makes mistakes": lambda f: f.learn.split[1] > 0.05,
        "cannot bend like": lambda f: f.learn.split[2] > 0.05,
        "misses": lambda f: f.learn.split[3] > 0.01,
        "Only estimation error": lambda f: (
            f.learn.split[3] < 0.005 and f.learn.floors == changed(f, Experiment, m=40).learn.floors
        ),
        "itself a line": lambda f: f.learn.floors.approximation == 0,
    },
    "bias-variance": {
        "ever better": lambda f: (np.diff(f.ladder.means.current.training) <= 0).all(),
        "The middle one: true error is a U": lambda f: (
            is_a_u(f)
            and f.ladder.means.current.best_rung == f.scene[LadderView.rungs][1]
            and f.scene[LadderView.rungs]
            == LESSONS["bias-variance"].steps[0].scene[LadderView.rungs]
        ),
        "nearly the same pick": lambda f: (
            disagreement(f, f.ladder.portraits.current[0]) < 0.02
            and disagreement(f, f.ladder.portraits.current[2]) > 0.1
        ),
        "ten times as many": lambda f: (
            f.scene[Ladder.m] == 10 * LESSONS["bias-variance"].steps[2].scene[Ladder.m]
        ),
        "Further right": lambda f: (
            f.ladder.means.current.best_rung
            > changed(f, Ladder, m=100).ladder.means.current.best_rung
        ),
    },
    "hoeffding": {
        "a fair coin": lambda f: f.coin.coin.phi == 0.5,
        "Seldom": lambda f: f.coin.off.mean() < 0.06 and abs(f.coin.estimates.mean() - 0.5) < 0.01,
        "That is loose": lambda f: f.coin.log_exact(100) + log(3) < f.coin.log_bound(100),
        "falls exponentially": falls_exponentially,
        "probably close": lambda f: f.coin.fixed_line and f.coin.off.mean() < 0.05,
    },
    "union": {
        "A coin is off at most": lambda f: (
            f.coins.single_rates[:2].max() < exp(f.coins.log_bound(1))
        ),
        "does not cover": lambda f: f.coins.single_rates[2] > 2 * exp(f.coins.log_bound(1)),
        "at most the sum": lambda f: (
            (f.coins.log_exact <= f.coins.log_sums + 1e-12).all()
            and f.coins.log_bound(f.scene[Coins.coins]) > 0
            and isclose(f.coins.log_bound(7), f.coins.log_bound(1) + log(7))
        ),
        "the sum is below": lambda f: (
            2
            * f.scene[Coins.coins]
            * exp(-2 * f.scene[Flipping.gamma] ** 2 * f.scene[Flipping.flips])
            < 0.05
        ),
        "far too large": lambda f: exp(f.coins.log_sums[-1]) > 10 * f.coins.any_rates[-1],
    },
    "uniform": {
        "becomes a dot": lambda f: f.scene[TubeView.dots] == 1 and f.scene.shows(LINE_PANEL),
        "for each of": lambda f: f.scene[TubeView.dots] in (None, len(f.tube.errors.current.true)),
        "lie in the tube": lambda f: np.abs(f.tube.errors.current.deviations).max() < f.tube.gamma,
        "a promise about samples": lambda f: f.tube.escapes <= f.tube.delta * f.tube.wanted,
        "at most its training error plus": chain_holds,
        "fits the sample no better": lambda f: chain_holds(f) and chain(f)[1] < chain(f)[2] - 0.005,
        "The chain is complete": chain_holds,
        "loses at most": lambda f: (
            chain_holds(f) and chain(f)[0] > chain(f)[3] - 2 * f.tube.gamma + 0.02
        ),
        "only with the logarithm": logarithmic_in_k,
    },
    "bits": {
        "stores one as": lambda f: (
            f.scene[Calculator.parameters] == class_named("halfplane").capacity.parameters
        ),
        "for the same": lambda f: (
            f.data.m == changed(f, Calculator, kind="finite", k="2^192").data.m == 6839
            and f.scene[Calculator.gamma] == LESSONS["uniform"].steps[-1].scene[Calculator.gamma]
            and f.scene[Calculator.gamma] != f.scene.experiment.delta
        ),
        "about ten times": lambda f: (
            9 < f.data.m / changed(f, Calculator, parameters=3).data.m < 11
        ),
        "the count asks for": lambda f: (
            f.data.m > 1.5 * changed(f, Calculator, parameters=3).data.m
        ),
        "has one parameter": lambda f: (
            f.shatter.hypotheses.capacity.parameters == 1 and not f.scene.shows(ANSWER)
        ),
        "twice as far": lambda f: (
            f.shatter.labelings.shattered
            and np.allclose(np.diff(np.log2(np.sort(np.abs(f.shatter.points[:, 0])))), 1)
        ),
    },
    "vc": {
        "Can rays give": lambda f: f.shatter.hypotheses.on_a_line and not f.scene.shows(ANSWER),
        "a ▲ to the left of a ●": lambda f: (
            f.shatter.labelings.impossible.tolist() == [f.shatter.labeling] == [1]
            and f.shatter.points[0, 0] < f.shatter.points[1, 0]
        ),
        "intervals shatter them": lambda f: f.shatter.labelings.shattered,
        "▲ ● ▲ fails": lambda f: (
            f.shatter.labelings.impossible.tolist() == [f.shatter.labeling] == [0b101]
            and f.shatter.vc == len(f.shatter.points) - 1
        ),
        "Is there a line": lambda f: not f.scene.shows(ANSWER),
        "lines shatter them": lambda f: f.shatter.labelings.shattered,
        "in a row get only": lambda f: (
            not f.shatter.labelings.shattered
            and np.linalg.matrix_rank(np.diff(f.shatter.points, axis=0)) == 1
        ),
        "Can lines shatter": lambda f: (
            not f.scene.shows(VERDICT) and f.shatter.labeling in f.shatter.labelings.possible
        ),
        "two segments cross": no_four_are_shattered,
        "and of no more": lambda f: (
            cover_share(5, 6) == 1 > cover_share(5, 7) and f.shatter.separable[:, 2].all()
        ),
        "only polynomially": lambda f: (
            len(f.shatter.labelings.possible) == 6**2 - 6 + 2 == f.shatter.hypotheses.growth(6)
        ),
        "infinite classes too": lambda f: (
            f.scene[Calculator.kind] == "vc" and not f.data.says_nothing
        ),
        "about linear": lambda f: np.corrcoef(f.data.needed.T)[0, 1] > 0.98,
        "far more": lambda f: all(f.data.promised(int(vc)) > 100 * m for vc, m in f.data.needed),
        "stays far above": lambda f: (
            f.learn.limit(f.learn.curves.sizes[-1]) < 0.5
            and f.learn.measured[:, -1].mean() < f.learn.measured[:, 0].mean() / 10
            and (3 * f.learn.measured <= list(map(f.learn.limit, f.learn.curves.sizes))).all()
        ),
    },
    "test-sets": {
        "is hidden": lambda f: not f.scene.shows(TRUE_ERROR) and not f.scene.shows(DENSITY),
        "played no part": lambda f: (
            not np.isin(f.learn.fresh_sample.points, f.learn.draw.sample().points).any()
        ),
        "lies inside": lambda f: (
            abs(f.learn.fresh.training_error - f.learn.true_error) < margin(f.learn)
        ),
        "halve the margin": lambda f: isclose(
            2 * margin(f.learn), margin(changed(f, LearnView, fresh=100).learn)
        ),
        "Pin this pick": lambda f: f.learn.pinned.current.true_error == f.learn.true_error,
        "has moved": lambda f: (
            f.learn.is_shifted
            and f.learn.pinned.current.true_error > f.learn.pinned_at_home.true_error + 0.15
        ),
    },
    "validation": {
        "Training error falls": lambda f: (
            (np.diff(f.ladder.means.current.training) <= 0).all() and not f.scene.shows(TRUTH)
        ),
        "turn upward": lambda f: all(
            curve[-1] > curve.min() + 0.2 < curve[0] for curve in f.ladder.selection.curves.values()
        ),
        "a little above": lambda f: all(
            np.abs(gap).max() < 0.07 and (gap > 0).mean() > 0.6
            for gap in np.array([*f.ladder.selection.curves.values()]) - f.ladder.means.current.true
        ),
        "a small finite class": lambda f: len(f.ladder.rungs) < 20,
        "its own curve is lowest": lambda f: all(
            curve.argmin() == f.ladder.selection.choices[rule]
            for rule, curve in f.ladder.selection.curves.items()
        ),
        "Validation loses least": lambda f: (
            np.argsort([loss.mean for loss in f.ladder.losses]).tolist() == [2, 1, 3, 0]
        ),
    },
    "interpolation": {
        "without a single mistake": lambda f: (
            f.learn.pick.current.mistakes == 0 and not f.scene.shows(TRUE_ERROR)
        ),
        "claims a patch": lambda f: (
            f.learn.split[3] > 0.04 and len(f.learn.pick.current.hypothesis.outline.boundary) > 3
        ),
        "does not close the gap": lambda f: (
            final_excess(f, f.learn.curves) > 0.04 and not f.learn.curves.training.any()
        ),
        "outvoted": lambda f: (
            f.ladder.means.current.worse[-1]
            and f.ladder.means.current.training[f.ladder.means.current.best_rung] > 0.1
        ),
        "From the dotted line on": lambda f: (
            f.ladder.means.current.training[f.ladder.means.current.interpolation :].max() < 0.005
            and not f.scene.shows(TRUE_ERROR)
        ),
        "double descent": lambda f: (
            f.ladder.peak == f.scene[LadderView.rungs][1]
            and f.ladder.means.current.best_rung < f.ladder.peak
            and f.ladder.means.current.worse[f.ladder.peak :].all()
        ),
    },
    "lunch": {
        "cells blank": lambda f: f.lunch.last_run.unseen.any() and not f.scene.shows(DENSITY),
        "About half": lambda f: (
            0.4 < f.lunch.last_run.wrong.sum() / f.lunch.last_run.unseen.sum() < 0.6
            and not (f.lunch.last_run.wrong & ~f.lunch.last_run.unseen).any()
        ),
        "several points for each": lambda f: (
            f.lunch.least_error < 0.01
            and changed(f, Lunch, cell_m=f.scene[Lunch.cells]).lunch.least_error > 0.15
            and class_named(f"grid:{f.scene[Lunch.cells]}").capacity.vc == f.scene[Lunch.cells]
        ),
        "only with chance": lambda f: (
            f.lunch.problem.bias < 0.1 and not f.scene.shows(LEAST_BY_M_PANEL)
        ),
        "runs parallel": lambda f: (
            np.allclose(slopes(f, f.lunch.by_m), -0.5, atol=0.01)
            and isclose(f.lunch.runs.mean(), f.lunch.least_error, rel_tol=0.08)
        ),
        "grow about like": lambda f: np.allclose(slopes(f, f.lunch.by_n), 0.5, atol=0.07),
    },
    "noise": {
        "true error ½": lambda f: (
            f.noise.last_run.current[1].hypothesis.true_error(f.noise.plan.draw(1, 0).distribution)
            == 0.5
        ),
        "has fitted noise": lambda f: (
            f.noise.last_run.current[1].mistakes
            == fewest(f.noise.last_run.current[0])
            <= f.scene[Noise.noise_m] / 4
        ),
        "falls below ½: twice that": lambda f: isclose(
            f.noise.complexity, 2 * (0.5 - f.noise.runs.mean())
        ),
        "and stumps worse": noise_ranking,
        "hard to fit": lambda f: (
            f.noise.complexity < changed(f, Noise, noise_m=20).noise.complexity / 3
        ),
        "gives a smaller": lambda f: (
            f.learn.measured[:, -1].max()
            < f.learn.limit(f.scene.experiment.m)
            < 0.6 * f.learn.bound.older_limit(False, f.scene.experiment.m)
        ),
    },
    "rates": {
        "a line can be perfect": lambda f: (
            f.learn.floors.best_in_class < 1e-9 and -0.5 < bound_slope(f) < -0.43
        ),
        "leave a tenth": lambda f: abs(f.learn.rate.slope + 1) < 0.05,
        "a bound that falls like": lambda f: (
            f.learn.bound.id == "realizable"
            and isclose(bound_slope(f), -1)
            and (f.learn.measured <= list(map(f.learn.limit, f.learn.curves.sizes))).all()
        ),
        "no line is perfect": lambda f: f.learn.floors.best_in_class > 0.1,
        "In between": lambda f: abs(f.learn.rate.slope + 0.75) < 0.25 - f.learn.rate.margin,
    },
}


@pytest.mark.parametrize(
    "name", [long(name) if name in MANY_TRIALS else name for name in short_lessons()]
)
def test_no_caption_lies(name):
    for step, (quote, holds) in zip(LESSONS[name].steps, CLAIMS[name].items(), strict=True):
        facts = AllResults(animation_of(step.scene, JOBS)[-1] if step.play else step.scene, JOBS)
        assert quote in in_words(step.caption)
        assert holds(facts), step.caption
        assert step.title and not read(step.caption, facts).faults
        for text in (step.caption, *(statements()[name][1].numbers for name in step.statements)):
            assert "…" not in str(read(text, facts)), text
        words = re.sub(r"\{\w+\}|\$.*?\$", "", step.caption)
        assert not re.search(r"\d", words), "a number must come from the computation"


def test_every_lesson_asks_and_then_answers():
    for lesson in LESSONS.values():
        assert any(step.asks for step in lesson.steps)
        assert not lesson.steps[-1].asks


@pytest.mark.parametrize("name", LECTURES)
def test_both_paths_through_a_lecture_answer_what_they_ask(name):
    steps = LESSONS[name].steps
    for step, following in pairwise(steps):
        assert not step.asks or step.optional or not following.optional, step.title
    assert steps[0].text_only and steps[0].title.endswith("?") and steps[-1].text_only
    assert not any(
        read(step.caption, AllResults(step.scene, JOBS)).faults for step in steps if step.text_only
    )


@pytest.mark.parametrize(("name", "minutes"), [("lecture", [75, 50]), ("lecture-2", [67, 61])])
def test_the_timetable_adds_up(name, minutes):
    lecture = LESSONS[name]
    manual = (Path(__file__).parents[2] / "docs" / "teaching.md").read_text(encoding="utf-8")
    timetable = manual.split(f"## {lecture.title}")[1].split("\n## ")[0]
    rows = re.findall(r"\| ([^|]+) \| (\d+)–?(\d*) \|[^|]*\| (\d+) \| (\d+) \|", timetable)
    sections = [row[0] for row in rows for _ in range(int(row[1]), int(row[2] or row[1]) + 1)]
    assert sections == list(map(lecture.section_of, range(len(lecture.steps))))
    assert [sum(int(row[column]) for row in rows) for column in (3, 4)] == minutes


@pytest.mark.parametrize("class_id", ["grid:4", "polynomial:2"])
def test_every_number_can_be_quoted_in_any_scene(class_id):
    scene = QUICK_SCENE.with_experiment(class_id=class_id).having(
        Placement, class_id="convex", points=(), labeling=0
    )
    caption = " ".join(f"{{{name}}}" for name in quantities()) + " {0.__class__} <b>"
    assert re.fullmatch(r"[^{}]* \{0.__class__\} <b>", as_text(caption, AllResults(scene, JOBS)))
