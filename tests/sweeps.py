"""Parameters of which some run only with --long."""

from itertools import cycle, islice, product

import pytest


def long(*values):
    return pytest.param(*values, marks=pytest.mark.long)


def long_except(cases, *everyday):
    assert all(case in cases for case in everyday)
    return [case if case in everyday else long(case) for case in cases]


def diagonal(*axes):
    """Just enough combinations for each value to come up."""
    return list(islice(zip(*map(cycle, axes), strict=True), max(map(len, axes))))


def crossed(*axes):
    """Every combination with --long, and otherwise the diagonal."""
    everyday = diagonal(*axes)
    return [case if case in everyday else long(*case) for case in product(*axes)]
