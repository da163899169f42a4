"""Sentences name their symbols by role, as in "<pick> makes {count} mistakes"."""

import re
from functools import cache

SYMBOLS = {
    "distribution": "D",
    "size": "m",  # of the sample, or the number of flips
    "class": "H",
    "hypothesis": "h",
    "pick": "ĥ",
    "rival": "h̃",  # a practical learner's pick
    "best": "h*",
    "bayes": "g",
    "training": "ε̂",  # error
    "true": "ε",
    "tolerance": "γ",
    "failure": "δ",
    "members": "k",  # of a finite class, or the number of coins
    "vc": "VC",
    "dimensions": "n",
    "tests": "n",
    "chance": "φ",  # of heads
    "estimate": "φ̂",
    "rademacher": "R",
    "across": "x₁",
    "frequency": "ω",  # of a sine wave
    "cells": "N",
    "lines": "K",
    "labelings": "2ᵐ",  # all those of a set of points
    "parameters": "d",
    "bits": "b",
    "zero": "0",  # the labels
    "one": "1",
}


def say(template: str, **values: object) -> str:
    """The values go in last, so that a user's text among them stays as it is."""
    return _with_symbols(template).format_map(values)


def in_a_row(*sentences: str) -> str:
    """Those that are not empty."""
    return " ".join(filter(None, sentences))


@cache
def _with_symbols(template: str) -> str:
    return re.sub(r"<([a-z]+)>", lambda role: SYMBOLS[role[1]], template)
