"""The numbers behind the Trade-off pictures, by panel."""

from erm_gui.documents.sheets import Sheet, Sheets
from erm_gui.results.trade_off.results import TradeOffResults


def _ladder(results: TradeOffResults) -> Sheet:
    climb, floors = results.climb.current, results.floors
    if climb is None or floors is None:
        return []
    sheet: Sheet = [
        (results.symbol, results.sizes),
        ("training_error", climb.training),
        ("true_error", climb.true),
        ("bayes_error", [each.bayes for each in floors]),
    ]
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


def _classes(results: TradeOffResults) -> Sheet:
    bars = results.bars
    return [
        ("class", [bar.class_id for bar in bars]),
        ("true_error", [bar.true_error for bar in bars]),
        ("bayes_error", [bar.floors and bar.floors.bayes for bar in bars]),
        ("best_error", [bar.floors and bar.floors.best_in_class for bar in bars]),
    ]


TRADE_OFF_SHEETS: Sheets = {"ladder": _ladder, "classes": _classes}
