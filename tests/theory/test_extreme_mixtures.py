"""Whatever a distribution file may hold gives sound errors, and no warning from NumPy."""

import msgspec
import numpy as np
import pytest

from erm_gui.experiments.truth import density_map
from erm_gui.scene.distribution_file import DistributionFile
from erm_gui.theory.bayes import BayesRegion
from erm_gui.theory.classes import class_named

pytestmark = pytest.mark.filterwarnings("error")
CLASSES = (
    "halfplane",
    "origin-halfplane",
    "stump",
    "disc",
    "rectangle",
    "finite-lines:8",
    "grid:4",
    "ray",
    "intervals:3",
    "centered-disc",
    "centered-ring",
)


def mixture(components):
    return msgspec.convert({"components": components}, DistributionFile).distribution(0)


def extreme_component(random, label):
    spreads = 10.0 ** random.choice([-11, -4, 0, 0, 3, 11], 2)
    place = spreads * random.choice([0, 0, -1, 1e5], 2)
    component = {"label": label, "weight": float(random.choice([1, 1, 1, 1e-99, 1e24]))}
    if random.random() < 0.5:
        return component | {"box": np.column_stack([place, place + spreads]).tolist()}
    correlation = random.choice([0, 0.5, -0.9999])
    cov = np.outer(spreads, spreads) * [[1, correlation], [correlation, 1]]
    return component | {"mean": place.tolist(), "cov": cov.tolist()}


@pytest.mark.parametrize("seed", range(2 * len(CLASSES)))
def test_no_class_beats_bayes_and_no_pick_beats_its_class(seed):
    random = np.random.default_rng(seed)
    distribution = mixture([extreme_component(random, label) for label in (0, 1, seed % 2)])
    hypotheses = class_named(CLASSES[seed // 2])
    pick = hypotheses.erm(distribution.draw(30, random), distribution.frame)
    regions = BayesRegion(distribution), hypotheses.best(distribution), pick
    assert np.diff([each.true_error(distribution) for each in regions]).min() > -1e-5
    assert np.isfinite(density_map(distribution, distribution.frame).density).all()


def test_bayes_error_where_boxes_overlap_along_an_edge_at_zero():
    boxes = [[0, 2], [0, 1]], [[1, 3], [0, 2]], [[0, 3], [-1, 0]]
    distribution = mixture([{"label": i % 2, "box": box} for i, box in enumerate(boxes)])
    # On the one unit square that both labels share, the thinner has a quarter of its third.
    assert BayesRegion(distribution).true_error(distribution) == pytest.approx(1 / 12, abs=1e-5)
