"""The class of axis-aligned rectangles."""

import numpy as np

from erm_gui.theory.bounds import Capacity
from erm_gui.theory.classes.protocol import ClassWords, Dimension, Grasp, HypothesisClass
from erm_gui.theory.classes.rectangle import pick
from erm_gui.theory.classes.rectangle.best import best_rectangle
from erm_gui.theory.classes.rectangle.shape import Rectangle
from erm_gui.theory.geometry import Box
from erm_gui.theory.sample import Sample
from erm_gui.theory.table import Table


class Rectangles(HypothesisClass):
    words = ClassWords(
        "Rectangles",
        "rectangle",
        "rectangles",
        "Answer <one> inside an upright rectangle and <zero> outside",
    )
    capacity = Capacity(vc=4, parameters=4)
    max_m = 10_000
    instant_m = 500
    brisk_m = 1_000
    best_on_mixture = staticmethod(best_rectangle)
    labelings = staticmethod(pick.rectangle_labelings)
    tour = staticmethod(pick.rising_bottom)
    grasp = Grasp(
        lambda frame: frame.center + frame.size * np.array([[-0.2, -0.2], [0.2, 0.2]]),
        lambda handles: Rectangle(Box.bounding(handles)),
    )
    dimension = Dimension(
        ((-2, 0.5), (0.5, 2), (2, -0.5), (-0.5, -2)),
        "Of any five points, give label ▲ to a leftmost, a rightmost, a lowest and a highest. "
        "Their box holds a point that is left over, so no rectangle can make that one ●.",
    )

    def erm(self, sample: Sample, frame: Box) -> Rectangle:
        return pick.fewest_mistakes(sample)

    def best_found_on(self, table: Table) -> Rectangle:
        return pick.few_mistakes(table.rows)
