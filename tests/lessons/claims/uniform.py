import numpy as np

from erm_gui.topics.how_much_data.settings import Calculator
from erm_gui.topics.uniform_convergence.panels import LINE_PANEL
from erm_gui.topics.uniform_convergence.settings import TubeView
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


CAPTIONS = {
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
}
