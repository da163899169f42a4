"""The hypothesis classes, by id."""

from erm_gui.errors import look_up
from erm_gui.theory.classes.halfplane import HalfPlanes
from erm_gui.theory.classes.protocol import HypothesisClass

CLASSES: dict[str, HypothesisClass] = {
    "halfplane": HalfPlanes(),
}


def class_named(class_id: str) -> HypothesisClass:
    return look_up("class", class_id, CLASSES)
