"""The settings of many coins. How each is flipped is one coin's `Flipping`."""

from erm_gui.scene.settings import Setting, Settings
from erm_gui.topics.common.runs import run_count


class Coins(Settings, section="proof"):
    coins = Setting(
        1000,
        "How many <coins>",
        "The number of estimates that are made at once",
        limits=(1, 10_000),
        slides=True,
    )
    lines_as_coins = Setting(
        False,
        "Lines instead of coins",
        "<coins> fixed lines, all judged on the same sample from <distribution>",
    )
    runs = run_count("coins", 500)
