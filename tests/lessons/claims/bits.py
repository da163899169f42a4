import numpy as np

from erm_gui.theory.classes import class_named
from erm_gui.topics.how_much_data.settings import Calculator
from erm_gui.topics.shatter.settings import ANSWER
from tests.lessons.claims import LESSONS, changed
from tests.lessons.solvers import least_m

ATOMS_IN_THE_EARTH = 1.3e50


def how_many_points(f):
    m, given = least_m(f.scene), f.scene.of(Calculator)
    assert 2 ** (given.bits * given.parameters) > ATOMS_IN_THE_EARTH
    return {"Thousands": 1e3 < m < 1e5, "Millions": 1e6 < m < 1e9, "atoms": m > ATOMS_IN_THE_EARTH}


def what_waves_give(f):
    """By trying many frequencies."""
    waves = np.sin(np.outer(np.linspace(0.01, 70, 20_000), f.shatter.points[:, 0])) > 0
    share = len(np.unique(waves, axis=0)) / f.shatter.total
    return {"handful": share < 0.5, "Most": 0.5 <= share < 1, "every one": share == 1}


def sizes_by_parameters(f):
    return [changed(f, Calculator, parameters=d).data.m for d in range(1, 11)]


CAPTIONS = {
    "stores one as": lambda f: (
        f.scene[Calculator.parameters] == class_named("halfplane").capacity.parameters
    ),
    "only counts the bits": lambda f: (
        f.data.m == changed(f, Calculator, kind="finite", k="2^192").data.m == 6839
        and f.scene[Calculator.gamma] == LESSONS["uniform"].steps[-1].scene[Calculator.gamma]
        and f.scene[Calculator.gamma] != f.scene.experiment.delta
    ),
    "about ten times": lambda f: 9 < f.data.m / changed(f, Calculator, parameters=3).data.m < 11,
    "the count asks for": lambda f: f.data.m > 1.5 * changed(f, Calculator, parameters=3).data.m,
    "has one parameter": lambda f: (
        f.shatter.hypotheses.capacity.parameters == 1 and not f.scene.shows(ANSWER)
    ),
    "twice as far": lambda f: (
        f.shatter.labelings.shattered
        and np.allclose(np.diff(np.log2(np.sort(np.abs(f.shatter.points[:, 0])))), 1)
    ),
}

EXPLANATIONS = {
    "a few dozen points": lambda f: (
        24 < (f.data.m - changed(f, Calculator, bits=63).data.m) / 3 < 60
    ),
    "It is a straight line": lambda f: np.ptp(np.diff(sizes_by_parameters(f))) <= 1,
    "has doubled": lambda f: (
        f.scene[Calculator.parameters] == 2 * class_named("halfplane").capacity.parameters
    ),
    "one labeling after another": lambda f: what_waves_give(f)["every one"],
}
PREDICTIONS = {"how many points": how_many_points, "Can it give": what_waves_give}
