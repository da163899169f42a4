"""Every file is written through here."""

from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile

from erm_gui.errors import InputError


def write_file(path: Path, content: bytes) -> None:
    """All or nothing: after a failure, the old file is whole."""
    file = QSaveFile(str(path))
    mode = QIODevice.OpenModeFlag.WriteOnly | QIODevice.OpenModeFlag.Unbuffered
    if not (file.open(mode) and file.write(content) == len(content) and file.commit()):
        raise InputError(f"cannot write {path}: {file.errorString()}")
