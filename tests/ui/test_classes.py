"""Every class in the Learn and Shatter workspaces, and the practical learners."""

import numpy as np
import pytest

from erm_gui.scene.source import Source
from erm_gui.theory.classes import FAMILIES, class_id, class_named, families_with
from erm_gui.theory.learners import learners_for
from erm_gui.topics.shatter.arrangements import scattered
from erm_gui.topics.shatter.settings import Placement
from erm_gui.words.notation import say
from tests.sweeps import long, long_except
from tests.ui.conftest import QUICK_SCENE
from tests.ui.user import choosable

WITH_A_DIMENSION = [name for name in FAMILIES if class_named(class_id(name)).dimension]


def captions(user):
    return " ".join(panel.caption.text() for panel in user.window.workspace.panels.values())


@pytest.mark.parametrize(
    "name", long_except(families_with(learners_for), "halfplane", "rectangle", "polynomial")
)
def test_learning_with_each_class(user, name):
    user.choose("Class", FAMILIES[name].title)
    hypotheses, equation = user.results.hypotheses, user.equation()
    _, true, *terms = (float(each.replace("<0.001", "0").lstrip("≤")) for each in equation.numbers)
    assert true == pytest.approx(sum(terms))
    assert (
        equation.numbers[3].startswith(("≤", "<"))
        == ("not ERM" in user.sentence)
        == (not hypotheses.has_erm)
    )
    for title in ("Watch ERM Pick", "Beat ERM"):
        assert user.control(title).isEnabled() != ("no shape" in user.control(title).toolTip())
    if hypotheses.grasp:
        user.push("Beat ERM")
        before, handle = user.results.own.hypothesis, user.results.own_handles[0]
        user.drag(handle, handle + np.array([0.7, -0.4]))
        assert user.results.own.hypothesis != before
        assert user.results.own.mistakes >= user.results.pick.current.mistakes
        user.press("W", "PgDown")
        assert user.sentence.startswith("ERM picks ĥ")


def test_m_stops_at_the_limit_of_the_class_and_undo_lifts_it(user):
    user.type("m", "100000")
    user.choose("Class", "Discs")
    limit = class_named("disc").max_m
    assert user.scene.experiment.m == user.control("m").maximum() == limit
    user.press("Ctrl+Z")
    assert user.control("m").value() == 100_000


def test_the_guarantee_comes_into_view(user):
    user.push("Curves and bounds")
    user.push("Try a Class with a Tight Bound")
    results, plot = user.results, user.panel("decomposition").plot
    assert "ε(h*) + 2γ" in user.labels(plot)
    assert results.curves.true[:, -1].max() < results.guarantee(10_000) < plot.box.top


@pytest.mark.parametrize("title", ["Logistic regression", long("Axis-scaled SVM")])
def test_a_surrogate_levels_off_above_erm_on_outliers(open_window, title):
    scene = QUICK_SCENE.with_source(Source("outliers")).with_experiment(m=2000, m_range=(100, 3000))
    user = open_window(scene)
    user.push("SVM, trees and more")
    user.choose("Learner", title)
    user.show("Loss against margin")
    results, equation = user.results, user.equation()
    assert float(equation.numbers[1]) == pytest.approx(0.065, abs=0.005)
    assert float(equation.rows[0].numbers[1]) == pytest.approx(0.12, abs=0.015)
    assert results.rival_curves.true[:, -1].min() > results.curves.true[:, -1].max() + 0.03
    assert np.sum(results.margins < 0) == results.rival.current.mistakes
    assert title in user.labels()
    assert "0-1 loss" in user.labels(user.panel("losses").plot)


@pytest.mark.parametrize("name", long_except(WITH_A_DIMENSION, "rectangle", "polynomial"))
def test_reaching_the_dimension(shatterer, name):
    shatterer.choose("Class", FAMILIES[name].title)
    shatterer.push("Place a Largest Shattered Set")
    assert shatterer.verdict().startswith("Shattered")
    assert say(class_named(class_id(name)).dimension.why_no_more) in captions(shatterer)


def test_the_challenge_hides_the_dimension_and_keeps_the_record(shatterer):
    user = shatterer
    user.push("Challenge")
    user.choose("Arrangement", "Triangle")
    user.choose("Arrangement", "Square")
    assert "largest shattered set has 3 points" in captions(user)
    assert user.headlines()[0] == "Challenge: how many points can lines shatter? Your record: 3"
    assert "VC" not in captions(user)
    assert user.labels(user.panel("growth").plot) == ["this set", "all 2ᵐ"]
    assert not user.control("Place a Largest Shattered Set").isEnabled()


def test_polynomials_work_in_the_background_and_stop_at_twelve(shatterer):
    user = shatterer
    user.session.change(
        user.scene.having(Placement, class_id="polynomial:2", points=scattered(12, 4))
    )
    user.session.refreshing.emit()
    assert user.verdict() == "Working it out…"
    user.wait()
    assert "2,048 of 4,096" in user.verdict()
    user.set(user.scene.set(Placement.points, scattered(13, 4)))
    assert "limit is 12" in user.sentence


def test_beyond_the_plane(shatterer):
    shatterer.show("Beyond the plane")
    shatterer.type("Dimensions n", "3")
    assert "every labeling of 4 random points and half of those of 8" in captions(shatterer)
    assert {"measured", "Cover’s formula"} <= set(shatterer.labels(shatterer.panel("beyond").plot))


def test_a_claim_about_lines_through_the_origin_says_so(open_window):
    user = open_window(QUICK_SCENE.with_experiment(class_id="origin-halfplane"))
    user.press("T")
    assert "the line through 0 with the fewest" in user.sentence


def test_the_class_menu_is_grouped(user):
    box = user.control("Class")
    titles = list(map(box.itemText, range(box.count())))
    headings = [title for title in titles if title not in choosable(box)]
    assert headings == ["On a line", "In the plane", "Finite"]
    assert titles[1:3] == ["Rays", "K intervals"]


def test_stripes_show_the_chance_of_label_1_above_the_same_x1(user):
    user.choose("Distribution", "Stripes")
    user.choose("Class", "K intervals")
    strip = user.strip()
    assert user.labels(strip) == ["chance of ▲ 1"]
    for x in (-2.0, 2.5):
        place = np.array([x, 0])
        assert strip.position_of(place).x() == pytest.approx(user.plot.position_of(place).x())
    steps, pick = user.results.answer_along(-3, 3), user.results.pick.current.hypothesis
    assert pick.contains((steps[::2] + steps[1::2]) / 2).tolist() == steps[::2, 1].tolist()
    user.press("T")
    assert user.labels(strip) == []
