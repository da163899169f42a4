"""The bounds in Learn that depend on D."""

from math import log, sqrt

import numpy as np
import pytest

from erm_gui.jobs.instant import Jobs
from erm_gui.scene.scene import Scene
from erm_gui.scene.source import Source
from erm_gui.topics.fitting_noise.results import NoiseResults
from erm_gui.topics.fitting_noise.settings import Noise
from erm_gui.topics.learn.bounds import about_bound
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.learn.settings import SLOPE, LearnView
from tests.documents.test_scene_file import TABLE

JOBS = Jobs()


def results(bound, class_id, source="square", noise=0.0, **changes):
    settings = {"m": 100, "m_range": (10, 100), "trials": 40} | changes
    scene = Scene().with_source(Source(source, label_noise=noise)).set(LearnView.bound, bound)
    scene = scene.showing(SLOPE)
    return LearnResults(scene.with_experiment(class_id=class_id, **settings), JOBS)


@pytest.mark.parametrize(
    ("case", "shown"),
    [
        (("grid:4",), "realizable"),
        (("grid:2",), "finite"),
        (("grid:4", "square", 0.01), "finite"),
        (("grid:4", "gaussians"), "finite"),
        (("stump",), "vc"),
    ],
)
def test_the_realizable_bound_needs_a_finite_class_with_a_perfect_member(case, shown):
    bound = results("realizable", *case).bound
    assert (bound.id, "realizable" in bound.titles) == (shown, shown == "realizable")


def test_the_realizable_bound_is_not_doubled_and_holds():
    learn = results("realizable", "grid:16", "checkerboard")
    gamma = log(2**16 / 0.05) / 100
    assert [learn.limit(100), learn.guarantee(100)] == pytest.approx([gamma, gamma])
    assert 0.140 < gamma < 0.141 and "at most γ = 0.141" in about_bound(learn)
    assert (learn.measured <= list(map(learn.limit, learn.curves.sizes))).all()


def test_the_rademacher_bound_rests_on_the_runs_of_its_page_and_says_so():
    learn = results("rademacher", "stump", "moons")
    page = (
        learn.scene.with_view(page="noise")
        .set(Noise.runs, 40)
        .having(Noise, noise_class="stump", noise_m=100)
    )
    gamma = NoiseResults(page, JOBS).complexity + sqrt(log(2 / 0.05) / 200)
    assert learn.limit(100) == pytest.approx(2 * gamma)
    assert np.max(learn.curves.gaps[:, -1]) < gamma < learn.bound.older_limit(False, 100)
    assert "mean of 40 trials)" in about_bound(learn)


def test_the_rademacher_bound_needs_erm_and_is_not_extrapolated():
    assert results("rademacher", "polynomial:2").bound.id == "vc"
    assert "measured only from m = 10 to 100" in about_bound(results("rademacher", "stump", m=101))


def test_the_slope_is_named_only_with_enough_trials():
    assert "slope is −" in about_bound(results("", "stump", trials=200))
    assert "no steady slope" in about_bound(results("", "stump", trials=4))


@pytest.mark.parametrize(("class_id", "covered"), [("halfplane", True), ("grid:4", False)])
def test_a_table_fitted_whole_is_a_sample_of_its_population(class_id, covered):
    scene = Scene().with_source(Source("t", table=TABLE)).with_whole_table(True)
    sentence = about_bound(LearnResults(scene.with_experiment(class_id=class_id), JOBS))
    assert sentence.startswith("If the rows were drawn independently") == covered
