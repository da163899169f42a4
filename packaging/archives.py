"""A folder as one file."""

import tarfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile


def tar(folder: Path, archive: Path) -> Path:
    with tarfile.open(archive, "w:gz", compresslevel=6) as file:
        file.add(folder, folder.name, filter=_for_anyone)
    return archive


def zipped(folder: Path, archive: Path) -> Path:
    with ZipFile(archive, "w", ZIP_DEFLATED, strict_timestamps=False) as file:
        for path in sorted(folder.rglob("*")):
            file.write(path, path.relative_to(folder.parent))
    return archive


def _for_anyone(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    mode = 0o755 if entry.mode & 0o100 else 0o644
    return entry.replace(mode=mode, uid=0, gid=0, uname="", gname="", deep=False)
