"""A process that runs function calls in turn, and can be called off them.

Processes, not threads: a busy Python thread would slow every frame, and could not be stopped.
"""

import _thread
import gc
import multiprocessing
import os
import pickle
import signal
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from queue import SimpleQueue
from types import FrameType
from typing import Any, Generic, TypeVar

Ticket = TypeVar("Ticket")
# Of OpenBLAS, Apple's Accelerate, Intel's MKL and scikit-learn's OpenMP.
THREAD_LIMITS = (
    "OPENBLAS_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
    "MKL_NUM_THREADS",
    "OMP_NUM_THREADS",
)
COLLECT_AFTER = 20_000  # new objects; the usual 700 slow the import of scikit-learn by a fifth


class WorkFailed(Exception):
    """The function raised. The note holds the worker's traceback."""


class Recalled(BaseException):
    """The outcome of work that was called off."""


class Worker(Generic[Ticket]):
    def __init__(self) -> None:
        for name in THREAD_LIMITS:  # each worker keeps to one core
            os.environ.setdefault(name, "1")
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self.process = context.Process(target=_Server.serve, args=(far_end,), daemon=True)
        self.process.start()
        far_end.close()
        self.tasks: deque[Ticket] = deque()  # the first is under way
        self.recalled = False
        self._since, self._round = time.monotonic(), 0
        self._sender = ThreadPoolExecutor(1)  # a pipe blocks until the process has started

    @property
    def seconds(self) -> float:
        """Spent on the task under way, or since the recall."""
        return time.monotonic() - self._since

    def begin(self, task: Ticket, function: Callable[..., Any], arguments: tuple[Any, ...]) -> None:
        if not self.tasks:
            self._since = time.monotonic()
        self._sender.submit(self._pipe.send, (self._round, pickle.dumps((function, arguments))))
        self.tasks.append(task)

    def recall(self) -> None:
        """Off all its tasks. That is much quicker than starting another process."""
        self.recalled, self._since, self._round = True, time.monotonic(), self._round + 1
        self._sender.submit(self._pipe.send, (self._round, None))

    def outcomes(self) -> Iterator[tuple[Ticket, Any]]:
        """Each is a value, WorkFailed or Recalled, or ChildProcessError if the process died."""
        while self.tasks:
            try:
                if not self._pipe.poll():
                    return
                outcome = self._pipe.recv()
            except (EOFError, OSError):
                outcome = ChildProcessError("a worker process died")
            task, self._since = self.tasks.popleft(), time.monotonic()
            self.recalled &= bool(self.tasks)
            yield task, outcome

    def stop(self) -> None:
        self.tasks.clear()
        self.process.kill()
        self.process.join()
        self.process.close()
        self._sender.shutdown()
        self._pipe.close()


class _Server:
    """The worker's own side. Tasks come in rounds, and a new round ends those before it."""

    def __init__(self, pipe: Connection) -> None:
        self._pipe, self._inbox = pipe, SimpleQueue[tuple[int, bytes]]()
        self._round, self._running = 0, float("inf")

    @classmethod
    def serve(cls, pipe: Connection) -> None:
        gc.set_threshold(COLLECT_AFTER)
        server = cls(pipe)
        signal.signal(signal.SIGINT, server._interrupt)  # so a real Ctrl+C is left to the parent
        threading.Thread(target=server._listen, daemon=True).start()
        with suppress(OSError):  # the parent has gone
            while True:
                pipe.send_bytes(server._run(*server._inbox.get()))

    def _run(self, round: int, call: bytes) -> bytes:
        with suppress(Recalled):
            self._running = round
            outcome = _outcome(call) if round == self._round else pickle.dumps(Recalled())
            self._running = float("inf")
            return outcome
        return pickle.dumps(Recalled())

    def _listen(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                self._round, call = self._pipe.recv()
                if call:
                    self._inbox.put((self._round, call))
                while self._running < self._round:
                    _thread.interrupt_main()
                    time.sleep(0.01)
        os._exit(0)  # even in the middle of long work, and even if the parent was killed

    def _interrupt(self, number: int, frame: FrameType | None) -> None:
        """Not during an import, which would leave a library half loaded."""
        files = (each.f_code.co_filename for each, _ in traceback.walk_stack(frame))
        if self._running < self._round and not any("<frozen importlib" in file for file in files):
            self._running = float("inf")
            raise Recalled


def _outcome(call: bytes) -> bytes:
    try:
        function, arguments = pickle.loads(call)
        return pickle.dumps(function(*arguments))
    except Exception as error:
        failure = WorkFailed(f"{type(error).__name__}: {error}")
        failure.add_note(traceback.format_exc())
        return pickle.dumps(failure)
