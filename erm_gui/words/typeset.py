"""LaTeX to SVG. It takes several frames, so it runs in a worker."""

import re
from functools import lru_cache
from itertools import accumulate
from typing import get_args

from erm_gui.errors import InputError
from erm_gui.words.rich_text import TYPESET_PIXELS, Idea, stand_in_color

# ziamath stretches these over twice the width of a letter, unless they are spacing characters.
SMALL_ACCENTS = {"<mo>&#x00302;": "&#710;", '<mo stretchy="false">&#x0007E;': "&#732;"}
FAULTS = {
    "MissingSuperScriptOrSubscriptError": "^ and _ need something after them",
    "ExtraLeftOrMissingRightError": r"each \left needs a \right",
    "DoubleSuperscriptsError": "two superscripts in a row need braces",
    "DoubleSubscriptsError": "two subscripts in a row need braces",
    "MissingEndError": r"each \begin needs an \end",
}


@lru_cache(maxsize=256)
def typeset(latex: str, inline: bool = False) -> bytes:
    from ziamath.config import config  # slow to import, and only workers need it
    from ziamath.tex import tex2mml
    from ziamath.zmath import Math

    config.svg2 = False  # Qt cannot read SVG 2's symbols
    depths = [0, *accumulate({"{": 1, "}": -1}.get(t, 0) for t in re.findall(r"\\.|[{}]", latex))]
    if min(depths) < 0 or depths[-1]:
        raise InputError("its braces do not match")
    for idea in get_args(Idea):
        latex = re.sub(rf"\\{idea}(?=\{{)", rf"\\textcolor{{{stand_in_color(idea)}}}", latex)
    try:
        mathml = tex2mml(latex, inline)
        if not (unknown := re.search(r"<mi>(\\\w*)", mathml)):
            for wide, small in SMALL_ACCENTS.items():
                mathml = mathml.replace(wide, f'<mo stretchy="false">{small}')
            return Math(mathml, size=TYPESET_PIXELS).svg().encode()
    except Exception as error:  # the two libraries raise many kinds, and few with any words
        general = "a command lacks an argument, or a symbol is out of place"
        raise InputError(FAULTS.get(type(error).__name__, general)) from None
    raise InputError(f"there is no command {unknown[1]}")


def typeset_all(formulas: tuple[tuple[str, bool], ...]) -> list[tuple[str, bytes | InputError]]:
    def outcome(latex: str, inline: bool) -> bytes | InputError:
        try:
            return typeset(latex, inline)
        except InputError as error:
            return error

    return [(latex, outcome(latex, inline)) for latex, inline in formulas]
