"""Distribution files: a mixture written as JSON. docs/distributions.md gives the format."""

import json
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from erm_gui.errors import InputError
from erm_gui.theory.components import Component, Gaussians, UniformBox
from erm_gui.theory.distribution import MAX_LABEL_NOISE, Distribution
from erm_gui.theory.geometry import Box

MAX_BYTES = 1_000_000
MAX_COMPONENTS = 64
THINNEST = 1e-6  # of a component's distance from zero; thinner ones drown in rounding
WEIGHTLESS = 1e-100
MAX_CORRELATION = 0.99999

Number = Annotated[float, Meta(ge=-1e24, le=1e24)]
Pair = tuple[Number, Number]


class ComponentEntry(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    label: Literal[0, 1]
    weight: Annotated[float, Meta(ge=0, le=1e24)] = 1.0
    mean: Pair | None = None
    cov: tuple[Pair, Pair] | None = None
    box: tuple[Pair, Pair] | None = None

    def __post_init__(self) -> None:
        self.component()  # msgspec adds the place in the file to any complaint

    def component(self) -> Component:
        if self.mean and self.cov and not self.box:
            (xx, xy), (yx, yy) = self.cov
            if abs(xy - yx) > 1e-9 * abs(xy):
                raise ValueError("`cov` must be symmetric")
            if xx <= 0 or yy <= 0 or xy**2 >= xx * yy:
                raise ValueError("`cov` must be positive definite")
            if xy**2 > MAX_CORRELATION**2 * xx * yy:
                raise ValueError(f"`cov` must have a correlation within ±{MAX_CORRELATION}")
            for center, variance in zip(self.mean, (xx, yy), strict=True):
                _require_width("cov", variance**0.5, center)
            return Gaussians(self.label, self.weight, (self.mean,), self.cov)
        if self.box and not self.mean and not self.cov:
            for low, high in self.box:
                if low >= high:
                    raise ValueError("each range in `box` must run from low to high")
                _require_width("box", high - low, low)
            return UniformBox(self.label, self.weight, Box(*self.box[0], *self.box[1]))
        raise ValueError("a component needs either `mean` and `cov`, or `box`")


class DistributionFile(Struct, frozen=True, forbid_unknown_fields=True):
    components: Annotated[tuple[ComponentEntry, ...], Meta(max_length=MAX_COMPONENTS)]
    label_noise: Annotated[float, Meta(ge=0, le=MAX_LABEL_NOISE)] = 0.0

    def __post_init__(self) -> None:
        if not any(entry.weight > WEIGHTLESS for entry in self.components):
            raise ValueError("`components` needs at least one with a `weight` above 0")

    def distribution(self, label_noise: float) -> Distribution:
        weighty = (entry.component() for entry in self.components if entry.weight > WEIGHTLESS)
        return Distribution(tuple(weighty), label_noise)


def read_distribution(path: Path) -> DistributionFile:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(MAX_BYTES + 1)
        if len(text) > MAX_BYTES:
            raise ValueError("it is larger than 1 MB")
        return msgspec.convert(json.loads(text), DistributionFile)  # json names the line of a slip
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text") from None
    except RecursionError:
        raise InputError(f"{path} is nested too deeply") from None
    except (ValueError, msgspec.ValidationError) as error:
        cause = str(error).replace("`$.", "`")
        raise InputError(f"{path} is not a valid distribution file: {cause}") from None


def _require_width(key: str, width: float, place: float) -> None:
    if width < max(THINNEST * abs(place), 1e-12):
        raise ValueError(
            f"`{key}` is too narrow: a spread must be at least 1e-12, "
            f"and at least {THINNEST:g} of the distance from zero"
        )
