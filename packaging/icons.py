"""The one SVG icon, in the formats that each system wants."""

from pathlib import Path

from PIL import ImageQt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from project import ICON


def save_icon(path: Path, pixels: int = 1024) -> None:
    """The ending chooses the format. An .ico or .icns gets the smaller sizes too."""
    image = QImage(pixels, pixels, QImage.Format.Format_ARGB32)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(ICON)).render(painter)
    path.parent.mkdir(parents=True, exist_ok=True)
    ImageQt.fromqimage(image).save(path)
