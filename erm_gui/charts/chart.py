"""A chart: marks on axes, what stands around them, and what the pointer does there."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal, NamedTuple, Protocol

import numpy as np

from erm_gui.charts import scales
from erm_gui.charts.marks import Mark
from erm_gui.charts.panel_parts import Equation, Formula, Headline, PictureRow
from erm_gui.charts.surface import Surface
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.scene import Scene
from erm_gui.scene.settings import Setting
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box

ZOOM_LIMITS = (1e-3, 30.0)  # the view's size against its home
PointerShape = Literal["hand", "finger", "cross", "move", "slide"]


class Playback(Protocol):
    def toggle(self) -> None: ...
    def pause(self) -> None: ...
    def step(self, direction: int) -> None: ...
    def glyph(self) -> str: ...


class Host(Protocol):
    """All that a gesture or a command may ask of the window."""

    @property
    def scene(self) -> Scene: ...
    @property
    def jobs(self) -> Jobs: ...
    @property
    def player(self) -> Playback: ...
    def change(self, scene: Scene, gesture: object = None) -> None: ...


@dataclass(frozen=True, eq=False)
class Grip:
    """What can be done with the thing under the pointer. One grip is one undo step."""

    drag: Callable[[Floats, object], None] | None = None  # given the shift so far, and the grip
    click: Callable[[], str | None] | None = None  # it may say why nothing came of it
    right_click: Callable[[], None] | None = None
    cursor: PointerShape = "hand"


def handle_grip(handles: Floats, held: int | slice, place: Callable[..., None]) -> Grip:
    """On a hypothesis of the user's own. A click swaps its sides."""

    def drag(shift: Floats, gesture: object) -> None:
        moved = handles.copy()
        moved[held] += shift
        place(moved, gesture)

    return Grip(drag, lambda: place(handles[::-1]), cursor="move")


class Zoom(NamedTuple):
    setting: Setting[Box | None]
    home: Callable[[Scene], Box]

    def by(self, host: Host, about: Floats | None, factor: float) -> None:
        home = self.home(host.scene)
        box = host.scene[self.setting] or home
        extent = (box.size / home.size).max()
        factor = float(np.clip(extent * factor, *ZOOM_LIMITS) / extent)
        fixed = box.center if about is None else about
        self.show(host, Box.bounding(fixed + (box.corners - fixed) * factor))

    def panning(self, host: Host, box: Box) -> Callable[[Floats, object], None]:
        return lambda shift, gesture: self.show(host, Box.bounding(box.corners - shift))

    def show(self, host: Host, box: Box | None) -> None:
        host.change(host.scene.set(self.setting, box))


@dataclass(frozen=True, eq=False)
class Chart:
    box: Box
    titles: tuple[str, str] = ("", "")
    axes: tuple[scales.Scale, scales.Scale] = (scales.unmarked, scales.unmarked)
    marks: Sequence[Mark] = ()
    backdrop: Sequence[Mark] = ()  # is kept as a bitmap, so what a drag leaves alone belongs here
    _: KW_ONLY
    readout: Callable[[Floats], str] = lambda point: ""
    grip: Callable[[Host, Surface, Floats], Grip] | None = None
    hover: Callable[[Host, Floats], None] | None = None
    zoom: Zoom | None = None
    equal_units: bool = False  # its box was made so, and it needs all the width that it can get
    widest_tick: str = "−00"  # charts that leave room for the same one line up above each other
    above: Sequence["Part | None"] = ()  # None keeps the place of a part that is not in view
    below: Sequence["Part | None"] = ()
    beside: "Chart | None" = None


class Strip(NamedTuple):
    """A small chart over or under the main one."""

    chart: Chart
    height: float | None = None  # without one it takes a share, and the main chart's x axis
    command: str = ""  # that has a button beside it


Part = Strip | Equation | Formula | Headline | PictureRow
