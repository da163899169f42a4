import numpy as np

from erm_gui.theory.classes import class_named
from erm_gui.topics.how_much_data.settings import Calculator
from erm_gui.topics.shatter.settings import ANSWER
from tests.lessons.claims import LESSONS, changed

CAPTIONS = {
    "stores one as": lambda f: (
        f.scene[Calculator.parameters] == class_named("halfplane").capacity.parameters
    ),
    "for the same": lambda f: (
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
