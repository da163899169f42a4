"""Every labeling as a small picture."""

import numpy as np

from erm_gui.charts import Size, Theme
from erm_gui.charts.parts import TileLook, Tiles
from erm_gui.theory.geometry import Box
from erm_gui.theory.shattering import Conflict, bits
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.shatter import sentences
from erm_gui.topics.shatter.outcomes import outcome_marks
from erm_gui.topics.shatter.results import USUAL_VIEW, ShatterResults
from erm_gui.topics.shatter.settings import Placement


def _tiles(results: ShatterResults, theme: Theme, size: Size) -> Tiles:
    points, listed = results.places, results.listed
    around = Box.bounding(points) if len(points) else USUAL_VIEW
    box = around.grown(*(((around.size.max() or 1) * 1.45 - around.size) / 2).tolist())
    if results.hypotheses.on_a_line:
        box = Box(around.left, around.right, -0.5, 0.5).grown(0.2 * around.size[0] or 1, 0)

    def looks(places: range, radius: float) -> list[TileLook]:
        outcomes = results.outcomes(listed[places.start : places.stop].tolist())
        distinct = {id(each): each for each in outcomes}
        made = {
            key: TileLook(
                *outcome_marks(each, results, theme, box, radius), isinstance(each, Conflict)
            )
            for key, each in distinct.items()
        }
        return [made[id(each)] for each in outcomes]

    place = int(np.searchsorted(listed, results.labeling))
    return Tiles(
        box,
        points,
        len(listed),
        place if place < len(listed) and listed[place] == results.labeling else None,
        looks,
        lambda places: bits(listed[places.start : places.stop, None], len(points)),
        lambda scene, place: scene.set(Placement.labeling, int(listed[place])),
    )


GALLERY_PANEL = Panel(
    "gallery",
    "Every labeling",
    draw=_tiles,
    shape=Tiles,
    sentence=sentences.about_gallery,
    statements=["shattering", "vc-dimension"],
    inputs=lambda results: (results.scene, results.answers),
    height_share=0.58,
)
