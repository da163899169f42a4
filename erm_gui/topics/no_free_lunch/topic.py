"""No free lunch, with its controls, its theorems and the numbers that captions may quote."""

from collections.abc import Iterator

from erm_gui.experiments.curves import next_size
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.experiment import Experiment
from erm_gui.scene.layers import BOUND, EXACT, PICK
from erm_gui.scene.scene import Scene
from erm_gui.topics.common.animation import Animation, steps_to
from erm_gui.topics.common.controls import Group, Note, plain
from erm_gui.topics.common.runs import topic_of_runs
from erm_gui.topics.common.topic import Quantity, Slip, Statement
from erm_gui.topics.no_free_lunch.panels import CELLS_PANEL, LEAST_BY_M_PANEL, LEAST_BY_N_PANEL
from erm_gui.topics.no_free_lunch.results import LunchResults, cell_chance, visible_error
from erm_gui.topics.no_free_lunch.settings import MAX_CELL_M, Lunch
from erm_gui.words.number_styles import small_number

NOISY_POINTS = 16  # for each cell
COVERED = 5  # points for each cell, by which hardly any is unseen


def _least_error_slips(results: LunchResults) -> Iterator[Slip]:
    if results.scene[Lunch.noisy_cells]:
        return
    least, cells, m = results.least_error, results.problem.cells, results.problem.m
    yield Slip(
        2 * least,
        "{given} is the chance that a cell is unseen, but a guess there is right half of the time.",
    )
    yield Slip(
        0.5 - least, "{given} counts the cells that were seen, but mistakes are in the rest."
    )
    yield Slip(
        max(1 - m / cells, 0) / 2,
        "{given} gives each point a cell of its own, but points can fall into the same cell.",
    )


def _with_noise(scene: Scene, noisy: bool) -> Scene:
    """Each version starts where it shows best: with few points the two are the same."""
    cells = scene[Lunch.cells]
    m = min(NOISY_POINTS * cells, MAX_CELL_M) if noisy else cells // 2
    return scene.having(Lunch, noisy_cells=noisy, cell_m=m)


def _points_grow(scene: Scene, jobs: Jobs) -> Animation:
    """Without noise it stops once the cells are covered. With noise it starts about there."""

    def at(m: int) -> Scene:
        return scene.set(Lunch.cell_m, min(m, MAX_CELL_M))

    def is_ready() -> bool:
        """The runs against N change with m."""
        results = LunchResults(at(sizes[0]), jobs)
        waits = scene.shows(LEAST_BY_N_PANEL) or scene.view.enlarged == LEAST_BY_N_PANEL.name
        return not waits or len(results.errors(results.by_n)) == results.wanted

    given = scene.of(Lunch)
    end = MAX_CELL_M if given.noisy_cells else COVERED * given.cells
    sizes = steps_to(end, given.cell_m, lambda m: next_size(m, 1))
    return Animation(
        "points",
        milliseconds=160,
        start=scene if sizes else at(LunchResults.started_over(scene)[Lunch.cell_m]),
        values=sizes,
        scene_at=at,
        nudged=lambda direction: at(next_size(given.cell_m, direction)),
        prepare=is_ready,
    )


STATEMENTS = (
    Statement(
        "no-free-lunch",
        "Theorem · no free lunch",
        "bound",
        "If fair coins label $<cells>$ equally likely cells, every learner’s mean <true error> is "
        r"at least $\bound{\frac{1}{2} \left(1 - \frac{1}{<cells>}\right)^<size>},$ "
        r"which is $\geq \frac{1}{4}$ while $<size> \leq <cells>/2$.",
        "$<cells>$ = {cells}, $<size>$ = {cell_m}:\nat least {least_error}",
        needs=[EXACT],
        when=lambda r: not r.scene[Lunch.noisy_cells],
    ),
    Statement(
        "lower-bound",
        "Theorem · no learner does much better",
        "bound",
        r"For every learner and $<size> \geq <vc>$, some $<distribution>$ makes the mean "
        r"estimation error at least $\bound{c \sqrt{<vc> / <size>}},$ with one constant $c > 0$.",
        "Least: {least_error}\n$\\bound{2<tolerance>}$ = {cell_bound}",
        needs=[EXACT, BOUND],
        when=lambda r: r.scene[Lunch.noisy_cells],
    ),
)
NO_FREE_LUNCH = topic_of_runs(
    "lunch",
    LunchResults,
    panels=(CELLS_PANEL, LEAST_BY_M_PANEL, LEAST_BY_N_PANEL),
    controls=(
        Lunch.cell_m,
        Lunch.cells,
        plain(Lunch.noisy_cells, write=_with_noise),
        Group(
            lambda scene: scene[Lunch.noisy_cells],
            Note(
                "The noise follows <size> and <cells>, so that the problem stays as hard as it can "
                "be."
            ),
            Experiment.delta,
        ),
    ),
    animation=_points_grow,
    statements=STATEMENTS,
    quantities=(
        Quantity("cells", "cells <cells>", lambda r: r.problem.cells),
        Quantity("cell_m", "sample size", lambda r: r.problem.m),
        Quantity(
            "unseen_cells",
            "cells without a point",
            lambda r: r.last_run.unseen.sum(),
            revealed_by=PICK,
        ),
        Quantity("wrong_cells", "cells that ERM gets wrong", lambda r: r.last_run.wrong.sum()),
        Quantity(
            "cell_chance",
            "chance that a point has its cell’s label",
            lambda r: r.chance,
            cell_chance,
        ),
        Quantity(
            "least_error",
            "any learner’s least mean estimation error",
            lambda r: r.least_error,
            visible_error.down,
            by_formula=True,
            slips=_least_error_slips,
        ),
        Quantity(
            "vote_error", "ERM’s, as measured", lambda r: r.ran().runs.mean(), small_number, "pick"
        ),
        Quantity(
            "cell_bound",
            "2<tolerance>",
            lambda r: r.allowed(r.problem),
            small_number.up,
            "bound",
            by_formula=True,
        ),
    ),
)
