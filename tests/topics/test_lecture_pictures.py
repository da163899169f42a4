"""The mathematics behind new points, the events' areas, the stored lines and the solved forms."""

from itertools import product
from math import exp, log, sqrt

import numpy as np
import pytest

from erm_gui.jobs.instant import Jobs
from erm_gui.scene.scene import TRUTH, Scene
from erm_gui.scene.source import Source
from erm_gui.theory.geometry import Box
from erm_gui.theory.presets import PRESETS
from erm_gui.theory.stored_lines import classifiers, pattern_count
from erm_gui.topics.catalog import animation_of, scene_format
from erm_gui.topics.how_much_data.results import STORED_BITS, WINDOW, DataResults
from erm_gui.topics.how_much_data.settings import Calculator
from erm_gui.topics.learn.results import LearnResults, view_of
from erm_gui.topics.learn.settings import FRESH, LearnView
from erm_gui.topics.many_coins.events import Events
from erm_gui.topics.many_coins.settings import Coins
from erm_gui.topics.one_coin.settings import MAX_FLIPS, Flipping
from erm_gui.topics.trade_off.results import TradeOffResults
from erm_gui.topics.trade_off.settings import Ladder, LadderView
from erm_gui.topics.uniform_convergence.results import TubeResults
from erm_gui.topics.uniform_convergence.settings import TubeView

JOBS = Jobs()
RAINING = Scene().showing(FRESH)
EVENTS = Scene().with_view(workspace="bounds", page="coins", enlarged="events").set(Coins.coins, 5)


def test_new_points_are_unseen_nested_and_counted():
    few, many = (LearnResults(RAINING.set(LearnView.fresh, n), JOBS) for n in (10, 2000))
    new, line = many.fresh_sample, many.fresh.hypothesis
    assert (new.points[:10] == few.fresh_sample.points).all()
    assert not np.isin(new.points, many.draw.sample().points).any()
    says = (new.points - line.anchor) @ line.normal > line.offset
    assert (many.fresh.mistakes, many.fresh.size) == ((says != new.labels).sum(), 2000)
    assert many.fresh.training_error == pytest.approx(many.true_error, abs=3 * sqrt(0.25 / 2000))


def test_the_rain_starts_drop_by_drop_and_takes_about_eight_seconds():
    rain = animation_of(RAINING, JOBS)
    counts = [scene[LearnView.fresh] for scene in rain]
    assert (counts[:5], counts[-1]) == ([1, 2, 3, 4, 5], 1000)
    assert 7000 < len(rain) * rain.milliseconds < 9000
    assert animation_of(rain[-1], JOBS).start == RAINING


@pytest.mark.parametrize("name", PRESETS)
def test_the_view_holds_nearly_all_of_d_whatever_the_sample(name):
    scene = Scene().with_source(Source(name))
    box = view_of(scene)
    points = scene.experiment.fair_draw(20_000, 1).sample().points
    assert box.contains(points).mean() > 0.98
    assert box == view_of(scene.with_experiment(m=7, seed=9))
    assert box.contains(LearnResults(scene, JOBS).own_handles).all()


@pytest.mark.parametrize(("k", "m"), [(1, 50), (5, 10), (5, 40), (5, 100), (10, 150), (1000, 120)])
def test_each_disc_has_hoeffdings_area_and_together_they_cover_less_than_the_sum(k, m):
    box, chance = Box(0, 900, 100, 400), min(2 * exp(-2 * 0.1**2 * m), 1)
    discs = Events(k, m, 0.1, 0.05).discs(box)
    darts = np.random.default_rng(0).uniform((0, 100), (900, 400), (20_000, 2))
    hits = []
    for outline in discs.outlines:
        assert box.contains(outline).all()
        (x, y), (dx, dy) = outline[:-1].T, np.diff(outline, axis=0).T
        hits.append((dx * (darts[:, 1:] - y) - dy * (darts[:, :1] - x) >= -1e-6).all(axis=1))
    assert np.mean(hits, axis=1) == pytest.approx([chance] * min(k, 10), abs=0.012)
    assert discs.covered == pytest.approx(np.any(hits, axis=0).mean(), abs=0.012)
    assert discs.covered <= 1.001 * k * chance


