"""Numbers as a student types them, simple arithmetic included. Nothing is run as code."""

import ast
import math
import operator
import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress

from erm_gui.errors import InputError
from erm_gui.words.notation import say
from erm_gui.words.phrases import shortened

MAX_LENGTH = 100  # which, with every step done in floating point, bounds the work
INFINITE = ("∞", "+∞", "inf", "infinite", "infinity")
PLAIN, RAISED = "0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻"
SPELLINGS = {"-": "−˗", "*": "×x·⋅∙•∗✕", "/": "÷⁄∕", ".": "٫。", ",": "٬、", "'": "’ʼ", "%": "٪"}
SIGNS = {ord(each): sign for sign, spellings in SPELLINGS.items() for each in spellings}
# Tried in this order, so that 1,250 is a whole number, and 0,125 and 1.250 are not.
LAYOUTS = (
    r"(?P<whole>[1-9]\d{0,2}([, ']\d{3})+|[1-9]\d?(,\d\d)+,\d{3})(\.(?P<fraction>\d*))?",
    r"(?P<whole>\d*)([.,](?P<fraction>\d*|(\d{3} )+\d{1,3}))?",
    r"(?P<whole>[1-9]\d{0,2}([. ']\d{3})+)(,(?P<fraction>\d+))?",
)
NUMBER = re.compile(r"([.,]?\d(?:[\d.,' ]*\d)?[.,]?)(?: ?e ?([-+]?) ?(\d+))?")
LITERAL = r"\d\.\d{17}e[-+]\d+"  # what each of those becomes
FUNCTIONS: dict[str, Callable[..., float]] = {
    "sqrt": math.sqrt,
    "exp": math.exp,
    "ln": math.log,
}
OPERATIONS: dict[type, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.UAdd: operator.pos,
    ast.USub: operator.neg,
}


def typed(text: str) -> float:
    """0.25, 0,25, 25%, 1/4, 1,000, 1e3, 4.1 × 10⁻⁹ or 0.201 − 0.172."""
    if (value := typed_or_none(text)) is None:
        said = "“{text}” is not a number. Type it like 12, 0.25, 25%, 1/4 or 1e-3."
        raise InputError(say(said, text=shortened(text)))
    return value


def typed_or_none(text: str) -> float | None:
    if len(text) > MAX_LENGTH:
        return None
    plain = re.split("[=≈~]", _in_plain_signs(text))[-1].strip()  # of "ε = 3/40 ≈ 0.08", the result
    if plain in INFINITE:
        return math.inf
    with suppress(ValueError, SyntaxError, ArithmeticError):
        value = _value(ast.parse(_expression(plain), mode="eval").body)
        return value if math.isfinite(value) else None
    return None


def as_read(value: float) -> str:
    """With all its digits and no grouping, so that it reads one way only."""
    digits, _, power = f"{value + 0:.12g}".partition("e")
    raised = str(int(power or 0)).translate(str.maketrans(PLAIN, RAISED))
    written = f"{digits} × 10{raised}" if power else digits
    return "∞" if value == math.inf else written.replace("-", "−")


def _in_plain_signs(text: str) -> str:
    text = re.sub(f"[{RAISED}]+", r"^(\g<0>)", text)
    text = re.sub("[¼-¾⅐-⅞]", r"(\g<0>)", text)  # or 1½ would become 11/2
    letters = "".join(map(_plain_letter, unicodedata.normalize("NFKC", text).lower()))
    return " ".join(letters.translate(SIGNS).replace("e*p", "exp").split())


def _plain_letter(letter: str) -> str:
    kind = unicodedata.category(letter)
    return {"Cf": "", "Pd": "-"}.get(kind, str(unicodedata.decimal(letter, letter)))


def _expression(text: str) -> str:
    """In Python's syntax, for its parser alone."""
    if re.search(r"\* ?10-\d", text):
        raise ValueError  # a difference, or a power that was pasted without its formatting
    text = NUMBER.sub(_literal, text)
    if re.fullmatch(f"[-+]?{LITERAL} ?/ ?[-+]?{LITERAL} ?%", text):
        text = f"({text[:-1]})%"  # 1/4% is a quarter of 1%
    text = re.sub(f"{LITERAL} ?%", r"(\g<0>)", text)
    text = re.sub(f"√ ?({LITERAL})", r"√(\1)", text).replace("√", "sqrt")
    text = re.sub(r"(?<=[\d)]) ?(?=sqrt|exp|ln)", "*", text)
    if not re.fullmatch(f"({LITERAL}|[-+*/^%() ]|sqrt|exp|ln)+", text):
        raise ValueError
    return text.replace("^", "**").replace("%", "/100.0")


def _literal(number: re.Match[str]) -> str:
    digits, sign, power = number.groups("")
    is_signed = re.search(r"(^|/) ?[-+]$", number.string[: number.start()])
    if (power or is_signed) and re.fullmatch(r"\d+,\d+", digits):
        digits = digits.replace(",", ".")  # no count is written like 1,250e-3 or −1,250
    for layout in LAYOUTS:
        if parts := re.fullmatch(layout, digits):
            whole, fraction = (re.sub(r"\D", "", parts[n] or "") for n in ("whole", "fraction"))
            return f"{float(f'{whole}.{fraction}e{sign}{power or 0}'):.17e}"
    raise ValueError


def _value(node: ast.expr) -> float:
    match node:
        case ast.Constant(float(value)):
            return value
        case ast.UnaryOp(sign, operand):
            return OPERATIONS[type(sign)](_value(operand))
        case ast.BinOp(left, sign, right) if type(sign) in OPERATIONS:
            return OPERATIONS[type(sign)](_value(left), _value(right))
        case ast.Call(ast.Name(name), [argument]) if name in FUNCTIONS:
            return FUNCTIONS[name](_value(argument))
    raise ValueError
