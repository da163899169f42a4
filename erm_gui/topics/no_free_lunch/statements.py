"""Its definitions and theorems."""

from erm_gui.scene.layers import BOUND, EXACT
from erm_gui.topics.common.topic import Statement
from erm_gui.topics.no_free_lunch.settings import Lunch

STATEMENTS = (
    Statement(
        "no-free-lunch",
        "Theorem · no free lunch",
        "bound",
        "If fair coins label $N$ equally likely cells, every learner’s mean true error is "
        r"at least $\bound{\frac{1}{2} \left(1 - \frac{1}{N}\right)^m},$ "
        r"which is $\geq \frac{1}{4}$ while $m \leq N/2$.",
        "$N$ = {cells}, $m$ = {cell_m}:\nat least {least_error}",
        needs=[EXACT],
        when=lambda r: not r.scene[Lunch.noisy_cells],
    ),
    Statement(
        "lower-bound",
        "Theorem · no learner does much better",
        "bound",
        r"For every learner and $m \geq \text{VC}$, some $D$ makes the mean "
        r"estimation error at least $\bound{c \sqrt{\text{VC} / m}},$ with one constant $c > 0$.",
        "Least: {least_error}\n$\\bound{2\\gamma}$ = {cell_bound}",
        needs=[EXACT, BOUND],
        when=lambda r: r.scene[Lunch.noisy_cells],
    ),
)
