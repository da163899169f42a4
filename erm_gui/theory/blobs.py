"""Many single Gaussians as arrays, so that a sum over them costs no loop in Python."""

from collections.abc import Sequence

import numpy as np

from erm_gui.theory.arrays import Floats
from erm_gui.theory.components import Gaussians, disc_masses, log_sum, normal_cdf

BATCH = 32_000  # array entries at a time, to stay in the processor's cache


class Blobs:
    """At least one Gaussian, each with one mean and all with one label."""

    def __init__(self, parts: Sequence[Gaussians]) -> None:
        weights = np.array([part.weight for part in parts], dtype=float)
        self.label, self.weight = parts[0].label, float(weights.sum())
        self._shares = weights / self.weight
        self._means = np.array([part.means[0] for part in parts], dtype=float)
        self._roots = np.stack([part.root for part in parts], axis=-1)

    def log_density(self, x: Floats, y: Floats) -> Floats:
        (sigma_x, _), (lean, sigma_y) = self._roots
        (mean_x, mean_y), (start_x, start_y) = (self._means - self._means[0]).T, self._means[0]
        # Affine maps make each Gaussian round: ln density = peak − across² − up².
        to_across = np.array([np.ones_like(lean), 0 * lean, -mean_x]) / sigma_x
        to_up = (np.array([0 * lean, np.ones_like(lean), -mean_y]) - lean * to_across) / sigma_y
        maps = np.array([to_across.T, to_up.T]) / np.sqrt(2)
        peaks = np.log(self._shares / (2 * np.pi * sigma_x * sigma_y))[:, None]

        shape = np.broadcast_shapes(x.shape, y.shape)
        points = np.reshape(np.broadcast_arrays(x - start_x, y - start_y, 1.0), (3, -1))
        logs, step = np.empty(points.shape[1]), BATCH // len(peaks) + 1
        for start in range(0, len(logs), step):
            rounded = maps @ points[:, start : start + step]
            across, up = np.square(rounded, out=rounded)
            across += up
            logs[start : start + step] = log_sum(np.subtract(peaks, across, out=across))
        return logs.reshape(shape)

    def halfplane_mass(self, normals: Floats, offsets: Floats) -> Floats:
        (sigma_x, _), (lean, sigma_y) = self._roots
        a, b = normals[..., :1], normals[..., 1:]
        sigmas = np.sqrt((a * sigma_x + b * lean) ** 2 + (b * sigma_y) ** 2)
        return normal_cdf((normals @ self._means.T - offsets[..., None]) / sigmas) @ self._shares

    def disc_mass(self, centers: Floats, radii: Floats) -> Floats:
        return disc_masses(self._means, self._roots, centers, radii) @ self._shares
