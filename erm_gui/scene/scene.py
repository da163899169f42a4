"""The scene: everything the user chose. Results are functions of it, and views only read it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Concatenate, Literal, ParamSpec

from msgspec import Struct, field
from msgspec.structs import force_setattr, replace

from erm_gui.documents.arrangements import ARRANGEMENTS, scattered
from erm_gui.documents.distribution_file import ComponentEntry, DistributionFile
from erm_gui.documents.layers import HIDDEN_BY_CHALLENGE, TRUTH_LAYERS
from erm_gui.documents.names import (
    STARTS_HIDDEN,
    SWITCHES,
    PageName,
    PanelName,
    Switch,
    WorkspaceName,
)
from erm_gui.documents.source import Source
from erm_gui.experiments.draws import MAX_SEED, Draw, Edit
from erm_gui.theory.classes import class_named
from erm_gui.theory.classes.protocol import NO_CLASS, HypothesisClass
from erm_gui.theory.geometry import Box, Point
from erm_gui.theory.learners import LEARNERS, all_settings, learners_for
from erm_gui.theory.learners.protocol import Learner
from erm_gui.theory.methods import Method

Fields = ParamSpec("Fields")
MAX_DIMENSIONS = 20
LADDER_M_RANGE = (5, 10_000)
MAX_FLIPS = MAX_COINS = MAX_RUNS = 10_000
TUBE_LINES = tuple(2**power for power in range(15))  # more dots than that would slow a frame
USUAL_RUNS: dict[PageName, int] = {"coin": 500, "coins": 500, "tube": 200, "data": 20}
USUAL_RUNS |= {"lunch": 100, "noise": 100}
CELL_COUNTS = tuple(2**power for power in range(2, 11))
MAX_CELL_M = 10_000
MAX_NOISE_M = 1_000  # ERM is at its slowest on random labels
USUALLY_SHOWN = {name: name not in STARTS_HIDDEN for name in SWITCHES}
CHAIN_STEPS = 4
MAX_FRESH = 2_000
FOLDS = 2, 3, 5, 10


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    """Its fields are keys of scene files: renaming one needs a migration."""


class Experiment(Part, frozen=True):
    source: Source = Source()
    class_id: str = "halfplane"
    learner: str = "erm"
    tuning: Mapping[str, float] = field(default_factory=dict)  # the learners' settings
    erm_beside: bool = False  # a flexible learner; otherwise that takes the place of the class
    m: int = 40
    delta: float = 0.05
    seed: int = 3  # on its first sample, ĥ and h* are well apart
    draw_index: int = 0
    whole: bool = False  # the sample is the table itself
    edits: tuple[Edit, ...] = ()
    own_handles: tuple[Point, ...] = ()  # empty: the class's default
    m_range: tuple[int, int] = (5, 0)  # 0: as far as the class goes briskly
    trials: int = 100

    def __post_init__(self) -> None:
        defaults = {name: setting.default for name, setting in all_settings().items()}
        force_setattr(self, "tuning", {**defaults, **self.tuning})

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
        applies = learner.picks_from(self.hypotheses) or not learner.needs_class
        is_another = applies and learner is not self.method.learner
        return Method.of(self.hypotheses, learner, self.tuning) if is_another else None

    @property
    def curve_range(self) -> tuple[int, int]:
        """`m_range`, as far as the class and the learner go."""
        low, high = self.m_range
        brisk_m = min(self.hypotheses.brisk_m, LEARNERS[self.learner].brisk_m)
        high = min(high or max(brisk_m, 10 * low), self.max_m)
        return min(low, high // 10), high


class Ladder(Part, frozen=True):
    """Nested classes to compare, on the experiment's D and seed."""

    family: str = "grid"  # or a learner, whose setting then makes the rungs
    m: int = 100
    trials: int = 50
    folds: int = 5  # of cross-validation

    @property
    def learner(self) -> Learner | None:
        return LEARNERS.get(self.family)

    @property
    def m_range(self) -> tuple[int, int]:
        low, high = LADDER_M_RANGE
        return low, min(high, self.learner.brisk_m) if self.learner else high


