"""Learn, declared."""

from erm_gui.topics.common.topic import Topic, Workspace
from erm_gui.topics.learn.animation import learn_animation
from erm_gui.topics.learn.bounds import BOUNDS_PANEL
from erm_gui.topics.learn.commands import backed_out, learn_commands
from erm_gui.topics.learn.controls import CONTROLS
from erm_gui.topics.learn.decomposition import DECOMPOSITION_PANEL
from erm_gui.topics.learn.landscape import LANDSCAPE_PANEL
from erm_gui.topics.learn.losses import LOSSES_PANEL
from erm_gui.topics.learn.plane import PLANE_PANEL
from erm_gui.topics.learn.quantities import QUANTITIES
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.learn.settings import FORMULA, FRESH, GUARANTEE, INTERVAL, OWN, LearnView
from erm_gui.topics.learn.statements import STATEMENTS

LEARN = Topic(
    "learn",
    Workspace("learn", "Learn", "What does ERM pick, and where does its error come from?"),
    LearnResults,
    panels=(PLANE_PANEL, DECOMPOSITION_PANEL, BOUNDS_PANEL, LANDSCAPE_PANEL, LOSSES_PANEL),
    settings=(LearnView,),
    layers=(FRESH, INTERVAL, OWN, FORMULA, GUARANTEE),
    controls=CONTROLS,
    commands=learn_commands,
    back_out=backed_out,
    animation=learn_animation,
    quantities=QUANTITIES,
    statements=STATEMENTS,
)
