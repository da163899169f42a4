"""In a file a scene is a list of changes: to the step before it, or to its format's defaults."""

from typing import Any

import msgspec
from msgspec.structs import asdict

from erm_gui.documents import format_1
from erm_gui.documents.bundled import RESOURCES
from erm_gui.documents.scene import Scene, View
from erm_gui.documents.scene_checks import check

VERSION = 3
Changes = dict[str, Any]


def defaults_of(version: int) -> Changes:
    """What a file of that version means by leaving a key out, whatever the app opens with today.

    A setting that the version lacked is as it was first released, and such a layer is off.
    """
    frozen = [
        msgspec.json.decode((RESOURCES / "formats" / f"{each}.json").read_bytes())
        for each in range(version, VERSION + 1)
    ]
    defaults: Changes = {}
    for each in reversed(frozen):
        defaults = _merged(defaults, each)
    defaults["view"]["shown"] = dict.fromkeys(View().shown, False) | frozen[0]["view"]["shown"]
    return defaults


def changed(before: Scene | None, changes: Changes, version: int, place: str) -> Scene:
    """What the changes leave alone is shared with the scene before, however large it is."""
    if version == 1:
        changes = format_1.migrated(changes, place)
    if isinstance(pinned := changes.get("pinned"), dict) and not (before and before.pinned):
        changes = changes | {"pinned": _merged(defaults_of(version)["experiment"], pinned)}
    try:
        scene = msgspec.convert(_merged(before or defaults_of(version), changes), Scene)
    except msgspec.ValidationError as error:
        cause, _, field = str(error).replace(" - at `key` in `$", " - at `$").partition(" - at `$")
        raise ValueError(f"{cause} - at `{place}{field or '`'}") from None
    check(scene, place)
    return scene


def difference(before: Any, after: Any) -> Any:
    """From None it has every setting."""
    before, after = _opened(before), _opened(after)
    if not (isinstance(before, dict) and isinstance(after, dict)):
        return after
    differing = (
        key for key in after if before[key] is not after[key] and before[key] != after[key]
    )
    return {key: difference(before[key], after[key]) for key in differing}


def _merged(before: Any, changes: Any) -> Any:
    before = _opened(before)
    if not (isinstance(before, dict) and isinstance(changes, dict)):
        return changes
    return before | {key: _merged(before.get(key), value) for key, value in changes.items()}


def _opened(value: object) -> Any:
    return asdict(value) if isinstance(value, msgspec.Struct) else value
