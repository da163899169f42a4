"""Results from worker processes.

Each refresh asks afresh for all that it needs, and what is no longer asked for is called off:
the newest request wins.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from heapq import merge
from importlib import import_module
from itertools import chain
from typing import Any

from erm_gui.jobs.instant import Cache, Function, Jobs, Latest, Pace, Recent, SeriesParts, T
from erm_gui.jobs.scheduler import Arguments, Call, Scheduler, usable_cores
from erm_gui.jobs.workers import Recalled, WorkFailed

QUEUED_PARTS = 4  # at a worker, so that it goes on while the window paints
ATTEMPTS = 3  # for work whose worker dies


class WorkerJobs(Jobs):
    def __init__(
        self, cores: int | None = None, cache: Cache | None = None, is_watched: bool = True
    ) -> None:
        super().__init__(cache)
        self.scheduler = Scheduler(cores or usable_cores(), is_watched)
        self._latest = Recent()  # by topic
        self._topics = Recent()  # by task
        self._wanted: dict[Call, Pace] = {}
        self._lengths: dict[Call, tuple[SeriesParts, int]] = {}  # of those that are series
        self._booked: dict[Call, Pace] = {}
        self._failures: Counter[Call] = Counter()
        self._aside: Pace | None = None

    def forget_requests(self) -> None:
        self._wanted, self._lengths = {}, {}

    @contextmanager
    def aside(self, pace: Pace) -> Iterator[None]:
        self._aside = pace
        try:
            yield
        finally:
            self._aside = None

    @contextmanager
    def booking(self) -> Iterator[None]:
        """What is asked for within is sure to be needed. It fills the workers' spare time."""
        self.forget_requests()
        yield
        self._booked |= {task: Pace.AHEAD for _, task in self._queue()}
        self.forget_requests()

    def prepare(self, function: Function, *arguments: Hashable, pace: Pace = Pace.QUICK) -> bool:
        if arguments in self._cache[function]:
            return True
        self._want(Call(function, Arguments(arguments)), pace)
        return False

    def follow(
        self, topic: Hashable, function: Callable[..., T], *arguments: Hashable
    ) -> Latest[T]:
        if self._aside is None:
            self._topics.keep(Call(function, Arguments(arguments)), topic)
        return super().follow(topic, function, *arguments)

    def or_latest(self, topic: Hashable, value: T | None) -> Latest[T]:
        if value is None:
            return Latest(self._latest.get(topic), False)
        return Latest(self._latest.keep(topic, value) if self._aside is None else value, True)

    def series(
        self,
        function: Callable[[Any, int], T],
        argument: Hashable,
        length: int,
        pace: Pace = Pace.SLOW,
    ) -> list[T]:
        """Series of one pace take turns."""
        task, parts = Call(function, Arguments([argument])), self._parts(function, argument)
        if len(parts.done) < length:
            self._want(task, pace)
            self._lengths[task] = parts, max(length, self._lengths.get(task, (parts, 0))[1])
        return parts.done[: parts.published(length)]

    @property
    def progress(self) -> tuple[int, int]:
        """Finished and wanted parts of the series that someone is waiting for."""
        awaited = [each for task, each in self._lengths.items() if self._wanted[task] < Pace.AHEAD]
        return sum(min(len(p.done), n) for p, n in awaited), sum(n for _, n in awaited)

    @property
    def wanting(self) -> bool:
        """Whether something that was asked for is still to come."""
        return next(self._queue(), None) is not None

    @property
    def busy(self) -> bool:
        begun = (task for worker in self.scheduler.workers for task in worker.tasks)
        return self.wanting or any(task not in self._booked for task in begun)

    def poll(self, queued_parts: int = QUEUED_PARTS) -> bool:
        """Collect what has finished and start what waits. True if there is news to draw."""
        before = self._published()
        news = [self._take(task, outcome) for task, outcome in self.scheduler.collect()]
        self.scheduler.call_off(lambda task: task.whole in self._wanted or task in self._booked)
        later = ((p, task) for task, p in self._booked.items() if task.whole not in self._wanted)
        self.scheduler.hand_out(chain(self._queue(), later), queued_parts)
        return any(news) or before != self._published()

    def warm_up(self, *modules: str) -> None:
        """Start a worker for each core on these imports, while its work is not yet known."""
        self.series(_load, modules, self.scheduler.cores)
        self.poll()

    def close(self) -> None:
        self.forget_requests()
        self.scheduler.close()

    def _want(self, task: Call, pace: Pace) -> None:
        pace = max(pace, self._aside or pace)
        self._wanted[task] = min(pace, self._wanted.get(task, pace))
        self.misses += 1

    def _published(self) -> list[int]:
        """If nobody watches, only a whole series is news."""
        series, is_watched = self._lengths.values(), self.scheduler.is_watched
        return [p.published(n) if is_watched else len(p.done) >= n for p, n in series]

    def _queue(self) -> Iterator[tuple[Pace, Call]]:
        def unfinished(task: Call, pace: Pace) -> Iterator[tuple[Pace, Call]]:
            if task in self._lengths:
                parts, length = self._lengths[task]
                yield from ((pace, task._replace(part=i)) for i in parts.missing(length))
            elif task.arguments not in self._cache[task.function]:
                yield pace, task

        tasks = (each for each in self._wanted.items() if self._failures[each[0]] < ATTEMPTS)
        queues = [unfinished(task, pace) for task, pace in tasks]
        return iter(merge(*queues, key=lambda each: (each[0], each[1].part or 0)))

    def _take(self, task: Call, outcome: Any) -> bool:
        if isinstance(outcome, Recalled):
            return False
        is_for_later = self._booked.pop(task, None) and task not in self._wanted
        if isinstance(outcome, WorkFailed | ChildProcessError):
            before = self._failures[task.whole]
            self._failures[task.whole] += ATTEMPTS if isinstance(outcome, WorkFailed) else 1
            if before < ATTEMPTS <= self._failures[task.whole]:
                raise outcome
            return False
        if task.part is not None:
            self._parts(task.function, *task.arguments).add(task.part, outcome)
        else:
            self._cache[task.function].keep(task.arguments, outcome)
        if self._failures.get(task.whole, ATTEMPTS) < ATTEMPTS:
            del self._failures[task.whole]
        if task not in self._wanted and task in self._topics:
            # Overtaken by a drag, yet nearer than what is on screen.
            self._latest.keep(self._topics[task], outcome)
        return task.part is None and not is_for_later


def _load(modules: tuple[str, ...], worker: int) -> None:
    for module in modules:
        import_module(module)
