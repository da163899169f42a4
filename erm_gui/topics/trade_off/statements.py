"""Trade-off's definitions and theorems."""

from erm_gui.scene.layers import TERMS
from erm_gui.topics.common.latex import LIKELY
from erm_gui.topics.common.topic import Statement
from erm_gui.topics.trade_off.settings import BEST_RUNG

STATEMENTS = (
    Statement(
        "bias-variance",
        "Reading · bias and variance",
        "best",
        r"$\best{\varepsilon(h^*) - \varepsilon(g)}$ acts as bias: "
        "new members of $H$ never raise it."
        "\n"
        r"$\pick{\varepsilon(\hat h) - \varepsilon(h^*)}$ acts as variance: "
        "it tends to rise.",
        "At {best_size}: approximation {best_size_bias},\nestimation {best_size_variance}",
        needs=[BEST_RUNG, TERMS],
        when=lambda r: r.of_classes and r.is_exact,
    ),
    Statement(
        "validation",
        "Corollary · validation",
        "bound",
        "Of $k$ picks, take the best on $n$ points that none of them has seen. "
        f"{LIKELY} its true error is within\n"
        r"$\bound{2 \sqrt{\frac{\ln(2k/\delta)}{2n}}}$ of the least among them.",
    ),
)
