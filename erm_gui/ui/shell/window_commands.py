"""The commands that work in every workspace."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from erm_gui.lessons.built_in_lessons import TOUR
from erm_gui.scene.history import History
from erm_gui.scene.scene import TRUTH
from erm_gui.topics.common.commands import Command, doing
from erm_gui.ui.export.dialog import ExportDialog
from erm_gui.ui.files.handing_out import hand_out_lesson
from erm_gui.ui.lessons.task_commands import task_commands
from erm_gui.ui.shell.appearance import SCHEMES
from erm_gui.ui.shell.parts import WindowParts
from erm_gui.ui.widgets import dialogs

NOT_IN_A_STUDENTS_COPY = (
    *("save-as", "save-distribution", "new-lesson", "edit-lesson", "save-lesson"),
    *("key", "hand-out", "grade-zip", "grade", "check", "solution", "another"),
)


def window_commands(parts: WindowParts) -> dict[str, Command]:
    commands = _files(parts) | _view(parts) | _lessons(parts) | _tasks(parts) | _places(parts)
    document = parts.session.document
    return commands | {
        name: replace(commands[name], exists=lambda: not document.is_students_copy)
        for name in NOT_IN_A_STUDENTS_COPY
    }


def _files(parts: WindowParts) -> dict[str, Command]:
    session, document, files = parts.session, parts.session.document, parts.files
    no_mixture = "<distribution> is a table"

    def travel(move: Callable[[History], None]) -> None:
        session.player.pause()
        move(document.history)

    return {
        "new": Command(
            "Start Afresh", "Go back to the first picture", files.start_afresh, ("Ctrl+N",)
        ),
        "open": Command(
            "Open…", "A scene, lesson, notation, distribution or table", files.choose, ("Ctrl+O",)
        ),
        "paste": Command(
            "Paste a Table or Points",
            "Rows copied from a spreadsheet, or a few points to shatter",
            lambda: files.take(QGuiApplication.clipboard().mimeData() or QMimeData()),
            ("Ctrl+V",),
        ),
        "save": Command(
            "Save", "Keep the scene, or the lesson that you are writing", files.save, ("Ctrl+S",)
        ),
        "save-as": Command(
            "Save Scene As…", "In a new file", files.save_scene_as, ("Ctrl+Shift+S",)
        ),
        "save-distribution": Command(
            "Save Distribution…",
            "Write <distribution> as a JSON file",
            files.save_distribution,
            obstacle=lambda: no_mixture if session.scene.experiment.source.table else "",
        ),
        "export": Command(
            "Export a Picture…",
            "A panel as PNG, SVG or PDF, or its animation as GIF",
            lambda: dialogs.present(ExportDialog(parts.exporter, parts.stack)),
            ("Ctrl+E",),
        ),
        "copy": Command(
            "Copy the Picture",
            "Put the panel under the pointer on the clipboard",
            parts.exporter.copy,
            ("Ctrl+C",),
        ),
        "undo": Command(
            "Undo",
            "Take back the last change",
            partial(travel, History.undo),
            ("Ctrl+Z",),
            enabled=lambda: bool(document.history.past),
        ),
        "redo": Command(
            "Redo",
            "Make the change again",
            partial(travel, History.redo),
            ("Ctrl+Shift+Z", "Ctrl+Y"),
            enabled=lambda: bool(document.history.future),
        ),
    }


def _view(parts: WindowParts) -> dict[str, Command]:
    session, projector, appearance = parts.session, parts.projector, parts.appearance

    def project(switch: Callable[[], None]) -> None:
        """There the clicker leaves a changed picture without asking."""
        if projector.active:
            switch()
        else:
            parts.files.keeping_picture(switch)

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
            doing(session, lambda scene: scene.toggling(TRUTH)),
            ("T",),
            checked=lambda: session.scene.shows(TRUTH),
            short="Truth",
        ),
        "projector": Command(
            "Projector Mode",
            "Go full screen with everything larger; Esc comes back",
            partial(project, projector.toggle),
            checked=lambda: projector.active,
            short="Projector",
        ),
        # Clickers send F5 again and again, so the key only ever enters.
        "present": Command(
            "Enter Projector Mode",
            "Go full screen",
            partial(project, projector.enter),
            ("F5", "Shift+F5"),
        ),
        "blank": Command(
            "Blank the Screen",
            "Turn the projector black, or back",
            projector.blackout.toggle,
            ("B", "."),
            enabled=lambda: projector.active,
        ),
        "reset-layout": Command("Reset Layout", "Put every panel back", parts.stack.reset_layout),
        "spotlight": Command(
            "Spotlight",
            "Dim all but what is around the pointer",
            projector.spotlight.toggle,
            ("S",),
            checked=projector.spotlight.isVisible,
        ),
        "pen": Command(
            "Pen",
            "Draw over the window; again to put it away",
            projector.pen.toggle,
            ("D",),
            checked=projector.pen.isVisible,
        ),
        "wipe": Command("Wipe the Pen’s Strokes", "Or right-click", projector.pen.wipe, ("X",)),
        "fill": Command(
            "Fill the Window",
            "With the panel under the pointer or in focus; again to come back",
            parts.stack.toggle_enlarged,
            ("F",),
            checked=lambda: parts.stack.has_enlarged_panel,
            short="All panels",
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


def _lessons(parts: WindowParts) -> dict[str, Command]:
    presenter, document = parts.presenter, parts.session.document

    def in_lesson() -> bool:
        return document.step is not None

    return {
        "course": Command(
            "The Course",
            "All the lessons and their exercises, and how far you have come",
            presenter.show_course,
            ("Ctrl+L",),
            checked=lambda: presenter.shows_course,
            short="Course",
        ),
        "tour": Command(
            "Take the Tour", "The course’s first lesson", partial(presenter.open_built_in, TOUR)
        ),
        "restore-step": Command(
            "Restore the Step",
            "Bring back the picture that the caption is about",
            presenter.restore,
            ("Home",),
            enabled=lambda: document.departed or bool(document.step and document.step.play),
            short="Restore",
        ),
        "end-lesson": Command(
            "End the Lesson",
            "Go back to the scene from before it",
            presenter.end,
            short="End",
            enabled=lambda: document.lesson is not None,
        ),
        "new-lesson": Command(
            "New Lesson", "Make one of your own, a view at a time", presenter.write_new
        ),
        "edit-lesson": Command(
            "Edit This Lesson",
            "Add, reorder and caption its steps",
            partial(parts.files.putting_answers_away, presenter.toggle_editing),
            checked=lambda: document.editing,
            enabled=lambda: document.lesson is not None,
        ),
        "save-lesson": Command(
            "Save Lesson As…",
            "As one file, with its notes and any key",
            parts.files.save_lesson_as,
            enabled=in_lesson,
            short="Save as…",
        ),
        "handout": Command(
            "Export a Handout…",
            "A PDF with one step on each page",
            partial(parts.files.keeping_picture, parts.printer.choose),
            enabled=lambda: in_lesson() and not parts.printer.busy,
            short="As a PDF…",
        ),
    }


def _tasks(parts: WindowParts) -> dict[str, Command]:
    document, files = parts.session.document, parts.files

    def no_tasks() -> str:
        return "" if document.lesson and document.lesson.content.tasks else "Open a homework first"

    return task_commands(parts.session) | {
        "save-answers": Command(
            "Save My Answers",
            "As the one file that you hand in",
            files.save,
            enabled=lambda: document.answers is not None,
            short="Save my answers",
        ),
        "open-answers": Command(
            "Open My Answers…",
            "Go on with a file that you saved earlier",
            files.choose,
            short="Open my answers…",
        ),
        "change-name": Command(
            "Change the Name",
            "Another name gets other numbers, so it starts without answers",
            files.putting_answers_away,
            short="Change name",
        ),
        "key": Command(
            "Export a Handout with the Key…",
            "The same PDF, with the solution of each task",
            partial(files.keeping_picture, partial(parts.printer.choose, key=True)),
            enabled=lambda: not (no_tasks() or parts.printer.busy),
        ),
        "hand-out": Command(
            "Hand Out…",
            "Write the students’ copy of a homework, without the key",
            partial(hand_out_lesson, document, files, parts.banner),
            obstacle=no_tasks,
            short="Hand out…",
        ),
        "grade-zip": Command(
            "Mark a Zip of Answers…",
            "As it comes from Canvas, Moodle, Blackboard or Brightspace",
            parts.grader.choose_zip,
            enabled=lambda: not parts.grader.busy,
            obstacle=no_tasks,
        ),
        "grade": Command(
            "Mark a Folder of Answers…",
            "One row for each student who answered this homework",
            parts.grader.choose_folder,
            enabled=lambda: not parts.grader.busy,
            obstacle=no_tasks,
        ),
    }


def _places(parts: WindowParts) -> dict[str, Command]:
    session, commands = parts.session, {}

    def go_to(name: str) -> None:
        if parts.presenter.shows_course:
            parts.presenter.explore()
        parts.stack.go_to(name)

    def is_at(name: str) -> bool:
        return session.scene.view.workspace == name and not parts.presenter.shows_course

    for number, space in enumerate(parts.stack.spaces.values(), 1):
        commands[f"go-{space.name}"] = Command(
            space.title,
            space.workspace.question,
            partial(go_to, space.name),
            (f"Ctrl+{number}",),
            checked=partial(is_at, space.name),
        )
    return commands
