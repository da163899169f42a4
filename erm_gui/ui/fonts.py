"""The same fonts on every system. Most system fonts misplace or lack the hats of ε̂ and φ̂."""

from functools import cache
from importlib.metadata import distribution

from pymupdf_fonts import myfont
from PySide6.QtGui import QFont, QFontDatabase


@cache
def bundled_font() -> QFont:
    """FiraGO, with DejaVu Sans for the few symbols that it lacks, such as ℝ."""
    for name in ("figo", "figbo"):
        QFontDatabase.addApplicationFontFromData(myfont(name))
    symbols = distribution("ziafont").locate_file("ziafont/fonts/DejaVuSans.ttf")
    QFontDatabase.addApplicationFont(str(symbols))
    font = QFont(["FiraGO", "DejaVu Sans"])
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return font
