"""A notation that shares nothing with the default, and what of the default a text still has."""

import re

from erm_gui.words.notation import Notation
from erm_gui.words.roles import ROLES
from erm_gui.words.spelling import GREEK

NONSENSE = Notation(
    "Nonsense",
    {
        role: f"{letter}_ю"
        for role, letter in zip(ROLES, "бвгджзиклмнптфцчшщыэяБГДЖЗИЛПФЦЧШЩЭЯЄЇЂЉЊЋЏ", strict=False)
    },
    "plink",
    "zorp",
    labels=("Ъ", "Ь"),
)
SYMBOL = r"[ĥḡεγδφωσλ̂̃ᵐⁿ]|x[₁₂]|(?<![^\W\d])(?<![’&])(?:[DmHhgkKnNRdbPGxyLf]|VC)(?!\w)"
ERROR_NAME = r"(?i:(?:training|true) (?:error|≈?[\d+]))"
LABEL = r"(?:[Ll]abels?|[Aa]nswers?|says?|[●▲]) [01](?![\d.,]\d|\d)|\b[01]s\b"
ROLE = r"<(?:{})[ >]".format(
    "|".join([*ROLES, "zero", "one", "across", "up", "True", "Training", "a", "A"])
)
LEFTOVER = re.compile("|".join([SYMBOL, ERROR_NAME, LABEL, ROLE]))
NO_SYMBOLS = re.compile(
    r"VC(?i: dimension|,? (?:classic )?bound)"  # names, in every course
    r"|(?<= )\((?:\w+\+)?[A-Z]\)(?=$|<)|Ctrl\+[A-Z]|J, K jump|as P does"  # keys
    r"|[Pp]ress (?:of )?N\b"
    r"|integers a, b, c|i\.i\.d\.|\\mathbb\{R\}"
)


def leftovers(texts):
    return sorted(text for text in set(texts) if LEFTOVER.search(NO_SYMBOLS.sub("", text)))


def spelled_out(latex):
    """A formula as a text for `leftovers`, with a space after each letter that is a symbol."""
    symbols = GREEK | {"hat": "\u0302", "tilde": "\u0303"}

    def spelled(token):
        return f"{token[1] or symbols.get(token[2]) or token[3] or ''} "

    return re.sub(
        r"\\mathbb\{R\}|\\(?:text|operatorname)\{([^{}]*)\}|\\([A-Za-z]+)|([A-Za-z])",
        spelled,
        latex,
    )
