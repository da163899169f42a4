from erm_gui.scene.layers import TRUE_ERROR
from erm_gui.topics.trade_off.settings import LadderView
from tests.lessons.claims import final_excess

MANY_TRIALS = True


CAPTIONS = {
    "without a single mistake": lambda f: (
        f.learn.pick.current.mistakes == 0 and not f.scene.shows(TRUE_ERROR)
    ),
    "claims a patch": lambda f: (
        f.learn.split[3] > 0.04 and len(f.learn.pick.current.hypothesis.outline.boundary) > 3
    ),
    "does not close the gap": lambda f: (
        final_excess(f, f.learn.curves) > 0.04 and not f.learn.curves.training.any()
    ),
    "outvoted": lambda f: (
        f.ladder.means.current.worse[-1]
        and f.ladder.means.current.training[f.ladder.means.current.best_rung] > 0.1
    ),
    "From the dotted line on": lambda f: (
        f.ladder.means.current.training[f.ladder.means.current.interpolation :].max() < 0.005
        and not f.scene.shows(TRUE_ERROR)
    ),
    "double descent": lambda f: (
        f.ladder.peak == f.scene[LadderView.rungs][1]
        and f.ladder.means.current.best_rung < f.ladder.peak
        and f.ladder.means.current.worse[f.ladder.peak :].all()
    ),
}
