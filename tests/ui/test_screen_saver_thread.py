import gc
from threading import Event

from wakepy import DBusAdapter

from erm_gui.ui.shell.projector import _hold_off_screen_saver


def test_holding_off_the_screen_saver_collects_no_widgets_in_its_thread(monkeypatch):
    collections = []
    monkeypatch.setattr(gc, "collect", lambda: collections.append(True))
    over = Event()
    over.set()
    _hold_off_screen_saver(over)
    adapter = DBusAdapter()
    adapter.close_connection = lambda connection: None
    adapter._connections["a bus"] = object()
    adapter.close_connections()
    assert not adapter._connections
    assert not collections
