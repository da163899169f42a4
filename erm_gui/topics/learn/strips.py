"""Under the plane: the error on the test points, with Hoeffding's interval and the true error."""

import numpy as np

from erm_gui.number_styles import thousandths
from erm_gui.results.learn.results import LearnResults
from erm_gui.results.learn.testing import Verdict, verdicts
from erm_gui.theory.geometry import Box
from erm_gui.ui.plot import scales
from erm_gui.ui.plot.labels import ABOVE, RIGHT, Label
from erm_gui.ui.plot.marks import Area, Dots, Line, Mark, curve
from erm_gui.ui.plot.plot import Plot
from erm_gui.ui.style.theme import Theme

AXIS_HEIGHT, ROW_HEIGHT = 34, 44
BAR, HALF_BAR = 0.28, 0.17  # the bar's middle and half its height, in rows


class IntervalStrip(Plot):
    def __init__(self) -> None:
        super().__init__(scales.linear, scales.unmarked)

    def draw(self, results: LearnResults, theme: Theme) -> None:
        rows, found = 1 + bool(results.scene.pinned), verdicts(results)
        self.setFixedHeight(theme.px(AXIS_HEIGHT + ROW_HEIGHT * rows))
        reach = max((max(each.interval[1], each.true_error or 0) for each in found), default=0)
        right = 0.8 if reach < 0.55 else 1  # seldom changes, so that a bar is seen to shrink
        self.frame(theme, Box(0, right, 0, rows).grown(0.01 * right, 0), ("", ""))
        target = "unseen error" if results.on_a_table else "true error"
        self.display(
            [
                mark
                for each in found
                for mark in _row(each, target, theme, rows - 1 - each.is_pinned)
            ]
        )


def _row(verdict: Verdict, target: str, theme: Theme, row: int) -> list[Mark]:
    ends, y = np.array(verdict.interval), row + BAR
    color, name = (theme.ink, "pinned:") if verdict.is_pinned else (theme.pick, "test error")
    words = f"{name} {verdict.error:.3f} ± {thousandths.up(verdict.margin)}"
    marks: list[Mark] = [
        Area.between(ends, y - HALF_BAR, y + HALF_BAR, color, 0.25),
        Dots(curve(verdict.error, y), color, 6),
        Label(words, color, curve(ends[1], y)).kept(np.vstack([RIGHT, -RIGHT])),
    ]
    if verdict.true_error is None:
        return marks
    color = theme.impossible if verdict.misses else theme.ink
    tick = curve(verdict.true_error, y + 1.4 * HALF_BAR * np.array([-1, 1]))
    label = Label(target, color, tick[1], 0, bold=False, backing=0).kept(ABOVE)
    return [*marks, Line(tick, color, 3), label]
