"""Tab goes in reading order. Qt's own order is that of creation, and much is built late."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget


def chain(regions: Iterable[QWidget]) -> QWidget | None:
    """Returns the first stop that can take the focus."""
    stops = [stop for region in regions for stop in _stops(region)]
    for first, second in pairwise(stops):
        QWidget.setTabOrder(first, second)
    return next((stop for stop in stops if stop.isVisible() and stop.isEnabled()), None)


def _stops(holder: QWidget | QLayout) -> Iterator[QWidget]:
    if isinstance(holder, QLayout):
        for item in filter(None, map(holder.itemAt, range(holder.count()))):
            if inner := item.widget() or item.layout():
                yield from _stops(inner)
    elif holder.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield holder
    elif isinstance(holder, QScrollArea) and (content := holder.widget()):
        yield from _stops(content)
    elif layout := holder.layout():
        yield from _stops(layout)