@pytest.mark.parametrize("width", [300, 1200])
@pytest.mark.parametrize(("k", "m"), [(2, 80), (5, 70), (5, 100), (10, 150)])
def test_no_shape_of_box_cuts_an_event_and_each_is_named_where_it_is_alone(k, m, width):
    box = Box(0, width, 0, 300)
    discs = Events(k, m, 0.1, 0.05).discs(box)
    for index, outline in enumerate(discs.outlines):
        assert box.grown(-1, -1).contains(outline).all()
        middle, reach = outline[:-1].mean(axis=0), np.ptp(outline, axis=0) / 2
        holds = np.hypot(*((discs.tips - middle) / reach).T) < 1
        assert np.flatnonzero(holds).tolist() == [index]


def test_the_flips_grow_until_the_sum_is_below_delta():
    m = animation_of(EVENTS, JOBS)[-1][Flipping.flips]
    assert 10 * exp(-0.02 * m) < 0.05 < 10 * exp(-0.02 * (m - 1))
    assert animation_of(EVENTS.set(Flipping.flips, m), JOBS).start[Flipping.flips] < m
    assert animation_of(EVENTS.set(Flipping.gamma, 0.01), JOBS)[-1][Flipping.flips] == MAX_FLIPS


def test_the_dots_come_one_by_one_and_the_chain_waits_for_all():
    scene = (
        Scene()
        .with_view(workspace="bounds", page="tube")
        .having(TubeView, dots=1, chain=2, member=7)
    )
    first, coming = TubeResults(scene, JOBS), animation_of(scene, JOBS)
    assert (first.singled_out, first.chain_step) == (0, 0)
    assert first.errors.current.true[0] < 0.25
    assert [each[TubeView.dots] for each in coming][:4] == [2, 3, 4, 5]
    last = TubeResults(coming[-1], JOBS)
    assert (last.dots, last.singled_out, last.chain_step) == (256, None, 2)


@pytest.mark.parametrize("bits", STORED_BITS[:2])
def test_stored_classifiers_are_counted_by_what_they_say(bits):
    half = 2 ** (bits - 1)
    patterns = np.array(list(product(range(-half, half), repeat=3)))
    points = np.random.default_rng(0).uniform(-6, 6, (2, 8000))
    says = patterns[:, :2] @ points + patterns[:, 2:] > 0
    assert len(patterns) == pattern_count(bits)
    assert len({row.tobytes() for row in says}) == len(classifiers(bits))
    inside = says[:, WINDOW.contains(points.T)]
    splits = {(row ^ row[0]).tobytes() for row in inside if row.any() and not row.all()}
    ends = DataResults(Scene(), JOBS).stored_lines[STORED_BITS.index(bits)]
    assert len(splits) <= len(ends) / 2 <= 1.1 * len(splits)


@pytest.mark.parametrize(
    ("unknown", "start", "value"),
    [
        (
            "m",
            r"<size> \geq \frac{\ln(2<members> / <failure>)}{2 <tolerance>^2}",
            log(40_000) / 0.005,
        ),
        ("gamma", r"<tolerance> = \sqrt", sqrt(log(2000 / 0.05) / 2000)),
        ("delta", "<failure> = 2 <members> e", 2000 * exp(-5)),
    ],
)
def test_the_calculator_shows_the_solved_form(unknown, start, value):
    scene = Scene().having(Calculator, kind="finite", unknown=unknown)
    latex = DataResults(scene, JOBS).latex
    assert latex.startswith(start)
    assert float(latex.split()[-1].replace("{,}", "")) == pytest.approx(value, rel=0.005)
    assert r"\leq" in DataResults(scene.set(Calculator.kind, "vc"), JOBS).latex


def test_the_rungs_asked_for_stay_when_the_truth_comes_and_a_click_replaces_one():
    def portrayed(scene):
        return [each.rung for each in TradeOffResults(scene, JOBS).portraits.current]

    scene = Scene().having(Ladder, trials=1, m=20).set(LadderView.rungs, (3, 6, 9))
    assert portrayed(scene) == portrayed(scene.hiding(TRUTH)) == [3, 6, 9]
    assert portrayed(scene.set(LadderView.rung, 7)) == [3, 6, 7]
    assert len(portrayed(scene.set(LadderView.rungs, (1, 2, 99)))) == 3


@pytest.mark.parametrize("view", [{"rungs": [1, 2]}, {"fresh": 2001}, {"dots": -1}])
def test_a_file_cannot_ask_for_more(view):
    with pytest.raises(ValueError, match=f"scene.view.{next(iter(view))}"):
        scene_format().changed(None, {"view": view}, 2, "scene")
