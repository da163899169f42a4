"""The sample sizes that come of common mistakes in solving a bound for m."""

from collections.abc import Iterator
from math import ceil, log

from erm_gui.topics.common.topic import Slip
from erm_gui.topics.how_much_data.results import DataResults


def size_slips(results: DataResults) -> Iterator[Slip]:
    if results.given.unknown == "m":
        yield Slip(results.m - 1, "{given} is just too few: <size> must be rounded up.")
        yield from (Slip(ceil(m), reason) for m, reason in _wrong_formulas(results))


def _wrong_formulas(results: DataResults) -> Iterator[tuple[float, str]]:
    given, guarantee, delta = results.given, results.guarantee, results.delta
    gamma, m = given.gamma, guarantee.rough_m(given.gamma, delta)
    if given.kind in ("finite", "bits", "vc"):
        yield (
            guarantee.rough_m(gamma, 2 * delta),
            "{given} covers one side only: a gap can go either way, so the logarithm has a 2.",
        )
    if given.kind in ("finite", "bits"):
        yield 2 * m, "{given} lacks the 2 in the denominator."
        yield m * gamma, "{given} divides by <tolerance>, where its square belongs."
    if given.kind == "bits":
        yield (
            (given.bits * given.parameters + log(2 / delta)) / (2 * gamma**2),
            "{given} lacks the factor ln 2: ln <members> is <bits> × <parameters> × ln 2.",
        )
    if given.kind == "realizable-vc":
        yield m * log(2), "{given} uses ln, but both logarithms are to base 2."
        yield m / gamma, "{given} is the slow rate: here <tolerance> is not squared."
    if given.kind == "rectangle":
        yield m / 4, "{given} gives each strip the mass <tolerance>, but the four must share it."
        yield (
            guarantee.rough_m(gamma, 4 * delta),
            "{given} covers one strip only: any of four may be empty, so each gets <failure>/4.",
        )
    if given.kind in ("finite", "realizable", "rectangle"):
        yield m / log(10), "{given} uses the logarithm to base 10, not ln."
    if given.kind == "realizable":
        two_sided = guarantee.rough_m(gamma, delta / 2)
        yield two_sided, "{given} has a 2 in the logarithm, but here only one side can go wrong."
        yield (
            two_sided / (2 * gamma),
            "{given} is the slow rate: with a perfect hypothesis, <tolerance> is not squared.",
        )
