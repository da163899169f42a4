"""How a control reads its value from the scene, and writes it back."""

from collections.abc import Callable
from types import MemberDescriptorType
from typing import Any, NamedTuple

from erm_gui.documents.names import Switch
from erm_gui.documents.scene import Scene


class Binding(NamedTuple):
    read: Callable[[Scene], Any]
    write: Callable[[Scene, Any], Scene]


def field(setting: object) -> Binding:
    """Of a field such as `Proof.phi`. Named that way, it is checked by mypy."""
    assert isinstance(setting, MemberDescriptorType)
    part, name = setting.__objclass__.__name__.lower(), setting.__name__
    return Binding(
        lambda scene: getattr(getattr(scene, part), name),
        lambda scene, value: getattr(scene, f"with_{part}")(**{name: value}),
    )


def shown(name: Switch) -> Binding:
    return Binding(lambda scene: scene.view.shown[name], lambda scene, on: scene.showing(name, on))
