"""Scenes with few trials, for tests that do not look at their averages."""

from erm_gui.scene.scene import Scene
from erm_gui.topics.fitting_noise.settings import Noise
from erm_gui.topics.how_much_data.settings import Measurement
from erm_gui.topics.learn.bounds import BOUNDS_PANEL
from erm_gui.topics.many_coins.settings import Coins
from erm_gui.topics.no_free_lunch.settings import Lunch
from erm_gui.topics.one_coin.settings import Flipping
from erm_gui.topics.trade_off.settings import Ladder
from erm_gui.topics.uniform_convergence.settings import Tube

QUICK_SCENE = Scene().with_experiment(seed=2, draw_index=11, trials=2, m_range=(5, 100))
QUICK_SCENE = QUICK_SCENE.set(Ladder.trials, 8).showing(BOUNDS_PANEL)
QUICK_SCENE = (
    QUICK_SCENE.set(Flipping.runs, 200)
    .set(Coins.runs, 100)
    .set(Tube.runs, 40)
    .set(Measurement.runs, 4)
    .set(Lunch.runs, 10)
    .set(Noise.runs, 9)
)


def with_few_trials(step):
    scene = step.scene
    for kind in QUICK_SCENE.settings:
        for setting in (kind.fields[name] for name in {"runs", "trials"} & set(kind.fields)):
            scene = scene.set(setting, min(scene[setting], QUICK_SCENE[setting]))
    return step._replace(scene=scene)
