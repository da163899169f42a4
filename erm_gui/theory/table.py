"""A table as D: uniform over its rows, drawn with replacement."""

from erm_gui.errors import InputError
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.rows import Table
from erm_gui.theory.sample import Sample


def table_distribution(sample: Sample, label_noise: float = 0.0) -> Distribution:
    """This reads every row. To change only the noise, use `with_noise`."""
    if len(sample) == 0:
        raise InputError("a table needs at least one row")
    return Distribution((), label_noise, Table.of(sample))
