"""The hypothesis classes, by id: a family's name, and for some a size, as in grid:16."""

from functools import cache
from importlib import import_module
from typing import NamedTuple

from erm_gui.errors import InputError, look_up
from erm_gui.theory.classes.protocol import HypothesisClass


class Family(NamedTuple):
    title: str
    source: str  # module and class; imported when first used, to keep the launch quick
    letter: str = ""  # that stands for its size
    sizes: tuple[int, ...] = ()  # each class contains the ones before it
    usual_size: int = 0


def _doublings(last: int) -> tuple[int, ...]:
    return tuple(1 << power for power in range(last.bit_length()))


FAMILIES = {
    "halfplane": Family("Lines", "halfplane.HalfPlanes"),
    "origin-halfplane": Family("Lines through the origin", "origin_halfplane.OriginHalfPlanes"),
    "stump": Family("Stumps", "stump.Stumps"),
    "disc": Family("Discs", "disc.Discs"),
    "rectangle": Family("Rectangles", "rectangle.Rectangles"),
    "finite-lines": Family(
        "K fixed lines", "finite_lines.FiniteLines", "K", _doublings(65_536), 64
    ),
    "grid": Family("Grid of N cells", "grid.Grids", "N", _doublings(4_096), 16),
    "polynomial": Family("Polynomials", "polynomial.Polynomials", "P", (1, 2, 3, 4, 5, 6), 3),
    "convex": Family("Convex sets", "convex.ConvexSets"),
}
ID_PATTERNS = {
    name: f"{name}:{family.letter}" if family.sizes else name for name, family in FAMILIES.items()
}


def class_id(family: str, size: int | None = None) -> str:
    usual = FAMILIES[family].usual_size
    return f"{family}:{size or usual}" if usual else family


def parsed(id: str) -> tuple[str, int]:
    """The family's name and the size, which is 0 for a family without sizes."""
    name, colon, size = str(id).partition(":")
    if name not in FAMILIES:
        look_up("class", id, dict.fromkeys(ID_PATTERNS.values()))
    family = FAMILIES[name]
    if not family.sizes and colon:
        raise InputError(f"class {name} takes no size, but got {id!r}")
    if family.sizes and size not in map(str, family.sizes):
        sizes = ", ".join(map(str, family.sizes))
        raise InputError(
            f"in {ID_PATTERNS[name]}, {family.letter} must be one of {sizes}; got {id!r}"
        )
    return name, int(size or 0)


def class_named(id: str) -> HypothesisClass:
    return _built(*parsed(id))


@cache
def _built(name: str, size: int) -> HypothesisClass:
    module, class_name = FAMILIES[name].source.split(".")
    make = getattr(import_module(f"{__name__}.{module}"), class_name)
    built: HypothesisClass = make(size) if size else make()
    return built
