"""Numbers in sentences."""

from math import floor, log10


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def small_number(value: float) -> str:
    """Two significant digits, and never an exponent."""
    return f"{value:.{max(1 - floor(log10(value)), 0)}f}" if value > 0 else "0"


def in_a_sentence(title: str) -> str:
    """Lowers the first letter alone, so that SVM stays SVM."""
    return title if title[:2].isupper() else title[0].lower() + title[1:]
