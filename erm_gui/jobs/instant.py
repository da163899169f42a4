"""Results on demand, computed on the spot and cached by the inputs that they use."""

from collections import OrderedDict, defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Generic, TypeVar

T = TypeVar("T")
Found = TypeVar("Found", covariant=True)
Function = Callable[..., Any]
KEPT = 24  # results of each function


class Pace(IntEnum):
    """Work is started in this order."""

    QUICK = 0  # what a drag needs
    SLOW = 1
    LAST = 2


@dataclass(frozen=True)
class Answer(Generic[Found]):
    latest: Found | None  # for earlier inputs unless `is_current`
    is_current: bool

    @property
    def current(self) -> Found | None:
        return self.latest if self.is_current else None


class Recent(OrderedDict[Hashable, Any]):
    def keep(self, key: Hashable, value: T) -> T:
        self[key] = value
        self.move_to_end(key)
        if len(self) > KEPT:
            self.popitem(last=False)
        return value


class Jobs:
    """Every answer is current here. Those of `WorkerJobs` may have to wait."""

    def __init__(self) -> None:
        self._cache: defaultdict[Function, Recent] = defaultdict(Recent)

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
    ) -> Answer[T]:
        """As `ask`, with an earlier result on the same topic to show meanwhile."""
        return self.or_latest(topic, self.ask(function, *arguments))

    def or_latest(self, topic: Hashable, value: T | None) -> Answer[T]:
        return Answer(value, value is not None)

    def series(
        self,
        function: Callable[[Any, int], T],
        argument: Hashable,
        length: int,
        pace: Pace = Pace.SLOW,
    ) -> list[T]:
        """function(argument, i) for i from 0 on, as far as it has got."""
        parts = self._cache[function].keep((argument,), self._parts(function, argument))
        parts |= {i: function(argument, i) for i in range(length) if i not in parts}
        return [parts[index] for index in range(length)]

    def _parts(self, function: Function, argument: Hashable) -> dict[int, Any]:
        parts: dict[int, Any] = self._cache[function].get((argument,), {})
        return parts
