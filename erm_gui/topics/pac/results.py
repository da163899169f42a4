"""The runs of the rectangle game, with the bound to hold them against."""

from decimal import Decimal
from functools import cached_property

import numpy as np

from erm_gui.experiments.rectangle_game import BATCH, RectangleGame, empty_strip_bound
from erm_gui.scene.layers import TRUE_ERROR
from erm_gui.scene.scene import Scene
from erm_gui.theory.arrays import Bools, Floats
from erm_gui.theory.bounds import RECTANGLE_SIDES
from erm_gui.theory.geometry import Box
from erm_gui.theory.sample import Sample
from erm_gui.theory.sample_complexity import Guarantee
from erm_gui.topics.common.batches import Rows
from erm_gui.topics.common.runs import RunResults
from erm_gui.topics.pac.settings import Game
from erm_gui.words.number_styles import number

GUARANTEE = Guarantee("rectangle", Decimal(RECTANGLE_SIDES))
UNEVEN = 2  # the share of the uneven D below a coordinate is this power of it
INSTANT_POINTS = 250_000  # in all runs together
CURVE_POINTS = 20


class GameResults(RunResults[Game]):
    kind = Game

    @property
    def m(self) -> int:
        return self.settings.game_m

    @property
    def gamma(self) -> float:
        return self.settings.game_gamma

    @property
    def power(self) -> int:
        return UNEVEN if self.settings.uneven else 1

    def placed(self, shares: Floats) -> Floats:
        """From the game's coordinates to the picture's."""
        return shares ** (1 / self.power)

    @cached_property
    def game(self) -> RectangleGame:
        target = Box(*(side**self.power for side in self.settings.game_target))
        return RectangleGame(target, (self.m,), self.seed)

    @cached_property
    def _points(self) -> Floats:
        """Of the last run, as are the next four."""
        return self.game.points(self.wanted - 1)

    @cached_property
    def sample(self) -> Sample:
        return Sample(self.placed(self._points), self.game.target.contains(self._points))

    @cached_property
    def gaps(self) -> Floats:
        return self.game.gaps(self._points)[0]

    @property
    def error(self) -> float:
        return float(self.game.errors(self.gaps))

    @property
    def hits(self) -> Bools:
        return self.game.hits(self.gaps, self.gamma)

    @cached_property
    def runs(self) -> Rows:
        """The true error of each."""
        return self._errors(self.game).ravel()

    @property
    def shows_runs(self) -> bool:
        return self.scene.shows(TRUE_ERROR) and super().shows_runs

    @property
    def failed(self) -> Bools:
        return self.runs > self.gamma

    @cached_property
    def enough(self) -> int:
        """The m that the bound asks for."""
        return self._jobs.now(Guarantee.least_m, GUARANTEE, self.gamma, self.delta)

    @property
    def bound(self) -> float:
        return float(empty_strip_bound(self.m, self.gamma))

    @cached_property
    def sizes(self) -> tuple[int, ...]:
        """Of the curves, to far enough past `enough` for its label."""
        sizes = np.linspace(1, 1.7 * self.enough, CURVE_POINTS).astype(int)
        return tuple(np.unique(sizes).tolist())

    @cached_property
    def rates(self) -> Floats | None:
        """The share of runs that fail, at each of those sizes."""
        errors = self._errors(self.game._replace(sizes=self.sizes))
        return (errors > self.gamma).mean(axis=0) if len(errors) else None

    @property
    def latex(self) -> str:
        gamma, delta = number(self.gamma, True), number(self.delta, True)
        return (
            r"<size> \geq \frac{4}{<tolerance>} \ln \frac{4}{<failure>} "
            rf"= \frac{{4}}{{{gamma}}} \ln \frac{{4}}{{{delta}}}, "
            rf"\quad \text{{so }} {number(self.enough, True)} \text{{ points are enough}}"
        )

    @classmethod
    def started_over(cls, scene: Scene) -> Scene:
        return scene.having(Game, game_m=1, runs=Game.runs.default)

    def _errors(self, game: RectangleGame) -> Rows:
        instant = (self.wanted + BATCH) * (game.sizes[-1] + BATCH) <= INSTANT_POINTS
        return self._gather(RectangleGame.batch, game, BATCH, instant)
