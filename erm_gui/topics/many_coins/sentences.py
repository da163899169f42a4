"""What to notice in each picture. A bound is said to fail only where the runs show it."""

from math import exp, log, sqrt

from erm_gui.experiments.evidence import STANDARD_ERRORS, highest_rate
from erm_gui.scene.layers import BOUND, EXACT, RUNS
from erm_gui.topics.common.runs import RUNNING
from erm_gui.topics.many_coins.results import ManyCoinsResults
from erm_gui.topics.one_coin.settings import CHOSEN
from erm_gui.words.number_styles import chance, percent, scientific
from erm_gui.words.phrases import counted

NEARLY_TIGHT = log(1.25)


def about_coins(results: ManyCoinsResults) -> str:
    shows, noun, runs = results.scene.shows, results.noun, len(results.runs)
    fewest = "mistakes" if noun == "line" else "heads"
    if not (shows(RUNS) and shows(CHOSEN)):
        return f"Now pick the {noun} with the fewest {fewest}. How often will it be off?"
    if not runs:
        return RUNNING
    rate, single = results.single_rates[-1], results.log_bound(1)
    seen = f"The one with the fewest {fewest} was off in {percent(rate)} of {counted(runs, 'run')}"
    if single >= 0 or not shows(BOUND):
        return f"{seen}."
    promise = f"For a {noun} fixed beforehand, Hoeffding allows {chance.up.of_log(single)}."
    if rate > exp(single) + STANDARD_ERRORS * sqrt(max(exp(single), 1 / runs) / runs):
        return f"{promise} {seen}: it was chosen after looking."
    if noun == "line" and results.settings.coins > 1 and highest_rate(rate, runs) <= exp(single):
        return f"{promise} {seen}: similar lines fail together, so choosing costs little."
    return f"{promise} {seen}."


def about_union(results: ManyCoinsResults) -> str:
    sums, exact, k = results.log_sums, results.log_exact, results.settings.coins
    if not (results.scene.shows(EXACT) and results.scene.shows(RUNS)):
        return "How does the chance grow with k?"
    if sums is None or not len(results.runs):
        return RUNNING
    if sums[-1] == -float("inf"):
        return "No estimate can be off by that much."
    if exact is None:
        seen = f"Some line was off in {percent(results.any_rates[-1])} of the runs"
        loose = sums[-1] > log(2 * highest_rate(results.any_rates[-1], len(results.runs)))
        total = scientific.of_log(sums[-1])
        return f"{seen}; the single chances add up to {total}." + (
            " Similar lines fail together." if loose else ""
        )
    last = int((sums - exact <= NEARLY_TIGHT).sum()) - 1
    if results.sizes[last] == k:
        return "Independent coins seldom fail together, so the sum is nearly tight."
    total, truth = (scientific.of_log(each[last]) for each in (sums, exact))
    return (
        "For independent coins the sum is nearly tight while it is small: "
        f"at k = {results.sizes[last]:,}, {total} against {truth}."
    )


def about_events(results: ManyCoinsResults) -> str:
    events = results.events
    scale = "Each area is Hoeffding’s bound; the overlaps are a sketch."
    if events.each >= 1:
        return f"With m = {events.m:,}, Hoeffding’s bound is above 1: each event may fill the box."
    if not results.scene.shows(BOUND):
        return f"{scale} How much can they cover?"
    if events.sum >= 1:
        return f"{scale} Their sum is above 1, and says nothing."
    if events.m >= events.enough:
        return f"{scale} They cover at most their sum, which is below δ."
    return f"{scale} They cover at most their sum."
