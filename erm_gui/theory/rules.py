"""Where a hypothesis answers 1, written in a table's own units and column names."""

from collections.abc import Iterable
from math import isfinite
from typing import Any, NamedTuple

Names = tuple[str, str]


class Rule(NamedTuple):
    text: str  # completes "It answers 1"
    fields: dict[str, Any]  # for JSON; "kind" says what the others are

    @property
    def as_json(self) -> dict[str, Any]:
        return self.fields | {"text": self.text}

    @classmethod
    def constant(cls, label: bool) -> "Rule":
        return cls("everywhere" if label else "nowhere", {"kind": "constant", "answer": int(label)})


def numeral(value: float) -> str:
    return repr(float(value) + 0.0).removesuffix(".0")


def weighted_sum(terms: list[tuple[float, str]]) -> str:
    text = ""
    for weight, name in terms:
        if weight:
            factors = [] if name and abs(weight) == 1 else [numeral(abs(weight))]
            text += (" - " if weight < 0 else " + ") + " × ".join(filter(None, [*factors, name]))
    return text.removeprefix(" + ").strip() or "0"


def between(name: str, low: float, high: float) -> str:
    """Empty if both ends are infinite."""
    if isfinite(low) and isfinite(high):
        return f"{numeral(low)} < {name} < {numeral(high)}"
    if isfinite(high):
        return f"{name} < {numeral(high)}"
    return f"{name} > {numeral(low)}" if isfinite(low) else ""


def open_ended(ends: Iterable[float]) -> list[float | None]:
    """For JSON, which has no infinity."""
    return [float(end) if isfinite(end) else None for end in ends]


def minus(name: str, origin: float) -> str:
    return weighted_sum([(1, name), (-origin, "")])
