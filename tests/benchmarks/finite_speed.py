from functools import partial

from erm_gui.theory.classes import class_named
from erm_gui.theory.classes.protocol import DEFAULT_FRAME
from erm_gui.theory.sample import checked_sample
from tests.benchmarks.erm_speed import gaussians
from tests.benchmarks.measuring import in_turns, ms, row

IDS = (
    "grid:4096",
    "finite-lines:65536",
    "origin-halfplane",
    "ray",
    "intervals:1",
    "intervals:32",
    "centered-disc",
    "centered-ring",
)


def rows():
    samples = [checked_sample(*gaussians(m)) for m in (100_000, 10_000)]
    for id in IDS:
        erm = class_named(id).erm
        large, small = in_turns(7, *(partial(erm, sample, DEFAULT_FRAME) for sample in samples))
        yield row(f"{id}, m = 100,000 vs 10,000", ms(large, small), large / small, "≤", 15)
