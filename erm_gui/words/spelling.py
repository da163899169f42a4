r"""A symbol is spelled once, as in E_out or \hat\varepsilon, and yields its text and its LaTeX."""

import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

from erm_gui.errors import InputError
from erm_gui.words.scripts import subscript, superscript

LONGEST = 60  # characters of a spelling
_GREEK_NAMES = (
    "alpha beta gamma delta epsilon varepsilon zeta eta theta iota kappa lambda mu nu xi pi rho "
    "sigma tau upsilon phi varphi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega"
)
GREEK = dict(zip(_GREEK_NAMES.split(), "αβγδϵεζηθικλμνξπρστυϕφχψωΓΔΘΛΞΠΣΦΨΩ", strict=True))
GREEK["ell"] = "ℓ"
SIGNS = {"star": "*", "ast": "*", "prime": "′", "vert": "|", "lvert": "|", "rvert": "|"}
ACCENTS = {"hat": "\u0302", "tilde": "\u0303", "bar": "\u0304"}
# The beginnings of the letters' names in Unicode.
ALPHABETS = {
    "mathcal": ("MATHEMATICAL SCRIPT", "SCRIPT"),
    "mathfrak": ("MATHEMATICAL FRAKTUR", "BLACK-LETTER"),
    "mathbb": ("MATHEMATICAL DOUBLE-STRUCK", "DOUBLE-STRUCK"),
}
SYNONYMS = {"widehat": "hat", "widetilde": "tilde", "overline": "bar", "mathscr": "mathcal"}
UPRIGHT = ("text", "textrm", "mathrm", "operatorname", "rm")
TOKEN = re.compile(r"\\[A-Za-z]+|\S[\u0300-\u036f]*")


class Symbol(NamedTuple):
    text: str
    latex: str


def symbol_spelled(spelling: str) -> Symbol:
    if len(spelling) > LONGEST:
        raise InputError(f"it is longer than {LONGEST} characters")
    if re.search("[\b\f\n\r\t][a-z]", spelling):  # what JSON makes of \beta, \nu or \theta
        raise InputError("in a file, each backslash must be doubled")
    spelling = re.sub(r"(?<![\^{])\*", "^*", spelling.strip().strip("$"))
    tokens = TOKEN.findall(unicodedata.normalize("NFD", spelling))
    symbol = _row(tokens)
    if tokens:
        raise InputError("its braces do not match")
    if not symbol.text[:1].isalpha() and not symbol.text.startswith("|"):
        raise InputError("it must start with a letter")
    return Symbol(unicodedata.normalize("NFC", symbol.text), symbol.latex)


def _row(tokens: list[str]) -> Symbol:
    """Takes the tokens up to the end of their group."""
    parts, places = list[Symbol](), set[str]()
    while tokens and tokens[0] != "}":
        if tokens[0] not in "_^":
            parts.append(_item(tokens, whole_word=True))
            places.clear()
            continue
        place = tokens.pop(0)
        if place in places or not parts:
            raise InputError(f"each {place} needs a letter of its own before it")
        places.add(place)
        text, latex = _item(tokens, whole_word=True)
        if text not in ("*", "′"):  # which every font has raised already
            text = subscript(text) if place == "_" else superscript(text)
        parts.append(Symbol(text, f"{place}{{{latex}}}"))
    return Symbol("".join(part.text for part in parts), " ".join(part.latex for part in parts))


def _item(tokens: list[str], whole_word: bool = False) -> Symbol:
    if not tokens or tokens[0] in "}_^":
        raise InputError("something is missing at its end, or after a _ or ^")
    token = tokens.pop(0)
    if token == "{":
        group = _row(tokens)
        if not (tokens and tokens.pop(0) and group.text):
            raise InputError("its braces do not match, or hold nothing")
        return group
    if token[0] == "\\" and token[1:]:
        return _command(SYNONYMS.get(token[1:], token[1:]), tokens)
    while whole_word and tokens and re.fullmatch("[A-Za-z]+[A-Za-z]|[0-9]{2,}", token + tokens[0]):
        token += tokens.pop(0)
    if token.isascii() and token[1:]:
        return Symbol(token, rf"\text{{{token}}}")
    return _letter(token)


def _command(name: str, tokens: list[str]) -> Symbol:
    if name in GREEK | SIGNS:
        return _letter((GREEK | SIGNS)[name])
    if name not in (*ACCENTS, *ALPHABETS, *UPRIGHT):
        raise InputError(f"a symbol cannot have \\{name}")
    inner = _item(tokens, whole_word=name in UPRIGHT)
    if name in UPRIGHT:
        return inner
    if name in ACCENTS and len(inner.text) == 1:
        return _letter(inner.text + ACCENTS[name])
    if name in ALPHABETS and (letter := _styled(name, inner.text)):
        return _letter(letter)
    raise InputError(f"\\{name} takes one letter")


def _styled(alphabet: str, letter: str) -> str | None:
    case = "CAPITAL" if letter.isupper() else "SMALL"
    for style in ALPHABETS[alphabet]:
        with suppress(KeyError):
            return unicodedata.lookup(f"{style} {case} {letter.upper()}")
    return None


def _letter(text: str) -> Symbol:
    """With any accent."""
    letter, accent = text[0], text[1:]
    accents = {mark: name for name, mark in ACCENTS.items()}
    if accent not in ("", *accents) or not (letter.isalnum() or letter in "*′'|(),+-"):
        raise InputError(f"a symbol cannot have {text!r}")
    bare = unicodedata.normalize("NFKC", letter)
    latex = {each: f"\\{name}" for name, each in GREEK.items()}.get(letter, letter)
    if bare != letter and latex == letter:
        styles = (rf"\{name}{{{bare}}}" for name in ALPHABETS if _styled(name, bare) == letter)
        latex = next(styles, letter)
    return Symbol(text, rf"\{accents[accent]}{{{latex}}}" if accent else latex)
