"""What to notice in each picture. A bound is said to fail only where the runs show it."""

from erm_gui.scene.layers import BOUND, EXACT, RUNS
from erm_gui.topics.common.runs import RUNNING
from erm_gui.topics.one_coin.results import MOST_FLIPS_DRAWN, OneCoinResults
from erm_gui.words.number_styles import number, scientific
from erm_gui.words.phrases import counted


def about_coin(results: OneCoinResults) -> str:
    shows, m = results.scene.shows, results.coin.m
    subject = "h’s training error" if results.fixed_line else "the share of heads"
    if not shows(RUNS):
        return f"How often will {subject} be off by more than γ = {number(results.settings.gamma)}?"
    if not len(results.runs):
        return RUNNING
    runs = counted(len(results.runs), "run")
    parts = [f"In {results.off.sum():,} of {runs}, {subject} was off by more than γ."]
    if shows(EXACT):
        parts.append(f"The exact chance is {scientific.of_log(results.log_exact(m))}.")
    if shows(BOUND):
        parts.append(_promise(results.log_bound(m)))
    return " ".join(parts)


def about_tails(results: OneCoinResults) -> str:
    if not results.scene.shows(BOUND):
        return "How fast does the chance fall as m grows?"
    return "Hoeffding’s bound is a straight line here: it falls exponentially in m, whatever φ is."


def about_flips(results: OneCoinResults) -> str:
    if not results.scene.shows(RUNS):
        return "Each run starts afresh."
    if results.last_run is None:
        return RUNNING
    heads, m = int(results.last_run[0].sum()), results.coin.m
    cut = f" (first {MOST_FLIPS_DRAWN} shown)" if m > MOST_FLIPS_DRAWN else ""
    if results.fixed_line:
        return f"h was fixed first. Its mistakes are the heads: {heads:,} of {m:,}{cut}."
    return f"{counted(heads, 'head')} (●) in {counted(m, 'flip')}{cut}."


def _promise(log_bound: float) -> str:
    if log_bound >= 0:
        return "Hoeffding’s bound is above 1, and says nothing."
    return f"Hoeffding allows {scientific.up.of_log(log_bound)}."
