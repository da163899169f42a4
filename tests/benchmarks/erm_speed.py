import resource
import sys
from functools import partial

import numpy as np

from erm_gui import erm
from erm_gui.theory.presets import PRESETS
from tests.benchmarks.measuring import in_turns, ms, python, row, seconds

SEEDS = range(5)
PRESET_SEEDS = range(9_001, 9_004)  # nothing was tuned on these
PRESET_TARGETS = {1_000: (0.5, 1), 10_000: (1, 2), 100_000: (2, 6)}  # median and worst
NOISE_TARGETS = {10_000: 14, 100_000: 46}


def gaussians(m, seed=0):
    random = np.random.default_rng(seed)
    y = random.integers(0, 2, m)
    return random.normal(size=(m, 2)) + np.outer(2 * y - 1, [1, 0]), y


def circle(m):
    angles = np.linspace(0, 2 * np.pi, m, endpoint=False)
    return np.column_stack([np.cos(angles), np.sin(angles)]), np.arange(m) % 2


def exact(X, y):
    return partial(erm, X, y, "halfplane")


def print_time_and_peak(X, y):
    taken = seconds(exact(X, y))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    if sys.platform == "linux":  # there the figure above includes the parent's peak
        with open("/proc/self/status") as status:  # noqa: PTH123
            peak = 1024 * int(status.read().split("VmHWM:")[1].split()[0])
    print(taken, peak / 1e6)


def against_logistic_regression(distribution, m):
    """The ratio of their mean times, and those."""
    from sklearn.linear_model import LogisticRegression

    times = []
    for seed in PRESET_SEEDS:
        sample = distribution.draw(m, np.random.default_rng(seed))
        X, y = sample.points, sample.labels.astype(int)
        rounds = 9 if m < 100_000 else 3
        times.append(in_turns(rounds, exact(X, y), partial(LogisticRegression().fit, X, y)))
    ours, theirs = np.mean(times, axis=0)
    return ours / theirs, ms(ours, theirs)


def rows():
    for m, (median_target, worst_target) in PRESET_TARGETS.items():
        results = {
            name: against_logistic_regression(preset.distribution(), m)
            for name, preset in PRESETS.items()
        }
        work, median = f"ERM vs logistic, m = {m:,}", np.median([r for r, _ in results.values()])
        yield row(f"{work}, median", f"{len(results)} presets", median, "≤", median_target)
        name = max(results, key=results.get)
        worst, figures = results[name]
        yield row(f"{work}, worst", f"{name}: {figures}", worst, "≤", worst_target)

    noise = PRESETS["gaussians"].distribution(label_noise=0.5)
    for m, target in NOISE_TARGETS.items():
        ratio, figures = against_logistic_regression(noise, m)
        yield row(f"ERM vs logistic, m = {m:,}, pure noise", figures, ratio, "≤", target)

    yield from against_e01loss()

    times = [in_turns(3, *(exact(*gaussians(m, s)) for m in (100_000, 10_000))) for s in SEEDS]
    large, small = np.mean(times, axis=0)
    yield row("ERM at m = 100,000 vs 10,000", ms(large, small), large / small, "≤", 15)

    for case in ("gaussians(100_000)", "circle(5_000)"):
        code = f"from tests.benchmarks.erm_speed import *; print_time_and_peak(*{case})"
        taken, peak = map(float, python(code).split())
        yield row(f"peak memory, {case}", ms(taken), peak, "≤", 500, " MB")


def against_e01loss():
    try:
        from e01loss.exact_classify01loss import exact_classify01loss_cell
    except ImportError:
        yield "e01loss vs ERM: skipped; `.venv/bin/pip install e01loss` adds this optional peer"
        return
    X, y = gaussians(200)
    peer = partial(exact_classify01loss_cell, X, 2 * y - 1)
    times = [(seconds(peer), *in_turns(15, exact(X, y))) for _ in range(3)]
    theirs, ours = np.median(times, axis=0)
    yield row("e01loss vs ERM, m = 200", ms(theirs, ours), theirs / ours, "≥", 400)
