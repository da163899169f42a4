"""No free lunch: the truth beside ERM's votes, and the least error against m and against N."""

from functools import partial

import numpy as np

from erm_gui.charts import (
    ABOVE,
    BELOW,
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
from erm_gui.charts.shared_marks import guide, labeled_points, named, region, says_nothing
from erm_gui.scene.layers import BOUND, DENSITY, EXACT, INEQUALITY, PICK, RUNS, TRUE_ERROR
from erm_gui.storage.sheets import Sheet
from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.classes.grid import Cells, Grid, Grids
from erm_gui.theory.geometry import Box
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.no_free_lunch.results import (
    LunchResults,
    ProblemSeries,
    cell_chance,
    visible_error,
)
from erm_gui.words.notation import in_a_row, say
from erm_gui.words.number_styles import small_number
from erm_gui.words.phrases import counted

MOST_POINTS_DRAWN = 1_200
TINT = 0.3
LOWEST = -2.7  # on the logarithmic axis: below the least error of 4 cells at the largest m
STEADY = 2  # a ratio that changes by less than this factor counts as a constant
LEAST_SPAN = 10  # of sizes, to speak of growth
# Of each of these, the longest that has room is shown.
NOISY_RULES = (
    "a point has its cell’s label with chance {chance}",
    "labels right with chance {chance}",
    "{chance} right",
)
VOTE_HEADINGS = "ERM’s votes on {points}{cut}", "Votes on {points}{cut}", "ERM’s votes"
UNSEEN_KEYS = (
    "{unseen:,} unseen (blank, guessed ●)",
    "{unseen:,} unseen (blank)",
    "{unseen:,} unseen",
)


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
        return [*(Line(cut, self.theme.muted, 1, opacity=0.3) for cut in cuts), rim]

    def words(self, above: bool, color: str, *texts: str) -> Label:
        y = self.box.top + self._line / 2 if above else self.box.bottom - self._line / 2
        text, place = self._size.fitting(self._column, *texts), curve(self.box.center[0], y)
        return Label(text, color, place, None, bold=above, backing=0)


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


def _truth(results: LunchResults, board: _CellPicture) -> list[Mark]:
    theme, truth, problem = board.theme, results.last_run.truth, results.problem
    templates = NOISY_RULES if problem.noisy else ("a coin flip in each cell", "coin flips")
    rule = (say(each, chance=cell_chance(results.chance)) for each in templates)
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
    is_cut = len(sample) < len(run.sample)
    write = partial(
        say,
        points=counted(len(run.sample), "point"),
        cut=say(" ({m:,} shown)", m=len(sample)) if is_cut else "",
        unseen=run.unseen.sum(),
    )
    if not shows(PICK):
        return [*marks, board.words(True, theme.ink, write("{points}{cut}"), write("{points}"))]
    keys = list(map(write, UNSEEN_KEYS if run.unseen.any() else ("every cell seen", "all seen")))
    if shows(TRUE_ERROR):
        wrong = board.centers[run.wrong]
        marks.append(Dots(wrong, theme.impossible, board.radius(0.24, 16), "cross"))
        keys = [say("{key}, {wrong:,} wrong (×)", key=key, wrong=len(wrong)) for key in keys]
    heading = board.words(True, theme.pick, *map(write, VOTE_HEADINGS))
    return [*marks, heading, board.words(False, theme.ink, *keys)]


def _about_cells(results: LunchResults) -> str:
    run, problem = results.last_run, results.problem
    unseen, wrong = int(run.unseen.sum()), int(run.wrong.sum())
    if not results.scene.shows(PICK):
        return "What would you answer in each cell?"
    seen = say(
        "ERM has seen {seen:,} of {n:,} cells.", seen=problem.cells - unseen, n=problem.cells
    )
    if not results.scene.shows(TRUE_ERROR):
        if unseen and not problem.noisy:
            return in_a_row(seen, "How many of the others will it get wrong?")
        return in_a_row(seen, "How many will it get wrong?")
    error = small_number(problem.error(run))
    if problem.noisy:
        text = (
            "This time the vote goes wrong in {wrong} of {cells:,}, "
            "for an estimation error of {error}. On average, no learner beats the vote."
        )
        return say(text, wrong=counted(wrong, "cell"), cells=problem.cells, error=error)
    if not unseen:
        return "ERM has seen every cell, and only now can it be sure of them all."
    text = (
        "It must guess in the other {unseen:,}, as any learner must, "
        "and this time gets {wrong:,} wrong: <a true error> of {error}."
    )
    return in_a_row(seen, say(text, unseen=unseen, wrong=wrong, error=error))


def _cells_columns(results: LunchResults) -> Sheet:
    run = results.last_run
    columns = {"truth": run.truth, "vote": run.votes, "unseen": run.unseen}
    numbers = ((name, values.astype(int)) for name, values in columns.items())
    return [("cell", range(1, len(run.truth) + 1)), *numbers]


CELLS_PANEL = Panel(
    "cells",
    "No free lunch",
    draw=_cells,
    sentence=_about_cells,
    columns=_cells_columns,
    statements=["no-free-lunch", "lower-bound"],
    layers=[DENSITY, PICK, TRUE_ERROR, RUNS, EXACT, BOUND, INEQUALITY],
    inputs=lambda results: (results.scene, results.inequality(BOUND, EXACT)),
)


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
        marks += [
            band,
            *named(Line(path, theme.bound, 3), box, say("bound 2<tolerance>"), 0.6),
            empty,
        ]
    if shows(EXACT):
        path = curve(x, height(results.least(series)))
        label = Label.along([path], box, "least possible", theme.ink, 0.4)
        marks += [Line(path, theme.ink, 2.7), label.kept(BELOW)]
    if shows(EXACT) and not noisy:
        quarter = curve(box[:2], 0.25)
        marks += [guide(theme, quarter), Label("¼", theme.muted, quarter, 3)]
    if len(errors := _measured(results, series)):
        means = errors.mean(axis=0)
        dots = curve(x, height(means.clip(10**LOWEST if noisy else 0)))
        name = say("ERM, {runs}", runs=counted(len(errors), "run"))
        marks.append(Dots(dots, theme.pick, 5))
        marks.append(Label.along([dots], box, name, theme.pick, 0.6).kept(ABOVE))
    if noisy:
        note = Label("hardest noise at each size", theme.muted, box.corners[:2], None, False)
        marks.append(note)
    titles = say(title), "mean estimation error" if noisy else say("mean <true error>")
    axes = scales.log_ten, scales.log_ten if noisy else scales.shares
    return Chart(box, titles, axes, marks, readout=partial(_readout, results, series))


def _measured(results: LunchResults, series: ProblemSeries) -> Floats:
    shown = results.scene.shows(RUNS) and results.scene.shows(TRUE_ERROR)
    return results.errors(series) if shown else np.empty(0)


def _readout(results: LunchResults, series: ProblemSeries, point: Floats) -> str:
    column, shows = int(np.abs(np.log10(series.sizes) - point[0]).argmin()), results.scene.shows
    problem = series.problems[column]
    lines = [say("<cells> = {cells:,}, <size> = {m:,}", cells=problem.cells, m=problem.m)]
    if problem.noisy:
        lines.append(say("chance of label <one>: 0.5 ± {bias:.3f}", bias=problem.bias))
    if problem.noisy and shows(BOUND):
        bound = visible_error.up(results.allowed(problem))
        lines.append(say("bound 2<tolerance>: {bound}", bound=bound))
    if shows(EXACT):
        least = visible_error.down(results.least(series)[column])
        lines.append(say("least possible, exactly: {least}", least=least))
    if len(errors := _measured(results, series)):
        mean, runs = visible_error(errors[:, column].mean()), counted(len(errors), "run")
        lines.append(say("ERM, mean of {runs}: {mean}", runs=runs, mean=mean))
    return "\n".join(lines)


def _about_least_by_m(results: LunchResults) -> str:
    if not results.scene.shows(EXACT):
        return say("How fast can the error fall as <size> grows?")
    if results.problem.noisy:
        return _about_looseness(results, results.by_m, say("<size>"))
    text = "Up to <size> = <cells>/2 = {half:,}, every learner’s mean error is at least ¼."
    return say(text, half=results.problem.cells // 2)


def _about_looseness(results: LunchResults, series: ProblemSeries, symbol: str) -> str:
    if not results.scene.shows(BOUND):
        return "Each size has the noise that is about the hardest for it."
    sizes, ratios = results.looseness(series).T
    if not len(sizes):
        return say("With fewer points than cells, 2<tolerance> is above 1, and says nothing.")
    low, high = round(ratios.min()), round(ratios.max())
    times = say("about {low}" if low == high else "{low} to {high}", low=low, high=high)
    if len(sizes) == 1:
        text = "At {symbol} = {first:,.0f}, 2<tolerance> is {times} times the least error."
    elif ratios.max() < STEADY * ratios.min() and sizes[-1] >= LEAST_SPAN * sizes[0]:
        text = (
            "From {symbol} = {first:,.0f} to {last:,.0f}, 2<tolerance> is {times} times the least "
            "error: loose by a constant, right in its growth."
        )
    else:
        text = (
            "From {symbol} = {first:,.0f} to {last:,.0f}, 2<tolerance> is {times} times the least "
            "error."
        )
    return say(text, symbol=symbol, first=sizes[0], last=sizes[-1], times=times)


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


LEAST_BY_M_PANEL = Panel(
    "least-by-m",
    "Any learner, against <size>",
    draw=lambda results, theme, size: _least_errors(
        results, theme, results.by_m, "sample size <size>"
    ),
    sentence=_about_least_by_m,
    columns=lambda results: _least_columns(results, results.by_m),
    statements=["no-free-lunch", "lower-bound", "rate"],
)


def _about_least_by_n(results: LunchResults) -> str:
    if not results.scene.shows(EXACT):
        return say("How fast must the error grow with <cells>?")
    if results.problem.noisy:
        return _about_looseness(results, results.by_n, say("<cells>"))
    return "With far more cells than points, every learner is nearly as bad as a coin."


LEAST_BY_N_PANEL = Panel(
    "least-by-n",
    "Any learner, against <cells>",
    draw=lambda results, theme, size: _least_errors(results, theme, results.by_n, "cells <cells>"),
    sentence=_about_least_by_n,
    columns=lambda results: _least_columns(results, results.by_n),
    statements=["no-free-lunch", "lower-bound"],
)
