"""What the symbols and terms mean, for Help and for the pointer."""

import re
from collections.abc import Iterable
from functools import lru_cache
from textwrap import fill

from erm_gui.words.notation import Notation, in_a_row, in_force, worded
from erm_gui.words.scripts import OPEN

# A key lists the spellings of one entry.
SECTIONS = {
    "Learning": {
        "<distribution>": "The distribution that points and their labels come from. A learner "
        "never sees it.",
        "<across>, <up>": "A point’s two coordinates, or features.",
        "●, ▲": "A point with label <zero>, and one with label <one>.",
        "<size>": "The size of the sample: so many points, or flips, each drawn independently.",
        "<hypothesis>": "A hypothesis: a rule that answers <zero> or <one> at every point.",
        "<class>": "The class: the hypotheses that the learner may choose from.",
        "<training>, <training error>": "The share of the sample that a hypothesis gets wrong.",
        "<true>, <true error>": "The chance that a hypothesis gets a new point from <distribution> "
        "wrong.",
        "unseen error, unseen rows": "The share of mistakes on the rows of a table that the sample "
        "did not draw. <True error> counts the drawn ones too, and so rewards memorizing.",
        "ERM": "Empirical risk minimization: pick a member of <class> with the least "
        "<training error>.",
        "<pick>": "ERM’s pick. Its teeth point to the side that it labels <one>.",
        "<rival>": "The pick of a practical learner, which need not make the fewest mistakes.",
        "<best>": "The member of <class> with the least <true error>. Finding it takes "
        "<distribution>.",
        "<bayes>": "The Bayes classifier: the best of all rules, in <class> or not.",
        "earlier picks": "What ERM picked on the samples before this one.",
        "this sample": "The one on the plane. The curves are means over many others.",
        "chance of ▲ <one>": "Among points with this <across>. Where it is above ½, it pays to say "
        "<one>.",
        "margin": "Of a line: its distance to the nearest point. Of a point, under a loss: its "
        "score, positive where the pick is right, which grows with the weights and is no distance.",
        "support vector, support vectors": "The points nearest to a line that makes no mistake. "
        "They alone hold the widest such line in place.",
    },
    "Where error comes from": {
        "irreducible": "<true>(<bayes>). The labels overlap, and no rule can undo that.",
        "approximation": "<true>(<best>) − <true>(<bayes>). What the class cannot express. It acts "
        "as bias.",
        "estimation": "<true>(<pick>) − <true>(<best>). The price of a finite sample. It acts as "
        "variance.",
        "excess over <bayes>": "<true>(<rival>) − <true>(<bayes>). The app finds no <best> for "
        "this learner, to split it further.",
        "†, best found": "<best> could not be found exactly, so the best one found stands in for "
        "it.",
    },
    "Squared loss": {
        "<target>": "The target: the curve that the outputs scatter around.",
        "<spread>": "The standard deviation of that scatter. No curve has a <true error> below "
        "<spread>².",
        "<average>, mean fit": "The mean of the fits to all samples. The band around it reaches "
        "one standard deviation each way.",
        "bias²": "‖<average> − <target>‖²: the mean square of the mean fit’s miss.",
        "variance": "Under squared loss, the mean of ‖<pick> − <average>‖²: how far the fits "
        "scatter.",
        "sliver": "‖<average> − <best>‖². It is part of bias², and also of estimation error.",
        "<penalty>": "The fit has the least <training error> + <penalty> × its own mean square.",
        "infinite variance": "Random inputs may bunch, and the fit then swings without limit.",
        "unsettled": "Rare samples outweigh the rest, so a mean of trials would mislead.",
    },
    "Without the truth": {
        "test error, new points": "The share of mistakes on <tests> new points from "
        "<distribution>. The bar around it is Hoeffding’s interval, ±√(ln(2/<failure>) / "
        "2<tests>).",
        "pinned": "An earlier pick, scored on the sample and the <distribution> that are in view "
        "now.",
        "held-out": "Learn from 70% of the sample, and count mistakes on the other 30%.",
        "fold": "Hold out each part of the sample in turn, and learn from the others.",
        "loss against the best": "A rule’s mean <true error>, less that of the size that is best "
        "on average. The thin line reaches one standard error each way.",
    },
    "Bounds": {
        "<chance>": "A coin’s chance of heads.",
        "<estimate>": "The share of heads in <size> flips, which estimates <chance>.",
        "<tolerance>": "How far an estimate, such as <a training error>, may be from the truth. A "
        "bound keeps to it with probability at least 1 − <failure>.",
        "2<tolerance>": "The most that ERM’s <true error> can be above <best>’s, if every estimate "
        "is within <tolerance>.",
        "<failure>": "The chance, over samples, with which a bound may fail.",
        "<members>, <coins>, <lines>": "The number of coins, hypotheses, pieces of a class, or "
        "neighbors that vote.",
        "<cells>": "The number of cells in a grid, or of random features.",
        "<probability>, <degree>": "The chance of what follows in brackets; for polynomials, their "
        "degree.",
        "<parameters>, <bits>": "The number of parameters, and the bits that store each one.",
        "<rademacher>, Rademacher complexity": "How well <class> fits random labels: the mean of 1 "
        "− 2<training>(<pick>) on them.",
        "Rademacher bound": "It measures the class on <distribution>, as <rademacher>, in place of "
        "counting its members.",
        "Realizable bound": "For a finite <class> with a perfect member, ERM’s <true error> is at "
        "most <tolerance>, with probability at least 1 − <failure>.",
        "PAC, probably, approximately": "Probably approximately correct: with probability at least "
        "1 − <failure>, the pick’s <true error> is at most <tolerance>.",
        "least possible": "No learner has a lower error, on average over the random truths.",
        "unseen": "A cell without a training point. Nothing tells a learner its label.",
        "slope": "On logarithmic axes, an error that falls like <size>ˢ is a line of slope s.",
        "1/<size>": "The fast rate: ten times the data, a tenth of the error. Its slope is −1.",
        "1/√<size>": "The slow rate: a tenth of the error takes 100 times the data. Its slope is "
        "−½.",
        "says nothing": "No error or chance is above 1, so a bound up here is empty.",
        "uniform convergence": "Every member of <class> has its two errors within <tolerance>, all "
        "at once.",
    },
    "Shattering": {
        "shatter": "<class> shatters <size> points if it can give them all <labelings> labelings.",
        "<labelings>": "The number of ways to label <size> points with <zero> and <one>.",
        "<vc>": "The VC dimension: the size of the largest set that <class> shatters. It is "
        "infinite if <class> shatters sets of every size.",
        "growth function, <growth>(<size>)": "The most labelings that <class> can give any <size> "
        "points.",
        "Sauer’s bound": "The most labelings that any class of this VC dimension can give.",
        "<frequency>": "The frequency of the wave sin(<frequency><across>), and its only "
        "parameter.",
        "<dimensions>, <space>": "The number of input dimensions, and their space. The plane is "
        "ℝ².",
    },
}
BOOKS_APPROXIMATION = "The book’s approximation error includes the irreducible error as well."
BREAK_POINT = "The least <size> for which <class> shatters no set of <size> points: <vc> + 1."
HATS = "\N{COMBINING CIRCUMFLEX ACCENT}\N{COMBINING TILDE}\N{COMBINING MACRON}"
LINE = 72  # characters


