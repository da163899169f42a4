import pytest

from erm_gui.reports.curves import curves_report
from erm_gui.scene.source import Source
from erm_gui.theory.methods import Method


@pytest.mark.parametrize(("trials", "words"), [(1, "over 1 trial ("), (2, "over 2 trials (")])
def test_the_report_counts_its_trials(trials, words):
    assert (
        words in curves_report(Source("square"), Method.named("stump"), (10,), trials, 1, 0.05).text
    )
