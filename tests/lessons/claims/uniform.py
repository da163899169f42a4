from math import exp, isclose

import numpy as np

from erm_gui.topics.how_much_data.settings import Calculator
from erm_gui.topics.uniform_convergence.panels import LINE_PANEL
from erm_gui.topics.uniform_convergence.settings import Tube, TubeView
from tests.lessons.claims import changed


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


def can_we_be_sure(f):
    """One point drawn over and over is a possible sample, with training errors of 0 and 1 only."""
    true = f.tube.errors.current.true
    is_possible = (np.minimum(true, 1 - true) > f.tube.gamma).any()
    share = f.tube.escapes / f.tube.wanted
    return {
        "every sample": not is_possible,
        "nearly all": is_possible and share < 0.05,
        "nearly always": share > 0.5,
    }


def picks_the_lowest(f):
    errors = f.tube.errors.current
    is_lowest = errors.training[errors.pick] == errors.training.min()
    return is_lowest and isclose(errors.true[errors.best], errors.true.min())


def tenfold_adds_the_same(f):
    more = np.diff([changed(f, Calculator, k=f"1e{n}").data.m for n in range(1, 10)])
    return np.ptp(more) <= 1 and more.max() < f.data.m / 4


CAPTIONS = {
    "becomes a dot": lambda f: f.scene[TubeView.dots] == 1 and f.scene.shows(LINE_PANEL),
    "fixed lines a dot": lambda f: (
        f.scene[TubeView.dots] in (None, len(f.tube.errors.current.true))
    ),
    "lie in the tube": lambda f: np.abs(f.tube.errors.current.deviations).max() < f.tube.gamma,
    "a promise about samples": lambda f: f.tube.escapes <= f.tube.delta * f.tube.wanted,
    "at most its training error plus": chain_holds,
    "fits the sample no better": lambda f: chain_holds(f) and chain(f)[1] < chain(f)[2] - 0.005,
    "The chain is complete": chain_holds,
    "loses at most": lambda f: (
        chain_holds(f) and chain(f)[0] > chain(f)[3] - 2 * f.tube.gamma + 0.02
    ),
    "only with the logarithm": logarithmic_in_k,
}

EXPLANATIONS = {
    "picks the lowest": picks_the_lowest,
    "this product is": lambda f: isclose(
        f.scene[Tube.lines] * 2 * exp(-2 * f.tube.gamma**2 * f.scene[Tube.m]), f.tube.delta
    ),
    "stops short": lambda f: f.tube.escapes == 0,
    "a ceiling on": lambda f: chain(f)[0] <= chain(f)[1],
    "The ceiling has risen": lambda f: picks_the_lowest(f) and chain(f)[1] < chain(f)[2],
    "from end to end": chain_holds,
    "More points narrow the tube": lambda f: (
        changed(f, Tube, m=400).tube.gamma < f.tube.gamma < changed(f, Tube, lines=512).tube.gamma
    ),
    "the same modest number": tenfold_adds_the_same,
}
PREDICTIONS = {"Can we be sure": can_we_be_sure}
