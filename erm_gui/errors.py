"""The error that bad input raises, and the checks that several readers share."""

from collections.abc import Mapping
from typing import TypeVar

Entry = TypeVar("Entry")


class InputError(ValueError):
    """Input that cannot be used. The message is one line and names the cause."""


def look_up(kind: str, name: str, registry: Mapping[str, Entry]) -> Entry:
    if not isinstance(name, str) or name not in registry:
        raise InputError(f"unknown {kind} {name!r}; choose from: {', '.join(registry)}")
    return registry[name]


def require_between(name: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:  # also catches NaN
        raise InputError(f"{name} must be between {low:,} and {high:,}, not {value:,}")
