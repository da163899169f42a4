"""The main window: it lays out the parts and routes keys to them."""

from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtCore import QByteArray, QMargins, QSettings, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QIcon, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLayout, QMainWindow, QPlainTextEdit, QWidget

from erm_gui.jobs.pool import WorkerJobs
from erm_gui.scene.scene import Scene
from erm_gui.storage.bundled import RESOURCES
from erm_gui.topics.common.commands import Command
from erm_gui.ui.course.page import CoursePage
from erm_gui.ui.frame.session import Session
from erm_gui.ui.frame.workspace import WorkspaceView
from erm_gui.ui.lessons.column import StepColumn
from erm_gui.ui.lessons.editor import LessonEditor
from erm_gui.ui.lessons.preloader import StepPreloader
from erm_gui.ui.lessons.reference import Reference
from erm_gui.ui.lessons.slide import Slide
from erm_gui.ui.lessons.task_commands import bar_during_tasks
from erm_gui.ui.painting.gallery import Gallery
from erm_gui.ui.painting.plot import Plot
from erm_gui.ui.shell import tab_order
from erm_gui.ui.shell.help import show_about, show_help
from erm_gui.ui.shell.keyboard import STEP_KEYS, Keyboard
from erm_gui.ui.shell.menus import Menus
from erm_gui.ui.shell.parts import WindowParts
from erm_gui.ui.shell.toolbar import PointerWatch, Toolbar
from erm_gui.ui.shell.window_commands import window_commands
from erm_gui.ui.style.properties import column, having
from erm_gui.ui.widgets import dialogs
from erm_gui.ui.widgets.commands import Action
from erm_gui.words.notation import put_in_force

ROOMY_SCREEN_HEIGHT = 900


