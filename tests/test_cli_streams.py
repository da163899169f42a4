"""What the commands do with a terminal, a closed pipe and a full disk."""

import os
import subprocess
import sys

import pytest

from erm_gui.cli import main
from erm_gui.documents.scene_file import document_bytes
from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.reports import progress
from erm_gui.scene.scene import Scene

COMMAND = [sys.executable, "-m", "erm_gui"]
BOUND = ["bound", "--kind", "finite", "--gamma", "0.1", "--k"]


@pytest.mark.parametrize("is_terminal", [True, False])
def test_progress_is_for_terminals_and_is_wiped(capsys, monkeypatch, is_terminal):
    monkeypatch.setattr(progress, "QUIET_SECONDS", -1)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    assert main(["curves", "--distribution", "xor", "--class", "stump", "--trials", "3"]) == 0
    said = capsys.readouterr().err
    assert (
        (said.startswith("\r1 of 3 trials") and said.endswith(" \r")) if is_terminal else not said
    )


def test_a_closed_pipe_ends_it_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*COMMAND, *BOUND, "9"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_disk_is_named():
    full = os.open("/dev/full", os.O_WRONLY)
    done = subprocess.run([*COMMAND, *BOUND, "9"], stdout=full, stderr=subprocess.PIPE, text=True)
    os.close(full)
    assert (done.returncode, done.stderr) == (1, "erm-gui: [Errno 28] No space left on device\n")


@pytest.mark.parametrize("k", ["2192", "2**192"])
def test_a_bound_repeats_the_size_that_reached_it(capsys, k):
    assert main([*BOUND, k]) == 0
    assert f"k = {k} and δ = 0.05" in capsys.readouterr().out


def test_a_handout_ends_when_the_window_no_longer_listens(tmp_path):
    endless = Step("", Scene().with_experiment(trials=10_000, m_range=(5, 100_000)))
    (tmp_path / "a").write_bytes(document_bytes(Lesson("", (endless,))))
    line = ["render", tmp_path / "a", "--handout", "--report-progress", "-o", tmp_path / "a.pdf"]
    quiet = os.environ | {"QT_LOGGING_RULES": "default.warning=false"}
    with subprocess.Popen([*COMMAND, *line], stderr=subprocess.PIPE, env=quiet) as child:
        try:
            assert child.stderr.read(13) == b"\r0 of 1 pages"
            child.stderr.close()
            assert child.wait(60) != 0
        finally:
            child.kill()
