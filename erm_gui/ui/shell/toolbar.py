"""The strip along the top: the workspaces, or the lesson that is being taken, and switches."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QElapsedTimer, QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QCursor
from PySide6.QtWidgets import (
    QApplication,
    QLabel,
    QMenu,
    QProgressBar,
    QToolBar,
    QToolButton,
    QWidget,
)

from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.frame.workspace import WorkspaceView
from erm_gui.ui.lessons.presenter import Presenter
from erm_gui.ui.lessons.step_track import StepTrack
from erm_gui.ui.shell.menus import Menus
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.captions import ElidedLabel
from erm_gui.ui.widgets.commands import Action, button_for, check_box_for
from erm_gui.ui.widgets.wording import having_words

ROOMY_WIDTH = 860
PATIENCE_MILLISECONDS = 200  # a bar for shorter waits would flicker with every frame of Play
WATCH_MILLISECONDS = 120
CALLING, KEEPING = 0.04, 0.18  # shares of the height, from the top


class Toolbar(QToolBar):
    def __init__(
        self, stack: Stack, presenter: Presenter, commands: Mapping[str, Action], menus: Menus
    ) -> None:
        super().__init__("Workspaces")
        having(self, objectName="toolbar", movable=False)
        session = self._session = stack.front.session
        self._slots: dict[QAction, Callable[[], bool]] = {}
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)

        def projecting() -> bool:
            return session.projecting

        def studying() -> bool:
            return session.studying

        def has_tabs() -> bool:
            return not ((projecting() and session.document.lesson) or stack.front.shows_only_a_step)

        def has_a_picture() -> bool:
            return not (presenter.shows_course or stack.front.shows_only_a_step)

        def is_exploring() -> bool:
            return not (projecting() or studying() or presenter.shows_course)

        def lacks_controls(space: WorkspaceView) -> bool:
            is_closed = not space.is_open(space.workspace.controls)
            return space is stack.front and is_closed and is_exploring()

        def follows_steps() -> bool:
            return studying() and not presenter.is_aside

        to_course = commands["course"]
        self._add(_button("‹ Course", to_course.command.meaning, to_course.trigger), studying)
        self._add(button_for(commands["course"]), lambda: not (projecting() or studying()))
        for space in stack.spaces.values():
            self._add(button_for(commands[f"go-{space.name}"]), has_tabs)
        for space in stack.spaces.values():
            back = button_for(space.switches[space.docks[0].name])
            self._add(back, partial(lacks_controls, space))
        self.title, self.track = ElidedLabel(), StepTrack(session)
        self.title.is_news = True
        self.addWidget(self.title)  # also a spacer
        self.track.clicked.connect(commands["steps"].trigger)
        self._waiting = QElapsedTimer()
        self._count = having(QLabel(), objectName="note")
        self.progress = having(QProgressBar(), textVisible=False, accessibleName="Trials finished")
        self._count_slot, self._bar_slot = map(self.addWidget, (self._count, self.progress))

        self._add(self.track, follows_steps)

        # In projector mode these stand in for the controls.
        self._stack = stack
        self._stand_ins = {
            name: button_for(stack.front.commands[name]) for name in ("new", "toggle")
        }
        for button in self._stand_ins.values():
            self._add(button, lambda: projecting() and has_tabs() and has_a_picture())
        self._add(
            _menu_button("View", "Bring back the controls or a panel", menus.view), projecting
        )
        meaning = "Use a table as <distribution>, or save a <distribution> of your own"
        self._add(_menu_button("Your data", meaning, menus.data), is_exploring)
        more = _menu_button("More", "Lessons, and a teacher’s tools", menus.more)
        self._add(more, lambda: projecting() and not (has_tabs() and stack.has_enlarged_panel))
        self._add(
            button_for(commands["fill"]), lambda: stack.has_enlarged_panel and has_a_picture()
        )
        self._add(check_box_for(commands["truth"]), has_a_picture)
        self.addWidget(button_for(commands["projector"]))
        meaning = "This step’s picture, with all the controls"
        self.explore = _button("Explore freely", meaning, presenter.turn_aside)
        self._add(self.explore, lambda: stack.front.shows_only_a_step and follows_steps())
        self._presenter, self.way_back = presenter, _button("", "", presenter.go_back)
        self.way_back.setObjectName("main")
        self._add(self.way_back, lambda: studying() and bool(presenter.way_back))

    def refresh(self) -> None:
        session = self._session
        for slot, applies in self._slots.items():
            slot.setVisible(applies())
        self.title.say(session.document.title if self._stack.front.shows_only_a_step else "")
        if session.studying:
            self.track.refresh()
            document, way_back = session.document, self._presenter.way_back
            self.explore.setDisabled(bool(document.open_problem) or document.has_no_picture)
            having(self.way_back, text=way_back, accessibleName=way_back)
        for name, button in self._stand_ins.items() if session.projecting else ():
            if (action := self._stack.front.commands[name]) is not button.defaultAction():
                button.removeAction(button.defaultAction())
                having(button, defaultAction=action)
            having(button, accessibleName=action.text(), toolTip=action.tip)
        px = session.theme.px
        padding = px(10 if self.window().width() > px(ROOMY_WIDTH) else 4)
        if (style := f"QToolButton {{ padding: {px(4)}px {padding}px; }}") != self.styleSheet():
            self.setStyleSheet(style)
        size = QSize(1, 1) * px(16)
        for button in self.findChildren(QToolButton):
            button.setIconSize(size)

    def show_progress(self) -> None:
        done, wanted = self._session.jobs.progress
        if done == wanted:
            self._waiting.invalidate()
        elif not self._waiting.isValid():
            self._waiting.start()
        shown = done < wanted and self._waiting.hasExpired(PATIENCE_MILLISECONDS)
        self._bar_slot.setVisible(shown)
        self._count_slot.setVisible(shown and not self._session.projecting)
        if shown:
            self._count.setText(f"computing: {done:,} of {wanted:,}")
            having(self.progress, maximum=wanted, value=done)

    def _add(self, widget: QWidget, applies: Callable[[], bool]) -> None:
        self._slots[self.addWidget(widget)] = applies


def _button(title: str, meaning: str, act: Callable[[], object]) -> QToolButton:
    button = having(QToolButton(), text=title, focusPolicy=Qt.FocusPolicy.TabFocus)
    button.clicked.connect(act)
    return having(button, accessibleName=title.removeprefix("‹ "), toolTip=meaning)


def _menu_button(title: str, meaning: str, menu: QMenu) -> QToolButton:
    button = having(QToolButton(), text=title, accessibleName=title, menu=menu)
    having_words(button, toolTip=meaning)
    button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    return having(button, focusPolicy=Qt.FocusPolicy.TabFocus)


class PointerWatch:
    """Whether the pointer asks for the toolbar during a projected lesson."""

    def __init__(self, window: QWidget, look: Callable[[], None]) -> None:
        self._window, self._resting, self._asking = window, QPoint(), False
        self._timer = QTimer(window, interval=WATCH_MILLISECONDS)
        self._timer.timeout.connect(look)

    def wants_chrome(self, lecturing: bool) -> bool:
        """A pointer that merely rests where it pressed "Projector" asks for nothing."""
        if not lecturing or self._window.testAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen):
            self._timer.stop()
            return not lecturing
        if not self._timer.isActive():
            self._resting, self._asking = QCursor.pos(), False
            self._timer.start()
        if QCursor.pos() != self._resting and not QApplication.activePopupWidget():
            self._resting, place = QCursor.pos(), self._window.mapFromGlobal(QCursor.pos())
            reach = (KEEPING if self._asking else CALLING) * self._window.height()
            self._asking = self._window.rect().contains(place) and place.y() <= reach
        return self._asking
