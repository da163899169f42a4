"""LaTeX to SVG, by MathJax in a small JavaScript engine. It is slow, so it runs in a worker."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import get_args

import quickjs

from erm_gui.errors import InputError
from erm_gui.words.plain_svg import plain_svg
from erm_gui.words.rich_text import Idea, stand_in_color
from erm_gui.words.speech import spoken_formula

MAX_MACROS = 10_000  # characters
MAX_DEPTH = 20  # of scripts, fractions and accents inside each other
MAX_PARTS = 5_000  # symbols and groups, once macros are expanded
MAX_BYTES, MAX_SECONDS = 200_000_000, 10  # for whatever those limits miss
COMPONENTS = "core", "adaptors/liteDOM", "input/tex-base", "output/svg", "output/svg/fonts/tex"
PACKAGES = """
    ams newcommand configmacros amscd boldsymbol braket enclose cancel centernot color gensymb
    mathtools textmacros upgreek verb
"""

ENDLESS = "a macro calls itself, or grows too large"
FAULTS = {  # by MathJax's names, and those of typeset.js. Any other keeps MathJax's words.
    "UndefinedControlSequence": "there is no command {last_word}",
    "UnknownEnv": "there is no environment {last_word}",
    "MissingArgFor": "{last_word} lacks an argument",
    "MissingScript": "^ and _ need something after them",
    "ExtraLeftMissingRight": r"each \left needs a \right",
    "DoubleExponent": "two superscripts in a row need braces",
    "DoubleSubscripts": "two subscripts in a row need braces",
    "ExtraOpenMissingClose": "its braces do not match",
    "ExtraCloseMissingOpen": "its braces do not match",
    "MissingCloseBrace": "its braces do not match",
    "MaxMacroSub1": ENDLESS,
    "MaxMacroSub2": ENDLESS,
    "MaxBufferSize": ENDLESS,
    "TooDeep": f"it is nested more than {MAX_DEPTH} deep, or a macro calls itself",
    "TooLarge": f"it has more than {MAX_PARTS:,} parts, or a macro calls itself",
    "Reference": r"\ref and \eqref have no numbered equation to point to",
    "Misplaced": "{last_word} has no table to stand in",
    "LineBreak": r"\\ needs an environment around it, such as aligned",
    "NotADefinition": "“{last_word}” stands outside any definition",
}
PLAIN_WORDS = re.compile(r"\\text\{[^{}$\n\\]*\}")
COMMENT = re.compile(r"(\\.)|(?<!\d)%.*\n")
ARRAY_COLUMNS = re.compile(r"\\begin\{array\}\s*(?:\[[tcb]\])?(?:\s*\{((?:[^{}]|\{[^{}]*\})*)\})?")


@lru_cache(maxsize=256)
def typeset(latex: str, inline: bool = False, macros: str = "") -> bytes:
    """All of it is drawn, or an InputError says why not."""
    latex, macros = _prepared(latex), _prepared(f"{macros}\n")
    for idea in get_args(Idea):
        latex = re.sub(rf"\\{idea}(?=\{{)", rf"\\textcolor{{{stand_in_color(idea)}}}", latex)
    outcome = _outcome(latex, inline, macros)
    if outcome.get("id") in ("LineBreak", "Misplaced") and re.search(r"\\\\|\\newline", latex):
        rows = "aligned" if re.search(r"(?<!\\)&", latex) else "gathered"
        outcome = _outcome(rf"\begin{{{rows}}}{{}}{latex}\end{{{rows}}}", inline, macros)
    if "svg" in outcome:
        return plain_svg(outcome["svg"], label=spoken_formula(outcome["line"]))
    message = outcome["message"]
    if fault := FAULTS.get(outcome["id"]):
        raise InputError(fault.format(last_word=message.rpartition(" ")[2]))
    raise InputError(message[:1].lower() + message[1:])


def typeset_all(
    formulas: tuple[tuple[str, bool], ...], macros: str = ""
) -> list[tuple[str, bytes | InputError]]:
    def outcome(latex: str, inline: bool) -> bytes | InputError:
        try:
            return typeset(latex, inline, macros)
        except InputError as error:
            return error

    return [(latex, outcome(latex, inline)) for latex, inline in formulas]


def check_macros(macros: str) -> None:
    if len(macros) > MAX_MACROS:
        raise InputError(f"the macros are longer than {MAX_MACROS:,} characters")
    try:
        typeset("", macros=macros)
    except InputError as error:
        raise InputError(f"in the macros, {error}") from None


def _prepared(latex: str) -> str:
    """Without what MathJax would pass over in silence, or lacks."""
    if found := re.search("[\0-\b\v\f\x0e-\x1f\ud800-\udfff\ufffe\uffff]", latex):
        raise InputError(f"it holds the unprintable character U+{ord(found[0]):04X}")
    latex = PLAIN_WORDS.sub(lambda words: re.sub(r"(?<!\\)[%&_]", r"\\\g<0>", words[0]), latex)
    latex = latex.replace(r"\text{", r"\textrm{")  # which may stand inside another
    latex = COMMENT.sub(r"\1", latex)
    latex = re.sub(r"(?<!\\)(\\\\\s*)+$", "", latex)
    if "%" in re.sub(r"\\.", "", latex):
        raise InputError(r"% would hide the rest of its line; for a percent sign, type \%")
    for columns in ARRAY_COLUMNS.findall(latex):
        if not re.fullmatch(r"(?:[lcr|:\s]|@\{(?:\\[,;! ]|\\q?quad|\s)*\})+", columns):
            raise InputError("an array needs its columns as l, c, r and |")
    latex = re.sub(r"(\\begin\{(?:aligned|gathered)\})(?=\s*\[(?![tcb]\]))", r"\1{}", latex)
    return re.sub(r"(\\(?:re)?newcommand|\\providecommand)\*", r"\1", latex)


def _outcome(latex: str, inline: bool, macros: str) -> dict[str, str]:
    limits = {"depth": MAX_DEPTH, "parts": MAX_PARTS, "characters": MAX_MACROS}
    try:
        return _mathjax()(latex, inline, macros, limits, run_gc=False)
    except quickjs.JSException:  # it ran out of time or memory
        raise InputError("it takes too much work to typeset") from None


@cache
def _mathjax() -> quickjs.Function:
    names = *COMPONENTS, *(f"input/tex/extensions/{name}" for name in PACKAGES.split())
    scripts = [files("mathjax") / f"static/mathjax/es5/{name}.js" for name in names]
    scripts += [files("erm_gui.words") / name for name in ("read_out.js", "typeset.js")]
    start = f"var global = globalThis, MathJax = {{}}, PACKAGES = {['base', *PACKAGES.split()]}"
    source = ";\n".join([start, *(script.read_text(encoding="utf-8") for script in scripts)])
    function = quickjs.Function("typeset", source)
    function.set_max_stack_size(4_000_000)  # half of what its thread has
    function.set_memory_limit(MAX_BYTES)
    function.set_time_limit(MAX_SECONDS)
    return function
