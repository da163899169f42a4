import numpy as np

from erm_gui.scene.experiment import Experiment
from erm_gui.scene.layers import DENSITY, PICK, TRUE_ERROR
from erm_gui.topics.learn.settings import MISTAKES
from tests.lessons.claims import changed, fewest, results_at
from tests.lessons.test_markup import as_text


def mean_gaps(f):
    return (f.learn.curves.true - f.learn.curves.training).mean(axis=0)


def both_errors_moved(f):
    before = changed(f, Experiment, draw_index=5)
    return all(
        as_text(error, f) != as_text(error, before)
        for error in ("{training_error}", "{true_error}")
    )


def on_new_points(f):
    sample = f.learn.distribution.draw(20_000, np.random.default_rng(0))
    pick = f.learn.pick.current
    more = pick.hypothesis.wrong(sample).mean() - pick.training_error
    return {"Better": more < -0.02, "same": abs(more) <= 0.02, "Worse": more > 0.02}


CAPTIONS = {
    "sees only a sample": lambda f: not any(map(f.scene.shows, (DENSITY, PICK))),
    "ringed points wrong": lambda f: f.scene.shows(MISTAKES) and not f.scene.shows(TRUE_ERROR),
    "settles, at well above": lambda f: (
        abs(f.learn.fresh.training_error - f.learn.true_error) < 0.02
        and f.learn.fresh.training_error > f.learn.pick.current.training_error + 0.05
    ),
    "The shading is": lambda f: f.scene.shows(DENSITY) and f.scene.shows(TRUE_ERROR),
    "another line": both_errors_moved,
    "lies below true error": lambda f: (
        (mean_gaps(f) > 0).all() and mean_gaps(f)[-1] < mean_gaps(f)[0] / 10
    ),
}

EXPLANATIONS = {
    "as few mistakes as possible": lambda f: (
        f.learn.pick.current.mistakes == fewest(f.learn.draw.sample())
    ),
    "hold the line still": lambda f: (
        f.learn.true_error == results_at("errors", "training-error").learn.true_error
    ),
    "would settle on": lambda f: (
        abs(results_at("errors", "new-points").learn.fresh.training_error - f.learn.true_error)
        < 0.02
    ),
    "the source would be the same": lambda f: (
        f.scene.experiment.source == results_at("errors", "data").scene.experiment.source
    ),
    "far better than it is": lambda f: mean_gaps(f)[0] > 0.2,
}
PREDICTIONS = {"better or worse": on_new_points}
