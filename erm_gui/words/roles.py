"""What there are symbols for. A role's name is its key in files and in sentences."""

from typing import NamedTuple


class Role(NamedTuple):
    title: str  # to stand within a sentence
    usual: str
    spares: str = ""  # to give way to, if a notation has another use for the usual letter


ROLES = {
    "size": Role("the sample size", "m"),  # or the number of flips
    "distribution": Role("the distribution", "D"),
    "class": Role("the class", "H"),
    "hypothesis": Role("a hypothesis", "h"),
    "pick": Role("ERM’s pick", "ĥ"),
    "best": Role("the best in the class", "h*"),
    "bayes": Role("the Bayes classifier", "g"),
    "training": Role("the error on the sample", "ε̂"),
    "true": Role("the error on the distribution", "ε"),
    "tolerance": Role("the tolerance", "γ"),
    "failure": Role("the chance that a bound fails", "δ"),
    "members": Role("the size of a finite class", "k"),
    "vc": Role("the VC dimension", "VC"),
    "dimensions": Role("the number of input dimensions", "n"),
    "input": Role("a point", "x"),
    "output": Role("a point’s label", "y"),
    "chance": Role("a coin’s chance of heads", "φ", "pμq"),
    "estimate": Role("the share of heads", "φ̂", "νqρ"),
    "rademacher": Role("the Rademacher complexity", "R", "ℜℛρ"),
    "growth": Role("the growth function", "growth", "Πτ"),
    "probability": Role("probability", "P", "ℙ"),
    "rival": Role("a practical learner’s pick", "h̃", "urv"),
    "sample": Role("the sample", "S", "TZ"),
    "loss": Role("a practical learner’s loss", "L", "ℓλ"),
    "coins": Role("the number of coins or folds", "k", "jcq"),
    "tests": Role("the number of test points", "n", "tTq"),
    "cells": Role("the number of cells or features", "N", "CBJ"),
    "lines": Role("the number of lines, pieces or neighbors", "K", "JBT"),
    "degree": Role("a polynomial’s degree", "P", "Qqr"),
    "sharpness": Role("a kernel’s sharpness", "G", "σβ"),
    "parameters": Role("the number of parameters", "d", "pwq"),
    "bits": Role("the bits of a parameter", "b", "Bβ"),
    "frequency": Role("a sine wave’s frequency", "ω", "θα"),
    "target": Role("a target curve", "f", "tcF"),
    "average": Role("the mean of the fits", "ḡ", "āūō"),
    "spread": Role("the noise’s standard deviation", "σ", "sτς"),
    "penalty": Role("the weight of a penalty", "λ", "αρκ"),
}
# No picture has both, or none has both as a bare letter. Any other two might meet.
MAY_SHARE = [
    {"members", "coins"},
    {"dimensions", "tests"},
    {"probability", "degree"},
    {"bayes", "target"},
]
