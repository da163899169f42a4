"""D, as a caller gets it."""

import os
from collections.abc import Mapping
from inspect import signature
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from msgspec.structs import replace
from numpy.typing import ArrayLike

from erm_gui.api.classifiers import Best
from erm_gui.api.inputs import Frame, as_frame, described, real, whole
from erm_gui.api.naming import UNNAMED, Naming
from erm_gui.api.user_models import Classifier, as_hypothesis
from erm_gui.errors import InputError, require_between
from erm_gui.experiments.draws import MAX_SEED, Draw, unseen_part
from erm_gui.experiments.truth import bayes_error, find_truth
from erm_gui.scene.distribution_file import DistributionFile
from erm_gui.scene.source import Source
from erm_gui.tables.data import MAX_ROWS, TableData
from erm_gui.theory import distribution as theory
from erm_gui.theory.arrays import Floats, Ints
from erm_gui.theory.classes import class_named
from erm_gui.theory.distribution import MAX_LABEL_NOISE
from erm_gui.theory.learners import learners_for
from erm_gui.theory.presets import PRESETS
from erm_gui.theory.regions import Hypothesis
from erm_gui.words.phrases import counted

MOST_DRAWN = 1_000_000
WITNESSES = 1_000  # points on which h*'s rounded rule must hold


class PublicDistribution:
    """Where points and their labels come from. Make one with `erm_gui.distribution`."""

    def __init__(self, source: Source, naming: Naming = UNNAMED) -> None:
        self._source, self._naming = source, naming
        self._drawn: set[Draw] = set()  # so that `show` can tell a sample of D from other points

    def sample(self, m: int, seed: int = 1, number: int = 1) -> tuple[Floats, Ints]:
        """m points X, in shape (m, 2), and their labels y, each 0 or 1.

        They are the window's for this seed and sample number. A larger m only adds to them.
        """
        draw = Draw(
            self._source.distribution,
            whole("m", m, 1, MOST_DRAWN),
            whole("seed", seed, 0, MAX_SEED),
            whole("number", number, 1, MAX_SEED) - 1,
        )
        self._drawn.add(draw)
        sample = draw.sample()
        return sample.points.copy(), sample.labels.astype(np.intp)

    @property
    def frame(self) -> Frame:
        """((x1_lo, x1_hi), (x2_lo, x2_hi)): the box on which D's finite classes are laid out."""
        return as_frame(self._source.distribution.frame)

    @property
    def bayes_error(self) -> float:
        """ε(g): the least true error that any classifier can have."""
        whole_d = self._source.distribution
        return float(whole_d.noisy(bayes_error(whole_d.noiseless())))

    def true_error(self, h: Classifier) -> float:
        """ε(h): the chance that h gets a new point from D wrong.

        h is anything with `predict`, or a function from an (n, 2) array to n labels: 0 and 1,
        −1 and +1, or a table's own two. A model fitted on named columns gets them by name.
        The result is good to 1e-5 for what `erm` and `best` return, and to a few times 1e-4 for
        any other. On a table it is an exact count over all rows, seen or not; see `unseen_error`.
        """
        return float(self._hypothesis(h).true_error(self._source.distribution))

    def unseen_error(self, h: Classifier, X: ArrayLike) -> float | None:
        """The error of h on the rows of a table that are not among its training points X.

        It is None if no row is left. Where D is no table, it is the true error.
        """
        hypothesis, unseen = self._hypothesis(h), self._unseen(self._naming.points(X))
        if self._source.table is None:
            return float(hypothesis.true_error(self._source.distribution))
        return float(hypothesis.true_error(unseen)) if unseen else None

    def best(self, class_id: str) -> Best:
        """h*: the member of a class with the least true error."""
        hypotheses, noiseless = class_named(class_id), self._source.distribution.noiseless()
        truth = find_truth(noiseless, hypotheses) if learners_for(hypotheses) else None
        if truth is None or truth.best is None:
            raise InputError(f"class {class_id} has no search for its best member")
        probes = noiseless.rows or Draw(noiseless, WITNESSES, 0, 0).sample()
        is_exact = truth.floors.is_exact
        return Best(truth.best, hypotheses.on_a_line, self._naming, probes.points, is_exact)

    def _hypothesis(self, h: Classifier) -> Hypothesis:
        return as_hypothesis(h, self._naming, self._source.distribution.rows)

    def _draws_of(self, points: Floats) -> list[Draw]:
        """Those of its samples so far that start with these points, cut to their number."""
        draws = (draw.first(len(points)) for draw in self._drawn if draw.m >= len(points))
        return [draw for draw in draws if np.array_equal(draw.sample().points, points)]

    def _unseen(self, points: Floats) -> theory.Distribution | None:
        """Of rows that coincide, only a sample's own draw tells which ones it took."""
        whole_d = self._source.distribution
        if whole_d.table is None:
            return None
        if draws := self._draws_of(points):
            return unseen_part(whole_d, *draws)
        return whole_d.without(whole_d.table.lies_at(points))

    def __repr__(self) -> str:
        source = self._source
        if source.is_preset:
            values = source.knobs or PRESETS[source.name].defaults
            facts = [f"{a} {b:g}" for a, b in zip(_knob_names(source), values, strict=True)]
        elif source.mixture:
            facts = [counted(len(source.mixture.components), "component")]
        else:
            facts = [counted(source.row_count, "row")]
        if source.label_noise:
            facts.append(f"label noise {source.label_noise:g}")
        if self._naming.labels != UNNAMED.labels:
            facts.append(f"1 stands for {described(self._naming.labels[1])}")
        return f"<distribution: {source.name}, {', '.join(facts)}>"


