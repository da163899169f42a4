"""Starts real desktops on a virtual display, and runs the tests of `on_a_desktop.py` there."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAMS = "Xvfb", "xdotool", "setxkbmap", "openbox", "weston"
pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(not all(map(shutil.which, PROGRAMS)), reason=f"needs {PROGRAMS}"),
]


def run(test, **environment):
    file = Path(__file__).with_name("on_a_desktop.py")
    command = sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", f"{file}::{test}"
    done = subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, timeout=300
    )
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize(
    ("screens", "width", "height"), [(1, 1366, 768), (2, 1366, 768), (2, 1920, 1080)]
)
def test_wayland(start, tmp_path, qtbot, screens, width, height):
    start(
        "weston --backend=x11-backend.so --use-pixman --no-config --socket=hall"
        f" --output-count={screens} --width={width} --height={height}"
    )
    qtbot.waitUntil((tmp_path / "hall").exists, timeout=60_000)
    run("test_projecting_again_and_again", QT_QPA_PLATFORM="wayland", WAYLAND_DISPLAY="hall")


@pytest.mark.parametrize("test", ["test_projecting_again_and_again", "test_layouts"])
def test_x11(start, test):
    start("openbox")
    run(test, QT_QPA_PLATFORM="xcb")
