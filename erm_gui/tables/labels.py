"""Which cells mean the same label, and which label is 1."""

from collections.abc import Sequence
from unicodedata import normalize

from erm_gui.tables.numbers import NO_VALUE, number
from erm_gui.tables.rows import quoted

LABEL_NAMES = frozenset(
    {"label", "class", "target", "y", "species", "outcome", "diagnosis", "category", "group"}
)
AFFIRMATIVE = frozenset(
    {"true", "t", "yes", "y", "+", "positive", "pos", "pass", "wahr", "ja", "vrai", "oui"}
)
NEGATIVE = frozenset({"false", "f", "no", "n", "-", "negative", "neg", "none", "other"})
NEGATIONS = ("not ", "not_", "not-", "no ", "non-", "non_")

LabelKey = tuple[float, str]  # sorts numbers by size, and words after them


def label_key(cell: str, mark: str = ".") -> LabelKey | None:
    """Equal for 1, +1 and 1.0, and for a word in any letter case. None for a gap."""
    word = normalize("NFD", " ".join(cell.casefold().split()))  # so that é sorts beside e
    if word in NO_VALUE:
        return None
    for each in (mark, ".", ","):
        if (value := number(word, each)) is not None:
            return value, ""
    return float("inf"), word


def shown(key: LabelKey, cell: str) -> str:
    value, word = key
    return " ".join(cell.split()) if word else repr(value + 0.0).removesuffix(".0")


def default_positive(values: Sequence[str]) -> str:
    """A word such as "yes"; or else the largest number, or the last word in the alphabet."""
    return max(values, key=_rank, default="")


def positive_notes(values: Sequence[str]) -> list[str]:
    """A note if neither size nor meaning speaks for the default."""
    positive = default_positive(values)
    *meaning, (_, word) = _rank(positive)
    if not word or sum(list(_rank(value)[:2]) == meaning for value in values) < 2:
        return []
    return [f"{quoted(positive)} counts as 1 only because it comes last in the alphabet."]


def _rank(value: str) -> tuple[bool, bool, LabelKey]:
    key = label_key(value) or (0.0, "")
    word = key[1]
    return word in AFFIRMATIVE, not (word in NEGATIVE or word.startswith(NEGATIONS)), key
