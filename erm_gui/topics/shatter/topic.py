"""The Shatter workspace: its panels, commands and animation."""

from erm_gui.documents.layers import LAYERS
from erm_gui.documents.scene import Scene
from erm_gui.results.shatter.results import ShatterResults
from erm_gui.ui.frame.session import Session
from erm_gui.ui.frame.workspace import Area, Workspace
from erm_gui.ui.shatter import controls
from erm_gui.ui.shatter.beyond import BeyondPanel
from erm_gui.ui.shatter.gallery import GalleryPanel
from erm_gui.ui.shatter.growth import GrowthPanel
from erm_gui.ui.shatter.plane import PointsPanel, zoom_of
from erm_gui.ui.shatter.points_box import PointsBox
from erm_gui.ui.widgets.commands import Command


class ShatterWorkspace(Workspace[ShatterResults]):
    name = "shatter"
    title = "Shatter"
    question = "Which labelings can the class produce, and why not the others?"
    fill_controls = controls.fill

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.declare(
            new=Command(
                "Random Points",
                "Scatter the points anew",
                self.draw_another,
                ("N",),
                short="Random",
            ),
            clear=Command(
                "Clear Points",
                "Remove every point",
                lambda: session.change(session.scene.with_points(())),
                short="Clear",
            ),
            **self.play_commands("Go through the gallery’s labelings", "Play"),
            impossible=Command(
                "Next Impossible Labeling",
                "Show the next labeling that the class cannot give, and why",
                self._next_impossible,
                ("I",),
                enabled=lambda: bool((answers := self.results().answers) and not answers.shattered),
                short="Next impossible labeling",
            ),
            reach=Command(
                "Place a Largest Shattered Set",
                "As many points as the VC dimension, and the reason that there can be no more",
                self._reach_dimension,
                obstacle=self._why_out_of_reach,
                short="Place a largest shattered set",
            ),
            challenge=Command(
                LAYERS["challenge"].title,
                LAYERS["challenge"].meaning,
                self._toggle_challenge,
                checked=lambda: session.scene.shows("challenge"),
            ),
            **zoom_of(session).commands("Show all the points"),
        )
        self.add_panel(PointsPanel, None, self.commands)
        self.add_panel(GalleryPanel, Area.RightDockWidgetArea)
        self.add_panel(GrowthPanel, Area.RightDockWidgetArea)
        self.add_panel(BeyondPanel, Area.BottomDockWidgetArea)

    def results(self, scene: Scene | None = None) -> ShatterResults:
        """Beside a refused entry, a verdict on the plane's points would pass for one on it."""
        results, box = super().results(scene), self.controls.findChild(PointsBox)
        if scene or not (box and box.is_refused):
            return results
        undecided = results.scene.showing("verdict", False).showing("answer", False)
        return super().results(undecided.with_placement(labeling=results.labeling))

    def refresh(self, in_front: bool) -> None:
        super().refresh(in_front)
        scene = self.session.scene
        if in_front and scene.shows("challenge"):
            record = scene.placement.class_id, self.results().record
            if record != scene.view.record:
                self.session.change(scene.with_view(record=record))

    def _next_impossible(self) -> None:
        results = self.results()
        if results.answers:
            labeling = results.neighbor(results.answers.impossible, 1)
            self.session.player.pause()
            self.session.change(results.scene.with_placement(labeling=labeling))

    def _why_out_of_reach(self) -> str:
        if not self.session.scene.shows("dimension"):
            return "That would give the answer away"
        known = self.results().hypotheses.dimension
        return "" if known else "No largest shattered set of this class is known that fits here"

    def _reach_dimension(self) -> None:
        if dimension := self.results().hypotheses.dimension:
            self.session.change(self.session.scene.with_points(dimension.shattered))

    def _toggle_challenge(self) -> None:
        """It starts from an empty plane. Undo brings the points back."""
        scene = self.session.scene.with_view(record=("", 0))
        starting = not scene.shows("challenge")
        self.session.change(
            (scene.with_points(()) if starting else scene).showing("challenge", starting)
        )
