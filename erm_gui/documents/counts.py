"""Whole numbers as people type them: 1000, 1,000, 1e9, 2^192."""

import re
from decimal import Decimal, DecimalException

from erm_gui.errors import InputError
from erm_gui.theory.sample_complexity import MAX_LOG2_K, PRECISE

NUMBER = r"(?:[0-9]{1,3}(?:[,_ ][0-9]{3})+|[0-9]+)(?:\.[0-9]*)?(?:[eE]\+?[0-9]+)?"
COUNT = re.compile(rf"\+?({NUMBER})(?: ?(?:\^|\*\*) ?({NUMBER}))?")
MAX_K = PRECISE.power(2, MAX_LOG2_K)


def read_k(text: str, name: str = "k") -> Decimal:
    return _read(name, text, MAX_K, f"2^{MAX_LOG2_K}")


def read_count(text: str, name: str, most: int) -> int:
    return int(_read(name, text, Decimal(most), f"{most:,}"))


def _read(name: str, text: str, most: Decimal, most_in_words: str) -> Decimal:
    problem = InputError(
        f"{name} must be a whole number from 1 to {most_in_words}, "
        f"written like 1000, 1,000, 1e6 or 2**16, not {text[:40]!r}"
    )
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
