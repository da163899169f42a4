"""Words with colors and formulas among them."""

from typing import Literal, NamedTuple, get_args

Idea = Literal["ink", "bayes", "best", "pick", "bound", "rival", "impossible"]  # each has a color


class TextSpan(NamedTuple):
    text: str
    idea: Idea = "ink"
    bold: bool = False


class Math(NamedTuple):
    latex: str
    svg: bytes  # with its baseline at y = 0, and each idea in its `stand_in_color`
    is_current: bool


Lines = tuple[tuple[TextSpan | Math, ...], ...]
TYPESET_PIXELS = 16


def stand_in_color(idea: Idea) -> str:
    """Typesetting is slow, so it is done once for all themes."""
    return f"#00000{get_args(Idea).index(idea)}"


class Card(NamedTuple):
    heading: str
    idea: Idea
    lines: Lines
    numbers: Lines = ()
    typeset_heading: Lines = ()  # if it may hold formulas
