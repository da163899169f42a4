"""The Bounds workspace: its pages, commands and animation."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QToolBar

from erm_gui.documents.scene import CHAIN_STEPS, MAX_RUNS, Proof, Scene
from erm_gui.results.bounds.page import PageResults
from erm_gui.results.bounds.results import page_results
from erm_gui.results.bounds.sheets import SHEETS
from erm_gui.ui.bounds import controls
from erm_gui.ui.bounds.coin import CoinPanel, FlipsPanel, TailsPanel
from erm_gui.ui.bounds.crowd import CrowdPanel, UnionPanel
from erm_gui.ui.bounds.data import AgainstBoundPanel, CalculatorPanel, NeededPanel
from erm_gui.ui.bounds.tube import GapsPanel, LinePanel, TubePanel
from erm_gui.ui.frame.session import Session
from erm_gui.ui.frame.workspace import Area, Workspace
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.commands import Command

PLAY_MILLISECONDS = 60
STEADY_RUNS = 25  # after so many, Play gathers speed
PAGE_PANELS = (
    (CoinPanel, TailsPanel, FlipsPanel),
    (CrowdPanel, UnionPanel),
    (TubePanel, GapsPanel, LinePanel),
    (CalculatorPanel, NeededPanel, AgainstBoundPanel),
)


class BoundsWorkspace(Workspace[Any]):  # each page has its own kind of results
    name = "bounds"
    title = "Bounds"
    question = "Why can training error be trusted, and how much data is enough?"
    fill_controls = controls.fill
    sheets = SHEETS

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._declare_commands()
        tabs = self._tabs = having(QToolBar("Pages"), objectName="pages", movable=False)
        self.addToolBar(tabs)
        for number, (central, *others) in enumerate(PAGE_PANELS, 1):
            self.declare(**{central.page: self._page_command(number, central.page, central.title)})
            tabs.addAction(self.commands[central.page])
            self.add_panel(central, None)
            for panel in others:
                self.add_panel(panel, Area.RightDockWidgetArea)

    @property
    def page(self) -> str:
        return self.session.scene.view.page

    def page_in(self, scene: Scene) -> str:
        return scene.view.page

    def results_of(self, scene: Scene) -> PageResults:
        return page_results(scene, self.session.jobs)

    def refresh(self, in_front: bool) -> None:
        self._tabs.setHidden(self.session.in_lesson and self.session.called_up is not None)
        super().refresh(in_front)
        if self.player.playing:
            page_results(_played(self.session.scene), self.session.jobs).prepare()

    def ending(self, scene: Scene) -> Scene:
        return scene.with_runs(_last_run(scene))

    def nudge(self, direction: int) -> None:
        scene = self.session.scene
        if self.page == "tube":
            self._show_chain(min(max(scene.view.chain + direction, 0), CHAIN_STEPS))
        else:
            self._run(direction)

    def back_out(self) -> bool:
        stepping = self.page == "tube" and self.session.scene.view.chain > 0
        if stepping:
            self._show_chain(0)
        return stepping

    def _declare_commands(self) -> None:
        session = self.session

        def has_room() -> bool:
            return session.scene.runs < MAX_RUNS

        self.declare(
            new=Command(
                "Once", "Make one more run", partial(self._run, 1), ("N",), enabled=has_room
            ),
            hundred=Command(
                "100 Times",
                "Make 100 more runs",
                partial(self._run, 100),
                ("H",),
                enabled=has_room,
                short="100 times",
            ),
            toggle=Command(
                "Play or Pause",
                "Watch the runs come in one by one",
                self._toggle,
                ("P",),
                glyph=self.player.glyph,
                short="Play",
            ),
            restart=Command(
                "Start Over",
                "Go back to the first run",
                partial(self._run, -MAX_RUNS),
                ("R",),
                short="Start over",
            ),
            chain=Command(
                "Step Through the Proof",
                "Draw the chain of inequalities on the tube, or put it away",
                lambda: self._show_chain(0 if session.scene.view.chain else 1),
                checked=lambda: session.scene.view.chain > 0,
                enabled=lambda: self.page == "tube",
                short="The proof",
            ),
            **self.step_commands(),
        )

    def _page_command(self, number: int, page: str, title: str) -> Command:
        def turn() -> None:
            self.player.pause()
            self.session.change(self.session.scene.with_view(page=page))

        return Command(title, "Go to this page", turn, (str(number),), lambda: self.page == page)

    def _run(self, more: int) -> None:
        self.player.pause()
        self.session.change(self.session.scene.with_runs(self.session.scene.runs + more))

    def _show_chain(self, steps: int) -> None:
        self.session.change(self.session.scene.with_view(chain=steps))

    def _toggle(self) -> None:
        scene = self.session.scene
        if self.player.playing:
            self.player.pause()
        else:
            start = scene.with_runs(1) if scene.runs >= _last_run(scene) else scene
            self.player.play(start, self.advance, PLAY_MILLISECONDS)

    def advance(self, scene: Scene) -> Scene | None:
        if scene.runs >= _last_run(scene):
            return None
        return (
            _played(scene) if page_results(_played(scene), self.session.jobs).prepare() else scene
        )


def _last_run(scene: Scene) -> int:
    """Play ends at the number of runs that the page opens with."""
    return scene.with_proof(runs=Proof().runs).runs


def _played(scene: Scene) -> Scene:
    return scene.with_runs(min(scene.runs + max(scene.runs // STEADY_RUNS, 1), _last_run(scene)))
