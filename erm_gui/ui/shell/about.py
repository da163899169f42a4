"""The version, credits and licenses."""

import sys
from pathlib import Path

from PySide6.QtCore import QMargins
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QPlainTextEdit, QWidget

from erm_gui import __version__
from erm_gui.charts.theme import Theme
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.dialogs import show_page

INSTALLED_LICENSES = Path(sys.prefix) / "licenses"
CREDITS = f"""<h2>ERM Lab {__version__}</h2>
<p>Statistical learning theory made visible. Free software under the MIT license.</p>
<p>Built with Qt and Qt for Python (under the GNU LGPL 3), pyqtgraph, NumPy, SciPy, scikit-learn,
ContourPy, msgspec, calamine, Beautiful Soup, Pillow, wakepy and ziamath.
Set in FiraGO, DejaVu and STIX Two.</p>"""


def licenses() -> dict[str, str]:
    """An installer brings those of everything in it. With pip, each library has its own."""
    from importlib.metadata import distribution  # too slow to import at launch

    texts = {"ERM Lab": distribution("erm-gui").read_text("licenses/LICENSE") or ""}
    files = sorted(INSTALLED_LICENSES.glob("*.txt"), key=lambda file: file.stem.casefold())
    return texts | {file.stem: file.read_text(encoding="utf-8") for file in files}


def show_about(window: QWidget, theme: Theme) -> None:
    icon = having(QLabel(), pixmap=window.windowIcon().pixmap(theme.px(88)))
    texts = licenses()
    text = having(QPlainTextEdit(), readOnly=True, accessibleName="License text")
    choice = having(QComboBox(), accessibleName="License of")
    choice.currentTextChanged.connect(lambda name: text.setPlainText(texts[name]))
    choice.addItems(list(texts))

    page = QWidget()
    grid = having(QGridLayout(page), spacing=theme.px(10), contentsMargins=QMargins())
    grid.addWidget(icon, 0, 0)
    grid.addWidget(QLabel(CREDITS, wordWrap=True), 0, 1)
    grid.addWidget(having(QLabel("&License of"), buddy=choice), 1, 0)
    grid.addWidget(choice, 1, 1)
    grid.addWidget(text, 2, 0, 1, 2)
    grid.setColumnStretch(1, 1)
    show_page(window, "About ERM Lab", page, theme.px(680))
