"""The topics, and all that follows from their list. Nothing else in the app names them all."""

from typing import Any

from erm_gui.jobs.instant import Jobs
from erm_gui.scene.changes import SceneFormat
from erm_gui.scene.experiment import Experiment
from erm_gui.scene.layers import SENTENCES
from erm_gui.scene.scene import TRUTH, Layer, Scene, View
from erm_gui.scene.settings import Settings
from erm_gui.topics.bias_variance.topic import BIAS_VARIANCE
from erm_gui.topics.common.animation import Animation
from erm_gui.topics.common.topic import Quantity, Statement, Topic, Workspace
from erm_gui.topics.fitting_noise.topic import FITTING_NOISE
from erm_gui.topics.how_much_data.settings import Calculator
from erm_gui.topics.how_much_data.topic import HOW_MUCH_DATA
from erm_gui.topics.learn.topic import LEARN
from erm_gui.topics.many_coins.topic import MANY_COINS
from erm_gui.topics.no_free_lunch.topic import NO_FREE_LUNCH
from erm_gui.topics.one_coin.topic import ONE_COIN
from erm_gui.topics.pac.topic import PAC
from erm_gui.topics.shatter.topic import SHATTER
from erm_gui.topics.trade_off.topic import TRADE_OFF
from erm_gui.topics.uniform_convergence.topic import UNIFORM_CONVERGENCE
from erm_gui.words.notation import DEFAULT, Notation, in_force

TOPICS: list[Topic[Any]] = [
    LEARN,
    TRADE_OFF,
    BIAS_VARIANCE,
    ONE_COIN,
    MANY_COINS,
    UNIFORM_CONVERGENCE,
    HOW_MUCH_DATA,
    PAC,
    NO_FREE_LUNCH,
    FITTING_NOISE,
    SHATTER,
]


def workspaces() -> dict[str, Workspace]:
    return {topic.workspace.name: topic.workspace for topic in TOPICS}


def first_scene() -> Scene:
    return with_usual_bound(Scene(), DEFAULT)


def with_usual_bound(scene: Scene, before: Notation) -> Scene:
    """The calculator goes over to the VC bound in force, if it had that of the notation before."""
    follows = scene[Calculator.kind] == before.vc_bound != in_force().vc_bound
    return scene.set(Calculator.kind, in_force().vc_bound) if follows else scene


def pages_of(workspace: str) -> list[Topic[Any]]:
    return [topic for topic in TOPICS if topic.workspace.name == workspace]


def topic_of(scene: Scene, workspace: str = "") -> Topic[Any]:
    """The one in view, or the one that would be in another workspace."""
    pages = pages_of(workspace or scene.view.workspace)
    return next((topic for topic in pages if topic.name == scene[topic.workspace.page]), pages[0])


def turned_to(topic: Topic[Any], scene: Scene) -> Scene:
    if len(pages_of(topic.workspace.name)) > 1:
        scene = scene.set(topic.workspace.page, topic.name)
    return scene.with_view(workspace=topic.workspace.name)


def animation_of(scene: Scene, jobs: Jobs) -> Animation:
    return topic_of(scene).animation(scene, jobs)


def played_out(scene: Scene, jobs: Jobs) -> Scene:
    return frames[-1] if (frames := animation_of(scene, jobs)) else scene


def docks() -> list[Layer]:
    """The side panels and the columns of controls."""
    sides = [panel for topic in TOPICS for panel in topic.panels[1:]]
    return [*sides, *(workspace.controls for workspace in workspaces().values())]


def layers() -> dict[str, Layer]:
    """All that a scene can show or hide."""
    listed = [layer for topic in TOPICS for panel in topic.panels for layer in panel.layers]
    others = [layer for topic in TOPICS for layer in topic.layers]
    return {layer.name: layer for layer in (TRUTH, SENTENCES, *listed, *others, *docks())}


def statements() -> dict[str, tuple[Topic[Any], Statement]]:
    return {each.name: (topic, each) for topic in TOPICS for each in topic.statements}


def quantities() -> dict[str, tuple[Topic[Any], Quantity[Any]]]:
    return {each.name: (topic, each) for topic in TOPICS[::-1] for each in topic.quantities}


def quantities_by_topic() -> dict[Topic[Any], list[Quantity[Any]]]:
    """One that several topics share is listed once."""
    owners = quantities()
    return {t: [each for each in t.quantities if owners[each.name][0] is t] for t in TOPICS}


def scene_format() -> SceneFormat:
    kinds: list[type[Settings]] = [
        Experiment,
        View,
        *(kind for topic in TOPICS for kind in topic.settings),
    ]
    names = {
        View.workspace: list(workspaces()),
        View.enlarged: ["", *(panel.name for topic in TOPICS for panel in topic.panels)],
    }
    for topic in TOPICS:
        names.setdefault(topic.workspace.page, []).append(topic.name)
    return SceneFormat(kinds, layers().values(), names)
