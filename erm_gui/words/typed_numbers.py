"""Numbers typed into a box. Points and commas mean different things in different countries."""

import re

_DIGITS = re.compile(r"([.,]?[0-9](?:[0-9.,_ ]*[0-9])?\.?)([eE][-+]?[0-9]+)?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}(?:[,_ ][0-9]{3})+(?:\.[0-9]*)?")
_ONE_MARK = re.compile(r"([0-9]*)([.,])([0-9]+)")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,][0-9]{3}")


def doubt_about_count(text: str) -> str:
    """Why the marks in a count leave its value open; empty if they do not."""
    for digits, exponent in _DIGITS.findall(text):
        one_mark = _ONE_MARK.fullmatch(digits)
        if one_mark and _reads_two_ways(digits, one_mark[2], exponent):
            whole, _, fraction = one_mark.groups()
            decimal = f"{whole or 0}.{fraction}".rstrip("0").rstrip(".")
            return (
                f"{digits}{exponent} could mean {(whole + fraction).lstrip('0') or 0}{exponent} "
                f"or {decimal}{exponent}"
            )
        if digits.count(".") > 1 or (re.search("[,_ ]", digits) and not _GROUPED.fullmatch(digits)):
            return f"{digits} does not group its digits as 1,000,000 does"
    return ""


def _reads_two_ways(digits: str, mark: str, exponent: str) -> bool:
    """1,000 is how the app itself writes a thousand, and 1.024e3 is how science does."""
    if mark == ",":
        return bool(exponent) or not _THOUSANDS.fullmatch(digits)
    return not exponent and bool(_THOUSANDS.fullmatch(digits))


def typed_value(text: str, is_count: bool) -> float | None:
    """In a count a comma groups thousands; in a fraction it is the decimal mark."""
    try:
        if is_count:
            value = float(re.sub("(?<=[0-9])[,_ ](?=[0-9])", "", text))
            return value if value.is_integer() and not doubt_about_count(text) else None
        return None if "_" in text else float(text.replace(",", "."))
    except ValueError:
        return None
