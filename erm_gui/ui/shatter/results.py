"""Everything that the Shatter panels show, as a function of the scene."""

from functools import cached_property

import numpy as np

from erm_gui.documents.scene import Scene
from erm_gui.theory.arrays import Ints
from erm_gui.theory.classes import class_named
from erm_gui.theory.geometry import Point
from erm_gui.theory.shattering import Labelings
from erm_gui.ui.jobs import Jobs


def _labelings(points: tuple[Point, ...], class_id: str) -> Labelings:
    return class_named(class_id).labelings(np.array(points, dtype=float).reshape(-1, 2))


class ShatterResults:
    def __init__(self, scene: Scene, jobs: Jobs) -> None:
        placement = scene.placement
        self.scene, self.labeling = scene, placement.labeling
        self.hypotheses = class_named(placement.class_id)
        self.labelings = jobs.now(_labelings, placement.points, placement.class_id)
        self.points = self.labelings.points

    @cached_property
    def listed(self) -> Ints:
        """The labelings in the gallery. While answers are hidden a filter would give them away."""
        choice = self.scene.view.gallery if self.scene.shows("answer") else "all"
        if choice == "all":
            return np.arange(self.labelings.total if len(self.points) else 0)
        return self.labelings.possible if choice == "possible" else self.labelings.impossible

    def neighbor(self, among: Ints, direction: int) -> int:
        """The next or previous labeling in a sorted list, going round at its ends."""
        if len(among) == 0:
            return self.labeling
        place = np.searchsorted(among, self.labeling, side="right" if direction > 0 else "left")
        return int(among[(place - (direction < 0)) % len(among)])
