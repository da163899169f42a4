"""The numbers behind the Bounds pictures, by panel. A chance that may underflow is a logarithm."""

from erm_gui.documents.sheets import Sheet, Sheets
from erm_gui.results.bounds.coin import CoinResults
from erm_gui.results.bounds.crowd import CrowdResults
from erm_gui.results.bounds.data import DataResults
from erm_gui.results.bounds.lunch import LunchResults, Sweep
from erm_gui.results.bounds.noise import NoiseResults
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
    name = {"k": "log10_k", "d": "d", "VC": "vc"}[results.measure]
    return list(zip((name, "m"), results.curve.T, strict=True))


def _needed(results: DataResults) -> Sheet:
    vc, m = results.needed.T
    return [("vc", vc), ("measured_m", m), ("bound_m", map(results.promised, map(int, vc)))]


def _cells(results: LunchResults) -> Sheet:
    run = results.last_run
    columns = {"truth": run.truth, "vote": run.votes, "unseen": run.unseen}
    numbers = ((name, values.astype(int)) for name, values in columns.items())
    return [("cell", range(1, len(run.truth) + 1)), *numbers]


def _least(results: LunchResults, sweep: Sweep) -> Sheet:
    errors = results.errors(sweep)
    return [
        ("cells", [each.cells for each in sweep.problems]),
        ("m", [each.m for each in sweep.problems]),
        ("bias", [each.bias for each in sweep.problems]),
        ("least_estimation_error", results.least(sweep)),
        *([("measured_estimation_error", errors.mean(axis=0))] if len(errors) else []),
        ("finite_2gamma", results.limits(sweep)),
    ]


def _noise(results: NoiseResults) -> Sheet:
    if (run := results.last_run.current) is None:
        return []
    (x1, x2), labels = run[0].points.T, run[0].labels.astype(int)
    answers = run[1].hypothesis.contains(run[0].points).astype(int)
    return [("x1", x1), ("x2", x2), ("random_label", labels), ("answer", answers)]


def _fits(results: NoiseResults) -> Sheet:
    return [("run", range(1, len(results.runs) + 1)), ("training_error", results.runs)]


def _noise_classes(results: NoiseResults) -> Sheet:
    return [
        ("class", [each.hypotheses.words.title for each in results.entrants]),
        ("runs", [0 if each.errors is None else len(each.errors) for each in results.entrants]),
        ("rademacher_complexity", [each.complexity for each in results.entrants]),
    ]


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
    "cells": _cells,
    "least-by-m": lambda results: _least(results, results.by_m),
    "least-by-n": lambda results: _least(results, results.by_n),
    "noise": _noise,
    "fits": _fits,
    "noise-classes": _noise_classes,
}
