"""The gallery's labelings, one after another."""

from erm_gui.documents.scene import Scene
from erm_gui.jobs.instant import Jobs
from erm_gui.results.animation import Animation
from erm_gui.results.shatter.results import ShatterResults


def shatter_animation(scene: Scene, jobs: Jobs) -> Animation:
    results = ShatterResults(scene, jobs)

    def at(labeling: int) -> Scene:
        return scene.with_placement(labeling=labeling)

    def nudged(direction: int) -> Scene:
        return at(results.neighbor(results.listed, direction))

    later = results.listed[results.listed > results.labeling].tolist()
    return Animation("labeling", 700, nudged(1), later, at, nudged)
