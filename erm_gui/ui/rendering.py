"""Draws the window, or one panel, to a file."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QThread
from PySide6.QtWidgets import QApplication

from erm_gui.documents.scene import Scene
from erm_gui.errors import InputError, look_up
from erm_gui.ui.application import application
from erm_gui.ui.export.pictures import FORMATS, figure
from erm_gui.ui.files.writing import write_file
from erm_gui.ui.jobs import Jobs
from erm_gui.ui.window import Window


def render_picture(
    scene: Scene, path: Path, size: tuple[int, int], projector: bool, panel_name: str | None
) -> None:
    if not path.parent.is_dir():
        raise InputError(f"cannot write {path}: there is no folder {path.parent}")
    with unseen_window(scene) as window:
        if projector:
            window.projector.enlarge(size[1])
        encode = FORMATS[path.suffix.lower()]
        if panel_name is None:
            window.setFixedSize(*size)
            settle(window)
            write_file(path, encode(window))
            return
        kind = look_up("panel", panel_name, window.workspace.kinds)
        window.closed_panels = frozenset(window.workspace.kinds) - {panel_name}
        if kind.page:
            window.session.change(window.session.scene.with_view(page=kind.page))
        settle(window)
        with figure(window.workspace, panel_name, size) as panel:
            write_file(path, encode(panel))


@contextmanager
def unseen_window(scene: Scene) -> Iterator[Window]:
    """An exception that Qt's event loop would have swallowed is raised at the end."""
    application()
    errors: list[BaseException] = []
    usual_hook, sys.excepthook = sys.excepthook, lambda kind, error, trace: errors.append(error)
    window = Window(scene, Jobs())
    window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    window.show()
    try:
        yield window
    finally:
        window.close()
        window.deleteLater()
        sys.excepthook = usual_hook
    if errors:
        raise errors[0]


def settle(window: Window) -> None:
    """Wait until every result is in, and layouts have stopped moving."""
    window.session.request_refresh()
    quiet_rounds = 0
    while quiet_rounds < 3:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.AllEvents)
        quiet_rounds = quiet_rounds + 1 if window.session.settled else 0
        QThread.msleep(2)
