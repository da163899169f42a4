"""The commands that work in every workspace."""

from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from erm_gui.ui.export.exporter import ExportDialog
from erm_gui.ui.frame.workspace import Workspace
from erm_gui.ui.shell.about import show_about
from erm_gui.ui.shell.appearance import SCHEMES
from erm_gui.ui.shell.help import show_help
from erm_gui.ui.widgets.commands import Action, Command

if TYPE_CHECKING:
    from erm_gui.ui.shell.window import Window


def window_commands(window: "Window") -> dict[str, Action]:
    groups = _files(window), _view(window), _lessons(window), _places(window)
    return {name: Action(each, window) for group in groups for name, each in group.items()}


def _files(window: "Window") -> dict[str, Command]:
    session, history, keeper = window.session, window.session.history, window.keeper
    return {
        "open": Command(
            "Open…", "A scene, lesson, distribution or table", keeper.choose, ("Ctrl+O",)
        ),
        "paste": Command(
            "Paste a Table",
            "Take rows from the clipboard, as copied from a spreadsheet",
            lambda: keeper.take(QGuiApplication.clipboard().mimeData() or QMimeData()),
            ("Ctrl+V",),
        ),
        "save": Command(
            "Save", "Keep the scene, or the lesson that you are writing", keeper.save, ("Ctrl+S",)
        ),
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
        "keys": Command("Keys", "List the keys", partial(show_help, window, 0), ("F1",)),
        "glossary": Command("Glossary", "What the symbols mean", partial(show_help, window, 1)),
        "about": Command(
            "About ERM Lab",
            "Version, credits and licenses",
            lambda: show_about(window, window.session.theme),
        ),
    }


def _view(window: "Window") -> dict[str, Command]:
    session, projector, appearance = window.session, window.projector, window.appearance
    schemes = {
        scheme: Command(
            title,
            "The colors of the window",
            partial(appearance.choose, scheme),
            checked=partial(lambda scheme: appearance.scheme == scheme, scheme),
        )
        for scheme, title in SCHEMES.items()
    }
    return schemes | {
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
            projector.blackout.toggle,
            ("B", "."),
            enabled=lambda: projector.active,
        ),
        "back": Command("Back Out", "Leave one level", window.back_out, ("Esc",)),
        "reset-layout": Command("Reset Layout", "Put every panel back", window.reset_layout),
        "spotlight": Command(
            "Spotlight",
            "Dim all but what is around the pointer",
            projector.spotlight.toggle,
            ("S",),
            checked=projector.spotlight.isVisible,
        ),
        "fill": Command(
            "Fill the Window",
            "With the panel under the pointer or in focus; again to come back",
            window.toggle_enlarged,
            ("F",),
            checked=lambda: window.has_enlarged_panel,
            short="Filled",
        ),
        "larger": Command(
            "Larger", "Scale everything up", partial(appearance.zoom, 1), ("Ctrl++", "Ctrl+=")
        ),
        "smaller": Command(
            "Smaller", "Scale everything down", partial(appearance.zoom, -1), ("Ctrl+-",)
        ),
        "normal": Command(
            "Normal Size", "Undo the scaling", partial(appearance.zoom, 0), ("Ctrl+0",)
        ),
    }


def _lessons(window: "Window") -> dict[str, Command]:
    presenter, author = window.presenter, window.author

    def in_lesson() -> bool:
        return presenter.step is not None

    return {
        "on-a-step": Command(
            "Next",
            "The lesson’s next step, or else the workspace’s",
            partial(window.step, 1),
            ("PgDown",),
            glyph=lambda: "next",
        ),
        "back-a-step": Command(
            "Previous",
            "One step back",
            partial(window.step, -1),
            ("PgUp",),
            glyph=lambda: "previous",
        ),
        "steps": Command(
            "Go to a Step…",
            "List the lesson’s steps",
            lambda: window.lesson_bar.counter.showMenu(),
            ("G",),
            enabled=in_lesson,
        ),
        "restore-step": Command(
            "Restore the Step",
            "Bring back the picture that the caption is about",
            presenter.restore,
            ("Home",),
            enabled=lambda: presenter.departed or bool(presenter.step and presenter.step.play),
            short="Restore",
        ),
        "end-lesson": Command(
            "End the Lesson",
            "Go back to the scene from before it",
            partial(author.after_saving, presenter.end),
            short="End",
            enabled=lambda: presenter.lesson is not None,
        ),
        "new-lesson": Command("New Lesson", "Make one of your own, a view at a time", author.new),
        "edit-lesson": Command(
            "Edit This Lesson",
            "Add, reorder and caption its steps",
            author.toggle_editing,
            checked=lambda: author.editing,
            enabled=lambda: presenter.lesson is not None,
        ),
        "save-lesson": Command(
            "Save Lesson As…",
            "As one file, to hand to students",
            author.save_as,
            enabled=in_lesson,
            short="Save as…",
        ),
        "handout": Command(
            "Export a Handout…",
            "A PDF with one step on each page",
            window.printer.choose,
            enabled=lambda: in_lesson() and not window.printer.busy,
            short="Handout…",
        ),
    }


def _places(window: "Window") -> dict[str, Command]:
    """The workspaces and their docks."""

    def toggle(space: Workspace[Any], name: str) -> None:
        space.open_dock(name, not space.is_open(name))

    session, commands = window.session, {}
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
                partial(toggle, space, dock.name),
                checked=partial(space.is_open, dock.name),
            )
    return commands
