"""The pages on no free lunch and on fitting noise, and the bounds that came with them."""

from itertools import product

from PySide6.QtWidgets import QWidget

from erm_gui.scene.source import Source
from erm_gui.storage.sheets import csv_bytes
from erm_gui.topics.fitting_noise.settings import Noise
from erm_gui.topics.learn.settings import SLOPE
from erm_gui.topics.no_free_lunch.settings import Lunch
from tests.sweeps import diagonal
from tests.ui.conftest import QUICK_SCENE
from tests.ui.test_bounds import SCENE, assert_sound

LUNCH, NOISE = (SCENE.with_view(page=page) for page in ("lunch", "noise"))


def sheet_lengths(user):
    sheets = (each.panel.columns(user.results) for each in user.window.workspace.panels_in_view)
    return [len(csv_bytes(sheet).splitlines()) - 1 for sheet in sheets]


def test_no_free_lunch(open_window, qtbot):
    user = open_window(LUNCH)
    run = user.results.last_run
    assert f"other {run.unseen.sum()}," in user.sentence
    assert f"gets {run.wrong.sum()} wrong" in user.sentence
    assert sheet_lengths(user) == [64, 17, 9]
    user.press("T")
    assert "?" in user.labels() and "wrong" not in " ".join(user.labels())
    assert user.sentence.endswith("?") and not user.labels(user.panel("least-by-m").plot)
    user.press("T", "R", "P")
    qtbot.waitUntil(lambda: user.scene[Lunch.cell_m] > 2)
    user.press("PgDown")
    assert user.scene[Lunch.cell_m] == 320
    user.push("Noisy labels")
    assert "about 7 times the least error: loose by" in user.panel("least-by-m").caption.text()


def test_fitting_noise(open_window):
    user = open_window(NOISE)
    user.press("N")
    errors = user.results.runs
    assert f"gets {20 - round(20 * errors[-1])} of 20 right" in user.sentence
    assert f"Lines: {1 - 2 * errors.mean():.2f}" in user.labels(user.panel("noise-classes").plot)
    assert sheet_lengths(user) == [20, len(errors), 5]
    user.press("T")
    assert "half" not in user.sentence and "true error" not in user.labels(user.panel("fits").plot)
    user.set(user.scene.set(Noise.noise_class, "grid:4096"))
    assert "unions of cells fit noise best" in user.panel("noise-classes").caption.text()


def test_both_pages_at_their_limits(open_window, sweep):
    user, limits = open_window(LUNCH), ((4, 1024), (10_000, 1), (False, True))
    for cells, m, noisy in sweep(product(*limits), short=diagonal(*limits)):
        user.set(LUNCH.having(Lunch, runs=1, cells=cells, cell_m=m, noisy_cells=noisy))
        assert_sound(user)
    limits = ("finite-lines:1", "intervals:32", "centered-ring"), (1, 1000)
    for id, m in sweep(product(*limits), short=diagonal(*limits)):
        user.set(NOISE.having(Noise, runs=1, noise_class=id, noise_m=m))
        assert_sound(user)


def test_every_page_has_its_tab_on_a_small_projector(open_window):
    user = open_window(LUNCH, size=(1024, 768))
    user.window.parts.projector.enlarge(768)
    user.wait()
    tabs = user.window.workspace.findChild(QWidget, "pages")
    assert all(tabs.widgetForAction(action).isVisible() for action in tabs.actions())


def test_the_calculator_knows_the_realizable_bound(open_window):
    user = open_window(SCENE.with_view(page="data").with_experiment(delta=0.1))
    user.choose("Kind of class", "k hypotheses, one perfect")
    user.type("k", "3^50")
    user.type("γ", "0.1")
    assert user.equation("calculator").numbers[-1] == "573"
    assert "without training mistakes" in user.sentence
    assert user.results.target == 0.1


def test_learn_draws_the_new_bounds_beside_the_old_and_names_the_slope(open_window):
    scene = QUICK_SCENE.with_source(Source("square")).with_view(enlarged="bounds")
    user = open_window(scene.with_experiment(class_id="stump", trials=150).showing(SLOPE))
    user.push("Curves and bounds")
    user.choose("Bound", "Rademacher bound")
    slope = f"measured: slope −{-user.results.rate.slope:.1f}"
    assert {"Rademacher bound 2γ", "VC bound", "1/m", "1/√m", slope} <= {*user.labels()}
    user.press("T")
    assert "slope" not in " ".join([*user.labels(), user.sentence])
    user.set(user.scene.with_experiment(class_id="grid:4", trials=2))
    user.choose("Bound", "Realizable bound")
    assert {"Realizable bound γ", "Union bound"} <= {*user.labels()}
