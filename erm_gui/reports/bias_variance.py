"""erm-gui bias-variance: a fit's mean squared error, split in two ways."""

from math import isfinite

from erm_gui.errors import InputError, look_up, require_between
from erm_gui.experiments.draws import MAX_SEED
from erm_gui.reports.report import Report
from erm_gui.theory.bias_variance import Split, split_of
from erm_gui.theory.regression import Model, Regression, Target
from erm_gui.topics.bias_variance.results import TERM_KEYS
from erm_gui.words.number_styles import Decimals, Significant

MAX_M = 10_000
MAX_NOISE = MAX_PENALTY = 1_000_000
TRIALS = 100, 1_000_000
USUAL_TRIALS = 20_000
MAX_POINTS = 20_000_000  # in all trials together
INPUTS = {"random": False, "even": True}


def bias_variance_report(
    target: Target,
    model: str,
    m: int,
    noise: float,
    inputs: str,
    penalty: float,
    trials: int | None,
    seed: int,
) -> Report:
    require_between("--m", m, 1, MAX_M)
    require_between("--noise", noise, 0, MAX_NOISE)
    require_between("--penalty", penalty, 0, MAX_PENALTY)
    require_between("--seed", seed, 0, MAX_SEED)
    even = look_up("kind of inputs", inputs, INPUTS)
    trials = min(USUAL_TRIALS, MAX_POINTS // (2 * m)) if trials is None else trials
    require_between("--trials", trials, *TRIALS)
    if not even and trials * m > MAX_POINTS:
        raise InputError(f"--m times --trials must be at most {MAX_POINTS:,}, not {trials * m:,}")
    split = split_of(Regression(target, Model.named(model), m, noise, even, penalty), trials, seed)
    title = (
        f"{model} on m = {m:,} with {inputs} inputs, noise σ = {noise:g} and penalty {penalty:g}"
    )
    values = {key: float(getattr(split, key)) for key in TERM_KEYS}
    fields = {key: value if isfinite(value) else None for key, value in values.items()}
    return Report("\n".join([title, "", *_table(split), "", *_remarks(split)]), fields)


def _table(split: Split) -> list[str]:
    style = Decimals(split.digits(6))
    columns = [split.written(by_class, style) for by_class in (False, True)]
    names = (
        ("total", "total"),
        ("noise", "irreducible"),
        ("bias²", "approximation"),
        ("variance", "estimation"),
    )
    width = max(len(cell) for column in columns for cell in column)
    total, *terms = (
        f"{left:<10}{first:>{width}}     {right:<15}{second:>{width}}"
        for (left, right), first, second in zip(names, *columns, strict=True)
    )
    return [*terms, total]


def _remarks(split: Split) -> list[str]:
    accuracy = Significant(1).up(max(split.accuracy, 1e-6))
    if split.trials and isfinite(split.sliver):  # or else no number comes from them
        remarks = [f"The numbers are good to ±{accuracy}, from {split.trials:,} trials."]
    elif split.digits(7) < 7:
        remarks = [f"The numbers are good to ±{accuracy}."]
    else:
        remarks = ["The numbers are exact."]
    if not split.has_mean:
        remarks.append(
            "Random inputs may bunch, and the fit then swings so far that it has no mean."
        )
    elif split.obstacle(split.variance) == "infinite":
        remarks.append("Random inputs may bunch, and the fit then swings without limit.")
    elif split.obstacle(split.variance):
        remarks.append("A few trials outweigh the rest. More of them may, or may not, settle it.")
    if split.obstacle(split.variance):
        remarks.append("Even inputs, or a penalty, keep the variance in hand.")
    return remarks
