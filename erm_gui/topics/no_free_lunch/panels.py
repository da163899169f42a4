"""No free lunch: the truth beside ERM's votes, and the least error against m and against N."""

from functools import partial

import numpy as np

from erm_gui.results.bounds import lunch_sentences
from erm_gui.results.bounds.lunch import (
    MOST_POINTS_DRAWN,
    LunchResults,
    Sweep,
    cell_chance,
    visible_error,
)
from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.classes.grid import Grids
from erm_gui.theory.classes.grid.cells import Cells, Grid
from erm_gui.theory.geometry import Box
from erm_gui.ui.bounds.diagram import DiagramPanel, fitting, line_height
from erm_gui.ui.bounds.page_panel import CentralPanel
from erm_gui.ui.frame.panel import PlotPanel
from erm_gui.ui.plot import scales
from erm_gui.ui.plot.figures import labeled_points, region, says_nothing
from erm_gui.ui.plot.labels import ABOVE, BELOW, Label
from erm_gui.ui.plot.marks import DOTTED, Area, Dots, Line, Mark, curve
from erm_gui.ui.style.theme import Theme
from erm_gui.wording import counted

TINT = 0.3
LOWEST = -2.7  # on the logarithmic axis: below the least error of 4 cells at the largest m


class CellsPanel(CentralPanel[LunchResults], DiagramPanel[LunchResults]):
    name, page, title = "cells", "lunch", "No free lunch"
    sentence = staticmethod(lunch_sentences.about_cells)

    def inputs(self, results: LunchResults) -> object:
        return results.scene

    def shows_formula(self, results: LunchResults) -> bool:
        return super().shows_formula(results) and results.scene.shows("exact")

    def draw(self, results: LunchResults, theme: Theme) -> None:
        sheet, line = self.sheet(theme), line_height(theme)
        column = sheet.right / 2
        side = max(min(0.94 * column, sheet.top - 2 * line - 6), 1)
        marks: list[Mark] = []
        for index, picture in enumerate((_truth, _votes)):
            x = column + (index - 0.5) * min(column, side + 4 * line)
            box = Box(x, x, sheet.top / 2, sheet.top / 2).grown(side / 2, side / 2)
            board = _Board(Grid(box, results.problem.cells), theme, line, column)
            marks += picture(results, board)
        self.plot.display(marks)


class _Board:
    """A grid that is laid out in pixels, with a line of words above and below."""

    def __init__(self, grid: Grid, theme: Theme, line: float, column: float) -> None:
        self.grid, self.box, self.theme = grid, grid.frame, theme
        self._line, self._column = line, column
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
        text, place = fitting(self.theme, self._column, *texts), curve(self.box.center[0], y)
        return Label(text, color, place, None, bold=above, backing=0)


def _truth(results: LunchResults, board: _Board) -> list[Mark]:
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
    if not results.scene.shows("density"):
        question = Label("?", theme.muted, board.box.center, None, size=4, backing=0)
        veil = board.filled(np.ones_like(truth), theme.muted, 0.12)
        return [*veil, *board.rules(), *words, question]
    shapes = labeled_points(theme, board.centers, truth, board.radius(0.22, 16))
    return [*board.colored(truth, np.ones_like(truth)), *board.rules(), *shapes, *words]


def _votes(results: LunchResults, board: _Board) -> list[Mark]:
    theme, run, shows = board.theme, results.last_run, results.scene.shows
    sample = run.sample.first(MOST_POINTS_DRAWN)
    points = board.box.corners[0] + sample.points * board.box.size
    radius = float(np.clip(0.17 * board.box.size[0] / theme.scale / np.sqrt(len(points)), 1.5, 6))
    marks = board.colored(run.votes, ~run.unseen) if shows("pick") else []
    marks += board.rules() + labeled_points(theme, points, sample.labels, radius)
    size = counted(len(run.sample), "point")
    cut = f" ({len(sample):,} shown)" * (len(sample) < len(run.sample))
    if not shows("pick"):
        return [*marks, board.words(True, theme.ink, size + cut, size)]
    blank = f"{run.unseen.sum():,} unseen"
    keys = [f"{blank} (blank, guessed ●)", f"{blank} (blank)", blank]
    keys = keys if run.unseen.any() else ["every cell seen", "all seen"]
    if shows("true-error"):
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


