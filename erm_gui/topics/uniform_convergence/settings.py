"""The settings of the tube."""

from erm_gui.scene.experiment import SAMPLE_SIZE
from erm_gui.scene.scene import optional_count
from erm_gui.scene.settings import Setting, Settings
from erm_gui.theory.classes.protocol import HypothesisClass
from erm_gui.topics.common.runs import run_count

MOST_LINES = 2**14  # more dots than that would slow a frame
CHAIN_STEPS = 4


class Tube(Settings, section="proof"):
    lines = Setting(
        256,
        "Fixed lines",
        "The size of the class",
        choices={2**n: f"<lines> = {2**n:,}" for n in range(MOST_LINES.bit_length())},
    )
    m = Setting(200, *SAMPLE_SIZE, limits=(1, HypothesisClass.max_m), slides=True)
    runs = run_count("tube", 200)


class TubeView(Settings, section="view"):
    chain = Setting(0, limits=(0, CHAIN_STEPS))  # terms of ε(ĥ) ≤ … ≤ ε(h*) + 2γ that are drawn
    member = optional_count(fleeting=True)  # the line whose dot is pointed at
    dots = optional_count(MOST_LINES)  # only the first so many; None: all
