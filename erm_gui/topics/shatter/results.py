"""Everything that the Shatter panels show, as a function of the scene."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from erm_gui.experiments.higher_dimensions import separable_trial
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.scene import Scene
from erm_gui.theory.arrays import Floats, Ints
from erm_gui.theory.classes.protocol import HypothesisClass
from erm_gui.theory.geometry import Box, Point
from erm_gui.theory.regions import Hypothesis
from erm_gui.theory.shattering import Conflict, Labelings, bits
from erm_gui.topics.shatter.settings import ANSWER, VERDICT, Placement, ShatterView
from erm_gui.words.notation import Notation, in_force

COVER_TRIALS = 200
REACH, LEAST_EXTENT = 3.0, 1.0
USUAL_VIEW = Box(0, 0, 0, 0).grown(1.1 * REACH, 1.1 * REACH)
ALTERNATING = 0x5555
STACK_HEIGHT = 0.4  # over the number line, whose picture reaches from −1 to 1
HANDLE_HEIGHT = -0.17  # likewise

Outcome = Hypothesis | Conflict | None  # what gives a labeling, or why nothing does, or unknown


class OwnTry(NamedTuple):
    """The user's own hypothesis."""

    handles: Floats
    hypothesis: Hypothesis
    two_sided: bool
    wrong: Ints  # the points to which it gives the other label


def home_of(scene: Scene) -> Box:
    """The usual square, unless the points would lie outside it, or be lost in it."""
    points = np.array(scene[Placement.points], dtype=float).reshape(-1, 2)
    points[:, 1] *= not scene.of(Placement).hypotheses.on_a_line
    if not len(points):
        return USUAL_VIEW
    around = Box.bounding(points)
    extent = float(around.size.max())
    if (np.abs(points) <= (1.5 * REACH, REACH)).all() and not 0 < extent < LEAST_EXTENT:
        return Box.around([USUAL_VIEW, around.grown(0.1 * REACH, 0)])
    side = max(1.4 * extent or 2 * REACH, 1e-9 * np.abs(points).max(), 1e-90)
    return around.grown(*((side - around.size) / 2).tolist())


def _places(points: tuple[Point, ...], hypotheses: HypothesisClass) -> Floats:
    """Where the points are drawn. On the number line, those with the same x₁ are stacked."""
    places = np.array(points, dtype=float).reshape(-1, 2)
    if hypotheses.on_a_line:
        x = places[:, 0]
        floors = np.tril(x[:, None] == x, -1).sum(axis=1)
        places[:, 1] = floors * STACK_HEIGHT / floors.max(initial=3)
    return places


def _labelings(points: tuple[Point, ...], hypotheses: HypothesisClass) -> Labelings:
    return hypotheses.labelings(_places(points, hypotheses))


def _outcomes(answers: Labelings, labelings: tuple[int, ...], _: Notation) -> list[Outcome]:
    """The reasons are worded in the notation in force, so they are cached by it."""
    impossible = [each for each in labelings if each not in answers.witnesses]
    conflicts = dict(zip(impossible, answers.conflicts(impossible), strict=True))
    return [conflicts.get(each) or answers.witnesses[each] for each in labelings]


