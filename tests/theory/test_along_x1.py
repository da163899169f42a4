import numpy as np
import pytest

from erm_gui.theory.along_x1 import chance_of_one, chance_paths
from erm_gui.theory.distribution import table_distribution
from erm_gui.theory.presets import PRESETS
from erm_gui.theory.sample import Sample

pytestmark = pytest.mark.filterwarnings("error")


def test_two_gaussians_give_a_logistic_curve():
    x = np.linspace(-4, 4, 9)
    chances = chance_of_one(PRESETS["gaussians"].distribution(), x)
    assert chances == pytest.approx(1 / (1 + np.exp(-2 * x)))


@pytest.mark.parametrize("name", PRESETS)
def test_the_chance_agrees_with_drawn_labels(name):
    distribution = PRESETS[name].distribution(label_noise=0.1)
    sample = distribution.draw(40_000, np.random.default_rng(0))
    x = sample.points[:, 0]
    surprises = (sample.labels - chance_of_one(distribution, x))[x.argsort()]
    assert np.abs(surprises.reshape(20, -1).mean(axis=1)).max() < 0.045  # four sigma


def test_stripes_give_upright_steps_and_an_empty_strip_a_break():
    (path,) = chance_paths(PRESETS["stripes"].distribution(label_noise=0.2), -4, 4)
    steps = np.flatnonzero(np.abs(np.diff(path[:, 1])) > 1e-9)
    assert set(path[:, 1].round(9)) == {0.2, 0.8}
    assert path[steps, 0] == pytest.approx(np.arange(-2.5, 3))
    assert path[steps + 1, 0] == pytest.approx(np.arange(-2.5, 3))
    zeros, ones = chance_paths(PRESETS["square"].distribution([1.0]), -4, 4)
    assert np.ravel([zeros[[0, -1]], ones[[0, -1]]]) == pytest.approx(
        [-3, 0, -0.5, 0, 0.5, 1, 3, 1]
    )


def test_a_table_gives_the_share_of_ones_among_its_nearby_rows():
    points = np.column_stack([np.repeat([1.0, 2, 5], 4), np.arange(12)])
    table = table_distribution(Sample(points, np.array([0, 0, 0, 1, 1, 1, 1, 1, 0, 1, 0, 1]) == 1))
    chances = chance_of_one(table, np.array([0, 1, 2, 3, 5, 6.0]))
    assert chances == pytest.approx([np.nan, 0.25, 1, 1, 0.5, np.nan], nan_ok=True)

    long = table_distribution(
        PRESETS["gaussians"].distribution().draw(40_000, np.random.default_rng(0))
    )
    x = np.linspace(-2, 2, 9)
    assert chance_of_one(long, x) == pytest.approx(1 / (1 + np.exp(-2 * x)), abs=0.07)
