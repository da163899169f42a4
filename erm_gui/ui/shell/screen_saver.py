"""Holds the screen saver off. The system drops the hold if the process dies."""

from threading import Event, Thread


def hold_off() -> Event:
    """Until the event is set. On a thread, since a desktop may take seconds to answer."""
    released = Event()
    Thread(target=_hold_until, args=(released,), name="screen saver", daemon=True).start()
    return released


def _hold_until(released: Event) -> None:
    from wakepy import keep  # too slow to import at launch

    with keep.presenting(on_fail="pass"):
        released.wait()
