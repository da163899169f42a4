"""Test points, the pin and validation."""

import numpy as np
import pytest
from scipy.stats import binom, norm
from sklearn.model_selection import KFold, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier

from erm_gui.documents.scene_file import document_bytes, read_document
from erm_gui.errors import InputError
from erm_gui.experiments import draws
from erm_gui.experiments.ladders import validate
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.scene import TRUTH, Scene
from erm_gui.scene.source import Source
from erm_gui.theory.hoeffding import margin
from erm_gui.theory.methods import Method
from erm_gui.topics.learn import hoeffding_interval as testing
from erm_gui.topics.learn.plane_sentences import about_plane
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.learn.settings import FRESH, LearnView
from erm_gui.topics.trade_off.results import TradeOffResults
from erm_gui.topics.trade_off.sentences import about_rules
from erm_gui.topics.trade_off.settings import CHOICES, Ladder

JOBS = Jobs()
TESTING = Scene().showing(FRESH).set(LearnView.fresh, 200)
GAUSSIANS = Scene().with_source(Source("gaussians"))


def learn(scene):
    return LearnResults(scene, JOBS)


@pytest.mark.parametrize(("n", "delta"), [(1, 0.5), (30, 0.2), (200, 0.05), (2000, 0.001)])
def test_the_interval_holds_any_true_error_as_often_as_it_says(n, delta):
    mistakes, true = np.arange(n + 1)[:, None], np.linspace(0, 1, 101)
    misses = np.abs(mistakes / n - true) > margin(n, delta)
    assert (binom.pmf(mistakes, n, true) * misses).sum(axis=0).max() <= delta
    assert margin(200, 0.05) == pytest.approx(0.096032, abs=1e-6)


def test_test_errors_scatter_around_the_true_error_like_coin_flips():
    scenes = (TESTING.with_experiment(draw_index=index) for index in range(60))
    errors, true = np.array([testing.intervals(learn(each))[0][1::2] for each in scenes]).T
    scores = (errors - true) / np.sqrt(true * (1 - true) / 200)
    assert abs(scores.mean()) < 0.4 and 0.7 < scores.std() < 1.3


def test_a_miss_is_admitted_unless_the_truth_is_hidden():
    loose = TESTING.with_experiment(delta=0.5).set(LearnView.fresh, 20)
    scenes = (loose.with_experiment(draw_index=index) for index in range(200))
    missed = next(scene for scene in scenes if testing.intervals(learn(scene))[0].misses)
    assert "misses" in about_plane(learn(missed))
    hidden = learn(missed.hiding(TRUTH))
    assert "misses" not in about_plane(hidden)
    assert testing.intervals(hidden)[0].true_error is None


def test_a_pinned_line_is_scored_on_the_present_sample_and_distribution():
    line = learn(GAUSSIANS).pick.current.hypothesis
    moved = GAUSSIANS.with_pin(True).with_source(Source("gaussians", (3.0, 0.7)))
    results = learn(moved.with_experiment(class_id="disc", m=70, draw_index=4))
    pinned, sample = results.pinned.current, results.draw.sample()
    assert (pinned.mistakes, pinned.size) == (line.wrong(sample).sum(), 70)

    # Two round Gaussians at (±1.5, 0): each errs by the normal tail beyond the line.
    ends = line.drawing(results.view).boundary[0][[0, -1]]
    (x, y), means = np.diff(ends, axis=0)[0], np.array([[-1.5, 0], [1.5, 0]])
    distances = np.abs((means - ends[0]) @ [-y, x]) / np.hypot(x, y)
    assert line.contains(means).tolist() == [False, True]
    assert pinned.true_error == pytest.approx(norm.sf(distances / 0.7).mean(), abs=1e-8)
    assert results.pinned_at_home.true_error == learn(GAUSSIANS).true_error
    assert "no bound" in about_plane(results)
    assert "no bound" not in about_plane(learn(GAUSSIANS.with_pin(True).with_next_sample()))


@pytest.mark.parametrize(
    "method", [{"class_id": "grid:64"}, {"class_id": "polynomial:3"}, {"learner": "tree"}]
)
def test_any_pinned_pick_agrees_with_new_points_from_elsewhere(method):
    origin = TESTING.with_experiment(**method)
    assert learn(origin.with_pin(True)).pinned.current.true_error == learn(origin).true_error
    scene = origin.with_pin(True).with_experiment(class_id="halfplane", learner="erm")
    results = learn(scene.with_source(Source("outliers")))
    pick = draws.pick(origin.experiment.draw, origin.experiment.method).hypothesis
    many = results.draw.fresh(100_000)
    assert results.pinned.current.true_error == pytest.approx(pick.wrong(many).mean(), abs=0.006)
    assert testing.intervals(results)[1].error == pick.wrong(results.fresh_sample).mean()


def test_a_pin_is_saved_and_checked(tmp_path):
    scene, path = GAUSSIANS.with_pin(True).with_source(Source("xor")), tmp_path / "pin.ermlab"
    path.write_bytes(document_bytes(scene))
    assert read_document(path) == scene
    path.write_text(path.read_text().replace('"gaussians"', '"nothing"'))
    with pytest.raises(InputError, match=r"scene\.pinned\.source\.name"):
        read_document(path)


@pytest.mark.parametrize(("m", "folds"), [(53, 5), (40, 2), (9, 10)])
def test_validation_agrees_with_scikit_learn(m, folds):
    draw = Scene().experiment.fair_draw(m, 1)
    points, labels, kept = draw.sample().points, draw.sample().labels, round(0.7 * m)
    model = KNeighborsClassifier(3)
    crossed = cross_val_predict(model, points, labels, cv=KFold(min(folds, m))) != labels
    held_out = model.fit(points[:kept], labels[:kept]).predict(points[kept:]) != labels[kept:]
    training = model.fit(points, labels).predict(points) != labels
    expected = [each.mean() for each in (training, held_out, crossed)]
    assert validate(draw, Method.named(None, "knn:3"), folds) == pytest.approx(expected)


def test_a_rule_loses_the_true_error_of_its_choice_beyond_the_best_size():
    scene = Scene().having(Ladder, m=40, trials=8)
    results = TradeOffResults(scene, JOBS)
    samples = [scene.experiment.fair_draw(40, index) for index in range(8)]
    true = np.array([[draws.fit(each, r).true_error for r in results.rungs] for each in samples])
    choices = [
        TradeOffResults(scene.with_experiment(draw_index=index), JOBS).selection.choices
        for index in range(8)
    ]
    for loss in results.losses:
        chosen = [errors[choice[loss.rule]] for errors, choice in zip(true, choices, strict=True)]
        assert loss.mean == pytest.approx(np.mean(chosen) - true.mean(axis=0).min())
    assert len(results.losses) == 4


def test_beside_the_choices_the_curves_and_portraits_are_this_samples():
    results = TradeOffResults(Scene().set(Ladder.trials, 8).showing(CHOICES), JOBS)
    training = results.training_curve(results.means.current)
    assert training.tolist() == [draws.fit(results.draw, r).training_error for r in results.rungs]
    choices = results.selection.choices
    assert (training + results.gammas).argmin() == choices["training + γ"]
    assert {each.rung for each in results.portraits.current} <= {*choices.values()}


def test_too_few_trials_rank_no_rules():
    results = TradeOffResults(Scene().set(Ladder.trials, 7), JOBS)
    assert not results.losses and "at least 8" in about_rules(results)
