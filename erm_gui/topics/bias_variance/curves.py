"""The left picture: the target, a sample and its fit, and the fits to other samples."""

from functools import cache, partial

import numpy as np

from erm_gui.charts import (
    DASHED,
    STALE,
    Area,
    Chart,
    Dots,
    Grip,
    Host,
    Label,
    Line,
    Mark,
    Surface,
    Theme,
    curve,
    scales,
)
from erm_gui.charts.marks import touches
from erm_gui.scene.layers import BEST, HINTS, PICK, TERMS
from erm_gui.scene.scene import TRUTH
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.theory.regression import HANDLES, Model, Target
from erm_gui.topics.bias_variance.results import FittingResults
from erm_gui.topics.bias_variance.settings import MAX_HEIGHT, MEAN_FIT, Fitting, FittingView
from erm_gui.topics.learn.settings import EARLIER, SAMPLE
from erm_gui.words.notation import say

FAR = 20  # a curve is cut off at this height, well outside the picture
ACROSS = np.sort(np.append(np.linspace(-1, 1, 120), [-1e-9, 1e-9]))  # so that a jump is upright


def curves_chart(results: FittingResults, theme: Theme) -> Chart:
    shows, problem, fits = results.scene.shows, results.problem, results.view.fits
    reach = 2 + round(3.5 * problem.noise) / 2  # the axis holds still under a drag
    box = Box(-1.03, 1.03, -reach, reach)
    invites = shows(HINTS) and shows(TERMS)  # a task hides the terms, and allows no drag
    backdrop: list[Mark] = []  # all that a dragged point leaves alone
    marks: list[Mark] = []

    def name(line: Line, text: str, at: float) -> None:
        if len((label := Label.along([line.points], box, text, line.color, at)).anchors):
            marks.append(label)

    mean = _mean_fit(results, theme) if shows(MEAN_FIT) else None
    if mean:
        backdrop += mean[1]
    if shows(EARLIER):
        paths = [_path(problem.model, weights) for weights in results.other_fits]
        backdrop += [Line(path, theme.pick, 1, opacity=0.22) for path in paths]
        if 0 < fits < FittingView.fits.default:  # the one that has just come in, with its points
            sample = problem.sample(results.seed, results.settings.draw_index + fits)
            marks += [
                Line(paths[-1], theme.pick, 1.8),
                Dots(curve(*sample), theme.pick, 4, hollow=True),
            ]
    if shows(TRUTH):
        # Wide, so that it still shows where the mean fit lies on it.
        backdrop.append(target := Line(curve(ACROSS, problem.target(ACROSS)), theme.bayes, 5.5))
        name(target, say("target <target>"), 0.75)
        if invites:
            backdrop.append(Dots(_handles(problem.target), theme.bayes, 7, "square", hollow=True))
    if mean:
        backdrop.append(mean[0])
        name(mean[0], say("mean fit <average>"), 0.25)
    if shows(BEST) and results.view.by_class:
        path = _path(problem.model, problem.target.projection(problem.model)[0])
        backdrop.append(best := Line(path, theme.best, 3, DASHED))
        name(best, say("best <best>"), 0.5)
    if shows(PICK):
        marks.append(pick := Line(_path(problem.model, results.pick), theme.pick, 3.5))
        name(pick, say("fit <pick>"), 0.95)
    if shows(SAMPLE):
        marks.append(
            Dots(
                results.points, theme.ink, 6.5 if problem.m <= 10 else 5 if problem.m <= 50 else 3.5
            )
        )
    if invites and shows(SAMPLE):
        hint = "Drag a point, or the target"
        marks.append(Label(hint, theme.muted, box.corners[1], None, bold=False))
    titles = say("input <input>"), say("output <output>")
    return Chart(box, titles, (scales.linear, scales.linear), marks, backdrop, grip=_grip)


@cache
def _features(model: Model) -> Floats:
    return model.features(ACROSS)


def _path(model: Model, weights: Floats) -> Floats:
    heights = _features(model) @ weights
    if model.degree <= 1 and np.abs(heights).max() < FAR:  # two points are quicker to paint
        return curve(ACROSS, heights)[[0, -1]]
    return curve(ACROSS, heights.clip(-FAR, FAR))


def _mean_fit(results: FittingResults, theme: Theme) -> tuple[Line, list[Mark]] | None:
    """ḡ and the band around it, as far as they have a value."""
    if results.judged.latest is None:
        return None
    (problem, split), strength = results.judged.latest, 1 if results.judged.is_current else STALE
    if np.isnan(split.sliver):
        return None
    line = Line(_path(problem.model, split.mean), theme.label_texts[0], 3, opacity=strength)
    if not np.isfinite(split.variance):
        return line, []
    features = _features(problem.model)
    spread = np.sqrt(((features @ split.covariance) * features).sum(axis=1).clip(0))
    low, high = (np.clip(features @ split.mean + side * spread, -FAR, FAR) for side in (-1, 1))
    return line, [Area.between(ACROSS, low, high, theme.labels[1], 0.3 * strength)]


def _handles(target: Target) -> Floats:
    return curve(HANDLES, target(HANDLES))


def _grip(host: Host, surface: Surface, point: Floats) -> Grip:
    results = FittingResults(host.scene, host.jobs)
    shows, target = host.scene.shows, results.problem.target
    if shows(SAMPLE) and (row := surface.nearest(results.points, point, 9)) is not None:
        return Grip(partial(_move, host, results, row), cursor="finger")
    if shows(TRUTH) and touches(surface, [curve(ACROSS, target(ACROSS))], point):
        handle = int(np.abs(HANDLES - point[0]).argmin())
        return Grip(partial(_bend, host, target, handle), cursor="move")
    return Grip()


def _move(host: Host, start: FittingResults, row: int, shift: Floats, gesture: object) -> None:
    now = host.scene.of(Fitting)
    if now.having(moved=start.settings.moved) == start.settings:  # a key may have drawn anew
        x, y = np.clip(start.points[row] + shift, [-1, -MAX_HEIGHT], [1, MAX_HEIGHT]).tolist()
        others = (each for each in now.moved if each[0] != row)
        host.change(host.scene.set(Fitting.moved, (*others, (row, x, y))), gesture)


def _bend(host: Host, start: Target, handle: int, shift: Floats, gesture: object) -> None:
    bends = np.array(start.bends or 0 * HANDLES)
    height = start(HANDLES)[handle]
    bends[handle] += np.clip(height + shift[1], -2, 2) - height  # so that it stays within reach
    host.change(
        host.scene.set(Fitting.bends, tuple(bends.clip(-MAX_HEIGHT, MAX_HEIGHT).tolist())), gesture
    )
