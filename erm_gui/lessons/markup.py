r"""The text of captions and statements.

LaTeX stands between dollar signs, and \$ is a dollar sign. A number of the scene is {name} among
words and \number{name} in LaTeX, where braces have their own meaning. In both,
\symbol{role} is the symbol that the notation in force gives to that role.
"""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from typing import NamedTuple

from erm_gui.errors import InputError
from erm_gui.topics.catalog import quantities
from erm_gui.topics.facts import Facts
from erm_gui.words.notation import in_a_row, in_force, say
from erm_gui.words.phrases import shortened
from erm_gui.words.rich_text import Lines, Math, TextSpan
from erm_gui.words.typeset import typeset_all

TOKEN = re.compile(r"(\\\$)|\$\$?((?:\\.|[^$\\])+)\$\$?|\{(\w+)\}|(\$)|\\symbol\{([\w ]+)\}")
SYMBOL = re.compile(r"\\symbol\{([\w ]*)\}")
NUMBER = re.compile(r"\\number\{(\w*)\}")
NO_SUCH_NUMBER = "No number is called “{name}”."


class ReadText(NamedTuple):
    lines: Lines
    faults: list[str]  # for the author

    def __str__(self) -> str:
        pieces = ("".join(piece[0] for piece in line) for line in self.lines)
        return "\n".join(pieces)


def read(text: str, facts: Facts) -> ReadText:
    """A faulty formula, or a name that means nothing, is shown as it was typed."""
    faults: list[str] = []
    lines = [list(_pieces(line, facts, faults)) for line in text.split("\n") if line.strip()]
    places = [
        (line, i) for line in lines for i, piece in enumerate(line) if isinstance(piece, Math)
    ]
    if places:
        wanted = tuple((line[i][0], _has_words(line)) for line, i in places)
        found = facts.jobs.follow(text, typeset_all, wanted).latest or [("", b"")] * len(places)
        for (line, i), (latex, outcome) in zip(places, found, strict=True):
            if isinstance(outcome, InputError):
                faults.append(say("In ${latex}$, {fault}.", latex=shortened(latex), fault=outcome))
                line[i] = TextSpan(f"${latex}$", "impossible")
            else:
                line[i] = Math(line[i][0], outcome, is_current=latex == line[i][0])
    return ReadText(tuple(map(tuple, lines)), faults)


def quoted(quantity: str) -> str:
    """Markup for its value. In a template of `say` the same braces would mean a value of that."""
    return f"{{{quantity}}}"


def symbol(role: str) -> str:
    """Markup for it, among words or in a formula."""
    return rf"\symbol{{{role}}}"


def in_words(title: str) -> str:
    """With its roles filled in, for a menu or a list."""
    return SYMBOL.sub(lambda role: in_force().words.get(role[1], role[0]), title)


def verbatim(text: str) -> str:
    """Markup that means nothing but the text itself."""
    return text.replace("$", r"\$").replace("{", "{\N{WORD JOINER}")


def _has_words(line: list[TextSpan | Math]) -> bool:
    return any(isinstance(piece, TextSpan) and piece.text.strip() for piece in line)


def _pieces(line: str, facts: Facts, faults: list[str]) -> Iterator[TextSpan | Math]:
    named = quantities()

    def is_known(name: str) -> bool:
        if name not in named:
            hints = (say("Did you mean {near}?", near=n) for n in get_close_matches(name, named, 1))
            faults.append(in_a_row(say(NO_SUCH_NUMBER, name=shortened(name)), *hints))
        return name in named

    def in_latex(match: re.Match[str]) -> str:
        number = facts.written(match[1]) if is_known(match[1]) else "?"
        return rf"\text{{{number}}}"

    def symbol_in_words(role: str) -> str:
        if role not in in_force().words:
            faults.append(say("No symbol has the role “{role}”.", role=shortened(role)))
        return in_force().words.get(role, "?")

    def symbol_in_latex(role: re.Match[str]) -> str:
        latex = in_force().latex.get(role[1]) or rf"\text{{{symbol_in_words(role[1])}}}"
        return f"{{{latex}}}"

    end = 0
    for match in TOKEN.finditer(line):
        yield TextSpan(line[end : match.start()])
        (_, latex, name, lone, role), end = match.groups(), match.end()
        if latex:
            style = r"\displaystyle " if match[0].startswith("$$") else ""
            latex = SYMBOL.sub(symbol_in_latex, latex)
            yield Math(style + NUMBER.sub(in_latex, latex), b"", False)
        elif role:
            yield TextSpan(symbol_in_words(role))
        elif name and is_known(name):
            yield TextSpan(facts.written(name), named[name][1].idea, True)
        else:
            if lone:
                faults.append(r"A formula lacks its closing $. For a dollar sign, type \$.")
            yield TextSpan(match[0] if name else "$")
    yield TextSpan(line[end:])
