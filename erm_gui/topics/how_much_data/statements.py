"""Its definitions and theorems."""

from collections.abc import Callable

from erm_gui.scene.layers import BOUND, RUNS
from erm_gui.topics.common.latex import GAP, LIKELY
from erm_gui.topics.common.topic import Statement
from erm_gui.topics.how_much_data.results import DataResults


def _solves_for_m(kind: str) -> Callable[[DataResults], bool]:
    return lambda results: (results.given.kind, results.given.unknown) == (kind, "m")


STATEMENTS = (
    Statement(
        "sample-complexity",
        "Corollary · sample complexity",
        "bound",
        rf"{LIKELY} all $k$ gaps are at most $\gamma$ once"
        "\n"
        r"$m \geq \bound{\frac{\ln(2k / \delta)}{2 \gamma^2}}$",
        r"$\dfrac{\ln(2 \cdot \number{k} / \number{delta})}{2 \cdot \number{needed_gamma}^2}$"
        " → {needed_m}",
        needs=[BOUND],
        when=_solves_for_m("finite"),
    ),
    Statement(
        "bits",
        "Corollary · counting bits",
        "bound",
        r"$d$ parameters of $b$ bits give $k \leq 2^{bd}$, so it is enough that"
        "\n"
        r"$m \geq \bound{\frac{b d \ln 2 + \ln(2 / \delta)}{2 \gamma^2}}$",
        "$d$ = {parameters}, $b$ = {bits}: {needed_m} points",
        needs=[BOUND],
        when=_solves_for_m("bits"),
    ),
    Statement(
        "vc-bound",
        "Theorem · the VC bound",
        "bound",
        rf"{LIKELY} for all $h \in H$ and $m \geq \text{{VC}}$,"
        "\n"
        rf"${GAP} \leq$ "
        r"$\bound{\sqrt{\frac{2\,\text{VC} \ln(e m / \text{VC})}{m}} "
        r"+ \sqrt{\frac{\ln(2 / \delta)}{2m}}}$",
        "VC = {needed_vc}: {needed_m} points bring it to {needed_gamma}",
        needs=[BOUND],
        when=_solves_for_m("vc"),
    ),
    Statement(
        "vc-sample-complexity",
        "Corollary · how much data",
        "bound",
        r"For fixed $\gamma$ and $\delta$, it is enough to have" "\n" r"$m = \bound{O(\text{VC})}$",
        "Measured: about {points_per_vc} × VC points",
        needs=[RUNS],
    ),
)
