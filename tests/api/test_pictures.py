import io
import pickle
import sys
import time
from unittest.mock import Mock

import numpy as np
import psutil
import pytest
from PIL import Image

import erm_gui
from erm_gui.api import viewer
from erm_gui.api.pictures import scene_of
from erm_gui.charts.theme import Theme
from erm_gui.documents.scene_file import document_bytes, read_document
from tests.sweeps import long

D = erm_gui.distribution("square")
X, y = D.sample(30, seed=5, number=3)


def test_a_function_is_drawn_without_a_display(monkeypatch):
    monkeypatch.setenv("DISPLAY", ":999")
    monkeypatch.delenv("QT_QPA_PLATFORM", raising=False)
    picture = erm_gui.plot(D, X, y, lambda points: points[:, 0] > 1.5)
    mistakes = np.count_nonzero((X[:, 0] > 1.5) != y)
    assert f"{mistakes} of 30 points wrong (ringed). Its true error is about 0.250" in repr(picture)
    pixels = np.array(Image.open(io.BytesIO(picture._repr_png_()[0])).convert("RGB"))
    is_line = (pixels == list(bytes.fromhex(Theme().pick[1:]))).all(axis=-1)
    columns = np.flatnonzero(is_line.mean(axis=0) > 0.6) / pixels.shape[1]
    assert 0.6 < columns.min() <= columns.max() < 0.75


@pytest.mark.parametrize(("name", "start"), [long("a.svg", b"<?xml"), long("a.PDF", b"%PDF")])
def test_saving(tmp_path, name, start):
    erm_gui.plot(X=[1, 2], y=[0, 1]).save(tmp_path / name)
    assert (tmp_path / name).read_bytes().startswith(start)


def test_bad_input_is_named():
    with pytest.raises(ValueError, match=r"\.png, \.svg or \.pdf"):
        erm_gui.plot(D).save("plane.jpg")
    with pytest.raises(ValueError, match="both"):
        erm_gui.plot(D, X)
    with pytest.raises(ValueError, match="0 or 1"):
        erm_gui.plot(h=lambda points: points[:, 0])


@pytest.mark.parametrize(
    ("source", "points", "is_covered"),
    [(D, X, True), (D, X + 0.5, False), ("moons", X, False), (None, X, False)],
)
def test_the_window_gets_the_very_points(tmp_path, source, points, is_covered):
    (path := tmp_path / "a.ermlab").write_bytes(document_bytes(scene_of(source, points, y)))
    draw = read_document(path).experiment.draw
    assert draw.sample().points.tolist() == points.tolist()
    assert draw.sample().labels.tolist() == y.tolist()
    assert (draw.is_random and not draw.edits) == is_covered


def test_show_hands_the_scene_to_a_process_that_is_no_descendant(monkeypatch, tmp_path):
    """A notebook's kernel on Windows ends all of those."""
    told = tmp_path / "told"
    window = f"""
import os, pathlib, sys, time
order = sys.stdin.buffer.read()
pathlib.Path({str(told)!r} + "~").write_bytes(b"%d " % os.getpid() + order)
os.rename({str(told)!r} + "~", {str(told)!r})
time.sleep(60)
"""
    monkeypatch.setattr(viewer, "VIEWER", (sys.executable, "-c", window))
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    erm_gui.show(D, X, y)
    deadline = time.monotonic() + 60
    while not told.exists() and time.monotonic() < deadline:
        time.sleep(0.01)
    pid, order = told.read_bytes().split(b" ", 1)
    process = psutil.Process(int(pid))
    descendants = psutil.Process().children(recursive=True)
    process.kill()
    assert process not in descendants
    assert pickle.loads(order) == scene_of(D, X, y)


def painters():
    return [each for each in psutil.Process().children() if each.cmdline()[-1:] == ["draw"]]


def test_one_process_draws_picture_after_picture():
    first = erm_gui.plot(D, X, y)._repr_png_()
    (painter,) = painters()
    assert erm_gui.plot(X=[1, 2], y=[0, 1])._repr_png_() != first
    assert erm_gui.plot(D, X, y)._repr_png_() == first
    assert painters() == [painter]


def test_a_picture_that_was_interrupted_is_not_taken_for_the_next(monkeypatch):
    wanted = erm_gui.plot(D, X, y)._repr_png_()
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(pickle, "load", Mock(side_effect=KeyboardInterrupt))
        erm_gui.plot("moons")._repr_png_()
    assert erm_gui.plot(D, X, y)._repr_png_() == wanted


def test_a_failure_to_draw_names_its_cause():
    with pytest.raises(RuntimeError, match=r"could not be drawn: TypeError.*suffix"):
        viewer.drawn(None, (10, 10))
