"""Animations as GIF."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageSequence
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from erm_gui.cli import main
from erm_gui.errors import InputError
from erm_gui.jobs.instant import Jobs
from erm_gui.topics.shatter.settings import Placement
from erm_gui.ui.export.dialog import ExportDialog
from erm_gui.ui.export.gif import HOLD_MILLISECONDS, MAX_FRAMES, Gif
from tests.ui.conftest import QUICK_SCENE

SHORT = QUICK_SCENE.with_experiment(m=85)
SHATTER = QUICK_SCENE.with_view(workspace="shatter")


def test_frames_keep_their_colors_and_the_last_is_held():
    gif, rng = Gif(SHORT, Jobs()), np.random.default_rng(0)
    first = np.full((40, 60, 4), 255, np.uint8)
    first[:20, :, :3] = rng.integers(100, 130, (20, 60, 3))
    second = np.roll(first, 7, axis=0)
    for pixels in (first, second, second):
        gif.add(QImage(pixels.tobytes(), 60, 40, QImage.Format.Format_RGB32))
    frames = ImageSequence.all_frames(Image.open(BytesIO(gif.finish())))
    assert [frame.info["duration"] for frame in frames] == [140, 140, HOLD_MILLISECONDS]
    for frame, pixels in zip(frames, (first, second, second), strict=True):
        error = np.asarray(frame.convert("RGB")).astype(int) - pixels[..., 2::-1]
        assert abs(error).max() < 16 and not error[pixels[..., 0] == 255].any()


def test_a_pause_keeps_its_length_and_black_is_not_taken_for_unchanged():
    gif = Gif(SHORT, Jobs())
    white = np.full((40, 60, 4), 255, np.uint8)
    dotted = white.copy()
    dotted[5, 5, :3] = 0
    for pixels in (white, white, white, white, dotted):
        gif.add(QImage(pixels.tobytes(), 60, 40, QImage.Format.Format_RGB32))
    *pause, last = ImageSequence.all_frames(Image.open(BytesIO(gif.finish())))
    assert sum(frame.info["duration"] for frame in pause) == 4 * 140
    assert (np.asarray(last.convert("RGB")) == dotted[..., :3]).all()


def test_a_long_animation_is_thinned_and_keeps_its_ends():
    scene = SHATTER.having(Placement, points=tuple((n, n * n) for n in range(16)), labeling=0)
    labelings = [each[Placement.labeling] for each in Gif(scene, Jobs()).scenes]
    assert len(set(labelings)) == MAX_FRAMES and (labelings[0], labelings[-1]) == (0, 65_534)


def test_a_scene_with_nothing_to_play_is_refused():
    with pytest.raises(InputError, match="nothing to play"):
        Gif(SHATTER.having(Placement, points=(), labeling=0), Jobs())


def test_a_large_gif_is_refused(tmp_path, capsys):
    assert main(["render", "learn", "-o", str(tmp_path / "a.gif"), "--size", "3840x2160"]) == 2
    assert "1,920" in capsys.readouterr().err


@pytest.mark.long
def test_the_window_records_the_scene_asked_for_and_can_cancel(open_window, tmp_path):
    user = open_window(SHORT)
    parts = user.window.parts
    dialog = ExportDialog(parts.exporter, parts.stack)
    dialog.format.setCurrentText("GIF animation")
    dialog.save_button.click()
    user.choose_file(tmp_path / "kept.gif")
    with Image.open(tmp_path / "kept.gif") as image:
        assert (image.size, image.n_frames) == ((960, 540), len(Gif(SHORT, Jobs()).scenes))

    parts.exporter.save_animation("plane", (320, 240), SHORT, tmp_path / "dropped.gif")
    parts.stack.go_to("shatter")
    while "Frame 2" not in parts.banner.label.text():
        assert parts.exporter.busy
        QApplication.processEvents()
    parts.banner.accept.click()
    user.wait()
    assert not (tmp_path / "dropped.gif").exists()
