"""Its definitions and theorems."""

from erm_gui.scene.layers import RUNS
from erm_gui.topics.common.topic import Statement

STATEMENTS = (
    Statement(
        "rademacher",
        "Definition · Rademacher complexity",
        "pick",
        "Over samples from $D$ whose labels are fair coin flips,\n"
        r"$\pick{R} = \text{mean of } \left(1 - 2 \cdot \min_{h \in H} \hat\varepsilon(h)\right)$",
        "For {noise_class}, $\\pick{R}$ ≈ {rademacher}\nfrom {runs} runs",
        needs=[RUNS],
    ),
)
