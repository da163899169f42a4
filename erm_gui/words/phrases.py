"""Numbers in sentences."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from erm_gui.number_styles import percent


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
    return f" Of the fits, {percent(share)} stopped early." if share else ""


def coordinates(point: Iterable[float], digits: int = 15) -> str:
    return f"({', '.join(f'{value + 0:.{digits}g}' for value in point)})".replace("-", "−")


def shortened(text: str, most: int = 40) -> str:
    """A user's text on one line of bounded length."""
    line = "".join(filter(str.isprintable, " ".join(text.split())))
    return line if len(line) <= most else f"{line[: most - 1]}…"


class Term(NamedTuple):
    """The words around one number of an equation."""

    sign: str  # before it
    name: str
    symbol: str
    meaning: str


Idea = Literal["ink", "bayes", "best", "pick", "bound", "rival", "impossible"]  # each has a color


class Words(NamedTuple):
    text: str
    idea: Idea = "ink"
    bold: bool = False


class Math(NamedTuple):
    latex: str
    svg: bytes  # with its baseline at y = 0, and each idea in its `stand_in_color`
    is_current: bool


Lines = tuple[tuple[Words | Math, ...], ...]
TYPESET_PIXELS = 16


def stand_in_color(idea: Idea) -> str:
    """Typesetting is slow, so it is done once for all themes."""
    return f"#00000{get_args(Idea).index(idea)}"


class Card(NamedTuple):
    heading: str
    idea: Idea
    lines: Lines
    numbers: Lines = ()
