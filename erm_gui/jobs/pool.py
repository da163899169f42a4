"""Results on demand, cached by the inputs that they use.

Each refresh asks afresh for all that it needs, and what is no longer asked for is never started:
the newest request wins. Quick work has a worker to itself, so a drag never waits behind trials.
"""

import os
from collections import Counter, OrderedDict, defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count, takewhile
from typing import Any, Generic, NamedTuple, TypeVar

from erm_gui.jobs.workers import Worker, WorkFailed

T = TypeVar("T")
Function = Callable[..., Any]

KEPT_PER_FUNCTION = 24
ATTEMPTS = 3  # for work whose worker dies
BACKGROUND_WORKERS = min(max((os.cpu_count() or 2) - 2, 1), 3)


@dataclass(frozen=True)
class Answer(Generic[T]):
    latest: T | None  # for earlier inputs unless `is_current`
    is_current: bool

    @property
    def current(self) -> T | None:
        return self.latest if self.is_current else None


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


class Jobs:
    def __init__(self) -> None:
        self._cache: defaultdict[Function, OrderedDict[Hashable, Any]] = defaultdict(OrderedDict)
        self._latest: dict[Function, Any] = {}
        self._quick, self._background = _Lane(1, False), _Lane(BACKGROUND_WORKERS, True)
        self._series: dict[_Task, int] = {}
        self._later: set[_Task] = set()
        self._failures: Counter[_Task] = Counter()
        self._ahead = self._all_ahead = False

    def forget_requests(self) -> None:
        self._quick.wanted, self._background.wanted, self._series = [], [], {}
        self._later.clear()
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

    def now(self, function: Callable[..., T], *arguments: Hashable) -> T:
        """Compute here: for work that takes less than a frame."""
        cache = self._cache[function]
        value: T = cache[arguments] if arguments in cache else function(*arguments)
        if not self._ahead:
            self._latest[function] = value
        return self._keep(function, arguments, value)

    def ask(
        self, function: Callable[..., T], *arguments: Hashable, slow: bool = False
    ) -> Answer[T]:
        """Compute in a worker, in the order of asking."""
        if self.prepare(function, *arguments, slow=slow):
            return Answer(self.now(function, *arguments), True)
        return Answer(self._latest.get(function), False)

    def prepare(self, function: Function, *arguments: Hashable, slow: bool = False) -> bool:
        """Have a result ready for later, and say whether it is."""
        if arguments in self._cache[function]:
            return True
        lane = self._background if slow or self._ahead else self._quick
        lane.wanted.append(_Task(function, arguments))
        return False

    def or_latest(self, topic: Hashable, value: T | None) -> Answer[T]:
        """For a result put together from others: while it is missing, the last one on its topic."""
        if value is not None:
            return Answer(value if self._ahead else self._keep(Jobs.or_latest, topic, value), True)
        return Answer(self._cache[Jobs.or_latest].get(topic), False)

    def series(
        self,
        function: Callable[[Any, int], T],
        argument: Hashable,
        length: int,
        later: bool = False,
    ) -> list[T]:
        """function(argument, i) for i from 0 on, as far as it has got: coarse, then finer.

        Series take turns, except that those for `later` wait for the others.
        """
        task = _Task(function, (argument,))
        self._series[task] = length
        if later:
            self._later.add(task)
        parts = self._keep(function, task.arguments, self._parts(task))
        return [parts[index] for index in range(self._published(task))]

    @property
    def progress(self) -> tuple[int, int]:
        """Finished and wanted parts of all series."""
        if self._all_ahead:
            return 0, 0
        done = sum(min(len(self._parts(task)), length) for task, length in self._series.items())
        return done, sum(self._series.values())

    @property
    def busy(self) -> bool:
        return any(lane.running or any(self._queue(lane)) for lane in self._lanes)

    @property
    def wanting(self) -> bool:
        """Whether something that was asked for is still missing."""
        asked = (task for lane in self._lanes for task in lane.wanted)
        return any(asked) or any(len(self._parts(t)) < n for t, n in self._series.items())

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
            turns = sorted(self._series, key=lambda t: (t in self._later, len(self._parts(t))))
            for task in turns if lane.background else ():
                parts, length = self._parts(task), self._series[task]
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
            self._parts(task)[task.part] = value
            return False
        self._keep(task.function, task.arguments, value)
        if task not in lane.wanted and not lane.background:
            # Overtaken by a drag, yet nearer than what is on screen.
            self._latest[task.function] = value
        return True

    def _parts(self, task: _Task) -> dict[int, Any]:
        parts: dict[int, Any] = self._cache[task.function].get(task.arguments, {})
        return parts

    def _published(self, task: _Task) -> int:
        """Parts come out 2, 4, 6, 8, 12, 16, 24… at a time, so curves redraw only when it shows."""
        done = sum(1 for _ in takewhile(self._parts(task).__contains__, count()))
        if done >= self._series[task]:
            return self._keep(Jobs._published, task, self._series[task])
        shift = max(done.bit_length() - 2, 1)
        once_complete = self._cache[Jobs._published].get(task, 0)  # lengthening takes none back
        return max(done >> shift << shift, min(once_complete, done))

    def _keep(self, function: Function, arguments: Hashable, value: T) -> T:
        cache = self._cache[function]
        cache[arguments] = value
        cache.move_to_end(arguments)
        if len(cache) > KEPT_PER_FUNCTION:
            cache.popitem(last=False)
        return value
