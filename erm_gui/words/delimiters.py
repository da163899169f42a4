r"""Where formulas stand in a text: between $, $$, \( \) or \[ \], or as an environment."""

import re
from typing import NamedTuple

# Words in a formula may hold dollar signs of their own: \text{if $x$ is odd}.
_WORDS = r"\\(?:text\w*|mbox|intertext|tag)\{(?:[^{}\n]|\{[^{}\n]*\})*+\}"
_ENVIRONMENTS = "equation|align|alignat|flalign|gather|multline|eqnarray|aligned|gathered"
FORMULA = re.compile(
    "|".join(
        (
            r"\\\$",  # a dollar sign, which is matched only so that it opens nothing
            rf"\$\$(?P<double>(?:{_WORDS}|\\.|[^$\\])++)\$\$",
            rf"\$\$?(?P<single>(?:{_WORDS}|\\[^\n]|[^$\\\n])++)\$(?:\$(?![^\s.,;]))?",
            r"\\\((?P<round>(?:\\[^()]|[^\\])++)\\\)",
            r"\\\[(?P<square>(?:\\[^\[\]]|[^\\])++)\\\]",
            r"\\begin\{displaymath\}(?P<long>.+?)\\end\{displaymath\}",
            rf"(?P<whole>\\begin\{{(?P<name>(?:{_ENVIRONMENTS})\*?)\}}.*?\\end\{{(?P=name)\}})",
        )
    ),
    re.DOTALL,
)
OPENING = rf"\$|\\[(\[]|\\begin\{{(?:{_ENVIRONMENTS}|displaymath)\*?\}}"
UNOPENED = "\N{WORD JOINER}"  # unseen, after a backslash that is only a backslash


class Formula(NamedTuple):
    latex: str
    typed: str  # with its delimiters

    @property
    def is_display(self) -> bool:
        return self.typed.startswith(("$$", r"\[", r"\begin"))


def lines_of(text: str) -> list[list[str | Formula]]:
    """Those that are not blank. A formula is on one of them, however many it was typed on."""
    lines: list[list[str | Formula]] = [[]]

    def add_words(words: str) -> None:
        first, *others = words.split("\n")
        lines[-1].append(first)
        lines.extend([each] for each in others)

    end = 0
    for match in FORMULA.finditer(text):
        if match.lastgroup:
            add_words(text[end : match.start()])
            lines[-1].append(Formula(match[match.lastgroup], match[0]))
            end = match.end()
    add_words(text[end:])
    return [line for line in lines if len(line) > 1 or str(line[0]).strip()]


def typed_lines(text: str) -> list[str]:
    """As `lines_of` divides them."""
    return ["".join(p if isinstance(p, str) else p.typed for p in line) for line in lines_of(text)]


def heading_pieces(heading: str) -> list[str | Formula]:
    """As a line's, but that prices, as in "From $5 to $10", are words."""
    pieces: list[str | Formula] = []
    for piece in (piece for line in lines_of(heading) for piece in line):
        if isinstance(piece, Formula) and not piece.is_display and piece.typed[0] == "$":
            is_lopsided = piece.latex[0].isspace() != piece.latex[-1].isspace()
            before_digit = re.search(rf"{re.escape(piece.typed)}\d", heading)
            piece = piece.typed if is_lopsided or before_digit else piece
        pieces.append(piece)
    return pieces


def without_formulas(text: str) -> str:
    """So that no dollar sign or backslash in it opens anything."""
    return re.sub(r"\\(?=[(\[]|begin|symbol)", rf"\\{UNOPENED}", text).replace("$", r"\$")
