"""Widgets as PNG, SVG and PDF."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QBuffer, QEvent, QMarginsF, QPoint, QSizeF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPageSize, QPainter, QPdfWriter, QPicture
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QAbstractButton, QApplication, QGraphicsItem, QWidget

from erm_gui.ui.export.outlines import outlined
from erm_gui.ui.frame.session import Session
from erm_gui.ui.frame.workspace import Workspace
from erm_gui.ui.plot.plot import Plot
from erm_gui.ui.style.style_sheet import style_sheet

SLIDE = (760, 560)  # on a picture of this size, text is as large as in the window
LAYOUT_ROUNDS = 5  # a plot's room and its ticks depend on each other


@contextmanager
def figure(workspace: Workspace[Any], name: str, size: tuple[int, int]) -> Iterator[QWidget]:
    """A copy of a panel, laid out anew at a size, from the results that are in."""
    original = workspace.session
    session = Session(original.scene, original.jobs, workspace)
    session.mute()
    session.theme = replace(
        original.theme, scale=max(min(size[0] / SLIDE[0], size[1] / SLIDE[1]), 0.8)
    )
    panel = workspace.build(name, session)
    try:
        panel.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        panel.setStyleSheet(style_sheet(session.theme))
        panel.setFixedSize(*size)
        panel.show()
        for _ in range(LAYOUT_ROUNDS):
            panel.refresh(workspace.results())
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        for button in panel.findChildren(QAbstractButton):
            button.hide()
        yield panel
    finally:
        panel.hide()
        panel.deleteLater()
        session.deleteLater()


def image(widget: QWidget) -> QImage:
    result = QImage(widget.size(), QImage.Format.Format_RGB32)
    with QPainter(result) as painter:
        _paint(widget, painter)
    return result


def png(widget: QWidget) -> bytes:
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(image(widget))
    return bytes(buffer.data().data())


def svg(widget: QWidget) -> bytes:
    buffer, generator = QBuffer(), QSvgGenerator(QSvgGenerator.SvgVersion.Svg11)  # Tiny cannot clip
    generator.setOutputDevice(buffer)
    generator.setResolution(widget.logicalDpiX())
    generator.setSize(widget.size())
    generator.setViewBox(widget.rect())
    generator.setTitle("ERM Lab")
    generator.setDescription("".join(filter(str.isprintable, widget.accessibleDescription())))
    # Painted directly, each child widget's clip would lie where the child is not.
    recording = QPicture()
    with QPainter(recording) as painter:
        _paint(widget, painter)
    with QPainter(generator) as painter:
        recording.play(painter)
    return outlined(bytes(buffer.data().data()))


class Pdf:
    """Pages the size of the first widget."""

    def __init__(self) -> None:
        self._buffer, self._painter = QBuffer(), QPainter()
        self._buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        self._writer = QPdfWriter(self._buffer)
        self._writer.setCreator("ERM Lab")

    def add_page(self, widget: QWidget) -> None:
        if self._painter.isActive():
            self._writer.newPage()
        else:
            points = QSizeF(widget.size()) * (72 / widget.logicalDpiX())
            exactly = QPageSize.SizeMatchPolicy.ExactMatch
            self._writer.setResolution(widget.logicalDpiX())
            self._writer.setPageSize(QPageSize(points, QPageSize.Unit.Point, "", exactly))
            self._writer.setPageMargins(QMarginsF())
            self._painter.begin(self._writer)
        _paint(widget, self._painter)

    def finish(self) -> bytes:
        self._painter.end()
        return bytes(self._buffer.data().data())


def pdf(widget: QWidget) -> bytes:
    document = Pdf()
    document.add_page(widget)
    return document.finish()


FORMATS: dict[str, Callable[[QWidget], bytes]] = {".png": png, ".svg": svg, ".pdf": pdf}


def _paint(widget: QWidget, painter: QPainter) -> None:
    for plot in widget.findChildren(Plot):  # a cached backdrop would come out as a bitmap
        plot.backdrop.setCacheMode(QGraphicsItem.CacheMode.NoCache)
    widget.render(painter, QPoint())
