"""MathJax draws for a browser. Qt knows no style sheets, and no clipped drawing inside another."""

import re
from itertools import cycle
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from erm_gui.errors import InputError
from erm_gui.words.rich_text import TYPESET_PIXELS

EM = 1000  # in MathJax's units, as are the next three
WEIGHT = 14  # of an outline that lets hairlines reach the back row
RULE = 60
LARGEST = 300 * EM
KEPT = {
    *("d", "x", "y", "x1", "x2", "y1", "y2", "width", "height", "points", "transform"),
    *("cx", "cy", "rx", "ry"),
    *("fill", "stroke", "stroke-width", "font-family", "font-size", "font-style", "font-weight"),
}


def plain_svg(drawing: str, label: str) -> bytes:
    """In pixels, with its baseline at y = 0. The label is for a screen reader."""
    for color in re.findall(r' fill="([^"]*)"', drawing):
        if not re.fullmatch(r"#?\w+", color):
            raise InputError(f"there is no color “{color}”")
    if re.search(r"<a |<image ", drawing):
        raise InputError("it holds a link or a picture")
    try:
        root = ElementTree.fromstring(re.sub(r' xmlns="[^"]*"', "", drawing, count=1))
    except ElementTree.ParseError:
        raise InputError("an option in it holds a sign that cannot be read") from None
    box = [float(each) for each in root.attrib["viewBox"].split()]
    if max(box[2:]) > LARGEST:
        raise InputError("it is too large to show")
    (content,) = root
    for element in content.iter():
        _make_plain(element)
    zoom = TYPESET_PIXELS / EM
    content.set("transform", f"scale({zoom},{-zoom})")
    content.attrib |= {"fill": "black", "stroke": "black", "stroke-width": str(WEIGHT)}
    padded = box[0] - WEIGHT, box[1] - WEIGHT, *(max(side, 0) + 2 * WEIGHT for side in box[2:])
    left, top, width, height = (f"{zoom * each:.3f}" for each in padded)
    root.attrib = {"xmlns": "http://www.w3.org/2000/svg", "width": width, "height": height}
    root.set("viewBox", f"{left} {top} {width} {height}")
    root.set("aria-label", label)
    return ElementTree.tostring(root)


def _make_plain(element: Element) -> None:
    if element.tag == "svg":
        _unclip(element)
    if element.get("d") == "":  # a space, which Qt 6.12 would report as a broken path
        element.tag, element.attrib = "g", {}
    if element.get("data-line") or element.get("data-frame"):  # of a table
        element.attrib |= {"fill": "none", "stroke-width": str(RULE)}
    element.attrib = {name: value for name, value in element.items() if name in KEPT}


def _unclip(window: Element) -> None:
    """The middle of a tall bracket or a long arrow: a bar, stretched too far and then clipped."""
    left, top, width, height = map(float, window.attrib["viewBox"].split())
    x, y = float(window.get("x", 0)), float(window.get("y", 0))
    window.tag, window.attrib = "g", {"transform": f"translate({x - left},{y - top})"}
    for bar in window.iter("path"):
        across, up = map(float, re.findall(r"[\d.]+", bar.attrib.pop("transform")))
        axes = {"H": [(across, left, left + width)], "V": [(up, top, top + height)]}
        steps = []
        for command, numbers in re.findall(r"([A-Z])([^A-Z]*)", bar.attrib["d"]):
            along = cycle(axes.get(command, axes["H"] + axes["V"]))
            places = zip(map(float, re.findall(r"-?[\d.]+", numbers)), along, strict=False)
            inside = (min(max(place * scale, low), high) for place, (scale, low, high) in places)
            steps.append(command + " ".join(f"{place:.0f}" for place in inside))
        bar.set("d", "".join(steps))
