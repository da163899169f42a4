"""All lines on one map: direction across, offset up."""

import numpy as np

from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes.halfplane.line import HalfPlane, line_errors
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box, unit_vectors
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.sample import Sample

COLUMNS, ROWS = 180, 90


class LineChart:
    axis_titles = ("direction of the <one> side", "offset")

    def __init__(self, frame: Box) -> None:
        self._center, self._units = frame.center, frame.units
        self._reach = float(np.hypot(*frame.size / frame.units)) / 2
        self.box = Box(0, 360, -self._reach, self._reach)
        self._normals = unit_vectors((np.arange(COLUMNS) + 0.5) * 2 * np.pi / COLUMNS) / frame.units

    def locate(self, hypothesis: Hypothesis) -> Floats:
        """A line beyond the frame, or a constant, is put on the map's edge."""
        assert isinstance(hypothesis, HalfPlane)
        normal = self._units * hypothesis.normal
        offset = -hypothesis.heights(self._center) / np.hypot(*normal)
        return np.array(
            [hypothesis.degrees(self._units), np.clip(offset, -self._reach, self._reach)]
        )

    def training_errors(self, sample: Sample) -> Floats:
        points = (sample.points - self._center) * (ROWS / (2 * self._reach))
        votes = 2.0 * sample.labels - 1
        columns = []
        for normal in self._normals:
            # From this row upward, the point is on the 0 side.
            row = np.clip(np.ceil(points @ normal + (ROWS - 1) / 2), 0, ROWS).astype(np.intp)
            columns.append(np.bincount(row, votes, ROWS + 1).cumsum()[:ROWS])
        return np.asarray((np.sum(~sample.labels) + np.transpose(columns)) / max(len(sample), 1))

    def true_errors(self, distribution: Distribution) -> Floats:
        if rows := distribution.rows:
            return distribution.noisy(self.training_errors(rows))
        offsets = (np.arange(ROWS) - (ROWS - 1) / 2) * (2 * self._reach / ROWS)
        normals, lengths = self._normals, np.hypot(*self._normals.T)
        from_zero = offsets[:, None] + normals @ self._center
        return line_errors(distribution, normals / lengths[:, None], from_zero / lengths)
