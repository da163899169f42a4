"""Its definitions and theorems."""

from erm_gui.scene.layers import BOUND
from erm_gui.topics.common.latex import GAP
from erm_gui.topics.common.topic import Statement

STATEMENTS = (
    Statement(
        "hoeffding",
        "Theorem · Hoeffding’s inequality",
        "bound",
        r"For the share of heads $\hat\varphi$ in $m$ independent flips,"
        "\n"
        r"$P(|\varphi - \hat\varphi| > \gamma) \leq \bound{2 e^{-2 \gamma^2 m}}$",
        r"$\bound{2 e^{-2 \cdot \number{tolerance}^2 \cdot \number{flips}}}$ = {hoeffding}",
        needs=[BOUND],
    ),
    Statement(
        "hoeffding-for-h",
        "Corollary · one hypothesis",
        "bound",
        "For an $h$ that is fixed before the sample,\n"
        rf"$P({GAP} > \gamma) \leq \bound{{2 e^{{-2 \gamma^2 m}}}}$",
        r"$\bound{2 e^{-2 \cdot \number{tolerance}^2 \cdot \number{flips}}}$ = {hoeffding}",
        needs=[BOUND],
    ),
)
