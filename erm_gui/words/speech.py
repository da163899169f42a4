"""Symbols as a lecturer would say them. A synthesizer passes over many, such as the hat of ĥ."""

import re
import unicodedata
from collections.abc import Iterable
from html import unescape

from erm_gui.words.rich_text import Card, Lines, Math, TextSpan
from erm_gui.words.scripts import CLOSE, OPEN, plain_text, subscript, superscript

AWAITED = "…"
OF = "\N{FUNCTION APPLICATION}"
SIGNS = {
    "=": "equals", "≠": "is not equal to", "≈": "is about", "≡": "is the same as",
    "≤": "is at most", "≥": "is at least", "<": "is less than", ">": "is greater than",
    "≪": "is much less than", "≫": "is much greater than", "∼": "drawn from",
    "+": "plus", "−": "minus", "±": "plus or minus", "×": "times", "⋅": "times", "÷": "over",
    "√": "root", "∞": "infinity", "∑": "the sum of", "∏": "the product of", "∂": "partial",
    "∈": "in", "∉": "not in", "⊂": "within", "⊆": "within", "∪": "union", "∩": "intersection",
    "∖": "without", "∅": "the empty set", "∃": "there is", "∀": "for all", "∣": "given",
    "∧": "and", "∨": "or", "¬": "not", "→": "to", "↦": "maps to", "⇒": "implies", "⟹": "implies",
    "⇔": "if and only if", "⟺": "if and only if", "⊤": "transpose", "∇": "the gradient of",
    "′": "prime", "∗": "star", "⋆": "star", "⋯": "and so on", "ℓ": "ell", "°": "degrees",
    "½": "one half", "¼": "one quarter", "¾": "three quarters", "⅛": "one eighth",
    "↑": "further up,", "↓": "further down,", "✓": "tick", "✗": "cross", "†": "dagger",
    "▲": "triangle", "●": "circle", "○": "ring", "■": "square", OF: "of",
}  # fmt: skip
IN_FORMULAS = {
    "(": ", open paren,", ")": ", close paren,", "[": ", open bracket,", "]": ", close bracket,",
    "{": ", open brace,", "}": ", close brace,", "⌈": "the ceiling of", "⌉": ", end ceiling,",
    "⌊": "the floor of", "⌋": ", end floor,", "⟨": "the inner product of", "⟩": ", end product,",
    "…": "and so on", "!": "factorial", "|": "given", ":": "such that", "/": "over",
}  # fmt: skip
ACCENTS = {"\u0302": "hat", "\u0303": "tilde", "\u0304": "bar"}
POWERS = {"2": "squared", "3": "cubed", "∗": "star", "⋆": "star", "′": "prime", "⊤": "transpose"}

GREEK = "Α-Ωα-ωϑϕϵ"
RAISED = re.compile("[⁰¹²³⁴-⁹⁺⁻⁽⁾ⁱⁿᵐᵏʲˢᴺᵈ]+")
LOWERED = re.compile("[₀-₉ᵢₙ]+")
LETTER = re.compile(rf"(?<![^\W\d_])[^\W\d_][{''.join(ACCENTS)}]?(?![^\W\d_])")
GREEK_SYMBOLS = re.compile(rf"(?<![{GREEK}ά-ώ])[{GREEK}]{{1,2}}(?![{GREEK}ά-ώ])")
INNERMOST_SCRIPT = re.compile(f"{OPEN}([_^])([^{OPEN}{CLOSE}]*){CLOSE}")
PLAIN_SUBSCRIPT = re.compile(rf"(?<![^\W\d])([^\W\d][{''.join(ACCENTS)}]?)_(\w+)")
ARGUMENT = re.compile(rf"(?<=[^\W\d_]|[{''.join(ACCENTS)}{CLOSE}∗′])\(")
SIMPLE_ARGUMENT = re.compile(rf"{OF}\(([^()=≠≤≥<>+−/,|]+)\)")
BALANCED = r"(?:[^|‖∥()]|\((?:[^|‖∥()]|\([^|‖∥()]*\))*\))+"
CAPITAL = re.compile(r"(?<!capital )(?<!script )\b[B-HJ-Z]\b")
LABEL = re.compile(rb'aria-label="([^"]*)"')


def spoken(text: str) -> str:
    """Ordinary words, in any language, stay as they are."""
    text = _tidy(_in_words(text))
    lone = set(re.findall(r"(?<![\w’'.])[a-z]\b", text))  # h and H would sound alike
    return CAPITAL.sub(lambda found: "capital " * (found[0].lower() in lone) + found[0], text)


def spoken_formula(line: str) -> str:
    """From the line that read_out.js makes of it. Here every bracket matters."""
    line = re.sub(r"\((\w+ choose \w+)\)", r"\1,", line).replace(":=", "is defined as")
    line = re.sub(r"\b1 \{ ([^{}]*) \}", r"the indicator that \1,", line)
    return _tidy(_replaced(_in_words(line), IN_FORMULAS)).strip(", ")


