"""The editor of D: its commands, its marks, and what the mouse does with them."""

from collections.abc import Callable
from functools import partial

import numpy as np
from msgspec.structs import replace
from PySide6.QtCore import Qt

from erm_gui.documents import blobs
from erm_gui.documents.distribution_file import MAX_COMPONENTS, WEIGHTLESS, ComponentEntry
from erm_gui.documents.scene import Scene
from erm_gui.number_styles import percent
from erm_gui.results.learn.results import view_of
from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes.protocol import DEFAULT_FRAME
from erm_gui.theory.geometry import Box
from erm_gui.ui.frame.session import Session
from erm_gui.ui.plot.figures import LABEL_NAMES, LABEL_SHAPES
from erm_gui.ui.plot.labels import Label
from erm_gui.ui.plot.marks import DASHED, SOLID, Dots, Line, Mark, resampled
from erm_gui.ui.plot.plot import Plot
from erm_gui.ui.plot.touch import Grip
from erm_gui.ui.style.theme import Theme
from erm_gui.ui.widgets.commands import Command


def with_blob(scene: Scene, *replacements: ComponentEntry) -> Scene:
    """Replaces the selected blob. The view holds still, although D's frame does not."""
    before, after = scene.blobs[: scene.blob], scene.blobs[scene.blob + 1 :]
    return scene.with_blobs((*before, *replacements, *after)).with_view(zoom=view_of(scene))


def editor_commands(session: Session) -> dict[str, Command]:
    def doing(change: Callable[[Scene], Scene]) -> Callable[[], None]:
        return lambda: session.change(change(session.scene))

    def is_open() -> bool:
        return bool(session.scene.blobs)

    def add(label: int) -> Command:
        return Command(
            f"Add a Blob of {label}s",
            "Put a round Gaussian where there is room",
            doing(partial(_added, label=bool(label))),
            enabled=lambda: 0 < len(session.scene.blobs) < MAX_COMPONENTS,
            short=f"Add {LABEL_NAMES[label]}",
        )

    return {
        "edit": Command(
            "Edit D",
            "Move, stretch, add and delete the blobs that D is made of",
            doing(_toggled),
            ("E",),
            checked=is_open,
            obstacle=lambda: (
                "A table has no blobs" if session.scene.experiment.source.table else ""
            ),
            short="Edit",
        ),
        "add-0": add(0),
        "add-1": add(1),
        "relabel": Command(
            "Relabel the Blob", "Swap 0 and 1", doing(_relabeled), enabled=is_open, short="Relabel"
        ),
        "delete": Command(
            "Delete the Blob",
            "Or right-click it",
            doing(_deleted),
            enabled=lambda: is_open() and _deleted(session.scene) is not session.scene,
            short="Delete",
        ),
        "afresh": Command(
            "Start D Afresh",
            "Clear all but one round blob",
            doing(_afresh),
            enabled=is_open,
            short="Start D afresh",
        ),
    }


def editor_marks(scene: Scene, theme: Theme) -> list[Mark]:
    marks: list[Mark] = []
    every = scene.blobs
    for index, blob in enumerate(every):
        color, selected = theme.label_texts[blob.label], index == scene.blob
        marks.append(Line(blobs.outline(blob), color, *((3, SOLID) if selected else (2, DASHED))))
        marks.append(Dots(blobs.center(blob), color, 10, LABEL_SHAPES[blob.label]))
    if every:
        blob = every[scene.blob]
        color, weight = theme.label_texts[blob.label], percent(blobs.share(every, scene.blob))
        marks.append(Dots(blobs.handles(blob), color, 7.5, "square"))
        marks.append(Label(weight, color, blobs.center(blob), 12))
    return marks


def editor_grip(session: Session, plot: Plot, point: Floats) -> Grip | None:
    scene, box = session.scene, plot.box
    every = scene.blobs

    def drag(
        index: int, change: Callable[[Floats], ComponentEntry], shift: Floats, grip: object
    ) -> None:
        if len(session.scene.blobs) == len(every):  # a key may have changed D in the meantime
            session.change(with_blob(session.scene.with_view(blob=index), change(shift)), grip)

    handle = plot.nearest(blobs.handles(every[scene.blob]), point)
    index = plot.nearest(np.array([blobs.center(blob) for blob in every]), point)
    if handle is not None and index is None:
        pull = partial(blobs.pulled, every[scene.blob], handle, view=box)
        return Grip(partial(drag, scene.blob, pull), cursor=Qt.CursorShape.CrossCursor)
    if index is None:
        index = _on_outline(every, plot, box, point)
        index = blobs.innermost(every, point) if index is None else index
    elif plot.nearest(blobs.center(every[scene.blob])[None], point) is not None:
        index = scene.blob  # among blobs on top of each other
    if index is None:
        return None
    selected = scene.with_view(blob=index)
    return Grip(
        partial(drag, index, partial(blobs.moved, every[index])),
        click=lambda: session.change(selected),
        right_click=lambda: session.change(_deleted(selected)),
        cursor=Qt.CursorShape.SizeAllCursor,
    )


def _on_outline(
    every: tuple[ComponentEntry, ...], plot: Plot, box: Box, point: Floats
) -> int | None:
    rims = (resampled(blobs.outline(blob) / box.size, 0.01) * box.size for blob in every)
    return next((i for i, rim in enumerate(rims) if plot.nearest(rim, point) is not None), None)


def _toggled(scene: Scene) -> Scene:
    if scene.blobs:
        return scene.with_view(blob=None, zoom=None)
    return scene.showing("truth", True).showing("own", False).with_view(blob=0, search=None)


def _added(scene: Scene, label: bool) -> Scene:
    every, view = scene.blobs, view_of(scene)
    blob = blobs.round_blob(label, blobs.free_spot(every, view), view)
    blob = replace(blob, weight=float(np.mean([each.weight for each in every])))
    return scene.with_blobs((*every, blob)).with_view(blob=len(every), zoom=view)


def _relabeled(scene: Scene) -> Scene:
    blob = scene.blobs[scene.blob]
    return with_blob(scene, replace(blob, label=1 - blob.label))


def _deleted(scene: Scene) -> Scene:
    """D cannot be empty, so the last blob stays."""
    others = (blob for index, blob in enumerate(scene.blobs) if index != scene.blob)
    return with_blob(scene) if any(blob.weight > WEIGHTLESS for blob in others) else scene


def _afresh(scene: Scene) -> Scene:
    first = blobs.round_blob(False, np.array([-1.5, 0]), DEFAULT_FRAME)
    return scene.with_blobs([first]).with_view(blob=0, zoom=DEFAULT_FRAME)
