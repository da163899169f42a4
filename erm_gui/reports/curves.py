"""erm-gui curves: a learner's errors against m, averaged over trials."""

from contextlib import closing
from math import isnan
from typing import Any

import numpy as np

from erm_gui.errors import InputError, require_between
from erm_gui.experiments.curves import MAX_TRIALS, Trials, Unseen
from erm_gui.experiments.draws import MAX_SEED
from erm_gui.jobs.instant import Jobs
from erm_gui.jobs.waiting import WaitingJobs
from erm_gui.reports.progress import ProgressLine
from erm_gui.reports.report import Report
from erm_gui.scene.source import Source
from erm_gui.theory.bounds import MAX_DELTA, MIN_DELTA, bounds_for
from erm_gui.theory.learners.protocol import NO_THEORY
from erm_gui.theory.methods import Method
from erm_gui.theory.regions import ACCURACY
from erm_gui.topics.common.trial_results import TrialResults
from erm_gui.words.notation import in_a_row, say
from erm_gui.words.number_styles import Decimals, small_number
from erm_gui.words.phrases import counted, stopped_early

MAX_SIZES = 100
ON_A_TABLE = (
    "True error counts all rows, seen or not. For new data read unseen error: "
    "it counts only the rows left undrawn."
)


def curves_report(
    source: Source,
    method: Method,
    sizes: tuple[int, ...],
    trials: int,
    seed: int,
    delta: float,
    jobs: Jobs | None = None,
) -> Report:
    hypotheses = method.hypotheses
    bounds = bounds_for(hypotheses.capacity)
    require_between("--trials", trials, 1, MAX_TRIALS)
    require_between("--seed", seed, 0, MAX_SEED)
    require_between("--delta", delta, MIN_DELTA, MAX_DELTA)
    plan = Trials(source.distribution, method, seed, _checked(sizes, method))
    with closing(ProgressLine("trials")) as progress:
        results = TrialResults(plan, trials, jobs or WaitingJobs(progress))
        curves, floors = results.curves, results.floors
    assert curves and floors
    excess = curves.estimation(floors)
    columns = {
        "training_error": curves.training.mean(axis=0),
        "true_error": curves.true.mean(axis=0),
        "excess_error": excess.mean(axis=0),
        "excess_min": excess.min(axis=0),
        "excess_q95": np.quantile(excess, 0.95, axis=0),
    }
    rows: list[dict[str, Any]] = [
        {"m": m}
        | {name: float(values[index]) for name, values in columns.items()}
        | {"stopped_early": float(curves.stopped_early[:, index].mean())}
        | {"gamma": {id: each.gamma(hypotheses.capacity, m, delta) for id, each in bounds.items()}}
        for index, m in enumerate(plan.sizes)
    ]

    digits = curves.digits(5)
    headings = ["m", "training", "true", "excess", "least", "95%", *(f"γ {id}" for id in bounds)]
    table = [headings] + [
        [f"{row['m']:,}", *(f"{row[name]:.{digits}f}" for name in columns)]
        + ["none" if gamma is None else Decimals(5).up(gamma) for gamma in row["gamma"].values()]
        for row in rows
    ]
    if source.table:
        _add_unseen(curves.unseen, rows, table, digits)
    widths = [max(map(len, column)) + 2 for column in zip(*table, strict=True)]
    lines = [f"{floors.bayes:.5f}  Bayes error ε(g)"]
    runs, in_class = counted(trials, "trial"), method.has_class
    if in_class:
        name = "best in class" if floors.is_exact else "best found"
        lines.append(f"{floors.best_in_class:.5f}  {name}")
        lines.append(f"{method.title} over {runs} (seed {seed}); γ for δ = {delta:g}:")
        is_covered = method.learner.has_guarantee
        use = "Compare it with 2γ." if is_covered else "Only for ERM is it at most 2γ."
    else:
        lines.append(f"{method.title} over {runs} (seed {seed}):")
        use = ""
    lines += ("".join(map(str.rjust, cells, widths)) for cells in table)
    floor = "ε(h*)" if in_class else "ε(g)"
    meaning = f"Excess is true error minus {floor}: its mean, least value and 95% quantile."
    lines.append(in_a_row(meaning, use))
    if source.table:
        lines.append(ON_A_TABLE)
    if bounds:
        lines.append("Each γ is one bound’s limit on the gap between true and training error.")
    if not in_class:
        lines.append(in_a_row(say(NO_THEORY), stopped_early(curves.stopped_early.mean())))
    if curves.accuracy > ACCURACY:
        lines.append(f"True errors are approximate: each trial’s is within {curves.accuracy:.3f}.")
    fields = {
        "bayes_error": floors.bayes,
        "best_in_class_error": floors.best_in_class if in_class else None,
        "accuracy": curves.accuracy,
    }
    return Report("\n".join(lines), {**fields, "best_is_exact": floors.is_exact, "rows": rows})


def _add_unseen(
    unseen: Unseen, rows: list[dict[str, Any]], table: list[list[str]], digits: int
) -> None:
    """In the table, its two columns follow true error."""
    table[0][3:3] = "unseen", "rows left"
    means, counts = unseen.means.tolist(), unseen.rows.mean(axis=0).tolist()
    for row, cells, error, left in zip(rows, table[1:], means, counts, strict=True):
        row |= {"unseen_error": None if isnan(error) else error, "unseen_rows": left}
        cells[3:3] = "too few" if isnan(error) else f"{error:.{digits}f}", small_number(left)


def read_sizes(text: str) -> tuple[int, ...]:
    try:
        return tuple(int(part) for part in text.split(","))
    except ValueError:
        raise InputError(f"--m must be whole numbers, such as 10,100,1000, not {text!r}") from None


def _checked(sizes: tuple[int, ...], method: Method) -> tuple[int, ...]:
    require_between("the number of sizes in --m", len(sizes), 1, MAX_SIZES)
    name = "m for this class" if method.has_class else "m for this learner"
    for m in sizes:
        require_between(name, m, 1, method.max_m)
    return sizes
