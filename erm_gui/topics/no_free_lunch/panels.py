"""No free lunch: the truth beside ERM's votes, and the least error against m and against N."""

from functools import partial

import numpy as np

from erm_gui.charts import (
    ABOVE,
    BELOW,
    DOTTED,
    Area,
    Chart,
    Dots,
    Label,
    Line,
    Mark,
    Size,
    Theme,
    curve,
    scales,
)
from erm_gui.charts.pieces import labeled_points, region, says_nothing
from erm_gui.scene.layers import BOUND, DENSITY, EXACT, INEQUALITY, PICK, RUNS, TRUE_ERROR
from erm_gui.storage.sheets import Sheet
from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.classes.grid import Grids
from erm_gui.theory.classes.grid.cells import Cells, Grid
from erm_gui.theory.geometry import Box
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.no_free_lunch import sentences
from erm_gui.topics.no_free_lunch.results import (
    MOST_POINTS_DRAWN,
    LunchResults,
    ProblemSeries,
    cell_chance,
    visible_error,
)
from erm_gui.words.phrases import counted

TINT = 0.3
LOWEST = -2.7  # on the logarithmic axis: below the least error of 4 cells at the largest m


def _cells(results: LunchResults, theme: Theme, size: Size) -> Chart:
    sheet, line = size.sheet, size.line_height()
    column = sheet.right / 2
    side = max(min(0.94 * column, sheet.top - 2 * line - 6), 1)
    marks: list[Mark] = []
    for index, picture in enumerate((_truth, _votes)):
        x = column + (index - 0.5) * min(column, side + 4 * line)
        box = Box(x, x, sheet.top / 2, sheet.top / 2).grown(side / 2, side / 2)
        board = _CellPicture(Grid(box, results.problem.cells), size, column)
        marks += picture(results, board)
    return Chart(sheet, marks=marks, below=[results.inequality(BOUND, EXACT)])


class _CellPicture:
    """A grid that is laid out in pixels, with a line of words above and below."""

    def __init__(self, grid: Grid, size: Size, column: float) -> None:
        self.grid, self.box, self.theme = grid, grid.frame, size.theme
        self._size, self._line, self._column = size, size.line_height(), column
        self.cell = self.box.size / grid.shape
        places = np.indices(grid.shape).reshape(2, -1).T
        self.centers = self.box.corners[0] + (places + 0.5) * self.cell

    def radius(self, share: float, most: float) -> float:
        return float(min(share * self.cell.min() / self.theme.scale, most))

    def filled(self, cells: Bools, color: str, opacity: float) -> list[Mark]:
        outline = region(Cells.where(self.grid, cells).drawing(self.box))
        return [Area(outline, color, opacity)] if cells.any() else []

    def colored(self, labels: Bools, cells: Bools) -> list[Mark]:
        zero, one = self.theme.labels
        return self.filled(cells & ~labels, zero, TINT) + self.filled(cells & labels, one, TINT)

    def rules(self) -> list[Mark]:
        cuts = Grids(self.grid.size).scaffold(self.box, self.box)
        rim = Line(self.box.corners[[0, 1, 2, 3, 0]], self.theme.ink, 1.5)
        return [*(Line(cut, self.theme.muted, 1, opacity=0.35) for cut in cuts), rim]

    def words(self, above: bool, color: str, *texts: str) -> Label:
        y = self.box.top + self._line / 2 if above else self.box.bottom - self._line / 2
        text, place = self._size.fitting(self._column, *texts), curve(self.box.center[0], y)
        return Label(text, color, place, None, bold=above, backing=0)


def _truth(results: LunchResults, board: _CellPicture) -> list[Mark]:
    theme, truth, problem = board.theme, results.last_run.truth, results.problem
    rule = ["a coin flip in each cell", "coin flips"]
    if problem.noisy:
        chance = cell_chance(results.chance)
        rule = [
            f"a point has its cell’s label with chance {chance}",
            f"labels right with chance {chance}",
            f"{chance} right",
        ]
    words = [board.words(True, theme.ink, "The hidden truth"), board.words(False, theme.ink, *rule)]
    if not results.scene.shows(DENSITY):
        question = Label("?", theme.muted, board.box.center, None, size=4, backing=0)
        veil = board.filled(np.ones_like(truth), theme.muted, 0.12)
        return [*veil, *board.rules(), *words, question]
    shapes = labeled_points(theme, board.centers, truth, board.radius(0.22, 16))
    return [*board.colored(truth, np.ones_like(truth)), *board.rules(), *shapes, *words]


def _votes(results: LunchResults, board: _CellPicture) -> list[Mark]:
    theme, run, shows = board.theme, results.last_run, results.scene.shows
    sample = run.sample.first(MOST_POINTS_DRAWN)
    points = board.box.corners[0] + sample.points * board.box.size
    radius = float(np.clip(0.17 * board.box.size[0] / theme.scale / np.sqrt(len(points)), 1.5, 6))
    marks = board.colored(run.votes, ~run.unseen) if shows(PICK) else []
    marks += board.rules() + labeled_points(theme, points, sample.labels, radius)
    size = counted(len(run.sample), "point")
    cut = f" ({len(sample):,} shown)" * (len(sample) < len(run.sample))
    if not shows(PICK):
        return [*marks, board.words(True, theme.ink, size + cut, size)]
    blank = f"{run.unseen.sum():,} unseen"
    keys = [f"{blank} (blank, guessed ●)", f"{blank} (blank)", blank]
    keys = keys if run.unseen.any() else ["every cell seen", "all seen"]
    if shows(TRUE_ERROR):
        marks.append(
            Dots(board.centers[run.wrong], theme.impossible, board.radius(0.24, 16), "cross")
        )
        keys = [f"{key}, {run.wrong.sum():,} wrong (×)" for key in keys]
    heading = f"ERM’s votes on {size}"
    return [
        *marks,
        board.words(True, theme.pick, heading + cut, f"Votes on {size}{cut}", "ERM’s votes"),
        board.words(False, theme.ink, *keys),
    ]


