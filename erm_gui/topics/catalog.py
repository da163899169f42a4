"""What each workspace has to show for a scene."""

from collections.abc import Callable
from typing import Any, NamedTuple

from erm_gui.documents.names import WorkspaceName
from erm_gui.documents.scene import Scene
from erm_gui.documents.sheets import Sheets
from erm_gui.jobs.instant import Jobs
from erm_gui.results.animation import Animation
from erm_gui.results.bounds.animation import bounds_animation
from erm_gui.results.bounds.results import page_results
from erm_gui.results.bounds.sheets import BOUNDS_SHEETS
from erm_gui.results.learn.animation import learn_animation
from erm_gui.results.learn.results import LearnResults
from erm_gui.results.learn.sheets import LEARN_SHEETS
from erm_gui.results.shatter.animation import shatter_animation
from erm_gui.results.shatter.results import ShatterResults
from erm_gui.results.shatter.sheets import SHATTER_SHEETS
from erm_gui.results.trade_off.animation import trade_off_animation
from erm_gui.results.trade_off.results import TradeOffResults
from erm_gui.results.trade_off.sheets import TRADE_OFF_SHEETS


class Subject(NamedTuple):
    results: Callable[[Scene, Jobs], Any]
    animation: Callable[[Scene, Jobs], Animation]
    sheets: Sheets


SUBJECTS: dict[WorkspaceName, Subject] = {
    "learn": Subject(LearnResults, learn_animation, LEARN_SHEETS),
    "trade-off": Subject(TradeOffResults, trade_off_animation, TRADE_OFF_SHEETS),
    "bounds": Subject(page_results, bounds_animation, BOUNDS_SHEETS),
    "shatter": Subject(ShatterResults, shatter_animation, SHATTER_SHEETS),
}


def animation_of(scene: Scene, jobs: Jobs) -> Animation:
    return SUBJECTS[scene.view.workspace].animation(scene, jobs)
