"""Which worker does what: the most urgent work first, and nothing that is no longer wanted."""

import os
import time
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from erm_gui.jobs.instant import Function, Pace
from erm_gui.jobs.workers import Worker

MOST_CORES = 16  # each worker takes about 100 MB
PATIENCE = 0.3  # seconds for quick work that a drag has overtaken: it is still worth showing
KILL_AFTER = 3.0  # seconds, if compiled code does not hear a recall
FRAME_GAP = 0.25  # seconds; changes that come more often are a drag or an animation


class Arguments(tuple[Hashable, ...]):
    """Hashed once, since each poll looks up every task again."""

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        return super().__hash__()


class Call(NamedTuple):
    function: Function
    arguments: Arguments
    part: int | None = None  # in a series

    @property
    def whole(self) -> "Call":
        return Call(self.function, self.arguments)


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_CORES)


class Scheduler:
    """A worker for each core. If someone is watching, one before them is kept for quick work.

    They run at the usual priority, since at a lower one any other program would starve them.
    """

    def __init__(self, cores: int, is_watched: bool) -> None:
        self.cores, self.is_watched = cores, is_watched
        self._seats: list[Worker[Call] | None] = [None] * (cores + is_watched)
        self._paces: dict[Worker[Call], Pace] = {}
        self._frames = [-FRAME_GAP, -FRAME_GAP]  # when the last two came
        self.is_dragging = False

    @property
    def workers(self) -> list[Worker[Call]]:
        return [worker for worker in self._seats if worker]

    def note_frame(self) -> None:
        self._frames = [self._frames[1], time.monotonic()]

    def collect(self) -> Iterator[tuple[Call, Any]]:
        for worker in self.workers:
            for task, outcome in worker.outcomes():
                if isinstance(outcome, ChildProcessError):
                    self._dismiss(worker)
                yield task, outcome

    def call_off(self, is_wanted: Callable[[Call], bool]) -> None:
        for seat, worker in enumerate(self._seats):
            if not (worker and worker.tasks):
                continue
            quick, stale = self._paces[worker] is Pace.QUICK, not all(map(is_wanted, worker.tasks))
            if worker.recalled:
                if worker.seconds > KILL_AFTER:
                    self._dismiss(worker)
            elif quick:
                if stale and worker.seconds > PATIENCE:
                    worker.recall()
            elif stale or seat not in self._seats_for(Pace.SLOW):
                worker.recall()

    def hand_out(self, tasks: Iterable[tuple[Pace, Call]], depth: int) -> None:
        """In order, until one finds no room."""
        begun = {task for worker in self.workers for task in worker.tasks}
        for pace, task in tasks:
            if task not in begun:
                if (worker := self._worker_for(pace, task, depth)) is None:
                    return
                part = () if task.part is None else (task.part,)
                worker.begin(task, task.function, (*task.arguments, *part))
                self._paces[worker] = pace

    def close(self) -> None:
        for worker in self.workers:
            self._dismiss(worker)

    def _seats_for(self, pace: Pace) -> range:
        """Frames keep a core. Those of a drag keep another, for the system to show them at once."""
        if pace is Pace.QUICK or not self.is_watched:
            return range(len(self._seats))
        drawing, just_drawn = (time.monotonic() - frame < 2 * FRAME_GAP for frame in self._frames)
        if self.is_dragging and just_drawn:
            return range(1, self.cores - 1)
        return range(1, max(self.cores - drawing, 1) + 1)

    def _worker_for(self, pace: Pace, task: Call, depth: int) -> Worker[Call] | None:
        seats = self._seats_for(pace)
        seated = [w for seat in seats if (w := self._seats[seat]) and not w.recalled]
        lightest = min(seated, key=lambda worker: len(worker.tasks), default=None)
        if lightest and not lightest.tasks:
            return lightest
        if (empty := next((seat for seat in seats if not self._seats[seat]), None)) is not None:
            self._seats[empty] = Worker()
            return self._seats[empty]
        if pace is Pace.AHEAD and not self.is_watched:  # nothing urgent will come between
            return lightest if lightest and len(lightest.tasks) < depth else None
        at_parts = (worker for worker in seated if worker.tasks[0].part is not None)
        lightest = min(at_parts, key=lambda worker: len(worker.tasks), default=None)
        has_room = lightest and task.part is not None and len(lightest.tasks) < depth
        return lightest if has_room else None

    def _dismiss(self, worker: Worker[Call]) -> None:
        worker.stop()
        self._seats[self._seats.index(worker)] = None
        self._paces.pop(worker, None)
