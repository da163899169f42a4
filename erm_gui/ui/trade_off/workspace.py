"""The Trade-off workspace: its panels, commands and animation."""

from erm_gui.documents.scene import LADDER_M_RANGE, Scene
from erm_gui.experiments.curves import round_sizes
from erm_gui.results.trade_off.results import TradeOffResults
from erm_gui.results.trade_off.sheets import SHEETS
from erm_gui.ui.frame.session import Session
from erm_gui.ui.frame.workspace import Area, Workspace
from erm_gui.ui.trade_off import controls
from erm_gui.ui.trade_off.bars import BarsPanel
from erm_gui.ui.trade_off.ladder import LadderPanel
from erm_gui.ui.widgets.commands import Command

MILLISECONDS_A_SIZE = 1200
SMALLEST, LARGEST = LADDER_M_RANGE


class TradeOffWorkspace(Workspace[TradeOffResults]):
    name = "trade-off"
    title = "Trade-off"
    question = "What does a bigger class buy, and what does it cost?"
    fill_controls = controls.fill
    sheets = SHEETS
    side_share = 0.25

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.declare(
            new=self.new_sample_command(),
            toggle=Command(
                "Play or Pause",
                "Let m grow, and watch the best size move",
                self._toggle,
                ("P",),
                glyph=self.player.glyph,
                short="Grow m",
            ),
            **self.step_commands(),
        )
        self.add_panel(LadderPanel, None)
        self.add_panel(BarsPanel, Area.RightDockWidgetArea)

    def results_of(self, scene: Scene) -> TradeOffResults:
        return TradeOffResults(scene, self.session.jobs)

    def ending(self, scene: Scene) -> Scene:
        return scene.with_ladder(m=LARGEST)

    def nudge(self, direction: int) -> None:
        self.session.change(_grown(self.session.scene, direction))

    def _toggle(self) -> None:
        scene = self.session.scene
        if self.player.playing:
            self.player.pause()
        else:
            start = scene.with_ladder(m=SMALLEST) if scene.ladder.m == LARGEST else _grown(scene, 1)
            self.player.play(start, self._grow, MILLISECONDS_A_SIZE)

    def _grow(self, scene: Scene) -> Scene | None:
        if scene.ladder.m == LARGEST:
            return None
        return scene if self.results().is_rough else _grown(scene, 1)


def _grown(scene: Scene, direction: int) -> Scene:
    m, sizes = scene.ladder.m, round_sizes(SMALLEST, LARGEST)[::direction]
    return scene.with_ladder(m=next((size for size in sizes if (size - m) * direction > 0), m))