def _least_errors(results: LunchResults, theme: Theme, series: ProblemSeries, title: str) -> Chart:
    """Without noise the error drops to nothing, so only the noisy one has a logarithmic axis."""
    shows, noisy = results.scene.shows, results.problem.noisy
    x, height = np.log10(series.sizes), np.log10 if noisy else np.asarray
    room = 0.03 * (x[-1] - x[0])
    box = Box(x[0] - room, x[-1] + room, *((LOWEST, 0.7) if noisy else (-0.02, 0.62)))
    marks: list[Mark] = [Line(curve(np.log10(series.here), box[2:]), theme.ink, 1.5, opacity=0.4)]
    if noisy and shows(BOUND):
        path = curve(x, height(results.limits(series)))
        band, empty = says_nothing(theme, box)
        label = Label.along([path], box, "bound 2γ", theme.bound, 0.6)
        marks += [band, Line(path, theme.bound, 3), *[label] * bool(len(label.anchors)), empty]
    if shows(EXACT):
        path = curve(x, height(results.least(series)))
        label = Label.along([path], box, "least possible", theme.ink, 0.4)
        marks += [Line(path, theme.ink, 2.7), label.kept(BELOW)]
    if shows(EXACT) and not noisy:
        quarter = curve(box[:2], 0.25)
        marks += [Line(quarter, theme.muted, 1.5, DOTTED), Label("¼", theme.muted, quarter, 3)]
    if len(errors := _measured(results, series)):
        means = errors.mean(axis=0)
        dots = curve(x, height(means.clip(10**LOWEST if noisy else 0)))
        label = Label.along([dots], box, f"ERM, {counted(len(errors), 'run')}", theme.pick, 0.6)
        marks += [Dots(dots, theme.pick, 5), label.kept(ABOVE)]
    if noisy:
        note = Label("hardest noise at each size", theme.muted, box.corners[:2], None, False)
        marks.append(note)
    titles = title, "mean estimation error" if noisy else "mean true error"
    axes = scales.log_ten, scales.log_ten if noisy else scales.shares
    return Chart(box, titles, axes, marks, readout=partial(_readout, results, series))


def _measured(results: LunchResults, series: ProblemSeries) -> Floats:
    shown = results.scene.shows(RUNS) and results.scene.shows(TRUE_ERROR)
    return results.errors(series) if shown else np.empty(0)


def _readout(results: LunchResults, series: ProblemSeries, point: Floats) -> str:
    column, shows = int(np.abs(np.log10(series.sizes) - point[0]).argmin()), results.scene.shows
    problem = series.problems[column]
    lines = [f"N = {problem.cells:,}, m = {problem.m:,}"]
    if problem.noisy:
        lines.append(f"chance of label 1: 0.5 ± {problem.bias:.3f}")
    if problem.noisy and shows(BOUND):
        lines.append(f"bound 2γ: {visible_error.up(results.allowed(problem))}")
    if shows(EXACT):
        lines.append(
            f"least possible, exactly: {visible_error.down(results.least(series)[column])}"
        )
    if len(errors := _measured(results, series)):
        mean = visible_error(errors[:, column].mean())
        lines.append(f"ERM, mean of {counted(len(errors), 'run')}: {mean}")
    return "\n".join(lines)


def _cells_columns(results: LunchResults) -> Sheet:
    run = results.last_run
    columns = {"truth": run.truth, "vote": run.votes, "unseen": run.unseen}
    numbers = ((name, values.astype(int)) for name, values in columns.items())
    return [("cell", range(1, len(run.truth) + 1)), *numbers]


def _least_columns(results: LunchResults, series: ProblemSeries) -> Sheet:
    errors = results.errors(series)
    return [
        ("cells", [each.cells for each in series.problems]),
        ("m", [each.m for each in series.problems]),
        ("bias", [each.bias for each in series.problems]),
        ("least_estimation_error", results.least(series)),
        *([("measured_estimation_error", errors.mean(axis=0))] if len(errors) else []),
        ("finite_2gamma", results.limits(series)),
    ]


CELLS_PANEL = Panel(
    "cells",
    "No free lunch",
    draw=_cells,
    sentence=sentences.about_cells,
    columns=_cells_columns,
    statements=["no-free-lunch", "lower-bound"],
    layers=[DENSITY, PICK, TRUE_ERROR, RUNS, EXACT, BOUND, INEQUALITY],
    inputs=lambda results: (results.scene, results.inequality(BOUND, EXACT)),
)


LEAST_BY_M_PANEL = Panel(
    "least-by-m",
    "Any learner, against m",
    draw=lambda results, theme, size: _least_errors(results, theme, results.by_m, "sample size m"),
    sentence=sentences.about_least_by_m,
    columns=lambda results: _least_columns(results, results.by_m),
    statements=["no-free-lunch", "lower-bound", "rate"],
)


LEAST_BY_N_PANEL = Panel(
    "least-by-n",
    "Any learner, against N",
    draw=lambda results, theme, size: _least_errors(results, theme, results.by_n, "cells N"),
    sentence=sentences.about_least_by_n,
    columns=lambda results: _least_columns(results, results.by_n),
    statements=["no-free-lunch", "lower-bound"],
)
