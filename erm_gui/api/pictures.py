"""Pictures of the plane, and the window, from Python."""

import os
import sys
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from erm_gui.api.distributions import Described, PublicDistribution, distribution
from erm_gui.api.inputs import is_one_column
from erm_gui.api.naming import UNNAMED, Naming
from erm_gui.api.user_models import Classifier, as_hypothesis
from erm_gui.api.viewer import drawn, open_window
from erm_gui.errors import InputError, require_between
from erm_gui.experiments.draws import Edit
from erm_gui.scene.experiment import MAX_EDITS
from erm_gui.scene.scene import Scene
from erm_gui.storage.writing import write_file
from erm_gui.theory.geometry import as_point
from erm_gui.theory.sample import Sample
from erm_gui.topics.learn.sketch import Sketch
from erm_gui.words.notation import in_a_row

SUFFIXES = ".png", ".svg", ".pdf"
SIZE = 760, 560


class Picture:
    """The plane. A notebook shows it, and `save` writes it to a file."""

    def __init__(self, sketch: Sketch) -> None:
        self._sketch = sketch

    def save(self, path: str | os.PathLike[str]) -> None:
        """As PNG, SVG or PDF, by the ending of the path."""
        suffix = Path(path).suffix.lower()
        if suffix not in SUFFIXES:
            raise InputError(f"the file must end in .png, .svg or .pdf, not {Path(path).name!r}")
        write_file(Path(path), self._png if suffix == ".png" else self._drawn(suffix))

    def __repr__(self) -> str:
        return in_a_row("<picture of the plane>", self._sketch.sentence)

    def _repr_png_(self) -> tuple[bytes, dict[str, int]]:
        return self._png, {"width": SIZE[0]}

    @cached_property
    def _png(self) -> bytes:
        return self._drawn(".png")

    def _drawn(self, suffix: str) -> bytes:
        size = [2 * side for side in SIZE]  # sharp on a dense screen
        return drawn(self._sketch, size, suffix)


def plot(
    D: Described | None = None,
    X: ArrayLike | None = None,
    y: ArrayLike | None = None,
    h: Classifier | None = None,
) -> Picture:
    """The plane with any of D, the points X with labels y, and a classifier h with its errors.

    It needs no display.
    """
    given = None if D is None else distribution(D)
    whole_d, naming = given._source.distribution if given else None, _naming(given, X, y)
    sample = _sample(X, y, naming)
    rows = (whole_d.rows if whole_d else None) or sample
    pick = None if h is None else as_hypothesis(h, naming, rows)
    unseen = given._unseen(sample.points) if given and sample else None
    return Picture(Sketch.of(whole_d, sample, pick, naming.axis_names, unseen))


def show(
    D: Described | None = None, X: ArrayLike | None = None, y: ArrayLike | None = None
) -> None:
    """Open the window on D and the points X with labels y. It returns at once.

    The window is a program of its own: it stays open when Python ends.
    """
    scene = scene_of(D, X, y)
    places = "DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"
    if sys.platform == "linux" and not any(map(os.environ.get, places)):
        raise RuntimeError("there is no display to open the window on; `plot` needs none")
    open_window(scene)


def scene_of(D: Described | None, X: ArrayLike | None, y: ArrayLike | None) -> Scene:
    given = None if D is None else distribution(D)
    sample = _sample(X, y, _naming(given, X, y))
    if X is None or y is None or sample is None:
        return Scene().with_source(given._source) if given else Scene()
    scene = Scene().with_experiment(class_id="intervals:2" if is_one_column(X) else "halfplane")
    if given is None:
        return scene.with_source(distribution((X, y))._source).with_whole_table(True)
    return _with_sample(scene, given, sample)


def _with_sample(scene: Scene, D: PublicDistribution, sample: Sample) -> Scene:
    """Points that D did not just draw count as placed by hand, so that no bound claims them."""
    scene = scene.with_source(D._source)
    require_between("the number of points", len(sample), 1, scene.experiment.hypotheses.max_m)
    for draw in D._draws_of(sample.points):
        if np.array_equal(draw.sample().labels, sample.labels):
            return scene.with_experiment(m=len(sample), seed=draw.seed, draw_index=draw.index)
    require_between("the number of points that D did not draw", len(sample), 1, MAX_EDITS)
    placed = map(Edit, range(len(sample)), map(as_point, sample.points), sample.labels.tolist())
    return scene.with_experiment(m=len(sample)).with_experiment(edits=tuple(placed))


def _naming(D: PublicDistribution | None, X: ArrayLike | None, y: ArrayLike | None) -> Naming:
    if D:
        return D._naming.beside(X)
    return UNNAMED if y is None else Naming.of(X, y)


def _sample(X: ArrayLike | None, y: ArrayLike | None, naming: Naming) -> Sample | None:
    if X is None and y is None:
        return None
    if X is None or y is None:
        raise InputError("give both the points X and their labels y, or neither")
    return naming.sample(X, y)
