"""What to notice in each Trade-off picture. A U is claimed only where the curve has one."""

from erm_gui.results.trade_off.results import NEGLIGIBLE, TradeOffResults
from erm_gui.theory.classes import FAMILIES
from erm_gui.wording import counted, in_a_sentence


def about_ladder(results: TradeOffResults) -> str:
    climb = results.climb.current
    if climb is None:
        return "Running trials…"
    setting = f"At m = {results.ladder.m:,} (mean of {counted(climb.trials, 'trial')}"
    if not results.is_erm:
        setting += f" of {in_a_sentence(results.rungs[0].learner.title)}, not ERM"
    if not (results.scene.shows("true-error") and results.scene.shows("best-rung")):
        return f"{setting}), which size would you choose?"
    best = results.rung_name(climb.best_rung)
    falls, rises = climb.true[[0, -1]] - climb.true.min() > 2 * NEGLIGIBLE
    if climb.levels_off:
        return (
            f"{setting}), there is no U: true error levels off near {climb.true[-1]:.2f}, "
            "while γ keeps growing."
        )
    if falls and rises:
        cost = "estimation error" if results.is_erm else "overfitting"
        return (
            f"{setting}), {best} is best: smaller loses to approximation error, bigger to {cost}."
        )
    if rises:
        return f"{setting}), a bigger class only costs: {best} is best."
    if falls:
        return f"{setting}), there is data enough for a big class: {best} is best."
    return f"{setting}), the size of the class hardly matters."


def about_bars(results: TradeOffResults) -> str:
    if not results.scene.shows("terms"):
        return "Which class would you expect to do best?"
    ready = [(bar.true_error, bar) for bar in results.bars if bar.true_error is not None]
    if len(ready) < 2:
        return "Running trials…"
    least = min(error for error, _ in ready)
    leaders = [bar for error, bar in ready if error - least <= NEGLIGIBLE]
    titles = [FAMILIES[bar.class_id].title.lower() for bar in leaders]
    lead = f"{' and '.join(titles)} do best"
    if len(leaders) > 2:
        lead = f"{len(leaders)} of the classes do about equally well"
    trials = counted(min(bar.trials for _, bar in ready), "trial")
    note = "" if all(bar.best_is_exact for bar in results.bars) else " † h* is the best found."
    return f"With exact ERM at m = {results.ladder.m:,}, {lead} (mean of {trials}).{note}"
