"""There are two VC bounds. A task keeps its author's, whichever the reader's notation prefers."""

from erm_gui.scene.scene import Scene
from erm_gui.theory.bounds import bounds_for
from erm_gui.topics.learn.settings import LearnView
from erm_gui.words.notation import say

USE = {
    "vc": "Use the VC bound <tolerance> = √(2 <vc> ln(e<size> / <vc>) / <size>) "
    "+ √(ln(2/<failure>) / (2<size>)).",
    "vc-classic": "Use the classic VC bound <tolerance> = "
    "√((8/<size>) ln(4((2<size>)^<vc> + 1) / <failure>)).",
}


def with_bound(scene: Scene, vc_bound: str = "vc") -> Scene:
    """Where Learn's choice was left to the notation."""
    if _is_left_open(scene):
        return scene.set(LearnView.bound, vc_bound)
    return scene


def without_bound(scene: Scene) -> Scene:
    """As it was before `with_bound`."""
    before = scene.set(LearnView.bound, "")
    return before if scene[LearnView.bound] == "vc" and _is_left_open(before) else scene


def naming(bound: str) -> str:
    return say(USE.get(bound, ""))


def _is_left_open(scene: Scene) -> bool:
    apply = list(bounds_for(scene.experiment.hypotheses.capacity))
    apply += ["rademacher"] * scene.experiment.method.learner.has_guarantee
    return apply[:1] == ["vc"] and scene[LearnView.bound] not in apply
