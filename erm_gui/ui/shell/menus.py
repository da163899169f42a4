"""Where the commands appear."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from erm_gui.lessons.built_in_lessons import LECTURES, built_in_lessons, short_lessons
from erm_gui.lessons.lesson import Lesson
from erm_gui.ui.shell.parts import WindowParts

Groups = Sequence[Sequence[QAction]]


class Menus:
    """The toolbar has some of them too, since a projector shows no menu bar."""

    def __init__(
        self, window: QMainWindow, commands: Mapping[str, QAction], parts: WindowParts
    ) -> None:
        self._window = window

        def own(*names: str) -> list[QAction]:
            return [commands[name] for name in names]

        files, spaces = parts.files, parts.stack.spaces.values()
        recent = _listing(window, "Open Recent", partial(files.recent.list_in, files.open))
        examples = _listing(window, "Real Examples", files.list_examples)
        numbers = _listing(window, "Export Numbers", parts.exporter.list_sheets)
        displays = _listing(window, "Projector Display", parts.projector.list_displays)
        themes = self._menu("Theme", [own("system", "light", "dark")]).menuAction()
        sizes = self._menu("Size", [own("larger", "smaller", "normal")]).menuAction()
        notations = _listing(window, "Notation", partial(parts.notations.list_in, files.open))
        file = [
            [*own("new", "open"), recent, examples],
            own("save", "save-as", "save-distribution"),
            [*own("export"), numbers],
            own("quit"),
        ]
        view: Groups = [
            [action for space in spaces for action in space.switches.values()],
            own("fill", "statements", "reset-layout"),
            [themes, sizes, notations],
            [*own("present"), displays, *own("blank", "spotlight", "pen", "wipe")],
        ]
        places = own(*(f"go-{space.name}" for space in spaces), "truth")
        list_exercises = partial(parts.progress.list_exercises, parts.presenter.open_built_in)
        in_a_lesson = [
            own("on-a-step", "back-a-step", "steps", "short-path", "restore-step"),
            own("check", "hint", "solution", "another", "save-answers"),
        ]
        homework = self._menu("Homework", [own("hand-out", "grade-zip", "grade")]).menuAction()
        commands["grade"].changed.connect(
            lambda: homework.setVisible(commands["grade"].isVisible())
        )
        lessons = [
            [_listing(window, "Exercises", list_exercises)],
            [self._menu("This Lesson", in_a_lesson).menuAction(), *own("end-lesson")],
            own("new-lesson", "edit-lesson", "save-lesson", "handout", "key"),
            [homework],
        ]
        self.view = self._menu("&View", [places, *view])
        self.lessons = self._menu("&Lessons", lessons)
        add_built_in = partial(_add_built_in, self.lessons, parts.presenter.open_built_in)
        self.lessons.aboutToShow.connect(add_built_in, Qt.ConnectionType.SingleShotConnection)
        self.data = self._menu(
            "Your data", [[*own("open", "paste"), examples], own("save-distribution")]
        )
        for menu in (
            self._menu("&File", file),
            self._menu("&Edit", [own("undo", "redo"), own("copy", "paste")]),
            self.view,
            self._menu("E&xperiment", [space.every_command for space in spaces]),
            self.lessons,
            self._menu("&Help", [own("keys", "glossary", "reference", "about")]),
        ):
            window.menuBar().addMenu(menu)
        window.addActions(own("back"))

    def _menu(self, title: str, groups: Groups) -> QMenu:
        menu = QMenu(title, self._window, toolTipsVisible=True)
        for group in groups:
            menu.addSeparator()
            menu.addActions(group)
            self._window.addActions(group)  # keys keep working while the menu bar is hidden
        return menu


def _retitle(action: QAction, number: str, lesson: Lesson) -> None:
    action.setText(number + lesson.name)


def _add_built_in(menu: QMenu, start: Callable[[str], None]) -> None:
    """A group for each lecture. Reading them for their titles would slow the launch."""
    rest = menu.actions()[0]
    for name, lesson in built_in_lessons().items():
        number = "" if name in LECTURES else f"{short_lessons().index(name) + 1}. "
        action = QAction(menu)
        retitle = partial(_retitle, action, number, lesson)
        menu.aboutToShow.connect(retitle)  # the notation may have changed
        retitle()
        action.triggered.connect(partial(start, name))
        menu.insertAction(rest, action)
        if name in LECTURES[:-1]:
            menu.insertSeparator(rest)


def _listing(owner: QWidget, title: str, fill: Callable[[QMenu], None]) -> QAction:
    """A menu that is filled when it opens."""
    menu = QMenu(title, owner)
    menu.aboutToShow.connect(lambda: fill(menu))
    return menu.menuAction()
