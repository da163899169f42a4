"""Many coins, declared."""

from erm_gui.jobs.instant import Jobs
from erm_gui.scene.layers import RUNS
from erm_gui.scene.scene import Scene
from erm_gui.topics.common import shared_controls
from erm_gui.topics.common.animation import Animation, steps_to
from erm_gui.topics.common.controls import Group
from erm_gui.topics.common.runs import BOUNDS_WORKSPACE, RUN_COUNT, last_controls, run_controls
from erm_gui.topics.common.topic import Quantity, Topic
from erm_gui.topics.many_coins.events_panel import EVENTS_PANEL
from erm_gui.topics.many_coins.panels import COINS_PANEL, UNION_PANEL
from erm_gui.topics.many_coins.results import ManyCoinsResults
from erm_gui.topics.many_coins.settings import Coins
from erm_gui.topics.many_coins.statements import STATEMENTS
from erm_gui.topics.one_coin.settings import CHOSEN, MAX_FLIPS, Flipping
from erm_gui.words.number_styles import antilog, chance, percent, scientific

STEADY_FLIPS = 70  # after so many, Play gathers speed


def _animation(scene: Scene, jobs: Jobs) -> Animation:
    """Beside the events alone, the flips grow until the sum is down to δ."""

    def at(m: int) -> Scene:
        return scene.set(Flipping.flips, min(max(m, 1), MAX_FLIPS))

    if scene.view.enlarged != EVENTS_PANEL.name:
        return ManyCoinsResults.animation(scene, jobs)
    events = ManyCoinsResults(scene, jobs).events
    end = min(events.enough, MAX_FLIPS)
    sizes = steps_to(end, events.m, lambda m: m + max(m // STEADY_FLIPS, 1))
    return Animation(
        "flips",
        milliseconds=70,
        start=scene if sizes else at(min(events.least_m(1) - 1, end // 2)),  # a sum above 1
        values=sizes,
        scene_at=at,
        nudged=lambda direction: at(events.m + direction * max(events.m // 10, 1)),
    )


MANY_COINS = Topic(
    "coins",
    BOUNDS_WORKSPACE,
    ManyCoinsResults,
    panels=(COINS_PANEL, UNION_PANEL, EVENTS_PANEL),
    settings=(Coins,),
    controls=(
        *run_controls(Coins.runs),
        Coins.coins,
        Coins.lines_as_coins,
        Flipping.flips,
        Flipping.gamma,
        Group(lambda scene: not scene[Coins.lines_as_coins], Flipping.phi),
        last_controls(
            Group(lambda scene: scene[Coins.lines_as_coins], *shared_controls.distribution())
        ),
    ),
    commands=ManyCoinsResults.commands,
    animation=_animation,
    another=ManyCoinsResults.with_more,
    statements=STATEMENTS,
    quantities=(
        RUN_COUNT,
        Quantity("coins", "coins k", lambda r: r.settings.coins),
        Quantity(
            "chosen_off_rate",
            "share of runs in which the best-looking one is off",
            lambda r: r.ran().single_rates[-1],
            percent,
        ),
        Quantity(
            "union_bound",
            "the union bound",
            lambda r: antilog(r.log_bound(r.settings.coins)),
            chance.up,
            "bound",
            by_formula=True,
            safe_with=(RUNS, CHOSEN),
        ),
        Quantity(
            "summed_bound",
            "the union bound, to three digits",
            lambda r: antilog(r.log_bound(r.settings.coins)),
            scientific.up,
            "bound",
            by_formula=True,
            safe_with=(RUNS, CHOSEN),
        ),
    ),
)
