"""Where a hypothesis answers 1, written in a table's own units and column names."""

from typing import Any, NamedTuple

Names = tuple[str, str]


class Rule(NamedTuple):
    text: str  # completes "It answers 1"
    fields: dict[str, Any]  # for JSON; "kind" says what the others are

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


def minus(name: str, origin: float) -> str:
    return weighted_sum([(1, name), (-origin, "")])
