"""On a table, no learner gets credit for the rows that it has seen."""

import json
from functools import cache

import numpy as np
import pytest
from sklearn.datasets import load_breast_cancer
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import minmax_scale

import erm_gui
from erm_gui.cli import main
from erm_gui.experiments.draws import Draw, Edit, pick, unseen_part
from erm_gui.experiments.ladders import validate
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.scene import TRUTH, Scene
from erm_gui.theory.methods import Method
from erm_gui.topics.learn.decomposition import DECOMPOSITION_PANEL, about_decomposition
from erm_gui.topics.learn.hoeffding_interval import intervals
from erm_gui.topics.learn.plane_numbers import unseen_number
from erm_gui.topics.learn.plane_sentences import about_plane
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.learn.settings import FRESH, INTERVAL, LearnView
from erm_gui.topics.trade_off import sentences
from erm_gui.topics.trade_off.class_bars import CLASSES_PANEL
from erm_gui.topics.trade_off.ladder import LADDER_PANEL
from erm_gui.topics.trade_off.results import TradeOffResults
from erm_gui.topics.trade_off.settings import Ladder
from tests.sweeps import long

CANCER = load_breast_cancer()
X, y = minmax_scale(CANCER.data[:, :2]), 1 - CANCER.target
D = erm_gui.distribution((X, y))
ROW_AT = {tuple(point): row for row, point in enumerate(X)}  # no two coincide
SCENE = Scene().with_source(D._source)


def rows_of(points):
    return np.array([ROW_AT[tuple(point)] for point in points])


def by_hand(neighbors, m, seed, number):
    points, labels = D.sample(m, seed, number)
    wrong = KNeighborsClassifier(neighbors).fit(points, labels).predict(X) != y
    return np.delete(wrong, rows_of(points)).mean()


@pytest.mark.parametrize(
    ("neighbors", "true", "crossed"), [(1, 0.004, 0.146), long(15, 0.081, 0.116)]
)
def test_unseen_error_is_near_cross_validations(neighbors, true, crossed):
    result = erm_gui.curves(D, f"knn:{neighbors}", m=[2000, 20_000], trials=40)
    row, full = result["rows"]
    assert row["true_error"] == pytest.approx(true, abs=0.005)
    assert row["unseen_error"] == pytest.approx(crossed, abs=0.03)
    expected = np.mean([by_hand(neighbors, 2000, 1, number) for number in range(1, 41)])
    assert row["unseen_error"] == pytest.approx(expected, abs=0.002)
    assert row["unseen_rows"] == pytest.approx(569 * (1 - 1 / 569) ** 2000, abs=2)
    assert (full["unseen_error"], full["unseen_rows"]) == (None, 0)
    assert f"{row['unseen_error']:.5f}" in str(result)


def test_the_command_has_it_on_a_table_only(tmp_path, capsys):
    (tmp_path / "t.csv").write_text("a,b,label\n2,3,0\n4,5,1\n")
    flags = (
        "--class",
        "stump",
        "--m",
        "1,99",
        "--trials",
        "3",
        "--json",
        "--x1",
        "a",
        "--x2",
        "b",
        "--label",
        "label",
    )
    main(["curves", "--distribution", str(tmp_path / "t.csv"), *flags])
    assert [row["unseen_error"] for row in json.loads(capsys.readouterr().out)["rows"]] == [1, None]
    assert "unseen_error" not in erm_gui.curves("square", "stump", m=5, trials=1)["rows"][0]


def test_one_classifier_in_python():
    points, labels = D.sample(300, 2, 3)
    model = KNeighborsClassifier(1).fit(points, labels)
    expected = by_hand(1, 300, 2, 3)
    assert D.unseen_error(model, points) == D.unseen_error(model, points[::-1]) == expected
    assert D.unseen_error(model, X) is None
    noisy = erm_gui.distribution(D, label_noise=0.1)
    assert noisy.unseen_error(model, points) == pytest.approx(0.1 + 0.8 * expected)


