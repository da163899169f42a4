"""The runs come in, up to the number that the page opens with."""

from erm_gui.documents.scene import CHAIN_STEPS, USUAL_RUNS, Scene
from erm_gui.jobs.instant import Jobs
from erm_gui.results.animation import Animation, steps_to
from erm_gui.results.bounds.results import page_results

STEADY_RUNS = 25  # after so many, Play gathers speed


def bounds_animation(scene: Scene, jobs: Jobs) -> Animation:
    def nudged(direction: int) -> Scene:
        if scene.view.page == "tube":
            return scene.with_view(chain=min(max(scene.view.chain + direction, 0), CHAIN_STEPS))
        return scene.with_runs(scene.runs + direction)

    counts = steps_to(
        USUAL_RUNS[scene.view.page], scene.runs, lambda n: n + max(n // STEADY_RUNS, 1)
    )
    return Animation(
        scene.view.page,
        milliseconds=60,
        start=scene if counts else scene.with_runs(1),
        values=counts,
        scene_at=scene.with_runs,
        nudged=nudged,
        prepare=lambda: page_results(scene.with_runs(counts[0]), jobs).prepare(),
    )