class Window(QMainWindow):
    """Without settings it has no user: it is being drawn to a file."""

    def __init__(self, scene: Scene, jobs: WorkerJobs, settings: QSettings | None = None) -> None:
        super().__init__()
        having(self, windowIcon=QIcon(str(RESOURCES / "icon.svg")), acceptDrops=True)
        self.session, self._settings = Session(scene, jobs, self), settings
        parts = self.parts = WindowParts(self, self.session, settings)
        declared = window_commands(parts) | self._own_commands()
        self.commands = {name: Action(each, self) for name, each in declared.items()}
        bar_during_tasks(self.session, self.commands, parts.stack.spaces.values())
        self.slide = Slide(parts.stack, self.commands)
        self.lesson_editor: LessonEditor | None = None  # built when first opened
        self._column: StepColumn | None = None  # likewise
        self.course: CoursePage | None = None  # likewise
        self._row = having(QHBoxLayout(row := QWidget()), spacing=0, contentsMargins=QMargins())
        self.preloader = StepPreloader(self.session, parts.stack) if settings else None
        self._has_shut_down = False
        offers = [parts.launch_and_quit.offers] if parts.launch_and_quit else []
        self._banners = [*offers, parts.banner]
        self._private = column(*offers)  # not for the hall
        # Under the picture, a banner comes and goes without moving the controls.
        self._pages = column(self.slide)
        self._row.addWidget(column(self._pages, parts.banner, self._private), 1)
        self.setCentralWidget(row)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.toolbar = Toolbar(
            parts.stack, parts.presenter, self.commands, Menus(self, self.commands, parts)
        )
        self.addToolBar(self.toolbar)
        self.resize(self.screen().availableSize() * 0.92)
        if self.screen().availableSize().height() < ROOMY_SCREEN_HEIGHT and settings:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self._pointer = PointerWatch(self, self._show_chrome)
        self._keyboard = Keyboard(self, parts, self.step)
        self._recall_layout()
        self.session.refreshing.connect(self._refresh)
        self.session.progressed.connect(self.toolbar.show_progress)
        parts.stack.setFocus()
        self._refresh()

    @property
    def workspace(self) -> WorkspaceView:
        return self.parts.stack.front

    def column(self) -> StepColumn:
        if self._column is None:
            parts = self.parts
            self._column = StepColumn(
                parts.stack, parts.presenter, self.commands, parts.signing.sign
            )
            self._row.insertWidget(0, self._column)
        return self._column

    def begin(self, path: Path | None = None, lesson: str = "", resume: bool = True) -> None:
        """With a file, a built-in lesson, or else perhaps what was open last time."""
        assert self.parts.launch_and_quit and self._settings
        self.parts.launch_and_quit.begin(resume=resume and not (path or lesson))
        if path:
            self.parts.files.open(path)
        elif lesson:
            self.parts.presenter.open_built_in(lesson)
        elif (
            resume
            and not self._settings.contains("geometry")
            and all(b.isHidden() for b in self._banners)
        ):
            self.parts.presenter.show_course()

    def step(self, direction: int) -> None:
        """What the clicker does."""
        if self.parts.projector.blackout.isVisible():
            self.parts.projector.blackout.hide()
        elif self.course and self.parts.presenter.shows_course:
            self.course.scroll_by(direction)
        else:
            self.parts.presenter.move(direction)

    def back_out(self) -> None:
        projector, stack = self.parts.projector, self.parts.stack
        overlays = projector.blackout, projector.spotlight, projector.pen
        if overlay := next((each for each in overlays if each.isVisible()), None):
            overlay.hide()
        elif self.parts.presenter.shows_course:
            self.parts.presenter.explore()
        elif isinstance(self.focusWidget(), Plot | Gallery | QPlainTextEdit):
            stack.setFocus()
        elif self.slide.stated:
            self.slide.toggle_statements()
        elif self.session.document.open_problem or not self.workspace.back_out():
            (stack.toggle_enlarged if stack.has_enlarged_panel else projector.leave)()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.parts.files.take(event.mimeData())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Only keys that the focused control had no use for arrive here."""
        if event.key() in STEP_KEYS:
            self.step(STEP_KEYS[event.key()])

    def focusNextPrevChild(self, forward: bool) -> bool:
        panels = [panel for panel in self.workspace.panels_in_view if panel.window() is self]
        controls = [] if self.workspace.docks[0].isFloating() else [self.workspace.controls]
        step, course = self._column, [self.course] if self.course else []
        words, ways = (
            ([*step.words, step.task], [step.detours, step.trying, step.foot]) if step else ([], [])
        )
        middle = *words, *panels, self.slide.cards, *ways, *controls
        first = tab_order.chain([*course, *middle, self.toolbar, *self._banners, self.slide.header])
        if first and forward and self.focusWidget() in (self.parts.stack, self, None):
            first.setFocus(Qt.FocusReason.TabFocusReason)
            return True
        return super().focusNextPrevChild(forward)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.parts.projector.follow_window()
        self.session.request_refresh()

    def closeEvent(self, event: QCloseEvent) -> None:
        parts = self.parts
        if self._has_shut_down:
            return
        parts.projector.leave()
        self.session.player.pause()
        end = (
            partial(parts.launch_and_quit.end, self._shut_down)
            if parts.launch_and_quit
            else self._shut_down
        )
        is_exporting = parts.exporter.busy or parts.printer.busy or parts.grader.is_writing
        if parts.launch_and_quit and is_exporting:
            text = "An export is not finished, and quitting drops it."
            dialogs.confirm(self, "Not finished", text, "Quit anyway", end)
        else:
            end()
        event.setAccepted(self._has_shut_down)

    def _shut_down(self) -> None:
        self._has_shut_down = True
        self._remember_layout()
        self.parts.exporter.cancel()
        self.parts.printer.stop()
        self.parts.grader.stop()
        self.session.close()
        put_in_force(self.parts.notations.chosen)
        for dock in (dock for space in self.parts.stack.spaces.values() for dock in space.docks):
            if dock.isFloating():
                dock.hide()
        self.close()  # if a question came between

    def _list_steps(self) -> None:
        if (console := self.parts.console) and console.isVisible():
            console.choose_step()
        else:
            self.slide.show_steps(self.toolbar.track if self.session.studying else self.slide.place)

    def _own_commands(self) -> dict[str, Command]:
        def help_on(page: int) -> None:
            show_help(self.parts.stack, self.commands, page)

        presenter = self.parts.presenter
        on, back = partial(self.step, 1), partial(self.step, -1)
        meaning = "The lesson’s next step, or else the workspace’s"
        return {
            "on-a-step": Command("Next", meaning, on, ("PgDown",), glyph=lambda: "next"),
            "back-a-step": Command(
                "Previous", "One step back", back, ("PgUp",), glyph=lambda: "previous"
            ),
            "steps": Command(
                "Go to a Step…",
                "List the lesson’s steps",
                self._list_steps,
                ("G",),
                enabled=lambda: bool(self.session.document.steps),
                short="Steps",
            ),
            "short-path": Command(
                "Take the Short Path",
                "The clicker passes over optional steps",
                presenter.toggle_short_path,
                checked=lambda: presenter.short_path,
            ),
            "statements": Command(
                "Show the Mathematics",
                "The definitions and theorems behind the panel under the pointer",
                lambda: self.slide.toggle_statements(),
                ("M",),
                checked=lambda: bool(self.slide.stated),
            ),
            "reference": Command(
                "Definitions and Theorems",
                "All that the lessons state",
                lambda: dialogs.show_page(
                    self,
                    "Definitions and Theorems",
                    Reference(self.session),
                    self.session.theme.px(960),
                ),
            ),
            "back": Command("Back Out", "Leave one level", self.back_out, ("Esc",)),
            "keys": Command("Keys", "List the keys", partial(help_on, 0), ("F1",)),
            "glossary": Command("Glossary", "What the symbols mean", partial(help_on, 1)),
            "about": Command(
                "About ERM Lab",
                "Version, credits and licenses",
                lambda: show_about(self, self.session.theme),
            ),
            "quit": Command("Quit", "Close ERM Lab", self.close, ("Ctrl+Q",)),
        }

    def _refresh(self) -> None:
        parts, document = self.parts, self.session.document
        parts.files.refresh()
        parts.notations.refresh()
        parts.grader.refresh()
        focus, front = self.focusWidget(), self.workspace
        parts.stack.setCurrentWidget(front)
        parts.presenter.refresh()
        parts.progress.refresh()
        for action in self.commands.values():
            action.refresh(self.session.theme)
        self.toolbar.refresh()
        if parts.launch_and_quit:
            parts.launch_and_quit.recovery.note_change()
        name = document.title.replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] – ERM Lab" if name else "ERM Lab[*]")
        is_changed = document.modified or document.has_changed_picture
        self.setWindowModified(is_changed or bool(document.unsaved_answers()))
        self._refresh_editor()
        self._refresh_column()
        self._refresh_course()
        is_held = self.session.studying and self.column().holds_statements
        self.slide.refresh(not (is_held or parts.presenter.is_aside))
        self._private.setHidden(self.session.projecting)
        for space in parts.stack.spaces.values():
            space.refresh(in_front=space is front)
        self._show_chrome()
        parts.exporter.refresh()
        is_lost = self.focusWidget() is not focus or (focus is parts.stack and focus.isHidden())
        if is_lost:  # it was hidden, and its heir would take the arrows
            (self if parts.stack.isHidden() else parts.stack).setFocus()
        following = parts.presenter.neighbor(1)
        if self.preloader and following is not None and parts.presenter.is_at_rest:
            self.preloader.run(document.on_arrival(following))

    def _show_chrome(self) -> None:
        """The hall sees the lecture alone, until the pointer goes to the top of the screen."""
        lecturing = self.session.projecting and bool(self.session.document.steps)
        shown = self._pointer.wants_chrome(lecturing)
        if shown == self.slide.buttons.isHidden():
            self.toolbar.setVisible(shown)
            self.slide.buttons.setVisible(shown)
            self.session.request_refresh()
        for dock in self.workspace.docks:
            dock.buttons.setVisible(shown)

    def _refresh_editor(self) -> None:
        wanted = self.session.document.editing and not self.session.projecting
        if wanted and self.lesson_editor is None:
            self.lesson_editor = LessonEditor(
                self.parts.stack, self.parts.presenter, self.commands, self.parts.notations.offered
            )
            self.addDockWidget(self.lesson_editor.home, self.lesson_editor)
        if self.lesson_editor:
            self.lesson_editor.setVisible(wanted)
            if wanted:
                self.lesson_editor.refresh()

    def _refresh_column(self) -> None:
        session, document = self.session, self.session.document
        wanted = session.studying or bool(document.attempt) or document.is_homework
        wanted &= not self.parts.presenter.is_aside
        if wanted or self._column:
            step = self.column()
            place = -1 if session.projecting else 0
            if step.stands_alone and not self.slide.isAncestorOf(step):
                self.slide.hold(step)
            elif not step.stands_alone and self._row.indexOf(step) != place % 2:
                self._row.removeWidget(step)
                self._row.insertWidget(place, step)
            step.setVisible(wanted)
        if wanted:
            self.column().refresh()

    def _refresh_course(self) -> None:
        parts, wanted = self.parts, self.parts.presenter.shows_course
        if wanted and self.course is None:
            self.course = CoursePage(parts.stack, parts.presenter, parts.progress)
            cast(QLayout, self._pages.layout()).addWidget(self.course)
        self.slide.setHidden(wanted)
        if self.course:
            self.course.setVisible(wanted)
            if wanted:
                self.course.refresh()

    def _remember_layout(self) -> None:
        if settings := self._settings:
            settings.setValue("geometry", self.saveGeometry())
            for name, space in self.parts.stack.spaces.items():
                settings.setValue(f"docks/{name}", space.arrangement())

    def _recall_layout(self) -> None:
        settings = self._settings
        if settings and settings.contains("geometry"):

            def saved(key: str) -> QByteArray:
                value = settings.value(key)
                return value if isinstance(value, QByteArray) else QByteArray()

            self.restoreGeometry(saved("geometry"))
            self.setWindowState(self.windowState() & ~Qt.WindowState.WindowFullScreen)
            for name, space in self.parts.stack.spaces.items():
                space.arrange(saved(f"docks/{name}"))
