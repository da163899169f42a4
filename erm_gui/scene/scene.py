"""The scene: everything the user chose. Results are functions of it, and views only read it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import Any, TypeVar, cast

import numpy as np

from erm_gui.errors import InputError
from erm_gui.experiments.draws import MAX_SEED, Edit
from erm_gui.scene.distribution_file import ComponentEntry, DistributionFile
from erm_gui.scene.experiment import Experiment
from erm_gui.scene.settings import Setting, Settings
from erm_gui.scene.source import Source
from erm_gui.theory.geometry import Box, Point
from erm_gui.theory.sample import LARGEST_COORDINATE

T = TypeVar("T")
Kind = TypeVar("Kind", bound=Settings)
THINNEST_ZOOM = 1e-13  # of its distance from zero


@dataclass(frozen=True, eq=False)
class Layer:
    """Anything that a scene can show or hide: a part of a picture, or a whole panel."""

    name: str  # in files
    title: str
    meaning: str = ""
    _: KW_ONLY
    starts_shown: bool = True
    truth: bool = False  # a learner could not see it
    veiled: Callable[["Scene"], object] | None = None  # it is then hidden, even if it is on


TRUTH = Layer(
    "truth",
    "The truth",
    "<distribution>, <bayes>, <best> and <true error>s: all that a learner cannot see",
)


def zoom_setting() -> Setting[Box | None]:
    """The box in view, or None while that is the home box."""

    def check(field: str, zoom: Box | None) -> None:
        if zoom and (zoom.size <= np.maximum(THINNEST_ZOOM * np.abs(zoom.center), 1e-100)).any():
            raise InputError(f"`{field}` must be [left, right, bottom, top], with room between")

    reach = 1e3 * LARGEST_COORDINATE
    return Setting(None, kind=Box | None, limits=(-reach, reach), rule=check)


def optional_count(most: int = MAX_SEED, fleeting: bool = False) -> Setting[int | None]:
    return Setting(None, kind=int | None, limits=(0, most), fleeting=fleeting)


class View(Settings, section="view"):
    """How the scene is looked at."""

    workspace = Setting("learn")
    page = Setting("coin")  # of Bounds
    trade_off_page = Setting("trade-off")
    enlarged = Setting("")  # the panel that has the window to itself
    zoom = zoom_setting()  # on D's plane
    blob = optional_count()  # selected in the editor of D; None: the editor is closed


@dataclass(frozen=True)
class Scene:
    """It holds only what differs from the defaults, and so needs no list of the topics."""

    settings: Mapping[type[Settings], Settings] = field(default_factory=dict)
    switched: frozenset[str] = frozenset()  # the layers that are not as they start
    pinned: Experiment | None = None  # whose pick stays on the plane

    def of(self, kind: type[Kind]) -> Kind:
        return cast(Kind, self.settings.get(kind) or kind.usual())

    def __getitem__(self, setting: Setting[T]) -> T:
        return getattr(self.of(setting.owner), setting.name)

    @cached_property
    def experiment(self) -> Experiment:
        return self.of(Experiment)

    @cached_property
    def view(self) -> View:
        return self.of(View)

    def holding(self, *settings: Settings) -> "Scene":
        """With these, just as they are."""
        every = {**self.settings, **{type(each): each for each in settings}}
        for each in settings:
            if each == each.usual():
                del every[type(each)]
        return Scene(every, self.switched, self.pinned)

    def having(self, kind: type[Settings], /, **changes: Any) -> "Scene":
        return self.holding(self.of(kind).having(**changes).settled(self.of(kind)))

    def set(self, setting: Setting[T], value: T) -> "Scene":
        return self.having(setting.owner, **{setting.name: value})

    def with_experiment(self, **changes: Any) -> "Scene":
        return self.having(Experiment, **changes)

    def with_view(self, **changes: Any) -> "Scene":
        return self.having(View, **changes)

    def viewed_as(self, other: "Scene") -> "Scene":
        """With all of the other that undo leaves alone."""
        own = {kind: each for kind, each in self.settings.items() if kind.section != "view"}
        seen = {kind: each for kind, each in other.settings.items() if kind.section == "view"}
        return Scene(own | seen, other.switched, self.pinned)

    def at_rest(self) -> "Scene":
        """Without what only follows the pointer."""
        scene = self
        for kind in self.settings:
            for setting in (each for each in kind.fields.values() if each.fleeting):
                scene = scene.set(setting, setting.default)
        return scene

    def is_on(self, layer: Layer) -> bool:
        return layer.starts_shown != (layer.name in self.switched)

    def shows(self, layer: Layer) -> bool:
        hidden = (layer.truth and not self.is_on(TRUTH)) or (layer.veiled and layer.veiled(self))
        return self.is_on(layer) and not hidden

    def showing(self, *layers: Layer, on: bool = True) -> "Scene":
        turned = {layer.name for layer in layers if self.is_on(layer) != on}
        return Scene(self.settings, self.switched ^ turned, self.pinned)

    def hiding(self, *layers: Layer) -> "Scene":
        return self.showing(*layers, on=False)

    def toggling(self, layer: Layer) -> "Scene":
        return self.showing(layer, on=not self.is_on(layer))

    def with_pin(self, pinned: bool) -> "Scene":
        return Scene(self.settings, self.switched, self.experiment if pinned else None)

    def with_next_sample(self) -> "Scene":
        return self.with_experiment(draw_index=(self.experiment.draw_index + 1) % MAX_SEED)

    def with_source(self, source: Source) -> "Scene":
        """Another distribution has another frame, so what was laid out on the old one goes."""
        scene = self.with_experiment(source=source, own_handles=(), whole=False)
        return scene.with_view(zoom=None, blob=None)

    def with_whole_table(self, whole: bool) -> "Scene":
        return self.with_experiment(whole=whole, m=self.experiment.source.row_count)

    def with_blobs(self, blobs: Sequence[ComponentEntry]) -> "Scene":
        source = self.experiment.source
        name = source.name if source.mixture else "Your own mixture"
        mixture = DistributionFile(tuple(blobs), source.label_noise)
        return self.with_experiment(source=Source.of_mixture(name, mixture))

    @property
    def blobs(self) -> tuple[ComponentEntry, ...]:
        """D's components, while they are being edited."""
        source = self.experiment.source
        return () if self.view.blob is None or source.table else source.as_mixture().components

    @property
    def blob(self) -> int:
        """The selected one. Undo may have taken away the one that the view remembers."""
        return min(self.view.blob or 0, len(self.blobs) - 1)

    def with_edit(self, edit: Edit) -> "Scene":
        others = tuple(each for each in self.experiment.edits if each.id != edit.id)
        leaves_no_trace = edit.id < 0 and edit.position is None
        return self.with_experiment(edits=others if leaves_no_trace else (*others, edit))

    def with_added_point(self, position: Point, label: bool) -> "Scene":
        new_id = min([0, *(edit.id for edit in self.experiment.edits)]) - 1
        return self.with_edit(Edit(new_id, position, label))
