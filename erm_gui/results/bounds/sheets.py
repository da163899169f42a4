"""The numbers behind the Bounds pictures, by panel. A chance that may underflow is a logarithm."""

from erm_gui.documents.sheets import Sheet, Sheets
from erm_gui.results.bounds.coin import CoinResults
from erm_gui.results.bounds.crowd import CrowdResults
from erm_gui.results.bounds.data import DataResults
from erm_gui.results.bounds.tube import TubeResults


def _coin(results: CoinResults) -> Sheet:
    return [("run", range(1, len(results.runs) + 1)), ("estimate", results.estimates)]


def _tails(results: CoinResults) -> Sheet:
    sizes = results.coin.sizes.tolist()
    return [
        ("m", sizes),
        ("measured_rate", results.rates),
        ("ln_exact", map(results.log_exact, sizes)),
        ("ln_hoeffding", map(results.log_bound, sizes)),
    ]


def _coins(results: CrowdResults) -> Sheet:
    names = "first_deviation", "random_deviation", "best_looking_deviation"
    return list(zip(names, results.runs.T, strict=False))


def _union(results: CrowdResults) -> Sheet:
    logs = {"ln_exact": results.log_exact, "ln_sum_of_chances": results.log_sums}
    return [
        ("k", results.sizes),
        ("measured_rate", results.any_rates),
        *((name, values) for name, values in logs.items() if values is not None),
        ("ln_union_bound", map(results.log_bound, results.sizes.tolist())),
    ]


def _tube(results: TubeResults) -> Sheet:
    errors = results.errors.current
    return [("true_error", errors.true), ("training_error", errors.training)] if errors else []


def _gaps(results: TubeResults) -> Sheet:
    return [("sample", range(1, len(results.runs) + 1)), ("largest_gap", results.runs)]


def _calculator(results: DataResults) -> Sheet:
    name = {"finite": "log10_k", "bits": "d"}.get(results.scene.calculator.kind, "vc")
    return list(zip((name, "m"), results.curve.T, strict=True))


def _needed(results: DataResults) -> Sheet:
    vc, m = results.needed.T
    return [("vc", vc), ("measured_m", m), ("bound_m", map(results.promised, map(int, vc)))]


BOUNDS_SHEETS: Sheets = {
    "coin": _coin,
    "tails": _tails,
    "coins": _coins,
    "union": _union,
    "tube": _tube,
    "gaps": _gaps,
    "calculator": _calculator,
    "needed": _needed,
    "against-bound": _needed,
}
