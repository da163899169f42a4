import numpy as np

from erm_gui.experiments.higher_dimensions import cover_share
from erm_gui.theory.classes import class_named
from erm_gui.topics.how_much_data.settings import Calculator
from erm_gui.topics.shatter.settings import ANSWER, VERDICT

MANY_TRIALS = True


def no_four_are_shattered(f):
    sets = np.random.default_rng(0).integers(0, 6, (200, 4, 2)).astype(float)
    none = not any(class_named("halfplane").labelings(each).shattered for each in sets)
    crossing = [len(hull) for hull in f.shatter.conflict.hulls] == [2, 2]
    return none and crossing and f.shatter.written_dimension == "3"


CAPTIONS = {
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
    "infinite classes too": lambda f: f.scene[Calculator.kind] == "vc" and not f.data.says_nothing,
    "about linear": lambda f: np.corrcoef(f.data.needed.T)[0, 1] > 0.98,
    "far more": lambda f: all(f.data.promised(int(vc)) > 100 * m for vc, m in f.data.needed),
    "stays far above": lambda f: (
        f.learn.limit(f.learn.curves.sizes[-1]) < 0.5
        and f.learn.measured[:, -1].mean() < f.learn.measured[:, 0].mean() / 10
        and (3 * f.learn.measured <= list(map(f.learn.limit, f.learn.curves.sizes))).all()
    ),
}
