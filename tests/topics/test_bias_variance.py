"""The page of bias and variance, at the corners of its settings."""

import random

import pytest

from erm_gui.charts import Size, Theme
from erm_gui.errors import InputError
from erm_gui.jobs.instant import Jobs, JobsWithoutWaiting
from erm_gui.scene.scene import Scene
from erm_gui.topics.bias_variance.panel import FITS_PANEL
from erm_gui.topics.bias_variance.results import FittingResults
from erm_gui.topics.bias_variance.settings import Fitting, FittingView
from tests.topics.test_conformance import ruler

CORNERS = {
    Fitting.target: ["sine", "parabola", "step"],
    Fitting.bends: [(), (6, -6, 6, -6, 0, 0, 6, 6)],
    Fitting.degree: [0, 1, 2, 15],
    Fitting.through_origin: [False, False, True],
    Fitting.m: [1, 2, 3, 16, 200],
    Fitting.noise: [0.0, 1.0],
    Fitting.penalty: [0.0, 0.0, 0.0001, 1.0],
    Fitting.inputs: ["even", "even", "random"],
    Fitting.moved: [(), (), ((0, 1.0, 6.0),)],
    FittingView.against: ["degree", "m"],
    FittingView.by_class: [False, True],
    FittingView.fits: [0, 1, 40],
}


@pytest.mark.filterwarnings("error")
def test_every_corner_is_drawn_and_its_terms_add_up(sweep):
    choose, theme = random.Random(1).choice, Theme()
    for _ in range(sweep(90, short=6)):
        scene = Scene()
        for setting, values in CORNERS.items():
            scene = scene.set(setting, choose(values))
        for jobs in (JobsWithoutWaiting(), Jobs()):
            results = FittingResults(scene, jobs)
            chart = FITS_PANEL.draw(results, theme, Size(500, 500, theme, ruler))
            said = FITS_PANEL.sentence(results), chart.beside.readout(chart.beside.box.center)
            assert "nan" not in str(said).lower() and chart.beside.box.top > 0
        total, *terms = chart.below[0].numbers
        if total not in ("infinite", "unsettled"):
            assert sum(map(float, terms)) == pytest.approx(float(total), abs=1e-9), scene


@pytest.mark.parametrize("changes", [{"bends": (1.0,)}, {"moved": ((20, 0.0, 0.0),)}])
def test_a_file_whose_drags_do_not_fit_is_refused(changes):
    with pytest.raises(InputError, match=f"regression.{min(changes)}"):
        Fitting(**changes).validate("regression")


def test_moved_points_go_with_their_sample_and_bends_with_their_target():
    dragged = Scene().having(Fitting, moved=((3, 0.0, 1.0),), bends=(1.0,) * 8)
    assert dragged.set(Fitting.degree, 9)[Fitting.moved]
    assert dragged.set(Fitting.m, 2).of(Fitting) == Fitting(m=2, bends=(1.0,) * 8)
    assert dragged.set(Fitting.target, "step").of(Fitting) == Fitting(target="step")