def test_a_row_is_unseen_although_its_twin_was_drawn():
    twins = erm_gui.distribution(([5, 5], [0, 1]))
    points, labels = twins.sample(1)
    assert twins.unseen_error(erm_gui.erm(points, labels, "stump"), points) == 1


def test_a_row_placed_by_hand_is_seen():
    table = D._source.distribution
    drawn = rows_of(Draw(table, 3, 1, 0).sample().points)
    edited = Draw(table, 3, 1, 0, (Edit(-1, tuple(X[7])),))
    assert {*rows_of(unseen_part(table, edited).rows.points)} == {*range(569)} - {7, *drawn}
    assert unseen_part(table, Draw(table, 569, 1, 0, whole=True)) is None


def test_validation_holds_out_every_copy_of_a_row():
    draw = SCENE.experiment.fair_draw(2000, 0)
    points, labels = draw.sample().points, draw.sample().labels
    rows, model = rows_of(points), KNeighborsClassifier(1)
    originals = list(dict.fromkeys(rows))
    fold_of = {row: k for k, part in enumerate(np.array_split(originals, 5)) for row in part}
    folds = PredefinedSplit([fold_of[row] for row in rows])
    crossed = np.mean(cross_val_predict(model, points, labels, cv=folds) != labels)
    kept = np.isin(rows, originals[: round(0.7 * len(originals))])
    held_out = 1 - model.fit(points[kept], labels[kept]).score(points[~kept], labels[~kept])
    assert validate(draw, Method.named(None, "knn:1"), 5) == pytest.approx((0, held_out, crossed))
    assert min(held_out, crossed) > 0.1


@pytest.mark.parametrize("names", [("stump",), (None, "knn:1"), ("polynomial:2", "logistic")])
def test_validation_of_copies_of_one_row(names):
    table = erm_gui.distribution(([5], [1]))._source.distribution
    training, held_out, crossed = validate(Draw(table, 5, 1, 0), Method.named(*names), 5)
    assert training == 0 and held_out == crossed


@cache
def ladder(family, m, trials=10):
    return TradeOffResults(SCENE.having(Ladder, family=family, m=m, trials=trials), Jobs())


def test_the_nearest_neighbor_is_not_called_best_for_its_memory():
    results = ladder("knn", 1000)
    means, seed = results.means.current, SCENE.experiment.seed
    assert results.sizes[means.true.argmin()] == 1 < results.sizes[means.best_rung]
    assert results.verdict(len(results.sizes) - 1) == "too complex"
    assert "on unseen rows" in sentences.about_ladder(results)
    expected = np.mean([by_hand(1, 1000, seed, number) for number in range(1, 11)])
    assert dict(LADDER_PANEL.columns(results))["unseen_error"][-1] == pytest.approx(expected)
    assert results.losses[0].mean == pytest.approx(expected - means.unseen.min())
    assert "training error" not in sentences.about_rules(results)


def test_classes_side_by_side_are_ranked_on_unseen_rows():
    results = ladder("grid", 30)
    rows = [
        erm_gui.curves(D, bar.class_id, m=30, trials=10, seed=SCENE.experiment.seed)["rows"][0]
        for bar in results.bars
    ]
    column = dict(CLASSES_PANEL.columns(results))["unseen_error"]
    assert column == pytest.approx([row["unseen_error"] for row in rows])
    assert "on unseen rows" in sentences.about_bars(results)


def test_without_a_row_left_nothing_is_called_best():
    scene = Scene().with_source(erm_gui.distribution((X[::40], y[::40]))._source)
    results = TradeOffResults(scene.having(Ladder, m=300, trials=8), Jobs())
    for about in sentences.about_ladder, sentences.about_bars, sentences.about_rules:
        assert "no unseen row is left" in about(results)
    assert not any(map(results.verdict, range(len(results.rungs))))


