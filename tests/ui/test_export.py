import csv
import shutil
import subprocess
from contextlib import closing

import numpy as np
import pytest
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QMessageBox

from erm_gui.lessons.lesson import Lesson, Step
from erm_gui.ui.export import pictures
from erm_gui.ui.export.dialog import ExportDialog
from tests.sweeps import long_except
from tests.ui.conftest import QUICK_SCENE, TOPICS, on_page, showing_all

SIZE = (800, 600)
OTHER_RENDERERS = {
    ".svg": "rsvg-convert -b white -w 800 -h 600 -o other.png figure.svg",
    # Not pdftoppm, which thickens lines that are thinner than a pixel.
    ".pdf": "pdftocairo -png -singlefile -scale-to-x 800 -scale-to-y 600 figure.pdf other",
}


def blocks(path):
    """Mean colors of squares of 20 pixels: renderers differ in their edges only."""
    image = QImage(str(path)).convertToFormat(QImage.Format.Format_RGB888)
    return np.array(image.constBits()).reshape(30, 20, 40, 20, 3).mean(axis=(1, 3))


@pytest.mark.parametrize("page", long_except(TOPICS, "learn"))
def test_every_panel_exports_and_other_renderers_agree(open_window, tmp_path, page):
    if not all(shutil.which(command.split()[0]) for command in OTHER_RENDERERS.values()):
        pytest.skip("needs rsvg-convert and pdftocairo")
    user = open_window(showing_all(on_page(page)))
    for panel in user.window.workspace.panels_in_view:
        for suffix in (".png", *OTHER_RENDERERS):
            user.window.parts.exporter.save_picture(
                panel.name, SIZE, suffix, tmp_path / f"figure{suffix}"
            )
        user.wait()
        ours = blocks(tmp_path / "figure.png")
        assert (ours < 245).mean() > 0.03, panel.name
        for suffix, command in OTHER_RENDERERS.items():
            subprocess.run(command.split(), cwd=tmp_path, check=True)
            difference = np.abs(blocks(tmp_path / "other.png") - ours)
            assert np.quantile(difference, 0.99) < 25, (panel.name, suffix)
        if panel.panel.columns:
            user.window.parts.exporter.save_numbers(panel.name, tmp_path / "numbers.csv")
            user.wait()
            assert len((tmp_path / "numbers.csv").read_bytes().splitlines()) > 2, panel.name


def test_the_sample_is_exported_exactly(user, tmp_path):
    user.window.parts.exporter.save_numbers("plane", tmp_path / "sample.csv")
    user.wait()
    with (tmp_path / "sample.csv").open(encoding="utf-8-sig") as file:
        heading, *rows = csv.reader(file)
    sample = user.results.draw.sample()
    assert heading == ["x1", "x2", "label"]
    assert np.array_equal(np.array(rows, float), np.column_stack([sample.points, sample.labels]))


def test_the_dialog_saves_at_the_chosen_size_and_the_key_copies(user, tmp_path):
    user.press("Ctrl+C")
    assert QGuiApplication.clipboard().image().size().toTuple() == (1920, 1080)
    user.press("Ctrl+E")
    dialog = user.window.findChild(ExportDialog)
    dialog.sides[0].setValue(900)
    dialog.save_button.click()
    user.choose_file(tmp_path / "a.png")
    assert QImage(str(tmp_path / "a.png")).size().toTuple() == (900, 1080)


def test_an_export_that_waits_writes_the_scene_that_it_was_asked_for(user, tmp_path):
    exporter, asked = user.window.parts.exporter, QUICK_SCENE.with_experiment(seed=4242, m=77)
    user.session.change(asked)
    exporter.save_picture("decomposition", SIZE, ".png", tmp_path / "early.png")
    exporter.save_numbers("plane", tmp_path / "early.csv")
    assert "waits" in user.window.parts.banner.label.text()
    user.set(QUICK_SCENE.with_view(workspace="shatter"))
    user.set(asked)
    exporter.save_picture("decomposition", SIZE, ".png", tmp_path / "late.png")
    user.wait()
    assert np.array_equal(blocks(tmp_path / "early.png"), blocks(tmp_path / "late.png"))
    assert len((tmp_path / "early.csv").read_bytes().splitlines()) == 1 + 77


def test_quitting_asks_about_an_unfinished_export(open_window, settings, tmp_path):
    user = open_window(settings=settings)
    user.session.change(QUICK_SCENE.with_experiment(seed=4243, trials=10_000))
    user.window.parts.exporter.save_numbers("bounds", tmp_path / "a.csv")
    assert not user.window.close()
    buttons = user.window.findChild(QMessageBox).buttons()
    next(button for button in buttons if button.text() == "Quit anyway").click()
    assert not user.window.isVisible()


def test_strips_leave_no_seam(user, monkeypatch):
    with closing(pictures.PanelCopy(user.window.workspace, "plane", SIZE)) as figure:
        (whole,) = pictures.painted_strips(figure.laid_out())
        monkeypatch.setattr(pictures, "STRIP_PIXELS", 800 * 70)
        *others, joined = pictures.painted_strips(figure.panel)
    difference = np.array(whole.constBits(), int) - np.array(joined.constBits(), int)
    assert (len(others), np.abs(difference).max() <= 8) == (8, True)


def test_controls_that_scroll_do_not_spill_over_the_caption_in_a_pdf(user, tmp_path):
    if not shutil.which("pdftocairo"):
        pytest.skip("needs pdftocairo")
    user.window.setFixedSize(1000, 640)
    user.session.document.open_lesson(Lesson("Talk", (Step(".", QUICK_SCENE),)))
    user.session.document.edit(True)
    user.wait()
    (tmp_path / "window.pdf").write_bytes(pictures.pdf(user.window))
    command = "pdftocairo -png -singlefile -scale-to 1000 window.pdf other"
    subprocess.run(command.split(), cwd=tmp_path, check=True)
    caption = user.window.slide.caption
    top = caption.mapTo(user.window, caption.rect().topLeft()).y() + 1
    beside_its_dot = QImage(str(tmp_path / "other.png")).copy(32, top, 160, 638 - top)
    assert min(beside_its_dot.convertToFormat(QImage.Format.Format_Grayscale8).constBits()) > 200
