"""Widgets as PNG, SVG and PDF."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any
from xml.etree import ElementTree

from PySide6.QtCore import QBuffer, QEvent, QMarginsF, QPoint, QRect, QSizeF, Qt
from PySide6.QtGui import QFont, QImage, QPageSize, QPainter, QPainterPath, QPdfWriter, QPicture
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QAbstractButton, QApplication, QGraphicsItem, QGraphicsView, QWidget

from erm_gui.charts.theme import Theme
from erm_gui.jobs.instant import Pace
from erm_gui.scene.scene import Scene
from erm_gui.ui.export.searchable import searchable
from erm_gui.ui.frame.session import Session
from erm_gui.ui.frame.workspace import WorkspaceView
from erm_gui.ui.painting.plot import Plot
from erm_gui.ui.style.style_sheet import style_sheet

SLIDE = (760, 560)  # on a picture of this size, text is as large as in the window
STRIP_PIXELS = 2_100_000  # so many are painted well within a quarter of a second
LAYOUT_ROUNDS = 5  # a plot's room and its ticks depend on each other
SVG = "http://www.w3.org/2000/svg"
Element = QPainterPath.ElementType
LETTERS = {Element.MoveToElement: "M", Element.LineToElement: "L", Element.CurveToElement: "C"}


class PanelCopy:
    """A copy of a panel at a size of its own. It keeps the scene that it was made for."""

    def __init__(
        self,
        workspace: WorkspaceView,
        name: str,
        size: tuple[int, int],
        scene: Scene | None = None,
        pace: Pace = Pace.SLOW,
        theme: Theme | None = None,
    ) -> None:
        original, self._workspace, self._pace = workspace.session, workspace, pace
        session = self._session = Session(scene or original.scene, original.jobs, workspace)
        session.mute()
        scale = max(min(size[0] / SLIDE[0], size[1] / SLIDE[1]), 0.8)
        session.theme = replace(theme or original.theme, scale=scale)
        self.panel = workspace.build(name, session)
        self.panel.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        self.panel.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.panel.setStyleSheet(style_sheet(session.theme))
        self.panel.setFixedSize(*size)
        self.panel.setUpdatesEnabled(False)  # or Qt would paint it all at once, for nobody
        self.panel.show()

    @property
    def results(self) -> Any:
        return self._workspace.results(self._session.scene)

    def turn_to(self, scene: Scene) -> None:
        self._session.document.history.scene = scene

    def draw(self) -> bool:
        """From the results that are in, and asking for the rest. True if none is missing."""
        jobs = self._session.jobs
        misses = jobs.misses
        with jobs.aside(self._pace):
            self.panel.refresh(self.results)
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        for button in self.panel.findChildren(QAbstractButton):
            button.hide()
        return jobs.misses == misses

    def laid_out(self) -> QWidget:
        for _ in range(LAYOUT_ROUNDS):
            self.draw()
        return self.panel

    def close(self) -> None:
        self.panel.hide()
        self.panel.deleteLater()
        self._session.deleteLater()


def painted_strips(widget: QWidget) -> Iterator[QImage]:
    """The same image again and again, each time with another strip painted on it."""
    image = QImage(widget.size(), QImage.Format.Format_RGB32)
    height = max(STRIP_PIXELS // widget.width(), 1)
    for top in range(0, widget.height(), height):
        with QPainter(image) as painter:
            _paint(widget, painter, QRect(0, top, widget.width(), height))
        yield image


def png_of(image: QImage) -> bytes:
    buffer = QBuffer()
    image.save(buffer, "png")  # type: ignore[call-overload]  # other threads run meanwhile
    return bytes(buffer.data().data())


def image_of(widget: QWidget) -> QImage:
    *_, image = painted_strips(widget)
    return image


def png(widget: QWidget) -> bytes:
    return png_of(image_of(widget))


def svg(widget: QWidget) -> bytes:
    return svg_of(outlined(svg_with_text(widget)))


def svg_with_text(widget: QWidget) -> bytes:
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
    return bytes(buffer.data().data())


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
        return searchable(bytes(self._buffer.data().data()))


def pdf(widget: QWidget) -> bytes:
    document = Pdf()
    document.add_page(widget)
    return document.finish()


FORMATS: dict[str, Callable[[QWidget], bytes]] = {".png": png, ".svg": svg, ".pdf": pdf}


def _paint(widget: QWidget, painter: QPainter, part: QRect | None = None) -> None:
    for plot in widget.findChildren(Plot):  # a cached backdrop would come out as a bitmap
        plot.backdrop.setCacheMode(QGraphicsItem.CacheMode.NoCache)
        plot.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
    was_enabled = widget.updatesEnabled()
    widget.setUpdatesEnabled(True)
    widget.render(painter, part.topLeft() if part else QPoint(), part or widget.rect())
    widget.setUpdatesEnabled(was_enabled)


def outlined(svg: bytes) -> ElementTree.Element:
    """With its text as outlines. In a substitute font, hats and centering would be lost."""
    ElementTree.register_namespace("", SVG)
    ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")
    root = ElementTree.fromstring(svg)
    for text in list(root.iter(f"{{{SVG}}}text")):
        given, words = text.attrib, text.text or ""
        font, path = QFont(QApplication.font()), QPainterPath()
        font.setFamilies([given["font-family"], *font.families()])
        font.setPixelSize(round(float(given["font-size"])))
        font.setWeight(QFont.Weight(int(given["font-weight"])))
        path.addText(float(given["x"]), float(given["y"]), font, words)
        text.tag, text.text = f"{{{SVG}}}path", None
        text.attrib = {key: given[key] for key in ("fill", "fill-opacity", "stroke")}
        text.attrib |= {"fill-rule": "nonzero", "aria-label": words, "d": _commands(path)}
    return root


def svg_of(root: ElementTree.Element) -> bytes:
    result: bytes = ElementTree.tostring(root, "utf-8", xml_declaration=True)
    return result


def _commands(path: QPainterPath) -> str:
    elements: list[Any] = list(map(path.elementAt, range(path.elementCount())))  # stubs lack x, y
    return " ".join(f"{LETTERS.get(e.type, '')}{e.x:.2f},{e.y:.2f}" for e in elements)
