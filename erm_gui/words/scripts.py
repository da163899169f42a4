"""Subscripts and superscripts inside a plain `str`.

A script is its plain spelling, such as "_out", between two invisible characters that Unicode has
retired. So a user's "_" is never taken for one, and `shortened` leaves none in a user's text.
"""

import re
from html import escape
from typing import NamedTuple

OPEN, CLOSE = "\u206a", "\u206b"
LOWERED, RAISED = "_", "^"
_EDGE = re.compile(f"({OPEN}[{LOWERED}{RAISED}]?|{CLOSE})")


class Run(NamedTuple):
    text: str
    place: str  # "" on the line, "_" below it, "^_" in the subscript of a superscript


def subscript(text: str) -> str:
    """To follow its letter: `"E" + subscript("out")`."""
    return f"{OPEN}{LOWERED}{text}{CLOSE}"


def superscript(text: str) -> str:
    return f"{OPEN}{RAISED}{text}{CLOSE}"


def has_scripts(text: str) -> bool:
    return OPEN in text


def plain_text(text: str) -> str:
    """As in E_out: for files, the terminal, screen readers, and whatever cannot draw a script."""
    return text.replace(OPEN, "").replace(CLOSE, "")


def html_text(text: str) -> str:
    """Qt's own scripts are too small, so each is made `big`."""

    def tagged(run: Run) -> str:
        tag = "sub" if run.place[:1] == LOWERED else "sup"
        words = run.place[1:] + escape(run.text)  # Qt has only one level
        return f"<{tag}><big>{words}</big></{tag}>" if run.place else words

    return "".join(map(tagged, runs(text)))


def runs(text: str) -> list[Run]:
    found: list[Run] = []
    place = ""
    for piece in filter(None, _EDGE.split(text)):
        if piece == CLOSE:
            place = place[:-1]
        elif piece[0] == OPEN:
            place += piece[1:]
        else:
            found.append(Run(piece, place))
    return found
