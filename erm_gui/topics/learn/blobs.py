"""A component of D as something to take hold of: a center, and two axes that end in handles."""

from typing import Literal

import numpy as np
from msgspec.structs import replace

from erm_gui.scene.distribution_file import ComponentEntry
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box, as_point, unit_vectors

RIM = 1.5  # standard deviations from the center to the outline
STRETCH_LIMITS = (0.02, 3.0)  # an axis against the height of the view


def round_blob(label: bool, center: Floats, view: Box) -> ComponentEntry:
    across, up = ((view.size / view.units).min() * view.units / 10) ** 2
    digit: Literal[0, 1] = 1 if label else 0
    return ComponentEntry(digit, mean=as_point(center), cov=((float(across), 0), (0, float(up))))


def free_spot(blobs: tuple[ComponentEntry, ...], view: Box) -> Floats:
    """Well inside the view, and as far as may be from every blob."""
    shares = np.array([(x, y) for x in (0, -0.28, 0.28) for y in (0, -0.28, 0.28)])
    taken = (np.array([center(blob) for blob in blobs]) - view.center) / view.size
    room = np.linalg.norm(shares[:, None] - taken, axis=-1).min(axis=1)
    return view.center + shares[room.argmax()] * view.size


def center(blob: ComponentEntry) -> Floats:
    return np.mean(blob.box, axis=1) if blob.box else np.mean(blob.centers, axis=0)


def axes(blob: ComponentEntry) -> Floats:
    """Two rows at right angles. A chain is held by the spread of all of it."""
    if blob.box:
        return np.diag(np.ptp(blob.box, axis=1) / 2)
    spread = np.array(blob.cov) + np.cov(np.transpose(blob.centers), bias=True)
    variances, directions = np.linalg.eigh(spread.round(12 - int(np.log10(spread.max()))))
    return RIM * np.sqrt(variances.clip(1e-12 * variances.max()))[:, None] * directions.T


def handles(blob: ComponentEntry) -> Floats:
    return center(blob) + np.vstack([axes(blob), -axes(blob)])


def outline(blob: ComponentEntry) -> Floats:
    square = np.array([[1, 1], [-1, 1], [-1, -1], [1, -1], [1, 1]])
    shape = square if blob.box else unit_vectors(np.linspace(0, 2 * np.pi, 65))
    return center(blob) + shape @ axes(blob)


def moved(blob: ComponentEntry, shift: Floats) -> ComponentEntry:
    return _mapped(blob, np.eye(2), shift)


def pulled(blob: ComponentEntry, handle: int, shift: Floats, view: Box) -> ComponentEntry:
    """Stretched along that handle's axis, and turned to follow it. A box does not turn."""
    arm = handles(blob)[handle] - center(blob)
    length = float(np.hypot(*arm))
    along = arm / length
    target = along * abs((arm + shift) @ along) if blob.box else arm + shift
    room = float(np.hypot(*(along * (view.size / view.units).min() * view.units)))
    stretch = np.clip(np.hypot(*target), *np.multiply(STRETCH_LIMITS, room)) / length
    angle = 0 if blob.box else np.arctan2(*target[::-1]) - np.arctan2(*arm[::-1])
    turn = unit_vectors(np.array([angle, angle + np.pi / 2])).T
    return _mapped(blob, turn @ (np.eye(2) + (stretch - 1) * np.outer(along, along)), np.zeros(2))


def _mapped(blob: ComponentEntry, matrix: Floats, shift: Floats) -> ComponentEntry:
    """The blob stays as it is if the result would be too thin or too far out for a file."""
    middle = center(blob)
    points = np.transpose(blob.box) if blob.box else np.array(blob.centers)
    points = (points - middle) @ matrix.T + middle + shift
    try:
        if blob.box:
            box = as_point(points[:, 0]), as_point(points[:, 1])
            return ComponentEntry(blob.label, blob.weight, box=box)
        (xx, xy), (_, yy) = (matrix @ np.array(blob.cov) @ matrix.T).tolist()
        means = tuple(map(as_point, points))
        mean, chain = (means[0], None) if blob.mean else (None, means)
        return ComponentEntry(blob.label, blob.weight, mean, chain, ((xx, xy), (xy, yy)))
    except ValueError:
        return blob


def share(blobs: tuple[ComponentEntry, ...], index: int) -> float:
    return blobs[index].weight / sum(blob.weight for blob in blobs)


def with_share(blobs: tuple[ComponentEntry, ...], index: int, wanted: float) -> ComponentEntry:
    others = sum(blob.weight for blob in blobs) - blobs[index].weight
    return replace(blobs[index], weight=(others or 1) * wanted / (1 - wanted))


def innermost(blobs: tuple[ComponentEntry, ...], point: Floats) -> int | None:
    """The smallest blob whose outline holds the point."""

    def holds(blob: ComponentEntry) -> bool:
        place = np.linalg.solve(axes(blob).T, point - center(blob))
        return bool(np.linalg.norm(place, np.inf if blob.box else 2) <= 1)

    holders = (index for index, blob in enumerate(blobs) if holds(blob))
    return min(holders, key=lambda index: abs(np.linalg.det(axes(blobs[index]))), default=None)
