"""Every file is written through here."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from erm_gui.documents.json_files import MEGABYTE
from erm_gui.documents.scene_file import MAX_MEGABYTES
from erm_gui.errors import InputError


def write_file(path: Path, content: bytes) -> None:
    """All or nothing: after a failure, the old file is whole."""
    target = Path(os.path.realpath(path))
    temporary = target.parent / f".{uuid4().hex}.tmp"
    try:
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            target.write_bytes(content)  # to a device; for anything else this names the cause
            return
        with temporary.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, temporary)
        temporary.replace(target)
    except OSError as error:
        with suppress(OSError):
            temporary.unlink()
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def write_document(path: Path, content: bytes) -> None:
    """Refuses what could not be opened again."""
    if len(content) > MAX_MEGABYTES * MEGABYTE:
        raise InputError(f"cannot write {path}: it would be larger than {MAX_MEGABYTES} MB")
    write_file(path, content)
