"""The flexible learners in Learn, Trade-off and the commands."""

import json
import pickle

import numpy as np
import pytest

from erm_gui.cli import main
from erm_gui.documents.scene_file import document_bytes, read_document
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.source import Source
from erm_gui.theory.learners import learners_with_ladders, network
from erm_gui.theory.learners.protocol import NO_THEORY
from erm_gui.topics.learn import plane_sentences as sentences
from erm_gui.topics.learn.decomposition import about_decomposition
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.trade_off.class_bars import CLASSES_PANEL
from erm_gui.topics.trade_off.results import TradeOffResults
from erm_gui.topics.trade_off.sentences import about_ladder
from erm_gui.topics.trade_off.settings import REPEATED, Ladder
from erm_gui.words.notation import say
from tests.sweeps import long_except
from tests.ui.conftest import QUICK_SCENE

NEIGHBORS = QUICK_SCENE.with_experiment(learner="knn")


def test_a_flexible_learner_takes_the_place_of_the_class_until_erm_stands_beside_it(user, tmp_path):
    user.push("SVM, trees and more")
    user.choose("Learner", "Nearest neighbors")
    user.slide("Neighbors K", 1, 1)
    equation = user.equation()
    training, true, irreducible, excess = (float(each.strip("≈")) for each in equation.numbers)
    assert (training, true) == (0, pytest.approx(irreducible + excess))
    assert [each[0] for each in equation.numbers] == ["0", "≈", "0", "≈"]
    assert "Nearest neighbors (K = 1)" in user.labels()
    assert not any("h*" in label for label in user.labels())
    assert user.panel("bounds").caption.text().startswith(say(NO_THEORY))
    bands = {*user.labels(user.panel("decomposition").plot)}
    assert "excess over g" in bands and not bands & {"approximation", "estimation"}

    user.push("Exact ERM beside it")
    assert {"ĥ  ERM’s pick", "Nearest neighbors (K = 1)"} <= {*user.labels()}
    assert user.equation().rows[0].numbers == ["0.000", f"≈{true:.3f}"]
    (tmp_path / "a.ermlab").write_bytes(document_bytes(user.scene))
    assert read_document(tmp_path / "a.ermlab") == user.scene


def test_a_zoom_keeps_the_pick_in_view_until_it_is_drawn_more_finely(open_window):
    user = open_window(NEIGHBORS)
    before = user.results.pick.current
    zoomed = user.scene.with_view(zoom=user.plot.box.grown(-3, -2))
    assert LearnResults(zoomed, user.session.jobs).pick.current is before
    user.set(zoomed)
    after = user.results.pick.current
    assert after is not before and after.true_error == before.true_error


def test_no_model_reaches_the_window():
    results = LearnResults(NEIGHBORS, Jobs())
    ladder = TradeOffResults(NEIGHBORS.having(Ladder, family="tree", m=20), Jobs())
    sent = pickle.dumps((results.fit, results.earlier, ladder.portraits.current))
    assert b"TracedPick" in sent and b"sklearn" not in sent


def test_the_rings_are_the_mistakes_that_are_counted():
    noisy = NEIGHBORS.with_source(Source("xor", label_noise=0.3)).with_experiment(m=1000)
    results = LearnResults(noisy, Jobs())
    pick = results.pick.current
    assert pick.hypothesis.wrong(results.drawn_sample).sum() == pick.mistakes > 100


def test_m_stops_at_the_learners_limit():
    scene = QUICK_SCENE.with_experiment(m=50_000, m_range=(5, 100_000)).set(Ladder.m, 10_000)
    scene = scene.with_experiment(learner="rbf-svm").set(Ladder.family, "network")
    assert (scene.experiment.m, scene.experiment.curve_range, scene[Ladder.m]) == (
        5000,
        (5, 5000),
        500,
    )
    assert scene.experiment.limit_on_m == "For this learner, m stops at 5,000"


def test_stopping_early_is_said_wherever_the_fit_is_shown(monkeypatch):
    monkeypatch.setattr(network, "STEPS", 1)
    scene = QUICK_SCENE.with_experiment(learner="network", m=31, m_range=(30, 300))
    results = LearnResults(scene, Jobs())
    assert sentences.STOPPED_EARLY in sentences.about_plane(results)
    ladder = TradeOffResults(scene.having(Ladder, family="network", trials=1), Jobs())
    for sentence in (about_decomposition(results), about_ladder(ladder)):
        assert sentence.endswith("100% stopped early.")


def test_random_features_descend_twice(open_window):
    user = open_window(
        QUICK_SCENE.with_view(workspace="trade-off").hiding(CLASSES_PANEL).set(Ladder.m, 40)
    )
    user.choose("Ladder", "Random features")
    assert "descends twice" in user.sentence
    assert {"training error reaches 0", "excess over g"} <= {*user.labels()}
    assert not any("γ" in label for label in user.labels())
    headings = [heading for heading, *_ in user.portraits()]
    assert headings[1].endswith(": the peak") and headings[2].startswith("N = 2,000")
    assert 30 <= user.results.sizes[user.results.means.current.interpolation] <= 70


@pytest.mark.parametrize("name", long_except(learners_with_ladders(), "tree"))
def test_every_setting_is_a_ladder(name):
    scene = QUICK_SCENE.having(Ladder, family=name, m=30).showing(REPEATED)
    results = TradeOffResults(scene, Jobs())
    training = results.means.current.training
    assert training[-1] < training[0] - 0.05
    assert [len(each.others) for each in results.portraits.current] == [8, 8, 8]
    assert {each.approximation for each in results.floors} == {0}
    assert ("structural risk minimization" in results.selection.choices) == results.of_classes


def test_the_commands_need_no_class(capsys, tmp_path):
    def printed(line):
        assert main([*line.split(), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    curves = printed("curves --distribution gaussians --learner knn:1 --m 300 --trials 10")
    (row,) = curves["rows"]
    assert (curves["best_in_class_error"], row["gamma"], row["training_error"]) == (None, {}, 0)
    assert row["true_error"] == pytest.approx(0.2248, abs=0.015)
    assert row["excess_error"] == pytest.approx(row["true_error"] - curves["bayes_error"])
    table = tmp_path / "t.csv"
    table.write_text("a,b,y\n0,0,1\n0,1,0\n1,0,0\n1,1,1\n2,2,1\n")
    fits = [printed(f"fit {table} --learner tree:{depth}") for depth in (1, 5)]
    assert [(each["mistakes"] > 0, each["exact"]) for each in fits] == [(1, 0), (0, 0)]
    np.savetxt(table, np.random.default_rng(0).integers(2, size=(2001, 3)), "%d", ",")
    assert main(f"fit {table} --learner random-features:5 --label 3".split()) == 2
    assert "m = 2,000" in capsys.readouterr().err
