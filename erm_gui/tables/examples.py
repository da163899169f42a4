"""Real tables that come with scikit-learn."""

from typing import NamedTuple

from erm_gui.errors import look_up
from erm_gui.tables.layout import TableLayout
from erm_gui.tables.outline import ColumnChoice
from erm_gui.tables.rows import TextRow
from erm_gui.tables.table import ParsedTable


class ExampleTable(NamedTuple):
    title: str
    loader: str  # in sklearn.datasets
    label: str
    credit: str
    choice: ColumnChoice


EXAMPLES = {
    "iris": ExampleTable(
        "Iris flowers",
        "load_iris",
        "species",
        "Measured by Edgar Anderson, published by R. A. Fisher (1936); copy from scikit-learn",
        ColumnChoice(2, 3, 4, "virginica"),
    ),
    "wine": ExampleTable(
        "Italian wines",
        "load_wine",
        "cultivar",
        "M. Forina and others (PARVUS), through the UCI repository; copy from scikit-learn",
        ColumnChoice(0, 6, 13, "class_0"),
    ),
    "breast-cancer": ExampleTable(
        "Breast cancer (Wisconsin)",
        "load_breast_cancer",
        "diagnosis",
        "William H. Wolberg, W. Nick Street and Olvi L. Mangasarian (1995); copy from scikit-learn",
        ColumnChoice(0, 1, 30, "malignant"),
    ),
}


def example_table(name: str) -> ParsedTable:
    example = look_up("example", name, EXAMPLES)
    from sklearn import datasets

    bunch = getattr(datasets, example.loader)()
    records = zip(bunch.data.tolist(), bunch.target_names[bunch.target].tolist(), strict=True)
    body = [TextRow(line, [*map(repr, x), y], len(x) + 1) for line, (x, y) in enumerate(records, 1)]
    layout = TableLayout([*map(str, bunch.feature_names), example.label], body, [])
    return ParsedTable(example.title, layout, credit=example.credit, suggestion=example.choice)
