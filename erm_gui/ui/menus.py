"""The window's own commands, and where they appear."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from erm_gui.ui import dialogs
from erm_gui.ui.commands import Action, Command
from erm_gui.ui.export.exporter import ExportDialog

if TYPE_CHECKING:
    from erm_gui.ui.window import Window


def window_commands(window: "Window") -> dict[str, Action]:
    session, history, projector = window.session, window.session.history, window.projector
    keeper = window.keeper
    commands = {
        "open": Command("Open…", "A scene, a distribution or a table", keeper.choose, ("Ctrl+O",)),
        "paste": Command(
            "Paste a Table",
            "Take rows from the clipboard, as copied from a spreadsheet",
            lambda: keeper.take(QGuiApplication.clipboard().mimeData() or QMimeData()),
            ("Ctrl+V",),
        ),
        "save": Command("Save Scene", "Keep every setting and point", keeper.save, ("Ctrl+S",)),
        "save-as": Command("Save Scene As…", "In a new file", keeper.save_as, ("Ctrl+Shift+S",)),
        "save-distribution": Command(
            "Save Distribution…",
            "Write D as a JSON file",
            keeper.save_distribution,
            obstacle=lambda: "D is a table" if session.scene.experiment.source.table else "",
        ),
        "export": Command(
            "Export a Picture…",
            "A panel as PNG, SVG or PDF",
            lambda: ExportDialog(window).open(),
            ("Ctrl+E",),
        ),
        "copy": Command(
            "Copy the Picture",
            "Put the panel under the pointer on the clipboard",
            window.exporter.copy,
            ("Ctrl+C",),
        ),
        "quit": Command("Quit", "Close ERM Lab", window.close, ("Ctrl+Q",)),
        "undo": Command(
            "Undo",
            "Take back the last change",
            partial(window.interrupt, history.undo),
            ("Ctrl+Z",),
            enabled=lambda: bool(history.past),
        ),
        "redo": Command(
            "Redo",
            "Make the change again",
            partial(window.interrupt, history.redo),
            ("Ctrl+Shift+Z", "Ctrl+Y"),
            enabled=lambda: bool(history.future),
        ),
        "truth": Command(
            "Show the Truth",
            "Switch between the truth and what a learner would see",
            partial(session.toggle, "truth"),
            ("T",),
            checked=lambda: session.scene.shows("truth"),
            short="Truth",
        ),
        "projector": Command(
            "Projector Mode",
            "Go full screen with everything larger; Esc comes back",
            projector.toggle,
            checked=lambda: projector.active,
            short="Projector",
        ),
        # Clickers send F5 again and again, so the key only ever enters.
        "present": Command("Enter Projector Mode", "Go full screen", projector.enter, ("F5",)),
        "blank": Command(
            "Blank the Screen",
            "Turn the projector black, or back",
            projector.toggle_blank,
            ("B", "."),
            enabled=lambda: projector.active,
        ),
        "back": Command("Back Out", "Leave one level", window.back_out, ("Esc",)),
        "reset-layout": Command("Reset Layout", "Put every panel back", window.reset_layout),
        "keys": Command("Keys", "List the keys", partial(_list_keys, window), ("F1",)),
        "about": Command("About ERM Lab", "Version and credits", partial(dialogs.about, window)),
    }
    for number, space in enumerate(window.workspaces.values(), 1):
        commands[f"go-{space.name}"] = Command(
            space.title,
            space.question,
            partial(window.go_to, space.name),
            (f"Ctrl+{number}",),
            checked=partial(lambda name: session.scene.view.workspace == name, space.name),
        )
        for dock in space.docks:
            commands[dock.name] = Command(
                dock.windowTitle(),
                "Show or hide this panel",
                partial(space.toggle_dock, dock.name),
                checked=partial(space.is_open, dock.name),
            )
    return {name: Action(command, window) for name, command in commands.items()}


def fill_menus(window: "Window", bar: QMenuBar) -> None:
    own, spaces = window.commands, window.workspaces.values()
    layout: dict[str, list[list[QAction]]] = {
        "&File": [
            [
                own["open"],
                _listing(bar, "Open Recent", window.keeper.list_recent),
                _listing(bar, "Real Examples", window.keeper.list_examples),
            ],
            [own["save"], own["save-as"], own["save-distribution"]],
            [own["export"], _listing(bar, "Export Numbers", window.exporter.list_sheets)],
            [own["quit"]],
        ],
        "&Edit": [[own["undo"], own["redo"]], [own["copy"], own["paste"]]],
        "&View": [
            workspace_actions(window),
            [own["truth"], own["present"], own["blank"]],
            panel_actions(window),
            [own["reset-layout"]],
        ],
        "E&xperiment": [list(space.commands.values()) for space in spaces],
        "&Help": [[own["keys"], own["about"]]],
    }
    for title, groups in layout.items():
        menu = QMenu(title, bar, toolTipsVisible=True)
        bar.addMenu(menu)
        for group in groups:
            menu.addSeparator()
            menu.addActions(group)
            window.addActions(group)  # keys keep working while the menu bar is hidden
    window.addAction(own["back"])


def workspace_actions(window: "Window") -> list[QAction]:
    return [window.commands[f"go-{name}"] for name in window.workspaces]


def panel_actions(window: "Window") -> list[QAction]:
    return [window.commands[d.name] for space in window.workspaces.values() for d in space.docks]


def data_actions(window: "Window") -> list[QAction]:
    examples = _listing(window, "Real Examples", window.keeper.list_examples)
    own = window.commands
    return [own["open"], own["paste"], examples, own["save-distribution"]]


def _listing(owner: QWidget, title: str, fill: Callable[[QMenu], None]) -> QAction:
    """A menu that is filled when it opens."""
    menu = QMenu(title, owner)
    menu.aboutToShow.connect(lambda: fill(menu))
    return menu.menuAction()


def _list_keys(window: "Window") -> None:
    dialogs.keys(window, [*window.workspace.commands.values(), *window.commands.values()])
