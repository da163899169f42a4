"""Messages. None of them blocks: a lecture goes on behind them."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMessageBox, QWidget

from erm_gui import __version__


def tell(parent: QWidget, title: str, text: str, details: str = "") -> QMessageBox:
    """Shown as plain text, since it may quote a file."""
    box = QMessageBox(QMessageBox.Icon.Warning, title, text, QMessageBox.StandardButton.Ok, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setDetailedText(details)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()
    return box


def about(parent: QWidget) -> None:
    box = tell(
        parent,
        "About ERM Lab",
        f"ERM Lab {__version__}\n\n"
        "Statistical learning theory made visible. ERM is exact, and true error is integrated.\n\n"
        "Built with Qt for Python (LGPL), pyqtgraph, NumPy, SciPy, ContourPy, msgspec and ziamath.",
    )
    box.setIconPixmap(parent.windowIcon().pixmap(72))


def keys(parent: QWidget, actions: list[QAction]) -> None:
    native = QKeySequence.SequenceFormat.NativeText
    rows = [(a.shortcut().toString(native), a.text()) for a in actions if a.shortcuts()]
    cells = "".join(f"<tr><td><b>{key}</b> &nbsp;<td>{text}" for key, text in rows)
    box = tell(parent, "Keys", f"<table>{cells}</table><p>→, Space and ← step too.")
    box.setTextFormat(Qt.TextFormat.RichText)
    box.setIcon(QMessageBox.Icon.NoIcon)
