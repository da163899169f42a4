import numpy as np
import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolTip

from erm_gui.charts.marks import Bitmap, Dots, Line
from erm_gui.theory.presets import PRESETS
from erm_gui.topics.learn.settings import LearnView
from erm_gui.words.notation import say
from tests.sweeps import long, long_except
from tests.theory.oracles import fewest_line_mistakes_by_rotation
from tests.ui.conftest import QUICK_SCENE
from tests.ui.user import RIGHT


def marks(user, kind, **wanted):
    every = user.plot.backdrop.marks + user.plot.foreground.marks
    return [m for m in every if isinstance(m, kind) and wanted.items() <= vars(m).items()]


def numbers(user):
    return user.equation().numbers


def test_it_opens_on_a_true_and_finished_picture(user):
    sample = user.scene.experiment.draw.sample()
    mistakes = fewest_line_mistakes_by_rotation(sample.points, sample.labels)
    training, true, *terms = map(float, numbers(user))
    assert training == pytest.approx(mistakes / 40)
    assert true == pytest.approx(sum(terms))
    assert min(terms) > 0.01
    assert len(marks(user, Dots, shape="ring")[0].points) == mistakes
    assert f"{mistakes} of 40" in user.sentence
    assert {"ĥ  ERM’s pick", "h*  best line", "g  Bayes", "ĥ says ▲ 1"} <= set(user.labels())


def test_t_hides_all_that_a_learner_cannot_see(user):
    user.press("T")
    assert numbers(user)[1:] == ["?"] * 4
    assert not marks(user, Bitmap)
    assert not marks(user, Line, color=user.session.theme.best)
    assert user.labels(user.panel("decomposition").plot) == ["training error"]
    assert "mean" not in user.panel("bounds").plot.readout(np.ones(2))
    user.press("T")
    assert marks(user, Bitmap)


@pytest.mark.parametrize("name", long_except(PRESETS, "gaussians", "square"))
def test_every_distribution_and_its_knobs(user, name):
    user.choose("Distribution", PRESETS[name].title)
    for knob in PRESETS[name].knobs:
        user.slide(say(knob.title), 0.5, 1)
    assert user.scene.experiment.source.knobs == tuple(knob.high for knob in PRESETS[name].knobs)
    assert float(numbers(user)[1]) == pytest.approx(sum(map(float, numbers(user)[2:])))


def test_a_slider_drag_is_one_undo_step(user):
    user.slide("Sample size", 0.3, 0.2, 0.1, 0)
    assert user.scene.experiment.m == 1
    user.press("Ctrl+Z")
    assert (user.scene, user.control("m").value()) == (QUICK_SCENE, 40)
    user.press("Ctrl+Shift+Z")
    assert user.scene.experiment.m == 1


@pytest.mark.parametrize(
    ("typed", "m"), [("1,234", 1234), long("1e2", 100), ("100001", 40), ("nt", 40)]
)
def test_typing_m(user, typed, m):
    user.type("m", typed)
    assert user.scene == QUICK_SCENE.with_experiment(m=m)
    assert m != 40 or "from 1 to 100,000" in QToolTip.text()


def test_a_new_sample_joins_the_earlier_picks_and_the_seed_repeats_it(user):
    first, shown = user.results.pick.current.hypothesis, numbers(user)
    user.press("N")
    assert user.results.earlier.current[-1] == first
    user.push("Change the sample")
    user.type("Seed", "77")
    assert numbers(user) != shown
    user.type("Seed", str(QUICK_SCENE.experiment.seed))
    user.type("Sample number", "12")
    assert numbers(user) == shown


def test_the_pick_follows_a_dragged_point(user):
    user.type("m", "4")
    picks = set()
    start = user.results.drawn_sample.points[0]
    user.drag(start, -start, during=lambda: picks.add(user.results.pick.current.hypothesis))
    assert len(picks) > 1
    assert user.scene.experiment.edits[0].position == pytest.approx(-start, abs=0.03)
    assert "bounds do not cover" in user.sentence
    user.press("Ctrl+Z")
    assert user.scene == QUICK_SCENE.with_experiment(m=4)


def test_relabel_add_and_erase_down_to_nothing(user):
    user.type("m", "1")
    (point,), (label,) = user.results.drawn_sample.points, user.results.drawn_sample.labels
    user.click(point)
    assert user.results.drawn_sample.labels.tolist() == [not label]
    user.push("Change the sample")
    user.choose("A click adds", "▲ 1")
    user.click((3, 2.5))
    assert user.results.draw.size == 2
    user.click(point, RIGHT)
    user.click((3, 2.5), RIGHT)
    assert "empty" in user.sentence
    user.push("Restore the Sample")
    assert user.results.drawn_sample.labels.tolist() == [label]


