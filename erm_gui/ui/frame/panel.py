"""A picture with one sentence under it."""

from collections.abc import Callable
from typing import ClassVar, Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from erm_gui.documents.names import PageName, PanelName
from erm_gui.ui.frame.session import Session
from erm_gui.ui.plot import scales
from erm_gui.ui.plot.plot import Plot
from erm_gui.ui.style.properties import having
from erm_gui.ui.style.theme import Theme
from erm_gui.ui.widgets.captions import Caption

Results = TypeVar("Results")


class Panel(QWidget, Generic[Results]):
    """Subclasses give `draw` and `sentence`. Projector mode and export then need nothing more."""

    name: ClassVar[PanelName]  # stable: scenes, layouts and `render --panel` use it
    title: ClassVar[str]
    page: ClassVar[PageName | None] = None  # in a workspace that has several
    height_share: ClassVar[float] = 0.5  # of the workspace, when docked
    goes_with: ClassVar[PanelName | None] = None  # a projector shows it wherever it shows that one
    sentence: Callable[[Results], str]

    def __init__(self, session: Session) -> None:
        super().__init__()
        having(self, objectName="panel", accessibleName=self.title)
        self.session = session
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.caption = Caption()
        self.plots: list[Plot] = []
        self._drawn_from: object = None
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(4, 4, 4, 6)
        self._column.setSpacing(2)
        self._column.addWidget(self.caption)

    def draw(self, results: Results, theme: Theme) -> None:
        raise NotImplementedError

    def inputs(self, results: Results) -> object:
        """All that the picture and its sentence depend on. While that stays equal, so do they.

        It must read every result that `draw` waits for: a job that is not asked for is dropped.
        """
        return object()

    def add(self, widget: QWidget, stretch: int = 0) -> None:
        self._column.insertWidget(self._column.count() - 1, widget, stretch)
        for plot in [widget] if isinstance(widget, Plot) else widget.findChildren(Plot):
            plot.reshaped.connect(self.session.request_refresh)
            self.plots.append(plot)

    def refresh(self, results: Results) -> None:
        room = self.size(), [(plot.size(), plot.pixel_size.tolist()) for plot in self.plots]
        inputs = self.inputs(results), self.session.theme, room
        if inputs == self._drawn_from:
            return
        self.draw(results, self.session.theme)
        sentence = "" if self.session.document.open_problem else self.sentence(results)
        self.setAccessibleDescription(sentence)
        for plot in self.plots:
            plot.blank(self.session.theme)
            having(plot, accessibleName=self.title, accessibleDescription=sentence)
        self.caption.setVisible(spoken := self.session.scene.shows("sentences"))
        self.caption.say(sentence if spoken else "")
        self._drawn_from = inputs


class PlotPanel(Panel[Results]):
    axes: ClassVar[tuple[scales.Scale, scales.Scale]] = scales.linear, scales.linear

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.plot = Plot(*self.axes)
        self.add(self.plot, stretch=1)
