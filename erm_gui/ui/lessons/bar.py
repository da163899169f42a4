"""The strip above the picture during a lesson: the caption, and the way to other steps."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QMargins, QSize, Qt
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QMenu,
    QSizePolicy,
    QToolButton,
    QWidget,
)

from erm_gui.results.figures import PLACEHOLDER, Facts, filled
from erm_gui.ui.frame.session import Session
from erm_gui.ui.style.properties import column, having
from erm_gui.ui.widgets.captions import Caption
from erm_gui.ui.widgets.commands import Action, button_for
from erm_gui.wording import shortened


class LessonBar(QWidget):
    def __init__(self, session: Session, commands: Mapping[str, Action]) -> None:
        super().__init__()
        having(self, objectName="lesson", visible=False, accessibleName="Lesson")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._session, self._measured_for = session, session.document.lesson
        self.heading = having(QLabel(textFormat=Qt.TextFormat.PlainText), objectName="heading")
        self.heading.setContentsMargins(6, 0, 0, 0)
        self.heading.hide()  # it is for handouts
        self.caption = having(Caption(), objectName="teaching")
        self.caption.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.counter = having(QToolButton(), accessibleName="Steps", toolTip="Go to any step (G)")
        self.counter.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.counter.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        self.steps = QMenu(self)
        self.steps.aboutToShow.connect(self.list_steps)
        self.counter.setMenu(self.steps)
        names = "back-a-step", "on-a-step", "restore-step", "end-lesson"
        self._back, self._on, restore, end = (button_for(commands[name]) for name in names)

        self.buttons = QWidget()
        grid = having(QGridLayout(self.buttons), contentsMargins=QMargins(), spacing=2)
        places = (0, 0), (0, 1), (0, 2), (1, 0, 1, 2), (1, 2)
        for button, place in zip(
            (self._back, self.counter, self._on, restore, end), places, strict=True
        ):
            button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
            grid.addWidget(button, *place)
        row = having(QHBoxLayout(self), contentsMargins=QMargins(8, 4, 8, 4))
        row.addWidget(column(self.heading, self.caption), 1)
        row.addWidget(self.buttons, 0, Qt.AlignmentFlag.AlignVCenter)

    def refresh(self) -> None:
        session, document = self._session, self._session.document
        step = document.step
        self.setVisible(step is not None)
        if step is None:
            return
        if self._measured_for is not document.lesson:
            self._measured_for = document.lesson
            self.caption.start_afresh()
        self.caption.say(filled(step.caption, Facts(session.scene, session.jobs)))
        self.setAccessibleDescription(self.caption.text())
        self.counter.setText(f"{document.index + 1} / {len(document.steps)}")
        self.heading.setText(f"{document.title} · {self.counter.text()}")
        for button in (self._back, self._on):
            button.setIconSize(QSize(1, 1) * session.theme.px(14))
        if self.property("asking") != step.asks:
            self.setProperty("asking", step.asks)
            self.style().polish(self)
            self.update()

    def list_steps(self) -> None:
        document, menu = self._session.document, self.steps
        menu.clear()
        for index, step in enumerate(document.steps):
            action = menu.addAction(step_title(index, step.caption).replace("&", "&&"))
            having(action, checkable=True, checked=index == document.index)
            action.triggered.connect(partial(document.go_to, index))
            if index == document.index:
                menu.setActiveAction(action)


def step_title(index: int, caption: str) -> str:
    return f"{index + 1}. {shortened(PLACEHOLDER.sub('…', caption), 70) or '(no caption yet)'}"
