"""Every labeling as a small picture."""

import numpy as np

from erm_gui.charts import Size, Theme
from erm_gui.charts.panel_parts import TileLook, Tiles
from erm_gui.theory.geometry import Box
from erm_gui.theory.shattering import Conflict, bits
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.shatter.outcomes import FEW_POINTS, outcome_marks
from erm_gui.topics.shatter.results import USUAL_VIEW, ShatterResults
from erm_gui.topics.shatter.settings import Placement, ShatterView
from erm_gui.words.notation import say


def _tiles(results: ShatterResults, theme: Theme, size: Size) -> Tiles:
    points, listed = results.places, results.listed
    around = Box.bounding(points) if len(points) else USUAL_VIEW
    # A few points keep well inside their frame, or they would group with the next tile's.
    margin = 1.9 if len(points) <= FEW_POINTS else 1.45
    box = around.grown(*(((around.size.max() or 1) * margin - around.size) / 2).tolist())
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


def _about_gallery(results: ShatterResults) -> str:
    answers, words, total = results.answers, results.hypotheses.words, results.total
    if len(results.points) == 0:
        return "Each point doubles the number of labelings."
    if answers is None:
        text = "How many of these {total:,} labelings can {members} give?"
        return say(text, total=total, members=words.members)
    if answers.shattered:
        text = "Every one of the {total:,} labelings has its {member}, so none is impossible."
        return say(text, total=total, member=words.member)
    text = "Of {total:,} labelings, {members} give {given:,}; {others:,} cannot be had{frames}."
    frames = "" if results.scene[ShatterView.gallery] == "possible" else " (red frames)"
    given = len(answers.possible)
    return say(
        text, total=total, members=words.members, given=given, others=total - given, frames=frames
    )


GALLERY_PANEL = Panel(
    "gallery",
    "Every labeling",
    draw=_tiles,
    shape=Tiles,
    sentence=_about_gallery,
    statements=["shattering", "vc-dimension"],
    inputs=lambda results: (results.scene, results.answers),
    height_share=0.58,
)