Described = (
    PublicDistribution | str | os.PathLike[str] | Mapping[str, Any] | tuple[ArrayLike, ArrayLike]
)


def distribution(
    source: Described, *, label_noise: float | None = None, **knobs: float
) -> PublicDistribution:
    """D, from a preset's name, a distribution file, a dict in that format, or a pair (X, y).

    A pair is a table, with any two labels: D is then uniform over its rows. `label_noise`, up to
    0.5, is the chance that each label is flipped.
    A preset takes its knobs by name, such as `spread=0.4`.
    """
    if isinstance(source, PublicDistribution) and label_noise is None and not knobs:
        return source
    plain = _plain(source)
    made = plain._source
    if label_noise is not None:
        require_between("label_noise", real("label_noise", label_noise), 0, MAX_LABEL_NOISE)
        made = replace(made, label_noise=float(label_noise))
    return PublicDistribution(_turned(made, knobs) if knobs else made, plain._naming)


def _plain(source: object) -> PublicDistribution:
    if isinstance(source, PublicDistribution):
        return source
    if isinstance(source, tuple | list) and len(source) == 2:
        return _table(*source)
    return PublicDistribution(_mixture(source))


def _table(X: ArrayLike, y: ArrayLike) -> PublicDistribution:
    naming = Naming.of(X, y)
    sample = naming.sample(X, y)
    require_between("the number of rows", len(sample), 1, MAX_ROWS)
    x1, x2 = map(tuple, sample.points.T.tolist())
    labels = tuple(sample.labels.astype(int).tolist())
    table = TableData(naming.axis_names, naming.label_names, x1, x2, labels)
    return PublicDistribution(Source("Your points", table=table), naming)


def _mixture(source: object) -> Source:
    if isinstance(source, str | os.PathLike):
        return Source.named(os.fspath(Path(source)) if source else "")
    if isinstance(source, Mapping):
        try:
            plain = msgspec.to_builtins(dict(source), enc_hook=lambda array: array.tolist())
            return Source.of_mixture("Your own mixture", msgspec.convert(plain, DistributionFile))
        except (msgspec.ValidationError, AttributeError) as error:
            raise InputError(f"the dict is not a distribution: {error}") from None
    raise InputError(
        f"D must be a preset’s name, a path, a dict or a pair (X, y), not {described(source)}"
    )


def _knob_names(source: Source) -> list[str]:
    return list(signature(PRESETS[source.name].build).parameters) if source.is_preset else []


def _turned(source: Source, given: dict[str, float]) -> Source:
    names = _knob_names(source)
    if strays := given.keys() - set(names):
        known = ", ".join([*names, "label_noise"])
        raise InputError(f"{source.name} has no knob {min(strays)!r}; it takes: {known}")
    preset = PRESETS[source.name]
    values = dict(zip(names, source.knobs or preset.defaults, strict=True)) | given
    for name, knob in zip(names, preset.knobs, strict=True):
        require_between(name, real(name, values[name]), knob.low, knob.high)
        if knob.step == 1:
            whole(name, values[name], round(knob.low), round(knob.high))
    return replace(source, knobs=tuple(map(float, values.values())))
