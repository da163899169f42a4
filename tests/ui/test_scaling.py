"""A screen at 200%. Qt reads the factor once, so the test starts another process."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from erm_gui.jobs.pool import WorkerJobs
from erm_gui.topics.catalog import workspaces
from erm_gui.topics.trade_off.class_bars import CLASSES_PANEL

WIDTH, HEIGHT = 1366, 740


@pytest.mark.long
def test_at_200_percent_the_picture_doubles_and_nothing_is_clipped():
    done = subprocess.run(
        [sys.executable, "-m", __name__],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"QT_SCALE_FACTOR": "2"},
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.splitlines() == [f"{name} {2 * WIDTH} {2 * HEIGHT}" for name in workspaces()]


@pytest.mark.long
def test_an_exported_picture_is_the_same_at_any_display_scaling(tmp_path):
    pictures = set()
    for factor in ("1", "1.5", "2"):
        command = "render", "learn", "--panel", "plane", "-o", str(tmp_path / "plane.png")
        environment = os.environ | {"QT_SCALE_FACTOR": factor}
        subprocess.run([sys.executable, "-m", "erm_gui", *command], env=environment, check=True)
        pictures.add(Image.open(tmp_path / "plane.png").tobytes())
    assert len(pictures) == 1


def check_each_workspace():
    """Prints the size of each picture, in the screen's own pixels."""
    # Not at the top, where each worker process would load Qt too.
    from erm_gui.ui.shell.rendering import unseen_window
    from tests.ui.conftest import QUICK_SCENE
    from tests.ui.layout import check_layout
    from tests.ui.user import User

    scene = QUICK_SCENE.hiding(CLASSES_PANEL)  # that panel searches every class for its h*
    with unseen_window(scene, WorkerJobs()) as window:
        window.resize(WIDTH, HEIGHT)
        user = User(window)
        for name in workspaces():
            user.set(user.scene.with_view(workspace=name))
            check_layout(user, (WIDTH, HEIGHT))
            print(name, *window.grab().size().toTuple())


if __name__ == "__main__":
    check_each_workspace()