class SweepPanel(PlotPanel[LunchResults]):
    """Without noise the error drops to nothing, so only the noisy one has a logarithmic axis."""

    page = "lunch"
    x_title: str

    def sweep(self, results: LunchResults) -> Sweep:
        raise NotImplementedError

    def draw(self, results: LunchResults, theme: Theme) -> None:
        sweep, shows, noisy = self.sweep(results), results.scene.shows, results.problem.noisy
        x, height = np.log10(sweep.sizes), np.log10 if noisy else np.asarray
        room = 0.03 * (x[-1] - x[0])
        box = Box(x[0] - room, x[-1] + room, *((LOWEST, 0.7) if noisy else (-0.02, 0.62)))
        self.plot.y_scale = scales.log_ten if noisy else scales.shares
        self.plot.frame(
            theme, box, (self.x_title, "mean estimation error" if noisy else "mean true error")
        )
        self.plot.readout = partial(_readout, results, sweep)
        marks: list[Mark] = [
            Line(curve(np.log10(sweep.here), box[2:]), theme.ink, 1.5, opacity=0.4)
        ]
        if noisy and shows("bound"):
            path = curve(x, height(results.limits(sweep)))
            band, empty = says_nothing(theme, box)
            label = Label.along([path], box, "bound 2γ", theme.bound, 0.6)
            marks += [band, Line(path, theme.bound, 3), *[label] * bool(len(label.anchors)), empty]
        if shows("exact"):
            path = curve(x, height(results.least(sweep)))
            label = Label.along([path], box, "least possible", theme.ink, 0.4)
            marks += [Line(path, theme.ink, 2.7), label.kept(BELOW)]
        if shows("exact") and not noisy:
            quarter = curve(box[:2], 0.25)
            marks += [Line(quarter, theme.muted, 1.5, DOTTED), Label("¼", theme.muted, quarter, 3)]
        if len(errors := _measured(results, sweep)):
            means = errors.mean(axis=0)
            dots = curve(x, height(means.clip(10**LOWEST if noisy else 0)))
            label = Label.along([dots], box, f"ERM, {counted(len(errors), 'run')}", theme.pick, 0.6)
            marks += [Dots(dots, theme.pick, 5), label.kept(ABOVE)]
        if noisy:
            note = Label("hardest noise at each size", theme.muted, box.corners[:2], None, False)
            marks.append(note)
        self.plot.display(marks)


class LeastByMPanel(SweepPanel):
    name, title, x_title = "least-by-m", "Any learner, against m", "sample size m"
    sentence = staticmethod(lunch_sentences.about_least_by_m)
    axes = scales.log_ten, scales.shares

    def sweep(self, results: LunchResults) -> Sweep:
        return results.by_m


class LeastByNPanel(SweepPanel):
    name, title, x_title = "least-by-n", "Any learner, against N", "cells N"
    sentence = staticmethod(lunch_sentences.about_least_by_n)
    axes = scales.log_ten, scales.shares

    def sweep(self, results: LunchResults) -> Sweep:
        return results.by_n


def _measured(results: LunchResults, sweep: Sweep) -> Floats:
    shown = results.scene.shows("runs") and results.scene.shows("true-error")
    return results.errors(sweep) if shown else np.empty(0)


def _readout(results: LunchResults, sweep: Sweep, point: Floats) -> str:
    column, shows = int(np.abs(np.log10(sweep.sizes) - point[0]).argmin()), results.scene.shows
    problem = sweep.problems[column]
    lines = [f"N = {problem.cells:,}, m = {problem.m:,}"]
    if problem.noisy:
        lines.append(f"chance of label 1: 0.5 ± {problem.bias:.3f}")
    if problem.noisy and shows("bound"):
        lines.append(f"bound 2γ: {visible_error.up(results.allowed(problem))}")
    if shows("exact"):
        lines.append(f"least possible, exactly: {visible_error.down(results.least(sweep)[column])}")
    if len(errors := _measured(results, sweep)):
        mean = visible_error(errors[:, column].mean())
        lines.append(f"ERM, mean of {counted(len(errors), 'run')}: {mean}")
    return "\n".join(lines)
