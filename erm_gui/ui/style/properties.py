"""Qt properties in one expression. PySide's type stubs refuse inherited ones in constructors."""

from typing import TypeVar

from PySide6.QtCore import QMargins, QObject, Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

Subject = TypeVar("Subject", bound=QObject)
ENTER_KEYS = Qt.Key.Key_Return, Qt.Key.Key_Enter  # they leave a box, so that N, P and T work again


def having(subject: Subject, **properties: object) -> Subject:
    for name, value in properties.items():
        getattr(subject, f"set{name[0].upper()}{name[1:]}")(value)
    return subject


def column(*widgets: QWidget) -> QWidget:
    """One above the other, with no gaps."""
    holder = QWidget()
    layout = having(QVBoxLayout(holder), spacing=0, contentsMargins=QMargins())
    for widget in widgets:
        layout.addWidget(widget)
    return holder
