"""The scene: everything the user chose. Results are functions of it, and views only read it."""

from functools import lru_cache
from os.path import exists  # unlike Path.exists, it never raises
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from erm_gui.documents.arrangements import ARRANGEMENTS, scattered
from erm_gui.documents.distribution_file import DistributionFile, read_distribution
from erm_gui.documents.layers import DIMENSION_LAYERS, LAYERS
from erm_gui.errors import InputError
from erm_gui.experiments.draws import Draw, Edit
from erm_gui.theory.classes import class_named
from erm_gui.theory.distribution import Distribution
from erm_gui.theory.geometry import Box, Point
from erm_gui.theory.methods import WEAK_REGULARIZATION, Method
from erm_gui.theory.presets import PRESETS

LADDER_M_RANGE = (5, 10_000)
MAX_FLIPS = MAX_COINS = MAX_RUNS = 10_000
TUBE_LINES = tuple(2**power for power in range(15))  # more dots than that would slow a frame
PAGES = ("coin", "coins", "tube", "data")  # of the Bounds workspace
CHAIN_STEPS = 4


class Source(Struct, frozen=True):
    """D as it was chosen: a preset with its knobs, or the contents of a file."""

    name: str = "moons"
    knobs: tuple[float, ...] = ()  # empty: the preset's defaults
    label_noise: float = 0.0
    file: DistributionFile | None = None

    @classmethod
    def from_file(cls, path: Path) -> "Source":
        file = read_distribution(path)
        return cls(path.name, label_noise=file.label_noise, file=file)

    @classmethod
    def named(cls, name_or_path: str) -> "Source":
        if name_or_path in PRESETS:
            return cls(name_or_path)
        if exists(name_or_path):
            return cls.from_file(Path(name_or_path))
        raise InputError(
            f"unknown distribution {name_or_path!r}: not a file, nor one of {', '.join(PRESETS)}"
        )

    @property
    def distribution(self) -> Distribution:
        return _distribution(self)


@lru_cache(maxsize=8)  # a distribution keeps the arrays that it derives
def _distribution(source: Source) -> Distribution:
    if source.file:
        return source.file.distribution(source.label_noise)
    return PRESETS[source.name].distribution(source.knobs, source.label_noise)


