"""What a ladder compares: the sizes of a class, or the values of a learner's setting."""

from typing import NamedTuple

from erm_gui.scene.scene import Scene
from erm_gui.theory.classes import FAMILIES, class_id, class_named
from erm_gui.theory.methods import Method
from erm_gui.topics.trade_off.settings import Ladder
from erm_gui.words.notation import say

REGULARIZED_DEGREE = 6  # of polynomials, which are then rich enough to overfit


class Rungs(NamedTuple):
    title: str  # of the axis
    symbol: str
    sizes: tuple[float, ...]
    methods: tuple[Method, ...]


def rungs_of(scene: Scene) -> Rungs:
    name, learner = scene[Ladder.family], scene.of(Ladder).learner
    if learner is None:
        family = FAMILIES[name].ladder
        classes = (class_named(class_id(name, size)) for size in family.sizes)
        methods = tuple(map(scene.experiment.method_for, classes))
        title = say("size of the class: {name}", name=family.size_name)
        return Rungs(title, family.letter, family.sizes, methods)
    setting, hypotheses = learner.settings[0], class_named(f"polynomial:{REGULARIZED_DEGREE}")
    methods = tuple(Method.of(hypotheses, learner, {setting.name: n}) for n in setting.choices)
    title = say("{name}, from simple to complex", name=setting.title)
    return Rungs(title, setting.symbol, setting.choices, methods)
