"""Where things are, and small chores that every target shares."""

import shutil
import subprocess
import tomllib
from pathlib import Path

from erm_gui import __version__

VERSION = __version__
HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
ICON = ROOT / "resources/icon.svg"
PINS = tomllib.loads((HERE / "conda-pins.toml").read_text(encoding="utf-8"))
PYTHON = "3.11"


class BuildError(Exception):
    pass


def run(program: str | Path, *arguments: str | Path) -> None:
    if not (found := shutil.which(program)):
        raise BuildError(f"{program} is needed; docs/installers.md says where to get it")
    subprocess.run([found, *arguments], check=True)


def download_name(ending: str) -> Path:
    DIST.mkdir(exist_ok=True)
    return DIST / f"erm-lab-{VERSION}-{ending}"


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\r\n" if path.suffix == ".cmd" else "\n")
    path.chmod(0o755 if text.startswith("#!") else 0o644)


def filled(template: str, **values: object) -> str:
    """A file of templates/, with each @NAME@ replaced."""
    text = (HERE / "templates" / template).read_text(encoding="utf-8")
    for name, value in {"version": VERSION, **values}.items():
        text = text.replace(f"@{name.upper()}@", str(value))
    return text
