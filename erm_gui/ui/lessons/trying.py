"""The few controls that a step is about, and the way to all the others."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QPushButton

from erm_gui.lessons.step_controls import controls_named
from erm_gui.scene.scene import Scene
from erm_gui.ui.frame.controls import add_controls
from erm_gui.ui.frame.form import Form
from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.commands import Action


class LoneControls(Form):
    def title_of(self, action: Action) -> str:
        """A word such as "Edit" makes sense only under its heading."""
        words = sum(map(str.isalpha, action.iconText().split()))
        return action.iconText() if words > 1 or action.command.glyph else action.text()


class Trying(Form):
    def __init__(self, stack: Stack) -> None:
        session = stack.front.session
        document = session.document
        super().__init__(
            session,
            lambda _: session.studying and not (document.open_problem or document.has_no_picture),
        )
        self._stack, self.own = stack, LoneControls(session)
        self._built_for: object = None
        self.all, self.restore = (
            having(QPushButton(text), objectName="link", focusPolicy=Qt.FocusPolicy.TabFocus)
            for text in ("All controls", "Restore the picture")
        )
        having(self.restore, toolTip="Bring back the one that the words are about (Home)")
        self.all.clicked.connect(lambda: stack.front.switches[stack.front.docks[0].name].trigger())
        self.restore.clicked.connect(lambda: document.go_to(document.index))
        self._column.addWidget(self.own)
        self._column.addLayout(links := QHBoxLayout())
        links.addWidget(self.all)
        links.addStretch(1)
        links.addWidget(self.restore)
        self.on_refresh(self._update)

    def _update(self, scene: Scene) -> None:
        front, document = self._stack.front, self.session.document
        names = document.step.controls if document.step else ()
        if (front.topic, names) != self._built_for:
            self._built_for, old = (front.topic, names), self.own
            self.own = LoneControls(self.session)
            controls = controls_named(names, front.topic, front.commands, self.session.jobs)
            add_controls(self.own, controls, front.topic, front.commands)
            self._column.replaceWidget(old, self.own)
            old.hide()
            old.deleteLater()
            self.own.setVisible(bool(controls))
        self.own.refresh(scene)
        title, arrow = ("All controls", "▸") if front.shows_only_a_step else ("Fewer controls", "◂")
        having(self.all, text=f"{title} {arrow}", accessibleName=title)
        self.restore.setVisible(document.departed)