class Proof(Part, frozen=True):
    """The experiments of the Bounds workspace, on the experiment's D, δ and seed."""

    phi: float = 0.5
    flips: int = 100  # m, for the coins
    gamma: float = 0.1
    coins: int = 1000  # k
    hypothesis_as_coin: bool = False
    lines_as_coins: bool = False
    lines: int = 256  # K, in the tube
    m: int = 200
    target: float | None = None  # of mean true error, for hyperplanes; None: the calculator's 2γ
    cells: int = 64  # N, under the random truth
    cell_m: int = 32
    noisy_cells: bool = False
    noise_class: str = "halfplane"  # that is fitted to random labels
    noise_m: int = 20
    runs: Mapping[PageName, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        force_setattr(self, "runs", {**USUAL_RUNS, **self.runs})


class Calculator(Part, frozen=True):
    """The unknown's own field keeps what was last typed there."""

    kind: str = "vc"
    unknown: Literal["m", "gamma", "delta"] = "m"
    k: str = "1,000"
    parameters: int = 3
    bits: int = 64
    vc: int = 3
    m: int = 1000
    gamma: float = 0.05


class Placement(Part, frozen=True):
    """The points whose labelings are tried."""

    class_id: str = "halfplane"
    points: tuple[Point, ...] = ARRANGEMENTS["square"].points
    labeling: int | None = None  # None until the user picks one
    scatterings: int = 0  # the seed of the next random arrangement

    @property
    def hypotheses(self) -> HypothesisClass:
        return class_named(self.class_id)

    def with_class(self, class_id: str) -> "Placement":
        """A ready-made set that would collapse on the number line gives way to one made for it."""
        is_ready_made = any(each.points == self.points for each in ARRANGEMENTS.values())
        collapses = len({x for x, _ in self.points}) < len(self.points)
        if is_ready_made and collapses and class_named(class_id).on_a_line:
            return Placement(class_id, ARRANGEMENTS["row"].points)
        return replace(self, class_id=class_id)

    def moved(self, index: int, point: Point) -> "Placement":
        """An index just past the end adds a point."""
        return replace(self, points=(*self.points[:index], point, *self.points[index + 1 :]))

    def scattered(self) -> "Placement":
        points = scattered(len(self.points) or 5, self.scatterings, self.hypotheses.on_a_line)
        return replace(self, points=points, labeling=None, scatterings=self.scatterings + 1)

    def without(self, index: int) -> "Placement":
        labeling = self.labeling
        if labeling is not None:
            labeling = (labeling >> (index + 1) << index) | (labeling % (1 << index))
        points = self.points[:index] + self.points[index + 1 :]
        return replace(self, points=points, labeling=labeling)


class View(Part, frozen=True):
    """How the scene is looked at. Undo leaves it alone."""

    workspace: WorkspaceName = "learn"
    shown: Mapping[Any, bool] = field(default_factory=dict)
    enlarged: Literal["", PanelName] = ""  # the panel that has the window to itself
    zoom: Box | None = None
    points_zoom: Box | None = None  # in Shatter
    bound: str = ""  # one that does not apply to the class gives way to its usual one
    measure: Literal["estimation", "gap"] = "estimation"
    search: float | None = None  # how far ERM's tour has come, from 0 to 1
    click_adds: bool | None = None  # the label of a point added to the sample
    blob: int | None = None  # selected in the editor of D; None: the editor is closed
    gallery: Literal["all", "possible", "impossible"] = "all"
    snap: bool = False
    rung: int | None = None  # that was clicked on the ladder
    record: tuple[str, int] = ("", 0)  # in the challenge: a class, and its largest shattered set
    dimensions: int = 5  # beyond the plane
    page: PageName = "coin"
    chain: int = 0  # the terms of ε(ĥ) ≤ … ≤ ε(h*) + 2γ that are drawn on the tube
    member: int | None = None  # the line whose dot is pointed at
    dots: int | None = None  # the tube has only the first so many; None: all
    rungs: tuple[int, ...] = ()  # the three to portray; empty: those around the best
    fresh: int = 0  # new points on the Learn plane

    def __post_init__(self) -> None:
        force_setattr(self, "shown", {**USUALLY_SHOWN, **self.shown})


def changes_to(
    part: Callable[Fields, Part],
) -> Callable[[Callable[..., "Scene"]], Callable[Concatenate["Scene", Fields], "Scene"]]:
    """Has mypy check a method's keywords against the part's fields."""
    return lambda method: method


class Scene(Part, frozen=True):
    experiment: Experiment = Experiment()
    ladder: Ladder = Ladder()
    proof: Proof = Proof()
    calculator: Calculator = Calculator()
    placement: Placement = Placement()
    view: View = View()
    pinned: Experiment | None = None  # whose pick stays on the plane

    @changes_to(Experiment)
    def with_experiment(self, **changes: Any) -> "Scene":
        """Hand edits belong to one draw, so they go when it does."""
        before, after = self.experiment, replace(self.experiment, **changes)
        after = replace(after, m=min(after.m, after.max_m))
        if after.class_id != before.class_id:
            after = replace(after, own_handles=())
        redrawn = (after.seed, after.draw_index) != (before.seed, before.draw_index)
        if redrawn or after.m != after.source.row_count:
            after = replace(after, whole=False)
        if replace(after, edits=before.edits).draw != before.draw:
            after = replace(after, edits=())
        return replace(self, experiment=after)

    def with_pin(self, pinned: bool) -> "Scene":
        return replace(self, pinned=self.experiment if pinned else None)

    @changes_to(Ladder)
    def with_ladder(self, **changes: Any) -> "Scene":
        ladder = replace(self.ladder, **changes)
        return replace(self, ladder=replace(ladder, m=min(ladder.m, ladder.m_range[1])))

    @changes_to(Proof)
    def with_proof(self, **changes: Any) -> "Scene":
        return replace(self, proof=replace(self.proof, **changes))

    @changes_to(Calculator)
    def with_calculator(self, **changes: Any) -> "Scene":
        return replace(self, calculator=replace(self.calculator, **changes))

    @property
    def runs(self) -> int:
        """On the page in view."""
        return self.proof.runs[self.view.page]

    def with_runs(self, runs: int) -> "Scene":
        return self.with_proof(
            runs={**self.proof.runs, self.view.page: min(max(runs, 1), MAX_RUNS)}
        )

    def with_next_sample(self) -> "Scene":
        """What "another sample" means in the workspace in view."""
        if self.view.workspace == "bounds":
            return self.with_runs(self.runs + 1)
        if self.view.workspace == "shatter":
            return replace(self, placement=self.placement.scattered()).with_view(points_zoom=None)
        return self.with_experiment(draw_index=(self.experiment.draw_index + 1) % MAX_SEED)

    def with_source(self, source: Source) -> "Scene":
        """Another distribution has another frame, so what was laid out on the old one goes."""
        scene = self.with_experiment(source=source, own_handles=(), whole=False)
        return scene.with_view(zoom=None, blob=None)

    def with_whole_table(self, whole: bool) -> "Scene":
        return self.with_experiment(whole=whole, m=self.experiment.source.row_count)

    def whole_table_obstacle(self, rows: int) -> str:
        return self.limit_on_m if rows > self.experiment.max_m else ""

    @property
    def limit_on_m(self) -> str:
        most = self.experiment.max_m
        cause = "class" if most == self.experiment.hypotheses.max_m else "learner"
        return f"For this {cause}, m stops at {most:,}"

    def with_blobs(self, blobs: Sequence[ComponentEntry]) -> "Scene":
        source = self.experiment.source
        name = source.name if source.mixture else "Your own mixture"
        mixture = DistributionFile(tuple(blobs), source.label_noise)
        return self.with_experiment(source=Source.of_mixture(name, mixture))

    @property
    def blobs(self) -> tuple[ComponentEntry, ...]:
        """D's components, while they are being edited."""
        source = self.experiment.source
        return () if self.view.blob is None or source.table else source.as_mixture().components

    @property
    def blob(self) -> int:
        """The selected one. Undo may have taken away the one that the view remembers."""
        return min(self.view.blob or 0, len(self.blobs) - 1)

    def with_edit(self, edit: Edit) -> "Scene":
        others = tuple(each for each in self.experiment.edits if each.id != edit.id)
        leaves_no_trace = edit.id < 0 and edit.position is None
        return self.with_experiment(edits=others if leaves_no_trace else (*others, edit))

    def with_added_point(self, position: Point, label: bool) -> "Scene":
        new_id = min([0, *(edit.id for edit in self.experiment.edits)]) - 1
        return self.with_edit(Edit(new_id, position, label))

    @changes_to(Placement)
    def with_placement(self, **changes: Any) -> "Scene":
        return replace(self, placement=replace(self.placement, **changes))

    def with_points(self, points: tuple[Point, ...], labeling: int | None = None) -> "Scene":
        """A new set to shatter, all in view."""
        return self.with_placement(points=points, labeling=labeling).with_view(points_zoom=None)

    @changes_to(View)
    def with_view(self, **changes: Any) -> "Scene":
        return replace(self, view=replace(self.view, **changes))

    def showing(self, name: Switch, shown: bool) -> "Scene":
        return self.with_view(shown={**self.view.shown, name: shown})

    def shows(self, name: Switch) -> bool:
        """Whether a layer or panel is in view."""
        shown = self.view.shown
        veiled = name in TRUTH_LAYERS and not shown["truth"]
        veiled |= name == "own" and self.experiment.hypotheses.grasp is None
        veiled |= name in HIDDEN_BY_CHALLENGE and shown["challenge"]
        return shown[name] and not veiled

    @property
    def search(self) -> float | None:
        """`view.search`, if the class has a tour to watch."""
        return self.view.search if self.experiment.hypotheses.tour else None
