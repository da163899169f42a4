r"""The text of captions and statements.

LaTeX stands between the usual delimiters, and \$ is a dollar sign. A number of the scene is {name}
among words and \number{name} in LaTeX, where braces have their own meaning. In both,
\symbol{role} is the symbol that the notation in force gives to that role.
"""

import re
import unicodedata
from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from erm_gui.errors import InputError
from erm_gui.topics.catalog import quantities
from erm_gui.topics.facts import Facts
from erm_gui.words.delimiters import (
    OPENING,
    UNOPENED,
    Formula,
    heading_pieces,
    lines_of,
    without_formulas,
)
from erm_gui.words.notation import in_a_row, in_force, say
from erm_gui.words.phrases import shortened
from erm_gui.words.rich_text import Lines, Math, TextSpan
from erm_gui.words.spelling import symbol_spelled
from erm_gui.words.typeset import typeset_all

SYMBOL = re.compile(r"\\symbol\{(?P<role>[\w ]*)\}")
NUMBER = re.compile(r"\\number\{(\w*)\}")
AMONG_WORDS = re.compile(
    rf"\\\$|\\{UNOPENED}|{SYMBOL.pattern}|\{{(?P<name>\w+)\}}|(?P<opening>{OPENING})"
)
NO_SUCH_NUMBER = "No number is called “{name}”."

Draft = list[list[TextSpan | Formula]]


class ReadText(NamedTuple):
    lines: Lines
    faults: list[str]  # for the author

    def __str__(self) -> str:
        return "\n".join("".join(map(_as_text, line)) for line in self.lines)


def read(text: str, facts: Facts) -> ReadText:
    """A faulty formula, or a name that means nothing, is shown as it was typed."""
    reader = _Reader(facts)
    lines: Draft = [
        [span for piece in line for span in reader.spans(piece)] for line in lines_of(text)
    ]
    return reader.typeset(text, lines)


def read_heading(text: str, facts: Facts) -> ReadText:
    """A title too. Its words hold no numbers, since lists show it without its picture."""
    reader = _Reader(facts)
    line: list[TextSpan | Formula] = [
        TextSpan(_heading_words(piece), bold=True)
        if isinstance(piece, str)
        else reader.filled(piece)
        for piece in heading_pieces(text)
    ]
    return reader.typeset(text, [line])


def in_words(title: str) -> str:
    """For a menu or a list. A formula that is more than a symbol stays LaTeX."""

    def spelled(formula: Formula) -> str:
        latex = _heading_words(formula.latex).strip()
        try:
            return symbol_spelled(latex).text
        except InputError:
            return latex

    pieces = heading_pieces(title)
    return "".join(_heading_words(p) if isinstance(p, str) else spelled(p) for p in pieces)


def quoted(quantity: str) -> str:
    """Markup for its value. In a template of `say` the same braces would mean a value of that."""
    return f"{{{quantity}}}"


def symbol(role: str) -> str:
    """Markup for it, among words or in a formula."""
    return rf"\symbol{{{role}}}"


def is_in_formula(before: str, after: str) -> bool:
    """Whether the place between two texts is, or will be once a dollar sign closes it."""
    lines = lines_of(f"{before}\0{after}$")
    return any(isinstance(p, Formula) and "\0" in p.latex for line in lines for p in line)


def verbatim(text: str) -> str:
    """Markup that means nothing but the text itself."""
    return without_formulas(text).replace("{", "{\N{WORD JOINER}")


def _as_text(piece: TextSpan | Math) -> str:
    """Without the braces round a role's symbol, unless they make it an argument or end it."""
    if isinstance(piece, TextSpan):
        return piece.text
    symbols = "|".join(map(re.escape, in_force().latex.values()))
    return re.sub(rf"(?<![A-Za-z}}^_])\{{({symbols})\}}(?![A-Za-z])", r"\1", piece.latex)


