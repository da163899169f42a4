"""The lecturer's own screen, while the window is on the projector."""

import time
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QEvent, QLocale, QMargins, Qt, QTime, QTimer
from PySide6.QtGui import QKeyEvent, QResizeEvent, QScreen
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLabel, QWidget

from erm_gui.jobs.instant import Pace
from erm_gui.lessons.lesson import Step
from erm_gui.lessons.markup import read
from erm_gui.teaching.checker import step_facts
from erm_gui.topics.facts import Facts
from erm_gui.ui.export.scene_picture import ScenePicture
from erm_gui.ui.frame.form import Form
from erm_gui.ui.frame.session import Session
from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.lessons.presenter import Presenter
from erm_gui.ui.lessons.step_list import StepList
from erm_gui.ui.shell import wayland
from erm_gui.ui.shell.mirror import PAUSE_MILLISECONDS, Mirror
from erm_gui.ui.style.properties import having
from erm_gui.ui.style.style_sheet import style_sheet
from erm_gui.ui.widgets.captions import ElidedLabel
from erm_gui.ui.widgets.cards import BlockView, Passage, fitted
from erm_gui.ui.widgets.scrolling import ControlScroller

STYLE = """
    #clock { font-size: 22px; font-weight: bold; }
    #heading { font-size: 15px; }
"""
CONTROLS_WIDTH = 250


