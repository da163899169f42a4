"""One coin, declared."""

from erm_gui.scene.layers import RUNS
from erm_gui.topics.common import shared_controls
from erm_gui.topics.common.controls import Group
from erm_gui.topics.common.runs import BOUNDS_WORKSPACE, RUN_COUNT, last_controls, run_controls
from erm_gui.topics.common.topic import Quantity, Topic
from erm_gui.topics.one_coin.panels import COIN_PANEL, FLIPS_PANEL, TAILS_PANEL
from erm_gui.topics.one_coin.results import OneCoinResults
from erm_gui.topics.one_coin.settings import CHOSEN, Flipping
from erm_gui.topics.one_coin.statements import STATEMENTS
from erm_gui.words.number_styles import antilog, chance, percent, scientific

ONE_COIN = Topic(
    "coin",
    BOUNDS_WORKSPACE,
    OneCoinResults,
    panels=(COIN_PANEL, TAILS_PANEL, FLIPS_PANEL),
    settings=(Flipping,),
    controls=(
        *run_controls(Flipping.runs),
        Flipping.hypothesis_as_coin,
        Flipping.flips,
        Flipping.gamma,
        Group(lambda scene: not scene[Flipping.hypothesis_as_coin], Flipping.phi),
        last_controls(
            Group(lambda scene: scene[Flipping.hypothesis_as_coin], *shared_controls.distribution())
        ),
    ),
    commands=OneCoinResults.commands,
    animation=OneCoinResults.animation,
    another=OneCoinResults.with_more,
    statements=STATEMENTS,
    quantities=(
        RUN_COUNT,
        Quantity("flips", "flips m", lambda r: r.settings.flips),
        Quantity("tolerance", "γ", lambda r: r.settings.gamma, by_formula=True),
        Quantity("off_rate", "share of runs that are off", lambda r: r.ran().off.mean(), percent),
        Quantity(
            "exact_chance",
            "exact chance of being off",
            lambda r: antilog(r.log_exact(r.coin.m)),
            chance,
            by_formula=True,
        ),
        Quantity(
            "hoeffding",
            "Hoeffding’s bound",
            lambda r: antilog(r.log_bound(r.settings.flips)),
            chance.up,
            "bound",
            by_formula=True,
            safe_with=(RUNS, CHOSEN),
        ),
        Quantity(
            "single_bound",
            "Hoeffding’s bound, to three digits",
            lambda r: antilog(r.log_bound(r.settings.flips)),
            scientific.up,
            by_formula=True,
            safe_with=(RUNS, CHOSEN),
        ),
    ),
)
