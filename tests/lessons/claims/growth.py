from math import comb, exp, sqrt

import numpy as np

from erm_gui.scene.layers import RUNS
from erm_gui.topics.how_much_data.settings import Calculator
from erm_gui.topics.shatter.settings import SAUER, Placement
from erm_gui.topics.uniform_convergence.settings import Tube
from tests.lessons.claims import changed
from tests.lessons.claims.uniform import chain_holds, picks_the_lowest
from tests.lessons.solvers import labelings

MANY_TRIALS = True


def most_labelings(m):
    """By lines, with brute force, on points of which no three are in a row."""
    return len(labelings("halfplane", [(x / 10, x * x / 10) for x in range(m)]))


def gets_the_most(f):
    m = len(f.shatter.points)
    return len(f.shatter.labelings.possible) == most_labelings(m) == f.shatter.hypotheses.growth(m)


def how_fast(f):
    counts = np.array([most_labelings(m) for m in range(5, 11)])
    return {
        "doubles": counts[-1] > 1.7 * counts[-2],
        "a power": not np.diff(counts, 3).any() and counts[-1] > counts[-2],
        "stops": counts[-1] == counts[-2],
    }


def sauer_holds(f):
    growth, vc = f.shatter.hypotheses.growth, f.shatter.vc
    return all(
        growth(m) <= sum(comb(m, i) for i in range(vc + 1)) <= m**vc + 1 for m in range(1, 200)
    )


def chance_of_a_large_gap(m, gamma, vc=3):
    return 4 * ((2 * m) ** vc + 1) * exp(-(gamma**2) * m / 8)


def gives_the_classic_bound(f):
    classic = changed(f, Calculator, kind="vc-classic", unknown="gamma", m=1000).data.gamma
    is_solved = np.isclose(chance_of_a_large_gap(1000, classic), f.scene.experiment.delta)
    return is_solved and chance_of_a_large_gap(10**5, 0.1) < 1e-30


def shrinks_like_a_root(f):
    sizes = 100, 1000, 10_000
    ratios = [f.learn.limit(m) / sqrt(3 / m) for m in sizes]
    return max(ratios) < 1.5 * min(ratios)


def asks_more_than_bits(f):
    by_bits = changed(f, Calculator, kind="bits").data.m
    return all(changed(f, Calculator, kind=kind).data.m > by_bits for kind in ("vc", "vc-classic"))


def looseness(f):
    return np.array([f.data.promised(int(vc)) / m for vc, m in f.data.needed])


def how_many(f):
    least, most = looseness(f).min(), looseness(f).max()
    return {"About as many": most < 3, "a tenth": 3 < least < 30, "hundredth": least > 100}


def is_proportional(f):
    vc, m = f.data.needed.T
    return np.allclose(m / vc, f.data.slope, rtol=0.3)


CAPTIONS = {
    "behave in only": lambda f: len(labelings("halfplane", f.scene[Placement.points])) == 14,
    "leaves at most": gets_the_most,
    "only polynomially": lambda f: sauer_holds(f) and gets_the_most(f),
    "the tube holds": lambda f: (
        f.tube.escapes <= f.tube.delta * f.tube.wanted
        and changed(f, Tube, lines=2 * f.scene[Tube.lines]).tube.gamma > f.tube.gamma
    ),
    "the exponential beats it": gives_the_classic_bound,
    "stays far above": lambda f: (
        f.learn.limit(f.learn.curves.sizes[-1]) < 0.5
        and f.learn.measured[:, -1].mean() < f.learn.measured[:, 0].mean() / 10
        and (3 * f.learn.measured <= list(map(f.learn.limit, f.learn.curves.sizes))).all()
    ),
    "more than counting bits": asks_more_than_bits,
    "really need": lambda f: not f.scene.shows(RUNS),
    "both grow about in proportion": lambda f: (
        is_proportional(f) and 100 < looseness(f).max() < 2 * looseness(f).min()
    ),
    "about linear": lambda f: np.corrcoef(f.data.needed.T)[0, 1] > 0.98,
}
EXPLANATIONS = {
    "each new point doubles it": lambda f: (
        [*map(most_labelings, range(2, 5))] == [4, 8, 14] and len(f.shatter.points) > f.shatter.vc
    ),
    "on a circle": lambda f: (
        np.allclose(np.hypot(*f.shatter.points.T), 2.5, atol=0.01) and gets_the_most(f)
    ),
    "picks the lowest dot": lambda f: picks_the_lowest(f) and chain_holds(f),
    "The dashed ceiling": lambda f: f.scene.shows(SAUER) and sauer_holds(f),
    "shrinks roughly like": shrinks_like_a_root,
    "about twice the data": lambda f: 1.7 < changed(f, Calculator, vc=6).data.m / f.data.m < 2.1,
    "a poor forecast": lambda f: looseness(f).min() > 100,
    "through zero": is_proportional,
}
PREDICTIONS = {"How fast": how_fast, "really need": how_many}
