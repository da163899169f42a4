"""There are two VC bounds. A task keeps its author's, whichever the reader's notation prefers."""

from erm_gui.lessons.markup import symbol
from erm_gui.scene.scene import Scene
from erm_gui.theory.bounds import BOUNDS, bounds_for
from erm_gui.topics.learn.settings import LearnView

USE = {"vc": "Use this form of the VC bound:", "vc-classic": "Use the classic VC bound:"}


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
    """Markup. Courses differ on which is "the" VC bound, so it has the formula too."""
    if bound not in USE:
        return ""
    letters = {"size": symbol("vc"), "m": symbol("size"), "delta": symbol("failure")}
    terms = (BOUNDS[bound].template % letters).split(r" + \sqrt")  # a line can break there
    return f"{USE[bound]}\n${symbol('tolerance')} = " + r"$ $+\ \sqrt".join(terms) + "$"


def _is_left_open(scene: Scene) -> bool:
    apply = list(bounds_for(scene.experiment.hypotheses.capacity))
    apply += ["rademacher"] * scene.experiment.method.learner.has_guarantee
    return apply[:1] == ["vc"] and scene[LearnView.bound] not in apply
