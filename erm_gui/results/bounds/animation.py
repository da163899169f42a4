"""The runs come in, or the tube's dots do, or the flips or the points on the cells grow."""

from erm_gui.documents.scene import CHAIN_STEPS, MAX_CELL_M, MAX_FLIPS, USUAL_RUNS, Scene
from erm_gui.experiments.curves import next_size
from erm_gui.jobs.instant import Jobs
from erm_gui.results.animation import Animation, steps_to
from erm_gui.results.bounds.events import Events
from erm_gui.results.bounds.lunch import LunchResults
from erm_gui.results.bounds.results import page_results
from erm_gui.results.bounds.tube import TubeResults

STEADY_RUNS = 25  # after so many, Play gathers speed
STEADY_DOTS = 3
STEADY_FLIPS = 70
STEADY_FITS = 6
COVERED = 5  # points for each cell, by which hardly any is unseen


def bounds_animation(scene: Scene, jobs: Jobs) -> Animation:
    view = scene.view
    if (view.page, view.enlarged) == ("coins", "events"):
        return _flips(scene)
    if view.page == "lunch":
        return _points(scene, jobs)
    return (
        _dots(scene, jobs) if view.page == "tube" and view.dots is not None else _runs(scene, jobs)
    )


def started_over(scene: Scene) -> Scene:
    """Where Play begins."""
    if scene.view.page != "lunch":
        return scene.with_runs(1)
    first = scene.proof.cells if scene.proof.noisy_cells else 1
    return scene.with_proof(cell_m=first).with_runs(USUAL_RUNS["lunch"])


def _flips(scene: Scene) -> Animation:
    """It stops where the sum is down to δ, and starts over from where the sum was above 1."""

    def at(m: int) -> Scene:
        return scene.with_proof(flips=min(max(m, 1), MAX_FLIPS))

    events = Events.of(scene)
    end = min(events.enough, MAX_FLIPS)
    sizes = steps_to(end, events.m, lambda m: m + max(m // STEADY_FLIPS, 1))
    return Animation(
        "flips",
        milliseconds=70,
        start=scene if sizes else at(min(events.least_m(1) - 1, end // 2)),
        values=sizes,
        scene_at=at,
        nudged=lambda direction: at(events.m + direction * max(events.m // 10, 1)),
    )


def _points(scene: Scene, jobs: Jobs) -> Animation:
    """Without noise it stops once the cells are covered. With noise it starts about there."""

    def at(m: int) -> Scene:
        return scene.with_proof(cell_m=min(m, MAX_CELL_M))

    cells, m = scene.proof.cells, scene.proof.cell_m
    end = MAX_CELL_M if scene.proof.noisy_cells else COVERED * cells
    sizes = steps_to(end, m, lambda m: next_size(m, 1))
    return Animation(
        "points",
        milliseconds=160,
        start=scene if sizes else at(started_over(scene).proof.cell_m),
        values=sizes,
        scene_at=at,
        nudged=lambda direction: at(next_size(m, direction)),
        prepare=lambda: LunchResults(at(sizes[0]), jobs).prepare(),
    )


def _dots(scene: Scene, jobs: Jobs) -> Animation:
    def at(dots: int) -> Scene:
        return scene.with_view(dots=max(dots, 0), member=None)

    def nudged(direction: int) -> Scene:
        in_chain = tube.is_complete and (direction > 0 or scene.view.chain > 0)
        return _runs(scene, jobs).nudged(direction) if in_chain else at(tube.dots + direction)

    tube = TubeResults(scene, jobs)
    counts = steps_to(scene.proof.lines, tube.dots, lambda n: n + max(n // STEADY_DOTS, 1))
    return Animation(
        "dots",
        milliseconds=550,
        start=scene if counts else at(1),
        values=counts,
        scene_at=at,
        nudged=nudged,
        prepare=tube.prepare,
    )


def _runs(scene: Scene, jobs: Jobs) -> Animation:
    """Up to the number that the page opens with."""

    def nudged(direction: int) -> Scene:
        if scene.view.page == "tube":
            return scene.with_view(chain=min(max(scene.view.chain + direction, 0), CHAIN_STEPS))
        return scene.with_runs(scene.runs + direction)

    # A fit takes longer to look at than a dot in a histogram.
    steady, milliseconds = (STEADY_FITS, 550) if scene.view.page == "noise" else (STEADY_RUNS, 60)
    counts = steps_to(USUAL_RUNS[scene.view.page], scene.runs, lambda n: n + max(n // steady, 1))
    return Animation(
        scene.view.page,
        milliseconds=milliseconds,
        start=scene if counts else scene.with_runs(1),
        values=counts,
        scene_at=scene.with_runs,
        nudged=nudged,
        prepare=lambda: page_results(scene.with_runs(counts[0]), jobs).prepare(),
    )
