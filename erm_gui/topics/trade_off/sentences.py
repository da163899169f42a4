"""What to notice in each Trade-off picture. A U is claimed only where the curve has one."""

from itertools import compress

import numpy as np

from erm_gui.experiments.curves import Unseen
from erm_gui.experiments.evidence import LEAST_TRIALS
from erm_gui.scene.layers import TERMS, TRUE_ERROR
from erm_gui.theory.classes import FAMILIES, class_named
from erm_gui.topics.trade_off.results import (
    NEGLIGIBLE,
    RungMeans,
    TradeOffResults,
    merits_of,
    worse_than_best,
)
from erm_gui.topics.trade_off.settings import BEST_RUNG
from erm_gui.words.notation import in_a_row, say
from erm_gui.words.phrases import counted, in_a_sentence, listed, stopped_early

# By the shape of the curve. Each has a sentence for one best rung and one for several,
# and then the same two for a table.
OF_CLASSES = {
    "U": (
        "At <size> = {m:,} {basis}, {best} is best: "
        "smaller loses to approximation error, bigger to {cost}.",
        "At <size> = {m:,} {basis}, the best {symbol} lies from {low:,g} to {high:,g}: "
        "smaller loses to approximation error, bigger to {cost}.",
        "At <size> = {m:,} {basis}, {best} is best on unseen rows: "
        "smaller misses the shape of <distribution>, bigger follows the sample’s luck.",
        "At <size> = {m:,} {basis}, {symbol} from {low:,g} to {high:,g} does best on unseen rows: "
        "smaller misses the shape of <distribution>, bigger follows the sample’s luck.",
    ),
    "rises": (
        "At <size> = {m:,} {basis}, a bigger class only costs: {best} is best.",
        "At <size> = {m:,} {basis}, a bigger class only costs: "
        "the best {symbol} lies from {low:,g} to {high:,g}.",
        "At <size> = {m:,} {basis}, a bigger class only costs: {best} is best on unseen rows.",
        "At <size> = {m:,} {basis}, a bigger class only costs: "
        "{symbol} from {low:,g} to {high:,g} does best on unseen rows.",
    ),
    "falls": (
        "At <size> = {m:,} {basis}, there is data enough for a big class: {best} is best.",
        "At <size> = {m:,} {basis}, there is data enough for a big class: "
        "the best {symbol} lies from {low:,g} to {high:,g}.",
        "At <size> = {m:,} {basis}, there is data enough for a big class: "
        "{best} is best on unseen rows.",
        "At <size> = {m:,} {basis}, there is data enough for a big class: "
        "{symbol} from {low:,g} to {high:,g} does best on unseen rows.",
    ),
}
OF_A_LEARNER = {
    "U": (
        "At <size> = {m:,} {basis}, {best} is best: "
        "simpler misses the shape of <distribution>, more complex follows the sample’s luck.",
        "At <size> = {m:,} {basis}, it does best with {symbol} from {low:,g} to {high:,g}: "
        "simpler misses the shape of <distribution>, more complex follows the sample’s luck.",
        "At <size> = {m:,} {basis}, {best} is best on unseen rows: "
        "simpler misses the shape of <distribution>, more complex follows the sample’s luck.",
        "At <size> = {m:,} {basis}, {symbol} from {low:,g} to {high:,g} does best on unseen rows: "
        "simpler misses the shape of <distribution>, more complex follows the sample’s luck.",
    ),
    "rises": (
        "At <size> = {m:,} {basis}, complexity only costs: {best} is best.",
        "At <size> = {m:,} {basis}, complexity only costs: "
        "it does best with {symbol} from {low:,g} to {high:,g}.",
        "At <size> = {m:,} {basis}, complexity only costs: {best} is best on unseen rows.",
        "At <size> = {m:,} {basis}, complexity only costs: "
        "{symbol} from {low:,g} to {high:,g} does best on unseen rows.",
    ),
    "falls": (
        "At <size> = {m:,} {basis}, complexity does no clear harm: {best} is best.",
        "At <size> = {m:,} {basis}, complexity does no clear harm: "
        "it does best with {symbol} from {low:,g} to {high:,g}.",
        "At <size> = {m:,} {basis}, complexity does no clear harm: {best} is best on unseen rows.",
        "At <size> = {m:,} {basis}, complexity does no clear harm: "
        "{symbol} from {low:,g} to {high:,g} does best on unseen rows.",
    ),
    "levels off": (
        "At <size> = {m:,} {basis}, {best} is best; <true error> levels off near {last:.2f}.",
        "At <size> = {m:,} {basis}, it does best with {symbol} from {low:,g} to {high:,g}; "
        "<true error> levels off near {last:.2f}.",
        "At <size> = {m:,} {basis}, {best} is best on unseen rows; "
        "unseen error levels off near {last:.2f}.",
        "At <size> = {m:,} {basis}, {symbol} from {low:,g} to {high:,g} does best on unseen rows; "
        "unseen error levels off near {last:.2f}.",
    ),
}
SHAPES = {(True, True): "U", (False, True): "rises", (True, False): "falls"}  # by the worse ends
OF_THE_BARS = (  # in the same order
    "With exact ERM at <size> = {m:,}, {names} do best (mean of {trials}).",
    "With exact ERM at <size> = {m:,}, {count} of the classes are too close to call "
    "(mean of {trials}).",
    "With exact ERM at <size> = {m:,}, {names} do best on unseen rows (mean of {trials}).",
    "With exact ERM at <size> = {m:,}, {count} of the classes are too close to call on unseen rows "
    "(mean of {trials}).",
)


