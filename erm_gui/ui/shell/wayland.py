"""On Wayland the compositor alone places windows, and ends a process that contradicts it."""

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget


def in_use() -> bool:
    return QGuiApplication.platformName().startswith("wayland")


def withdraw(window: QWidget) -> None:
    """Its state and geometry may then be set freely, until it is shown again."""
    window.hide()
    if in_use() and (handle := window.windowHandle()):
        handle.destroy()  # or Qt may miss that the keyboard has come back to it
