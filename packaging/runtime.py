"""A Python that runs from any folder, with the app and its libraries in it."""

import shutil
from dataclasses import dataclass
from pathlib import Path

import conda
import licenses
from project import PINS, PYTHON, ROOT, remove, run
from pruning import prune_packages, prune_standard_library, prune_wheels


@dataclass(frozen=True)
class System:
    conda_platform: str
    wheel_platforms: tuple[str, ...]
    files: dict[str, str]  # a pattern within the conda packages: the folder that its files go to
    standard_library: str = f"lib/python{PYTHON}"

    def site_packages(self, prefix: Path) -> Path:
        return prefix / self.standard_library / "site-packages"


def assemble(system: System, prefix: Path) -> None:
    packages = conda.unpacked(system.conda_platform, *PINS[system.conda_platform])
    library, site = prefix / system.standard_library, system.site_packages(prefix)
    shutil.copytree(packages["python"] / system.standard_library, library)
    for pattern, folder in system.files.items():
        (prefix / folder).mkdir(exist_ok=True)
        for package in packages.values():
            for file in package.glob(pattern):
                shutil.copy(file, prefix / folder)
    prune_standard_library(prefix, library)

    _install_wheels(system, site)
    prune_wheels(site)
    licenses.collect(prefix / "licenses", packages, site)
    prune_packages(site)
    # Bytecode that is never checked is never rewritten, and survives archives that lose times.
    options = "-q", "-f", "-j", "0", "--invalidation-mode", "unchecked-hash", "-s", prefix
    run(conda.build_python(), "-W", "ignore", "-m", "compileall", *options, library)


def _install_wheels(system: System, site: Path) -> None:
    remove(site)
    platforms = [f"--platform={each}" for each in system.wheel_platforms]
    options = "--quiet", "--no-deps", "--no-compile", "--only-binary=:all:", "--target", site
    wanted = "--requirement", ROOT / "requirements.txt", ROOT
    run(conda.build_python(), "-m", "pip", "install", *options, *platforms, *wanted)
