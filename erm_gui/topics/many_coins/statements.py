"""Its definitions and theorems."""

from erm_gui.scene.layers import BOUND
from erm_gui.topics.common.topic import Statement

STATEMENTS = (
    Statement(
        "union-bound",
        "Lemma · the union bound",
        "bound",
        "For any events, independent or not,\n"
        r"$P(A_1 \cup \cdots \cup A_k) \leq \bound{\sum_{i=1}^{k} P(A_i)}$",
        "With {flips} flips, at most\n{coins} × {single_bound} ≈ {summed_bound}",
        needs=[BOUND],
    ),
)
