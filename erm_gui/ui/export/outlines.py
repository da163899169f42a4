"""Turns an SVG's text into outlines. In a substitute font, hats and centering would be lost."""

from typing import Any
from xml.etree import ElementTree

from PySide6.QtGui import QFont, QPainterPath
from PySide6.QtWidgets import QApplication

SVG = "http://www.w3.org/2000/svg"
Element = QPainterPath.ElementType
LETTERS = {Element.MoveToElement: "M", Element.LineToElement: "L", Element.CurveToElement: "C"}


def outlined(svg: bytes) -> ElementTree.Element:
    ElementTree.register_namespace("", SVG)
    ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")
    root = ElementTree.fromstring(svg)
    for text in list(root.iter(f"{{{SVG}}}text")):
        given, words = text.attrib, text.text or ""
        font, path = QFont(QApplication.font()), QPainterPath()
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