def _heading_words(words: str) -> str:
    filled = SYMBOL.sub(lambda match: in_force().words.get(match["role"], match[0]), words)
    return filled.replace(r"\$", "$")


class _Reader:
    def __init__(self, facts: Facts) -> None:
        self._facts, self._faults = facts, list[str]()

    def spans(self, piece: str | Formula) -> Iterator[TextSpan | Formula]:
        if isinstance(piece, Formula):
            yield self.filled(piece)
            return
        end = 0
        for match in AMONG_WORDS.finditer(piece):
            yield TextSpan(piece[end : match.start()])
            yield self._among_words(match)
            end = match.end()
        yield TextSpan(piece[end:])

    def filled(self, formula: Formula) -> Formula:
        latex = SYMBOL.sub(self._symbol_in_latex, formula.latex)
        return formula._replace(latex=NUMBER.sub(self._number_in_latex, latex))

    def typeset(self, text: str, lines: Draft) -> ReadText:
        wanted = tuple(
            (piece.latex, _has_words(line) and not piece.is_display)
            for line in lines
            for piece in line
            if isinstance(piece, Formula)
        )
        topic, macros = (text, len(wanted)), in_force().macros
        latest = wanted and self._facts.jobs.follow(topic, typeset_all, wanted, macros).latest
        outcomes = iter(latest or [("", b"")] * len(wanted))
        drawn = tuple(
            tuple(self._drawn(p, *next(outcomes)) if isinstance(p, Formula) else p for p in line)
            for line in lines
        )
        return ReadText(drawn, self._faults)

    def _drawn(self, formula: Formula, latex: str, outcome: bytes | InputError) -> TextSpan | Math:
        if isinstance(outcome, bytes):
            return Math(formula.latex, outcome, is_current=latex == formula.latex)
        self._faults.append(say("In {typed}, {why}.", typed=shortened(formula.typed), why=outcome))
        return TextSpan(" ".join(formula.typed.split()), "impossible")

    def _among_words(self, match: re.Match[str]) -> TextSpan:
        if match["role"] is not None:
            return TextSpan(self._symbol(match["role"]))
        if (name := match["name"]) and self._is_number(name):
            return TextSpan(self._facts.written(name), quantities()[name][1].idea, True)
        if match["opening"] == "$":
            self._faults.append(r"A formula lacks its closing $. For a dollar sign, type \$.")
        elif match["opening"]:
            self._faults.append(say("{opening} is never closed.", opening=match[0]))
        return TextSpan(match[0].replace(r"\$", "$").removesuffix(UNOPENED))

    def _is_number(self, name: str) -> bool:
        if name not in (named := quantities()):
            hints = (say("Did you mean {near}?", near=n) for n in get_close_matches(name, named, 1))
            self._faults.append(in_a_row(say(NO_SUCH_NUMBER, name=shortened(name)), *hints))
        return name in named

    def _number_in_latex(self, match: re.Match[str]) -> str:
        number = self._facts.written(match[1]) if self._is_number(match[1]) else "?"
        number = re.sub("[%&_#${}]", r"\\\g<0>", number)
        raised = re.sub(
            "[⁻⁰¹²³⁴-⁹]+", lambda power: f"$^{{{unicodedata.normalize('NFKC', power[0])}}}$", number
        )
        return rf"\text{{{raised}}}"

    def _symbol(self, role: str) -> str:
        if role not in in_force().words:
            self._faults.append(say("No symbol has the role “{role}”.", role=shortened(role)))
        return in_force().words.get(role, "?")

    def _symbol_in_latex(self, match: re.Match[str]) -> str:
        latex = in_force().latex.get(match["role"]) or rf"\text{{{self._symbol(match['role'])}}}"
        return f"{{{latex}}}"


def _has_words(line: list[TextSpan | Formula]) -> bool:
    return any(isinstance(piece, TextSpan) and piece.text.strip() for piece in line)
