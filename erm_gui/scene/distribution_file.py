"""Distribution files: a mixture written as JSON. docs/distributions.md gives the format."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from erm_gui.storage.json_files import naming_faults, read_json
from erm_gui.theory.components import Component, Gaussians, UniformBox
from erm_gui.theory.distribution import MAX_LABEL_NOISE, Distribution
from erm_gui.theory.geometry import Box

MAX_MEGABYTES = 1
MAX_COMPONENTS = 64
MAX_GAUSSIANS = 256  # in all chains together
THINNEST = 1e-6  # of a component's distance from zero; thinner ones drown in rounding
WEIGHTLESS = 1e-100
MAX_CORRELATION = 0.99999

Number = Annotated[float, Meta(ge=-1e24, le=1e24)]
Pair = tuple[Number, Number]


class ComponentEntry(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    label: Literal[0, 1]
    weight: Annotated[float, Meta(ge=0, le=1e24)] = 1.0
    mean: Pair | None = None
    means: Annotated[tuple[Pair, ...], Meta(min_length=1)] | None = None  # a chain
    cov: tuple[Pair, Pair] | None = None
    box: tuple[Pair, Pair] | None = None

    def __post_init__(self) -> None:
        self.component()  # msgspec adds the place in the file to any complaint

    @property
    def centers(self) -> tuple[Pair, ...]:
        return (self.mean,) if self.mean else self.means or ()

    def component(self) -> Component:
        if bool(self.mean) != bool(self.means) and self.cov and not self.box:
            (xx, xy), (yx, yy) = self.cov
            if abs(xy - yx) > 1e-9 * abs(xy):
                raise ValueError("`cov` must be symmetric")
            if xx <= 0 or yy <= 0 or xy**2 >= xx * yy:
                raise ValueError("`cov` must be positive definite")
            if xy**2 > MAX_CORRELATION**2 * xx * yy:
                raise ValueError(f"`cov` must have a correlation within ±{MAX_CORRELATION}")
            for x, y in self.centers:
                _require_width("cov", xx**0.5, x)
                _require_width("cov", yy**0.5, y)
            return Gaussians(self.label, self.weight, self.centers, self.cov)
        if self.box and not self.centers and not self.cov:
            for low, high in self.box:
                if low >= high:
                    raise ValueError("each range in `box` must run from low to high")
                _require_width("box", high - low, low)
            return UniformBox(self.label, self.weight, Box(*self.box[0], *self.box[1]))
        raise ValueError("a component needs either `mean` (or `means`) and `cov`, or `box`")


class DistributionFile(Struct, frozen=True, forbid_unknown_fields=True):
    components: Annotated[tuple[ComponentEntry, ...], Meta(max_length=MAX_COMPONENTS)]
    label_noise: Annotated[float, Meta(ge=0, le=MAX_LABEL_NOISE)] = 0.0

    def __post_init__(self) -> None:
        if not any(entry.weight > WEIGHTLESS for entry in self.components):
            raise ValueError("`components` needs at least one with a `weight` above 0")
        if sum(len(entry.centers) for entry in self.components) > MAX_GAUSSIANS:
            raise ValueError(f"`components` may hold at most {MAX_GAUSSIANS} Gaussians")

    @classmethod
    def of(cls, distribution: Distribution) -> "DistributionFile":
        return cls(tuple(map(_entry, distribution.components)), distribution.label_noise)

    def distribution(self, label_noise: float) -> Distribution:
        weighty = (entry.component() for entry in self.components if entry.weight > WEIGHTLESS)
        return Distribution(tuple(weighty), label_noise)


def read_distribution(path: Path) -> DistributionFile:
    return distribution_in(read_json(path, MAX_MEGABYTES), path)


def distribution_in(content: object, path: Path) -> DistributionFile:
    with naming_faults(path, "distribution"):
        return msgspec.convert(content, DistributionFile)


def _entry(component: Component) -> ComponentEntry:
    label: Literal[0, 1] = 1 if component.label else 0
    if not isinstance(component, Gaussians):
        left, right, bottom, top = component.extent
        return ComponentEntry(label, component.weight, box=((left, right), (bottom, top)))
    if len(component.means) == 1:
        return ComponentEntry(label, component.weight, component.means[0], cov=component.cov)
    return ComponentEntry(label, component.weight, means=component.means, cov=component.cov)


def _require_width(key: str, width: float, place: float) -> None:
    if width < max(THINNEST * abs(place), 1e-12):
        raise ValueError(
            f"`{key}` is too narrow: a spread must be at least 1e-12, "
            f"and at least {THINNEST:g} of the distance from zero"
        )
