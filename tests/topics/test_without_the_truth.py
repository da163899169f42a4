"""Test points, the pin and validation."""

import numpy as np
import pytest
from scipy.stats import binom, norm
from sklearn.model_selection import KFold, LeaveOneOut, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier

from erm_gui.documents.scene_file import document_bytes, read_document
from erm_gui.errors import InputError
from erm_gui.experiments import draws
from erm_gui.experiments.ladders import validate
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.scene import TRUTH, Scene
from erm_gui.scene.source import Source
from erm_gui.theory.classes.grid import Grid
from erm_gui.theory.hoeffding import margin
from erm_gui.theory.methods import Method
from erm_gui.topics.common.controls import Group, Note, Scrolling
from erm_gui.topics.learn import hoeffding_interval as testing
from erm_gui.topics.learn.plane_sentences import about_plane
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.learn.settings import FRESH, LearnView
from erm_gui.topics.trade_off.controls import CONTROLS
from erm_gui.topics.trade_off.results import TradeOffResults
from erm_gui.topics.trade_off.sentences import about_rules
from erm_gui.topics.trade_off.settings import CHOICES, ONE_OUT, Ladder
from tests.documents.test_scene_file import FORMATS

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
    assert (training + results.gammas).argmin() == choices["structural risk minimization"]
    assert {each.rung for each in results.portraits.current} <= {*choices.values()}


def test_too_few_trials_rank_no_rules():
    results = TradeOffResults(Scene().set(Ladder.trials, 7), JOBS)
    assert not results.losses and "at least 8" in about_rules(results)


def notes_in(controls, scene):
    for each in controls:
        if isinstance(each, Note):
            yield each.text(scene)
        elif isinstance(each, Scrolling) or (isinstance(each, Group) and each.when(scene)):
            yield from notes_in(each.controls, scene)


def one_out(**ladder):
    return Scene().having(Ladder, folds=ONE_OUT, trials=8, **ladder)


def test_leave_one_out_agrees_with_scikit_learn():
    results = TradeOffResults(one_out(family="knn", m=24), JOBS)
    sample, errors = results.draw.sample(), results.selection.here["leave-one-out error"]
    for count in (1, 3, 7):
        model = KNeighborsClassifier(count)
        guesses = cross_val_predict(model, sample.points, sample.labels, cv=LeaveOneOut())
        assert errors[results.sizes.index(count)] == np.mean(guesses != sample.labels)


def test_leave_one_out_on_a_grid_is_the_vote_of_the_others_in_the_cell():
    results = TradeOffResults(one_out(m=60), JOBS)
    sample, errors = results.draw.sample(), results.selection.here["leave-one-out error"]
    for size, error in zip(results.sizes, errors, strict=True):
        cells = Grid(results.distribution.frame, size).cell_of(sample.points)
        others = (cells[:, None] == cells) & ~np.eye(60, dtype=bool)
        assert error == np.mean((others @ (2 * sample.labels - 1) > 0) != sample.labels)


@pytest.mark.parametrize(("family", "most"), [("grid", 1000), ("knn", 200), ("network", 30)])
def test_leave_one_out_limits_m_and_the_controls_say_so(family, most, tmp_path):
    scene = Scene().having(Ladder, family=family, m=10_000).set(Ladder.folds, ONE_OUT)
    assert scene[Ladder.m] == scene.of(Ladder).fold_count == most
    assert f"It learns m times, so here m stops at {most:,}." in notes_in(CONTROLS, scene)
    with pytest.raises(InputError, match=r"ladder\.m"):
        scene.of(Ladder).having(m=most + 1).validate("ladder")


@pytest.mark.parametrize(
    ("shared", "rule"), [(True, "structural risk minimization"), (False, "training + γ")]
)
def test_the_penalty_is_hoeffdings_with_each_grids_share_of_delta(shared, rule):
    results = TradeOffResults(Scene().having(Ladder, m=500, shares_delta=shared), JOBS)
    cells, delta = 2 ** np.arange(13), 0.05 / 13 if shared else 0.05
    gammas = np.sqrt(((cells + 1) * np.log(2) - np.log(delta)) / 1000)
    training = [draws.fit(results.draw, rung).training_error for rung in results.rungs]
    assert results.selection.here[rule] == pytest.approx(training + gammas)


def test_structural_risk_minimization_keeps_its_promise():
    scene = Scene().set(Ladder.m, 2000)
    for index in range(5):
        results = TradeOffResults(scene.with_experiment(draw_index=index), JOBS)
        chosen = results.rungs[results.selection.choices["structural risk minimization"]]
        promised = ([each.best_in_class for each in results.floors] + 2 * results.gammas).min()
        assert draws.fit(results.draw, chosen).true_error < promised < 0.35


@pytest.mark.parametrize("name", ["bare-1", "pinned-2"])
def test_in_a_released_file_each_rung_keeps_all_of_delta(name):
    assert not read_document(FORMATS / f"{name}.ermlab")[Ladder.shares_delta]
