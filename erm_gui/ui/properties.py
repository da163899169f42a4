"""Qt properties in one expression. PySide's type stubs refuse inherited ones in constructors."""

from typing import TypeVar

from PySide6.QtCore import QObject

Subject = TypeVar("Subject", bound=QObject)


def having(subject: Subject, **properties: object) -> Subject:
    for name, value in properties.items():
        getattr(subject, f"set{name[0].upper()}{name[1:]}")(value)
    return subject
