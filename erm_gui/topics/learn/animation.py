"""The sample grows, new points rain in, or ERM is watched on its tour."""

from erm_gui.experiments.curves import next_size
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.scene import Scene
from erm_gui.topics.common.animation import Animation, steps_to
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.learn.settings import FRESH, MAX_FRESH, LearnView, search_in

TOUR_TICKS = 181
KEY_TICKS = 5  # for each key press
RAIN = 1_000  # new points
STEADY_DROPS = 10  # after so many, the rain gathers speed


def learn_animation(scene: Scene, jobs: Jobs) -> Animation:
    if search_in(scene) is not None:
        return _tour(scene, jobs)
    return _rain(scene, jobs) if scene.shows(FRESH) else _growth(scene, jobs)


def _rain(scene: Scene, jobs: Jobs) -> Animation:
    def at(count: int) -> Scene:
        return scene.set(LearnView.fresh, min(max(count, 0), MAX_FRESH))

    def stride(count: int) -> int:
        return max(count // STEADY_DROPS, 1)

    here = scene[LearnView.fresh]
    counts = steps_to(RAIN, here, lambda count: count + stride(count))
    return Animation(
        "fresh",
        milliseconds=125,
        start=scene if counts else at(0),
        values=counts,
        scene_at=at,
        nudged=lambda direction: at(here + direction * stride(here)),
        prepare=lambda: LearnResults(scene, jobs).pick.current is not None,
    )


def _growth(scene: Scene, jobs: Jobs) -> Animation:
    """It stops where the curves end, unless it began beyond them."""

    def at(m: int) -> Scene:
        return scene.with_experiment(m=m)

    m, (first, last) = scene.experiment.m, scene.experiment.curve_range
    end = last if m <= last else scene.experiment.max_m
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
        return scene.set(LearnView.search, min(max(tick / TOUR_TICKS, 0.0), 1.0))

    here = round((search_in(scene) or 0) * TOUR_TICKS)
    return Animation(
        "search",
        milliseconds=45,
        start=at(0) if search_in(scene) == 1 else scene,
        values=range(here + 1, TOUR_TICKS + 1) or [here] * (search_in(scene) != 1),
        scene_at=at,
        nudged=lambda direction: at(here + direction * KEY_TICKS),
        prepare=lambda: LearnResults(scene, jobs).tour is not None,
    )
