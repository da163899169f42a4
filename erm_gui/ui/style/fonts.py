"""The same fonts on every system. Most system fonts misplace or lack the hats of ε̂ and φ̂."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

from pymupdf_fonts import myfont
from PySide6.QtGui import QFont, QFontDatabase, QFontMetricsF
from PySide6.QtWidgets import QApplication

from erm_gui.charts import Theme


@cache
def bundled_font() -> QFont:
    """FiraGO, with DejaVu Sans for the few symbols that it lacks, such as ℝ."""
    for name in ("figo", "figbo"):
        QFontDatabase.addApplicationFontFromData(myfont(name))
    ziafont = find_spec("ziafont")  # too slow to import at launch
    assert ziafont and ziafont.origin
    QFontDatabase.addApplicationFont(str(Path(ziafont.origin).parent / "fonts/DejaVuSans.ttf"))
    font = QFont(["FiraGO", "DejaVu Sans"])
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    for joining in ("liga", "calt"):  # in a PDF, a joined ff or fl could not be searched for
        font.setFeature(QFont.Tag(joining), 0)
    return font


def font_of(theme: Theme, size: float = 1.0, bold: bool = False) -> QFont:
    return _font(theme.text_pixels(size), bold)


@lru_cache(maxsize=512)
def text_size(text: str, pixels: int, bold: bool) -> tuple[float, float]:
    size = QFontMetricsF(_font(pixels, bold)).size(0, text)
    return size.width(), size.height()


def _font(pixels: int, bold: bool) -> QFont:
    font = QFont(QApplication.font())
    font.setPixelSize(pixels)
    font.setBold(bold)
    return font
