"""The labeled pieces that distributions are mixed from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Protocol

import numpy as np

from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box, Point

TAIL = 5.6  # standard deviations; the mass beyond is about 1e-8
SETTLED = 7.5  # here it is about 3e-14
VANISHED = 30  # here no weight makes up for the density
BATCH = 32_000  # array entries at a time, to stay in the processor's cache


class Component(Protocol):
    @property
    def label(self) -> int: ...

    @property
    def weight(self) -> float: ...

    @property
    def extent(self) -> Box:
        """A box that holds nearly all the mass."""

    def draw(self, uniforms: Floats) -> Floats:
        """One point for each row of three independent numbers from [0, 1)."""

    def log_density(self, x: Floats, y: Floats) -> Floats:
        """Always finite: where the density is 0, hugely negative and falling with distance."""

    def halfplane_mass(self, normals: Floats, offsets: Floats) -> Floats:
        """The closed form of P(normal · point > offset), for unit normals."""

    def corner_mass(self, x: Floats, y: Floats) -> Floats:
        """The closed form of the mass left of x and below y."""

    def disc_mass(self, centers: Floats, radii: Floats) -> Floats:
        """The mass in each disc: quick, and close enough to guide a search."""

    def slice_mass(self, x: Floats, low: Floats, high: Floats) -> Floats:
        """The density integrated from (x, low) up to (x, high)."""

    def x_knots(self) -> Floats:
        """Places that span the mass, between which the density is smooth in x."""

    def y_probes(self, x: Floats) -> Floats:
        """For each x a row of heights that miss no feature of the density. NaNs are padding."""


@dataclass(frozen=True)
class Gaussians:
    """One Gaussian, or a chain of equally likely ones that share a covariance."""

    label: int
    weight: float
    means: tuple[Point, ...]
    cov: tuple[Point, Point]

    @cached_property
    def _means(self) -> Floats:
        return np.array(self.means, dtype=float)

    @cached_property
    def root(self) -> Floats:
        """The Cholesky factor, [[σ of x, 0], [lean, σ of y given x]]."""
        return np.linalg.cholesky(np.array(self.cov, dtype=float)).astype(np.float64)

    @property
    def extent(self) -> Box:
        return Box.bounding(self._means).grown(*(2.5 * np.sqrt(np.diag(self.cov))).tolist())

    def draw(self, uniforms: Floats) -> Floats:
        # Box-Muller spends the same uniforms on every point, which keeps samples nested.
        radius, angle = np.sqrt(-2 * np.log1p(-uniforms[:, 0])), 2 * np.pi * uniforms[:, 1]
        first, second = radius * np.cos(angle), radius * np.sin(angle)
        (sigma_x, _), (lean, sigma_y) = self.root
        means = self._means[(uniforms[:, 2] * len(self.means)).astype(np.intp)]
        return means + np.column_stack([sigma_x * first, lean * first + sigma_y * second])

    def log_density(self, x: Floats, y: Floats) -> Floats:
        (sigma_x, _), (lean, sigma_y) = self.root
        # With the Gaussians along the first axis, sums over them run many times faster.
        mean_x, mean_y = self._means.T.reshape(2, -1, *[1] * x.ndim)
        across = x - mean_x
        across /= sigma_x
        exponents = y - (mean_y + lean * across if lean else mean_y)
        exponents *= exponents
        exponents *= -0.5 / sigma_y**2
        across *= across
        across /= 2
        exponents = exponents - across
        return np.asarray(log_sum(exponents) - np.log(2 * np.pi * sigma_x * sigma_y * len(mean_x)))

    def halfplane_mass(self, normals: Floats, offsets: Floats) -> Floats:
        sigma = np.linalg.norm(normals @ self.root, axis=-1, keepdims=True)
        margins = normals @ self._means.T - offsets[..., None]
        margins /= sigma
        return np.asarray(normal_cdf(margins).sum(axis=-1) / len(self.means))

    def corner_mass(self, x: Floats, y: Floats) -> Floats:
        (sigma_x, _), (lean, rest) = self.root
        h = (x[..., None] - self._means[:, 0]) / sigma_x
        k = (y[..., None] - self._means[:, 1]) / np.hypot(lean, rest)
        both = _leaning_cdf(h, k, lean / rest) if lean else normal_cdf(h) * normal_cdf(k)
        return np.asarray(both.mean(axis=-1))

    def disc_mass(self, centers: Floats, radii: Floats) -> Floats:
        return np.asarray(disc_masses(self._means, self.root, centers, radii).mean(axis=-1))

    def slice_mass(self, x: Floats, low: Floats, high: Floats) -> Floats:
        (sigma_x, _), (_, sigma_y) = self.root
        across, middle = self._given(x)
        below_high, below_low = (normal_cdf((y[:, None] - middle) / sigma_y) for y in (high, low))
        marginal = np.exp(-(across**2) / 2) / (sigma_x * np.sqrt(2 * np.pi))
        return np.asarray((marginal * (below_high - below_low)).mean(axis=-1))

    def x_knots(self) -> Floats:
        return _lattice(self._means[:, 0], self.root[0, 0], steps_per_sigma=1).ravel()

    def y_probes(self, x: Floats) -> Floats:
        across, middle = self._given(x)
        middle[np.abs(across) > TAIL] = np.nan
        near = _lattice(middle, self.root[1, 1], steps_per_sigma=3)
        # Over a far wider component a tail still wins, and bisection needs a probe past its end.
        step = 2.0 ** np.ceil(np.log2(VANISHED * self.root[1, 1]))
        far = (np.round(middle / step)[..., None] + [-2, 2]) * step
        return np.concatenate([near, far], axis=-1).reshape(len(x), -1)

    def _given(self, x: Floats) -> tuple[Floats, Floats]:
        """For each Gaussian, on a new last axis: x in units of σ, and the mean of y there."""
        across = (x[..., None] - self._means[:, 0]) / self.root[0, 0]
        return across, self._means[:, 1] + self.root[1, 0] * across


@dataclass(frozen=True)
class UniformBox:
    label: int
    weight: float
    extent: Box

    def draw(self, uniforms: Floats) -> Floats:
        return self.extent.center + (uniforms[:, :2] - 0.5) * self.extent.size

    def log_density(self, x: Floats, y: Floats) -> Floats:
        left, right, bottom, top = self.extent
        outside = np.hypot(x - np.clip(x, left, right), y - np.clip(y, bottom, top))
        area = self.extent.size.prod()
        return np.where(outside > 0, -1e4 * (1 + outside), -np.log(area))

    def halfplane_mass(self, normals: Floats, offsets: Floats) -> Floats:
        # Along the normal the box is a sum of two uniforms: a flat top between two ramps.
        spans = np.abs(normals) * self.extent.size
        long, short = spans.max(axis=-1), spans.min(axis=-1)
        margin = normals @ self.extent.center - offsets
        depth = np.maximum((long + short) / 2 - np.abs(margin), 0)
        ramp = np.minimum(depth, short)
        smaller = (ramp**2 / (2 * np.maximum(short, 1e-300)) + depth - ramp) / long
        return np.where(margin > 0, 1 - smaller, smaller)

    def corner_mass(self, x: Floats, y: Floats) -> Floats:
        left, right, bottom, top = self.extent
        return ((x - left) / (right - left)).clip(0, 1) * ((y - bottom) / (top - bottom)).clip(0, 1)

    def disc_mass(self, centers: Floats, radii: Floats) -> Floats:
        corners = self.extent.corners[:, None] - centers
        areas = _area_in_disc(corners[..., 0], corners[..., 1], radii)
        masses = np.array([1, -1, 1, -1]) @ areas / self.extent.size.prod()
        flat = radii**2 > 1e9 * self.extent.size.prod()  # there the areas cancel to noise
        if flat.any():
            inward = centers[flat] - self.extent.center
            inward /= np.hypot(*inward.T).clip(1e-300)[:, None]
            offsets = (inward * centers[flat]).sum(axis=1) - radii[flat]
            masses[flat] = self.halfplane_mass(inward, offsets)
        return masses

    def slice_mass(self, x: Floats, low: Floats, high: Floats) -> Floats:
        left, right, bottom, top = self.extent
        length = np.clip(high, bottom, top) - np.clip(low, bottom, top)
        return np.where((left <= x) & (x < right), length / self.extent.size.prod(), 0.0)

    def x_knots(self) -> Floats:
        return np.linspace(self.extent.left, self.extent.right, 5)

    def y_probes(self, x: Floats) -> Floats:
        edges = np.array([self.extent.bottom, self.extent.top])
        # Not each edge's own neighbors: those of 0 are too close together to divide by their gap.
        step = np.spacing(np.abs(edges).max())
        return np.tile(np.concatenate([edges - step, edges + step]), (len(x), 1))


def disc_masses(means: Floats, roots: Floats, centers: Floats, radii: Floats) -> Floats:
    """A row for each disc and a column for each Gaussian. `roots` may have those on a third axis.

    It is exact along chords that cross the rim squarely where the Gaussian is round.
    """
    (sigma_x, _), (lean, sigma_y) = roots
    away = (means - centers[:, None]) @ np.array([1, 1j])
    u = np.exp(1j * np.arctan2(sigma_y * away.imag, sigma_x * away.real + lean * away.imag))
    along, aside = (sigma_x * z.real + 1j * (lean * z.real + sigma_y * z.imag) for z in (u, 1j * u))
    away, aside = (away / along)[..., None], (aside / along)[..., None]
    radius = (radii[:, None] / np.abs(along))[..., None]
    first, last = (
        np.arcsin(np.clip((away.imag + tail * aside.imag) / radius, -1, 1))
        for tail in (-TAIL, TAIL)
    )
    nodes, weights = _legendre()
    angles = first + (last - first) * nodes
    z, half = (radius * np.sin(angles) - away.imag) / aside.imag, radius * np.cos(angles)
    middle = away.real + z * aside.real
    chords = normal_cdf(half - middle) - normal_cdf(-half - middle)
    masses = chords * np.exp(-(z**2) / 2) * half * ((last - first) / aside.imag)
    return np.asarray(masses @ weights / np.sqrt(2 * np.pi))


def _lattice(centers: Floats, sigma: float, steps_per_sigma: int) -> Floats:
    """Points that span each Gaussian. The step is a power of two, so neighbors share points."""
    step = 2.0 ** np.floor(np.log2(sigma / steps_per_sigma))
    reach = np.ceil(TAIL * sigma / step)
    return np.asarray((np.round(centers / step)[..., None] + np.arange(-reach, reach + 1)) * step)


def log_sum(logs: Floats) -> Floats:
    """ln Σ exp along the first axis. It overwrites its argument."""
    peak = logs.max(axis=0)
    logs -= peak
    # The floor spares exp its slow path for results that underflow.
    return np.asarray(peak + np.log(np.exp(logs.clip(-50, out=logs), out=logs).sum(axis=0)))


def normal_cdf(z: Floats) -> Floats:
    from scipy.special import ndtr  # slow to import, and not needed for the first paint

    return ndtr(z)


def _leaning_cdf(h: Floats, k: Floats, slope: float) -> Floats:
    """Owen's formula for two standard normals whose correlation is slope / √(1 + slope²)."""
    from scipy.special import owens_t

    # Owen's function is slow, and where either event is all but settled a product will do.
    both, unsettled = normal_cdf(h) * normal_cdf(k), (np.abs(h) < SETTLED) & (np.abs(k) < SETTLED)
    h, k = (np.where(np.abs(z) < 1e-12, 1e-12, z) for z in (h, k))
    h, k = (z[unsettled] for z in np.broadcast_arrays(h, k))
    stretch = np.hypot(1, slope)
    wedges = owens_t(h, stretch * k / h - slope) + owens_t(k, stretch * h / k - slope)
    both[unsettled] = (normal_cdf(h) + normal_cdf(k) - (h * k < 0)) / 2 - wedges
    return both


@cache
def _legendre() -> tuple[Floats, Floats]:
    """Nodes and weights on [0, 1]."""
    nodes, weights = np.polynomial.legendre.leggauss(24)
    return (nodes + 1) / 2, weights / 2


def _area_in_disc(x: Floats, y: Floats, radius: Floats) -> Floats:
    """The signed area that a disc about zero shares with the box from zero to (x, y)."""
    width, height = np.minimum(np.abs(x), radius), np.minimum(np.abs(y), radius)
    up = np.minimum(height, np.sqrt((radius - width) * (radius + width)))
    across = np.minimum(width, np.sqrt((radius - height) * (radius + height)))
    sector = radius**2 * (np.arctan2(height, across) - np.arctan2(up, width))
    return np.sign(x * y) * (width * up + height * across + sector) / 2


class Blobs:
    """Single Gaussians of one label as arrays, so that a sum over them costs no loop in Python."""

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
