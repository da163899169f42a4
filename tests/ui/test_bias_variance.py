"""The second page of Trade-off, worked with the mouse."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint

from erm_gui.documents.scene_file import document_bytes, read_document
from erm_gui.scene.scene import TRUTH
from erm_gui.theory.regression import HANDLES
from erm_gui.topics.bias_variance.settings import Fitting, FittingView
from erm_gui.topics.catalog import topic_of
from tests.ui.conftest import on_page

PAGE = on_page("bias-variance")
TWO_POINTS = PAGE.having(Fitting, m=2, degree=0, noise=0.0, inputs="random")


def numbers(user):
    return list(user.equation("bias-variance").numbers)


def bars(user):
    return user.panel("bias-variance").plots[1]


def click_bar(user, place):
    at = bars(user).position_of(np.array([place, bars(user).box.top / 2])).toPoint()
    user.stroke(bars(user).viewport(), [QPoint(at)])


def test_two_points_favor_a_constant_and_one_switch_splits_the_same_total(open_window):
    user = open_window(TWO_POINTS)
    assert numbers(user) == ["0.750", "0.000", "0.500", "0.250"]
    click_bar(user, 1)
    assert numbers(user) == ["1.883", "0.000", "0.207", "1.676"] and "exact" in user.sentence
    user.push("Split at h*")
    assert numbers(user) == ["1.883", "0.000", "0.196", "1.687"] and "= 0.011" in user.sentence
    assert {"sliver", "approximation", "estimation"} <= set(user.labels(bars(user)))


def test_the_error_is_a_u_and_each_slider_moves_it(open_window):
    user = open_window(PAGE)
    totals = [split.total for _, split in user.results.bars.current]
    assert np.argmin(totals) == 3 and min(totals[0], totals[-1]) > 3 * totals[3]
    for name in ("Degree P", "Sample size", "Noise σ", "Penalty λ"):
        before = numbers(user)
        user.slide(name, 0.5, 0.9)
        assert numbers(user) != before


def test_a_dragged_point_moves_the_fit_and_a_dragged_target_everything(open_window, tmp_path):
    user = open_window(PAGE)
    start, before = user.results.points[5], numbers(user)
    user.drag(start, start + np.array([0.05, 1.5]))
    x, y = user.results.points.T
    assert (x[5], y[5]) == pytest.approx(start + np.array([0.05, 1.5]), abs=0.02)
    fitted = user.results.problem.model.features(x) @ user.results.pick
    assert fitted == pytest.approx(np.polyval(np.polyfit(x, y, 3), x))
    assert numbers(user) == before and "moved points" in user.sentence

    handle = np.array([HANDLES[6], np.sin(np.pi * HANDLES[6])])
    user.drag(handle, handle - [0, 1])
    assert user.results.problem.target(HANDLES)[6] == pytest.approx(handle[1] - 1, abs=0.02)
    assert numbers(user)[2] > before[2]
    (tmp_path / "a").write_bytes(document_bytes(user.scene))
    assert read_document(tmp_path / "a") == user.scene
    user.press("R")
    assert user.scene.of(Fitting) == Fitting()


def test_the_fits_rain_in_one_by_one(open_window, qtbot):
    user = open_window(PAGE)
    user.press("P")
    qtbot.waitUntil(lambda: user.scene[FittingView.fits] in range(2, 40))
    user.press("P")
    assert len(user.results.other_fits) == user.scene[FittingView.fits] < 40


@pytest.mark.parametrize(("degree", "word"), [(6, "unsettled"), (12, "infinite")])
def test_a_variance_without_a_value_is_called_so(open_window, degree, word):
    user = open_window(PAGE.having(Fitting, inputs="random", degree=degree))
    assert numbers(user)[::3] == [word, word] and word in user.labels(bars(user))
    sheet = dict(user.panel("bias-variance").panel.columns(user.results))
    assert sheet["note"][degree] == word and not np.isfinite(sheet["variance"][degree])


def test_without_the_truth_only_samples_and_fits_are_left(open_window):
    user = open_window(PAGE.set(FittingView.by_class, True).hiding(TRUTH))
    assert user.labels() == ["fit ĥ"] and user.labels(bars(user)) == ["?"]
    assert set(numbers(user)) == {"?"}


def test_each_workspace_keeps_its_own_page(open_window):
    user = open_window(on_page("trade-off", on_page("pac")))
    user.press("2")
    pages = [topic_of(user.scene, workspace).name for workspace in ("trade-off", "bounds")]
    assert pages == ["bias-variance", "pac"]
