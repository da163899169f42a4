import numpy as np

from erm_gui.scene.layers import TERMS
from erm_gui.topics.bias_variance.settings import MEAN_FIT, Fitting
from erm_gui.topics.learn.settings import EARLIER
from tests.lessons.claims import changed
from tests.theory.test_bias_variance import simulated


def along(f, term):
    return np.array([getattr(split, term) for _, split in f.fitting.bars.current])


def split_with(f, **changes):
    return changed(f, Fitting, **changes).fitting.split


def simulated_totals(f, degrees):
    problems = (changed(f, Fitting, degree=degree).fitting.problem for degree in degrees)
    return [simulated(problem, 400)["total"] for problem in problems]


def constant_or_line(f):
    constant, line = simulated_totals(f, (0, 1))
    return {
        "The line": line < constant,
        "The constant": 2 * constant < line,
        "equal": 0.8 < line / constant < 1.25,
    }


def course_of_the_error(f):
    low, middle, high = simulated_totals(f, (0, 3, 12))
    return {
        "Keep": low > middle > high,
        "level": low > middle and abs(high - middle) < 0.05,
        "rise": low > middle < high - 0.05,
    }


def fits_ever_closer(f):
    errors = [changed(f, Fitting, degree=n).fitting.training_error for n in range(16)]
    return (np.diff(errors) < 0).all()


def has_one_sliver_in_both(f):
    terms, sliver = simulated(f.fitting.problem, 2_000), f.fitting.split.sliver
    gaps = terms["bias_squared"] - terms["approximation"], terms["estimation"] - terms["variance"]
    return sliver > 0.01 and np.allclose(gaps, sliver, atol=0.002)


CAPTIONS = {
    "quite another": lambda f: (
        f.fitting.problem.m == 2
        and f.fitting.training_error < 1e-20
        and f.fitting.other_fits.std(axis=0).min() > 0.3
    ),
    "cannot even slope": lambda f: f.fitting.problem.model.degree == 0 and not f.scene.shows(TERMS),
    "the smaller bias²": lambda f: (
        np.diff(along(f, "bias_squared")).item() < 0 < np.diff(along(f, "total")).item()
    ),
    "noisy points": lambda f: f.fitting.problem.noise > 0 and not f.scene.shows(TERMS),
    "a U again": lambda f: (
        (np.diff(along(f, "bias_squared")) < 1e-4).all()
        and (np.diff(along(f, "variance")) > 0).all()
        and along(f, "total")[[0, -1]].min() > 3 * along(f, "total").min()
        and f.fitting.split.trials == 0
    ),
    "no amount of data": lambda f: (
        f.fitting.split.variance < 0.01 and np.allclose(along(f, "bias_squared"), 0.5)
    ),
    "the same sliver": has_one_sliver_in_both,
}

EXPLANATIONS = {
    "The thin ones that come in": lambda f: f.scene.shows(EARLIER),
    "halfway between": lambda f: (
        np.isclose(f.fitting.pick.item(), f.fitting.points[:, 1].mean()) and f.scene.shows(MEAN_FIT)
    ),
    "calm down, and win": lambda f: (
        split_with(f, m=5).total < split_with(f, m=5, degree=0).total - 0.1
    ),
    "ever closer to these points": fits_ever_closer,
    "The thin curves are fits": lambda f: f.scene.shows(EARLIER) and len(f.fitting.other_fits) > 9,
    "close in on their mean": lambda f: (np.diff(along(f, "variance")) < 0).all(),
    "all but vanishes": lambda f: split_with(f, penalty=0.0).sliver < 0.0005,
}

PREDICTIONS = {
    "a constant, or a line": constant_or_line,
    "What will the error": course_of_the_error,
}
