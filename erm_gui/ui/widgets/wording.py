"""Texts of widgets and actions that follow the notation."""

from PySide6.QtCore import QObject

from erm_gui.ui.style.properties import Subject, having
from erm_gui.words.notation import worded

TEMPLATES = "templates"  # a Qt property, which lives as long as its object does


def having_words(subject: Subject, **templates: str) -> Subject:
    """As `having`, for templates. `reword` sets them again."""
    if with_roles := {name: each for name, each in templates.items() if "<" in each}:
        subject.setProperty(TEMPLATES, (subject.property(TEMPLATES) or {}) | with_roles)
    return having(subject, **{name: worded(each) for name, each in templates.items()})


def template_of(subject: QObject, name: str) -> str:
    return str((subject.property(TEMPLATES) or {}).get(name) or subject.property(name))


def reword(window: QObject) -> None:
    for child in window.findChildren(QObject):
        having_words(child, **child.property(TEMPLATES) or {})
