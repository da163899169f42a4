"""Where an axis puts its ticks, and what it writes at them.

A logarithmic axis is given logarithms: pyqtgraph's own log mode does not reach every item.
"""

from collections.abc import Callable
from math import ceil, floor, log10

from erm_gui.words.number_styles import SUPERSCRIPTS

Ticks = list[tuple[float, str]]
Scale = Callable[[float, float, float], Ticks]  # from low to high, with room for about so many


def linear(low: float, high: float, room: float) -> Ticks:
    step = round_step((high - low) / room)
    return _multiples(low, high, step, lambda value: _written(value, step))


def shares(low: float, high: float, room: float) -> Ticks:
    return [tick for tick in linear(low, high, room) if 0 <= tick[0] <= 1 + 1e-9]


def unmarked(low: float, high: float, room: float) -> Ticks:
    return []


def whole(low: float, high: float, room: float) -> Ticks:
    return linear(low, high, min(room, max(floor(high - low), 1)))


def degrees(low: float, high: float, room: float) -> Ticks:
    step = next((step for step in (30, 45, 90, 180) if (high - low) / step <= room), 360)
    return _multiples(low, high, step, lambda value: f"{value:.0f}°")


def log_ten(low: float, high: float, room: float) -> Ticks:
    def written(power: float) -> str:
        if -4 <= power <= 5:
            return _written(10.0**power, 10.0**power)
        return "10" + f"{power:.0f}".translate(SUPERSCRIPTS)

    step = ceil((high - low) / room)
    return _multiples(low, high, step if step < 5 else round_step((high - low) / room), written)


def log_two(low: float, high: float, room: float) -> Ticks:
    return _multiples(low, high, max(ceil((high - low) / room), 1), lambda p: f"{2**p:,.0f}")


def round_step(rough: float) -> float:
    power = floor(log10(rough))
    return next(d * 10.0**power for d in (1, 2, 5, 10) if d * 10.0**power >= rough)


def _multiples(low: float, high: float, step: float, write: Callable[[float], str]) -> Ticks:
    counts = range(ceil(low / step - 1e-9), floor(high / step + 1e-9) + 1)
    return [(count * step, write(count * step)) for count in counts]


def _written(value: float, step: float) -> str:
    digits = max(-floor(log10(step) + 1e-9), 0)
    text = f"{value:,.{digits}f}" if digits < 7 and step < 1e7 else f"{value:.8g}"
    return "0" if value == 0 else text.replace("-", "−")
