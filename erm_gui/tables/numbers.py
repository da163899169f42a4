"""Numbers as people write them, and the ways to write that there is none."""

import re
from collections.abc import Iterable

UNITS = "%$€£¥"
# Such words can be labels, so they mean "missing" only where a number belongs.
NO_NUMBER = frozenset({"-", "--", "–", "—", ".", "*", "none", "nil", "missing"})
NO_VALUE = frozenset(
    {"", "?", "na", "n/a", "n.a.", "<na>", "nan", "-nan", "null", "<null>", "\\n"}
    | {"#n/a", "#div/0!", "#value!", "#num!", "#ref!", "#name?", "#null!"}
)

_TWO_WAYS = re.compile(r"[^0-9.,]*[1-9][0-9]{0,2}[.,][0-9]{3}(?![0-9.,]).*")


def _pattern(mark: str, other: str) -> re.Pattern[str]:
    whole = rf"(?:[0-9]+|[1-9][0-9]{{0,2}}(?:[{other} '’\u00a0\u202f][0-9]{{3}})+)"
    digits = rf"(?:{whole}(?:[{mark}][0-9]*)?|[{mark}][0-9]+)(?:[eE][-+−]?[0-9]+)?"
    return re.compile(rf"(?:[-+−]?[$€£¥]?|[$€£¥]\s?[-−]?){digits}(?:\s?[{UNITS}])?")


def _plain(mark: str, other: str) -> dict[int, int | None]:
    return str.maketrans(mark + "−", ".-", other + UNITS + " '’\u00a0\u202f")


_PATTERNS = {".": _pattern(".", ","), ",": _pattern(",", ".")}
_PLAIN = {".": _plain(".", ","), ",": _plain(",", ".")}


def number(cell: str, mark: str) -> float | None:
    """The value, given the decimal mark. The other mark may group thousands."""
    if not _PATTERNS[mark].fullmatch(cell):
        return None
    return float("".join(cell.split()).translate(_PLAIN[mark]))


def is_number(cell: str) -> bool:
    return bool(_PATTERNS["."].fullmatch(cell) or _PATTERNS[","].fullmatch(cell))


def reads_two_ways(cell: str) -> bool:
    """Whether a number's one mark, as in 1.234, may be a decimal mark or may group thousands."""
    return bool(_TWO_WAYS.fullmatch(cell))


def is_gap(cell: str) -> bool:
    """Where a number belongs."""
    word = cell.lower()
    return word in NO_VALUE or word in NO_NUMBER


def is_text(cell: str) -> bool:
    return not is_number(cell) and not is_gap(cell)


def has_two_numbers(cells: list[str]) -> bool:
    numbers = filter(is_number, cells)
    return bool(next(numbers, "") and next(numbers, ""))


def evident_mark(cells: Iterable[str]) -> str | None:
    """The decimal mark of most cells that can be read in one way only; 1,234 tells nothing."""
    votes = {".": 0, ",": 0}
    for cell in cells:
        if "," in cell or "." in cell:
            point, comma = _PATTERNS["."].fullmatch(cell), _PATTERNS[","].fullmatch(cell)
            if bool(point) != bool(comma):
                votes["." if point else ","] += 1
    return max(votes, key=votes.__getitem__) if any(votes.values()) else None
