"""The real screen reader, on a bus and a display of the test's own."""

import os
import re
import select
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

LAUNCHER = Path("/usr/libexec/at-spi-bus-launcher")
PROGRAMS = "orca", "dbus-daemon", "pgrep", "Xvfb", "xdotool", "openbox"
PATIENCE = 120  # seconds
ROLE = r"\b(label|button|text|slider|box|checked|pressed|chart)\.?\n"
SPEECH = re.compile(r"SPEECH OUTPUT: '(.*)' ?(?:voice=\w+)?[{N]")


def obstacle():
    if not (LAUNCHER.exists() and all(map(shutil.which, PROGRAMS))):
        return f"needs {PROGRAMS} and {LAUNCHER}"
    others = subprocess.run(["pgrep", "-xu", str(os.getuid()), "orca"], capture_output=True)
    return "Orca runs only once for each user" if others.stdout else ""


class Listener:
    def __init__(self, log):
        self._log, self._unread = log, b""
        self.heard = ""  # since the last key
        self.all_heard = ""

    def press(self, *keys, until):
        self.heard = ""
        subprocess.run(["xdotool", "key", *keys], check=True)
        return self.hear(until)

    def hear(self, pattern):
        deadline = time.monotonic() + PATIENCE
        while not (found := re.search(pattern, self.heard)):
            assert time.monotonic() < deadline, (
                f"{pattern!r} is not at the end of:\n{self.all_heard}"
            )
            self.listen()
        return found

    def tab_to(self, name):
        """Each Tab waits until Orca has named the role of what took the focus."""
        for _ in range(40):
            self.press("Tab", until=ROLE)
            if found := re.search(name, self.heard):
                return found
        raise AssertionError(f"Tab does not reach {name!r} in:\n{self.all_heard}")

    def outlasts(self, program):
        """Returns its exit status. Orca would hold it up if its log were not read meanwhile."""
        deadline = time.monotonic() + PATIENCE
        while program.poll() is None and time.monotonic() < deadline:
            self.listen()
        return program.returncode

    def listen(self):
        if select.select([self._log], [], [], 0.2)[0]:
            *lines, self._unread = (self._unread + os.read(self._log, 1 << 16)).split(b"\n")
            for found in filter(None, (SPEECH.search(line.decode()) for line in lines)):
                self.heard += f"{found[1]}\n"
                self.all_heard += f"{found[1]}\n"


@contextmanager
def listening(start, monkeypatch, folder):
    monkeypatch.setenv("GSETTINGS_BACKEND", "memory")
    bus = start("dbus-daemon --session --nofork --print-address", stdout=subprocess.PIPE, text=True)
    monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
    monkeypatch.delenv("AT_SPI_BUS_ADDRESS", raising=False)
    monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{folder}/no-voice")  # so that it is silent
    monkeypatch.setenv("SPEECHD_CMD", shutil.which("false"))
    start("openbox")
    log, terminal = os.openpty()  # to a file, Orca would write only now and then
    orca = start(f"orca --debug-file={os.ttyname(terminal)}")
    try:
        listener = Listener(log)
        listener.hear("Screen reader on")
        yield listener
    finally:
        orca.kill()  # or it would wait to log its farewell
        os.close(log)
        os.close(terminal)