def label_of(svg: bytes) -> str:
    """What a typeset formula says."""
    found = LABEL.search(svg)
    return unescape(found[1].decode()) if found else ""


def spoken_lines(lines: Lines) -> list[str]:
    """Until each formula is typeset, the words alone could say something false."""
    if not all(p.svg and p.is_current for line in lines for p in line if isinstance(p, Math)):
        return [AWAITED]
    return [
        spoken("".join(p.text if isinstance(p, TextSpan) else label_of(p.svg) for p in line))
        for line in lines
    ]


def spoken_card(card: Card) -> list[str]:
    """Its words, and apart from them its numbers, which change more often."""
    heading = spoken_lines(card.typeset_heading) or [spoken(card.heading)]
    lines = spoken_lines(card.lines)
    if AWAITED in heading + lines:
        return [AWAITED]
    return [as_sentences([*heading, _tidy(", ".join(lines))]), *spoken_lines(card.numbers)]


def as_sentences(parts: Iterable[str]) -> str:
    """With a stop after each, so that the voice pauses there."""
    return " ".join(part if part[-1] in ".?!:;," else f"{part}." for part in parts if part)


def _in_words(text: str) -> str:
    text = re.sub(r"(?<!\S)\?", "what?", re.sub(r"✓ (?=\w)", "", text))  # ? is a hidden number
    text = PLAIN_SUBSCRIPT.sub(lambda found: found[1] + subscript(found[2]), _scripts_marked(text))
    text = re.sub(r"(?<=[^\W\d])\*", "∗", text).replace("(×)", "(cross)").replace("– –", "dashed,")
    text = re.sub(rf"[‖∥]({BALANCED})[‖∥]", r" the norm of \1, ", text)
    text = re.sub(rf"\|({BALANCED})\|", _between_bars, text)
    text = ARGUMENT.sub(f"{OF}(", text)
    while (simpler := INNERMOST_SCRIPT.sub(_script, text)) != text:
        text = simpler
    while (simpler := SIMPLE_ARGUMENT.sub(r" of \1 ", text)) != text:
        text = simpler
    text = GREEK_SYMBOLS.sub(_greek, LETTER.sub(_letter, plain_text(text)))
    text = re.sub(r"(?<![A-Za-z]{2})/|/(?![A-Za-z]{2})", " over ", text)
    text = re.sub(r"(?<=\S)·(?=\S)|(?<=\d) · (?=\d)", "×", text).replace("·", ",")
    return _replaced(text, SIGNS)


def _scripts_marked(text: str) -> str:
    """Unicode has small digits and letters of its own."""
    text = RAISED.sub(lambda found: superscript(unicodedata.normalize("NFKC", found[0])), text)
    return LOWERED.sub(lambda found: subscript(unicodedata.normalize("NFKC", found[0])), text)


def _between_bars(found: re.Match[str]) -> str:
    inside = found[1].strip()
    if inside[-1:].isupper() and re.fullmatch(r"(script )?\w", inside):
        return f" the size of {inside} "
    return f" the absolute value of {inside}, end value, "


def _script(found: re.Match[str]) -> str:
    place, text = found[1], found[2].strip()
    is_short = bool(re.fullmatch(r"−? ?(script )?[\w.]+", text))
    if place == "_":
        return f" sub {text} " if is_short else f" sub {text}, end sub, "
    if text in POWERS:
        return f" {POWERS[text]} "
    if index := re.fullmatch(r"\((\w+)\)", text):  # of an example, and no power
        return f" number {index[1]} "
    return f" to the power {text}, " if is_short else f" to the power {text}, end power, "


def _letter(found: re.Match[str]) -> str:
    """One that stands alone, and so is a symbol."""
    letter, *marks = list(unicodedata.normalize("NFD", found[0]))
    if marks:
        return f" {letter} {ACCENTS[marks[0]]} " if marks[0] in ACCENTS else found[0]
    if unicodedata.decomposition(letter).startswith("<font>") and letter not in SIGNS:
        style = "script" if "SCRIPT" in unicodedata.name(letter) else ""
        return f" {style} {unicodedata.normalize('NFKC', letter)} "
    return found[0]


def _greek(found: re.Match[str]) -> str:
    names = (
        "capital " * letter.isupper() + unicodedata.name(letter, "").split(" ")[-1].lower()
        for letter in unicodedata.normalize("NFKC", found[0])
    )
    return f" {' '.join(names)} ".replace("lamda", "lambda")


def _replaced(text: str, words: dict[str, str]) -> str:
    return "".join(f" {words[each]} " if each in words else each for each in text)


def _tidy(text: str) -> str:
    text = re.sub(r"(?<=\() | (?=[,.;:?!)’](?!\d))", "", " ".join(text.split()))
    text = re.sub(r"\bis is\b", "is", text)  # as in "which is ≥ 2"
    return re.sub(r",+(?=[,.;:?!)])|(?<=[.;:?!]),", "", text)