def glossary() -> dict[str, dict[str, str]]:
    """By section, in the notation in force."""
    return {
        name: {", ".join(_terms(key, in_force())): worded(each) for key, each in entries.items()}
        for name, entries in _sections(in_force()).items()
    }


def with_books_remark(about_approximation: str, notation: Notation) -> str:
    differs = notation.approximation_includes_irreducible
    return in_a_row(about_approximation, BOOKS_APPROXIMATION if differs else "")


def explained(text: str, phrases: bool = True) -> str:
    """A line for each symbol in a text, and perhaps for each term that is spelled out."""
    return _explained(text, phrases, in_force())


def explained_formula(latex: str) -> str:
    symbols = {each.latex: each.text for each in in_force().spelled.values()}
    in_words = _any_of(symbols).sub(lambda match: f" {symbols[match[0]]} ", latex)
    return explained(in_words, phrases=False)


def _sections(notation: Notation) -> dict[str, dict[str, str]]:
    sections = {name: dict(entries) for name, entries in SECTIONS.items()}
    terms = sections["Where error comes from"]
    terms["approximation"] = with_books_remark(terms["approximation"], notation)
    if notation.words["tests"] != notation.words["dimensions"]:
        sections["Without the truth"]["<tests>"] = "The number of test points."
    if notation.break_point:
        sections["Shattering"]["break point"] = BREAK_POINT
    return sections


def _terms(key: str, notation: Notation) -> dict[str, bool]:
    """Each with whether it is a symbol, or about as short as one."""
    return {
        worded(term, notation): len(re.sub("<[a-z]+>", "x", term)) <= 3 for term in key.split(", ")
    }


def _any_of(terms: Iterable[str]) -> re.Pattern[str]:
    """As whole words, and not as the base of a hat or a script."""
    spellings = "|".join(map(re.escape, sorted(terms, key=len, reverse=True)))
    return re.compile(rf"(?<![^\W\d_])(?<![’\\])(?:{spellings})(?![^\W\d_]|[{HATS}{OPEN}])")


@lru_cache(maxsize=2)
def _meanings(notation: Notation) -> tuple[re.Pattern[str], dict[str, tuple[str, bool]]]:
    meanings = {
        term: (worded(meaning, notation), is_short)
        for entries in _sections(notation).values()
        for key, meaning in entries.items()
        for term, is_short in _terms(key, notation).items()
    }
    return _any_of(meanings), meanings


@lru_cache(maxsize=64)
def _explained(text: str, phrases: bool, notation: Notation) -> str:
    pattern, meanings = _meanings(notation)
    found: dict[str, list[str]] = {}
    for term in dict.fromkeys(pattern.findall(text)):
        meaning, is_short = meanings[term]
        if phrases or is_short:
            found.setdefault(meaning, []).append(term)
    lines = (f"{', '.join(terms)}:  {meaning}" for meaning, terms in found.items())
    return "\n".join(fill(line, LINE, subsequent_indent="     ") for line in lines)
