import numpy as np
import pytest

from erm_gui.theory.classes import class_named
from erm_gui.theory.classes.halfplane.line import HalfPlane
from erm_gui.theory.presets import PRESETS

LINES = class_named("halfplane")
OUTLIERS = PRESETS["outliers"].distribution()
SAMPLE = OUTLIERS.draw(50, np.random.default_rng(3))


def test_each_stop_of_the_tour_is_the_best_line_at_its_angle():
    tour = LINES.tour(SAMPLE, LINES.erm(SAMPLE, OUTLIERS.frame), OUTLIERS.frame)
    for degrees, mistakes in zip(tour.positions, tour.mistakes, strict=True):
        heights = SAMPLE.points @ [np.cos(np.radians(degrees)), np.sin(np.radians(degrees))]
        counts = [np.sum((heights > cut) != SAMPLE.labels) for cut in heights]
        assert mistakes == min(min(counts), 50 - max(counts))


def test_the_chart_has_each_lines_errors_at_that_lines_place():
    chart = LINES.chart(OUTLIERS.frame)
    training, true = chart.training_errors(SAMPLE), chart.true_errors(OUTLIERS)
    for row, column in np.random.default_rng(0).integers(0, training.shape, (100, 2)):
        share = (np.array([column, row]) + 0.5) / training.shape[::-1]
        degrees, offset = chart.box.corners[0] + share * chart.box.size
        normal = np.array([np.cos(np.radians(degrees)), np.sin(np.radians(degrees))])
        line = HalfPlane.through(OUTLIERS.frame.center, normal, offset)
        assert chart.locate(line) == pytest.approx([degrees, offset])
        assert training[row, column] == pytest.approx(line.wrong(SAMPLE).mean())
        assert true[row, column] == pytest.approx(line.true_error(OUTLIERS))
