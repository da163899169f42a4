"""The Learn workspace: its panels, commands and animations."""

from functools import partial

from erm_gui.documents.layers import LAYERS
from erm_gui.documents.scene import Scene
from erm_gui.experiments.curves import next_size
from erm_gui.results.learn.results import LearnResults
from erm_gui.results.learn.sheets import SHEETS
from erm_gui.theory.classes import class_named
from erm_gui.ui.frame.session import Session
from erm_gui.ui.frame.workspace import Area, Workspace
from erm_gui.ui.learn import controls
from erm_gui.ui.learn.bounds import BoundsPanel
from erm_gui.ui.learn.decomposition import DecompositionPanel
from erm_gui.ui.learn.editor import editor_commands
from erm_gui.ui.learn.handling import zoom
from erm_gui.ui.learn.landscape import LandscapePanel
from erm_gui.ui.learn.losses import LossesPanel
from erm_gui.ui.learn.plane import PlanePanel
from erm_gui.ui.widgets.commands import Command

GROW_MILLISECONDS = 140
SEARCH_MILLISECONDS = 45
SEARCH_STEP = 1 / 181  # of the tour, for each tick
KEY_STEPS = 5  # ticks for each key press


class LearnWorkspace(Workspace[LearnResults]):
    name = "learn"
    title = "Learn"
    question = "What does ERM pick, and where does its error come from?"
    fill_controls = controls.fill
    sheets = SHEETS

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._declare_commands()
        self.add_panel(PlanePanel, None, self.player, self.commands)
        self.add_panel(DecompositionPanel, Area.RightDockWidgetArea)
        self.add_panel(BoundsPanel, Area.RightDockWidgetArea)
        self.add_panel(LandscapePanel, Area.BottomDockWidgetArea)
        self.add_panel(LossesPanel, Area.BottomDockWidgetArea)

    def results_of(self, scene: Scene) -> LearnResults:
        return LearnResults(scene, self.session.jobs)

    def refresh(self, in_front: bool) -> None:
        super().refresh(in_front)
        if self.player.playing and not self._watching:
            LearnResults(_grown(self.session.scene, 1), self.session.jobs).prepare()

    def ending(self, scene: Scene) -> Scene:
        if scene.search is not None:
            return scene.with_view(search=1.0)
        return scene.with_experiment(m=_final_size(scene))

    def nudge(self, direction: int) -> None:
        scene = self.session.scene
        turned = _turned(scene, direction * KEY_STEPS)
        self.session.change(turned if self._watching else _grown(scene, direction))

    def back_out(self) -> bool:
        if self.session.scene.blobs:
            self.commands["edit"].command.run()
            return True
        was_watching = self._watching
        if was_watching:
            self._toggle_watching()
        return was_watching

    @property
    def _watching(self) -> bool:
        return self.session.scene.search is not None

    def _declare_commands(self) -> None:
        session, player = self.session, self.player
        self.declare(
            new=self.new_sample_command(),
            play=Command(
                "Grow m",
                "Play or pause: points arrive and ĥ follows",
                self._toggle_growing,
                glyph=lambda: "play" if self._watching else player.glyph(),
            ),
            toggle=Command(
                "Play or Pause",
                "Whichever animation is open",
                self._toggle,
                ("P",),
                glyph=player.glyph,
            ),
            **self.step_commands(),
            watch=Command(
                "Watch ERM Pick",
                "Try the candidates one by one and keep the best",
                self._toggle_watching,
                ("W",),
                checked=lambda: self._watching,
                obstacle=partial(self._without, "tour", "This class has no shape to sweep along"),
                short="Watch ERM pick",
            ),
            own=Command(
                LAYERS["own"].title,
                LAYERS["own"].meaning,
                self._toggle_own,
                checked=lambda: session.scene.shows("own"),
                obstacle=partial(self._without, "grasp", "This class has no shape to drag"),
            ),
            restore=Command(
                "Restore the Sample",
                "Drop all edits made by hand",
                lambda: session.change(session.scene.with_experiment(edits=())),
                enabled=lambda: bool(session.scene.experiment.edits),
                short="Restore the sample",
            ),
            guarantee=Command(
                "Show a Tight Guarantee",
                "Take 64 fixed lines, for which ε(h*) + 2γ comes down into view",
                self._show_guarantee,
                short="A tight guarantee",
            ),
            **editor_commands(session),
            closer=Command("Zoom In", "Or turn the wheel", partial(zoom, session, 0.8), ("]",)),
            farther=Command("Zoom Out", "Or turn the wheel", partial(zoom, session, 1.25), ("[",)),
            home=Command(
                "Reset Zoom",
                "Show all of D again",
                lambda: session.change(session.scene.with_view(zoom=None)),
                ("R",),
                enabled=lambda: session.scene.view.zoom is not None,
                short="Reset zoom",
            ),
        )

    def _without(self, ability: str, reason: str) -> str:
        return "" if getattr(self.results().hypotheses, ability) else reason

    def _show_guarantee(self) -> None:
        scene = self.session.scene.with_experiment(class_id="finite-lines:64", m_range=(10, 0))
        for name in ("truth", "guarantee", DecompositionPanel.name):
            scene = scene.showing(name, True)
        self.session.change(scene.with_view(bound="finite"))

    def _toggle(self) -> None:
        scene = self.session.scene
        if self.player.playing:
            self.player.pause()
        elif self._watching:
            start = scene.with_view(search=0.0) if scene.view.search == 1 else scene
            self.player.play(start, self._turn, SEARCH_MILLISECONDS)
        else:
            finished = scene.experiment.m >= _final_size(scene)
            start = scene.with_experiment(m=scene.experiment.curve_range[0]) if finished else scene
            self.player.play(start, self._grow, GROW_MILLISECONDS)

    def _toggle_growing(self) -> None:
        self.back_out()
        self._toggle()

    def _toggle_own(self) -> None:
        self.back_out()  # its numbers need the place that the search strip takes
        self.session.toggle("own")

    def _toggle_watching(self) -> None:
        self.player.pause()
        scene = self.session.scene.showing("own", False)
        self.session.change(scene.with_view(search=None if self._watching else 0.0))
        if self._watching:
            self._toggle()

    def _grow(self, scene: Scene) -> Scene | None:
        if scene.experiment.m >= _final_size(scene):
            return None
        grown = _grown(scene, 1)
        return grown if LearnResults(grown, self.session.jobs).prepare() else scene

    def _turn(self, scene: Scene) -> Scene | None:
        if scene.search in (1, None):
            return None
        return _turned(scene, 1) if self.results().tour else scene


def _final_size(scene: Scene) -> int:
    """Growth stops where the curves end, unless it began beyond them."""
    end = scene.experiment.curve_range[1]
    return end if scene.experiment.m <= end else class_named(scene.experiment.class_id).max_m


def _grown(scene: Scene, direction: int) -> Scene:
    return scene.with_experiment(m=next_size(scene.experiment.m, direction))


def _turned(scene: Scene, ticks: int) -> Scene:
    progress = (scene.view.search or 0) + ticks * SEARCH_STEP
    return scene.with_view(search=1.0 if progress > 1 - SEARCH_STEP / 2 else max(progress, 0.0))
