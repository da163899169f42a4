"""What the commands without a window compute and print."""

import re
from typing import Any, NamedTuple

import numpy as np

from erm_gui.documents.counts import read_count, read_k
from erm_gui.documents.scene import Source
from erm_gui.errors import InputError, look_up, require_between
from erm_gui.experiments.curves import MAX_TRIALS, Curves, Trials, run_trial
from erm_gui.experiments.draws import MAX_SEED
from erm_gui.experiments.truth import find_truth
from erm_gui.theory.arrays import Floats
from erm_gui.theory.bounds import BITS_PER_PARAMETER, BOUNDS, MAX_DELTA, MIN_DELTA, bounds_for
from erm_gui.theory.classes import class_named
from erm_gui.theory.methods import LEARNER_TITLES, Method
from erm_gui.theory.sample import LARGEST_COORDINATE
from erm_gui.theory.sample_complexity import (
    MAX_BITS,
    MAX_M,
    MAX_PARAMETERS,
    MAX_VC,
    MIN_GAMMA,
    Guarantee,
)
from erm_gui.theory.shattering import POINT_NAMES

MAX_SIZES = 100


class Report(NamedTuple):
    text: str
    fields: dict[str, Any]


def curves_report(
    distribution: str,
    class_id: str,
    sizes: str,
    trials: int,
    seed: int,
    delta: float,
    learner: str,
) -> Report:
    method = Method.checked(class_id, learner)
    hypotheses = method.hypotheses
    bounds = bounds_for(hypotheses.capacity)
    require_between("--trials", trials, 1, MAX_TRIALS)
    require_between("--seed", seed, 0, MAX_SEED)
    require_between("--delta", delta, MIN_DELTA, MAX_DELTA)
    plan = Trials(
        Source.named(distribution).distribution, method, seed, _sizes(sizes, hypotheses.max_m)
    )
    floors = find_truth(plan.distribution, class_id).floors
    curves = Curves.of(plan, [run_trial(plan, index) for index in range(trials)])
    if not hypotheses.best_is_exact:
        floors = floors.beaten_by(float(curves.true.min()))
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
        | {"gamma": {id: each.gamma(hypotheses.capacity, m, delta) for id, each in bounds.items()}}
        for index, m in enumerate(plan.sizes)
    ]

    headings = ["m", "training", "true", "excess", "least", "95%", *(f"γ {id}" for id in bounds)]
    table = [headings] + [
        [f"{row['m']:,}", *(f"{row[name]:.5f}" for name in columns)]
        + ["none" if gamma is None else f"{gamma:.5f}" for gamma in row["gamma"].values()]
        for row in rows
    ]
    widths = [max(map(len, column)) + 2 for column in zip(*table, strict=True)]
    lines = [
        f"{floors.bayes:.5f}  Bayes error ε(g)",
        f"{floors.best_in_class:.5f}  best {'in class' if hypotheses.best_is_exact else 'found'}",
        f"{LEARNER_TITLES[learner]} over {trials:,} trials (seed {seed}); γ for δ = {delta:g}:",
        *("".join(map(str.rjust, cells, widths)) for cells in table),
        "Excess is true error minus ε(h*): its mean, least value and 95% quantile."
        + (" Compare it with 2γ." if method.is_erm else " Only for ERM is it at most 2γ."),
    ]
    fields = {"bayes_error": floors.bayes, "best_in_class_error": floors.best_in_class}
    return Report("\n".join(lines), {**fields, "rows": rows})


def shatter_report(points: str, class_id: str) -> Report:
    hypotheses = class_named(class_id)
    labelings = hypotheses.labelings(_points(points, hypotheses.max_points))
    m, count = len(labelings.points), len(labelings.witnesses)
    lines = [
        f"{'Shattered' if labelings.shattered else 'Not shattered'}: {hypotheses.words.members} "
        f"give {count:,} of the {labelings.total:,} labelings of these points."
    ]
    if not labelings.shattered:
        labeling = int(labelings.impossible[0])
        labels = zip(POINT_NAMES, labelings.labels(labeling), strict=False)
        example = " ".join(f"{name}={int(label)}" for name, label in labels)
        lines += [f"One that is impossible: {example}", labelings.conflict(labeling).reason]
    fields = {"m": m, "total": labelings.total, "realizable": count}
    return Report("\n".join(lines), {**fields, "shattered": labelings.shattered})


def bound_report(
    kind: str, sizes: dict[str, str | None], delta: float, m_text: str | None, gamma: float | None
) -> Report:
    """`sizes` holds what was typed after --k, --vc, --params and --bits."""
    title = look_up("kind of bound", kind, BOUNDS).title
    needed, *optional = {"finite": ["k"], "bits": ["params", "bits"]}.get(kind, ["vc"])
    given = {flag: text for flag, text in sizes.items() if text is not None}
    if needed not in given:
        raise InputError(f"--kind {kind} needs --{needed}")
    if strays := given.keys() - {needed, *optional}:
        raise InputError(f"--kind {kind} takes --{needed}, not --{min(strays)}")
    require_between("--delta", delta, MIN_DELTA, MAX_DELTA)
    guarantee = Guarantee.of(
        kind,
        read_k(given.get("k", "1"), "--k"),
        read_count(given.get("params", "1"), "--params", MAX_PARAMETERS),
        read_count(given.get("bits", str(BITS_PER_PARAMETER)), "--bits", MAX_BITS),
        read_count(given.get("vc", "1"), "--vc", MAX_VC),
    )
    if gamma is None:
        m = read_count(m_text or "", "--m", MAX_M)
        gamma = guarantee.gamma(m, delta)
    else:
        require_between("--gamma", gamma, MIN_GAMMA, 1)
        m = guarantee.least_m(gamma, delta)
    if gamma is None:
        text = f"{title}: m = {m:,} is below the VC dimension, so it says nothing."
    else:
        meaning = (
            f"With probability at least 1 − {delta:g}, every hypothesis's training error "
            "is within γ of its true error."
        )
        text = f"{title}: m = {m:,}, γ = {gamma:.6g}\n"
        text += meaning if gamma < 1 else "That says nothing: no gap can exceed 1."
    return Report(text, {"m": m, "gamma": gamma})


def _sizes(text: str, max_m: int) -> tuple[int, ...]:
    try:
        sizes = tuple(int(part) for part in text.split(","))
    except ValueError:
        raise InputError(f"--m must be whole numbers, such as 10,100,1000, not {text!r}") from None
    require_between("the number of sizes in --m", len(sizes), 1, MAX_SIZES)
    for m in sizes:
        require_between("m for this class", m, 1, max_m)
    return sizes


def _points(text: str, most: int) -> Floats:
    pairs = re.sub(r" ?, ?", ",", " ".join(text.split())).split()
    require_between("the number of points", len(pairs), 1, most)
    points = []
    for pair in pairs:
        try:
            x, y = map(float, pair.split(","))
        except ValueError:
            raise InputError(f"point {pair!r} must be two numbers, such as 0.5,-1") from None
        if not (abs(x) <= LARGEST_COORDINATE and abs(y) <= LARGEST_COORDINATE):
            raise InputError(f"point {pair!r} must be finite, at most {LARGEST_COORDINATE:g}")
        points.append((x, y))
    return np.array(points)
