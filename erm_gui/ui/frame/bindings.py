"""How a control reads its value from the scene, and writes it back."""

from collections.abc import Callable
from typing import Any, NamedTuple

from erm_gui.documents.scene import Scene


class Binding(NamedTuple):
    read: Callable[[Scene], Any]
    write: Callable[[Scene, Any], Scene]


def field(part: str, name: str) -> Binding:
    return Binding(
        lambda scene: getattr(getattr(scene, part), name),
        lambda scene, value: getattr(scene, f"with_{part}")(**{name: value}),
    )


def shown(name: str) -> Binding:
    return Binding(
        lambda scene: name not in scene.view.hidden, lambda scene, on: scene.showing(name, on)
    )
