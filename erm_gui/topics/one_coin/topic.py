"""One coin, with its controls, its theorems and the numbers that captions may quote."""

from collections.abc import Iterator
from typing import Any

from erm_gui.scene.layers import BOUND, RUNS
from erm_gui.topics.common import shared_controls
from erm_gui.topics.common.controls import Group
from erm_gui.topics.common.latex import GAP
from erm_gui.topics.common.runs import topic_of_runs
from erm_gui.topics.common.topic import Quantity, Slip, Statement
from erm_gui.topics.one_coin.panels import COIN_PANEL, FLIPS_PANEL, TAILS_PANEL
from erm_gui.topics.one_coin.results import OneCoinResults
from erm_gui.topics.one_coin.settings import CHOSEN, Flipping
from erm_gui.words.number_styles import Style, antilog, chance, percent, scientific
from erm_gui.words.rich_text import Idea


def _bound_slips(results: Any) -> Iterator[Slip]:
    bound, flipping = results.bound, results.scene.of(Flipping)
    gamma, m = flipping.gamma, flipping.flips
    yield Slip(
        bound / 2,
        "{given} lacks the factor 2 in front: an estimate can be too high or too low.",
    )
    yield Slip(bound * antilog(gamma**2 * m), "{given} lacks the 2 in the exponent.")
    yield Slip(
        bound * antilog(2 * (gamma**2 - gamma) * m),
        "{given} has <tolerance> in the exponent, where its square belongs.",
    )


def bound_quantity(name: str, meaning: str, style: Style, idea: Idea = "bound") -> Quantity[Any]:
    """The `bound` of one coin's results, or of many coins'."""
    return Quantity(
        name,
        meaning,
        lambda r: r.bound,
        style,
        idea,
        by_formula=True,
        safe_with=(RUNS, CHOSEN),
        slips=_bound_slips,
    )


STATEMENTS = (
    Statement(
        "hoeffding",
        "Theorem · Hoeffding’s inequality",
        "bound",
        r"For the share of heads $<estimate>$ in $<size>$ independent flips,"
        "\n"
        r"$<probability>(|<chance> - <estimate>| > <tolerance>) "
        r"\leq \bound{2 e^{-2 <tolerance>^2 <size>}}$",
        r"$\bound{2 e^{-2 \cdot \number{tolerance}^2 \cdot \number{flips}}}$ = {hoeffding}",
        needs=[BOUND],
    ),
    Statement(
        "hoeffding-for-h",
        "Corollary · one hypothesis",
        "bound",
        "For an $<hypothesis>$ that is fixed before the sample,\n"
        rf"$<probability>({GAP} > <tolerance>) \leq \bound{{2 e^{{-2 <tolerance>^2 <size>}}}}$",
        r"$\bound{2 e^{-2 \cdot \number{tolerance}^2 \cdot \number{flips}}}$ = {hoeffding}",
        needs=[BOUND],
    ),
)
ONE_COIN = topic_of_runs(
    "coin",
    OneCoinResults,
    panels=(COIN_PANEL, TAILS_PANEL, FLIPS_PANEL),
    controls=(
        Flipping.hypothesis_as_coin,
        Flipping.flips,
        Flipping.gamma,
        Group(lambda scene: not scene[Flipping.hypothesis_as_coin], Flipping.phi),
    ),
    last_controls=[
        Group(lambda scene: scene[Flipping.hypothesis_as_coin], *shared_controls.distribution())
    ],
    statements=STATEMENTS,
    quantities=(
        Quantity("flips", "flips <size>", lambda r: r.settings.flips),
        Quantity("tolerance", "<tolerance>", lambda r: r.settings.gamma, by_formula=True),
        Quantity("off_rate", "share of runs that are off", lambda r: r.ran().off.mean(), percent),
        Quantity(
            "exact_chance", "exact chance of being off", lambda r: r.exact, chance, by_formula=True
        ),
        bound_quantity("hoeffding", "Hoeffding’s bound", chance.up),
        bound_quantity("single_bound", "Hoeffding’s bound, to three digits", scientific.up, "ink"),
    ),
)
