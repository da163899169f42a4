"""In a file a scene is a list of changes: to the step before it, or to its format's defaults."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

import msgspec
from msgspec.structs import asdict

from erm_gui.errors import InputError
from erm_gui.scene import format_1
from erm_gui.scene.experiment import Experiment
from erm_gui.scene.scene import Kind, Layer, Scene
from erm_gui.scene.settings import Setting, Settings, require_one_of
from erm_gui.storage.bundled import RESOURCES

VERSION = 3
SHOWN = "view.shown"
Changes = dict[str, Any]


class SceneFormat:
    """Reads and writes the scenes that are made of some settings and layers."""

    def __init__(
        self,
        kinds: Iterable[type[Settings]],
        layers: Iterable[Layer],
        names: Mapping[Setting[str], Sequence[str]],  # that the view's settings may hold
    ) -> None:
        self._settings = {each.path: each for kind in kinds for each in kind.fields.values()}
        self._layers = {f"{SHOWN}.{layer.name}": layer for layer in layers}
        self._names, self._keys = names, {*self._settings, *self._layers, "pinned"}
        self._sections = {SHOWN, *(path.rpartition(".")[0] for path in self._settings)}

    def defaults(self, version: int) -> Changes:
        """What a file of that version means by leaving a key out, whatever the app opens with.

        A setting that the version lacked is as it was first released, and such a layer is off.
        """
        files = (RESOURCES / "formats" / f"{each}.json" for each in range(version, VERSION + 1))
        frozen = [msgspec.json.decode(file.read_bytes()) for file in files]
        defaults: Changes = reduce(_merged, reversed(frozen))
        off = {layer.name: False for layer in self._layers.values()}
        defaults["view"]["shown"] = off | frozen[0]["view"]["shown"]
        return defaults

    def changed(self, before: Scene | None, changes: Changes, version: int, place: str) -> Scene:
        """What the changes leave alone is shared with the scene before, however large it is."""
        if version == 1:
            changes = format_1.migrated(changes, place)
        if before is None:
            before, changes = Scene(), _merged(self.defaults(version), changes)
        given = dict(self._flattened(changes, "", place))
        scene = before
        for kind in {each.owner for path, each in self._settings.items() if path in given}:
            own = {each: given[each.path] for each in kind.fields.values() if each.path in given}
            scene = scene.holding(_read(scene.of(kind), own, f"{place}.{kind.section}"))
        for setting, names in self._names.items():
            require_one_of(f"{place}.{setting.path}", scene[setting], names)
        for path in given.keys() & self._layers.keys():
            on = _converted(given[path], bool, f"{place}.{path}")
            scene = scene.showing(self._layers[path], on=on)
        if "pinned" in given:
            scene = replace(scene, pinned=self._pinned(scene, given["pinned"], version, place))
        return scene

    def whole(self, scene: Scene) -> Changes:
        """Every setting and layer, by section."""
        values = {path: scene[setting] for path, setting in self._settings.items()}
        values |= {path: scene.is_on(layer) for path, layer in self._layers.items()}
        whole: Changes = {"pinned": scene.pinned and vars(scene.pinned)}
        for path, value in values.items():
            *sections, key = path.split(".")
            reduce(lambda outer, name: outer.setdefault(name, {}), sections, whole)[key] = value
        return whole

    def _flattened(self, changes: object, section: str, place: str) -> Iterator[tuple[str, Any]]:
        for key, value in _converted(changes, dict[str, Any], place).items():
            path = f"{section}.{key}" if section else key
            if "." in key or not (path in self._keys or path in self._sections):
                raise InputError(f"Object contains unknown field `{key}` - at `{place}`")
            if path in self._sections:
                yield from self._flattened(value, path, f"{place}.{key}")
            else:
                yield path, value

    def _pinned(self, scene: Scene, changes: object, version: int, place: str) -> Experiment | None:
        if changes is None:
            return None
        if scene.pinned is None:
            changes = _merged(self.defaults(version)["experiment"], changes)
        given = self._flattened(changes, "experiment", place := f"{place}.pinned")
        own = {self._settings[path]: value for path, value in given}
        return _read(scene.pinned or Experiment(), own, place)


def difference(before: Any, after: Any) -> Any:
    before, after = _opened(before), _opened(after)
    if not (isinstance(before, dict) and isinstance(after, dict)):
        return after
    differing = (
        key for key in after if before[key] is not after[key] and before[key] != after[key]
    )
    return {key: difference(before[key], after[key]) for key in differing}


def _read(before: Kind, changes: Mapping[Setting[Any], object], place: str) -> Kind:
    values = {}
    for setting, change in changes.items():
        whole, kind = (
            _merged(getattr(before, setting.name), change),
            setting.kind or type(setting.default),
        )
        values[setting.name] = _converted(whole, kind, f"{place}.{setting.key or setting.name}")
    after = before.having(**values)
    after.validate(place)
    return after


def _converted(value: object, kind: Any, field: str) -> Any:
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        cause, _, inner = str(error).partition(" - at `$")
        raise InputError(f"{cause} - at `{field}{inner or '`'}") from None


def _merged(before: Any, changes: Any) -> Any:
    before = _opened(before)
    if not (isinstance(before, dict) and isinstance(changes, dict)):
        return changes
    return before | {key: _merged(before.get(key), value) for key, value in changes.items()}


def _opened(value: object) -> Any:
    return asdict(value) if isinstance(value, msgspec.Struct) else value
