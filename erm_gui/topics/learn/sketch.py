"""The plane with whatever a Python caller gives: D, a sample, a classifier."""

from typing import NamedTuple

import numpy as np

from erm_gui.experiments.likenesses import REACH, Likeness
from erm_gui.results.learn.results import MOST_POINTS_DRAWN
from erm_gui.theory.black_box import BlackBox
from erm_gui.theory.classes.protocol import DEFAULT_FRAME
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box
from erm_gui.theory.regions import ACCURACY, Hypothesis
from erm_gui.theory.rules import Names
from erm_gui.theory.sample import Sample
from erm_gui.theory.table import Table
from erm_gui.wording import counted

MARGIN = 0.06
UNLIKE_UNITS = 4  # points that spread so many times farther along one axis are not drawn to scale


class Sketch(NamedTuple):
    """It can be pickled, whatever the classifier was."""

    distribution: Distribution | None
    sample: Sample  # as much of it as is drawn
    pick: Hypothesis | None
    view: Box
    axis_names: Names
    sentence: str

    @classmethod
    def of(
        cls,
        distribution: Distribution | None,
        sample: Sample | None,
        pick: Hypothesis | None,
        axis_names: Names,
        unseen: Distribution | None = None,
    ) -> "Sketch":
        boxes = [distribution.bulk] if distribution else []
        boxes += [Table.of(sample).frame] if sample else []
        view = Box.around(boxes or [DEFAULT_FRAME])
        view = view.grown(*(MARGIN * view.size).tolist())
        sample = sample or Sample(np.empty((0, 2)), np.empty(0, dtype=bool))
        sentence = _sentence(distribution, sample, pick)
        if pick and unseen:
            sentence += f" Its unseen error is {pick.true_error(unseen):.3f}."
        if len(sample) > MOST_POINTS_DRAWN:
            sentence += f" {MOST_POINTS_DRAWN:,} points are drawn."
            sample = Table.of(sample).some_rows(MOST_POINTS_DRAWN)
        if isinstance(pick, BlackBox):
            pick = Likeness.of(pick, view, sample.points, REACH)
        return cls(distribution, sample, pick, view, axis_names, sentence)

    @property
    def needs_equal_units(self) -> bool:
        return bool(self.view.size.max() < UNLIKE_UNITS * self.view.size.min())


def _sentence(distribution: Distribution | None, sample: Sample, pick: Hypothesis | None) -> str:
    if pick is None:
        return f"A sample of {counted(len(sample), 'point')}." if sample else ""
    parts = []
    if sample:
        mistakes = np.count_nonzero(pick.wrong(sample))
        ringed = " (ringed)" if mistakes else ""
        parts.append(f"h gets {mistakes:,} of {counted(len(sample), 'point')} wrong{ringed}.")
    if distribution:
        error, accuracy = pick.estimate(distribution)
        about = "about " * (accuracy > ACCURACY)
        parts.append(f"{'Its' if sample else 'The'} true error is {about}{error:.3f}.")
    return " ".join(parts)
