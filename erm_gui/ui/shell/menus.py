"""Where the commands appear."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from erm_gui.lessons.built_in_lessons import LECTURES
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
        displays = _listing(window, "Display", parts.projector.list_displays)
        themes = self._submenu("Theme", [own("system", "light", "dark")])
        sizes = self._submenu("Size", [own("larger", "smaller", "normal")])
        notations = _listing(window, "Notation", partial(parts.notations.list_in, files.open))
        file = [
            [*own("new", "open"), recent],
            own("save", "save-as"),
            [*own("export"), numbers],
            own("quit"),
        ]
        places = self._submenu("Workspace", [own(*(f"go-{space.name}" for space in spaces))])
        view: Groups = [
            [places, *own("truth")],
            [action for space in spaces for action in space.switches.values()],
            own("fill", "statements", "reset-layout"),
            [themes, sizes, notations],
        ]
        # A command without a key has its button among the controls.
        experiment = [list(filter(QAction.shortcuts, space.every_command)) for space in spaces]
        start = parts.presenter.open_built_in
        lectures = [QAction(f"Lecture {number}", window) for number in range(1, len(LECTURES) + 1)]
        for action, name in zip(lectures, LECTURES, strict=True):
            action.triggered.connect(lambda _=False, name=name: start(name))
        in_a_lesson = [
            own("on-a-step", "back-a-step", "steps", "restore-step"),
            own("check", "hint", "solution", "another", "save-answers"),
            own("end-lesson"),
        ]
        homework = self._submenu("Homework", [own("key", "hand-out"), own("grade-zip", "grade")])
        commands["grade"].changed.connect(
            lambda: homework.setVisible(commands["grade"].isVisible())
        )
        in_the_hall = [
            [*own("present"), displays, *own("short-path")],
            own("blank", "spotlight", "pen", "wipe"),
        ]
        teach = [
            own("new-lesson", "edit-lesson", "save-lesson", "handout"),
            [homework, self._submenu("Projector", in_the_hall)],
        ]
        self.view = self._menu("&View", view)
        lessons = self._menu(
            "&Lessons",
            [
                [*own("course"), self._submenu("Whole Lectures", [lectures])],
                [self._submenu("This Lesson", in_a_lesson)],
            ],
        )
        teaching = self._menu("&Teach", teach)
        self.more = self._menu("More", [[lessons.menuAction(), teaching.menuAction()]])
        self.data = self._menu(
            "Your data", [[*own("open", "paste"), examples], own("save-distribution")]
        )
        for menu in (
            self._menu("&File", file),
            self._menu("&Edit", [own("undo", "redo"), own("copy", "paste")]),
            self.view,
            self._menu("E&xperiment", experiment),
            lessons,
            teaching,
            self._menu(
                "&Help", [own("tour", "course"), own("keys", "glossary", "reference", "about")]
            ),
        ):
            window.menuBar().addMenu(menu)
        window.addActions(own("back"))

    def _submenu(self, title: str, groups: Groups) -> QAction:
        return self._menu(title, groups).menuAction()

    def _menu(self, title: str, groups: Groups) -> QMenu:
        menu = QMenu(title, self._window, toolTipsVisible=True)
        for group in groups:
            menu.addSeparator()
            menu.addActions(group)
            self._window.addActions(group)  # keys keep working while the menu bar is hidden
        return menu


def _listing(owner: QWidget, title: str, fill: Callable[[QMenu], None]) -> QAction:
    """A menu that is filled when it opens."""
    menu = QMenu(title, owner)
    menu.aboutToShow.connect(lambda: fill(menu))
    return menu.menuAction()
