"""The libraries' fonts, edited. Under new names, so that no system's copy stands in."""

import io
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

from pymupdf_fonts import myfont

from erm_gui.errors import InputError
from erm_gui.storage.writing import write_file

WORDS, SYMBOLS = "ERM Lab Words", "ERM Lab Symbols"
# Each with the shape that it takes. FiraGO's γ is all but a y, and its ℓ cannot wear a hat.
REPLACED = {"γ": "\N{MATHEMATICAL ITALIC SMALL GAMMA}", "ℓ": "ℓ"}
ACCENTS = {"\u0302": "uni0302.case", "\u0303": "tildecomb.case", "\u0304": "uni0304.case"}
EARLY_LETTERS = "ℬℰℱℋℐℒℳℛℯℊℴℭℌℑℜℨℂℍℕℙℚℝℤ"  # in Unicode before the rest of their alphabets
LATE_LETTERS = "".join(map(chr, range(0x1D400, 0x1D800)))
# In a PDF, Qt names a glyph by the first character below U+10000 that maps to it. Those that have
# none, such as 𝒟 and the flatter hat of a capital, get a private one, which the export replaces.
STAND_INS = {each: 0xF000 + index for index, each in enumerate([*ACCENTS, *LATE_LETTERS])}
SYMBOL_UNITS = 920  # to the em, in place of 1000: its letters are small for their size


def edited_fonts(kept: Path) -> list[bytes]:
    """Editing would be a sixth of every launch, so they are kept until what made them changes."""
    sources = Path(__file__), _origin("pymupdf_fonts"), _origin("ziamath")
    stamp = repr([(each.st_size, each.st_mtime) for each in map(Path.stat, sources)]).encode()
    with suppress(OSError, BadZipFile), ZipFile(kept) as archive:
        if archive.comment == stamp:
            return list(map(archive.read, archive.namelist()))
    fonts = [_words_font(bold=False), _words_font(bold=True), _symbols_font()]
    with ZipFile(content := io.BytesIO(), "w") as archive:
        archive.comment = stamp
        for number, font in enumerate(fonts):
            archive.writestr(f"{number}.ttf", font)
    with suppress(OSError, InputError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        write_file(kept, content.getvalue())
    return fonts


def _words_font(bold: bool) -> bytes:
    """FiraGO, less the letters that are to come from the symbols."""
    font = _opened(myfont("figbo" if bold else "figo"))
    glyphs = font.getBestCmap() | {STAND_INS[mark]: glyph for mark, glyph in ACCENTS.items()}
    for letter in REPLACED:
        del glyphs[ord(letter)]
    return _saved(font, glyphs, WORDS, "Bold" if bold else "Regular")


def _symbols_font() -> bytes:
    """The script letters and the γ of STIX Two."""
    font = _opened(_file_of("ziamath", "STIXTwoMath-Regular.ttf"))
    own = font.getBestCmap()
    shown = {ord(each): each for each in (*ACCENTS, *EARLY_LETTERS, *LATE_LETTERS)}
    shown |= {STAND_INS[each]: each for each in LATE_LETTERS}
    shown |= {ord(letter): shape for letter, shape in REPLACED.items()}
    glyphs = {code: own[ord(shape)] for code, shape in shown.items() if ord(shape) in own}
    del font["GPOS"]  # it puts hats through capitals; without it, Qt goes by their outlines
    font["head"].unitsPerEm = SYMBOL_UNITS
    lines, metrics = font["hhea"], font["OS/2"]  # or a symbol would push its line apart
    metrics.usWinAscent, metrics.usWinDescent = lines.ascent, -lines.descent
    lines.lineGap = metrics.sTypoLineGap = 0
    return _saved(font, glyphs, SYMBOLS, "Regular")


def spare_font() -> bytes:
    """DejaVu Sans, for the few signs that the others lack, such as ᵐ."""
    return _file_of("ziafont", "DejaVuSans.ttf")


def _file_of(package: str, name: str) -> bytes:
    return (_origin(package).parent / "fonts" / name).read_bytes()


def _origin(package: str) -> Path:
    found = find_spec(package)  # too slow to import at launch
    assert found and found.origin
    return Path(found.origin)


def _opened(content: bytes) -> Any:
    from fontTools.ttLib import TTFont  # too slow to import at launch

    return TTFont(io.BytesIO(content), recalcBBoxes=False, recalcTimestamp=False)


def _saved(font: Any, glyphs: dict[int, str], family: str, style: str) -> bytes:
    basic = {code: glyph for code, glyph in glyphs.items() if code < 0x10000}
    for table in font["cmap"].tables:
        table.cmap = basic if table.format == 4 else glyphs
    names = {1: family, 4: f"{family} {style}", 6: f"{family}-{style}".replace(" ", ""), 16: family}
    for record in font["name"].names:
        record.string = names.get(record.nameID, record.string)
    del font.tables["post"]  # only read, and slow to write anew
    file = io.BytesIO()
    font.save(file, reorderTables=None)
    return file.getvalue()
