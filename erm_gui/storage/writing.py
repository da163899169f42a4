"""Every file is written through here."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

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
