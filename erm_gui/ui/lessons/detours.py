"""Ways from a step to the lessons that would help with it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QSizePolicy

from erm_gui.lessons import course
from erm_gui.lessons.built_in_lessons import ENDING, built_in_lessons
from erm_gui.ui.frame.form import Form
from erm_gui.ui.frame.session import Session
from erm_gui.ui.lessons.presenter import Presenter
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.captions import Paragraph

UNREAD = "This builds on lessons that you have not read:"


class Detours(Form):
    def __init__(self, session: Session, presenter: Presenter) -> None:
        super().__init__(session, lambda _: self._titles)
        self._reason = having(Paragraph(UNREAD), objectName="heading")
        self._reason.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.setContentsMargins(0, 4, 0, 12)
        self.row(self._reason)
        self.buttons = [
            having(QPushButton(autoDefault=True), focusPolicy=Qt.FocusPolicy.TabFocus)
            for _ in max(course.BUILDS_ON.values(), key=len)
        ]
        self._presenter = presenter
        for place, button in enumerate(self.buttons):
            button.clicked.connect(partial(self._follow, place))
            self.row(button)
        self.on_refresh(lambda _: self._show_titles())

    @property
    def _titles(self) -> dict[str, str]:
        """Of the buttons, by the lessons' names."""
        document = self.session.document
        name, progress = document.built_in, document.progress
        if not (name and document.step and self.session.studying):
            return {}
        if progress.is_put_off(document.step):
            return {name.removesuffix(ENDING): "Look at the lesson again"}
        unread = course.to_read_first(name, progress) if document.index == 0 else []
        return {each: built_in_lessons()[each].name for each in unread}

    def _show_titles(self) -> None:
        self._reason.setVisible(not self.session.document.attempt)
        titles = iter(self._titles.values())
        for button in self.buttons:
            title = next(titles, "")
            having(button, text=title, accessibleName=title, visible=bool(title))

    def _follow(self, place: int) -> None:
        self._presenter.look_up(list(self._titles)[place])
