"""The keys, a glossary of the symbols, and the version, credits and licenses."""

import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from PySide6.QtCore import QMargins
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import (
    QComboBox,
    QGridLayout,
    QLabel,
    QPlainTextEdit,
    QTabWidget,
    QTextBrowser,
    QWidget,
)

from erm_gui import __version__
from erm_gui.charts.theme import Theme
from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.style.lettering import qt_html
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.dialogs import show_page
from erm_gui.words.glossary import glossary

Entries = Iterable[tuple[str, str]]

CLICKER = {"→, ↓, Space": "Next", "←, ↑": "Previous"}
ON_A_PICTURE = {
    "Tab": "Move the focus, to the pictures too",
    "Arrows": "Move the cursor; with Ctrl, finely",
    "J, K": "Jump to the next or previous marker",
    "L": "Jump to the next square handle",
    "Enter": "Click: add or relabel a point",
    "Shift+Arrows": "Drag what is under the cursor",
    "Delete": "Remove it",
}
INSTALLED_LICENSES = Path(sys.prefix) / "licenses"
CREDITS = f"""<h2>ERM Lab {__version__}</h2>
<p>Statistical learning theory made visible. Free software under the MIT license.</p>
<p>Built with Qt and Qt for Python (under the GNU LGPL 3), pyqtgraph, NumPy, SciPy, scikit-learn,
ContourPy, msgspec, calamine, Beautiful Soup, Pillow, wakepy, MathJax and QuickJS.
Set in FiraGO, DejaVu and STIX Two.</p>"""


def show_help(stack: Stack, commands: Mapping[str, QAction], page: int) -> None:
    keys: dict[str, Entries] = {
        "Everywhere": [*_keys(filter(QAction.isVisible, commands.values())), *CLICKER.items()],
        **{space.title: _keys(space.commands.values()) for space in stack.spaces.values()},
        "On a picture": ON_A_PICTURE.items(),
    }
    terms: dict[str, Entries] = {name: rows.items() for name, rows in glossary().items()}
    pages = {"Keys": keys, "Glossary": terms}
    tabs = QTabWidget()
    for title, sections in pages.items():
        text = "".join(_section(name, rows) for name, rows in sections.items())
        html = f'<table cellpadding="3">{text}</table>'
        tabs.addTab(having(QTextBrowser(), html=html, accessibleName=title), title)
    show_page(
        stack.window(), "Help", having(tabs, currentIndex=page), stack.front.session.theme.px(720)
    )


def _keys(actions: Iterable[QAction]) -> Entries:
    native = QKeySequence.SequenceFormat.NativeText
    return [(each.shortcut().toString(native), each.text()) for each in actions if each.shortcuts()]


def _section(title: str, rows: Entries) -> str:
    cells = "".join(
        f"<tr><td><b>{qt_html(term)}</b>&nbsp;<td>{qt_html(text)}" for term, text in rows
    )
    return f'<tr><td colspan="2"><h3>{title}</h3>{cells}<tr><td>'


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
