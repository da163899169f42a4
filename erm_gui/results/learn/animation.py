"""The sample grows, or ERM is watched on its tour."""

from erm_gui.documents.scene import Scene
from erm_gui.experiments.curves import next_size
from erm_gui.jobs.instant import Jobs
from erm_gui.results.animation import Animation, steps_to
from erm_gui.results.learn.results import LearnResults

TOUR_TICKS = 181
KEY_TICKS = 5  # for each key press


def learn_animation(scene: Scene, jobs: Jobs) -> Animation:
    return _growth(scene, jobs) if scene.search is None else _tour(scene, jobs)


def _growth(scene: Scene, jobs: Jobs) -> Animation:
    """It stops where the curves end, unless it began beyond them."""

    def at(m: int) -> Scene:
        return scene.with_experiment(m=m)

    m, (first, last) = scene.experiment.m, scene.experiment.curve_range
    end = last if m <= last else scene.experiment.hypotheses.max_m
    sizes = steps_to(end, m, lambda m: next_size(m, 1))
    return Animation(
        "m",
        milliseconds=140,
        start=scene if sizes else at(first),
        values=sizes,
        scene_at=at,
        nudged=lambda direction: at(next_size(m, direction)),
        prepare=lambda: LearnResults(at(sizes[0]), jobs).prepare(),
    )


def _tour(scene: Scene, jobs: Jobs) -> Animation:
    def at(tick: int) -> Scene:
        return scene.with_view(search=min(max(tick / TOUR_TICKS, 0.0), 1.0))

    here = round((scene.search or 0) * TOUR_TICKS)
    return Animation(
        "search",
        milliseconds=45,
        start=at(0) if scene.search == 1 else scene,
        values=range(here + 1, TOUR_TICKS + 1) or [here] * (scene.search != 1),
        scene_at=at,
        nudged=lambda direction: at(here + direction * KEY_TICKS),
        prepare=lambda: LearnResults(scene, jobs).tour is not None,
    )
