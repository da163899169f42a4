"""A process that runs one function call at a time.

Processes, not threads: a busy Python thread would slow every frame, and could not be stopped.
"""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any


class WorkFailed(Exception):
    """The function raised. The note holds the worker's traceback."""


class Worker:
    def __init__(self, background: bool) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self.process = context.Process(target=_serve, args=(far_end, background), daemon=True)
        self.process.start()
        far_end.close()

    def begin(self, function: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
        with suppress(OSError):  # a dead worker is noticed by `result`
            self._pipe.send((function, arguments))

    def finished(self) -> bool:
        return not self.process.is_alive() or self._pipe.poll()

    def result(self) -> Any:
        """Raises WorkFailed, or ChildProcessError if the process died."""
        try:
            value, failure = self._pipe.recv()
        except (EOFError, OSError) as error:
            raise ChildProcessError("a worker process died") from error
        if failure:
            raise failure
        return value

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.process.close()
        self._pipe.close()


def _serve(pipe: Connection, background: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the window to act on
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    if background and hasattr(os, "nice"):
        os.nice(15)
    with suppress(EOFError, OSError):  # the window has gone
        while True:
            function, arguments = pipe.recv()
            try:
                pipe.send((function(*arguments), None))
            except Exception as error:
                failure = WorkFailed(f"{type(error).__name__}: {error}")
                failure.add_note(traceback.format_exc())
                pipe.send((None, failure))


def _leave_with_parent() -> None:
    """Even in the middle of long work, and even if the window was killed."""
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os._exit(0)
