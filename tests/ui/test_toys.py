"""A new class or learner reaches every panel and command by registration alone."""

import json

import pytest

from erm_gui import erm
from erm_gui.cli import main
from erm_gui.documents.scene_file import document_bytes, read_document
from erm_gui.scene.source import Source
from erm_gui.topics.catalog import quantities
from erm_gui.topics.facts import Facts
from tests.lessons.test_markup import as_text
from tests.ui.conftest import QUICK_SCENE, showing_all

pytestmark = pytest.mark.usefixtures("toys")
EVERYTHING = showing_all(QUICK_SCENE.with_source(Source("xor")).with_experiment(m=100))


def sentences(user):
    user.window.grab()
    for panel in user.window.workspace.panels_in_view:
        if sheet := panel.panel.columns:
            assert all(list(values) for _, values in sheet(user.results))
    return {panel.name: panel.caption.text() for panel in user.window.workspace.panels_in_view}


def test_a_class_with_nothing_but_erm(open_window, tmp_path):
    user = open_window(EVERYTHING)
    user.choose("Class", "Bands")
    assert "of 100 (ringed)" in user.sentence
    assert "no bound applies" in sentences(user)["bounds"]
    assert "h*  best found" in user.labels()
    assert user.results.floors.best_in_class == min(
        user.results.curves.true.min(), user.results.true_error
    )
    assert user.equation().numbers[3].startswith("≤")
    assert "{" not in as_text(
        " ".join(f"{{{n}}}" for n in quantities()), Facts(user.scene, user.session.jobs)
    )
    (tmp_path / "a.ermlab").write_bytes(document_bytes(user.scene))
    assert read_document(tmp_path / "a.ermlab") == user.scene
    user.press("Ctrl+2")
    assert "Bands †: 0.500" in user.labels(user.panel("classes").plot)
    assert "best found" in sentences(user)["classes"]
    user.press("Ctrl+4")
    assert user.control("Class").findText("Bands") == -1


def test_a_learner_that_beats_the_class(open_window):
    user = open_window(EVERYTHING)
    user.push("SVM, trees and more")
    user.choose("Learner", "Votes")
    user.push("Exact ERM beside it")
    assert user.results.rival.current.true_error < user.results.floors.best_in_class - 0.1
    assert user.equation().rows[0].numbers[1] == "≈0.09"  # ε(g), as far as it holds
    said = sentences(user)
    assert said["decomposition"].endswith("above g.")
    user.show("Error over all lines")
    assert sentences(user)["losses"] == "For votes (cells = 4), there are no margins to show."
    user.slide("Cells", 1, 1)
    assert "Votes (cells = 16)" in user.labels()


def test_a_fourth_loss(open_window):
    user = open_window(EVERYTHING.with_experiment(learner="squares"), size=(1920, 1080))
    assert "to least squares the worst one" in sentences(user)["losses"]
    assert {"squared", "hinge"} <= {*user.labels(user.panel("losses").plot)}


def test_the_commands(capsys, tmp_path):
    def printed(line):
        assert main([*line.split(), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    curves = "curves --distribution xor --m 200 --trials 2"
    bands = printed(f"{curves} --class band")
    assert (bands["best_is_exact"], bands["rows"][0]["gamma"]) == (False, {})
    assert bands["rows"][0]["excess_min"] == 0
    votes = printed(f"{curves} --class halfplane --learner votes")
    assert (votes["best_in_class_error"], votes["rows"][0]["excess_error"]) == (None, 0)
    (tmp_path / "t.csv").write_text("a,b,y\n0,0.1,1\n1,2,0\n2,-3,0\n")
    fit = printed(f"fit {tmp_path / 't.csv'} --class band")
    assert (fit["mistakes"], fit["exact"], fit["hypothesis"]["kind"]) == (0, True, "other")
    assert not printed(f"fit {tmp_path / 't.csv'} --class halfplane --learner votes")["exact"]
    assert main(["shatter", "--points", "0,0", "--class", "band"]) == 2
    assert "cannot list its labelings" in capsys.readouterr().err
    assert erm([[0, 0.1], [0, 2]], [1, 0], "band").mistakes == 0
