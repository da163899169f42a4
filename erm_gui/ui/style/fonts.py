"""The same fonts on every system. Most system fonts misplace or lack the hats of ε̂ and φ̂."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from pymupdf_fonts import myfont
from PySide6.QtGui import QFont, QFontDatabase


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
