import numpy as np

from erm_gui.scene.layers import TRUE_ERROR
from erm_gui.topics.trade_off.settings import Ladder, LadderView
from tests.lessons.claims import LESSONS, changed

SIDES = "left", "middle", "right"


def is_a_u(f):
    true, best = f.ladder.means.current.true, f.ladder.means.current.best_rung
    approximation = [floors.approximation for floors in f.ladder.floors]
    estimation = true - [floors.best_in_class for floors in f.ladder.floors]
    deep = min(true[0], true[-1]) > true[best] + 0.1
    return deep and approximation[0] > estimation[0] and estimation[-1] > approximation[-1]


def disagreement(f, portrait):
    points, pick = f.ladder.drawn_sample.points, portrait.fit.hypothesis
    return np.mean([other.contains(points) != pick.contains(points) for other in portrait.others])


def which_of_three(f):
    true = [each.fit.true_error for each in f.ladder.portraits.current]
    return {name: error == min(true) for name, error in zip(SIDES, true, strict=True)}


def where_the_best_moves(f):
    now, before = (
        each.ladder.means.current.true.argmin() for each in (f, changed(f, Ladder, m=100))
    )
    finest = len(f.ladder.rungs) - 1
    assert f.ladder.sizes[finest] > f.scene[Ladder.m]
    return {
        "fewer": now < before,
        "same": now == before,
        "not the most": before < now < finest,
        "finest": now == finest,
    }


def approximations(f):
    return [floors.approximation for floors in f.ladder.floors]


def overfitting_sets_in_later(f):
    before = changed(f, Ladder, m=100)
    is_lower = f.ladder.means.current.true[4:] < before.ladder.means.current.true[4:]
    return approximations(f) == approximations(before) and is_lower.all()


CAPTIONS = {
    "ever better": lambda f: (np.diff(f.ladder.means.current.training) <= 0).all(),
    "true error is a U": lambda f: (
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
    "has moved right": lambda f: (
        f.ladder.means.current.best_rung > changed(f, Ladder, m=100).ladder.means.current.best_rung
    ),
}

EXPLANATIONS = {
    "three grids": lambda f: len(f.ladder.portraits.current) == 3,
    "one point or none": lambda f: is_a_u(f) and f.ladder.sizes[-3] > 10 * f.scene[Ladder.m],
    "luck decides": lambda f: disagreement(f, f.ladder.portraits.current[2]) > 0.1,
    "fairly coarse": lambda f: (
        f.ladder.sizes[changed(f, Ladder, m=100).ladder.means.current.best_rung] <= 16
        and not f.scene.shows(TRUE_ERROR)
    ),
    "sets in later": overfitting_sets_in_later,
}
PREDICTIONS = {"Which of these three": which_of_three, "Where will the best": where_the_best_moves}
