import pytest

from erm_gui.scene.source import Source
from erm_gui.topics.trade_off.class_bars import CLASSES_PANEL
from erm_gui.topics.trade_off.rule_bars import RULES_PANEL
from erm_gui.topics.trade_off.settings import VALIDATION, Ladder
from tests.sweeps import long
from tests.ui.conftest import QUICK_SCENE
from tests.ui.layout import label_faults


@pytest.fixture
def user(open_window):
    return open_window(QUICK_SCENE.with_view(workspace="trade-off").hiding(CLASSES_PANEL))


def headings(user):
    return [heading for heading, *_ in user.portraits()]


def test_the_grid_has_a_u_whose_bottom_moves_right_with_m(user):
    assert [heading.split(": ")[1] for heading in headings(user)] == [
        "too small",
        "best on average",
        "too big",
    ]
    assert "bigger to estimation error" in user.sentence
    bottoms = []
    for m in ("10", "100", "3000"):
        user.type("m", m)
        bottoms.append(user.results.means.current.best_rung)
    assert bottoms[0] < bottoms[1] < bottoms[2]


def test_fixed_lines_level_off(user):
    user.choose("Ladder", "K fixed lines")
    assert "no U" in user.sentence
    assert not any("too big" in heading for heading in headings(user))


def test_polynomials_are_not_passed_off_as_erm(user):
    user.choose("Ladder", "Polynomials")
    assert "not ERM" in user.sentence
    assert "excess over best found" in user.labels()
    assert "estimation" not in user.labels()
    bests = [floors.best_in_class for floors in user.results.floors]
    assert bests == sorted(bests, reverse=True)


def test_a_click_shows_that_rung_with_repeated_picks(user):
    user.click((12, 0.2))
    user.push("Picks on other samples")
    assert headings(user)[2] == "N = 4,096: too big"
    assert len(set(user.results.portraits.current[2].others)) == 8


def test_training_error_chooses_too_big_a_class_and_the_bound_does_not(user):
    user.push("Validation")
    assert {"■ held-out error", "● 5-fold error", "true error"} <= set(user.labels())
    rules = user.panel("rules")
    assert f"by training error: {user.results.losses[0].mean:.3f}" in user.labels(rules.plot)
    assert "training error" not in rules.caption.text()

    user.push("Choose from the sample")
    user.choose("Folds", "3 folds")
    choices, best = user.results.selection.choices, user.results.means.current.best_rung
    for rule, rung in choices.items():
        (name,) = (label for label in user.labels() if rule in label)
        assert name.endswith(f"{rule}: N = {2**rung:,}")
    assert choices["training error"] > best >= choices["structural risk minimization"]
    assert user.plot.chart.titles[1] == "this sample’s error"

    user.press("T")
    assert [label.partition(": ")[2] for label in user.labels(rules.plot)] == ["?"] * 4


def test_hiding_the_truth_hides_the_best_rung(user):
    user.press("T")
    assert not any(":" in heading for heading in headings(user))
    assert set(user.labels()) == {"training error", "training error + γ"}


def test_classes_side_by_side(user):
    user.window.workspace.switches["classes"].trigger()
    user.wait()
    bars = {bar.class_id: bar for bar in user.results.bars}
    assert all(
        bar.floors.bayes <= bar.floors.best_in_class <= bar.true_error for bar in bars.values()
    )
    best = {id: bar.floors.best_in_class for id, bar in bars.items()}
    assert best["disc"] - 1e-5 <= best["halfplane"] <= best["stump"]


@pytest.mark.parametrize("size", [(1024, 768), long((1366, 768))])
def test_every_bar_keeps_its_name_and_number_where_two_panels_share_the_side(open_window, size):
    scene = QUICK_SCENE.with_view(workspace="trade-off").having(Ladder, trials=8, m=20)
    user = open_window(scene.showing(VALIDATION, RULES_PANEL), size=size)
    for name, rows in ("classes", 5), ("rules", 4):
        plot = user.panel(name).plot
        assert sum(": " in label for label in user.labels(plot)) == rows
        assert list(label_faults(plot)) == []


def test_no_class_wins_on_pure_noise(open_window):
    scene = QUICK_SCENE.with_view(workspace="trade-off").having(Ladder, trials=2, m=20)
    user = open_window(scene.with_source(Source("gaussians", label_noise=0.5)))
    assert "5 of the classes are too close to call" in user.panel("classes").caption.text()


def test_two_trials_name_no_best_size(open_window):
    scene = QUICK_SCENE.with_view(workspace="trade-off").hiding(CLASSES_PANEL)
    user = open_window(scene.set(Ladder.trials, 2))
    assert "too early" in user.sentence
    assert not any(text.startswith("best") for text in user.labels())


def test_intervals_have_their_u_at_the_true_k(open_window):
    scene = QUICK_SCENE.with_view(workspace="trade-off").hiding(CLASSES_PANEL)
    scene = scene.with_source(Source("stripes", label_noise=0.2))
    user = open_window(scene.having(Ladder, family="intervals", trials=40))
    assert "best: K = 3" in user.labels()
    true = user.results.means.current.true[[0, 1, 2, 3, 6, 10]]
    assert true == pytest.approx([0.416, 0.336, 0.270, 0.276, 0.296, 0.331], abs=0.015)