class Experiment(Struct, frozen=True):
    source: Source = Source()
    class_id: str = "halfplane"
    learner: str = "erm"
    regularization: float = WEAK_REGULARIZATION
    m: int = 40
    delta: float = 0.05
    seed: int = 2
    draw_index: int = 11  # not 0, so that there are earlier picks to show
    edits: tuple[Edit, ...] = ()
    own_handles: tuple[Point, ...] = ()  # empty: the class's default
    m_range: tuple[int, int] = (5, 0)  # 0: as far as the class goes briskly
    trials: int = 100

    @property
    def draw(self) -> Draw:
        return Draw(self.source.distribution, self.m, self.seed, self.draw_index, self.edits)

    def method_for(self, class_id: str) -> Method:
        """Exact ERM wherever the class has it."""
        learners = class_named(class_id).learners
        if "erm" in learners:
            return Method(class_id)
        learner = self.learner if self.learner in learners else learners[0]
        return Method(class_id, learner, self.regularization)

    @property
    def rival(self) -> Method | None:
        """A practical learner to set beside exact ERM."""
        if self.learner != "erm" and {"erm", self.learner} <= {
            *class_named(self.class_id).learners
        }:
            return Method(self.class_id, self.learner, self.regularization)
        return None

    @property
    def curve_range(self) -> tuple[int, int]:
        """`m_range`, as far as the class goes."""
        (low, high), hypotheses = self.m_range, class_named(self.class_id)
        high = min(high or max(hypotheses.brisk_m, 10 * low), hypotheses.max_m)
        return min(low, high // 10), high


class Ladder(Struct, frozen=True):
    """Nested classes to compare, on the experiment's D and seed."""

    family: str = "grid"
    m: int = 100
    trials: int = 50


class Proof(Struct, frozen=True):
    """The experiments of the Bounds workspace, on the experiment's D, δ and seed."""

    phi: float = 0.5
    flips: int = 100  # m, for the coins
    gamma: float = 0.1
    coins: int = 1000  # k
    hypothesis_as_coin: bool = False
    lines_as_coins: bool = False
    lines: int = 256  # K, in the tube
    m: int = 200
    target: float = 0.05  # of mean true error, for hyperplanes
    runs: tuple[int, int, int, int] = (500, 500, 200, 20)  # made on each of the pages


class Calculator(Struct, frozen=True):
    """The unknown's own field keeps what was last typed there."""

    kind: str = "finite"
    unknown: Literal["m", "gamma", "delta"] = "m"
    k: str = "1,000"
    parameters: int = 3
    bits: int = 64
    vc: int = 3
    m: int = 1000
    gamma: float = 0.05


class Placement(Struct, frozen=True):
    """The points whose labelings are tried."""

    class_id: str = "halfplane"
    points: tuple[Point, ...] = ARRANGEMENTS["square"].points
    labeling: int = ARRANGEMENTS["square"].labeling
    scatterings: int = 0  # the seed of the next random arrangement

    def moved(self, index: int, point: Point) -> "Placement":
        """An index just past the end adds a point."""
        return replace(self, points=(*self.points[:index], point, *self.points[index + 1 :]))

    def scattered(self) -> "Placement":
        points = scattered(len(self.points) or 5, self.scatterings)
        return replace(self, points=points, scatterings=self.scatterings + 1)

    def relabeled(self, index: int) -> "Placement":
        return replace(self, labeling=self.labeling ^ (1 << index))

    def without(self, index: int) -> "Placement":
        labeling = (self.labeling >> (index + 1) << index) | (self.labeling % (1 << index))
        points = self.points[:index] + self.points[index + 1 :]
        return replace(self, points=points, labeling=labeling)


class View(Struct, frozen=True):
    """How the scene is looked at. Undo leaves it alone."""

    workspace: str = "learn"
    hidden: frozenset[str] = frozenset(
        {"own", "formula", "guarantee", "landscape", "losses", "choices", "repeated"}
        | {"sauer", "challenge", "beyond"}
    )
    zoom: Box | None = None
    bound: str = ""  # one that does not apply to the class gives way to its usual one
    measure: Literal["estimation", "gap"] = "estimation"
    search: float | None = None  # how far ERM's tour has come, from 0 to 1
    click_adds: bool | None = None  # the label of a point added to the sample
    gallery: Literal["all", "possible", "impossible"] = "all"
    snap: bool = False
    rung: int | None = None  # that was clicked on the ladder
    record: tuple[str, int] = ("", 0)  # in the challenge: a class, and its largest shattered set
    dimensions: int = 5  # beyond the plane
    page: str = PAGES[0]
    chain: int = 0  # the terms of ε(ĥ) ≤ … ≤ ε(h*) + 2γ that are drawn on the tube
    member: int | None = None  # the line whose dot is pointed at


class Scene(Struct, frozen=True):
    experiment: Experiment = Experiment()
    ladder: Ladder = Ladder()
    proof: Proof = Proof()
    calculator: Calculator = Calculator()
    placement: Placement = Placement()
    view: View = View()

    def with_experiment(self, **changes: Any) -> "Scene":
        """Hand edits belong to one draw, so they go when it does."""
        before, after = self.experiment, replace(self.experiment, **changes)
        after = replace(after, m=min(after.m, class_named(after.class_id).max_m))
        if after.class_id != before.class_id:
            after = replace(after, own_handles=())
        if replace(after, edits=before.edits).draw != before.draw:
            after = replace(after, edits=())
        return replace(self, experiment=after)

    def with_ladder(self, **changes: Any) -> "Scene":
        return replace(self, ladder=replace(self.ladder, **changes))

    def with_proof(self, **changes: Any) -> "Scene":
        return replace(self, proof=replace(self.proof, **changes))

    def with_calculator(self, **changes: Any) -> "Scene":
        return replace(self, calculator=replace(self.calculator, **changes))

    @property
    def runs(self) -> int:
        """On the page in view."""
        return self.proof.runs[PAGES.index(self.view.page)]

    def with_runs(self, runs: int) -> "Scene":
        counts = dict(zip(PAGES, self.proof.runs, strict=True))
        counts[self.view.page] = min(max(runs, 1), MAX_RUNS)
        return self.with_proof(runs=tuple(counts.values()))

    def with_source(self, source: Source) -> "Scene":
        """Another distribution has another frame, so what was laid out on the old one goes."""
        return self.with_experiment(source=source, own_handles=()).with_view(zoom=None)

    def with_edit(self, edit: Edit) -> "Scene":
        others = tuple(each for each in self.experiment.edits if each.id != edit.id)
        leaves_no_trace = edit.id < 0 and edit.position is None
        return self.with_experiment(edits=others if leaves_no_trace else (*others, edit))

    def with_added_point(self, position: Point, label: bool) -> "Scene":
        new_id = min([0, *(edit.id for edit in self.experiment.edits)]) - 1
        return self.with_edit(Edit(new_id, position, label))

    def with_placement(self, placement: Placement | None = None, **changes: Any) -> "Scene":
        return replace(self, placement=replace(placement or self.placement, **changes))

    def with_view(self, **changes: Any) -> "Scene":
        return replace(self, view=replace(self.view, **changes))

    def showing(self, name: str, shown: bool) -> "Scene":
        hidden = self.view.hidden
        return self.with_view(hidden=hidden - {name} if shown else hidden | {name})

    def shows(self, name: str) -> bool:
        """Whether a layer or panel is in view."""
        veiled = name in LAYERS and LAYERS[name].truth and "truth" in self.view.hidden
        veiled |= name == "own" and class_named(self.experiment.class_id).grasp is None
        veiled |= name in DIMENSION_LAYERS and self.shows("challenge")
        return not veiled and name not in self.view.hidden

    @property
    def search(self) -> float | None:
        """`view.search`, if the class has a tour to watch."""
        return self.view.search if class_named(self.experiment.class_id).tour else None
