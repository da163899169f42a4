"""The Learn workspace: its panels, commands and animations."""

from erm_gui.documents.layers import LAYERS
from erm_gui.results.learn.results import LearnResults
from erm_gui.theory.classes.protocol import HypothesisClass
from erm_gui.ui.frame.session import Session
from erm_gui.ui.frame.workspace import Area, Workspace
from erm_gui.ui.learn import controls
from erm_gui.ui.learn.bounds import BoundsPanel
from erm_gui.ui.learn.decomposition import DecompositionPanel
from erm_gui.ui.learn.editor import editor_commands
from erm_gui.ui.learn.handling import zoom_of
from erm_gui.ui.learn.landscape import LandscapePanel
from erm_gui.ui.learn.losses import LossesPanel
from erm_gui.ui.learn.plane import PlanePanel
from erm_gui.ui.widgets.commands import Command

USUAL_TEST_POINTS = 200


class LearnWorkspace(Workspace[LearnResults]):
    name = "learn"
    title = "Learn"
    question = "What does ERM pick, and where does its error come from?"
    fill_controls = controls.fill

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._declare_commands()
        self.add_panel(PlanePanel, None, self.commands)
        self.add_panel(DecompositionPanel, Area.RightDockWidgetArea)
        self.add_panel(BoundsPanel, Area.RightDockWidgetArea)
        self.add_panel(LandscapePanel, Area.BottomDockWidgetArea)
        self.add_panel(LossesPanel, Area.BottomDockWidgetArea)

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

    @property
    def _plays_growth(self) -> bool:
        return not (self._watching or self.session.scene.shows("fresh"))

    def _declare_commands(self) -> None:
        session, player = self.session, self.session.player
        self.declare(
            new=self.new_sample_command(),
            play=Command(
                "Grow m",
                "Play or pause: points arrive and ĥ follows",
                self._toggle_growing,
                glyph=lambda: player.glyph() if self._plays_growth else "play",
            ),
            **self.play_commands("Whichever animation is open", "Play"),
            watch=Command(
                "Watch ERM Pick",
                "Try the candidates one by one and keep the best",
                self._toggle_watching,
                ("W",),
                checked=lambda: self._watching,
                obstacle=lambda: "This class has no shape to sweep along" * (not self._class.tour),
                short="Watch ERM pick",
            ),
            own=Command(
                LAYERS["own"].title,
                LAYERS["own"].meaning,
                self._toggle_own,
                checked=lambda: session.scene.shows("own"),
                obstacle=lambda: "This class has no shape to drag" * (not self._class.grasp),
            ),
            fresh=Command(
                "Test Points",
                LAYERS["fresh"].meaning,
                self._toggle_testing,
                checked=lambda: session.scene.shows("fresh"),
                short=LAYERS["fresh"].title,
            ),
            pin=Command(
                "Pin This Pick",
                "Keep it drawn and scored while the sample, the class or D changes",
                lambda: session.change(session.scene.with_pin(not session.scene.pinned)),
                ("I",),
                checked=lambda: session.scene.pinned is not None,
                short="Pin the pick",
            ),
            restore=Command(
                "Restore the Sample",
                "Drop all edits made by hand",
                lambda: session.change(session.scene.with_experiment(edits=())),
                enabled=lambda: bool(session.scene.experiment.edits),
                short="Restore the sample",
            ),
            guarantee=Command(
                "Try a Class with a Tight Bound",
                "Take 64 fixed lines, for which ε(h*) + 2γ comes down into view",
                self._show_guarantee,
                short="Try a tight bound",
            ),
            **editor_commands(session),
            **zoom_of(session).commands("Show all of D again"),
        )

    @property
    def _class(self) -> HypothesisClass:
        return self.session.scene.experiment.hypotheses

    def _show_guarantee(self) -> None:
        scene = self.session.scene.with_experiment(class_id="finite-lines:64", m_range=(10, 0))
        scene = (
            scene.showing("truth", True).showing("guarantee", True).showing("decomposition", True)
        )
        self.session.change(scene.with_view(bound="finite"))

    def _toggle_growing(self) -> None:
        self.back_out()
        if self.session.scene.shows("fresh"):  # or Play would bring new points instead
            self.session.player.pause()
            self.session.toggle("fresh")
        self.session.player.toggle()

    def _toggle_testing(self) -> None:
        self.back_out()
        self.session.player.pause()
        scene = self.session.scene
        scene = scene.showing("fresh", not scene.shows("fresh")).showing("interval", True)
        self.session.change(scene.with_view(fresh=scene.view.fresh or USUAL_TEST_POINTS))

    def _toggle_own(self) -> None:
        self.back_out()  # its numbers need the place that the search strip takes
        self.session.toggle("own")

    def _toggle_watching(self) -> None:
        self.session.player.pause()
        scene = self.session.scene.showing("own", False)
        self.session.change(scene.with_view(search=None if self._watching else 0.0))
        if self._watching:
            self.session.player.toggle()
