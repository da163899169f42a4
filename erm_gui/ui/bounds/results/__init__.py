"""Everything that the Bounds panels show, as a function of the scene: one part for each page."""

from erm_gui.documents.scene import Scene
from erm_gui.ui.bounds.results.coin import CoinResults
from erm_gui.ui.bounds.results.crowd import CrowdResults
from erm_gui.ui.bounds.results.data import DataResults
from erm_gui.ui.bounds.results.page import PageResults
from erm_gui.ui.bounds.results.tube import TubeResults
from erm_gui.ui.jobs import Jobs

PAGE_RESULTS: dict[str, type[PageResults]] = {
    "coin": CoinResults,
    "coins": CrowdResults,
    "tube": TubeResults,
    "data": DataResults,
}


def page_results(scene: Scene, jobs: Jobs) -> PageResults:
    return PAGE_RESULTS[scene.view.page](scene, jobs)
