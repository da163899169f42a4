"""Small pieces of sentences."""

from collections.abc import Iterable

from erm_gui.words.notation import say
from erm_gui.words.number_styles import percent


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(names: Iterable[str]) -> str:
    """A, B and C."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last


def in_a_sentence(title: str) -> str:
    """Lowers the first letter alone, so that SVM stays SVM."""
    return title if title[1:2].isupper() else title[0].lower() + title[1:]


def stopped_early(share: float) -> str:
    """To follow a sentence about many fits."""
    return say("Of the fits, {share} stopped early.", share=percent(share)) if share else ""


def with_numbers(heading: str, numbers: Iterable[tuple[str, str]]) -> str:
    """A readout, with a line for each number and its name."""
    return "\n".join([heading, *map("  ".join, numbers)])


def coordinates(point: Iterable[float], digits: int = 15) -> str:
    return f"({', '.join(f'{value + 0:.{digits}g}' for value in point)})".replace("-", "−")


def shortened(text: str, most: int = 40) -> str:
    """A user's text on one line of bounded length."""
    line = "".join(filter(str.isprintable, " ".join(text.split())))
    return line if len(line) <= most else f"{line[: most - 1]}…"
