"""Qt runs in processes of its own, so that it never meets a notebook's event loop."""

import atexit
import os
import pickle
import subprocess
import sys
from contextlib import suppress
from functools import cache
from subprocess import DEVNULL, PIPE
from tempfile import TemporaryFile
from threading import Lock

from erm_gui.scene.scene import Scene

VIEWER = sys.executable, "-m", "erm_gui.ui.shell.viewer_process"
# On Windows a kernel ends all its descendants. One whose parent has ended is no longer among them.
GO_BETWEEN = "import subprocess, sys; subprocess.Popen(sys.argv[1:], stdin=0, creationflags={})"
_ONE_AT_A_TIME = Lock()


def open_window(scene: Scene) -> None:
    start = GO_BETWEEN.format(getattr(subprocess, "CREATE_NO_WINDOW", 0))
    with TemporaryFile() as order:  # a pipe would block until the window had read it
        pickle.dump(scene, order)
        order.seek(0)
        command = [sys.executable, "-S", "-c", start, *VIEWER, "show"]
        subprocess.run(command, stdin=order, stdout=DEVNULL, start_new_session=True, check=True)


def drawn(*order: object) -> bytes:
    with _ONE_AT_A_TIME:
        return _painter(os.getpid()).draw(order)


class _Painter:
    """It waits for further pictures, since starting Qt takes longer than drawing one."""

    def __init__(self) -> None:
        self._log = TemporaryFile()  # noqa: SIM115  closed with the process
        self._process = subprocess.Popen(
            [*VIEWER, "draw"], stdin=PIPE, stdout=PIPE, stderr=self._log, start_new_session=True
        )
        atexit.register(self._end)

    def draw(self, order: tuple[object, ...]) -> bytes:
        orders, pictures = self._process.stdin, self._process.stdout
        assert orders and pictures
        try:
            orders.write(pickle.dumps(order))
            orders.flush()
            return bytes(pickle.load(pictures))
        except (EOFError, OSError, pickle.UnpicklingError):
            raise RuntimeError(f"the picture could not be drawn: {self._end()}") from None
        except BaseException:  # such as Ctrl+C; a late picture would pass for the next
            self._end()
            raise

    def _end(self) -> str:
        """Gives the last line that it logged."""
        _painter.cache_clear()
        atexit.unregister(self._end)
        with suppress(OSError), self._process:
            self._process.kill()
        with self._log:
            self._log.seek(0)
            return self._log.read().decode(errors="replace").strip().rpartition("\n")[2]


@cache
def _painter(owner: int) -> _Painter:
    """A forked process must not share its parent's."""
    return _Painter()
