"""The class of discs. Half-planes and the two constants belong to it as limits."""

import numpy as np

from erm_gui.theory.arrays import Floats
from erm_gui.theory.bounds import Capacity
from erm_gui.theory.classes.disc import pick
from erm_gui.theory.classes.disc.best import best_disc
from erm_gui.theory.classes.disc.shape import Disc
from erm_gui.theory.classes.protocol import ClassWords, Dimension, Grasp, HypothesisClass
from erm_gui.theory.geometry import Box
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.sample import Sample
from erm_gui.theory.shattering import sauer_bound
from erm_gui.theory.table import Table

SCOUTS = 400  # ERM on more can take minutes where the labels are noise
STRIPES = range(2, 10)  # so few values in a column slow the search
MOST_IN_STRIPES = 600  # places; 2,000 with random labels can take seconds
THINNEST = 1e-5  # a frame's short side over its long one; from 1e-7, rounding hides some discs


def _on_diameter(handles: Floats) -> Disc:
    return Disc.around(handles.mean(axis=0), np.hypot(*(handles[1] - handles[0])) / 2)


class Discs(HypothesisClass):
    words = ClassWords("Discs", "disc", "discs", "Answer <one> inside a circle and <zero> outside")
    capacity = Capacity(vc=3, parameters=3)
    max_m = 2_000
    instant_m = 50
    brisk_m = 300
    best_on_mixture = staticmethod(best_disc)
    labelings = staticmethod(pick.disc_labelings)
    tour = staticmethod(pick.row_by_row)
    grasp = Grasp(
        lambda frame: frame.center + frame.size.min() * np.array([[-0.25, 0], [0.25, 0]]),
        _on_diameter,
    )
    dimension = Dimension(
        ((0, 2), (2, -1.5), (-2, -1.5)),
        "Of any four points, one lies among the other three, and a disc that holds those holds it "
        "too. Or two segments between them cross, and for one of the two, every disc that holds "
        "its ends also holds an end of the other.",
    )

    def erm(self, sample: Sample, frame: Box) -> Hypothesis:
        return pick.fewest_mistakes(sample)

    def erm_is_exact_on(self, table: Table) -> bool:
        if not super().erm_is_exact_on(table) or table.frame.units.min() < THINNEST:
            return False
        values = min(len(np.unique(column)) for column in table.rows.points.T)
        return values not in STRIPES or len(table.rows.merged()[1]) <= MOST_IN_STRIPES

    def best_found_on(self, table: Table) -> Hypothesis:
        return pick.few_mistakes(table.rows, table.some_rows(SCOUTS))

    def growth(self, m: int) -> int:
        """Each point is a plane in the space of discs, and m planes cut it into this many cells."""
        return sauer_bound(3, m)
