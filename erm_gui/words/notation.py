"""Sentences name their symbols by role, as in "<pick> makes {count} mistakes".

One notation is in force at a time, and only in the window's process. So whatever is declared at
import, cached or made by a worker keeps its roles, and goes through `worded` when it is shown.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache
from itertools import combinations
from string import ascii_letters
from typing import Literal
from unicodedata import category, normalize

import msgspec

from erm_gui.errors import InputError
from erm_gui.words.roles import MAY_SHARE, ROLES
from erm_gui.words.scripts import plain_text, superscript
from erm_gui.words.spelling import Symbol, symbol_spelled
from erm_gui.words.typeset import check_macros

NAME = re.compile(r"[^\W_](?:[\w ’'.,:()/–-]{0,38}[\w.)])?")
LABEL = re.compile(r"[+−-]?[^\W_]{1,3}|[+−-]")


class Notation(msgspec.Struct, frozen=True, forbid_unknown_fields=True, dict=True):
    """Its fields are keys of files. One that is not sound cannot be made."""

    name: str
    symbols: dict[str, str] = {}  # each role's spelling; one that is left out has its usual
    training_error: str = "training error"
    true_error: str = "true error"
    labels: tuple[str, str] = ("0", "1")
    vc_bound: Literal["vc", "vc-classic"] = "vc"
    example_index: Literal["^(i)", "_i", "_n"] = "^(i)"
    break_point: bool = False  # it has this name for the least size that is not shattered
    approximation_includes_irreducible: bool = False
    macros: str = ""  # the lecturer's \newcommand lines

    def __post_init__(self) -> None:
        for field in ("name", "training_error", "true_error"):
            msgspec.structs.force_setattr(self, field, _tidy_name(getattr(self, field)))
        if self.training_error.lower() == self.true_error.lower():
            raise InputError(f"the two errors cannot both be called “{self.true_error}”")
        if not all(map(LABEL.fullmatch, self.labels)) or self.words["zero"] == self.words["one"]:
            raise InputError("the labels need two different short names, such as −1 and +1")
        if self.macros:
            check_macros(self.macros)
        shapes = {role: _shape(self.spelled[role]) for role in ROLES}
        for pair in combinations(ROLES, 2):
            if shapes[pair[0]] == shapes[pair[1]] and set(pair) not in MAY_SHARE:
                titles = " and ".join(ROLES[role].title for role in pair)
                symbol = plain_text(self.spelled[pair[0]].text)
                raise InputError(f"{titles} cannot both be {symbol}, since a picture may show both")

    def __hash__(self) -> int:
        return hash(self.name)

    @cached_property
    def spelled(self) -> dict[str, Symbol]:
        """By role. Those that only this app has give way to the ones that are given."""
        found = {role: _spelled(role, spelling) for role, spelling in self.symbols.items()}
        for name, role in ROLES.items():
            if name not in found:
                taken = {_shape(s) for other, s in found.items() if {name, other} not in MAY_SHARE}
                letters = map(symbol_spelled, (role.usual, *role.spares, *ascii_letters))
                found[name] = next(s for s in letters if not role.spares or _shape(s) not in taken)
        return found

    @cached_property
    def latex(self) -> dict[str, str]:
        """By role, and for what is made of those."""
        latex = {role: symbol.latex for role, symbol in self.spelled.items()}
        latex |= {name: rf"\text{{{self.words[name]}}}" for name in ("zero", "one")}
        latex["test error"] = latex["training"].partition(" _")[0] + r"_{\text{test}}"
        latex["index"] = self.example_index.strip("^_()")
        is_raised = self.example_index.startswith("^")  # if not, bold tells it from a coordinate
        latex["point"] = latex["input"] if is_raised else rf"\mathbf{{{latex['input']}}}"
        for place, index in (("first", "1"), ("each", latex["index"]), ("last", latex["size"])):
            script = f"^{{({index})}}" if is_raised else f"_{{{index}}}"
            latex[f"{place} point"] = f"{{{latex['point']}}}{script}"
            latex[f"{place} label"] = f"{{{latex['output']}}}{script}"
        return latex

    @cached_property
    def words(self) -> dict[str, str]:
        """All that may stand between < and >."""
        words = {role: symbol.text for role, symbol in self.spelled.items()}
        size, zero, one = words["size"], *(label.replace("-", "−") for label in self.labels)
        words |= {
            "zero": zero,
            "one": one,
            "across": f"{words['input']}₁",
            "up": f"{words['input']}₂",
            "labelings": "2ᵐ" if size == "m" else f"2{superscript(size)}",
            "space": "ℝⁿ" if words["dimensions"] == "n" else f"ℝ{superscript(words['dimensions'])}",
        }
        for role, name in (("training", self.training_error), ("true", self.true_error)):
            words |= {
                f"{role} error": name,
                f"{role.title()} error": name[0].upper() + name[1:],
                f"a {role} error": f"{'an' if name[0].lower() in 'aeiou' else 'a'} {name}",
                f"{role} for short": name.rsplit(" ", 1)[0],
            }
        vowel = re.match("[aefhilmnorsxαεϵηιυω]", normalize("NFKD", words["tolerance"]), re.I)
        is_usual = self.vc_bound == "vc"  # one name must not stand for two formulas
        return words | {
            "vc bound": "VC bound" if is_usual else "modern VC bound",
            "Vc bound": "VC bound" if is_usual else "Modern VC bound",
            "A tolerance": f"{'An' if vowel else 'A'} {words['tolerance']}",  # as it is spoken
            "true one": "true one" if words["true for short"] == "true" else self.true_error,
        }


def _tidy_name(typed: str) -> str:
    name = normalize("NFC", " ".join(typed.split()))
    if not NAME.fullmatch("".join(each for each in name if category(each)[0] != "M")):
        raise InputError(f"a name must be plain words, 40 letters at most: {typed[:50]!r}")
    return name


def _shape(symbol: Symbol) -> str:
    """Two ways to write one Greek letter do not tell two roles apart."""
    return symbol.text.replace("ϵ", "ε").replace("ϕ", "φ")


def _spelled(role: str, spelling: str) -> Symbol:
    if role not in ROLES:
        raise InputError(f"unknown role {role[:50]!r}; choose from: {', '.join(ROLES)}")
    try:
        return symbol_spelled(spelling)
    except InputError as error:
        raise InputError(f"the symbol for {ROLES[role].title} cannot be read: {error}") from None


DEFAULT = Notation("CS229")
_in_force = DEFAULT


def in_force() -> Notation:
    return _in_force


def put_in_force(notation: Notation) -> None:
    global _in_force
    _in_force = notation


@contextmanager
def using(notation: Notation) -> Iterator[None]:
    before = in_force()
    put_in_force(notation)
    try:
        yield
    finally:
        put_in_force(before)


def worded(template: str, notation: Notation | None = None) -> str:
    """With the symbols and names in force, unless others are given. Never for a user's text."""
    return _worded(template, notation or _in_force)


def say(template: str, **values: object) -> str:
    """The values go in last, so that a user's text among them stays as it is."""
    return worded(template).format_map(values)


def in_a_row(*sentences: str) -> str:
    """Those that are not empty."""
    return " ".join(filter(None, sentences))


@lru_cache(maxsize=4096)
def _worded(template: str, notation: Notation) -> str:
    return re.sub(r"<([A-Za-z ]+)>", lambda role: notation.words.get(role[1], role[0]), template)
