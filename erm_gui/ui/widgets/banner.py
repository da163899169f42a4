"""A line under the picture, for offers and notices that should not cover it."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSizePolicy, QWidget

from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.captions import TextLabel

NOTICE_MILLISECONDS = 3500
Callback = Callable[[], object]


class Banner(QWidget):
    def __init__(self, decline: str = "Dismiss") -> None:
        super().__init__()
        having(self, objectName="banner", visible=False)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.label = TextLabel()
        self.label.is_news = True
        self.label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.accept, self.decline = QPushButton(), QPushButton(decline)
        self._answers: tuple[Callback, Callback] = self.dismiss, self.dismiss
        self._passing = False
        self._timer = QTimer(self, singleShot=True)
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 4, 8, 4)
        row.addWidget(self.label, 1)
        for button in (self.accept, self.decline):
            row.addWidget(having(button, focusPolicy=Qt.FocusPolicy.TabFocus))
        self.accept.clicked.connect(lambda: self._answers[0]())
        self.decline.clicked.connect(lambda: self._answers[1]())
        self._timer.timeout.connect(self.dismiss)

    def ask(self, text: str, button: str, accept: Callback, decline: Callback) -> None:
        """It stays until it is dismissed."""
        self._timer.stop()
        self._answers, self._passing = (accept, decline), False
        self.label.setText(text)
        having(self.accept, text=button, visible=bool(button))
        self.show()

    def offer(self, text: str, button: str = "", action: Callback = lambda: None) -> None:
        """It belongs to the lesson's step, and goes with it."""

        def accept() -> None:
            self.dismiss()
            action()

        self.ask(text, button, accept, self.dismiss)
        self._passing = True

    def flash(self, text: str, button: str = "", action: Callback = lambda: None) -> None:
        self.offer(text, button, action)
        self._timer.start(NOTICE_MILLISECONDS * (3 if button else 1))

    def dismiss(self) -> None:
        self.hide()

    def withdraw(self) -> None:
        if self._passing:
            self.dismiss()
