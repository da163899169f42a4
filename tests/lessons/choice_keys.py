"""Computes whether each option of a built-in choice holds, without a look at its key.

Each function takes the exercise's scene, and names every option by some words that only it has.
Of the product, only its samples and the public `erm` are used.
"""

from functools import cache
from itertools import product
from math import exp, isclose, sqrt

import numpy as np
from scipy.spatial import KDTree
from scipy.stats import binom

import erm_gui
from erm_gui.lessons.built_in_lessons import ENDING, built_in, short_lessons
from erm_gui.lessons.markup import in_words
from erm_gui.topics.bias_variance.results import FittingResults
from erm_gui.topics.one_coin.settings import Flipping
from erm_gui.topics.pac.settings import Game
from tests.theory.brute_force import splits
from tests.theory.oracles import answers
from tests.theory.test_bias_variance import simulated

MANY = 20_000  # points, which stand in for the distribution


def _draw(scene, m, seed=0):
    return scene.experiment.source.distribution.draw(m, np.random.default_rng(seed))


def _error(says, sample):
    return (says(sample.points) != sample.labels).mean()


def _line(sample):
    rule = erm_gui.erm(sample.points, sample.labels, "halfplane").rule
    return lambda points: answers(rule, points)


def _grid(scene, sample, side):
    """ERM on side × side cells: each goes by its majority."""
    low, high = scene.experiment.source.distribution.frame.corners[[0, 2]]

    def cell(points):
        return np.clip((points - low) / (high - low) * side, 0, side - 1).astype(int) @ [side, 1]

    votes = np.bincount(cell(sample.points), 2 * sample.labels.astype(int) - 1, side**2)
    return lambda points: votes[cell(points)] > 0


def _helps(scene, before, changes):
    """Which change lowers the mean true error most, of those that lower it clearly."""
    world = _draw(scene, MANY, 99)

    def mean_error(learn):
        return np.mean([_error(learn(seed), world) for seed in range(3)])

    errors = {name: mean_error(learn) for name, learn in changes.items()}
    goal = min(*errors.values(), mean_error(before) - 0.05)
    return {name: error == goal for name, error in errors.items()}


def _diagnose_a_learner(scene):
    def learner(m, side):
        return lambda seed: _grid(scene, _draw(scene, m, seed), side)

    m = scene.experiment.m
    assert scene.experiment.class_id == "grid:256"
    changes = {"More": learner(10 * m, 16), "Smaller": learner(m, 32), "search": learner(m, 16)}
    return _helps(scene, learner(m, 16), changes)


def _diagnose_another(scene):
    m = scene.experiment.m
    changes = {
        "More": lambda seed: _line(_draw(scene, 3 * m, seed)),
        "smaller": lambda seed: _grid(scene, _draw(scene, m, seed), 1),
        "bigger": lambda seed: _grid(scene, _draw(scene, m, seed), 4),
    }
    helps = _helps(scene, lambda seed: _line(_draw(scene, m, seed)), changes)
    return helps | {"Nothing": not any(helps.values())}


def _samples_of_a_small_world():
    """Training and true errors of the thresholds on three points, for each sample of three."""
    world = [(0, 0, 0.3), (1, 1, 0.25), (1, 0, 0.1), (2, 1, 0.25), (0, 1, 0.1)]  # x, y, chance
    wrong = np.array([[(x >= cut) != y for x, y, _ in world] for cut in range(4)])
    true = wrong @ [chance for *_, chance in world]
    return [(wrong[:, rows].mean(axis=1), true) for rows in product(range(5), repeat=3)]


def _two_winners(scene):
    def always(claim):
        cases = _samples_of_a_small_world()
        return all(claim(seen, true, seen.argmin(), true.argmin()) for seen, true in cases)

    return {
        "{pick}}$ wins or ties on both": always(
            lambda seen, true, pick, best: seen[pick] <= seen[best] and true[pick] <= true[best]
        ),
        ", and": always(
            lambda seen, true, pick, best: seen[pick] <= seen[best] and true[best] <= true[pick]
        ),
        "{best}}$ wins or ties on both": always(
            lambda seen, true, pick, best: seen[best] <= seen[pick] and true[best] <= true[pick]
        ),
        "has less": always(lambda seen, true, pick, best: seen[pick] < true[pick]),
    }


def _what_a_learner_can_know(scene):
    """One sample can come from two distributions. It tells only what is the same for both."""
    sample = _draw(scene, scene.experiment.m)
    pick, world = _line(sample), _draw(scene, 600, 1)

    def numbers(noise):
        labels = world.labels ^ (np.random.default_rng(2).random(len(world)) < noise)
        noisy = type(world)(world.points, labels)
        seen, true = _error(pick, sample), _error(pick, noisy)
        return seen, true, _error(_line(noisy), noisy), true - seen

    names = "The \\symbol{training", "The \\symbol{true", "The least", "The gap"
    return {name: a == b for name, a, b in zip(names, numbers(0), numbers(0.3), strict=True)}


