"""Results on demand, computed on the spot and cached by the inputs that they use."""

from collections import OrderedDict, defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Generic, TypeVar

T = TypeVar("T")
Value_co = TypeVar("Value_co", covariant=True)
Function = Callable[..., Any]
KEPT = 24  # results of each function


class Pace(IntEnum):
    """Work is started in this order."""

    QUICK = 0  # what a drag needs
    SLOW = 1
    LAST = 2
    AHEAD = 3  # for what may be shown later


@dataclass(frozen=True)
class Latest(Generic[Value_co]):
    latest: Value_co | None  # for earlier inputs unless `is_current`
    is_current: bool

    @property
    def current(self) -> Value_co | None:
        return self.latest if self.is_current else None


class Recent(OrderedDict[Hashable, Any]):
    def keep(self, key: Hashable, value: T) -> T:
        self[key] = value
        self.move_to_end(key)
        if len(self) > KEPT:
            self.popitem(last=False)
        return value


Cache = defaultdict[Function, Recent]


class SeriesParts:
    """Of a series. They may come in any order."""

    def __init__(self) -> None:
        self.done: list[Any] = []  # up to the first that is missing
        self._early: dict[int, Any] = {}
        self._published = 0

    def add(self, index: int, value: object) -> None:
        self._early[index] = value
        while len(self.done) in self._early:
            self.done.append(self._early.pop(len(self.done)))

    def missing(self, length: int) -> Iterator[int]:
        return (index for index in range(len(self.done), length) if index not in self._early)

    def published(self, length: int) -> int:
        """2, 4, 6, 8, 12, 16, 24… so that curves redraw only when it shows. None is taken back."""
        count, shift = len(self.done), max(len(self.done).bit_length() - 2, 1)
        self._published = max(
            self._published, length if count >= length else count >> shift << shift
        )
        return min(self._published, length)


class Jobs:
    """Every answer is current here. Those of `WorkerJobs` may have to wait."""

    def __init__(self, cache: Cache | None = None) -> None:
        self._cache: Cache = cache or defaultdict(Recent)
        self.misses = 0  # how often something was asked for that was not complete

    def aside(self, pace: Pace) -> AbstractContextManager[None]:
        """What is asked for within is for a scene that is not on screen."""
        return nullcontext()

    def now(self, function: Callable[..., T], *arguments: Hashable) -> T:
        """For work that takes less than a frame."""
        cache = self._cache[function]
        value: T = cache[arguments] if arguments in cache else function(*arguments)
        return cache.keep(arguments, value)

    def ask(
        self, function: Callable[..., T], *arguments: Hashable, pace: Pace = Pace.QUICK
    ) -> T | None:
        return (
            self.now(function, *arguments)
            if self.prepare(function, *arguments, pace=pace)
            else None
        )

    def prepare(self, function: Function, *arguments: Hashable, pace: Pace = Pace.QUICK) -> bool:
        """Have a result ready for later, and say whether it is."""
        return True

    def follow(
        self, topic: Hashable, function: Callable[..., T], *arguments: Hashable
    ) -> Latest[T]:
        """As `ask`, with an earlier result on the same topic to show meanwhile."""
        return self.or_latest(topic, self.ask(function, *arguments))

    def or_latest(self, topic: Hashable, value: T | None) -> Latest[T]:
        return Latest(value, value is not None)

    def series(
        self,
        function: Callable[[Any, int], T],
        argument: Hashable,
        length: int,
        pace: Pace = Pace.SLOW,
    ) -> list[T]:
        """function(argument, i) for i from 0 on, as far as it has got."""
        parts = self._parts(function, argument)
        for index in parts.missing(length):
            parts.add(index, function(argument, index))
        return parts.done[:length]

    def _parts(self, function: Function, argument: Hashable) -> SeriesParts:
        cache = self._cache[function]
        return cache.keep((argument,), cache.get((argument,)) or SeriesParts())


class JobsWithoutWaiting(Jobs):
    """Does only what takes less than a frame, and counts the rest as missed."""

    def prepare(self, function: Function, *arguments: Hashable, pace: Pace = Pace.QUICK) -> bool:
        self.misses += 1
        return False

    def series(
        self, function: Function, argument: Hashable, length: int, pace: Pace = Pace.SLOW
    ) -> list[Any]:
        self.misses += length > 0
        return []
