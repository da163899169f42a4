"""The ways into the window. Qt is imported only once it is known that it can start."""

import ctypes
import os
import sys
from pathlib import Path

from erm_gui.errors import InputError
from erm_gui.jobs.pool import WorkerJobs
from erm_gui.scene.scene import Scene
from erm_gui.topics.learn.results import LearnResults
from erm_gui.words.notation import Notation

# Without one of these Qt aborts, and names no cause that a user could act on.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11_LIBRARIES = {
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
}


def open_window(
    scene: Scene, path: Path | None, lesson: str, projector: bool, notation: Notation | None = None
) -> int:
    prepare(needs_display=True)
    jobs = head_start(scene)
    from erm_gui.ui.shell.application import run

    return run(scene, jobs, path, lesson, projector, notation)


def head_start(scene: Scene) -> WorkerJobs:
    """Workers start on h* while Qt loads."""
    jobs = WorkerJobs()
    if scene.view.workspace == "learn":
        _ = LearnResults(scene, jobs).trial_results.truth
        jobs.poll()
    return jobs


def prepare(needs_display: bool) -> None:
    os.environ["PYQTGRAPH_QT_LIB"] = "PySide6"
    if sys.platform == "win32":  # or the taskbar would show Python's icon
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID("ERMLab")
    if sys.platform != "linux":
        return
    platform = os.environ.get("QT_QPA_PLATFORM", "")
    if not (platform or os.environ.get("WAYLAND_DISPLAY") or _reaches_x11()):
        if needs_display:
            raise InputError("no display to open the window on; `erm-gui render` needs none")
        platform = os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if platform == "offscreen":  # it warns of every window feature that it lacks
        os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")
    on_x11 = platform == "xcb" or not (platform or os.environ.get("WAYLAND_DISPLAY"))
    needed = QT_LIBRARIES | (X11_LIBRARIES if on_x11 else {})
    if missing := [package for library, package in needed.items() if not _loads(library)]:
        raise InputError(
            "Qt lacks system libraries; on Debian and Ubuntu run: "
            f"sudo apt-get install {' '.join(missing)}"
        )


def _reaches_x11() -> bool:
    """The connection stays open, since a server may start afresh when its last one closes."""
    if not (os.environ.get("DISPLAY") and _loads("libxcb.so.1")):
        return bool(os.environ.get("DISPLAY"))  # the missing libraries are then named
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    return not xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None)))


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