def test_beat_erm(user):
    user.push("Beat ERM")
    for handle, x in zip(user.results.own_handles, (2, -2), strict=True):
        best = user.results.trial_results.truth.best
        user.drag(handle, (x, -best.normal[0] / best.normal[1] * x))
    training, true = map(float, user.equation().rows[0].numbers)
    assert training >= float(numbers(user)[0])
    assert true == pytest.approx(user.results.floors.best_in_class, abs=0.002)
    assert "your true error is lower" in user.sentence
    user.click(user.results.own_handles[0])
    assert float(user.equation().rows[0].numbers[1]) == pytest.approx(1 - true)


def test_zoom_pan_and_reset(user):
    home = user.plot.box
    user.wheel((2, 2), 4)
    assert user.plot.box.size == pytest.approx(home.size * 0.85**4, rel=0.03)
    before = user.plot.box.center
    user.drag((3, 2), (2, 2))
    assert user.plot.box.center - before == pytest.approx([1, 0], abs=0.05)
    assert not user.session.document.history.past
    user.press("R")
    assert user.plot.box == pytest.approx(home)


def test_grow_m_steps_plays_and_undoes_at_once(user, qtbot):
    user.press("PgDown", "Right", "Space", "Left")
    assert user.scene.experiment.m == 44
    user.press("P")
    qtbot.waitUntil(lambda: user.scene.experiment.m >= 50, timeout=20_000)
    user.press("PgDown")
    assert (user.scene.experiment.m, user.window.session.player.playing) == (100, False)
    user.press("Ctrl+Z")
    assert user.scene.experiment.m == 44


def test_watching_can_be_paused_and_scrubbed_and_ends_at_the_pick(user, qtbot):
    user.push("Watch ERM Pick")
    qtbot.waitUntil(lambda: user.scene[LearnView.search] > 0.02, timeout=20_000)
    user.press("P")
    strip = user.strip()
    user.drag((20, strip.box.center[1]), (90, strip.box.center[1]), strip)
    tour, step = user.results.tour, user.results.tour_step
    assert tour.positions[step] == pytest.approx(90, abs=1.1)
    assert f"{tour.mistakes[step]} wrong" in user.labels()
    user.press("P", "PgDown")
    (drawn,) = marks(user, Line, combed=True)
    assert user.results.pick.current.hypothesis.heights(drawn.points) == pytest.approx([0, 0])
    assert tour.ties
    assert "just as good" in user.sentence
    user.press("Esc")
    assert user.scene == QUICK_SCENE


def test_a_stale_pick_is_faded_and_has_no_numbers(user):
    user.session.change(user.scene.with_experiment(m=30_000))
    user.session.refreshing.emit()
    assert numbers(user) == ["…"] * 5
    assert marks(user, Line, combed=True)[0].opacity < 0.5
    user.wait()
    assert marks(user, Line, combed=True)[0].opacity == 1
    assert "m = 30,000 (2,000 shown)" in user.labels()


def test_m_and_delta_never_restart_the_curves(user):
    user.session.change(user.scene.with_experiment(m=77, delta=0.2))
    assert user.results.curves.trials == 2


def test_the_bound_follows_its_controls(user):
    user.type("m", "1000")
    assert "γ = 0.246" in user.panel("bounds").caption.text()
    user.push("Curves and bounds")
    user.choose("Bound", "Classic VC bound")
    user.choose("Measure", "Gap |ε − ε̂| vs γ")
    assert "γ = 0.467" in user.panel("bounds").caption.text()
    user.type("δ", "0,5")
    user.push("The bound’s formula")
    assert "50%" in user.panel("bounds").caption.text()
    assert user.results.formula.current.startswith(b"<svg")


def test_hovering_reads_the_curves(user):
    plot = user.panel("decomposition").plot
    QTest.mouseMove(plot.viewport(), plot.position_of(np.array([1.02, 0.1])).toPoint())
    QApplication.processEvents()
    assert QToolTip.text().startswith("m = 10, mean of 2 trials")


def test_the_training_landscape_comes_to_look_like_the_true_one(user):
    user.window.workspace.switches["landscape"].trigger()
    distances = []
    for m in ("10", "2000"):
        user.type("m", m)
        plots = user.panel("landscape").plots
        training, true = (plot.backdrop.marks[0].colors.astype(int) for plot in plots)
        distances.append(np.abs(training - true).mean())
    assert distances[1] < distances[0] / 4
    assert {"ĥ", "h*"} <= set(user.labels(plots[0]))


def test_test_points_and_a_pin_outlast_a_new_sample(user):
    user.push("Test the pick")
    user.push("Test Points")
    user.type("Test points n", "50")
    error = user.results.fresh.training_error
    assert user.labels(user.strip()) == [f"test error {error:.3f} ± 0.193", "true error"]

    true_error = user.equation().numbers[1]
    user.press("I", "N")
    assert "pinned" in user.labels()
    assert user.equation().rows[0].numbers[1] == true_error != user.equation().numbers[1]
    user.press("T")
    assert "true error" not in user.labels(user.strip())
    assert user.equation().rows[0].numbers[1] == "?"
    user.press("Ctrl+Z", "Ctrl+Z")
    assert not user.equation().rows
