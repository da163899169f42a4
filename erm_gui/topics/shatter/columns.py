"""The numbers behind the Shatter pictures, by panel."""

from erm_gui.documents.sheets import Sheet, Sheets, sample_sheet
from erm_gui.documents.source import Source
from erm_gui.experiments.cover import cover_share, cover_sizes
from erm_gui.results.shatter.results import ShatterResults
from erm_gui.theory.sample import Sample
from erm_gui.theory.shattering import MAX_POINTS, bits, sauer_bound


def _points(results: ShatterResults) -> Sheet:
    return sample_sheet(
        Sample(results.points, bits(results.labeling, len(results.points))), Source()
    )


def _growth(results: ShatterResults) -> Sheet:
    sizes, vc = range(1, MAX_POINTS + 2), results.vc
    return [
        ("m", sizes),
        ("all_labelings", [2**m for m in sizes]),
        ("most_possible", map(results.hypotheses.growth, sizes)),
        ("sauer_bound", [None if vc is None else sauer_bound(vc, m) for m in sizes]),
    ]


def _beyond(results: ShatterResults) -> Sheet:
    n = results.scene.view.dimensions
    if not len(results.separable):
        return []
    return [
        ("m", cover_sizes(n)),
        ("measured_share", results.separable.mean(axis=0)),
        ("cover_share", [cover_share(n, m) for m in cover_sizes(n)]),
    ]


SHATTER_SHEETS: Sheets = {"points": _points, "growth": _growth, "beyond": _beyond}
