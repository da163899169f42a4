"""How many lines a few bits can store."""

from typing import NamedTuple

import numpy as np

from erm_gui.theory import stored_lines
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.words.number_styles import power

WINDOW = Box(-2.2, 2.2, -2.2, 2.2)  # every line of 2 bits crosses it


class StoredLines(NamedTuple):
    bits: int  # for each parameter

    @property
    def patterns(self) -> int:
        return stored_lines.pattern_count(self.bits)

    @property
    def classifiers(self) -> int:
        """Different ones."""
        return len(stored_lines.classifiers(self.bits))

    def ends(self) -> Floats:
        """Of each line in turn."""
        return np.vstack(stored_lines.boundaries(self.bits, WINDOW))

    @property
    def power(self) -> str:
        return power(2, stored_lines.PARAMETERS * self.bits)

    @property
    def written(self) -> str:
        return f"{self.power} = {self.patterns:,}"


STORED = StoredLines(2), StoredLines(3), StoredLines(4)
