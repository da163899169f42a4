"""The losses that practical learners minimize, beside the count of mistakes."""

from functools import partial
from itertools import cycle

import numpy as np

from erm_gui.charts import (
    DASHED,
    DOTTED,
    SOLID,
    Chart,
    Label,
    Line,
    Mark,
    Size,
    Theme,
    curve,
    scales,
)
from erm_gui.charts.shared_marks import labeled_points
from erm_gui.storage.sheets import Sheet
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.theory.learners import all_losses
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.learn.settings import SAMPLE
from erm_gui.words.notation import say
from erm_gui.words.phrases import in_a_sentence, with_numbers

LEAST_REACH = 3
STYLES = (SOLID, 0.1), (DASHED, 0.3), (DOTTED, 0.2)  # with how far along the curve its name goes


def _losses(results: LearnResults, theme: Theme, size: Size) -> Chart:
    margins, own = results.margins, results.surrogate and results.surrogate.learner.loss
    worst = -margins.min(initial=0) if margins is not None else 0
    reach = float(np.ceil(max(worst + 0.2, LEAST_REACH)))
    box = Box(-reach, reach, -0.05 * reach, 1.45 * reach + 0.2)

    step = curve([-reach, 0, 0, reach], [1, 1, 0, 0])
    marks: list[Mark] = [Line(step, theme.pick, 3)]
    labels = [Label.along([step[:2]], box, "0-1 loss", theme.pick, 0.1)]
    x = np.union1d(np.linspace(-reach, reach, 81), [0, 1])
    for loss, (dash, at) in zip(all_losses().values(), cycle(STYLES), strict=False):
        chosen = loss is own
        path, color = curve(x, loss.at(x)), theme.rival if chosen else theme.muted
        marks.append(Line(path, color, 3 if chosen else 1.8, dash))
        labels.append(Label.along([path], box, loss.name, color, at))
    if own and margins is not None and results.scene.shows(SAMPLE):
        points = curve(margins, own.at(margins))
        radius = 5 if len(points) < 200 else 3
        marks += labeled_points(theme, points, results.drawn_sample.labels, radius)
    return Chart(
        box,
        ("margin: negative is a mistake", "loss"),
        (scales.linear, scales.linear),
        [*marks, *labels],
        readout=_readout,
    )


def _readout(point: Floats) -> str:
    zero_one = f"{float(point[0] <= 0):.2f}", "0-1 loss"
    others = [(f"{each.at(point[:1])[0]:.2f}", each.name) for each in all_losses().values()]
    return with_numbers(say("margin {margin:.2f}", margin=point[0]), [zero_one, *others])


def _sentence(results: LearnResults) -> str:
    if results.surrogate is None:
        return (
            "ERM minimizes the 0-1 loss. Choose a practical learner to see the sample on its loss."
        )
    loss, margins = results.surrogate.learner.loss, results.margins
    tell = partial(say, name=in_a_sentence(results.surrogate.title))
    if loss is None:
        return tell("For {name}, there are no margins to show.")
    if margins is None:
        return "Training…"
    if not (margins < 0).any():
        return tell("No point shown has a negative margin, so {name} gets none of them wrong.")
    template = "To ERM every mistake costs 1; to {name} the worst one here costs {worst:.1f}."
    return tell(template, worst=loss.at(margins).max())


def _columns(results: LearnResults) -> Sheet:
    margins = np.arange(-30, 31) / 10
    losses = ((f"{id}_loss", loss.at(margins)) for id, loss in all_losses().items())
    return [("margin", margins), ("zero_one_loss", (margins <= 0).astype(int)), *losses]


LOSSES_PANEL = Panel(
    "losses",
    "Loss against margin",
    "Open the plot of what each learner minimizes",
    draw=_losses,
    sentence=_sentence,
    columns=_columns,
    statements=["erm", "surrogate"],
    height_share=0.38,
    side="bottom",
    starts_shown=False,
)
