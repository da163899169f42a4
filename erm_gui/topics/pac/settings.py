"""The settings and layers of the rectangle game."""

from erm_gui.errors import InputError
from erm_gui.scene.experiment import SAMPLE_SIZE
from erm_gui.scene.scene import Layer
from erm_gui.scene.settings import Setting, Settings
from erm_gui.theory.geometry import Box
from erm_gui.topics.common.runs import run_count

MAX_GAME_M = 10_000
THINNEST = 0.04  # of the target's sides


def _check_target(field: str, target: Box) -> None:
    if target.size.min() < THINNEST / 2:
        raise InputError(f"`{field}` must be [left, right, bottom, top], with room between")


class Game(Settings, section="proof"):
    game_m = Setting(50, *SAMPLE_SIZE, limits=(1, MAX_GAME_M), slides=True)
    game_gamma = Setting(
        0.1,
        "Error allowed <tolerance>",
        "A pick is approximately correct if its <true error> is at most this",
        limits=(0.01, 0.5),
        step=0.01,
        slides=True,
    )
    game_target = Setting(Box(0.2, 0.8, 0.2, 0.8), kind=Box, limits=(0, 1), rule=_check_target)
    uneven = Setting(
        False,
        "Uneven <distribution>",
        "Points crowd to the upper right. The strips keep their mass, and the bound still holds",
    )
    runs = run_count("pac", 200)


TARGET = Layer("game-target", "The target", "The rectangle that gives the labels", truth=True)
STRIPS = Layer("strips", "The four strips", "Of the proof: each has mass <tolerance>/4", truth=True)
