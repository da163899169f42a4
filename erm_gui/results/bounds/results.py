"""Everything that the Bounds panels show, as a function of the scene: one part for each page."""

from erm_gui.documents.names import PageName
from erm_gui.documents.scene import Scene
from erm_gui.jobs.instant import Jobs
from erm_gui.results.bounds.coin import CoinResults
from erm_gui.results.bounds.crowd import CrowdResults
from erm_gui.results.bounds.data import DataResults
from erm_gui.results.bounds.lunch import LunchResults
from erm_gui.results.bounds.noise import NoiseResults
from erm_gui.results.bounds.page import PageResults
from erm_gui.results.bounds.tube import TubeResults

PAGE_RESULTS: dict[PageName, type[PageResults]] = {
    "coin": CoinResults,
    "coins": CrowdResults,
    "tube": TubeResults,
    "data": DataResults,
    "lunch": LunchResults,
    "noise": NoiseResults,
}


def page_results(scene: Scene, jobs: Jobs) -> PageResults:
    return PAGE_RESULTS[scene.view.page](scene, jobs)
