"""New numbers for a task.

Homework is marked by drawing each student's numbers again, perhaps elsewhere and years later. So
they come from a hash and not from a library's generator, and nothing here may ever change.
"""

import unicodedata
from collections.abc import Callable, Sequence
from hashlib import sha256
from itertools import combinations
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from erm_gui.lessons.tasks.problem import Problem
from erm_gui.lessons.tasks.task import Task, Variation
from erm_gui.scene.scene import Scene
from erm_gui.topics.fitting_noise.settings import Noise
from erm_gui.topics.how_much_data.counts import read_k
from erm_gui.topics.how_much_data.settings import Calculator
from erm_gui.topics.learn.settings import LearnView
from erm_gui.topics.many_coins.settings import Coins
from erm_gui.topics.no_free_lunch.settings import Lunch
from erm_gui.topics.one_coin.settings import Flipping
from erm_gui.topics.shatter.settings import Placement, ShatterView, with_points
from erm_gui.topics.trade_off.settings import Ladder
from erm_gui.topics.uniform_convergence.settings import Tube

T = TypeVar("T")
Spot = tuple[int, int]  # in tenths
SIMILAR_CLASSES = (
    ("halfplane", "stump", "disc", "rectangle"),
    ("origin-halfplane", "centered-disc", "centered-ring"),
    ("intervals:1", "intervals:2", "intervals:3"),
)


class Dice(NamedTuple):
    key: str

    def roll(self, name: str) -> int:
        return int.from_bytes(sha256(f"{self.key}\n{name}".encode()).digest()[:8])

    def pick(self, name: str, among: Sequence[T]) -> T:
        return among[self.roll(name) % len(among)]

    def near(self, name: str, value: float, low: float, high: float) -> float:
        """From 60% to 160% of the value, in two digits."""
        return min(max(float(f"{value * self.pick(name, range(60, 161)) / 100:.2g}"), low), high)

    def count_near(self, name: str, value: int, high: int, low: int = 1) -> int:
        return round(self.near(name, value, low, high))


def normalized(name: str) -> str:
    """Capitals, spacing and the way in which an accent was typed make no difference."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def variant(task: Task, scene: Scene, key: str = "") -> Problem:
    """Without a key, the task as its author set it."""
    dice, varies = Dice(key), task.varies if key else ()
    order = [index for index, option in enumerate(task.options) if option.text.strip()]
    for name, vary in VARIATIONS.items():
        scene = vary(scene, dice) if name in varies else scene
    if "order" in varies:
        order.sort(key=lambda index: dice.roll(f"option {index}"))
    if "target" in varies and task.goal == "approximation":
        share = dice.pick("target", range(70, 101)) / 100  # never harder than the author's own
        task = replace(task, target=float(f"{task.target * share:.2g}"))
    return Problem.of(task, scene, tuple(order))


def classes_like(class_id: str) -> Sequence[str]:
    return next((each for each in SIMILAR_CLASSES if class_id in each), [class_id])


def _class(scene: Scene, dice: Dice) -> Scene:
    scene = scene.with_experiment(
        class_id=dice.pick("class", classes_like(scene.experiment.class_id))
    )
    return scene.set(
        Placement.class_id, dice.pick("class", classes_like(scene[Placement.class_id]))
    )


def _sample(scene: Scene, dice: Dice) -> Scene:
    return scene.with_experiment(seed=dice.pick("seed", range(1_000_000)))


def _m(scene: Scene, dice: Dice) -> Scene:
    near = dice.count_near
    scene = scene.with_experiment(m=near("m", scene.experiment.m, 100_000))
    scene = scene.set(Ladder.m, near("m", scene[Ladder.m], 10_000, low=5))
    scene = scene.set(Flipping.flips, near("m", scene[Flipping.flips], 10_000)).set(
        Tube.m, near("m", scene[Tube.m], 100_000)
    )
    scene = scene.set(Lunch.cell_m, near("m", scene[Lunch.cell_m], 10_000)).set(
        Noise.noise_m, near("m", scene[Noise.noise_m], 1_000, low=2)
    )
    scene = scene.set(
        LearnView.fresh, scene[LearnView.fresh] and near("m", scene[LearnView.fresh], 2_000)
    )
    return scene.set(Calculator.m, near("m", scene[Calculator.m], 10**12))


def _noise(scene: Scene, dice: Dice) -> Scene:
    noise = dice.pick("noise", range(4, 26)) / 100
    return scene.with_experiment(source=replace(scene.experiment.source, label_noise=noise))


def _size(scene: Scene, dice: Dice) -> Scene:
    given, near = scene.of(Calculator), dice.count_near
    k = read_k(given.k, lenient=True)
    scene = scene.having(
        Calculator,
        k=f"{near('size', int(k), 10**15):,}" if k < 10**15 else given.k,
        parameters=near("size", given.parameters, 10**6),
        vc=near("size", given.vc, 10**6),
    )
    scene = scene.set(Coins.coins, near("size", scene[Coins.coins], 10_000))
    return scene.set(ShatterView.dimensions, near("size", scene[ShatterView.dimensions], 20))


def _gamma(scene: Scene, dice: Dice) -> Scene:
    scene = scene.set(Calculator.gamma, dice.near("gamma", scene[Calculator.gamma], 1e-9, 1))
    return scene.set(Flipping.gamma, round(dice.near("gamma", scene[Flipping.gamma], 0.01, 0.5), 2))


def _delta(scene: Scene, dice: Dice) -> Scene:
    return scene.with_experiment(delta=dice.pick("delta", (0.01, 0.02, 0.03, 0.05, 0.1)))


def _points(scene: Scene, dice: Dice, more: int = 0) -> Scene:
    """Each is the best placed of a few tries, so that the eye can tell how they lie."""
    hypotheses = scene.of(Placement).hypotheses
    across, up = range(-28, 29), [0] if hypotheses.on_a_line else range(-28, 29)
    spots: list[Spot] = []
    for i in range(min(len(scene[Placement.points]) + more, hypotheses.max_points)):
        tries = [(dice.pick(f"x {i} {n}", across), dice.pick(f"y {i} {n}", up)) for n in range(12)]
        spots.append(max(tries, key=lambda spot: _room(spot, spots, hypotheses.on_a_line)))
    return with_points(scene, tuple((x / 10, y / 10) for x, y in sorted(spots)))


def _count(scene: Scene, dice: Dice) -> Scene:
    return _points(scene, dice, more=dice.pick("count", range(3)))


def _room(spot: Spot, others: list[Spot], on_a_line: bool) -> float:
    """The squared distance to the others' rows and columns, and to the lines through two."""
    x, y = spot
    gaps: list[float] = [(x - a) ** 2 for a, _ in others]
    if not on_a_line:
        gaps += [(y - b) ** 2 for _, b in others]
        gaps += [
            ((c - a) * (y - b) - (d - b) * (x - a)) ** 2 / ((c - a) ** 2 + (d - b) ** 2 or 1)
            for (a, b), (c, d) in combinations(others, 2)
        ]
    return min(gaps, default=0)


VARIATIONS: dict[Variation, Callable[[Scene, Dice], Scene]] = {
    "class": _class,
    "sample": _sample,
    "m": _m,
    "noise": _noise,
    "points": _points,
    "count": _count,
    "size": _size,
    "gamma": _gamma,
    "delta": _delta,
}
