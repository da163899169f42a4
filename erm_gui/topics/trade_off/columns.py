"""The numbers behind the Trade-off pictures, by panel."""

from erm_gui.storage.sheets import Sheet
from erm_gui.topics.trade_off.results import TradeOffResults
from erm_gui.topics.trade_off.selection import HELD_OUT
from erm_gui.topics.trade_off.settings import VALIDATION


def ladder_columns(results: TradeOffResults) -> Sheet:
    climb, floors = results.climb.current, results.floors
    if climb is None or floors is None:
        return []
    sheet: Sheet = [
        (results.symbol, results.sizes),
        ("training_error", climb.training),
        ("true_error", climb.true),
        ("bayes_error", [each.bayes for each in floors]),
    ]
    if results.on_a_table:
        unseen = [None] * len(climb.true) if climb.unseen is None else climb.unseen
        sheet = [*sheet, ("unseen_error", unseen)]
    if results.scene.shows(VALIDATION) and (scores := results.selection.in_trials):
        rules = {"held_out_error": HELD_OUT, "k_fold_error": results.selection.cross}
        sheet = [*sheet, *((name, scores[rule].mean(axis=0)) for name, rule in rules.items())]
    if not results.of_classes:
        return sheet
    return [
        *sheet,
        (
            f"best_{'in_class' if results.is_exact else 'found'}_error",
            [each.best_in_class for each in floors],
        ),
        ("gamma", results.gammas),
    ]


def classes_columns(results: TradeOffResults) -> Sheet:
    bars = results.bars
    sheet: Sheet = [
        ("class", [bar.class_id for bar in bars]),
        ("true_error", [bar.true_error for bar in bars]),
        ("bayes_error", [bar.floors and bar.floors.bayes for bar in bars]),
        ("best_error", [bar.floors and bar.floors.best_in_class for bar in bars]),
    ]
    if not results.on_a_table:
        return sheet
    return [*sheet, ("unseen_error", [bar.unseen_error for bar in bars])]


def rules_columns(results: TradeOffResults) -> Sheet:
    losses = results.losses
    return [
        ("rule", [loss.rule for loss in losses]),
        ("mean_loss", [loss.mean for loss in losses]),
        ("standard_error", [loss.standard_error for loss in losses]),
    ]
