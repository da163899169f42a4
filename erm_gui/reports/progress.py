"""How far a long command has come, on one line of a terminal."""

import sys
import time

QUIET_SECONDS = 1.0  # a short command shows nothing
REPEAT_SECONDS = 0.2


class ProgressLine:
    def __init__(self, unit: str, always: bool = False) -> None:
        self._unit, self._width = unit, 0
        is_watched = always or (sys.stderr is not None and sys.stderr.isatty())
        self._due = time.monotonic() + QUIET_SECONDS if is_watched else float("inf")

    def __call__(self, done: int, total: int) -> None:
        if total and time.monotonic() > self._due:
            text = f"{done:,} of {total:,} {self._unit}".ljust(self._width)
            self._due, self._width = time.monotonic() + REPEAT_SECONDS, len(text)
            print(f"\r{text}", end="", file=sys.stderr, flush=True)

    def close(self) -> None:
        if self._width:
            print(f"\r{' ' * self._width}\r", end="", file=sys.stderr, flush=True)
