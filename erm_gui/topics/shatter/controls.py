"""The Shatter controls."""

from erm_gui.jobs.instant import Jobs
from erm_gui.scene.scene import Scene
from erm_gui.topics.common import shared_controls
from erm_gui.topics.common.controls import (
    Buttons,
    Computed,
    Controls,
    Dropdown,
    Group,
    LinesField,
    Note,
    Scrolling,
    ShowOrHide,
    Subheading,
    Transport,
    plain,
)
from erm_gui.topics.shatter.arrangements import ARRANGEMENTS
from erm_gui.topics.shatter.higher_dimensions import BEYOND_PANEL
from erm_gui.topics.shatter.results import ShatterResults
from erm_gui.topics.shatter.settings import ANSWER, VERDICT, Placement, ShatterView, with_points
from erm_gui.topics.shatter.typed_points import read_points, written_points

READY_MADE = "Ready-made sets of points"


def _arrangement(scene: Scene) -> str | None:
    points = scene[Placement.points]
    return next((name for name, each in ARRANGEMENTS.items() if each.points == points), None)


def _typed(scene: Scene, text: str) -> Scene:
    points, labeling = read_points(text)
    if labeling is None and len(points) == len(scene[Placement.points]):
        labeling = scene[Placement.labeling]
    return with_points(scene, points, labeling)


def _with_class(scene: Scene, class_id: str) -> Scene:
    return scene.holding(scene.of(Placement).with_class(class_id))


def _rest(jobs: Jobs) -> Controls:
    def undecided(scene: Scene) -> Scene:
        """Beside a refused entry, a verdict on the plane's points would pass for one on it."""
        labeling = ShatterResults(scene, jobs).labeling
        return scene.hiding(VERDICT, ANSWER).set(Placement.labeling, labeling)

    def filtered(scene: Scene, choice: str) -> Scene:
        results = ShatterResults(scene.set(ShatterView.gallery, choice), jobs)
        listed = results.labeling in results.listed
        labeling = results.labeling if listed else results.neighbor(results.listed, 1)
        return results.scene.set(Placement.labeling, labeling)

    about_gallery = ShatterView.gallery.meaning
    return (
        Subheading("Points", READY_MADE),
        Dropdown(
            "Arrangement",
            READY_MADE,
            _arrangement,
            lambda scene, name: with_points(scene, ARRANGEMENTS[name].points),
            options={name: each.title for name, each in ARRANGEMENTS.items()},
            placeholder="Choose an arrangement",
        ),
        LinesField(
            "Coordinates",
            "Two numbers for each point; a third is its label. Esc leaves the box",
            lambda scene: written_points(scene[Placement.points]),
            _typed,
            placeholder="Type or paste: (1, 3), (2, 4)",
            doubted=undecided,
        ),
        Buttons("new", "clear"),
        ShatterView.snap,
        Note(
            "Click to add a point. Drag it to move it, click to relabel it, "
            "right-click to remove it."
        ),
        Subheading("Labelings", about_gallery),
        plain(
            ShatterView.gallery,
            labeled=False,
            write=filtered,
            obstacle=lambda scene: None if scene.shows(ANSWER) else about_gallery,
        ),
        Transport(),
        Buttons("impossible"),
        Buttons("own"),
        Subheading("VC dimension", "The size of the largest set that the class shatters"),
        Buttons("reach"),
        Buttons("challenge"),
        ShowOrHide(),
        Group(lambda scene: scene.shows(BEYOND_PANEL), ShatterView.dimensions),
    )


CONTROLS: Controls = (
    *shared_controls.hypothesis_class(Placement.class_id, lambda h: h.has_labelings, _with_class),
    Scrolling(Computed(_rest)),
)
