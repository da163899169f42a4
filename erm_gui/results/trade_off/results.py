"""Everything that the Trade-off panels show, as a function of the scene."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from erm_gui.documents.scene import Scene
from erm_gui.experiments import ladders
from erm_gui.experiments.curves import Trials, run_trial
from erm_gui.experiments.draws import Draw
from erm_gui.experiments.ladders import LadderTrials, Portrait
from erm_gui.experiments.truth import bayes_error
from erm_gui.jobs.pool import Answer, Jobs
from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes import FAMILIES, class_id, class_named
from erm_gui.theory.decomposition import Floors
from erm_gui.theory.methods import Method
from erm_gui.theory.sample import Sample

GEOMETRIC = ("origin-halfplane", "stump", "halfplane", "disc", "rectangle")
MOST_POINTS_DRAWN = 400
ROUGH_TRIALS = 8  # before this many, the best rung still jumps about
PLATEAU_RUNGS = 4
SHALLOW_DIP = 0.04  # a small class may happen to hold a good member; that makes no U
NEGLIGIBLE = 0.005  # a difference in mean true error that is not worth a word


@dataclass(frozen=True, eq=False)
class Climb:
    """Means over trials, one for each rung."""

    trials: int
    training: Floats
    true: Floats
    least_true: Floats

    @property
    def best_rung(self) -> int:
        return int(self.true.argmin())

    @property
    def levels_off(self) -> bool:
        """Whether the largest classes are all alike, and hardly worse than the best."""
        plateau = np.ptp(self.true[-PLATEAU_RUNGS:]) < 2 * NEGLIGIBLE
        return bool(plateau and self.true[-1] - self.true.min() < SHALLOW_DIP)


class Bar(NamedTuple):
    class_id: str
    floors: Floors | None
    true_error: float | None  # the mean
    trials: int
    best_is_exact: bool


class TradeOffResults:
    def __init__(self, scene: Scene, jobs: Jobs) -> None:
        self.scene, self._jobs = scene, jobs
        self.experiment, self.ladder = scene.experiment, scene.ladder
        self.family = FAMILIES[self.ladder.family]
        ids = tuple(class_id(self.ladder.family, size) for size in self.family.sizes)
        self.rungs = tuple(map(self.experiment.method_for, ids))
        self.distribution = self.experiment.source.distribution
        self.draw = self.experiment.fair_draw(self.ladder.m, self.experiment.draw_index)
        self.is_exact = self.rungs[0].is_erm
        self._ids = ids

    def rung_name(self, rung: int) -> str:
        return f"{self.family.letter} = {self.family.sizes[rung]:,}"

    @cached_property
    def climb(self) -> Answer[Climb]:
        plan = LadderTrials(self.distribution, self.rungs, self.ladder.m, self.experiment.seed)
        finished = self._jobs.series(ladders.run_ladder_trial, plan, self.ladder.trials)
        climb = None
        if finished:
            training, true = np.moveaxis(np.array(finished), -1, 0)
            climb = Climb(len(true), training.mean(axis=0), true.mean(axis=0), true.min(axis=0))
        return self._jobs.or_latest((Climb, self.distribution, self.rungs), climb)

    @property
    def is_rough(self) -> bool:
        climb = self.climb.current
        return climb is None or climb.trials < min(ROUGH_TRIALS, self.ladder.trials)

    @cached_property
    def floors(self) -> list[Floors] | None:
        floors, climb = self._floors(self._ids), self.climb.current
        if floors is None or self.is_exact:
            return floors
        # Where h* is only the best found, any pick or smaller class that beats it takes its place.
        found = np.minimum([f.best_in_class for f in floors], climb.least_true if climb else 1)
        return [Floors(floors[0].bayes, best) for best in np.minimum.accumulate(found).tolist()]

    @cached_property
    def gammas(self) -> Floats:
        return ladders.gammas(self.rungs, self.ladder.m, self.experiment.delta)

    @cached_property
    def choices(self) -> dict[str, int]:
        """The rung that each rule takes on this sample. Of equals it takes the smallest."""
        measured = self._jobs.ask(ladders.measure_rungs, self.draw, self.rungs).current
        if measured is None:
            return {}
        scores = {
            "by training error": measured.training,
            "by held-out error": measured.held_out,
            "by training + γ": measured.training + self.gammas,
        }
        return {rule: int(values.argmin()) for rule, values in scores.items()}

    @cached_property
    def portraits(self) -> Answer[list[Portrait]]:
        found = None
        if not self.is_rough:
            arguments = self.draw, self.rungs, self._three_rungs(), self.scene.shows("repeated")
            found = self._jobs.ask(ladders.portraits, *arguments).current
        return self._jobs.or_latest((Portrait, self.rungs, self.distribution), found)

    def verdict(self, rung: int) -> str:
        climb = self.climb.current
        if climb is None or not self.scene.shows("best-rung"):
            return ""
        if rung == climb.best_rung:
            return "best on average"
        if climb.true[rung] - climb.true.min() < NEGLIGIBLE:
            return "as good"
        if rung < climb.best_rung:
            return "too small"
        return "no better" if climb.levels_off else "too big"

    @cached_property
    def drawn_sample(self) -> Sample:
        return self._jobs.now(
            Draw.sample, replace(self.draw, m=min(self.draw.m, MOST_POINTS_DRAWN))
        )

    @cached_property
    def bars(self) -> list[Bar]:
        floors, bars = self._floors(GEOMETRIC, later=True), []
        for index, id in enumerate(GEOMETRIC):
            finished = []
            if self.ladder.m <= class_named(id).max_m:
                plan = Trials(self.distribution, Method(id), self.experiment.seed, (self.ladder.m,))
                finished = self._jobs.series(run_trial, plan, self.ladder.trials, later=True)
            true = [float(errors[0, 1]) for errors in finished]
            exact = class_named(id).best_is_exact_on(self.distribution)
            floor = floors[index] if floors else None
            if floor and true and not exact:
                floor = floor.beaten_by(min(true))
            bars.append(Bar(id, floor, float(np.mean(true)) if true else None, len(true), exact))
        return bars

    def _floors(self, ids: tuple[str, ...], later: bool = False) -> list[Floors] | None:
        noiseless = self.distribution.noiseless()
        bayes = self._jobs.ask(bayes_error, noiseless).current
        bests = self._jobs.series(ladders.best_error, (noiseless, ids), len(ids), later)
        if bayes is None or len(bests) < len(ids):
            return None
        return [Floors(bayes, best).with_noise(self.distribution.label_noise) for best in bests]

    def _three_rungs(self) -> tuple[int, ...]:
        """The best and one on each side. A rung that the user clicked replaces its side's."""
        assert self.climb.current
        last = len(self.rungs) - 1
        best = self.climb.current.best_rung if self.scene.shows("best-rung") else last // 2
        middle, reach = min(max(best, 1), last - 1), max(last // 4, 2)
        three = [max(middle - reach, 0), middle, min(middle + reach, last)]
        clicked = self.scene.view.rung
        if clicked is not None and clicked <= last and clicked not in three:
            three[0 if clicked < middle else 2] = clicked
        return tuple(three)
