"""The Trade-off workspace: its panels, commands and animation."""

from erm_gui.results.trade_off.results import TradeOffResults
from erm_gui.ui.frame.session import Session
from erm_gui.ui.frame.workspace import Area, Workspace
from erm_gui.ui.trade_off import controls
from erm_gui.ui.trade_off.bars import BarsPanel
from erm_gui.ui.trade_off.ladder import LadderPanel
from erm_gui.ui.trade_off.rules import RulesPanel


class TradeOffWorkspace(Workspace[TradeOffResults]):
    name = "trade-off"
    title = "Trade-off"
    question = "What does a bigger class buy, and what does it cost?"
    fill_controls = controls.fill
    side_share = 0.25

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        play = self.play_commands("Let m grow, and watch the best size move", "Grow m")
        self.declare(new=self.new_sample_command(), **play)
        self.add_panel(LadderPanel, None)
        self.add_panel(BarsPanel, Area.RightDockWidgetArea)
        self.add_panel(RulesPanel, Area.RightDockWidgetArea)
