"""The losses that practical learners minimize, beside the count of mistakes."""

import numpy as np

from erm_gui.results.learn import sentences
from erm_gui.results.learn.results import LearnResults
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.theory.learners.surrogates import LEARNERS
from erm_gui.ui.frame.panel import Panel
from erm_gui.ui.frame.session import Session
from erm_gui.ui.plot.figures import labeled_points
from erm_gui.ui.plot.labels import Label
from erm_gui.ui.plot.marks import DASHED, DOTTED, SOLID, Line, Mark, curve
from erm_gui.ui.plot.plot import Plot
from erm_gui.ui.style.theme import Theme

LEAST_REACH = 3


class LossesPanel(Panel[LearnResults]):
    name = "losses"
    title = "Loss against margin"
    height_share = 0.38

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.plot = Plot()
        self.add(self.plot, stretch=1)

    def sentence(self, results: LearnResults) -> str:
        return sentences.about_losses(results)

    def draw(self, results: LearnResults, theme: Theme) -> None:
        margins, surrogate = results.margins, results.surrogate
        worst = -margins.min(initial=0) if margins is not None else 0
        reach = float(np.ceil(max(worst + 0.2, LEAST_REACH)))
        box = Box(-reach, reach, -0.05 * reach, 1.45 * reach + 0.2)
        self.plot.frame(theme, box, ("margin: negative is a mistake", "loss"))
        self.plot.readout = _readout

        step = curve([-reach, 0, 0, reach], [1, 1, 0, 0])
        marks: list[Mark] = [Line(step, theme.pick, 3)]
        labels = [Label.along([step[:2]], box, "0-1 loss", theme.pick, 0.1)]
        x = np.union1d(np.linspace(-reach, reach, 81), [0, 1])
        for (id, learner), dash, at in zip(
            LEARNERS.items(), (SOLID, DASHED, DOTTED), (0.1, 0.3, 0.2), strict=True
        ):
            chosen = surrogate is not None and id == surrogate.learner
            path, color = curve(x, learner.loss(x)), theme.rival if chosen else theme.muted
            marks.append(Line(path, color, 3 if chosen else 1.8, dash))
            labels.append(Label.along([path], box, learner.loss_name, color, at))
        if surrogate and margins is not None and results.scene.shows("sample"):
            points = curve(margins, LEARNERS[surrogate.learner].loss(margins))
            radius = 5 if len(points) < 200 else 3
            marks += labeled_points(theme, points, results.drawn_sample.labels, radius)
        self.plot.display([*marks, *labels])


def _readout(point: Floats) -> str:
    lines = [f"{each.loss(point[:1])[0]:.2f}  {each.loss_name}" for each in LEARNERS.values()]
    return "\n".join([f"margin {point[0]:.2f}", f"{float(point[0] <= 0):.2f}  0-1 loss", *lines])