class Console(QWidget):
    """It has no parent, which would lend it the projector's sizes and keep it on that screen."""

    def __init__(self, stack: Stack, presenter: Presenter) -> None:
        super().__init__()
        having(self, windowTitle="Console – ERM Lab", windowIcon=stack.window().windowIcon())
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._stack, self._session = stack, stack.front.session
        self._presenter = presenter
        self._desk = Session(self._session.scene, self._session.jobs, self)
        self._desk.mute()
        self._desk.document = self._session.document  # the same scene, at another scale
        self._forms: dict[str, Form] = {}
        self._began = time.monotonic()

        self.now, self.next = ElidedLabel(), ElidedLabel()
        self.mirror = Mirror(stack.window())
        self.preview = ScenePicture(
            "The next step’s picture", stack, (640, 480), PAUSE_MILLISECONDS
        )
        self.coming = BlockView("The next step’s text")
        self.notes = BlockView("Speaker’s notes")
        self.clock, self.elapsed = (having(QLabel(), objectName="clock") for _ in range(2))
        self.steps = StepList(self._session)
        self.steps.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves ↑ and ↓ to the clicker
        self.steps.chosen.connect(self.setFocus)
        self.controls = having(Form(self._desk), contentsMargins=QMargins(0, 0, 6, 0))
        self._scroller = ControlScroller(self.controls)
        self._lay_out()

        ticks = QTimer(self, interval=250)
        ticks.timeout.connect(self._tell_time)
        ticks.start()
        self._tell_time()
        self._session.refreshing.connect(self._refresh)
        self.setFocus()

    def open_on(self, screen: QScreen) -> None:
        wayland.withdraw(self)  # a maximized window would stay where it is
        self.setWindowState(Qt.WindowState.WindowNoState)
        self.setScreen(screen)
        self.setGeometry(screen.availableGeometry().marginsRemoved(QMargins(40, 40, 40, 40)))
        # Wayland lets a window choose its screen only by filling it.
        (self.showFullScreen if wayland.in_use() else self.showMaximized)()
        self._session.request_refresh()

    def put_away(self) -> None:
        self._session.refreshing.disconnect(self._refresh)
        self.preview.expect(None)
        self.hide()
        self.deleteLater()

    def choose_step(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.activateWindow()
        self.steps.setFocus()
        self.steps.scrollTo(self.steps.currentIndex(), StepList.ScrollHint.PositionAtCenter)

    def event(self, event: QEvent) -> bool:
        """Esc leaves a box or the list, before it would leave projector mode."""
        if (
            isinstance(event, QKeyEvent)
            and event.key() == Qt.Key.Key_Escape
            and self.focusWidget() not in (self, None)
        ):
            if event.type() == QEvent.Type.KeyPress:
                self.setFocus()
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Space and the arrows. The other keys are shortcuts, which work in any window."""
        self._stack.window().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._session.request_refresh()

    def _lay_out(self) -> None:
        clocks = having(QHBoxLayout(), contentsMargins=QMargins(0, 0, 6, 0))
        clocks.addWidget(having(self.clock, toolTip="The time of day"), 1)
        clocks.addWidget(having(self.elapsed, toolTip="Since projecting began"))
        grid = self._grid = having(QGridLayout(self), horizontalSpacing=14)
        grid.addLayout(clocks, 0, 0)
        grid.addWidget(self._scroller, 1, 0, 2, 1)
        grid.addWidget(self.now, 0, 1)
        grid.addWidget(self.mirror, 1, 1)
        grid.addWidget(self.notes, 2, 1)
        grid.addWidget(self.next, 0, 2)
        grid.addWidget(self.preview, 1, 2)
        grid.addWidget(self.coming, 1, 2)
        grid.addWidget(self.steps, 2, 2)
        grid.setColumnStretch(1, 2)
        grid.setRowStretch(1, 3)

    def _refresh(self) -> None:
        if self.isHidden():
            return
        session, front = self._session, self._stack.front
        theme = self._desk.theme = replace(session.theme, scale=1.0)
        if (style := style_sheet(theme) + STYLE) != self.styleSheet():
            self.setStyleSheet(style)
        if front.name not in self._forms:
            form = self._forms[front.name] = self.controls.part()
            front.fill(form)
        self._scroller.setHidden(bool(session.document.open_problem))  # as on the projector
        self.controls.refresh(session.scene)
        needed = self.controls.minimumSizeHint().width() + theme.px(12)
        self._scroller.setFixedWidth(max(CONTROLS_WIDTH, needed))
        step = session.document.step
        for widget in (self.next, self.notes, self.steps):
            widget.setVisible(step is not None)
        self._grid.setColumnStretch(2, int(step is not None))
        self._grid.setRowStretch(2, 2 if step else 0)
        self.steps.refresh()
        self._grid.activate()
        if step is None:
            self.now.say("On the projector")
        self._show_next(self._show_lesson(step) if step else None)

    def _show_lesson(self, step: Step) -> Step | None:
        """Returns the step that follows."""
        document = self._session.document
        assert document.lesson
        lesson, index = document.lesson.content, document.index
        entry, lines = lesson.entry(index, with_scripts=True), step.presses
        self.now.say(f"Line {document.presses} of {lines} · {entry}" if lines > 1 else entry)
        self._write(self.notes, step.notes, step_facts(document, self._session.jobs))
        coming = self._presenter.neighbor(1)
        self.next.say(
            "This is the last step"
            if coming is None
            else f"Next: {lesson.entry(coming, with_scripts=True)}"
        )
        return None if coming is None else document.on_arrival(coming)

    def _show_next(self, step: Step | None) -> None:
        self.coming.setVisible(bool(step and step.text_only))
        self.preview.setVisible(bool(step and not step.text_only))
        scene = step.scene if step and not step.text_only else None
        self.preview.expect(scene, may_draw=self._presenter.is_at_rest)
        if step and step.text_only:
            with self._session.jobs.aside(Pace.AHEAD):
                secret = step.task.quantity if step.task else None
                facts = Facts(step.scene, self._session.jobs, secret)
                self._write(self.coming, step.caption, facts)

    def _write(self, box: BlockView, words: str, facts: Facts) -> None:
        text, room = read(words, facts), box.size().toSizeF()
        lay_out = partial(Passage, text.lines, self._desk.theme, width=room.width(), air=0.3)
        box.show_block((text, room, self._desk.theme), lambda: fitted(lay_out, 1.8, room))
        having(box, accessibleDescription=str(text))

    def _tell_time(self) -> None:
        minutes, seconds = divmod(int(time.monotonic() - self._began), 60)
        self.clock.setText(QLocale().toString(QTime.currentTime(), "H:mm"))
        self.elapsed.setText(f"{minutes} min {seconds:02} s")
