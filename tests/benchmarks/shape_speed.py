from functools import partial

import numpy as np

from erm_gui import erm
from erm_gui.theory.classes import class_named
from tests.benchmarks.erm_speed import SEEDS, gaussians
from tests.benchmarks.measuring import in_turns, ms, row, seconds


def exact(id, m, seed=0):
    return partial(erm, *gaussians(m, seed), id)


def two_valued(m, seed):
    X, y = gaussians(m, seed)
    return np.column_stack([X[:, 1] > 0, X[:, 0]]), y


def with_random_labels(make):
    return partial(erm, make(2_000, 0)[0], np.random.default_rng(1).random(2_000) < 0.5, "disc")


def rows():
    for id, m in (("rectangle", 1_000), ("disc", 300)):
        taken = np.mean(in_turns(3, *(exact(id, m, seed) for seed in SEEDS)))
        yield row(f"{id}, m = {m:,}", ms(taken), taken, "≤", 0.5, " s")
        limit = class_named(id).max_m
        yield f"{f'{id} at its limit, m = {limit:,}':<42}{ms(seconds(exact(id, limit)))}"

    samples = (make(2_000, seed) for make in (two_valued, gaussians) for seed in SEEDS)
    times = in_turns(1, *(partial(erm, *sample, "disc") for sample in samples))
    striped, general = np.reshape(times, (2, -1)).mean(axis=1)
    yield row("disc, m = 2,000, two-valued vs not", ms(striped, general), striped / general, "≤", 5)
    striped, general = in_turns(1, with_random_labels(two_valued), with_random_labels(gaussians))
    yield row("the same with random labels", ms(striped, general), striped / general, "≤", 5)

    large, small = in_turns(7, exact("stump", 100_000), exact("stump", 10_000))
    yield row("stump, m = 100,000 vs 10,000", ms(large, small), large / small, "≤", 15)
