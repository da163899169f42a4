"""Leaves out what the app never loads. The self-test and binaries.py catch a cut too many."""

import re
from collections.abc import Iterable
from pathlib import Path

from project import remove

UNUSED_MODULES = """
    __pycache__ config-* curses distutils ensurepip idlelib lib2to3 pydoc_data sqlite3 test tkinter
    turtledemo venv
"""
# With these go OpenSSL, Tk, SQLite, ncurses and readline.
UNUSED_EXTENSIONS = """
    _crypt _ctypes_test _curses* _dbm _hashlib _msi _sqlite3 _ssl _test* _tkinter _uuid _xx* nis
    readline winsound xx*
"""
UNUSED_ANYWHERE = "__pycache__ tests direct_url.json RECORD *.pyi *.pyx *.pxd *.tp *.h *.a *.lib"
# olefile2.py is for Python 2, and would not compile. fontTools runs without its compiled parts.
UNUSED_PACKAGES = """
    bin olefile/olefile2.py pyqtgraph/examples shiboken6/include shiboken6/vcamp140.dll
    PIL/_imagingtk.* fontTools/**/*.c fontTools/**/*.so fontTools/**/*.pyd
"""
UNUSED_FONT_TOOLS = "cu2qu designspaceLib diff merge mtiLib subset svgLib ufoLib varLib voltLib"
UNUSED_MATHJAX = "components js ts *.json es5/a11y es5/sre es5/ui es5/*-*.js es5/output/chtml*"
UNUSED_FONTS = re.compile(r"(?!__init__|FiraGO_Regular|FiraGO_Bold\.)")

# pyqtgraph imports OpenGL and Test. There is no QtNetwork.
QT_MODULES = "Core|Gui|Widgets|Svg|OpenGL|OpenGLWidgets|Test|DBus|XcbQpa|WaylandClient"
QT_FILES = re.compile(
    rf"(Qt/lib/)?(lib)?Qt6?({QT_MODULES})\..*|Qt/lib/libicu.*"
    r"|(lib)?pyside6\.abi3.*|_\w+\.py|support/.*"
    r"|(Qt/)?plugins/\w+/(lib)?("
    r"qxcb|qwayland-generic|qwindows|qcocoa|qoffscreen|qsvg|qsvgicon|qgtk3|qxdgdesktopportal"
    r"|(compose|ibus)platforminputcontextplugin)\.\w+"
    r"|Qt/plugins/wayland-[\w-]+/lib(xdg-shell|bradient)\.so"
)


def prune_standard_library(prefix: Path, library: Path) -> None:
    for pattern in UNUSED_MODULES.split():
        _remove_all(library.glob(pattern))
    for name in UNUSED_EXTENSIONS.split():
        _remove_all(library.glob(f"lib-dynload/{name}.*"))
        _remove_all(prefix.glob(f"DLLs/{name}.*"))


def prune_wheels(site: Path) -> None:
    """Only ziamath's code needs this one, and the app takes nothing of ziamath but a font."""
    _remove_all(site.glob("latex2mathml*"))


def prune_packages(site: Path) -> None:
    for pattern in UNUSED_ANYWHERE.split():
        _remove_all(site.rglob(pattern))
    for pattern in UNUSED_PACKAGES.split():
        _remove_all(site.glob(pattern))
    _remove_all(site / "fontTools" / name for name in UNUSED_FONT_TOOLS.split())
    for pattern in UNUSED_MATHJAX.split():
        _remove_all(site.glob(f"mathjax/static/mathjax/{pattern}"))
    _remove_all(f for f in (site / "pymupdf_fonts").iterdir() if UNUSED_FONTS.match(f.name))
    qt = site / "PySide6"
    for path in sorted(qt.rglob("*"), reverse=True):  # a folder comes after its contents
        if path.is_file():
            if not QT_FILES.fullmatch(path.relative_to(qt).as_posix()):
                path.unlink()
        elif not any(path.iterdir()):
            path.rmdir()


def _remove_all(paths: Iterable[Path]) -> None:
    for path in list(paths):
        remove(path)
