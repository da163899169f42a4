"""In a file a scene is a list of changes: to the step before it, or to the defaults."""

from typing import Any

import msgspec
from msgspec.structs import asdict

from erm_gui.documents import format_1
from erm_gui.documents.scene import Scene
from erm_gui.documents.scene_checks import check

VERSION = 2
Changes = dict[str, Any]


def changed(before: Scene | None, changes: Changes, version: int, place: str) -> Scene:
    """What the changes leave alone is shared with the scene before, however large it is."""
    if version == 1:
        whole = changes if before else _merged(format_1.DEFAULTS, changes)
        changes = format_1.migrated(whole, place)
    try:
        scene = msgspec.convert(_merged(before, changes), Scene)
    except msgspec.ValidationError as error:
        cause, _, field = str(error).replace(" - at `key` in `$", " - at `$").partition(" - at `$")
        raise ValueError(f"{cause} - at `{place}{field or '`'}") from None
    check(scene, place)
    return scene


def difference(before: Any, after: Any) -> Any:
    """From None it has every setting, so that a later change of a default changes no picture."""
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