class ShatterResults:
    def __init__(self, scene: Scene, jobs: Jobs) -> None:
        self.scene, self._jobs = scene, jobs
        self.hypotheses = scene.of(Placement).hypotheses
        self.points = np.array(scene[Placement.points], dtype=float).reshape(-1, 2)
        self.places = _places(scene[Placement.points], self.hypotheses)
        self.vc = self.hypotheses.capacity.vc if self.hypotheses.capacity else None
        self.total = 1 << len(self.points)
        self.too_many = len(self.points) > self.hypotheses.max_points

    @cached_property
    def obstacle(self) -> str:
        """Why the class refuses these points, although they are few enough."""
        return self.hypotheses.obstacle(self.points)

    @cached_property
    def labelings(self) -> Labelings | None:
        """None while a worker is at it, or if the class cannot take these points."""
        if self.too_many or self.obstacle:
            return None
        inputs = self.scene[Placement.points], self.hypotheses
        if self.hypotheses.is_instant_on(self.points):
            return self._jobs.now(_labelings, *inputs)
        return self._jobs.ask(_labelings, *inputs)

    @property
    def answers(self) -> Labelings | None:
        """The labelings, if the scene shows which are possible."""
        return self.labelings if self.scene.shows(ANSWER) and len(self.points) else None

    @property
    def verdict(self) -> Labelings | None:
        """The labelings, if the scene shows how many are possible."""
        return self.labelings if self.scene.shows(VERDICT) and len(self.points) else None

    @cached_property
    def labeling(self) -> int:
        """The user's. Until there is one, labels alternate, or as nearly as is impossible."""
        chosen, alternating = self.scene[Placement.labeling], ALTERNATING % self.total
        if chosen is not None:
            return chosen
        if self.answers is None or self.answers.shattered:
            return alternating
        impossible = self.answers.impossible
        return int(impossible[np.bitwise_count(impossible ^ alternating).argmin()])

    @property
    def written_dimension(self) -> str:
        return self.hypotheses.capacity.written_vc if self.hypotheses.capacity else "not known"

    def outcomes(self, labelings: Sequence[int]) -> list[Outcome]:
        if self.answers is None:
            return [None] * len(labelings)
        return self._jobs.now(_outcomes, self.answers, tuple(labelings), in_force())

    @cached_property
    def outcome(self) -> Outcome:
        """Of the labeling in view. The user's own try takes its place."""
        return self.own.hypothesis if self.own else self.outcomes([self.labeling])[0]

    @cached_property
    def own(self) -> OwnTry | None:
        """If the user is trying one, and the class has a shape to drag."""
        placed, grasp = self.scene[Placement.own_handles], self.hypotheses.grasp
        if placed is None or grasp is None or len(self.points) == 0:
            return None
        start = grasp.handles(home_of(self.scene))
        handles = np.array(placed if len(placed) == len(start) else start, dtype=float)
        if self.hypotheses.on_a_line:
            handles[:, 1] = HANDLE_HEIGHT
        hypothesis = grasp.hypothesis(handles)
        wrong = hypothesis.contains(self.points) != bits(self.labeling, len(self.points))
        return OwnTry(handles, hypothesis, grasp.two_sided, np.flatnonzero(wrong))

    @property
    def conflict(self) -> Conflict | None:
        return self.outcome if isinstance(self.outcome, Conflict) else None

    @cached_property
    def listed(self) -> Ints:
        """The labelings in the gallery. While answers are hidden a filter would give them away."""
        answers, choice = self.answers, self.scene[ShatterView.gallery]
        if answers is None or choice == "all":
            return np.arange(self.total if len(self.points) else 0)
        return answers.possible if choice == "possible" else answers.impossible

    def neighbor(self, among: Ints, direction: int) -> int:
        """The next or previous labeling in a sorted list, going round at its ends."""
        if len(among) == 0:
            return self.labeling
        place = np.searchsorted(among, self.labeling, side="right" if direction > 0 else "left")
        return int(among[(place - (direction < 0)) % len(among)])

    @property
    def record(self) -> int:
        """In the challenge: the most points shattered so far with this class, these included."""
        class_id, earlier = self.scene[ShatterView.record]
        now = len(self.points) if self.labelings and self.labelings.shattered else 0
        return max(earlier if class_id == self.scene[Placement.class_id] else 0, now)

    @cached_property
    def separable(self) -> Floats:
        """For each trial and size, whether random labels in n dimensions were separable."""
        n = self.scene[ShatterView.dimensions]
        return np.array(self._jobs.series(separable_trial, n, COVER_TRIALS))
