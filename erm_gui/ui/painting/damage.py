"""Which patches of a plot must be repainted when its marks change."""

from collections.abc import Iterator, Sequence

import numpy as np
from PySide6.QtCore import QRectF

from erm_gui.charts import Surface
from erm_gui.charts.labels import Label, Tag
from erm_gui.charts.marks import Area, Dots, Line, Mark
from erm_gui.theory.arrays import Floats
from erm_gui.ui.painting.canvas import polygon, rect_of
from erm_gui.ui.painting.painters import tag_rect

FEW_DOTS = 24  # that are worth repainting one by one


def damage(old: Sequence[Mark], new: Sequence[Mark], surface: Surface) -> Iterator[QRectF]:
    """Order counts, since later marks cover earlier ones."""
    for before, after in zip(old, new, strict=False):
        if before == after:
            continue
        if isinstance(after, Dots) and (spots := _few_moved(before, after)) is not None:
            reach = after.reach(surface.theme.scale)
            yield from (_around(spot, reach) for spot in surface.pixels(spots)[:, None])
        else:
            was, now = _extent(before, surface), _extent(after, surface)
            yield from [was | now] if was.intersects(now) else [was, now]
    for mark in (*old[len(new) :], *new[len(old) :]):
        yield _extent(mark, surface)


def _few_moved(before: Mark, after: Dots) -> Floats | None:
    """Where those dots were and are, unless more than that has changed."""
    if not isinstance(before, Dots) or before.look != after.look:
        return None
    old, new = before.points.reshape(-1, 2), after.points.reshape(-1, 2)
    shared = min(len(old), len(new))
    moved = np.flatnonzero(old[:shared] != new[:shared]) // 2  # twice, if along both axes
    if 2 * len(moved) + abs(len(old) - len(new)) > FEW_DOTS:
        return None
    return np.concatenate([old[moved], new[moved], old[shared:], new[shared:]])


def _extent(mark: Mark, surface: Surface) -> QRectF:
    """It paints nothing outside."""
    if isinstance(mark, Line | Dots | Area):
        return _around(surface.pixels(mark.points.reshape(-1, 2)), mark.reach(surface.theme.scale))
    if isinstance(mark, Tag):
        leader = _around(np.reshape(mark.leader or (), (-1, 2)), 2 * surface.theme.scale + 1)
        return tag_rect(mark).adjusted(-1, -1, 1, 1) | leader
    return QRectF() if isinstance(mark, Label) else rect_of(surface)


def _around(pixels: Floats, reach: float) -> QRectF:
    if not len(pixels):
        return QRectF()
    return polygon(pixels).boundingRect().adjusted(-reach, -reach, reach, reach)
