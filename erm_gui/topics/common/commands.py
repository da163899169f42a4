"""A command is declared once, and yields its menu entry, keys, buttons and tooltip."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from erm_gui.charts import Host, Zoom
from erm_gui.scene.scene import Scene


@dataclass(frozen=True)
class Command:
    text: str
    meaning: str
    run: Callable[[], object]
    keys: tuple[str, ...] = ()
    checked: Callable[[], bool] | None = None
    enabled: Callable[[], bool] = lambda: True
    obstacle: Callable[[], str] = lambda: ""  # why it makes no sense now, if so
    glyph: Callable[[], str] | None = None
    short: str = ""  # the text on a button
    exists: Callable[[], bool] = lambda: True  # if not, no menu lists it


def doing(
    host: Host, change: Callable[[Scene], Scene], pausing: bool = False
) -> Callable[[], None]:
    def run() -> None:
        if pausing:
            host.player.pause()
        host.change(change(host.scene))

    return run


def new_sample(host: Host) -> Command:
    run = doing(host, Scene.with_next_sample)
    meaning = "Draw another sample from <distribution>"
    return Command("New Sample", meaning, run, ("N",), short="New sample")


def play_commands(host: Host, meaning: str, short: str = "Play") -> dict[str, Command]:
    player = host.player
    on, back = (partial(player.step, direction) for direction in (1, -1))
    return {
        "toggle": Command(
            "Play or Pause", meaning, player.toggle, ("P",), glyph=player.glyph, short=short
        ),
        "next": Command("Next Step", "One step on", on, glyph=lambda: "next"),
        "previous": Command("Previous Step", "One step back", back, glyph=lambda: "previous"),
    }


def zoom_commands(host: Host, zoom: Zoom, meaning: str) -> dict[str, Command]:
    closer, farther = (partial(zoom.by, host, None, factor) for factor in (0.8, 1.25))
    return {
        "closer": Command("Zoom In", "Or turn the wheel", closer, ("]",)),
        "farther": Command("Zoom Out", "Or turn the wheel", farther, ("[",)),
        "home": Command(
            "Reset Zoom",
            meaning,
            partial(zoom.show, host, None),
            ("R",),
            enabled=lambda: host.scene[zoom.setting] is not None,
            short="Reset zoom",
        ),
    }
