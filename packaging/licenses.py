"""One text file for each thing that an installer holds. About lists them."""

import json
import re
from collections.abc import Iterable
from importlib.metadata import Distribution
from pathlib import Path

from fontTools.ttLib import TTFont

import conda
from project import PINS, ROOT, BuildError, filled, write

LICENSE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
QT_WHEELS = ("PySide6_Essentials", "shiboken6")


def collect(folder: Path, packages: dict[str, Path], site: Path) -> None:
    texts = {name: _of_conda_package(package) for name, package in packages.items()}
    for info in site.glob("*.dist-info"):
        wheel = Distribution.at(info)
        if wheel.name not in (*QT_WHEELS, "erm-gui"):
            texts[f"{wheel.name} {wheel.version}"] = _of_wheel(info)
    for font in site.glob("zia*/fonts/*.ttf"):
        name = TTFont(font)["name"].getDebugName
        texts[f"{name(1)} font"] = f"{name(0)}\n\n{name(13)}"  # family, copyright and license
    texts["Rust crates of python-calamine"] = _of_crates(site)
    texts["ERM Lab"] = (ROOT / "LICENSE").read_text(encoding="utf-8")
    texts["Qt and Qt for Python"] = _of_qt(site)
    for name, text in texts.items():
        if not text.strip():
            raise BuildError(f"found no license for {name}")
        write(folder / f"{name}.txt", text)


def _of_conda_package(package: Path) -> str:
    files = (package / "info/licenses").rglob("*")
    return _joined(file for file in files if file.suffix.lower() not in (".rtf", ".docx"))


def _of_wheel(info: Path) -> str:
    files = (file for file in info.rglob("*") if LICENSE_FILE.search(str(file.relative_to(info))))
    return _joined(files)


def _of_crates(site: Path) -> str:
    """The wheel lists them without their licenses' texts, which a conda package lends."""
    (listing,) = site.glob("python_calamine-*.dist-info/sboms/*.json")
    lines = [
        f"{crate['name']} {crate['version']}, by {crate.get('author', 'its contributors')}: "
        + crate["licenses"][0]["expression"]
        for crate in json.loads(listing.read_bytes())["components"]
        if crate["scope"] == "required"
    ]
    (package,) = conda.unpacked("linux-64", PINS["crate-licenses"]).values()
    return "\n".join([*lines, "", _of_conda_package(package)])


def _of_qt(site: Path) -> str:
    version = Distribution.at(next(site.glob("shiboken6-*.dist-info"))).version
    sections = [filled("qt-notice.txt", qt=version)]
    for title, pin in PINS["qt-licenses"].items():
        (package,) = conda.unpacked("linux-64", pin).values()  # together they would conflict
        sections.append(f"{title}\n{'=' * len(title)}\n\n{_of_conda_package(package)}")
    return "\n\n\n".join(sections)


def _joined(paths: Iterable[Path]) -> str:
    files = sorted(filter(Path.is_file, paths), key=lambda file: (len(file.parts), file))
    return "\n\n".join(file.read_text(encoding="utf-8", errors="replace") for file in files)
