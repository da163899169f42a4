import os
from pathlib import Path

import pytest

from erm_gui.ui.style import font_files
from erm_gui.ui.style.font_files import edited_fonts


@pytest.fixture
def edits(monkeypatch):
    """Each time the fonts are edited, their symbols differ."""
    made = []
    monkeypatch.setattr(font_files, "_words_font", lambda bold: b"bold" if bold else b"regular")
    monkeypatch.setattr(font_files, "_symbols_font", lambda: made.append(1) or bytes(made))
    return made


def test_kept_fonts_are_those_that_editing_gives(tmp_path, monkeypatch):
    edited = edited_fonts(kept := tmp_path / "new folder" / "fonts.zip")
    monkeypatch.delattr(font_files, "_opened")
    assert edited_fonts(kept) == edited


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda whole: whole[:-90], lambda whole: whole.replace(b"bo", b"co")]
)
def test_damaged_fonts_are_edited_again_once(tmp_path, edits, damage):
    edited_fonts(kept := tmp_path / "fonts.zip")
    kept.write_bytes(damage(kept.read_bytes()))
    assert edited_fonts(kept) == edited_fonts(kept) == [b"regular", b"bold", b"\1\1"]


def test_fonts_are_edited_again_after_an_upgrade(tmp_path, edits, monkeypatch):
    (library := tmp_path / "library.py").touch()
    monkeypatch.setattr(font_files, "_origin", lambda _: library)
    before = edited_fonts(kept := tmp_path / "fonts.zip")
    os.utime(library, (1, 1))
    assert edited_fonts(kept) != before


def test_fonts_need_no_place_to_be_kept(edits):
    assert edited_fonts(Path(__file__) / "fonts.zip") == [b"regular", b"bold", b"\1"]
