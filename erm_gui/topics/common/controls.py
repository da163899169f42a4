"""Controls as plain data. Wherever one may stand, a setting or a layer stands for its plain one."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from erm_gui.jobs.instant import Jobs
from erm_gui.scene.scene import TRUTH, Layer, Scene
from erm_gui.scene.settings import Setting

Wording = Callable[[Scene], str]
Write = Callable[[Scene, Any], Scene]


@dataclass(frozen=True)
class Field:
    """A control with a value, which it reads from the scene and writes back."""

    title: str
    meaning: str
    read: Callable[[Scene], Any]
    write: Write
    obstacle: Callable[[Scene], str | None] = lambda scene: None  # disables it; its words say why
    tip: Wording | None = None  # in place of the meaning
    name: str = ""  # by which a lesson's step asks for it, unless it has a setting's meaning


class Checkbox(Field):
    pass


class TextField(Field):
    """`write` refuses what it cannot take with an InputError."""


@dataclass(frozen=True, kw_only=True)
class LinesField(Field):
    """Text that the scene follows key by key. What `write` refuses is kept, with the reason."""

    placeholder: str
    doubted: Callable[[Scene], Scene]  # what to show meanwhile


@dataclass(frozen=True, kw_only=True)
class NumberField(Field):
    limits: tuple[float, float]
    step: float = 1


@dataclass(frozen=True, kw_only=True)
class Dropdown(Field):
    options: Mapping[Any, str] | Callable[[Scene], Mapping[Any, str]]  # a Divider is no option
    labeled: bool = False  # its title stands beside it
    placeholder: str = ""


@dataclass(frozen=True, kw_only=True)
class StopSlider(Field):
    """It deals in positions from 0 to `steps`."""

    steps: int
    readout: Wording


@dataclass(frozen=True, kw_only=True)
class CountSlider(Field):
    """A logarithmic slider under a box. The title ends in the count's letter."""

    limits: Callable[[Scene], tuple[int, int]]


class Divider(NamedTuple):
    """The heading of some options."""

    title: str


class Subheading(NamedTuple):
    title: str
    meaning: str
    command: str = ""  # that has a button beside it
    readout: Wording | None = None
    readout_meaning: str = ""


class Note(NamedTuple):
    text: str | Wording


class Buttons:
    """A row of the topic's commands. The main one of a page stands out."""

    def __init__(self, *names: str, main: str = "") -> None:
        self.names, self.main = names, main


class Transport(NamedTuple):
    """A command between a step back and a step on."""

    command: str = "toggle"
    main: bool = True


class ShowOrHide:
    """The menu of the topic's layers. If some are named, the others wait under More."""

    def __init__(self, *first: Layer) -> None:
        self.first = first


class Group:
    """Controls that are there only for some scenes. They are built when first needed."""

    def __init__(self, when: Callable[[Scene], object], *controls: "Control") -> None:
        self.when, self.controls = when, controls


class Fold:
    def __init__(self, title: str, *controls: "Control") -> None:
        self.title, self.controls = title, controls


class Scrolling:
    """The last part. It scrolls by itself, so that what is above it stays in view."""

    def __init__(self, *controls: "Control") -> None:
        self.controls = controls


class Computed(NamedTuple):
    """Controls that follow results or a registry, and so cannot be made at import."""

    controls: Callable[[Jobs], "Controls"]


Control = (
    Setting[Any] | Layer | Field | Subheading | Note | Buttons | Transport | ShowOrHide
    | Group | Fold | Scrolling | Computed
)  # fmt: skip
Controls = Sequence[Control]


def plain(source: Setting[Any] | Layer, **changes: Any) -> Field:
    """The control that follows from a declaration, with any of its fields changed."""
    if isinstance(source, Layer):
        return replace(_of_layer(source), name=source.name, **changes)
    return replace(_of_setting(source), name=source.path, **changes)


class Binding(NamedTuple):
    read: Callable[[Scene], Any]
    write: Write


def bound_to(setting: Setting[Any]) -> Binding:
    return Binding(lambda scene: scene[setting], lambda scene, value: scene.set(setting, value))


def slider(field: Field, low: float, high: float, step: float, pattern: str) -> StopSlider:
    return StopSlider(
        field.title,
        field.meaning,
        lambda scene: round((field.read(scene) - low) / step),
        lambda scene, position: field.write(scene, round(low + position * step, 9)),
        name=field.name,
        steps=round((high - low) / step),
        readout=lambda scene: pattern.format(field.read(scene)),
    )


def _of_layer(layer: Layer) -> Checkbox:
    return Checkbox(
        layer.title,
        layer.meaning,
        lambda scene: scene.is_on(layer),
        lambda scene, on: scene.showing(layer, on=on),
        lambda scene: layer.meaning if layer.truth and not scene.is_on(TRUTH) else None,
    )


def _of_setting(setting: Setting[Any]) -> Field:
    given = setting.title, setting.meaning, *bound_to(setting)
    if setting.choices:
        return Dropdown(*given, options=setting.choices, labeled=True)
    if setting.limits is None:
        return (TextField if isinstance(setting.default, str) else Checkbox)(*given)
    low, high = setting.limits
    if not setting.slides:
        return NumberField(*given, limits=setting.limits, step=setting.step)
    if isinstance(setting.default, int):
        return CountSlider(*given, limits=lambda scene: (int(low), int(high)))
    return slider(Field(*given), low, high, setting.step, "{:.2f}")
