"""h*: a global search for the line with the least true error."""

from typing import Any

import numpy as np

from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes.halfplane.line import HalfPlane, line_errors
from erm_gui.theory.classes.halfplane.pick import fewest_mistakes
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import unit_vectors

ANGLES = 180
OFFSETS = 96
STARTS = 6
SCOUT_POINTS = 4_000
NEGLIGIBLE = 1e-12  # a later candidate must win by more, so ties go to the plainer one


def best_line(distribution: Distribution) -> HalfPlane:
    """Polish the deepest valleys of a grid over all lines, and ERM's pick on a large sample.

    The grid and the polish work in coordinates in which D is round, so units do not matter.
    The sample finds valleys too narrow for the grid.
    """
    scouts = distribution.noiseless().draw(SCOUT_POINTS, np.random.default_rng(0))
    landscape = _Landscape(distribution, scouts.points)
    starts = landscape.valleys()
    scouted = fewest_mistakes(scouts)
    if np.isfinite(scouted.offset):
        starts.insert(0, landscape.locate(scouted))  # among ties, its wide margin wins

    best = HalfPlane.constant(False)
    for line in [HalfPlane.constant(True), *map(landscape.polished, starts)]:
        if line.true_error(distribution) < best.true_error(distribution) - NEGLIGIBLE:
            best = line
    return best


class _Landscape:
    """True error as a function of a line's angle and offset in whitened coordinates."""

    def __init__(self, distribution: Distribution, points: Floats) -> None:
        self.distribution = distribution
        corners = np.vstack([part.extent.corners for part in distribution.components])
        self.center = points.mean(axis=0)
        self.root = np.linalg.qr((points - self.center) / np.sqrt(len(points))).R
        self.whiten = np.linalg.inv(self.root)
        self.points = (points - self.center) @ self.whiten
        self.corners = (corners - self.center) @ self.whiten

    def errors(self, angles: Floats, offsets: Floats) -> Floats:
        normals = unit_vectors(angles) @ self.whiten.T
        lengths = np.linalg.norm(normals, axis=-1)
        raw_offsets = (offsets + normals @ self.center) / lengths
        return line_errors(self.distribution, normals / lengths[..., None], raw_offsets)

    def locate(self, line: HalfPlane) -> Floats:
        normal = self.root @ line.normal
        offset = -line.heights(self.center) / np.hypot(*normal)
        return np.array([np.arctan2(normal[1], normal[0]), offset])

    def valleys(self) -> list[Floats]:
        angles = np.linspace(0, 2 * np.pi, ANGLES, endpoint=False)
        normals = unit_vectors(angles)
        # Offsets at quantiles follow the mass; evenly spaced ones reach gaps and rare components.
        heights, reach = np.sort(normals @ self.points.T), normals @ self.corners.T
        quantiles = heights[:, np.linspace(0, SCOUT_POINTS - 1, OFFSETS).astype(int)]
        even = np.linspace(reach.min(axis=1), reach.max(axis=1), OFFSETS, axis=1)
        offsets = np.sort(np.hstack([quantiles, even]))
        errors = self.errors(angles[:, None], offsets)

        padded = np.pad(errors, ((0, 0), (1, 1)), mode="edge")
        dips = (errors <= padded[:, :-2]) & (errors <= padded[:, 2:])
        rows, columns = np.nonzero(dips)
        candidates = np.column_stack([angles[rows], offsets[rows, columns]])
        candidates = candidates[np.argsort(errors[dips], kind="stable")]
        starts: list[Floats] = []
        while len(candidates) and len(starts) < STARTS:
            starts.append(candidates[0])
            turn, shift = np.abs(candidates - candidates[0]).T
            candidates = candidates[(np.cos(turn) < np.cos(0.2)) | (shift > 0.2)]
        return starts

    def polished(self, start: Floats) -> HalfPlane:
        from scipy.optimize import minimize  # slow to import, and only workers need it

        def error(line: Floats) -> float:
            return float(self.errors(line[0], line[1]))

        for step in (0.03, 0.003):  # a restart frees a simplex that collapsed on a ridge
            simplex = start + step * np.array([[0, 0], [1, 0], [0, 1]])
            options: Any = {"initial_simplex": simplex, "xatol": 1e-4, "fatol": 1e-11}
            start = minimize(error, start, method="Nelder-Mead", options=options).x
        return HalfPlane.through(self.center, self.whiten @ unit_vectors(start[0]), start[1])
