"""The Bounds workspace: its pages, commands and animation."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QToolBar

from erm_gui.documents.names import PAGES, PageName
from erm_gui.documents.scene import MAX_RUNS
from erm_gui.results.bounds.animation import started_over
from erm_gui.ui.bounds import controls
from erm_gui.ui.bounds.coin import CoinPanel, FlipsPanel, TailsPanel
from erm_gui.ui.bounds.crowd import CrowdPanel, UnionPanel
from erm_gui.ui.bounds.data import AgainstBoundPanel, CalculatorPanel, NeededPanel
from erm_gui.ui.bounds.events import EventsPanel
from erm_gui.ui.bounds.lunch import CellsPanel, LeastByMPanel, LeastByNPanel
from erm_gui.ui.bounds.noise import FitsPanel, NoiseClassesPanel, NoisePanel
from erm_gui.ui.bounds.stored import StoredPanel
from erm_gui.ui.bounds.tube import GapsPanel, LinePanel, TubePanel
from erm_gui.ui.frame.panel import Panel
from erm_gui.ui.frame.session import Session
from erm_gui.ui.frame.workspace import Area, Workspace
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.commands import Command

PAGE_PANELS: tuple[tuple[type[Panel[Any]], ...], ...] = (
    (CoinPanel, TailsPanel, FlipsPanel),
    (CrowdPanel, UnionPanel, EventsPanel),
    (TubePanel, GapsPanel, LinePanel),
    (CalculatorPanel, NeededPanel, AgainstBoundPanel, StoredPanel),
    (CellsPanel, LeastByMPanel, LeastByNPanel),
    (NoisePanel, FitsPanel, NoiseClassesPanel),
)


class BoundsWorkspace(Workspace[Any]):  # each page has its own kind of results
    name = "bounds"
    title = "Bounds"
    question = "Why can training error be trusted, and how much data is enough?"
    fill_controls = controls.fill

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._declare_commands()
        tabs = self._tabs = having(QToolBar("Pages"), objectName="pages", movable=False)
        self.addToolBar(tabs)
        for number, (central, *others) in enumerate(PAGE_PANELS, 1):
            page = PAGES[number - 1]
            self.declare(**{page: self._page_command(number, page, central.title)})
            tabs.addAction(self.commands[page])
            self.add_panel(central, None)
            for panel in others:
                self.add_panel(panel, Area.RightDockWidgetArea)

    @property
    def page(self) -> str:
        return self.session.scene.view.page

    def refresh(self, in_front: bool) -> None:
        self._tabs.setHidden(self.session.projecting and bool(self.session.document.lesson))
        super().refresh(in_front)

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
                "One More Run",
                "Make one more run",
                partial(self._run, 1),
                ("N",),
                enabled=has_room,
                short="1 more",
            ),
            hundred=Command(
                "100 More Runs",
                "Make 100 more runs",
                partial(self._run, 100),
                ("H",),
                enabled=has_room,
                short="100 more",
            ),
            **self.play_commands("Watch the runs, or the points, come in one by one", "Play"),
            restart=Command(
                "Start Over",
                "Go back to where Play begins",
                self._start_over,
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
        )

    def _page_command(self, number: int, page: PageName, title: str) -> Command:
        def turn() -> None:
            self.session.player.pause()
            self.session.change(self.session.scene.with_view(page=page))

        return Command(title, "Go to this page", turn, (str(number),), lambda: self.page == page)

    def _run(self, more: int) -> None:
        self.session.player.pause()
        self.session.change(self.session.scene.with_runs(self.session.scene.runs + more))

    def _start_over(self) -> None:
        self.session.player.pause()
        self.session.change(started_over(self.session.scene))

    def _show_chain(self, steps: int) -> None:
        self.session.change(self.session.scene.with_view(chain=steps))
