"""Every file is written through here."""

from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile

from erm_gui.documents.json_files import MEGABYTE
from erm_gui.documents.scene_file import MAX_MEGABYTES
from erm_gui.errors import InputError


def write_file(path: Path, content: bytes) -> None:
    """All or nothing: after a failure, the old file is whole."""
    file = QSaveFile(str(path))
    mode = QIODevice.OpenModeFlag.WriteOnly | QIODevice.OpenModeFlag.Unbuffered
    if not (file.open(mode) and file.write(content) == len(content) and file.commit()):
        raise InputError(f"cannot write {path}: {file.errorString()}")


def write_document(path: Path, content: bytes) -> None:
    """Refuses what could not be opened again."""
    if len(content) > MAX_MEGABYTES * MEGABYTE:
        raise InputError(f"cannot write {path}: it would be larger than {MAX_MEGABYTES} MB")
    write_file(path, content)
