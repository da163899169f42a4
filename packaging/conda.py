"""Packages of conda-forge, through micromamba."""

import os
from functools import cache
from pathlib import Path

from project import BUILD, PYTHON, remove, run

CACHE = BUILD / "conda"


def unpacked(platform: str, *pins: str) -> dict[str, Path]:
    """Each package's folder, untouched: installing would rewrite binaries and break signatures."""
    cache = CACHE / platform

    def folder(pin: str) -> Path | None:
        return next(cache.rglob(pin.replace("=", "-")), None)

    if missing := [pin for pin in pins if not folder(pin)]:
        os.environ |= {"CONDA_OVERRIDE_GLIBC": "2.28", "CONDA_OVERRIDE_OSX": "12"}
        options = "--download-only", "--no-deps", "--platform", platform
        _create(cache, cache / "unused", *options, *missing)
    return {pin.split("=")[0]: found for pin in pins if (found := folder(pin))}


@cache
def build_python() -> Path:
    """One that runs here and matches the installers', to choose wheels and compile bytecode."""
    prefix = CACHE / "python"
    python = prefix / ("python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        _create(CACHE / "here", prefix, f"python={PYTHON}", "pip")
    return python


def _create(cache: Path, prefix: Path, *arguments: str) -> None:
    remove(prefix)
    os.environ["CONDA_PKGS_DIRS"] = str(cache / "pkgs")
    options = "--yes", "--quiet", "--override-channels", "--channel", "conda-forge"
    run("micromamba", "create", "--root-prefix", cache, "--prefix", prefix, *options, *arguments)
