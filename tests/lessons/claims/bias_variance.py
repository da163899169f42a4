import numpy as np

from erm_gui.topics.trade_off.settings import Ladder, LadderView
from tests.lessons.claims import LESSONS, changed


def is_a_u(f):
    true, best = f.ladder.means.current.true, f.ladder.means.current.best_rung
    approximation = [floors.approximation for floors in f.ladder.floors]
    estimation = true - [floors.best_in_class for floors in f.ladder.floors]
    deep = min(true[0], true[-1]) > true[best] + 0.1
    return deep and approximation[0] > estimation[0] and estimation[-1] > approximation[-1]


def disagreement(f, portrait):
    points, pick = f.ladder.drawn_sample.points, portrait.fit.hypothesis
    return np.mean([other.contains(points) != pick.contains(points) for other in portrait.others])


CAPTIONS = {
    "ever better": lambda f: (np.diff(f.ladder.means.current.training) <= 0).all(),
    "The middle one: true error is a U": lambda f: (
        is_a_u(f)
        and f.ladder.means.current.best_rung == f.scene[LadderView.rungs][1]
        and f.scene[LadderView.rungs] == LESSONS["bias-variance"].steps[0].scene[LadderView.rungs]
    ),
    "nearly the same pick": lambda f: (
        disagreement(f, f.ladder.portraits.current[0]) < 0.02
        and disagreement(f, f.ladder.portraits.current[2]) > 0.1
    ),
    "ten times as many": lambda f: (
        f.scene[Ladder.m] == 10 * LESSONS["bias-variance"].steps[2].scene[Ladder.m]
    ),
    "Further right": lambda f: (
        f.ladder.means.current.best_rung > changed(f, Ladder, m=100).ladder.means.current.best_rung
    ),
}
