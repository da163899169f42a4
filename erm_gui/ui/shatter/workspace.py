"""The Shatter workspace: its panels, commands and animation."""

from erm_gui.documents.layers import LAYERS
from erm_gui.documents.scene import Scene
from erm_gui.results.shatter.results import ShatterResults
from erm_gui.results.shatter.sheets import SHEETS
from erm_gui.ui.frame.session import Session
from erm_gui.ui.frame.workspace import Area, Workspace
from erm_gui.ui.shatter import controls
from erm_gui.ui.shatter.beyond import BeyondPanel
from erm_gui.ui.shatter.gallery import GalleryPanel
from erm_gui.ui.shatter.growth import GrowthPanel
from erm_gui.ui.shatter.plane import PointsPanel
from erm_gui.ui.widgets.commands import Command

MILLISECONDS_A_LABELING = 700


class ShatterWorkspace(Workspace[ShatterResults]):
    name = "shatter"
    title = "Shatter"
    question = "Which labelings can the class produce, and why not the others?"
    fill_controls = controls.fill
    sheets = SHEETS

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
                lambda: session.change(session.scene.with_placement(points=(), labeling=0)),
                short="Clear",
            ),
            toggle=Command(
                "Play or Pause",
                "Go through the gallery’s labelings",
                self._toggle,
                ("P",),
                glyph=self.player.glyph,
                short="Play",
            ),
            **self.step_commands(),
            impossible=Command(
                "Next Impossible Labeling",
                "Show the next labeling that the class cannot give, and why",
                self._next_impossible,
                ("I",),
                enabled=lambda: bool((answers := self.results().answers) and not answers.shattered),
                short="Next impossible one",
            ),
            reach=Command(
                "Reach the VC Dimension",
                "Place a largest shattered set, and read why there is no larger",
                self._reach_dimension,
                obstacle=self._why_out_of_reach,
                short="Reach it",
            ),
            challenge=Command(
                LAYERS["challenge"].title,
                LAYERS["challenge"].meaning,
                self._toggle_challenge,
                checked=lambda: session.scene.shows("challenge"),
            ),
        )
        self.add_panel(PointsPanel, None)
        self.add_panel(GalleryPanel, Area.RightDockWidgetArea)
        self.add_panel(GrowthPanel, Area.RightDockWidgetArea)
        self.add_panel(BeyondPanel, Area.BottomDockWidgetArea)

    def results_of(self, scene: Scene) -> ShatterResults:
        return ShatterResults(scene, self.session.jobs)

    def refresh(self, in_front: bool) -> None:
        super().refresh(in_front)
        scene = self.session.scene
        if in_front and scene.shows("challenge"):
            record = scene.placement.class_id, self.results().record
            if record != scene.view.record:
                self.session.change(scene.with_view(record=record))

    def ending(self, scene: Scene) -> Scene:
        listed = self.results_of(scene).listed
        return scene.with_placement(labeling=int(listed[-1])) if len(listed) else scene

    def nudge(self, direction: int) -> None:
        results = self.results()
        self._pick(results.neighbor(results.listed, direction))

    def _next_impossible(self) -> None:
        results = self.results()
        if results.answers:
            self._pick(results.neighbor(results.answers.impossible, 1))

    def _why_out_of_reach(self) -> str:
        if not self.session.scene.shows("dimension"):
            return "That would give the answer away"
        known = self.results().hypotheses.dimension
        return "" if known else "No largest shattered set of this class is known that fits here"

    def _reach_dimension(self) -> None:
        if dimension := self.results().hypotheses.dimension:
            every_other = 0x5555 % (1 << len(dimension.shattered))
            scene = self.session.scene
            self.session.change(
                scene.with_placement(points=dimension.shattered, labeling=every_other)
            )

    def _toggle_challenge(self) -> None:
        self.session.change(self.session.scene.with_view(record=("", 0)))
        self.session.toggle("challenge")

    def _pick(self, labeling: int) -> None:
        self.player.pause()
        self.session.change(self.session.scene.with_placement(labeling=labeling))

    def _toggle(self) -> None:
        results = self.results()
        if self.player.playing:
            self.player.pause()
        else:
            start = results.scene.with_placement(labeling=results.neighbor(results.listed, 1))
            self.player.play(start, self._advance, MILLISECONDS_A_LABELING)

    def _advance(self, scene: Scene) -> Scene | None:
        results = self.results()
        following = results.neighbor(results.listed, 1)
        return scene.with_placement(labeling=following) if following > results.labeling else None
