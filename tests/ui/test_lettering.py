"""Scripts, hats and script letters, as they are drawn."""

import shutil
import subprocess

import numpy as np
import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QTextDocumentFragment, QTextLayout
from PySide6.QtWidgets import QWidget
from scipy.ndimage import center_of_mass

from erm_gui.charts import Theme
from erm_gui.storage.sheets import csv_bytes
from erm_gui.ui.export import pictures
from erm_gui.ui.style.font_files import SYMBOLS, WORDS
from erm_gui.ui.style.fonts import font_of
from erm_gui.ui.style.lettering import draw_text, elided, text_extent, text_width
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.captions import Caption, Paragraph, TextLabel
from erm_gui.words.scripts import subscript, superscript

E_OUT = "E" + subscript("out")
Align = Qt.AlignmentFlag
pytestmark = pytest.mark.usefixtures("qapp")


def font(pixels, bold=False):
    sized = font_of(Theme(), bold=bold)
    sized.setPixelSize(pixels)
    return sized


def ink(text, font, flags=Align.AlignLeft):
    image = QImage(200, 100, QImage.Format.Format_Grayscale8)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        painter.setFont(font)
        draw_text(painter, QRectF(10, 10, 180, 80), flags, text)
    return 1 - np.array(image.constBits()).reshape(100, 200) / 255


def rows(picture):
    return np.flatnonzero((picture > 0.5).any(axis=1))[[0, -1]]


@pytest.mark.parametrize("bold", [False, True])
def test_gamma_is_no_y(bold):
    for pixels in range(12, 31):
        gamma, y = (ink(letter, font(pixels, bold)) for letter in "γy")
        overlap = max(np.minimum(np.roll(gamma, by, axis=1), y).sum() for by in range(-3, 4))
        assert overlap / (gamma.sum() + y.sum() - overlap) < 0.6, pixels


@pytest.mark.parametrize("bold", [False, True])
def test_no_symbol_needs_a_font_of_the_system(bold):
    layout = QTextLayout("γ ℋ 𝒟 ℜ 𝒳 𝔼 R̂ ε̂ ℋ̂", font(20, bold))
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    assert {run.rawFont().familyName() for run in layout.glyphRuns()} == {WORDS, SYMBOLS}
    assert all(0 not in run.glyphIndexes() for run in layout.glyphRuns())


@pytest.mark.parametrize("pixels", [12, 20, 30])
def test_a_script_is_smaller_and_off_the_line(pixels):
    texts = "E", subscript("E"), superscript("E")
    (top, foot), lowered, raised = (rows(ink(text, font(pixels))) for text in texts)
    assert lowered[1] >= foot + pixels // 6 and raised[1] <= foot - pixels // 3
    assert 0.6 < np.ptp(lowered) / (foot - top) < 0.85


@pytest.mark.parametrize("letter", "Rεϵφγℓℛℜ𝒟ℙ𝔼")
def test_a_hat_is_clear_of_its_letter(letter):
    bare, hatted = (ink(text, font(40), Align.AlignVCenter) for text in (letter, f"{letter}\u0302"))
    assert 0 < rows(bare)[0] - rows(hatted - bare)[1] < 8


@pytest.mark.parametrize("flags", [Align.AlignLeft, Align.AlignCenter, Align.AlignRight])
@pytest.mark.parametrize("text", ["Error", "Error of\nit", "Error " * 7 + "ends"])
def test_words_stand_where_they_would_without_a_script(flags, text):
    flags, scripted = flags | Qt.TextFlag.TextWordWrap, text + subscript("")
    plain, styled = (ink(each, font(15), flags) for each in (text, scripted))
    assert center_of_mass(styled) == pytest.approx(center_of_mass(plain), abs=1.01)
    heights = [text_extent(each, font(15), 180).height() for each in (text, scripted)]
    assert heights[0] == pytest.approx(heights[1], abs=1)


def test_a_title_keeps_its_scripts_while_it_fits():
    title, width = f"{E_OUT} of the pick", round(text_width(f"{E_OUT} of the pick", font(14)))
    assert elided(title, font(14), width + 1) == title
    assert elided(title, font(14), width - 5).startswith("E_out of")


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext")
@pytest.mark.parametrize("bold", [False, True])
def test_a_pdf_can_be_searched_for_symbols(qtbot, tmp_path, bold):
    label = TextLabel(f"{E_OUT}(g) L{subscript('𝒟')} R̂{subscript('S')} ℜ(ℋ) 2γ ε̂")
    qtbot.addWidget(having(label, font=font(20, bold)))
    (tmp_path / "a.pdf").write_bytes(pictures.pdf(label))
    read = subprocess.run(["pdftotext", tmp_path / "a.pdf", "-"], capture_output=True, check=True)
    assert ("".join(read.stdout.decode().split()), read.stderr) == ("Eout(g)L𝒟R̂Sℜ(ℋ)2γε̂", b"")


def test_what_cannot_draw_a_script_gets_its_plain_spelling():
    caption = Caption()
    caption.say(E_OUT)
    named = having(QWidget(), accessibleName=E_OUT)
    spoken = caption.text(), Paragraph(E_OUT).text()
    assert {*spoken, named.accessibleName()} == {"E_out"}
    assert csv_bytes([(E_OUT, [1])]).decode("utf-8-sig").split() == ['"E_out"', "1"]


@pytest.mark.parametrize("name", ["a<b>c", "<sub>x", "a_b", "&lt;"])
def test_a_users_text_stays_text_beside_a_script(name):
    tip = having(QWidget(), toolTip=f"{name}\n{E_OUT}").toolTip()
    assert QTextDocumentFragment.fromHtml(tip).toPlainText() == f"{name}\nEout"
    assert "<sub><big>out" in tip
