"""How far a lesson has come, as a row of bars. Pressing it lists the steps."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolButton

from erm_gui.ui.frame.session import Session
from erm_gui.ui.style.properties import having
from erm_gui.words.notation import say

BAR, WIDEST, MARGIN = 34, 300, 8  # pixels at scale 1
MOST_OF_THE_WINDOW = 0.24


class StepTrack(QToolButton):
    def __init__(self, session: Session) -> None:
        super().__init__()
        having(self, focusPolicy=Qt.FocusPolicy.TabFocus, toolTip="List the lesson’s steps (G)")
        self._session, self._count = session, ""
        self._colors: list[str] = []

    def refresh(self) -> None:
        document, theme = self._session.document, self._session.theme

        def color(index: int) -> str:
            if index == document.index:
                return theme.accent
            if document.steps[index].task:
                return theme.best if document.is_done(index) else theme.rule
            return theme.faded(theme.accent, 0.6) if index < document.index else theme.rule

        place = {"n": document.index + 1, "all": len(document.steps)}
        self._count = say("{n} / {all}", **place)
        self.setAccessibleName(say("Step {n} of {all}. Go to a step", **place))
        if (colors := list(map(color, range(len(document.steps))))) != self._colors:
            self._colors = colors
            self.update()
        bars = min(
            theme.px(min(BAR * len(colors), WIDEST)), MOST_OF_THE_WINDOW * self.window().width()
        )
        self.setFixedWidth(round(bars) + self._count_width + 2 * theme.px(MARGIN))

    def sizeHint(self) -> QSize:
        return QSize(
            self.minimumWidth(), self.fontMetrics().height() + self._session.theme.px(MARGIN)
        )

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        theme = self._session.theme
        room = QRectF(self.rect()).adjusted(theme.px(MARGIN), 0, -theme.px(MARGIN), 0)
        each = (room.width() - self._count_width) / max(len(self._colors), 1)
        bar = QRectF(room.left(), room.center().y() - theme.px(3), each, theme.px(6))
        bar.setWidth(each - min(theme.px(4), each / 4))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for index, color in enumerate(self._colors):
                painter.fillRect(bar.translated(index * each, 0), QColor(color))
            painter.setPen(QColor(theme.muted))
            flags = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
            painter.drawText(room, flags, self._count)

    @property
    def _count_width(self) -> int:
        return self.fontMetrics().horizontalAdvance(f" {len(self._colors)} / {len(self._colors)}")
