"""Qt properties in one expression. PySide's type stubs refuse inherited ones in constructors."""

from functools import lru_cache
from typing import TypeVar

from PySide6.QtCore import QMargins, QObject, Qt
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from erm_gui.ui.style.lettering import is_styled, qt_html
from erm_gui.words.scripts import plain_text

Subject = TypeVar("Subject", bound=QObject)
Widget = TypeVar("Widget", bound=QWidget)
ENTER_KEYS = Qt.Key.Key_Return, Qt.Key.Key_Enter  # they leave a box, so that N, P and T work again
DESCRIBED = "described"  # a Qt property; describing anew would cut the narrator short
TIP_START = "<p style='white-space: pre'>"


def having(subject: Subject, **properties: object) -> Subject:
    """Scripts are for tooltips and labels. Any other text gets their plain spelling."""
    for name, value in properties.items():
        if name == "toolTip":
            words, value = str(value), tip_of(str(value))
            if isinstance(subject, QWidget) and subject.property(DESCRIBED) != value:
                subject.setProperty(DESCRIBED, value)
                # Without a description, the markup would be read out.
                subject.setAccessibleDescription("" if value == words else plain_text(words))
        elif isinstance(value, str) and not (name == "text" and isinstance(subject, QLabel)):
            value = plain_text(value)
        getattr(subject, f"set{name[0].upper()}{name[1:]}")(value)
    return subject


@lru_cache(maxsize=256)
def tip_of(text: str) -> str:
    """Qt guesses whether a tooltip is markup, and it may quote a table."""
    is_rich = is_styled(text) or "<" in text or "&lt;" in text
    return TIP_START + qt_html(text) if is_rich else text


def restyled(widget: Widget, name: str) -> Widget:
    """Under another of the style sheet's names."""
    if widget.objectName() != name:
        widget.setObjectName(name)
        widget.style().polish(widget)
        widget.update()
    return widget


def column(*widgets: QWidget) -> QWidget:
    """One above the other, with no gaps."""
    holder = QWidget()
    layout = having(QVBoxLayout(holder), spacing=0, contentsMargins=QMargins())
    for widget in widgets:
        layout.addWidget(widget)
    return holder
