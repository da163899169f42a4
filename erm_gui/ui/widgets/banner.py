"""A line above the picture, for offers and notices that should not cover it."""

from collections.abc import Callable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QSizePolicy, QWidget

from erm_gui.ui.style.properties import having

NOTICE_MILLISECONDS = 3500


class Banner(QWidget):
    def __init__(self) -> None:
        super().__init__()
        having(self, objectName="banner", visible=False)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.label = QLabel(textFormat=Qt.TextFormat.PlainText)
        self.label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.accept, self.decline = QPushButton(), QPushButton("Dismiss")
        self._action: Callable[[], object] | None = None
        self._passing = False
        self._timer = QTimer(self, singleShot=True, interval=NOTICE_MILLISECONDS)
        row = QHBoxLayout(self)
        row.setContentsMargins(14, 4, 8, 4)
        row.addWidget(self.label, 1)
        for button in (self.accept, self.decline):
            row.addWidget(having(button, focusPolicy=Qt.FocusPolicy.TabFocus))
        self.accept.clicked.connect(self._accept)
        self.decline.clicked.connect(self.dismiss)
        self._timer.timeout.connect(self.dismiss)

    def offer(
        self,
        text: str,
        button: str = "",
        action: Callable[[], object] | None = None,
        passing: bool = False,
    ) -> None:
        """A passing offer belongs to the lesson's step, and goes with it."""
        self._timer.stop()
        self._action, self._passing = action, passing
        self.label.setText(text)
        having(self.accept, text=button, visible=bool(button))
        self.show()

    def flash(self, text: str) -> None:
        self.offer(text, passing=True)
        self._timer.start()

    def dismiss(self) -> None:
        self.hide()

    def withdraw(self) -> None:
        if self._passing:
            self.dismiss()

    def _accept(self) -> None:
        self.dismiss()
        if self._action:
            self._action()
