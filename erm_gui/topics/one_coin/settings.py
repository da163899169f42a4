"""The settings of one coin. Many coins are flipped in the same way."""

from erm_gui.scene.scene import Layer
from erm_gui.scene.settings import Setting, Settings
from erm_gui.topics.common.runs import run_count

MAX_FLIPS = 10_000


class Flipping(Settings, section="proof"):
    phi = Setting(
        0.5,
        "Chance of heads <chance>",
        "The truth that the flips estimate",
        limits=(0, 1),
        step=0.01,
        slides=True,
    )
    flips = Setting(
        100,
        "Flips <size>",
        "The flips, or points, behind each estimate",
        limits=(1, MAX_FLIPS),
        slides=True,
    )
    gamma = Setting(
        0.1,
        "Tolerance <tolerance>",
        "An estimate is off if it misses by more than this",
        limits=(0.01, 0.5),
        step=0.01,
        slides=True,
    )
    hypothesis_as_coin = Setting(
        False,
        "Count a line’s mistakes",
        "A line fixed before any sample is a coin: each mistake is a head",
    )
    runs = run_count("coin", 500)


CHOSEN = Layer("chosen", "The best-looking one", "Picked after looking: it has the fewest heads")
