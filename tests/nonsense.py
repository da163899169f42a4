"""A notation that shares nothing with the default, and what of the default a text still has."""

import re

from erm_gui.words.notation import Notation
from erm_gui.words.roles import ROLES

NONSENSE = Notation(
    "Nonsense",
    {
        role: f"{letter}_ю"
        for role, letter in zip(ROLES, "бвгджзиклмнптфцчшщыэяБГДЖЗИЛПФЦЧШЩЭЯ", strict=False)
    },
    "plink",
    "zorp",
    labels=("Ъ", "Ь"),
)
SYMBOL = r"[ĥεγδφω̂̃ᵐⁿ]|x[₁₂]|(?<![^\W\d])(?<![’&])(?:[DmHhgkKnNRdbPGxyL]|VC)(?!\w)"
ERROR_NAME = r"(?i:(?:training|true) (?:error|≈?[\d+]))"
LABEL = r"(?:[Ll]abels?|[Aa]nswers?|says?|[●▲]) [01](?![\d.,]\d|\d)|\b[01]s\b"
ROLE = r"<(?:{})[ >]".format(
    "|".join([*ROLES, "zero", "one", "across", "up", "True", "Training", "a"])
)
LEFTOVER = re.compile("|".join([SYMBOL, ERROR_NAME, LABEL, ROLE]))
NO_SYMBOLS = re.compile(
    r"VC(?: dimension|,? (?:classic )?bound)"  # names, in every course
    r"|(?<= )\((?:\w+\+)?[A-Z]\)(?=$|<)|Ctrl\+[A-Z]|J, K jump|as P does"  # keys
    r"|integers a, b, c"
)


def leftovers(texts):
    return sorted(text for text in set(texts) if LEFTOVER.search(NO_SYMBOLS.sub("", text)))