def about_ladder(results: TradeOffResults) -> str:
    means = results.means.current
    if means is None:
        return "Running trials…"
    if results.has_no_row_left and results.scene.shows(TRUE_ERROR):
        return _no_row_left(results)
    basis, cost = "(mean of {trials})", "estimation error"
    if results.of_classes and not results.learner.has_guarantee:
        basis, cost = "(mean of {trials} of {name}, not ERM)", "overfitting"
    name, good = in_a_sentence(results.learner.title), list(compress(results.sizes, ~means.worse))
    about = _about_classes if results.of_classes else _about_learner
    sentence = say(
        about(results, means, (len(good) > 1) + 2 * results.on_a_table),
        m=results.ladder.m,
        basis=say(basis, trials=counted(means.trials, "trial"), name=name),
        best=results.rung_name(means.best_rung),
        peak=results.rung_name(results.peak or 0),
        symbol=results.symbol,
        low=min(good),
        high=max(good),
        error=results.merit_name,
        last=means.merit[-1],
        cost=cost,
    )
    return in_a_row(sentence, "" if results.of_classes else stopped_early(means.stopped_early))


def _about_classes(results: TradeOffResults, means: RungMeans, variant: int) -> str:
    if not (results.scene.shows(TRUE_ERROR) and results.scene.shows(BEST_RUNG)):
        return "At <size> = {m:,} {basis}, which size would you choose?"
    if means.ranked_trials >= LEAST_TRIALS:
        if means.levels_off:
            return (
                "At <size> = {m:,} {basis}, there is no U: {error} levels off near {last:.2f}, "
                "while <tolerance> keeps growing."
            )
        if shape := SHAPES.get((means.worse[0], means.worse[-1])):
            return OF_CLASSES[shape][variant]
        if np.ptp(means.merit) <= 2 * NEGLIGIBLE:
            return "At <size> = {m:,} {basis}, the size of the class hardly matters."
    return "At <size> = {m:,} {basis}, it is too early to say which size is best."


def _about_learner(results: TradeOffResults, means: RungMeans, variant: int) -> str:
    if not (results.scene.shows(TRUE_ERROR) and results.scene.shows(BEST_RUNG)):
        return "At <size> = {m:,} {basis}, which would you choose?"
    if means.ranked_trials < LEAST_TRIALS:
        return "At <size> = {m:,} {basis}, it is too early to say which is best."
    if results.peak is not None:
        return (
            "At <size> = {m:,} {basis}, {error} descends twice. It peaks at {peak}, "
            "near where <training error> reaches 0, and falls back to {last:.2f}."
        )
    if means.levels_off and means.worse[0]:
        return OF_A_LEARNER["levels off"][variant]
    if shape := SHAPES.get((means.worse[0], means.worse[-1])):
        return OF_A_LEARNER[shape][variant]
    return "At <size> = {m:,} {basis}, none is clearly best."


def _no_row_left(results: TradeOffResults) -> str:
    return say(
        "At <size> = {m:,}, most samples hold every row, "
        "so no unseen row is left to tell which is best. Lower <size>.",
        m=results.ladder.m,
    )


def about_bars(results: TradeOffResults) -> str:
    if not results.scene.shows(TERMS):
        return "Which class would you expect to do best?"
    m = results.ladder.m
    bars = [bar for bar in results.bars if m <= class_named(bar.class_id).max_m]
    count = min(len(bar.errors) * bool(bar.floors) for bar in bars)
    if count < min(LEAST_TRIALS, results.ladder.trials):
        return "Running trials…"
    true = np.column_stack([bar.errors[:count] for bar in bars])
    unseen = np.concatenate([np.array(bar.unseen)[:, :count] for bar in bars], axis=-1)
    errors, has_rows = merits_of(true, Unseen(*unseen), results.on_a_table)
    if not has_rows.any():
        return _no_row_left(results)
    worse = worse_than_best(errors[has_rows])
    names = [in_a_sentence(FAMILIES[bar.class_id].title) for bar in compress(bars, ~worse)]
    template = OF_THE_BARS[(len(names) > 2) + 2 * results.on_a_table]
    trials = counted(int(has_rows.sum()), "trial")
    lead = say(template, m=m, names=listed(names), count=len(names), trials=trials)
    is_exact = all(bar.best_is_exact for bar in results.bars)
    return in_a_row(lead, "" if is_exact else say("† <best> is the best found."))


def about_rules(results: TradeOffResults) -> str:
    if not results.scene.shows(TRUE_ERROR):
        return "Which rule would you trust?"
    if results.ladder.trials < LEAST_TRIALS:
        return say("It takes at least {count} trials to tell.", count=LEAST_TRIALS)
    if results.has_no_row_left:
        return _no_row_left(results)
    means = results.finished_means
    if means and means.ranked_trials < LEAST_TRIALS:
        return say("It takes at least {count} trials with unseen rows to tell.", count=LEAST_TRIALS)
    if not (losses := results.losses):
        return "Running trials…"
    worse = worse_than_best(np.column_stack([loss.excess for loss in losses]))
    leaders = [loss.rule for loss in compress(losses, ~worse)]
    template = "Over {trials}, {rules} lose least."
    if not worse.any():
        template = "Over {trials}, no rule is clearly best."
    elif len(leaders) == 1:
        template = "Over {trials}, {rules} loses least."
    verdict = say(template, trials=counted(len(losses[0].excess), "trial"), rules=listed(leaders))
    gains = any(round(loss.mean, 3) < 0 for loss in losses)
    note = "A rule can get below 0, since it chooses anew for each sample." if gains else ""
    return in_a_row(verdict, note)
