"""Whole numbers as people type them: 1000, 1,000, 1e9, 2^192.

What reads two ways, as 5.000 does, is refused. Commands and saved scenes are `lenient`: there a
point is always a decimal point.
"""

import re
from decimal import Decimal, DecimalException
from functools import partial

from erm_gui.errors import InputError
from erm_gui.theory.sample_complexity import MAX_LOG2_K, PRECISE
from erm_gui.words.notation import say
from erm_gui.words.phrases import shortened
from erm_gui.words.typed_numbers import doubt_about_count

NUMBER = r"(?:[0-9]{1,3}(?:[,_ ][0-9]{3})+|[0-9]+)(?:\.[0-9]*)?(?:[eE]\+?[0-9]+)?"
COUNT = re.compile(rf"\+?({NUMBER})(?: ?(?:\^|\*\*) ?({NUMBER}))?")
AMBIGUOUS = "{name} must be a whole number from 1 to {most}, and {doubt}"
UNREADABLE = (
    "{name} must be a whole number from 1 to {most}, "
    "written like 1000, 1,000, 1e6 or 2**16, not {text!r}"
)
MAX_K = PRECISE.power(2, MAX_LOG2_K)


def read_k(text: str, name: str = "k", lenient: bool = False) -> Decimal:
    return _read(name, text, MAX_K, f"2^{MAX_LOG2_K}", lenient)


def read_count(text: str, name: str, most: int, lenient: bool = False) -> int:
    return int(_read(name, text, Decimal(most), f"{most:,}", lenient))


def _read(name: str, text: str, most: Decimal, most_in_words: str, lenient: bool) -> Decimal:
    write = partial(say, name=name, most=most_in_words)
    if not lenient and (doubt := doubt_about_count(text)):
        raise InputError(write(AMBIGUOUS, doubt=shortened(doubt, 120)))
    problem = InputError(write(UNREADABLE, text=text[:40]))
    if not (match := COUNT.fullmatch(text.strip())):
        raise problem
    try:
        base, power = (PRECISE.create_decimal(re.sub("[,_ ]", "", t)) for t in match.groups("1"))
        value = PRECISE.power(base, power)
    except DecimalException:
        raise problem from None
    if not 1 <= value <= most or value != value.to_integral_value():
        raise problem
    return value


def count_warning(flag: str, text: str) -> str:
    """For a count that a command has taken; empty if it reads one way only."""
    if not (doubt := doubt_about_count(text)):
        return ""
    value = read_k(text, flag, lenient=True)
    shown = f"{int(value):,}" if value < 10**15 else f"{value:.6g}"
    warning = "in {flag}, {doubt}; {flag} was read as {value}"
    return say(warning, flag=flag, doubt=shortened(doubt, 120), value=shown)


def sizes_warning(flag: str, text: str) -> str:
    """The same for a list, in which 2,500 and 10,1,050 may have been meant to group thousands."""
    if not re.search(r"^\s*[1-9],[0-9]{3}\s*$|,0[0-9]{2}\b", text):
        return ""
    sizes = " and ".join(str(int(part)) for part in text.split(","))
    warning = "in {flag}, a comma separates sizes and never thousands; {flag} was read as {sizes}"
    return say(warning, flag=flag, sizes=sizes)
