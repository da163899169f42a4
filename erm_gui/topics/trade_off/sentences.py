"""What to notice in each Trade-off picture. A U is claimed only where the curve has one."""

from itertools import compress

import numpy as np

from erm_gui.experiments.curves import Unseen
from erm_gui.experiments.evidence import LEAST_TRIALS
from erm_gui.scene.layers import TERMS, TRUE_ERROR
from erm_gui.theory.classes import FAMILIES, class_named
from erm_gui.topics.trade_off.results import NEGLIGIBLE, Climb, TradeOffResults, worse_than_best
from erm_gui.topics.trade_off.settings import BEST_RUNG
from erm_gui.words.phrases import counted, in_a_sentence, listed, stopped_early


def about_ladder(results: TradeOffResults) -> str:
    climb = results.climb.current
    if climb is None:
        return "Running trials…"
    if results.has_no_row_left and results.scene.shows(TRUE_ERROR):
        return _no_row_left(results)
    setting = f"At m = {results.ladder.m:,} (mean of {counted(climb.trials, 'trial')}"
    if not results.of_classes:
        return f"{setting}), {_about_learner(results, climb)}{stopped_early(climb.stopped_early)}"
    if not results.is_erm:
        setting += f" of {in_a_sentence(results.rungs[0].learner.title)}, not ERM"
    if not (results.scene.shows(TRUE_ERROR) and results.scene.shows(BEST_RUNG)):
        return f"{setting}), which size would you choose?"
    if climb.ranked_trials < LEAST_TRIALS:
        return f"{setting}), it is too early to say which size is best."
    best, (falls, rises) = _best(results, climb), climb.worse[[0, -1]]
    if climb.levels_off:
        return (
            f"{setting}), there is no U: {results.merit_name} levels off near "
            f"{climb.merit[-1]:.2f}, while γ keeps growing."
        )
    if falls and rises and results.on_a_table:
        return (
            f"{setting}), {best}: smaller misses the shape of D, bigger follows the sample’s luck."
        )
    if falls and rises:
        cost = "estimation error" if results.is_erm else "overfitting"
        return f"{setting}), {best}: smaller loses to approximation error, bigger to {cost}."
    if rises:
        return f"{setting}), a bigger class only costs: {best}."
    if falls:
        return f"{setting}), there is data enough for a big class: {best}."
    if np.ptp(climb.merit) > 2 * NEGLIGIBLE:
        return f"{setting}), it is too early to say which size is best."
    return f"{setting}), the size of the class hardly matters."


def _no_row_left(results: TradeOffResults) -> str:
    return (
        f"At m = {results.ladder.m:,}, most samples hold every row, "
        "so no unseen row is left to tell which is best. Lower m."
    )


def _about_learner(results: TradeOffResults, climb: Climb) -> str:
    if not (results.scene.shows(TRUE_ERROR) and results.scene.shows(BEST_RUNG)):
        return "which would you choose?"
    if climb.ranked_trials < LEAST_TRIALS:
        return "it is too early to say which is best."
    if results.peak is not None:
        return (
            f"{results.merit_name} descends twice. It peaks at {results.rung_name(results.peak)}, "
            f"near where training error reaches 0, and falls back to {climb.merit[-1]:.2f}."
        )
    best, (falls, rises) = _best(results, climb), climb.worse[[0, -1]]
    if climb.levels_off and falls:
        return f"{best}; {results.merit_name} levels off near {climb.merit[-1]:.2f}."
    if falls and rises:
        return f"{best}: simpler misses the shape of D, more complex follows the sample’s luck."
    if rises:
        return f"complexity only costs: {best}."
    if falls:
        return f"complexity does no clear harm: {best}."
    return "none is clearly best."


def _best(results: TradeOffResults, climb: Climb) -> str:
    good = list(compress(results.sizes, ~climb.worse))
    if len(good) == 1 and results.on_a_table:
        return f"{results.rung_name(climb.best_rung)} is best on unseen rows"
    if len(good) == 1:
        return f"{results.rung_name(climb.best_rung)} is best"
    span = f"from {min(good):,g} to {max(good):,g}"
    if results.on_a_table:
        return f"{results.symbol} {span} does best on unseen rows"
    if results.of_classes:
        return f"the best {results.symbol} lies {span}"
    return f"it does best with {results.symbol} {span}"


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
    errors, has_rows = results.merits_of(true, Unseen(*unseen))
    if not has_rows.any():
        return _no_row_left(results)
    worse = worse_than_best(errors[has_rows])
    leaders = [FAMILIES[bar.class_id].title.lower() for bar in compress(bars, ~worse)]
    lead, trials = f"{' and '.join(leaders)} do best", counted(int(has_rows.sum()), "trial")
    if results.on_a_table:
        lead = f"{' and '.join(leaders)} do best on unseen rows"
    if len(leaders) > 2:
        lead = f"{len(leaders)} of the classes are too close to call"
    if len(leaders) > 2 and results.on_a_table:
        lead = f"{len(leaders)} of the classes are too close to call on unseen rows"
    note = "" if all(bar.best_is_exact for bar in results.bars) else " † h* is the best found."
    return f"With exact ERM at m = {results.ladder.m:,}, {lead} (mean of {trials}).{note}"


def about_rules(results: TradeOffResults) -> str:
    if not results.scene.shows(TRUE_ERROR):
        return "Which rule would you trust?"
    if results.ladder.trials < LEAST_TRIALS:
        return f"It takes at least {LEAST_TRIALS} trials to tell."
    if results.has_no_row_left:
        return _no_row_left(results)
    climb = results.finished_climb
    if climb and climb.ranked_trials < LEAST_TRIALS:
        return f"It takes at least {LEAST_TRIALS} trials with unseen rows to tell."
    if not (losses := results.losses):
        return "Running trials…"
    worse = worse_than_best(np.column_stack([loss.excess for loss in losses]))
    leaders, trials = [loss.rule for loss in compress(losses, ~worse)], len(losses[0].excess)
    verdict = f"{listed(leaders)} {'lose' if leaders[1:] else 'loses'} least"
    verdict = verdict if worse.any() else "no rule is clearly best"
    gain = any(round(loss.mean, 3) < 0 for loss in losses)
    note = " A rule can get below 0, since it chooses anew for each sample." * gain
    return f"Over {counted(trials, 'trial')}, {verdict}.{note}"
