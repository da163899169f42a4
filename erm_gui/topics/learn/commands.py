"""What can be done in Learn from the menu, a key or a button."""

from erm_gui.charts import Host
from erm_gui.scene.scene import TRUTH, Scene
from erm_gui.theory.classes.protocol import HypothesisClass
from erm_gui.topics.common.commands import Command, doing, new_sample, play_commands, zoom_commands
from erm_gui.topics.learn.blob_editor import editor_commands, editor_toggled
from erm_gui.topics.learn.decomposition import DECOMPOSITION_PANEL
from erm_gui.topics.learn.plane_gestures import PLANE_ZOOM
from erm_gui.topics.learn.settings import FRESH, GUARANTEE, INTERVAL, OWN, LearnView, search_in

USUAL_TEST_POINTS = 200


def backed_out(scene: Scene) -> Scene | None:
    """Out of the editor of D, or else out of ERM's tour."""
    if scene.blobs:
        return editor_toggled(scene)
    return None if search_in(scene) is None else scene.set(LearnView.search, None)


def learn_commands(host: Host) -> dict[str, Command]:
    def is_watching() -> bool:
        return search_in(host.scene) is not None

    def plays_growth() -> bool:
        return not (is_watching() or host.scene.shows(FRESH))

    def grow() -> None:
        if not plays_growth():  # or Play would go on with that
            host.player.pause()
        host.change(_back_on_the_plane(host.scene).hiding(FRESH))
        host.player.toggle()

    def watch() -> None:
        host.player.pause()
        host.change(host.scene.hiding(OWN).set(LearnView.search, None if is_watching() else 0.0))
        if is_watching():
            host.player.toggle()

    def hypotheses() -> HypothesisClass:
        return host.scene.experiment.hypotheses

    def try_own() -> None:
        if is_watching():  # its numbers need the place that the search strip takes
            host.player.pause()
        host.change(_back_on_the_plane(host.scene).toggling(OWN))

    return {
        "new": new_sample(host),
        "play": Command(
            "Grow <size>",
            "Play or pause: points arrive and <pick> follows",
            grow,
            glyph=lambda: host.player.glyph() if plays_growth() else "play",
        ),
        **play_commands(host, "Whichever animation is open"),
        "watch": Command(
            "Watch ERM Pick",
            "Try the candidates one by one and keep the best",
            watch,
            ("W",),
            checked=is_watching,
            obstacle=lambda: "" if hypotheses().tour else "This class has no shape to sweep along",
            short="Watch ERM pick",
        ),
        "own": Command(
            OWN.title,
            OWN.meaning,
            try_own,
            checked=lambda: host.scene.shows(OWN),
            obstacle=lambda: "" if hypotheses().grasp else "This class has no shape to drag",
        ),
        "fresh": Command(
            "Test Points",
            FRESH.meaning,
            doing(host, _testing_toggled, pausing=True),
            checked=lambda: host.scene.shows(FRESH),
            short=FRESH.title,
        ),
        "pin": Command(
            "Pin This Pick",
            "Keep it drawn and scored while the sample, the class or <distribution> changes",
            doing(host, lambda scene: scene.with_pin(not scene.pinned)),
            ("I",),
            checked=lambda: host.scene.pinned is not None,
            short="Pin the pick",
        ),
        "restore": Command(
            "Restore the Sample",
            "Drop all edits made by hand",
            doing(host, lambda scene: scene.with_experiment(edits=())),
            enabled=lambda: bool(host.scene.experiment.edits),
            short="Restore the sample",
        ),
        "guarantee": Command(
            "Try a Class with a Tight Bound",
            "Take 64 fixed lines, for which <true>(<best>) + 2<tolerance> comes down into view",
            doing(host, _with_tight_bound),
            short="Try a tight bound",
        ),
        **editor_commands(host),
        **zoom_commands(host, PLANE_ZOOM, "Show all of <distribution> again"),
    }


def _back_on_the_plane(scene: Scene) -> Scene:
    return backed_out(scene) or scene


def _testing_toggled(scene: Scene) -> Scene:
    scene = _back_on_the_plane(scene).toggling(FRESH).showing(INTERVAL)
    return scene.set(LearnView.fresh, scene[LearnView.fresh] or USUAL_TEST_POINTS)


def _with_tight_bound(scene: Scene) -> Scene:
    scene = scene.with_experiment(class_id="finite-lines:64", m_range=(10, 0))
    return scene.showing(TRUTH, GUARANTEE, DECOMPOSITION_PANEL).set(LearnView.bound, "finite")
