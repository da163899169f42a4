"""The Shatter controls."""

from collections.abc import Mapping
from typing import Any

from msgspec.structs import replace

from erm_gui.documents.arrangements import ARRANGEMENTS
from erm_gui.documents.names import Switch
from erm_gui.documents.scene import MAX_DIMENSIONS, Placement, Scene, View
from erm_gui.results.shatter.results import ShatterResults
from erm_gui.ui.frame import shared_controls
from erm_gui.ui.frame.bindings import Binding, field
from erm_gui.ui.frame.form import Form
from erm_gui.ui.shatter.points_box import PointsBox
from erm_gui.ui.widgets.commands import Action

FILTERS = {
    "all": "All labelings",
    "possible": "Only the possible",
    "impossible": "Only the impossible",
}
SWITCHES: tuple[tuple[Switch, ...], ...] = (
    ("gallery", "growth", "beyond"),
    ("verdict", "answer", "growth-curve", "sauer", "sentences"),
)


def fill(form: Form, actions: Mapping[str, Action]) -> None:
    chosen = Binding(
        field(Placement.class_id).read,
        lambda scene, id: replace(scene, placement=scene.placement.with_class(id)),
    )
    shared_controls.hypothesis_class(form, chosen, lambda h: h.has_labelings)
    _rest(form.scrolling(), actions)


def _rest(form: Form, actions: Mapping[str, Action]) -> None:
    meaning = "Ready-made sets of points"
    form.heading("Points", meaning)
    titles = {name: each.title for name, each in ARRANGEMENTS.items()}
    arrangement = form.choice("Arrangement", meaning, titles, Binding(_arrangement, _arranged))
    arrangement.setPlaceholderText("Choose an arrangement")
    form.row(arrangement)
    form.row(PointsBox(form))
    form.row(form.button(actions["new"]), form.button(actions["clear"]))
    meaning = "Makes it easy to put points exactly in line"
    form.row(form.check("Snap to a grid", meaning, field(View.snap)))
    form.note(
        "Click to add a point. Drag it to move it, click to relabel it, right-click to remove it."
    )

    meaning = "Which labelings the gallery lists and Play steps through"
    form.heading("Labelings", meaning)

    def filtered(scene: Scene, choice: Any) -> Scene:
        results = ShatterResults(scene.with_view(gallery=choice), form.session.jobs)
        listed = results.labeling in results.listed
        labeling = results.labeling if listed else results.neighbor(results.listed, 1)
        return results.scene.with_placement(labeling=labeling)

    gallery = form.choice("Gallery", meaning, FILTERS, Binding(lambda s: s.view.gallery, filtered))
    form.on_refresh(lambda scene: gallery.setEnabled(scene.shows("answer")))
    form.row(gallery)
    form.transport(actions["previous"], actions["toggle"], actions["next"])
    form.row(form.button(actions["impossible"]))
    form.heading("VC dimension", "The size of the largest set that the class shatters")
    form.row(form.button(actions["reach"]))
    form.row(form.button(actions["challenge"]))
    form.show_menu(actions, lambda scene: SWITCHES)
    meaning = "The number of coordinates that each point has"
    beyond = form.part()
    beyond.applies = lambda scene: scene.shows("beyond")
    number = beyond.number("n", meaning, (1, MAX_DIMENSIONS), 1, field(View.dimensions))
    beyond.row("Dimensions n", number)


def _arrangement(scene: Scene) -> str | None:
    points = scene.placement.points
    return next((name for name, each in ARRANGEMENTS.items() if each.points == points), None)


def _arranged(scene: Scene, name: str) -> Scene:
    return scene.with_points(ARRANGEMENTS[name].points)
