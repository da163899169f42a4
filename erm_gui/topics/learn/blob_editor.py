"""The editor of D: its commands, its marks, and what the mouse does with them."""

from collections.abc import Callable
from functools import partial

import numpy as np
from msgspec.structs import replace

from erm_gui.charts import DASHED, SOLID, Dots, Grip, Host, Label, Line, Mark, Surface, Theme
from erm_gui.charts.marks import resampled
from erm_gui.charts.shared_marks import LABEL_NAMES, LABEL_SHAPES
from erm_gui.scene.distribution_file import MAX_COMPONENTS, WEIGHTLESS, ComponentEntry
from erm_gui.scene.scene import TRUTH, Scene
from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes.protocol import DEFAULT_FRAME
from erm_gui.theory.geometry import Box
from erm_gui.topics.common.commands import Command, doing
from erm_gui.topics.learn import blobs
from erm_gui.topics.learn.results import view_of
from erm_gui.topics.learn.settings import OWN, LearnView
from erm_gui.words.number_styles import percent


def with_blob(scene: Scene, *replacements: ComponentEntry) -> Scene:
    """Replaces the selected blob. The view holds still, although D's frame does not."""
    before, after = scene.blobs[: scene.blob], scene.blobs[scene.blob + 1 :]
    return scene.with_blobs((*before, *replacements, *after)).with_view(zoom=view_of(scene))


def editor_commands(host: Host) -> dict[str, Command]:
    def is_open() -> bool:
        return bool(host.scene.blobs)

    def add(label: int) -> Command:
        return Command(
            ("Add a Blob of <zero>s", "Add a Blob of <one>s")[label],
            "Put a round Gaussian where there is room",
            doing(host, partial(_added, label=bool(label))),
            enabled=lambda: 0 < len(host.scene.blobs) < MAX_COMPONENTS,
            short=f"Add {LABEL_NAMES[label]}",
        )

    return {
        "edit": Command(
            "Edit <distribution>",
            "Move, stretch, add and delete the blobs that <distribution> is made of",
            doing(host, editor_toggled),
            ("E",),
            checked=is_open,
            obstacle=lambda: "A table has no blobs" if host.scene.experiment.source.table else "",
            short="Edit",
        ),
        "add-0": add(0),
        "add-1": add(1),
        "relabel": Command(
            "Relabel the Blob",
            "Swap <zero> and <one>",
            doing(host, _relabeled),
            enabled=is_open,
            short="Relabel",
        ),
        "delete": Command(
            "Delete the Blob",
            "Or right-click it",
            doing(host, _deleted),
            enabled=lambda: is_open() and _deleted(host.scene) is not host.scene,
            short="Delete",
        ),
        "afresh": Command(
            "Start <distribution> Afresh",
            "Clear all but one round blob",
            doing(host, _afresh),
            enabled=is_open,
            short="Start <distribution> afresh",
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


def editor_grip(host: Host, surface: Surface, point: Floats) -> Grip | None:
    scene, box = host.scene, surface.box
    every = scene.blobs

    def drag(
        index: int, change: Callable[[Floats], ComponentEntry], shift: Floats, grip: object
    ) -> None:
        if len(host.scene.blobs) == len(every):  # a key may have changed D in the meantime
            host.change(with_blob(host.scene.with_view(blob=index), change(shift)), grip)

    handle = surface.nearest(blobs.handles(every[scene.blob]), point)
    index = surface.nearest(np.array([blobs.center(blob) for blob in every]), point)
    if handle is not None and index is None:
        pull = partial(blobs.pulled, every[scene.blob], handle, view=box)
        return Grip(partial(drag, scene.blob, pull), cursor="cross")
    if index is None:
        index = _on_outline(every, surface, box, point)
        index = blobs.innermost(every, point) if index is None else index
    elif surface.nearest(blobs.center(every[scene.blob])[None], point) is not None:
        index = scene.blob  # among blobs on top of each other
    if index is None:
        return None
    selected = scene.with_view(blob=index)
    return Grip(
        partial(drag, index, partial(blobs.moved, every[index])),
        click=lambda: host.change(selected),
        right_click=lambda: host.change(_deleted(selected)),
        cursor="move",
    )


def _on_outline(
    every: tuple[ComponentEntry, ...], surface: Surface, box: Box, point: Floats
) -> int | None:
    rims = (resampled(blobs.outline(blob) / box.size, 0.01) * box.size for blob in every)
    return next((i for i, rim in enumerate(rims) if surface.nearest(rim, point) is not None), None)


def editor_toggled(scene: Scene) -> Scene:
    if scene.blobs:
        return scene.with_view(blob=None, zoom=None)
    return scene.showing(TRUTH).hiding(OWN).with_view(blob=0).set(LearnView.search, None)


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
