import numpy as np

from erm_gui.experiments.higher_dimensions import cover_share, cover_sizes
from erm_gui.theory.classes import class_named
from erm_gui.theory.shattering import sauer_bound
from erm_gui.topics.shatter.gallery import GALLERY_PANEL
from erm_gui.topics.shatter.settings import ANSWER, VERDICT, Placement
from tests.lessons.claims import changed
from tests.lessons.solvers import labelings


def no_four_are_shattered(f):
    sets = np.random.default_rng(0).integers(0, 6, (200, 4, 2)).astype(float)
    none = not any(class_named("halfplane").labelings(each).shattered for each in sets)
    crossing = [len(hull) for hull in f.shatter.conflict.hulls] == [2, 2]
    return none and crossing and f.shatter.written_dimension == "3"


def missing(f, points=None):
    """The labelings that brute force does not find."""
    points = f.shatter.points if points is None else points
    return set(range(2 ** len(points))) - labelings(f.scene[Placement.class_id], points)


def most_shattered(class_id):
    """By brute force, of points on a parabola: no two have one x₁, and no three are in a row."""
    points = [(x / 2, x * x / 4) for x in range(5)]
    return max(m for m in range(1, 6) if len(labelings(class_id, points[:m])) == 2**m)


def shows_a_failure_anywhere(f):
    sets = np.random.default_rng(0).integers(0, 6, (30, 4, 2)).tolist()
    moved = (changed(f, Placement, points=tuple(map(tuple, each))) for each in sets)
    return f.scene.shows(GALLERY_PANEL) and all(each.shatter.conflict for each in moved)


def a_line_for_each(f):
    return {
        "Yes": not missing(f),
        "the same": bool(missing(f) & {0, 0b111}),
        "differs": bool(missing(f) - {0, 0b111}),
    }


CAPTIONS = {
    "that no ray gives": lambda f: f.shatter.hypotheses.on_a_line and not f.scene.shows(ANSWER),
    "a ▲ to the left of a ●": lambda f: (
        f.shatter.labelings.impossible.tolist() == [f.shatter.labeling] == [1]
        and f.shatter.points[0, 0] < f.shatter.points[1, 0]
    ),
    "intervals shatter them": lambda f: f.shatter.labelings.shattered,
    "▲ ● ▲ fails": lambda f: (
        f.shatter.labelings.impossible.tolist() == [f.shatter.labeling] == [0b101]
        and f.shatter.vc == len(f.shatter.points) - 1
    ),
    "Is there a line": lambda f: not f.scene.shows(ANSWER),
    "lines shatter them": lambda f: f.shatter.labelings.shattered and 0 < f.shatter.labeling < 7,
    "in a row get only": lambda f: (
        not f.shatter.labelings.shattered
        and np.linalg.matrix_rank(np.diff(f.shatter.points, axis=0)) == 1
    ),
    "that no line gives": lambda f: (
        not f.scene.shows(VERDICT) and f.shatter.labeling in f.shatter.labelings.possible
    ),
    "two segments cross": no_four_are_shattered,
    "both halves": lambda f: f.shatter.vc == 3 == len(f.shatter.points) - 1 and missing(f),
    "and of no more": lambda f: (
        cover_share(5, 6) == 1 > cover_share(5, 7) and f.shatter.separable[:, 2].all()
    ),
    "one for rays, two for intervals": lambda f: (
        [*map(most_shattered, ("ray", "intervals:1", "halfplane"))] == [1, 2, 3]
    ),
}

EXPLANATIONS = {
    "goes missing instead": lambda f: (
        missing(f) == {0b01} and missing(f, f.shatter.points[::-1]) == {0b10}
    ),
    "every tile has a rule": lambda f: not missing(f),
    "for rays it is one": lambda f: missing(f) == {0b101} and class_named("ray").capacity.vc == 1,
    "allow two": lambda f: len(labelings("intervals:2", f.shatter.points)) == f.shatter.total,
    "every tile has its line": lambda f: not missing(f),
    "off the row": lambda f: (
        missing(f) == {0b010, 0b101} and not missing(f, [(-2, -1), (0, 1), (2, 1)])
    ),
    "corners of a square": lambda f: (np.abs(f.shatter.points) == 2).all(),
    "opposite corners": lambda f: f.shatter.labeling in missing(f) == {0b0101, 0b1010},
    "in the triangle of the rest": lambda f: (
        f.shatter.labeling in missing(f) and [*map(len, f.shatter.conflict.hulls)] == [1, 3]
    ),
    "some labeling always fails": shows_a_failure_anywhere,
    "only half": lambda f: (
        all(cover_share(n, 2 * n + 2) == 0.5 for n in range(1, 21))
        and abs(f.shatter.separable[:, cover_sizes(5).index(12)].mean() - 0.5) < 0.1
    ),
    "most labelings are out of reach": lambda f: sauer_bound(3, 30) < 2**30 / 1000,
    "just past the VC dimension": lambda f: all(
        cover_share(n, n + 1) == 1 > cover_share(n, n + 2) for n in range(1, 21)
    ),
}
PREDICTIONS = {"Is there a line": a_line_for_each}
