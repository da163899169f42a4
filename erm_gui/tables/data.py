"""The part of a table that a scene keeps: two features and a label for each usable row."""

from functools import cached_property
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta, Struct

from erm_gui.theory.sample import LARGEST_COORDINATE, Sample
from erm_gui.theory.table import Table

MAX_ROWS = 100_000

Coordinate = Annotated[float, Meta(ge=-LARGEST_COORDINATE, le=LARGEST_COORDINATE)]
Coordinates = Annotated[tuple[Coordinate, ...], Meta(min_length=1, max_length=MAX_ROWS)]


class TableData(Struct, frozen=True, dict=True, forbid_unknown_fields=True):
    axis_names: tuple[str, str]
    label_names: tuple[str, str]  # what 0 and 1 stand for
    x1: Coordinates
    x2: Coordinates
    labels: tuple[Literal[0, 1], ...]
    skipped_rows: Annotated[int, Meta(ge=0)] = 0
    credit: str = ""

    def __post_init__(self) -> None:
        if not len(self.x1) == len(self.x2) == len(self.labels):
            raise ValueError("`x1`, `x2` and `labels` must be equally long")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TableData) and self._identity == other._identity

    def __hash__(self) -> int:
        return hash(self._identity)

    @cached_property
    def _identity(self) -> tuple[object, ...]:
        """Scenes are hashed and compared on every frame, and a table is long."""
        words = self.axis_names, self.label_names, self.skipped_rows, self.credit
        return self.digest, *words

    @cached_property
    def digest(self) -> bytes:
        """Of the rows alone."""
        return Table.of(self.sample()).digest

    def sample(self) -> Sample:
        return Sample(np.column_stack([self.x1, self.x2]).astype(float), np.array(self.labels) == 1)
