from functools import partial
from itertools import count

from erm_gui.experiments.evidence import LEAST_TRIALS
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.scene import Scene
from erm_gui.scene.source import Source
from erm_gui.theory.learners.flexible import FLEXIBLE
from erm_gui.topics.trade_off.results import TradeOffResults
from erm_gui.topics.trade_off.settings import Ladder
from tests.benchmarks.measuring import in_turns, ms, row

NUDGES = count()


def rough_ladder(family):
    """From a new D to its bands, with enough trials to name the best rung."""
    scene = Scene().with_source(Source("moons", (0.58 + next(NUDGES) / 1e6,)))
    results = TradeOffResults(scene.having(Ladder, family=family, trials=LEAST_TRIALS), Jobs())
    return results.means, results.floors


def rows():
    for name in (name for name in FLEXIBLE if name != "network"):
        own, grid = in_turns(5, partial(rough_ladder, name), partial(rough_ladder, "grid"))
        yield row(f"rough ladder, {name} vs grid", ms(own, grid), own / grid, "≤", 3)
