"""The settings that the topics share: D, the class, the learner and the sample."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Self

from erm_gui.errors import InputError, require_between
from erm_gui.experiments.curves import MAX_TRIALS
from erm_gui.experiments.draws import MAX_SEED, Draw, Edit
from erm_gui.scene.settings import Setting, Settings, require_one_of
from erm_gui.scene.source import Source
from erm_gui.theory.bounds import MAX_DELTA, MIN_DELTA
from erm_gui.theory.classes import class_named
from erm_gui.theory.classes.protocol import DEFAULT_FRAME, NO_CLASS, HypothesisClass
from erm_gui.theory.distribution import MAX_LABEL_NOISE
from erm_gui.theory.geometry import Point
from erm_gui.theory.learners import LEARNERS, all_settings, learners_for
from erm_gui.theory.methods import Method
from erm_gui.theory.presets import PRESETS
from erm_gui.theory.sample import LARGEST_COORDINATE
from erm_gui.words.notation import say

MAX_EDITS = 10_000
COORDINATES = -LARGEST_COORDINATE, LARGEST_COORDINATE
SAMPLE_SIZE = "Sample size <size>", "The number of training points"
TRIALS = "Trials", "The number of samples that each curve averages"


def class_in(field: str, class_id: str) -> HypothesisClass:
    try:
        return class_named(class_id)
    except InputError as error:
        raise InputError(f"`{field}`: {error}") from None


def _check_source(field: str, source: Source) -> None:
    require_between(f"`{field}.label_noise`", source.label_noise, 0, MAX_LABEL_NOISE)
    if source.mixture and source.table:
        raise InputError(f"`{field}` may have a mixture or a table, not both")
    if source.is_preset:
        require_one_of(f"{field}.name", source.name, PRESETS)
        knobs = PRESETS[source.name].knobs
        if len(source.knobs) not in (0, len(knobs)):
            raise InputError(f"`{field}.knobs` must be empty or hold {len(knobs)}")
        for value, knob in zip(source.knobs, knobs, strict=False):
            require_between(f"`{field}.knobs`", value, knob.low, knob.high)


def _check_tuning(field: str, tuning: Mapping[str, float]) -> None:
    known = all_settings()
    for name, value in tuning.items():
        require_one_of(field, name, known)
        require_between(f"`{field}.{name}`", value, *known[name].limits)
        if known[name].is_whole and value % 1:
            raise InputError(f"`{field}.{name}` must be a whole number, not {value}")


class Experiment(Settings, section="experiment"):
    source = Setting(Source(), rule=_check_source)
    class_id = Setting("halfplane")
    learner = Setting("erm", rule=lambda field, name: require_one_of(field, name, LEARNERS))
    tuning = Setting[Mapping[str, float]]({}, kind=dict[str, float], rule=_check_tuning)
    erm_beside = Setting(  # a flexible learner; otherwise that takes the place of the class
        False,
        "Exact ERM beside it",
        "Bring back the class <class>, and compare with what is picked from it",
    )
    m = Setting(40, *SAMPLE_SIZE, limits=(1, HypothesisClass.max_m), slides=True)
    delta = Setting(
        0.05,
        "<failure> (may fail)",
        "The chance with which the bound may fail",
        limits=(MIN_DELTA, MAX_DELTA),
        step=0.01,
    )
    seed = Setting(  # on its first sample, ĥ and h* are well apart
        3, "Seed", "The same seed gives the same samples, on any machine", limits=(0, MAX_SEED)
    )
    draw_index = Setting(0, limits=(0, MAX_SEED - 1))
    whole = Setting(False, "Fit the whole table", "The sample is every row, once")
    edits = Setting[tuple[Edit, ...]]((), kind=tuple[Edit, ...])
    own_handles = Setting[tuple[Point, ...]]((), kind=tuple[Point, ...], limits=COORDINATES)
    m_range = Setting((5, 0), kind=tuple[int, int], limits=(0, HypothesisClass.max_m))
    trials = Setting(100, *TRIALS, limits=(1, MAX_TRIALS))

    def __init__(self, **values: Any) -> None:
        defaults = {name: each.default for name, each in all_settings().items()}
        super().__init__(**values | {"tuning": defaults | values.get("tuning", {})})

    def settled(self, before: Self) -> Self:
        """Hand edits belong to one draw, so they go when it does."""
        m = min(self.m, self.max_m)
        redrawn = (self.seed, self.draw_index) != (before.seed, before.draw_index)
        after = self.having(
            m=m,
            own_handles=self.own_handles if self.class_id == before.class_id else (),
            whole=self.whole and not redrawn and m == self.source.row_count,
        )
        is_same_draw = replace(after.draw, edits=before.edits) == before.draw
        return after if is_same_draw else after.having(edits=())

    def validate(self, place: str) -> None:
        super().validate(place)
        hypotheses = class_in(f"{place}.class_id", self.class_id)
        if not learners_for(hypotheses):
            raise InputError(f"`{place}.class_id` cannot be {self.class_id}: it has no ERM")
        require_between(f"`{place}.m`", self.m, 1, self.max_m)
        if self.m_range[0] < 1 or 0 < self.m_range[1] < 10:
            raise InputError(f"`{place}.m_range` must start from 1 up, and end at 0 or from 10 up")
        if self.whole and self.m != self.source.row_count:
            raise InputError(f"`{place}.whole` needs a table of m rows")
        if len({edit.id for edit in self.edits[:MAX_EDITS]}) < len(self.edits):
            raise InputError(f"`{place}.edits` must be at most {MAX_EDITS:,}, each with its own id")
        for index, edit in enumerate(self.edits):
            require_between(f"`{place}.edits[{index}].id`", edit.id, -MAX_SEED, self.m - 1)
            for coordinate in edit.position or ():
                require_between(f"`{place}.edits[{index}].position`", coordinate, *COORDINATES)
        count = len(hypotheses.grasp.handles(DEFAULT_FRAME)) if hypotheses.grasp else 0
        if len(self.own_handles) not in (0, count):
            raise InputError(f"`{place}.own_handles` must be empty or hold {count} points")

    @property
    def has_class(self) -> bool:
        return LEARNERS[self.learner].needs_class or self.erm_beside

    @property
    def hypotheses(self) -> HypothesisClass:
        return class_named(self.class_id) if self.has_class else NO_CLASS

    @property
    def max_m(self) -> int:
        return min(self.hypotheses.max_m, LEARNERS[self.learner].max_m)

    @property
    def draw(self) -> Draw:
        distribution = self.source.distribution
        return Draw(distribution, self.m, self.seed, self.draw_index, self.edits, self.whole)

    def fair_draw(self, m: int, index: int) -> Draw:
        """i.i.d. from D, whatever has been done to the sample in view."""
        return Draw(self.source.distribution, m, self.seed, index)

    def method_for(self, hypotheses: HypothesisClass) -> Method:
        """Exact ERM wherever the class has it."""
        own = learners_for(hypotheses)
        id = self.learner if self.learner in own and not hypotheses.has_erm else next(iter(own))
        return Method.of(hypotheses, own[id], self.tuning)

    @property
    def method(self) -> Method:
        if not self.has_class:
            return Method.of(NO_CLASS, LEARNERS[self.learner], self.tuning)
        return self.method_for(self.hypotheses)

    @property
    def rival(self) -> Method | None:
        """The chosen learner, if it is to stand beside the class's own."""
        learner = LEARNERS[self.learner]
        is_another = learner.class_given(self.hypotheses) and learner is not self.method.learner
        return Method.of(self.hypotheses, learner, self.tuning) if is_another else None

    @property
    def curve_range(self) -> tuple[int, int]:
        """`m_range`, as far as the class and the learner go."""
        low, high = self.m_range
        brisk_m = min(self.hypotheses.brisk_m, LEARNERS[self.learner].brisk_m)
        high = min(high or max(brisk_m, 10 * low), self.max_m)
        return min(low, high // 10), high

    @property
    def limit_on_m(self) -> str:
        if self.max_m == self.hypotheses.max_m:
            return say("For this class, <size> stops at {most:,}", most=self.max_m)
        return say("For this learner, <size> stops at {most:,}", most=self.max_m)

    def whole_table_obstacle(self, rows: int) -> str:
        return self.limit_on_m if rows > self.max_m else ""
