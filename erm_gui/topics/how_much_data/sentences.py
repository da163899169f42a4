"""What to notice in each Bounds picture. A bound is said to fail only where the runs show it."""

from math import exp, log, sqrt

from erm_gui.experiments.evidence import LEAST_TRIALS, STANDARD_ERRORS, highest_rate
from erm_gui.number_styles import (
    chance,
    hundredths,
    number,
    percent,
    scientific,
    small_number,
    thousandths,
)
from erm_gui.results.bounds.coin import MOST_FLIPS_DRAWN, CoinResults
from erm_gui.results.bounds.crowd import CrowdResults
from erm_gui.results.bounds.data import DataResults
from erm_gui.results.bounds.stored import STORED
from erm_gui.results.bounds.tube import TubeResults
from erm_gui.theory.hoeffding import is_off
from erm_gui.wording import counted

RUNNING = "Running…"
RARE = "That has a chance of at most δ."
NEARLY_TIGHT = log(1.25)

CHAIN = (
    "How large can ĥ’s true error be? Find it on the axis.",
    "ĥ is in the tube, so its true error is at most its training error plus γ.",
    "ERM picked ĥ, so h* fits the sample no better: its dot is no lower.",
    "h* is in the tube too. So ERM loses at most 2γ against the best in the class.",
)


def about_coin(results: CoinResults) -> str:
    shows, m = results.scene.shows, results.coin.m
    subject = "h’s training error" if results.judge else "the share of heads"
    if not shows("runs"):
        return f"How often will {subject} be off by more than γ = {number(results.proof.gamma)}?"
    if not len(results.runs):
        return RUNNING
    runs = counted(len(results.runs), "run")
    parts = [f"In {results.off.sum():,} of {runs}, {subject} was off by more than γ."]
    if shows("exact"):
        parts.append(f"The exact chance is {scientific.of_log(results.log_exact(m))}.")
    if shows("bound"):
        parts.append(_promise(results.log_bound(m)))
    return " ".join(parts)


def about_tails(results: CoinResults) -> str:
    if not results.scene.shows("bound"):
        return "How fast does the chance fall as m grows?"
    return "Hoeffding’s bound is a straight line here: it falls exponentially in m, whatever φ is."


def about_flips(results: CoinResults) -> str:
    if not results.scene.shows("runs"):
        return "Each run starts afresh."
    if results.last_run is None:
        return RUNNING
    heads, m = int(results.last_run[0].sum()), results.coin.m
    cut = f" (first {MOST_FLIPS_DRAWN} shown)" if m > MOST_FLIPS_DRAWN else ""
    if results.judge:
        return f"h was fixed first. Its mistakes are the heads: {heads:,} of {m:,}{cut}."
    return f"{counted(heads, 'head')} (●) in {counted(m, 'flip')}{cut}."


def about_crowd(results: CrowdResults) -> str:
    shows, noun, runs = results.scene.shows, results.noun, len(results.runs)
    fewest = "mistakes" if noun == "line" else "heads"
    if not (shows("runs") and shows("chosen")):
        return f"Now pick the {noun} with the fewest {fewest}. How often will it be off?"
    if not runs:
        return RUNNING
    rate, single = results.single_rates[-1], results.log_bound(1)
    seen = f"The one with the fewest {fewest} was off in {percent(rate)} of {counted(runs, 'run')}"
    if single >= 0 or not shows("bound"):
        return f"{seen}."
    promise = f"For a {noun} fixed beforehand, Hoeffding allows {chance.up.of_log(single)}."
    if rate > exp(single) + STANDARD_ERRORS * sqrt(max(exp(single), 1 / runs) / runs):
        return f"{promise} {seen}: it was chosen after looking."
    if noun == "line" and results.proof.coins > 1 and highest_rate(rate, runs) <= exp(single):
        return f"{promise} {seen}: similar lines fail together, so choosing costs little."
    return f"{promise} {seen}."


def about_union(results: CrowdResults) -> str:
    sums, exact, k = results.log_sums, results.log_exact, results.proof.coins
    if not (results.scene.shows("exact") and results.scene.shows("runs")):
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


def about_events(results: CrowdResults) -> str:
    events = results.events
    scale = "Each area is Hoeffding’s bound; the overlaps are a sketch."
    if events.each >= 1:
        return f"With m = {events.m:,}, Hoeffding’s bound is above 1: each event may fill the box."
    if not results.scene.shows("bound"):
        return f"{scale} How much can they cover?"
    if events.sum >= 1:
        return f"{scale} Their sum is above 1, and says nothing."
    if events.m >= events.enough:
        return f"{scale} They cover at most their sum, which is below δ."
    return f"{scale} They cover at most their sum."


