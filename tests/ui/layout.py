"""Nothing is clipped, overlapping or, on a projector, too small."""

from itertools import combinations

import numpy as np
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QPainterPath, QPainterPathStroker
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QWidget

from erm_gui.charts.labels import Label
from erm_gui.charts.marks import FAINT, Band, Line
from erm_gui.ui.painting.canvas import polygon
from erm_gui.ui.painting.equation import EquationView
from erm_gui.ui.painting.formula import FormulaView
from erm_gui.ui.painting.plot import Plot
from erm_gui.ui.style.fonts import font_of
from erm_gui.ui.widgets.captions import ElidedLabel
from erm_gui.ui.widgets.cards import BlockView

TYPESET_PIXELS = 16


def label_faults(plot):
    """Labels that a line shows through, that hide a curve, or that lie in another's band."""
    marks, surface = plot.backdrop.marks + plot.foreground.marks, plot.surface
    labels = {mark.text: mark for mark in marks if isinstance(mark, Label)}
    yield from (
        f"{text!r} found no room" for text in labels.keys() - dict(plot.placed_labels).keys()
    )
    for tag, (text, rect) in zip(plot.tags, plot.placed_labels, strict=True):
        label = labels[text]
        # Qt's own geometry, and the letters without their margin.
        letters = rect.adjusted(*np.array([3, 3, -3, -3]) * plot.theme.scale)
        is_pinned = label.distance is None and not label.band
        for mark in marks:
            if isinstance(mark, Band) and mark != label.band:
                outline = polygon(surface.pixels(mark.points))
                if outline.containsPoint(rect.center(), Qt.FillRule.OddEvenFill):
                    yield f"{text!r} lies in another's band"
            elif (
                type(mark) is Line and mark.opacity > FAINT and not (is_pinned and tag.backing == 1)
            ):
                path = QPainterPath()
                path.addPolygon(polygon(surface.pixels(mark.points)))
                if QPainterPathStroker().createStroke(path).intersects(letters):
                    yield f"a line runs through {text!r}"


def check_layout(user, size):
    window = user.window

    def visible(*kinds):
        return [
            each
            for each in window.findChildren(QWidget)
            if isinstance(each, kinds) and each.isVisible()
        ]

    window.grab()
    least = size[1] / 40 if window.parts.projector.active else 11
    assert window.size().toTuple() == size
    assert not window.toolbar.findChild(QWidget, "qt_toolbar_ext_button").isVisible()
    for plot in visible(Plot):
        marks = plot.backdrop.marks + plot.foreground.marks
        labels = [mark for mark in marks if hasattr(mark, "text")]
        placed, wanted = [text for text, _ in plot.placed_labels], [each.text for each in labels]
        assert placed == wanted, f"of {wanted}, only {placed} found room"
        assert all(
            font_of(plot.theme, size).pixelSize() >= least
            for size in (1, *(label.size for label in labels))
        )
        rects = [rect for _, rect in plot.placed_labels]
        assert all(plot.foreground.boundingRect().contains(rect) for rect in rects)
        assert not any(a.intersects(b) for a, b in combinations(rects, 2))
    for widget in filter(lambda each: each.text(), visible(QLabel, QAbstractButton)):
        assert widget.font().pixelSize() >= least, widget.text()
        if isinstance(widget, ElidedLabel):
            assert not widget.text().endswith("…")
        elif isinstance(widget, QLabel) and widget.wordWrap():
            assert widget.heightForWidth(widget.width()) <= widget.height(), widget.text()
        else:
            assert widget.sizeHint().width() <= widget.width(), widget.text()
    for box in visible(QComboBox):
        room = box.width() - box.fontMetrics().height()
        assert box.fontMetrics().horizontalAdvance(box.currentText()) <= room, box.currentText()
    for view in visible(BlockView):
        assert view.block.size >= 1, view.accessibleDescription()
        assert view.block.height <= view.contentsRect().height() + 1, view.accessibleDescription()
        assert view.block.width <= view.contentsRect().width() + 1, view.accessibleDescription()
        scrolls = user.session.studying and window.column().isAncestorOf(view)
        assert scrolls or window.rect().contains(QRect(view.mapTo(window, QPoint()), view.size()))
    assert all(each.word_pixels >= least for each in visible(EquationView))
    assert all(each.magnification * TYPESET_PIXELS >= least for each in visible(FormulaView))
