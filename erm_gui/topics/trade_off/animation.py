"""m grows, and the best size moves."""

from erm_gui.experiments.curves import round_sizes
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.scene import Scene
from erm_gui.topics.common.animation import Animation
from erm_gui.topics.trade_off.results import TradeOffResults
from erm_gui.topics.trade_off.settings import Ladder


def trade_off_animation(scene: Scene, jobs: Jobs) -> Animation:
    sizes = round_sizes(*scene.of(Ladder).m_range)

    def at(m: int) -> Scene:
        return scene.set(Ladder.m, m)

    def beyond(direction: int) -> list[int]:
        return [m for m in sizes[::direction] if (m - scene[Ladder.m]) * direction > 0]

    return Animation(
        "ladder",
        milliseconds=1200,
        start=at((beyond(1) or sizes)[0]),
        values=beyond(1),
        scene_at=at,
        nudged=lambda direction: next(map(at, beyond(direction)), scene),
        prepare=lambda: not TradeOffResults(scene, jobs).is_rough,
    )