def about_tube(results: TubeResults) -> str:
    errors, gamma, shows = results.errors.current, results.gamma, results.scene.shows
    if not (shows("true-error") and shows("runs")):
        return "Each line will be a dot. How far from the diagonal will the farthest be?"
    if errors is None:
        return RUNNING
    if step := results.chain_step:
        if broken := [link for link in errors.broken_links(gamma) if link < step]:
            culprit = "ĥ" if broken[0] == 1 else "h*"
            return f"On this sample {culprit} is out of the tube, and the chain breaks. {RARE}"
        return CHAIN[step - 1]
    if not results.is_complete:
        return f"Each line becomes a dot: {results.dots:,} of {len(errors.true):,} so far."
    start = f"Each dot is one of {counted(len(errors.true), 'line')}."
    if not shows("bound"):
        return f"{start} The largest gap is {abs(errors.deviations).max():.3f}."
    if gamma >= 1:
        return f"{start} With so few points γ is {hundredths.up(gamma)}, which says nothing."
    if outside := int(is_off(errors.deviations, gamma).sum()):
        return f"{start} On this sample {outside:,} left the tube. {RARE}"
    return f"{start} All are in the tube at once; the chance of that is at least 1 − δ."


def about_line(results: TubeResults) -> str:
    errors, member = results.errors.current, results.singled_out
    if errors is None or member is None:
        cut = len(results.drawn_sample) < results.draw.m
        hints = results.scene.shows("hints")
        start = "Point at a dot to see its line." if hints else "Each dot is a line on this plane."
        return start + cut * f" The first {len(results.drawn_sample)} points are shown."
    true, training = errors.true[member], errors.training[member]
    return f"Line {member + 1:,}: true error {true:.3f}, training error {training:.3f}."


def about_gaps(results: TubeResults) -> str:
    if not (results.scene.shows("runs") and results.scene.shows("true-error")):
        return "How often will some dot leave the tube?"
    if not len(results.runs):
        return RUNNING
    samples = counted(len(results.runs), "sample")
    if not results.scene.shows("bound"):
        return f"Measured on {samples}."
    allowed = chance.up(results.delta)
    seen = f"A dot left the tube in {results.escapes:,} of {samples}; δ allows {allowed}."
    return seen + (
        f" A γ of {thousandths.up(results.quantile)} would have done." if results.quantile else ""
    )


def about_calculator(results: DataResults) -> str:
    given = results.scene.calculator
    if not results.scene.shows("bound"):
        return "How does the number of points grow with the class?"
    if results.says_nothing:
        return f"With m = {results.m:,} this bound says nothing."
    growth = {
        "finite": "m grows only with the logarithm of k.",
        "bits": "m is linear in the number of parameters.",
    }.get(given.kind, "m is about linear in the VC dimension.")
    texts = results.written
    if results.is_realizable:
        return (
            f"With m = {texts['m']}, every hypothesis without training mistakes has true error at "
            f"most {texts['gamma']}, but for a chance of at most {texts['delta']}. "
            "That covers ERM if ε(h*) = 0."
        )
    return (
        f"With m = {texts['m']}, every training error is within {texts['gamma']} of the true one, "
        f"but for a chance of at most {texts['delta']}. {growth}"
    )


def about_stored(results: DataResults) -> str:
    few, more, most = (each.classifiers for each in STORED)
    return (
        "Each line is ax₁ + bx₂ + c = 0 with integers a, b, c. Some bit patterns agree, "
        f"which leaves {few:,}, {more:,} and {most:,} classifiers."
    )


def about_target(results: DataResults) -> str:
    target, name = number(results.target), results.allowance_name
    if results.target_is_promised:
        limit = scientific.up(results.allowance)
        return f"The bound keeps ERM within {name} = {limit} of h*. When does it really get there?"
    if results.proof.target:
        return f"When does ERM really come within {target} of h*?"
    return f"{name} is out of the measurable range. When does ERM come within {target} of h*?"


def about_needed(results: DataResults) -> str:
    name = f"{results.allowance_name} = " * results.target_is_promised
    within = f"within {name}{number(results.target)} of h*"
    if not results.scene.shows("runs"):
        return f"How many points will ERM need to come {within}?"
    if not len(results.needed):
        return RUNNING
    slope, runs = small_number(results.slope), counted(len(results.runs), "run")
    if len(results.runs) < LEAST_TRIALS:
        return f"So far {runs}: too few to say how many points bring ERM {within}."
    return (
        f"For hyperplanes on separable data, about {slope} × VC points bring ERM {within} "
        f"(mean of {runs})."
    )


def about_looseness(results: DataResults) -> str:
    if not (results.scene.shows("runs") and results.scene.shows("bound")):
        return "How much more will the bound ask for?"
    if not len(results.needed):
        return RUNNING
    if len(results.runs) < LEAST_TRIALS:
        return "More runs will show how many times too much the bound asks for."
    vc, m = results.needed[-1]
    factor = number(float(f"{results.promised(int(vc)) / m:.2g}"))
    return f"For the same error the VC bound asks {factor} times as many: it must cover every D."


def _promise(log_bound: float) -> str:
    if log_bound >= 0:
        return "Hoeffding’s bound is above 1, and says nothing."
    return f"Hoeffding allows {scientific.up.of_log(log_bound)}."