def _twice_as_precise(scene):
    gamma, m = scene[Flipping.gamma], scene[Flipping.flips]
    holds = {
        name: isclose(2 * exp(-2 * (gamma / 2) ** 2 * times * m), 2 * exp(-2 * gamma**2 * m))
        for name, times in {"sqrt": sqrt(2), "Twice": 2, "Four": 4}.items()
    }
    return holds | {"depends": not any(holds.values())}


def _no_mistakes_at_all(scene):
    def nearest(sample):
        return lambda points: sample.labels[KDTree(sample.points).query(points)[1]]

    world, sample = _draw(scene, MANY, 99), _draw(scene, scene.experiment.m)
    flips = type(sample)(sample.points, np.random.default_rng(1).random(len(sample)) < 0.5)
    error, at_last = _error(nearest(sample), world), _error(nearest(_draw(scene, MANY)), world)
    return {
        "close to 0": error < 0.05,
        "tends to": at_last < _error(_line(_draw(scene, 600)), world) + 0.01,
        "about ½": abs(error - 0.5) < 0.1,
        "Nothing": _error(nearest(flips), flips) == 0,
    }


def _a_class_that_fits_anything(scene):
    """By the definition, on six points."""
    signs = np.array(list(product((-1, 1), repeat=6)))
    best = (signs @ signs.T / 6).max(axis=1)
    holds = {name: best.mean() == value for name, value in {"0": 0, "½": 0.5, "1": 1}.items()}
    return holds | {"depends": len(set(best)) > 1}


def _read_the_promise(scene):
    """Tried on the tightest interval, with the m that two strips of mass γ/2 ask for."""
    gamma, delta = scene[Game.game_gamma], scene.experiment.delta
    m = int(2 / gamma * np.log(2 / delta)) + 1
    errors = 1 - np.ptp(np.random.default_rng(0).random((MANY, m)), axis=1)
    return {
        "Every sample": (errors <= gamma).all(),
        "exactly": (errors == 0).mean() > 0.5,
        r"1 - \symbol{failure}": (errors <= gamma).mean() >= 1 - delta,
        r"1 - \symbol{tolerance}": (errors <= delta).mean() >= 1 - gamma,
    }


def _ten_times_as_good(scene):
    fast, slow = (
        next(times for times in range(1, 1000) if rate(times) <= rate(1) / 10)
        for rate in (lambda m: 1 / m, lambda m: 1 / sqrt(m))
    )
    claims = {"10 and 10": (10, 10), "10 and 100": (10, 100), "100 and 10": (100, 10)}
    claims["about 3"] = 10, 3
    return {name: claim == (fast, slow) for name, claim in claims.items()}


def _an_outlier_moves_away(scene):
    margins = np.array([-2.0, -20.0])
    grows = tuple(after > before for before, after in (margins < 0, np.log1p(np.exp(-margins))))
    claims = {"Both grow": (1, 1), "Both stay": (0, 0), "grows, and": (1, 0), "stays, and": (0, 1)}
    return {name: claim == grows for name, claim in claims.items()}


def _the_world_moves(scene):
    """It moves to where the pick is wrong, or to where it is right."""
    pick, test = _line(_draw(scene, scene.experiment.m)), _draw(scene, MANY, 1)
    wrong, tested = pick(test.points) != test.labels, _error(pick, test)
    later = np.array([_error(pick, test.at(np.flatnonzero(part))) for part in (wrong, ~wrong)])
    gamma, moved = sqrt(np.log(2 / 0.05) / (2 * MANY)), abs(later - tested).max()
    return {
        "Nothing": set(later) == {0, 1},
        "within $\\symbol": moved <= gamma,
        "within $2": moved <= 2 * gamma,
        "larger": (later > tested).all(),
    }


def _how_far_behind(scene):
    """Over classes of two, with every training error within γ. The Bayes rule makes no error."""
    gamma, steps = 2, range(12)
    cases = [
        (pick, min(pick, other))
        for pick, other, pick_seen, other_seen in product(steps, repeat=4)
        if max(abs(pick - pick_seen), abs(other - other_seen)) <= gamma and pick_seen <= other_seen
    ]
    return {
        "most $2": all(pick <= 2 * gamma for pick, _ in cases),
        "{best}}) + \\symbol": all(pick <= best + gamma for pick, best in cases),
        "{bayes}": all(pick <= 0 + 2 * gamma for pick, _ in cases),
        "{best}}) + 2": all(pick <= best + 2 * gamma for pick, best in cases),
    }


