"""Builds one system's downloads into dist/, with their checksums."""

import argparse
import hashlib
import subprocess
import sys
from itertools import islice
from pathlib import Path

import linux
import macos
import windows
from project import BUILD, BuildError, remove, write

SYSTEMS = {"linux": linux.build, "windows": windows.build, "macos": macos.build}
MOST_BYTES = 150_000_000


def main() -> None:
    parser = argparse.ArgumentParser("./run package", description=__doc__)
    parser.add_argument("system", choices=SYSTEMS)
    parser.add_argument("--portable", action="store_true", help="only the archive")
    given = parser.parse_args()
    stage = BUILD / given.system
    remove(stage)
    for download in islice(SYSTEMS[given.system](stage), 1 if given.portable else None):
        _sign_off(download)


def _sign_off(download: Path) -> None:
    size = download.stat().st_size
    if size > MOST_BYTES:
        raise BuildError(f"{download.name} has {size:,} bytes, and the limit is {MOST_BYTES:,}")
    digest = hashlib.sha256(download.read_bytes()).hexdigest()
    write(download.with_name(f"{download.name}.sha256"), f"{digest}  {download.name}\n")
    print(f"{download.name}: {size / 1e6:.0f} MB", flush=True)


if __name__ == "__main__":
    try:
        main()
    except (BuildError, subprocess.CalledProcessError) as error:
        sys.exit(f"The build failed: {error}")
