"""Members of a class, as a caller gets them."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from erm_gui.api.inputs import checked_frame, in_the_plane
from erm_gui.api.naming import Columns, Naming, columns_of
from erm_gui.errors import require_between
from erm_gui.theory.arrays import Floats, Ints
from erm_gui.theory.methods import Method
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.sample import checked_sample
from erm_gui.words.phrases import counted


@dataclass(frozen=True, eq=False, repr=False)
class Member:
    """A hypothesis from a class."""

    _hypothesis: Hypothesis
    _on_a_line: bool
    _naming: Naming
    _witnesses: Floats  # points that the rounded rule must label as the hypothesis does

    def predict(self, X: ArrayLike) -> Ints:
        """The label, 0 or 1, for each row of an (n, 2) array.

        A class on a line also takes the values of x₁ alone. Named columns are matched by name.
        """
        points = Naming(self._columns).points(X, self._on_a_line)
        return self._hypothesis.contains(points).astype(np.intp)

    @property
    def _columns(self) -> Columns:
        """Those that it looks at."""
        return self._naming.columns[: 1 if self._on_a_line else 2]

    @property
    def rule(self) -> dict[str, Any]:
        """Where it answers 1: its `kind`, its numbers, and the rule in words as `text`."""
        return self._hypothesis.rule(self._naming.axis_names, self._witnesses).as_json


@dataclass(frozen=True, eq=False, repr=False)
class Fit(Member):
    """ERM's pick, and the number of training points that it gets wrong."""

    mistakes: int

    def __repr__(self) -> str:
        score = f"{counted(self.mistakes, 'mistake')} on {counted(len(self._witnesses), 'point')}"
        return f"<ERM's pick, with {score}: 1 {self.rule['text']}>"


@dataclass(frozen=True, eq=False, repr=False)
class Best(Member):
    """h*, the best in a class. Unless it `is_exact`, it is only the best that a search found."""

    is_exact: bool

    def __repr__(self) -> str:
        name = "best in class" if self.is_exact else "best found"
        return f"<{name}: 1 {self.rule['text']}>"


def erm(X: ArrayLike, y: ArrayLike, class_id: str, *, frame: ArrayLike | None = None) -> Fit:
    """The member of a class that makes the fewest mistakes on points X with 0/1 labels y.

    X has shape (m, 2); for a class on a line, such as "ray", it may be one-dimensional.
    A finite class, such as "grid:16", needs the box on which it is laid out: `frame=D.frame`, or
    ((x1_lo, x1_hi), (x2_lo, x2_hi)).
    Bad input raises a ValueError that names the cause.
    """
    hypotheses = Method.named(str(class_id), "erm").hypotheses
    sample = checked_sample(in_the_plane(X, hypotheses.on_a_line), y)
    require_between(f"m for exact ERM on {class_id}", len(sample), 1, hypotheses.max_m)
    pick = hypotheses.erm(sample, checked_frame(frame, str(class_id)))
    mistakes = int(pick.wrong(sample).sum())
    return Fit(pick, hypotheses.on_a_line, Naming(columns_of(X)), sample.points.copy(), mistakes)
