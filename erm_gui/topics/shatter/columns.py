"""The numbers behind the Shatter pictures, by panel."""

from erm_gui.experiments.cover import cover_share, cover_sizes
from erm_gui.scene.source import Source
from erm_gui.storage.sheets import Sheet
from erm_gui.theory.sample import Sample
from erm_gui.theory.shattering import MAX_POINTS, bits, sauer_bound
from erm_gui.topics.shatter.results import ShatterResults
from erm_gui.topics.shatter.settings import ShatterView


def points_columns(results: ShatterResults) -> Sheet:
    return Source().columns(Sample(results.points, bits(results.labeling, len(results.points))))


def growth_columns(results: ShatterResults) -> Sheet:
    sizes, vc = range(1, MAX_POINTS + 2), results.vc
    return [
        ("m", sizes),
        ("all_labelings", [2**m for m in sizes]),
        ("most_possible", map(results.hypotheses.growth, sizes)),
        ("sauer_bound", [None if vc is None else sauer_bound(vc, m) for m in sizes]),
    ]


def beyond_columns(results: ShatterResults) -> Sheet:
    n = results.scene[ShatterView.dimensions]
    if not len(results.separable):
        return []
    return [
        ("m", cover_sizes(n)),
        ("measured_share", results.separable.mean(axis=0)),
        ("cover_share", [cover_share(n, m) for m in cover_sizes(n)]),
    ]
