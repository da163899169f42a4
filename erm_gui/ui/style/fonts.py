"""The same fonts on every system. Most system fonts misplace or lack the hats of ε̂ and φ̂."""

from functools import cache, lru_cache
from pathlib import Path

from PySide6.QtCore import QStandardPaths
from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QApplication

from erm_gui.charts import Theme
from erm_gui.ui.style import font_files
from erm_gui.ui.style.lettering import text_extent


@cache
def bundled_font() -> QFont:
    folder = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.CacheLocation))
    for content in (*font_files.edited_fonts(folder / "fonts.zip"), font_files.spare_font()):
        QFontDatabase.addApplicationFontFromData(content)
    font = QFont([font_files.WORDS, font_files.SYMBOLS, "DejaVu Sans"])
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    for joining in ("liga", "calt"):  # in a PDF, a joined ff or fl could not be searched for
        font.setFeature(QFont.Tag(joining), 0)
    return font


def font_of(theme: Theme, size: float = 1.0, bold: bool = False) -> QFont:
    return _font(theme.text_pixels(size), bold)


@lru_cache(maxsize=512)
def text_size(text: str, pixels: int, bold: bool) -> tuple[float, float]:
    size = text_extent(text, _font(pixels, bold))
    return size.width(), size.height()


def _font(pixels: int, bold: bool) -> QFont:
    font = QFont(QApplication.font())
    font.setPixelSize(pixels)
    font.setBold(bold)
    return font
