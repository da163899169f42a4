"""Many coins, with its controls, its theorems and the numbers that captions may quote."""

from erm_gui.jobs.instant import Jobs
from erm_gui.scene.layers import BOUND
from erm_gui.scene.scene import Scene
from erm_gui.topics.common import shared_controls
from erm_gui.topics.common.animation import Animation, steps_to
from erm_gui.topics.common.controls import Group
from erm_gui.topics.common.runs import topic_of_runs
from erm_gui.topics.common.topic import Quantity, Statement
from erm_gui.topics.many_coins.events_panel import EVENTS_PANEL
from erm_gui.topics.many_coins.panels import COINS_PANEL, UNION_PANEL
from erm_gui.topics.many_coins.results import ManyCoinsResults
from erm_gui.topics.many_coins.settings import Coins
from erm_gui.topics.one_coin.settings import MAX_FLIPS, Flipping
from erm_gui.topics.one_coin.topic import bound_quantity
from erm_gui.words.number_styles import chance, percent, scientific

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


STATEMENTS = (
    Statement(
        "union-bound",
        "Lemma · the union bound",
        "bound",
        "For any events, independent or not,\n"
        r"$<probability>(A_1 \cup \cdots \cup A_<coins>) "
        r"\leq \bound{\sum_{i=1}^{<coins>} <probability>(A_i)}$",
        "With {flips} flips, at most\n{coins} × {single_bound} ≈ {summed_bound}",
        needs=[BOUND],
    ),
)
MANY_COINS = topic_of_runs(
    "coins",
    ManyCoinsResults,
    panels=(COINS_PANEL, UNION_PANEL, EVENTS_PANEL),
    controls=(
        Coins.coins,
        Coins.lines_as_coins,
        Flipping.flips,
        Flipping.gamma,
        Group(lambda scene: not scene[Coins.lines_as_coins], Flipping.phi),
    ),
    last_controls=[
        Group(lambda scene: scene[Coins.lines_as_coins], *shared_controls.distribution())
    ],
    animation=_animation,
    statements=STATEMENTS,
    quantities=(
        Quantity("coins", "coins <coins>", lambda r: r.k),
        Quantity(
            "chosen_off_rate",
            "share of runs in which the best-looking one is off",
            lambda r: r.ran().single_rates[-1],
            percent,
        ),
        bound_quantity("union_bound", "the union bound", chance.up),
        bound_quantity("summed_bound", "the union bound, to three digits", scientific.up),
    ),
)
