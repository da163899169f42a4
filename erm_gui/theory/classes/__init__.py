"""The hypothesis classes, by id: a family's name, and for some a size, as in grid:16."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from erm_gui.errors import InputError, look_up
from erm_gui.theory.classes.convex import ConvexSets
from erm_gui.theory.classes.disc import Discs
from erm_gui.theory.classes.finite_lines import FiniteLines
from erm_gui.theory.classes.grid import Grids
from erm_gui.theory.classes.halfplane import HalfPlanes
from erm_gui.theory.classes.intervals import CenteredDiscs, CenteredRings, Intervals, Rays
from erm_gui.theory.classes.origin_halfplane import OriginHalfPlanes
from erm_gui.theory.classes.polygon import Polygons
from erm_gui.theory.classes.polynomial import Polynomials
from erm_gui.theory.classes.protocol import HypothesisClass
from erm_gui.theory.classes.rectangle import Rectangles
from erm_gui.theory.classes.sine import Sines
from erm_gui.theory.classes.stump import Stumps
from erm_gui.words.notation import DEFAULT, worded

GROUPS = ON_A_LINE, IN_THE_PLANE, FINITE = "On a line", "In the plane", "Finite"


class Family(NamedTuple):
    title: str
    make: Callable[..., HypothesisClass]  # given the size, if it has sizes
    size_name: str = ""  # it ends in the letter that stands for the size
    sizes: tuple[int, ...] = ()  # each class contains the ones before it
    usual_size: int = 0
    group: str = IN_THE_PLANE  # its heading in a menu
    rungs: tuple[int, ...] = ()  # the sizes on its ladder, if not all

    @property
    def letter(self) -> str:
        return self.size_name.rpartition(" ")[2]

    @property
    def ladder(self) -> "Family":
        """With only the sizes that Trade-off compares."""
        return self._replace(sizes=self.rungs or self.sizes)


def _doublings(last: int) -> tuple[int, ...]:
    return tuple(1 << power for power in range(last.bit_length()))


FAMILIES = {
    "halfplane": Family("Lines", HalfPlanes),
    "origin-halfplane": Family("Lines through the origin", OriginHalfPlanes),
    "stump": Family("Stumps", Stumps),
    "disc": Family("Discs", Discs),
    "rectangle": Family("Rectangles", Rectangles),
    "finite-lines": Family(
        "<lines> fixed lines", FiniteLines, "lines <lines>", _doublings(65_536), 64, FINITE
    ),
    "grid": Family("Grid of <cells> cells", Grids, "cells <cells>", _doublings(4_096), 16, FINITE),
    "polynomial": Family("Polynomials", Polynomials, "degree <degree>", (1, 2, 3, 4, 5, 6), 3),
    "centered-disc": Family("Centered discs", CenteredDiscs),
    "centered-ring": Family("Centered rings", CenteredRings),
    "polygon": Family(
        "Polygons of <lines> sides", Polygons, "sides <lines>", (2, 3, 4, 5, 6, 7), 3
    ),
    "convex": Family("Convex sets", ConvexSets),
    "ray": Family("Rays", Rays, group=ON_A_LINE),
    "intervals": Family(
        "<lines> intervals",
        Intervals,
        "intervals <lines>",
        tuple(range(1, 33)),
        usual_size=2,
        group=ON_A_LINE,
        rungs=(1, 2, 3, 4, 5, 6, 8, 12, 16, 24, 32),
    ),
    "sine": Family("Sine waves", Sines, group=ON_A_LINE),
}


def id_patterns() -> list[str]:
    patterns = (f"{name}:{each.letter}" if each.sizes else name for name, each in FAMILIES.items())
    return [worded(pattern, DEFAULT) for pattern in patterns]


def class_id(family: str, size: int | None = None) -> str:
    usual = FAMILIES[family].usual_size
    return f"{family}:{size or usual}" if usual else family


def families_with(quality: Callable[[HypothesisClass], object]) -> dict[str, Family]:
    return {name: each for name, each in FAMILIES.items() if quality(class_named(class_id(name)))}


def parsed(id: str) -> tuple[str, int]:
    """The family's name and the size, which is 0 for a family without sizes."""
    name, colon, size = str(id).partition(":")
    if name not in FAMILIES:
        look_up("class", id, dict.fromkeys(id_patterns()))
    sizes = list(map(str, FAMILIES[name].sizes))
    if not sizes and colon:
        raise InputError(f"class {name} takes no size, but got {id!r}")
    if sizes and size not in sizes:
        letter, choices = worded(FAMILIES[name].letter, DEFAULT), ", ".join(sizes)
        raise InputError(f"in {name}:{letter}, {letter} must be one of {choices}; got {id!r}")
    return name, int(size or 0)


def class_named(id: str) -> HypothesisClass:
    return _built(*parsed(id))


@cache
def _built(name: str, size: int) -> HypothesisClass:
    return FAMILIES[name].make(size) if size else FAMILIES[name].make()
