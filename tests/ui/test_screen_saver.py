"""Against a stand-in for the desktop, on a session bus of the test's own."""

import shutil
import subprocess
import sys

import pytest

jeepney = pytest.importorskip("jeepney")
blocking = pytest.importorskip("jeepney.io.blocking")
pytestmark = pytest.mark.skipif(not shutil.which("dbus-daemon"), reason="needs dbus-daemon")

COOKIE = 7
BUS = """<busconfig><type>session</type><listen>unix:dir={folder}</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
</policy></busconfig>"""


@pytest.fixture
def desktop(tmp_path, monkeypatch):
    (tmp_path / "bus.conf").write_text(BUS.format(folder=tmp_path))
    command = "dbus-daemon", f"--config-file={tmp_path / 'bus.conf'}", "--print-address"
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bus:
        try:
            monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
            monkeypatch.delenv("WAKEPY_FAKE_SUCCESS")
            with blocking.open_dbus_connection() as connection:
                connection.bus_proxy.RequestName("org.freedesktop.ScreenSaver")
                yield connection
        finally:
            bus.terminate()


def answer(desktop, method, *reply):
    while (call := desktop.receive(timeout=60)).header.message_type.name != "method_call":
        pass
    assert call.header.fields[jeepney.HeaderFields.member] == method
    desktop.send(jeepney.new_method_return(call, *reply))
    return call


@pytest.mark.parametrize("ending", ["Esc", "Ctrl+Q"])
def test_the_screen_saver_is_held_off_while_projecting(user, desktop, ending):
    user.patient = False
    user.press("F5", "F5")
    assert user.window.isFullScreen()  # though the desktop has yet to answer
    answer(desktop, "Inhibit", "u", (COOKIE,))
    user.press(ending)
    assert answer(desktop, "UnInhibit").body == (COOKIE,)


@pytest.mark.long
def test_the_hold_ends_with_the_process(desktop, tmp_path, monkeypatch, qtbot):
    """A desktop drops the hold of whoever leaves the bus, so no worker may keep the connection."""
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME"):
        monkeypatch.setenv(name, str(tmp_path))
    with subprocess.Popen([sys.executable, "-m", "erm_gui", "lecture", "--projector"]) as app:
        try:
            call = answer(desktop, "Inhibit", "u", (COOKIE,))
            holder = call.header.fields[jeepney.HeaderFields.sender]
            assert desktop.bus_proxy.NameHasOwner(holder) == (True,)
        finally:
            app.kill()
    qtbot.waitUntil(lambda: desktop.bus_proxy.NameHasOwner(holder) == (False,))
