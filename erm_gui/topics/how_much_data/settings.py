"""The settings of the calculator, and of the measurement beside it."""

from erm_gui.experiments.hyperplanes import TARGETS
from erm_gui.scene.settings import Setting, Settings
from erm_gui.theory.sample_complexity import MAX_BITS, MAX_M, MAX_PARAMETERS, MAX_VC, MIN_GAMMA
from erm_gui.topics.common.runs import run_count
from erm_gui.topics.how_much_data.counts import read_k

KINDS = {
    "finite": "<members> hypotheses",
    "realizable": "<members> hypotheses, one perfect",
    "bits": "<parameters> parameters of <bits> bits",
    "vc": "VC dimension",
    "vc-classic": "VC, classic bound",
    "realizable-vc": "VC dimension, one perfect",
    "rectangle": "The tightest rectangle",
}
UNKNOWNS = {
    "m": "Solve for points <size>",
    "gamma": "Solve for gap <tolerance>",
    "delta": "Solve for chance <failure>",
}


class Calculator(Settings, section="calculator"):
    """The unknown's own field keeps what was last typed there."""

    kind = Setting("vc", "Kind of class", "How the size of the class is measured", choices=KINDS)
    unknown = Setting(
        "m",
        "Solve for",
        "Any two of <size>, <tolerance> and <failure> give the third",
        choices=UNKNOWNS,
    )
    k = Setting(
        "1,000",
        "<members>",
        "The number of hypotheses, such as 1,000, 1e9 or 2^192",
        rule=lambda field, text: read_k(text, f"`{field}`", lenient=True),
    )
    parameters = Setting(3, "<parameters>", "The number of parameters", limits=(1, MAX_PARAMETERS))
    bits = Setting(64, "<bits>", "The bits in each parameter", limits=(1, MAX_BITS))
    vc = Setting(3, "<vc>", "The VC dimension", limits=(1, MAX_VC))
    m = Setting(1000, "<size>", "The number of points", limits=(1, MAX_M))
    gamma = Setting(
        0.05,
        "<tolerance> (largest gap)",
        "How far any <training error> may be from the <true one>",
        limits=(MIN_GAMMA, 1),
        step=0.01,
    )


class Measurement(Settings, section="proof"):
    target = Setting[float | None](  # of mean true error; None: the calculator's 2γ
        None, kind=float | None, choices=dict.fromkeys((None, *TARGETS), "")
    )
    runs = run_count("data", 20)
