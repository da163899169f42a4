"""Results from worker processes.

Each refresh asks afresh for all that it needs, and what is no longer asked for is never started:
the newest request wins. Quick work has a worker to itself, so a drag never waits behind trials.
"""

import os
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from itertools import count, takewhile
from typing import Any, NamedTuple

from erm_gui.jobs.instant import Answer, Function, Jobs, Pace, Recent, T
from erm_gui.jobs.workers import Worker, WorkFailed

ATTEMPTS = 3  # for work whose worker dies
BACKGROUND_WORKERS = min(max((os.cpu_count() or 2) - 2, 1), 3)


class _Task(NamedTuple):
    function: Function
    arguments: tuple[Hashable, ...]
    part: int | None = None  # in a series


class _Lane:
    """A queue and the workers that serve it."""

    def __init__(self, size: int, background: bool) -> None:
        self.size, self.background = size, background
        self.wanted: list[_Task] = []
        self.running: dict[Worker, _Task] = {}
        self.idle: list[Worker] = []

    def begin(self, task: _Task) -> None:
        worker = self.idle.pop() if self.idle else Worker(self.background)
        worker.begin(task.function, task.arguments + (() if task.part is None else (task.part,)))
        self.running[worker] = task


class WorkerJobs(Jobs):
    def __init__(self) -> None:
        super().__init__()
        self._latest = Recent()  # by topic
        self._topics = Recent()  # by task
        self._completed = Recent()  # the length at which a series was last complete
        self._quick, self._background = _Lane(1, False), _Lane(BACKGROUND_WORKERS, True)
        self._series: dict[_Task, int] = {}
        self._paces: dict[_Task, Pace] = {}
        self._failures: Counter[_Task] = Counter()
        self._ahead = self._all_ahead = False

    def forget_requests(self) -> None:
        self._quick.wanted, self._background.wanted, self._series, self._paces = [], [], {}, {}
        self._all_ahead = False

    @contextmanager
    def ahead(self) -> Iterator[None]:
        """What is asked for within is for a later scene: it runs unseen, in the background.

        Enter only while nothing else is `wanting`; the next request then takes its place.
        """
        self._ahead = self._all_ahead = True
        try:
            yield
        finally:
            self._ahead = False

    def prepare(self, function: Function, *arguments: Hashable, pace: Pace = Pace.QUICK) -> bool:
        if arguments in self._cache[function]:
            return True
        lane = self._background if pace > Pace.QUICK or self._ahead else self._quick
        lane.wanted.append(_Task(function, arguments))
        return False

    def follow(
        self, topic: Hashable, function: Callable[..., T], *arguments: Hashable
    ) -> Answer[T]:
        if not self._ahead:
            self._topics.keep(_Task(function, arguments), topic)
        return super().follow(topic, function, *arguments)

    def or_latest(self, topic: Hashable, value: T | None) -> Answer[T]:
        if value is None:
            return Answer(self._latest.get(topic), False)
        return Answer(value if self._ahead else self._latest.keep(topic, value), True)

    def series(
        self,
        function: Callable[[Any, int], T],
        argument: Hashable,
        length: int,
        pace: Pace = Pace.SLOW,
    ) -> list[T]:
        """Series of one pace take turns."""
        task = _Task(function, (argument,))
        self._series[task], self._paces[task] = length, pace
        return super().series(function, argument, self._published(task))

    @property
    def progress(self) -> tuple[int, int]:
        """Finished and wanted parts of all series."""
        if self._all_ahead:
            return 0, 0
        done = sum(
            min(len(self._parts(task.function, *task.arguments)), length)
            for task, length in self._series.items()
        )
        return done, sum(self._series.values())

    @property
    def busy(self) -> bool:
        return any(lane.running or any(self._queue(lane)) for lane in self._lanes)

    @property
    def wanting(self) -> bool:
        """Whether something that was asked for is still missing."""
        asked = (task for lane in self._lanes for task in lane.wanted)
        return any(asked) or any(
            len(self._parts(t.function, *t.arguments)) < n for t, n in self._series.items()
        )

    @property
    def workers(self) -> list[Worker]:
        return [worker for lane in self._lanes for worker in (*lane.running, *lane.idle)]

    def poll(self) -> bool:
        """Collect what has finished and start what waits. True if there is news to draw."""
        published = list(map(self._published, self._series))
        news = False
        for lane in self._lanes:
            for worker in [worker for worker in lane.running if worker.finished()]:
                news |= self._collect(lane, worker)
            while len(lane.running) < lane.size and (task := next(self._queue(lane), None)):
                lane.begin(task)
        return news or published != list(map(self._published, self._series))

    def close(self) -> None:
        self.forget_requests()
        for worker in self.workers:
            worker.stop()
        for lane in self._lanes:
            lane.running, lane.idle = {}, []

    @property
    def _lanes(self) -> tuple[_Lane, _Lane]:
        return self._quick, self._background

    def _queue(self, lane: _Lane) -> Iterator[_Task]:
        def unfinished() -> Iterator[_Task]:
            yield from (t for t in lane.wanted if t.arguments not in self._cache[t.function])
            turns = sorted(
                self._series,
                key=lambda t: (self._paces[t], len(self._parts(t.function, *t.arguments))),
            )
            for task in turns if lane.background else ():
                parts, length = self._parts(task.function, *task.arguments), self._series[task]
                yield from (task._replace(part=i) for i in range(length) if i not in parts)

        for task in unfinished():
            given_up = self._failures[task._replace(part=None)] >= ATTEMPTS
            if not given_up and task not in lane.running.values():
                yield task

    def _collect(self, lane: _Lane, worker: Worker) -> bool:
        task = lane.running.pop(worker)
        whole = task._replace(part=None)
        try:
            value = worker.result()
        except ChildProcessError:
            worker.stop()
            self._failures[whole] += 1
            if self._failures[whole] == ATTEMPTS:
                raise
            return False
        except WorkFailed:
            lane.idle.append(worker)
            self._failures[whole] = ATTEMPTS
            raise
        lane.idle.append(worker)
        self._failures.pop(whole, None)
        if task.part is not None:
            self._parts(task.function, *task.arguments)[task.part] = value
            return False
        self._cache[task.function].keep(task.arguments, value)
        if task not in lane.wanted and task in self._topics:
            # Overtaken by a drag, yet nearer than what is on screen.
            self._latest.keep(self._topics[task], value)
        return True

    def _published(self, task: _Task) -> int:
        """Parts come out 2, 4, 6, 8, 12, 16, 24… at a time, so curves redraw only when it shows."""
        done = sum(
            1 for _ in takewhile(self._parts(task.function, *task.arguments).__contains__, count())
        )
        if done >= self._series[task]:
            return self._completed.keep(task, self._series[task])
        shift = max(done.bit_length() - 2, 1)
        once_complete = self._completed.get(task, 0)  # lengthening takes none back
        return max(done >> shift << shift, min(once_complete, done))