def _why_not_one_coin(scene):
    """Which circumstance lets the exact chance of a gap exceed Hoeffding's bound."""

    def breaks(sizes=(100,), chances=(0.5,), chosen_among=1):
        for m, chance in product(sizes, chances):
            heads = np.arange(m + 1)
            fewest = -np.diff(binom.sf(np.arange(-1, m + 1), m, chance) ** chosen_among)
            if fewest[abs(heads / m - chance) > 0.1].sum() > 2 * exp(-2 * 0.1**2 * m):
                return True
        return False

    return {
        "too small": breaks(sizes=range(1, 100)),
        "was chosen": breaks(chosen_among=1000),
        "not ½": breaks(chances=(0.1, 0.3, 0.8)),
        "unknown": breaks(chances=np.linspace(0, 1, 41)),
    }


def _choose_by_training_error(scene):
    world, seen, true = _draw(scene, MANY, 99), [], []
    for seed in range(5):
        sample = _draw(scene, scene.experiment.m, seed)
        picks = [_grid(scene, sample, 2**n) for n in range(6)]
        seen.append([_error(pick, sample) for pick in picks])
        true.append([_error(pick, world) for pick in picks])
    return {
        "coarse": (np.diff(seen) > 0).any(),
        "finest": (np.min(seen, axis=1) == np.array(seen)[:, -1]).all(),
        "Nothing": (np.argmin(seen, axis=1) == np.argmin(true, axis=1)).all(),
    }


def _one_set_fails(scene):
    """Rays and waves both fail on five evenly spaced points."""

    def count(class_id, xs):
        points = np.column_stack([xs, np.zeros(len(xs), dtype=int)])
        return len(splits(class_id, points))

    assert count("ray", range(1, 6)) < 32 > count("sine", range(1, 6))
    rays, waves = (
        max(m for m in range(1, 6) if count(each, 2 ** np.arange(m)) == 2**m)
        for each in ("ray", "sine")
    )
    holds = {"less than": waves < 5, "exactly": rays == waves == 4, "at least": rays >= 5}
    return holds | {"None": not any(holds.values())}


def _what_a_penalty_trades(scene):
    problem = FittingResults(scene, None).problem
    before, after = (simulated(problem._replace(penalty=each), 300) for each in (0, 0.1))
    bias, variance = (after[term] > before[term] for term in ("bias_squared", "variance"))
    return {
        "Bias² rises": bias and not variance,
        "Bias² falls": variance and not bias,
        "Both": not (bias or variance),
        "noise": after["variance"] == before["variance"],
    }


def _is_bias_approximation_error(scene):
    problem = FittingResults(scene, None).problem
    splits = [simulated(problem._replace(m=m), 2_000) for m in (2, 3, 50)]
    gaps = np.array([each["bias_squared"] - each["approximation"] for each in splits])
    return {
        "equal": abs(gaps).max() < 0.003,
        "never smaller": gaps.min() >= 0 and gaps.max() > 0.003,
        "never larger": gaps.max() <= 0,
    }


FACTS = {
    "What a penalty trades": _what_a_penalty_trades,
    "Is bias approximation error?": _is_bias_approximation_error,
    "One set fails": _one_set_fails,
    "Diagnose a learner": _diagnose_a_learner,
    "Diagnose another": _diagnose_another,
    "Two winners": _two_winners,
    "What a learner can know": _what_a_learner_can_know,
    "Twice as precise": _twice_as_precise,
    "No mistakes at all": _no_mistakes_at_all,
    "A class that fits anything": _a_class_that_fits_anything,
    "Read the promise": _read_the_promise,
    "Ten times as good": _ten_times_as_good,
    "An outlier moves away": _an_outlier_moves_away,
    "The world moves": _the_world_moves,
    "How far behind?": _how_far_behind,
    "Why not one coin?": _why_not_one_coin,
    "Choose by training error?": _choose_by_training_error,
}
CHOICES = {
    step.task.options: step
    for name in short_lessons()[1:]
    for step in built_in(name + ENDING).steps
    if step.task.goal == "choice"
}


@cache
def true_option(options):
    """The place of the only one that holds, among those of a built-in choice."""
    step = CHOICES[options]
    return the_true_one(options, FACTS[in_words(step.title)](step.scene))


def the_true_one(options, truths):
    texts, holds = [each.text for each in options], {}
    for words, is_true in truths.items():
        (place,) = [texts.index(words)] if words in texts else _places(words, texts)
        holds[place] = is_true
    assert len(holds) == len(options)
    (right,) = (place for place, is_true in holds.items() if is_true)
    return right


def _places(words, texts):
    return [place for place, text in enumerate(texts) if words in text]
