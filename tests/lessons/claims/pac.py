from math import ceil, log

import numpy as np

from erm_gui.scene.layers import TRUE_ERROR
from erm_gui.theory.geometry import Box
from erm_gui.topics.how_much_data.settings import Calculator
from erm_gui.topics.pac.settings import TARGET, Game
from tests.lessons.claims import changed

WORLD = np.random.default_rng(0).random((100_000, 2))


def boxes(f, m, count):
    """The game played afresh, without the product."""
    target, samples = f.scene[Game.game_target], np.random.default_rng(1).random((count, m, 2))
    return [Box.bounding(points[target.contains(points)]) for points in samples]


def errors(f, picks):
    return f.scene[Game.game_target].size.prod() - np.array([each.size.prod() for each in picks])


def wrong_labels(f):
    truth = f.scene[Game.game_target].contains(WORLD)
    wrong = {
        label for each in boxes(f, f.pac.m, 20) for label in truth[each.contains(WORLD) != truth]
    }
    claims = {"Only ▲": {True}, "Only ●": {False}, "Both": {True, False}, "None": set()}
    return {name: claim == wrong for name, claim in claims.items()}


def good_samples(f):
    share = (errors(f, boxes(f, f.pac.m, 1000)) <= f.pac.gamma).mean()
    return {"Yes": share == 1, "Most": 0.5 < share < 1, "Hardly": share < 0.5}


def promise_of_the_strips(f):
    target, gamma = f.scene[Game.game_target], f.pac.gamma
    widths = gamma / 4 / target.size[::-1].repeat(2)
    hitting = [
        each for each in boxes(f, 60, 1000) if (abs(np.subtract(each, target)) < widths).all()
    ]
    worst = errors(f, hitting).max()
    return {
        "zero": worst == 0,
        "/4": worst <= gamma / 4,
        "At most $\\symbol{tolerance}$": worst <= gamma,
        "luck": worst > gamma,
    }


def keeps_the_promise(f, **changes):
    return changed(f, Game, **changes).pac.failed.mean() <= f.pac.delta


def growth_on_halving(f, kind):
    before, after = (changed(f, Calculator, kind=kind, gamma=each).data.m for each in (0.1, 0.05))
    return after / before


CAPTIONS = {
    "tightest box": lambda f: (
        not f.scene.shows(TARGET)
        and np.allclose(
            f.pac.game.pick(f.pac.gaps), Box.bounding(f.pac.sample.points[f.pac.sample.labels])
        )
    ),
    "within our goal": lambda f: 0 < f.pac.error < f.pac.gamma and f.scene.shows(TRUE_ERROR),
    "ended above": lambda f: f.pac.delta < f.pac.failed.mean() < 0.5,
    "Once all four": lambda f: f.pac.hits.sum() == 4 and not f.scene.shows(TRUE_ERROR),
    "failing takes an empty strip": lambda f: (
        f.pac.m == f.pac.enough == ceil(40 * log(80)) and f.pac.bound <= f.pac.delta
    ),
    "probably, the error is within": lambda f: (
        f.pac.failed.any()
        and (errors(f, boxes(f, f.pac.m, 2000)) > 0.1).mean() < f.pac.delta
        and keeps_the_promise(f)
    ),
    "asks for far more": lambda f: (
        f.data.m == ceil((4 * log(40) + 32 * log(130)) / log(2) / 0.1)
        and changed(f, Calculator, kind="vc", gamma=0.05).data.m > 10 * f.data.m
    ),
}

EXPLANATIONS = {
    "those inside it become triangles": lambda f: (
        f.scene[Game.game_target].contains(f.pac.sample.points) == f.pac.sample.labels
    ).all(),
    "short on every side": lambda f: (f.pac.gaps > 0.005).all(),
    "Add points until": lambda f: keeps_the_promise(f, game_m=100),
    "all four have the same": lambda f: np.allclose(
        [each.size.prod() for each in f.pac.game.strips(f.pac.gamma)], [f.pac.gamma / 4] * 4
    ),
    "less often still": lambda f: (f.pac.rates < 4 * 0.975 ** np.array(f.pac.sizes)).all(),
    "and every distribution": lambda f: keeps_the_promise(
        f, game_m=f.pac.enough, uneven=True, game_target=Box(0.1, 1, 0.5, 0.9)
    ),
    "a little more than double": lambda f: 2 < growth_on_halving(f, "realizable-vc") < 2.5,
    "more than quadruples": lambda f: 4 < growth_on_halving(f, "vc") < 5,
}

PREDICTIONS = {
    "Which new points": wrong_labels,
    "Will every sample": good_samples,
    "what can we promise": promise_of_the_strips,
}
