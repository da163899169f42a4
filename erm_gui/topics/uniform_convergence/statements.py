"""Its definitions and theorems."""

from erm_gui.scene.layers import BOUND, TRUE_ERROR
from erm_gui.topics.common.latex import BEST_ERROR, GAP, PICK_ERROR
from erm_gui.topics.common.topic import Statement

STATEMENTS = (
    Statement(
        "uniform-convergence",
        "Theorem · uniform convergence",
        "bound",
        "If $H$ has $k$ members,\n"
        rf"$P(\exists h \in H : {GAP} > \gamma)$ $\leq \bound{{2 k e^{{-2 \gamma^2 m}}}}$",
        r"$\bound{2 \cdot \number{lines} "
        r"\cdot e^{-2 \cdot \number{tube_gamma}^2 \cdot \number{tube_m}}}$"
        r" ≈ {delta} = $\delta$",
        needs=[BOUND],
    ),
    Statement(
        "guarantee",
        "Theorem · ERM is nearly best",
        "bound",
        r"If $H$ has $k$ members, then with probability at least $1 - \delta$,"
        "\n"
        rf"${PICK_ERROR} \leq {BEST_ERROR} + \bound{{2 \gamma}},$ "
        r"$\ \bound{\gamma} = \sqrt{\frac{\ln(2k / \delta)}{2m}}$",
        "{tube_true_error} against {tube_best_error} + 2 × {tube_gamma}",
        needs=[BOUND, TRUE_ERROR],
    ),
)
