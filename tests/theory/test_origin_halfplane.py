import numpy as np
import pytest

from erm_gui.theory.classes import class_named
from erm_gui.theory.classes.halfplane.line import line_errors
from erm_gui.theory.classes.protocol import DEFAULT_FRAME
from erm_gui.theory.components import Gaussians
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import unit_vectors
from erm_gui.theory.presets import PRESETS
from erm_gui.theory.sample import Sample

LINES = class_named("origin-halfplane")


@pytest.mark.parametrize(
    ("points", "labeling", "words"),
    [
        ([(0, 0), (1, 1)], 0b01, "A is the origin"),
        ([(0.1, 0.3), (0.3, 0.9)], 0b01, "same direction"),
        ([(0.1, 0.3), (-0.3, -0.9)], 0b00, "on segment AB"),
        ([(1, 0), (-1, 1), (-1, -1)], 0b111, "inside triangle ABC"),
        ([(1, 0), (3, 3), (0, 1)], 0b101, "B lies between A and C"),
    ],
)
def test_each_kind_of_conflict(points, labeling, words):
    assert words in LINES.labelings(np.array(points, dtype=float)).conflict(labeling).reason


def test_the_tour_does_not_cheat_by_passing_through_points():
    sample = Sample(np.array([[0.0, 1], [0, -1], [1, 1], [-2, -2]]), np.zeros(4, dtype=bool))
    tour = LINES.tour(sample, LINES.erm(sample, DEFAULT_FRAME), DEFAULT_FRAME)
    assert set(tour.mistakes) == {2}


@pytest.mark.parametrize("name", PRESETS)
def test_no_angle_beats_h_star(name):
    distribution = PRESETS[name].distribution()
    normals = unit_vectors(np.linspace(0, 2 * np.pi, 20_000))
    least = line_errors(distribution, normals, np.zeros(len(normals))).min()
    assert LINES.best(distribution).true_error(distribution) <= least + 1e-9


def test_h_star_far_from_the_origin():
    blobs = [Gaussians(label, 1, ((1e6, 3e5 + 2 * label),), ((1, 0), (0, 1))) for label in (0, 1)]
    distribution = Distribution(tuple(blobs))
    # The means are 2 apart vertically, and the line's slope is 0.3.
    assert LINES.best(distribution).true_error(distribution) == pytest.approx(0.169075, abs=1e-5)
