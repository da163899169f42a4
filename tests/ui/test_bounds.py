import re
from itertools import product

import numpy as np
import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolTip

from erm_gui.topics.how_much_data.settings import Calculator
from erm_gui.topics.many_coins.settings import Coins
from erm_gui.topics.one_coin.settings import Flipping
from erm_gui.topics.uniform_convergence.settings import Tube, TubeView
from erm_gui.words.number_styles import percent, scientific
from tests.sweeps import diagonal
from tests.ui.conftest import QUICK_SCENE

SCENE = QUICK_SCENE.with_view(workspace="bounds")


@pytest.fixture
def user(open_window):
    return open_window(SCENE)


def test_once_a_hundred_times_and_play(user, qtbot):
    before = user.results.estimates
    user.push("One More Run")
    user.push("100 More Runs")
    assert "of 301 runs" in user.sentence
    assert "0.0352" in user.sentence
    assert "0.271" in user.sentence
    assert (user.results.estimates[:200] == before).all()
    user.push("Start Over")
    user.press("P")
    qtbot.waitUntil(lambda: user.scene[Flipping.runs] > 3)
    user.press("PgDown")
    assert "of 500 runs" in user.sentence


def test_a_hypothesis_as_the_coin(user):
    user.push("Count a line’s mistakes")
    results = user.results
    mistakes = results.fixed_line.hypothesis.wrong(results.last_run[1]).sum()
    assert f"{mistakes} of 100" in user.panel("flips").caption.text()
    assert results.estimates[-1] == mistakes / 100


def test_the_best_looking_coin_breaks_hoeffding_and_the_line_does_not(user):
    user.press("2")
    assert "chosen after looking" in user.sentence
    assert "at k = 10, 0.352 against 0.301" in user.panel("union").caption.text()
    user.push("Lines instead of coins")
    assert "fail together" in user.sentence
    assert "exact" not in user.labels(user.panel("union").plot)


def test_pointing_at_a_dot_shows_its_line_and_the_clicker_walks_the_chain(user):
    user.press("3")
    errors = user.results.errors.current
    worst = errors.true.argmax()
    place = user.plot.position_of(np.array([errors.true[worst], errors.training[worst]]))
    QTest.mouseMove(user.plot.viewport(), place.toPoint())
    user.wait()
    assert "this dot" in user.labels(user.panel("line").plot)
    assert errors.true[user.scene[TubeView.member]] == pytest.approx(errors.true[worst], abs=0.005)
    user.press("PgDown", "PgDown")
    chain = user.equation("tube")
    assert chain.numbers == ["ε(ĥ)", "ε̂(ĥ) + γ", "ε̂(h*) + γ", "ε(h*) + 2γ"]  # the large row
    assert [term.name for term in chain.terms[2:]] == ["?", "?"]
    user.press("PgDown", "PgDown", "PgDown")
    numbers = [float(term.name) for term in user.equation("tube").terms]
    assert numbers == sorted(numbers)
    assert numbers[-1] == pytest.approx(errors.true.min() + 2 * 0.1519, abs=1e-3)


def test_the_calculator_solves_for_each_and_refuses_with_the_range(user):
    user.press("4")
    user.choose("Kind of class", "k hypotheses")
    user.type("δ", "0.03")
    user.type("k", "1e2")
    assert user.equation("calculator").numbers == ["100", "0.05", "0.03", "1,761"]
    user.type("k", "2^100001")
    assert "from 1 to 2^100000" in QToolTip.text()
    assert user.control("k").text() == "1e2"
    user.choose("Solve for", "Solve for chance δ")
    user.type("m", "1,761")
    assert user.equation("calculator").numbers[-1] == "0.03"
    user.choose("Solve for", "Solve for gap γ")
    user.type("k", "2^192")
    assert user.equation("calculator").numbers == ["2¹⁹²", "1,761", "0.03", "0.198"]


def test_the_calculator_at_its_limits(user, sweep):
    huge = {"k": "2^100000", "parameters": 10**6, "bits": 1024, "vc": 10**6}
    limits = (
        ("finite", "bits", "vc", "vc-classic", "realizable", "realizable-vc", "rectangle"),
        ((huge, 1e-12), ({"k": "1", "parameters": 1, "bits": 1, "vc": 1}, 0.999)),
        ("m", "gamma", "delta"),
        ((1, 1e-9), (10**12, 1.0)),
    )
    cases = sweep(product(*limits), short=diagonal(*limits))
    for kind, (sizes, delta), unknown, (m, gamma) in cases:
        scene = SCENE.with_view(page="data").with_experiment(delta=delta)
        user.set(scene.having(Calculator, kind=kind, unknown=unknown, m=m, gamma=gamma, **sizes))
        assert_sound(user)


def test_the_experiments_at_their_limits(user, sweep):
    pages = "coin", "coins", "tube"
    limits = [
        (0.0, 1, 0.01, 1, False),
        (1.0, 10_000, 0.5, 10_000, False),
        (0.5, 10_000, 0.49, 2, False),
        (0.5, 1, 0.5, 3, True),
        (0.5, 10_000, 0.5, 1, True),
    ]
    cases = sweep(product(pages, limits), short=diagonal(pages, limits))
    for page, (phi, m, gamma, k, lines) in cases:
        scene = SCENE.with_view(page=page).set(TubeView.chain, 4).with_experiment(delta=1e-12)
        scene = scene.having(Flipping, phi=phi, flips=m, gamma=gamma, hypothesis_as_coin=lines)
        scene = scene.set(Flipping.runs, 2).having(Coins, coins=k, lines_as_coins=lines, runs=2)
        user.set(scene.having(Tube, m=m, lines=1, runs=2))
        assert_sound(user)


def assert_sound(user):
    panels = [panel for panel in user.window.workspace.panels.values() if panel.isVisible()]
    words = [word for panel in panels for word in (panel.caption.text(), *user.labels(panel.plot))]
    assert not re.search(r"\b(nan|inf|None)\b|…", " ".join([*words, user.results.latex]))


def test_chances_are_written_however_small():
    assert [scientific.of_log(each) for each in (0, -3, -200, -2302.59)] == [
        "1",
        "0.0498",
        "1.4 × 10⁻⁸⁷",
        "1.0 × 10⁻¹⁰⁰⁰",
    ]
    assert [percent(each) for each in (0, 0.0004, 0.05, 0.271, 0.9999)] == [
        "0%",
        "0.04%",
        "5%",
        "27%",
        "99.99%",
    ]


def test_with_one_flip_no_bar_reaches_into_the_tolerance(open_window):
    user = open_window(SCENE.set(Flipping.flips, 1))
    edges, chances = user.results.bars
    assert list(edges) == pytest.approx([-0.03, 0.03, 0.97, 1.03])
    assert list(chances) == pytest.approx([0.5, 0, 0.5])
    user.set(user.scene.with_view(page="coins"))
    edges = user.results.edges
    filled = np.histogram(user.results.runs[:, 0], edges)[0] > 0
    assert np.abs([edges[:-1][filled], edges[1:][filled]]).min() > 0.45


def test_the_measurement_aims_at_what_the_calculator_promises(user):
    user.press("4")
    user.type("γ", "0.04")
    assert user.results.target == 0.08
    assert "0.08" in user.panel("needed").caption.text()


def test_each_row_of_coins_gives_its_mean(user):
    user.set(user.scene.with_view(page="coins").set(Flipping.flips, 10).set(Coins.coins, 1000))
    means = [float(text.split()[-1]) for text in user.labels() if text.startswith("mean")]
    assert sorted(means) == pytest.approx([0.037644, 0.5, 0.5], abs=0.04)
