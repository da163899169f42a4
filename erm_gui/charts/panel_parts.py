"""What a panel can show besides marks on axes."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from erm_gui.charts.marks import Mark
from erm_gui.jobs.instant import Latest
from erm_gui.scene.scene import Scene
from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.geometry import Box
from erm_gui.words.notation import worded


class Term(NamedTuple):
    """The words around one number of an equation."""

    sign: str  # before it
    name: str
    symbol: str
    meaning: str

    def worded(self) -> "Term":
        return Term(*map(worded, self))


class ExtraRow(NamedTuple):
    """Numbers to stand under the first ones of an equation."""

    numbers: list[str]
    name: str
    color: str


class Equation(NamedTuple):
    """A row of live numbers, each above its name and symbol."""

    name: str
    terms: Sequence[Term]
    numbers: Sequence[str]
    colors: Sequence[str]
    rows: Sequence[ExtraRow] = ()


class Formula(NamedTuple):
    latex: str
    svg: Latest[bytes]
    size: float = 1.0


class Headline(NamedTuple):
    """A verdict in large letters. It gives way to an open task, which has its own question."""

    text: str
    color: str
    meaning: str


class SmallPicture(NamedTuple):
    heading: str
    footing: str
    marks: Sequence[Mark]


class PictureRow(NamedTuple):
    """Three pictures of one box, side by side."""

    box: Box
    pictures: Sequence[SmallPicture]
    is_current: bool
    placeholder: str  # while there are none
    share: float  # of the height, against the chart's 1


class TileLook(NamedTuple):
    """Tiles that share one differ only in their points' labels, so it is painted once."""

    under: Sequence[Mark]
    over: Sequence[Mark]
    is_impossible: bool


class Tiles(NamedTuple):
    """A gallery of the same points. Only the tiles in view are ever asked for."""

    box: Box
    points: Floats
    length: int
    chosen: int | None
    looks: Callable[[range, float], list[TileLook]]  # given the points' radius
    labels: Callable[[range], Bools]
    choose: Callable[[Scene, int], Scene]
