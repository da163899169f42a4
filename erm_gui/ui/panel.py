"""A picture with one sentence under it."""

from typing import ClassVar, Generic, TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QVBoxLayout, QWidget

from erm_gui.ui.plot.plot import Plot
from erm_gui.ui.properties import having
from erm_gui.ui.session import Session
from erm_gui.ui.theme import Theme

Results = TypeVar("Results")


class Panel(QWidget, Generic[Results]):
    """Subclasses give `draw` and `sentence`. Projector mode and export then need nothing more."""

    name: ClassVar[str]  # stable: scenes, layouts and `render --panel` use it
    title: ClassVar[str]
    page: ClassVar[str] = ""  # in a workspace that has several
    height_share: ClassVar[float] = 0.5  # of the workspace, when docked

    def __init__(self, session: Session) -> None:
        super().__init__()
        having(self, objectName="panel", accessibleName=self.title)
        self.session = session
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.caption = Caption()
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(4, 4, 4, 6)
        self._column.setSpacing(2)
        self._column.addWidget(self.caption)

    def draw(self, results: Results, theme: Theme) -> None:
        raise NotImplementedError

    def sentence(self, results: Results) -> str:
        raise NotImplementedError

    def add(self, widget: QWidget, stretch: int = 0) -> None:
        self._column.insertWidget(self._column.count() - 1, widget, stretch)
        for plot in [widget] if isinstance(widget, Plot) else widget.findChildren(Plot):
            plot.reshaped.connect(self.session.request_refresh)

    def refresh(self, results: Results) -> None:
        self.draw(results, self.session.theme)
        sentence = self.sentence(results)
        self.setAccessibleDescription(sentence)
        self.caption.say(sentence if self.session.scene.shows("sentences") else "")


class Caption(QLabel):
    """At one width it only ever grows, so the picture above does not jump during a drag."""

    def __init__(self) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        self.setContentsMargins(6, 0, 6, 0)
        self._measured_for: object = None

    def say(self, text: str) -> None:
        self.setText(text)
        metrics = self.fontMetrics()
        room = self.contentsRect().adjusted(0, 0, 0, 10_000)
        needed = metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, text).height()
        setting = self.width(), metrics.height()
        least = self.height() if setting == self._measured_for else 2 * metrics.lineSpacing()
        self._measured_for = setting
        self.setFixedHeight(max(needed, least))

    def hasHeightForWidth(self) -> bool:
        return False

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.say(self.text())
