"""A topic: one subject with all that the app knows about it. catalog.py lists them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from erm_gui.charts import Chart, Host, Size, Theme
from erm_gui.charts.panel_parts import Tiles
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.scene import Layer, Scene, View
from erm_gui.scene.settings import Setting, Settings
from erm_gui.storage.sheets import Sheet
from erm_gui.topics.common.animation import Animation
from erm_gui.topics.common.commands import Command
from erm_gui.topics.common.controls import Controls
from erm_gui.words.number_styles import Real, Style, number
from erm_gui.words.rich_text import Idea

Results = TypeVar("Results")  # of one scene; nothing is computed until it is read
T = TypeVar("T")


class Unknown(Exception):
    """The number is still being computed, or the scene has no such thing."""


def known(value: T | None) -> T:
    if value is None:
        raise Unknown
    return value


@dataclass(frozen=True)
class Workspace:
    """A tab of the window. If several topics name it, each is a page there."""

    name: str
    title: str
    question: str
    side_share: float = 0.315  # of the width, for the panels on the right
    # Says which page is in view. As a plain default, the setting would take this class as its own.
    page: Setting[str] = field(default_factory=lambda: View.page)

    @cached_property
    def controls(self) -> Layer:
        return Layer(f"{self.name}-controls", "Controls")


class Slip(NamedTuple):
    """What a common mistake gives in place of a quantity."""

    value: Real
    reason: str  # a sentence about the student's number, which is {given}


@dataclass(frozen=True)
class Quantity(Generic[Results]):
    """What a caption may quote as {name}, and a task may ask for."""

    name: str
    meaning: str
    value: Callable[[Results], Real | str]  # words, where it is no number
    style: Style | Callable[[Results], Style] = number
    idea: Idea = "ink"
    _: KW_ONLY
    by_formula: bool = False  # students work it out, so it is marked by more digits than it shows
    revealed_by: Layer | None = None  # that must be hidden while it is asked for
    safe_with: Sequence[Layer] = ()  # that may then stay, although they show numbers
    slips: Callable[[Results], Iterable[Slip]] = lambda results: ()

    def style_for(self, results: Results) -> Style:
        return self.style if isinstance(self.style, Style) else self.style(results)


@dataclass(frozen=True, eq=False)
class Statement:
    """A definition or theorem: in symbols, and then with the picture's numbers.

    Its texts are markup, with roles written as in any sentence.
    """

    name: str
    heading: str
    idea: Idea
    text: str  # a formula in several pieces can break between them
    numbers: str = ""
    needs: Sequence[Layer] = ()  # in view, or the numbers would give them away
    when: Callable[[Any], object] = lambda results: True  # of its own topic
    reworded: Callable[[Scene], Mapping[str, Any]] = lambda scene: {}  # for the notation in force


@dataclass(frozen=True, eq=False, kw_only=True)
class Panel(Layer, Generic[Results]):
    """A picture with one sentence under it. Docking, the projector and export follow from this."""

    draw: Callable[[Results, Theme, Size], Chart | Tiles]
    sentence: Callable[[Results], str]
    columns: Callable[[Results], Sheet] | None = None  # for File → Export Numbers
    statements: Sequence[str] = ()  # by name, from any topic
    layers: Sequence[Layer] = ()  # for Show or hide
    # All that it depends on; while that stays equal it is not drawn again. It must read every
    # result that `draw` waits for, since a job that is not asked for is dropped.
    inputs: Callable[[Results], object] = lambda results: object()
    shape: type[Chart | Tiles] = Chart
    side: Literal["right", "bottom"] = "right"
    height_share: float = 0.5  # of the workspace, when docked
    goes_with: Layer | None = None  # a projector shows it wherever it shows that panel


@dataclass(frozen=True, eq=False)
class Topic(Generic[Results]):
    name: str
    workspace: Workspace
    results: Callable[[Scene, Jobs], Results]
    _: KW_ONLY
    panels: Sequence[Panel[Results]]  # the first is the central picture
    settings: Sequence[type[Settings]]
    controls: Controls
    commands: Callable[[Host], dict[str, Command]]  # among them "new" and "toggle"
    animation: Callable[[Scene, Jobs], Animation]
    quantities: Sequence[Quantity[Results]] = ()
    statements: Sequence[Statement] = ()
    layers: Sequence[Layer] = ()  # those that no panel lists, since they have controls of their own
    varied: Mapping[str, Setting[Any]] = field(default_factory=dict)  # its "m" and "gamma" in tasks
    another: Callable[[Scene], Scene] = Scene.with_next_sample
    back_out: Callable[[Scene], Scene | None] = lambda scene: None  # what Esc makes of the scene
    remember: Callable[[Results], Scene | None] = lambda results: None  # after each refresh

    @property
    def title(self) -> str:
        return self.workspace.title if self.name == self.workspace.name else self.panels[0].title
