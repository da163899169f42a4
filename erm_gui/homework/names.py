"""When two spellings are one name. A name seeds a student's numbers, so this may never change."""

import re
import unicodedata
from itertools import groupby

LIKE_AN_APOSTROPHE = re.compile("[‘’‛ʻʼʹ′´`]")
BLANK_LETTERS = re.compile("[\u034f\u115f\u1160\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# Capitals lose a Greek accent, and I is the capital of either Turkish i.
LOST_IN_CAPITALS = re.compile("(?<=[α-ω])[\u0300-\u036f]+|(?<=i)\u0307")


def normalized(name: str) -> str:
    """Capitals, spacing, invisible marks and the way of typing a sign make no difference."""
    letters = unicodedata.normalize("NFKD", folded(LIKE_AN_APOSTROPHE.sub("'", name)))
    seen = ({"Cf": "", "Pd": "-"}.get(unicodedata.category(each), each) for each in letters)
    plain = BLANK_LETTERS.sub("", "".join(seen))
    return folded(LOST_IN_CAPITALS.sub("", plain).replace("ı", "i"))


def folded(name: str) -> str:
    """All that 0.2.0 did to a name."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def for_a_file(text: str, most_bytes: int) -> str:
    """Its words with hyphens between. Vowel signs are no letters, but belong to them."""
    seen = (each for each in text if unicodedata.category(each) != "Cf")
    runs = groupby(seen, lambda each: unicodedata.category(each)[0] in "LMN")
    words = "-".join("".join(run) for is_word, run in runs if is_word)
    return words.encode()[:most_bytes].decode(errors="ignore").rstrip("-")