NEAREST = SCENE.with_experiment(learner="knn", tuning={"neighbors": 1}, m=1000, trials=10)


def test_learn_judges_a_memorizer_on_unseen_rows():
    results, seed = LearnResults(NEAREST, Jobs()), SCENE.experiment.seed
    expected = by_hand(1, 1000, seed, 1)
    assert unseen_number(results, results.fit) == f"{expected:.4f}"
    assert f"{expected:.1%} of unseen rows" in about_plane(results)
    mean = np.mean([by_hand(1, 2000, seed, number) for number in range(1, 11)])
    assert dict(DECOMPOSITION_PANEL.columns(results))["unseen_error"][-1] == pytest.approx(mean)
    assert f"{mean:.3f} on unseen ones" in about_decomposition(results)
    beside = LearnResults(NEAREST.with_experiment(erm_beside=True), Jobs())
    assert f"{mean:.3f} for nearest neighbors" in about_decomposition(beside)
    hidden = LearnResults(NEAREST.hiding(TRUTH), Jobs())
    assert unseen_number(hidden, hidden.fit) == "?" and "unseen" not in about_plane(hidden)


@pytest.mark.parametrize("scene", [NEAREST, SCENE.with_experiment(m=300)])
@pytest.mark.parametrize("pinned", [False, True])
def test_test_points_are_rows_that_no_pick_has_seen(scene, pinned):
    scene = scene.showing(FRESH).showing(INTERVAL).set(LearnView.fresh, 2000)
    scene = scene.with_pin(True).with_next_sample() if pinned else scene
    results = LearnResults(scene, Jobs())
    learned = [scene.experiment, *[scene.pinned] * pinned]
    left = np.delete(range(569), [rows_of(each.draw.sample().points) for each in learned])
    assert {*rows_of(results.fresh_sample.points)} <= {*left}
    for verdict, each in zip(intervals(results), learned, strict=True):
        model = pick(each.draw, each.method).hypothesis
        assert verdict.true_error == np.mean(model.contains(X[left]) != y[left])
        assert verdict.error == model.wrong(results.fresh_sample).mean()
        assert not verdict.misses


@pytest.mark.parametrize("scene", [SCENE.with_whole_table(True), NEAREST.with_experiment(m=20_000)])
def test_without_a_row_left_there_is_no_test(scene):
    results = LearnResults(scene.showing(FRESH).set(LearnView.fresh, 100), Jobs())
    assert (len(results.fresh_sample), intervals(results)) == (0, [])
    assert "none is left for a test" in about_plane(results)
    assert unseen_number(results, results.fit) == "none"


def test_a_long_table_gets_an_exact_count_in_the_end():
    points, labels = erm_gui.distribution("moons").sample(40_000)
    table = erm_gui.distribution((points, labels))
    scene = Scene().with_source(table._source).with_experiment(learner="tree", m=50)
    model = pick(scene.experiment.draw, scene.experiment.method).hypothesis
    left = ~np.isin(points[:, 0], scene.experiment.draw.sample().points[:, 0])
    expected = np.mean(model.contains(points[left]) != labels[left])
    assert LearnResults(scene, Jobs()).fit.unseen_error == expected


def test_a_picture_in_python_gives_it():
    points, labels = D.sample(300, 2, 3)
    picture = erm_gui.plot(D, points, labels, KNeighborsClassifier(1).fit(points, labels))
    assert f"Its unseen error is {by_hand(1, 300, 2, 3):.3f}." in repr(picture)


def test_trials_on_a_long_table_count_the_few_unseen_rows():
    table = erm_gui.distribution(erm_gui.distribution("moons").sample(20_000))
    (row,) = erm_gui.curves(table, KNeighborsClassifier(1), m=40_000, trials=1)["rows"]
    points, labels = table.sample(40_000)
    exact = table.unseen_error(KNeighborsClassifier(1).fit(points, labels), points)
    assert row["unseen_error"] == exact > 4 * row["true_error"]
