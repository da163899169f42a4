"""D as it was chosen: a preset with its knobs, a mixture, or the rows of a table."""

from functools import lru_cache
from os.path import exists  # unlike Path.exists, it never raises
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from erm_gui.errors import InputError
from erm_gui.scene.distribution_file import DistributionFile, read_distribution
from erm_gui.storage.sheets import Sheet
from erm_gui.tables.data import TableData
from erm_gui.theory.distribution import Distribution, table_distribution
from erm_gui.theory.presets import PRESETS
from erm_gui.theory.sample import Sample
from erm_gui.words.notation import say


class Source(Struct, frozen=True, forbid_unknown_fields=True):
    name: str = "moons"
    knobs: tuple[float, ...] = ()  # empty: the preset's defaults
    label_noise: float = 0.0
    mixture: DistributionFile | None = None
    table: TableData | None = None

    @classmethod
    def of_mixture(cls, name: str, mixture: DistributionFile) -> "Source":
        return cls(name, label_noise=mixture.label_noise, mixture=mixture)

    @classmethod
    def named(cls, name_or_path: str) -> "Source":
        if name_or_path in PRESETS:
            return cls(name_or_path)
        if exists(name_or_path):
            path = Path(name_or_path)
            return cls.of_mixture(path.name, read_distribution(path))
        raise InputError(
            f"unknown distribution {name_or_path!r}: not a file, nor one of {', '.join(PRESETS)}"
        )

    @property
    def is_preset(self) -> bool:
        return self.mixture is None and self.table is None

    @property
    def data(self) -> object:
        """What the user made or brought, if anything."""
        return self.mixture.components if self.mixture else self.table

    @property
    def row_count(self) -> int:
        return len(self.table.labels) if self.table else 0

    @property
    def axis_names(self) -> tuple[str, str]:
        return self.table.axis_names if self.table else (say("<across>"), say("<up>"))

    @property
    def label_names(self) -> tuple[str, str]:
        return self.table.label_names if self.table else (say("<zero>"), say("<one>"))

    @property
    def distribution(self) -> Distribution:
        return _distribution(self)

    def columns(self, sample: Sample) -> Sheet:
        names = self.axis_names if self.table else ("x1", "x2")
        labels = sample.labels.astype(int)
        sheet = [*zip(names, sample.points.T, strict=True), ("label", labels)]
        if self.table and self.label_names != ("0", "1"):
            sheet.append(("meaning", [self.label_names[label] for label in labels]))
        return sheet

    def as_mixture(self) -> DistributionFile:
        """The same D as a file would hold it. Not for tables."""
        mixture = self.mixture or DistributionFile.of(self.distribution)
        return replace(mixture, label_noise=self.label_noise)


@lru_cache(maxsize=8)  # a distribution keeps the arrays that it derives
def _distribution(source: Source) -> Distribution:
    if source.table:
        return table_distribution(source.table.sample(), source.label_noise)
    if source.mixture:
        return source.mixture.distribution(source.label_noise)
    return PRESETS[source.name].distribution(source.knobs, source.label_noise)
