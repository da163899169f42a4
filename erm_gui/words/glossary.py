"""What the symbols and terms mean, for Help and for the pointer."""

import re
from functools import lru_cache
from textwrap import fill

# A key lists the spellings of one entry.
GLOSSARY = {
    "Learning": {
        "D": "The distribution that points and their labels come from. A learner never sees it.",
        "x₁, x₂": "A point’s two coordinates, or features.",
        "●, ▲": "A point with label 0, and one with label 1.",
        "m": "The size of the sample: so many points, or flips, each drawn independently.",
        "h": "A hypothesis: a rule that answers 0 or 1 at every point.",
        "H": "The class: the hypotheses that the learner may choose from.",
        "ε̂, training error": "The share of the sample that a hypothesis gets wrong.",
        "ε, true error": "The chance that a hypothesis gets a new point from D wrong.",
        "unseen error, unseen rows": "The share of mistakes on the rows of a table that the sample "
        "did not draw. True error counts the drawn ones too, and so rewards memorizing.",
        "ERM": "Empirical risk minimization: pick a member of H with the least training error.",
        "ĥ": "ERM’s pick. Its teeth point to the side that it labels 1.",
        "h̃": "The pick of a practical learner, which need not make the fewest mistakes.",
        "h*": "The member of H with the least true error. Finding it takes D.",
        "g": "The Bayes classifier: the best of all rules, in H or not.",
        "earlier picks": "What ERM picked on the samples before this one.",
        "this sample": "The one on the plane. The curves are means over many others.",
        "chance of ▲ 1": "Among points with this x₁. Where it is above ½, it pays to say 1.",
        "margin": "A point’s score, with the sign that makes it positive where the pick is right. "
        "It grows with the weights, so it is no distance.",
    },
    "Where error comes from": {
        "irreducible": "ε(g). The labels overlap, and no rule can undo that.",
        "approximation": "ε(h*) − ε(g). What the class cannot express. It acts as bias.",
        "estimation": "ε(ĥ) − ε(h*). The price of a finite sample. It acts as variance.",
        "excess over g": "ε(h̃) − ε(g). The app finds no h* for this learner, to split it further.",
        "†, best found": "h* could not be found exactly, so the best one found stands in for it.",
    },
    "Without the truth": {
        "test error, new points": "The share of mistakes on n new points from D. The bar around it "
        "is Hoeffding’s interval, ±√(ln(2/δ) / 2n).",
        "pinned": "An earlier pick, scored on the sample and the D that are in view now.",
        "held-out": "Learn from 70% of the sample, and count mistakes on the other 30%.",
        "fold": "Hold out each part of the sample in turn, and learn from the others.",
        "loss against the best": "A rule’s mean true error, less that of the size that is best on "
        "average. The thin line reaches one standard error each way.",
    },
    "Bounds": {
        "φ": "A coin’s chance of heads.",
        "φ̂": "The share of heads in m flips, which estimates φ.",
        "γ": "How far an estimate, such as a training error, may be from the truth. A bound "
        "keeps to it with probability at least 1 − δ.",
        "2γ": "The most that ERM’s true error can be above h*’s, if every estimate is within γ.",
        "δ": "The chance, over samples, with which a bound may fail.",
        "k, K": "The number of coins, hypotheses, pieces of a class, or neighbors that vote.",
        "N": "The number of cells in a grid, or of random features.",
        "P": "The chance of what follows in brackets; for polynomials, their degree.",
        "d, b": "The number of parameters, and the bits that store each one.",
        "R, Rademacher complexity": "How well H fits random labels: the mean of 1 − 2ε̂(ĥ) on them.",
        "Rademacher bound": "It measures the class on D, as R, in place of counting its members.",
        "Realizable bound": "For a finite H with a perfect member, ERM’s true error is at most γ, "
        "with probability at least 1 − δ.",
        "least possible": "No learner has a lower error, on average over the random truths.",
        "unseen": "A cell without a training point. Nothing tells a learner its label.",
        "slope": "On logarithmic axes, an error that falls like mˢ is a line of slope s.",
        "1/m": "The fast rate: ten times the data, a tenth of the error. Its slope is −1.",
        "1/√m": "The slow rate: a tenth of the error takes 100 times the data. Its slope is −½.",
        "says nothing": "No error or chance is above 1, so a bound up here is empty.",
        "uniform convergence": "Every member of H has its two errors within γ, all at once.",
    },
    "Shattering": {
        "shatter": "H shatters m points if it can give them all 2ᵐ labelings.",
        "2ᵐ": "The number of ways to label m points with 0 and 1.",
        "VC": "The VC dimension: the size of the largest set that H shatters. It is infinite "
        "if H shatters sets of every size.",
        "growth function, most possible": "The most labelings that H can give any m points.",
        "Sauer’s bound": "The most labelings that any class of this VC dimension can give.",
        "ω": "The frequency of the wave sin(ωx₁), and its only parameter.",
        "n, ℝⁿ": "The number of input dimensions, and their space. The plane is ℝ².",
    },
}
MEANINGS = {
    term: meaning
    for section in GLOSSARY.values()
    for terms, meaning in section.items()
    for term in terms.split(", ")
}
HATS = "\N{COMBINING CIRCUMFLEX ACCENT}\N{COMBINING TILDE}"
_SPELLINGS = "|".join(map(re.escape, sorted(MEANINGS, key=len, reverse=True)))
TERM = re.compile(rf"(?<![^\W\d_])(?<!’)(?:{_SPELLINGS})(?![^\W\d_]|[{HATS}])")
TYPESET = {
    r"\hat\varepsilon": "ε̂", r"\varepsilon": "ε", r"\hat\varphi": "φ̂", r"\varphi": "φ",
    r"\hat h": "ĥ", "h^*": "h*", r"\gamma": "γ", r"\delta": "δ",
}  # fmt: skip
LINE = 72  # characters


@lru_cache(maxsize=64)
def explained(text: str, phrases: bool = True) -> str:
    """A line for each symbol in a text, and perhaps for each term that is spelled out."""
    found: dict[str, list[str]] = {}
    for term in dict.fromkeys(TERM.findall(text)):
        if phrases or len(term) <= 3:
            found.setdefault(MEANINGS[term], []).append(term)
    lines = (f"{', '.join(terms)}:  {meaning}" for meaning, terms in found.items())
    return "\n".join(fill(line, LINE, subsequent_indent="     ") for line in lines)


def explained_formula(latex: str) -> str:
    for command, symbol in TYPESET.items():
        latex = latex.replace(command, f" {symbol} ")
    return explained(latex, phrases=False)
