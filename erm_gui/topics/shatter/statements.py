"""Its definitions and theorems."""

from erm_gui.scene.layers import DIMENSION
from erm_gui.topics.common.topic import Statement
from erm_gui.topics.shatter.beyond import BEYOND_PANEL
from erm_gui.topics.shatter.settings import VERDICT

STATEMENTS = (
    Statement(
        "shattering",
        "Definition · shattering",
        "ink",
        "$H$ shatters $m$ points if each of their $2^m$ labelings is given by some $h \\in H$.",
        "These {points} points get {possible} of the {labelings}",
        needs=[VERDICT],
    ),
    Statement(
        "vc-dimension",
        "Definition · VC dimension",
        "ink",
        r"$\text{VC}(H)$ is the largest $m$ for which $H$ shatters some set of $m$ points. "
        "With no largest, it is infinite.",
        "For {shatter_class} it is {vc}",
        needs=[DIMENSION],
    ),
    Statement(
        "linear-vc",
        "Theorem · linear classifiers",
        "bound",
        r"For linear classifiers in $\mathbb{R}^n$," "\n" r"$\text{VC} = n + 1$",
        "$n$ = {dimensions} gives VC = {hyperplane_vc}",
        needs=[DIMENSION],
        when=lambda r: r.scene.shows(BEYOND_PANEL),
    ),
    Statement(
        "sauer",
        "Lemma · Sauer",
        "bound",
        "The number of labelings of any $m$ points is at most\n"
        r"$\bound{\sum_{i=0}^{\text{VC}} \binom{m}{i}}$",
        "{possible} ≤ {sauer}, of {labelings}",
        needs=[DIMENSION],
        when=lambda r: r.vc is not None,
    ),
)
