"""A notation as a file of its own. docs/notation.md gives the format."""

from os.path import exists  # unlike Path.exists, it never raises
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from erm_gui.errors import InputError
from erm_gui.storage.json_files import Record, naming_faults, read_json, require_readable
from erm_gui.words.courses import SHIPPED
from erm_gui.words.notation import Notation

NOTATION_FORMAT = "erm-lab notation"
VERSION = 1


class NotationFile(Record, frozen=True):
    format: Literal["erm-lab notation"]
    version: Annotated[int, msgspec.Meta(ge=1)]
    notation: Notation


def notation_file(notation: Notation) -> NotationFile:
    return NotationFile("erm-lab notation", VERSION, notation)


def notation_in(content: object, path: Path) -> Notation:
    if not isinstance(content, dict) or content.get("format") != NOTATION_FORMAT:
        raise InputError(f"{path} is not a notation file")
    require_readable(content, VERSION, path)
    with naming_faults(path, "notation"):
        return msgspec.convert(content, NotationFile).notation


def notation_named(name_or_path: str) -> Notation:
    if name_or_path in SHIPPED:
        return SHIPPED[name_or_path]
    if not exists(name_or_path):
        names = ", ".join(SHIPPED)
        raise InputError(f"unknown notation {name_or_path!r}: not a file, nor one of {names}")
    return notation_in(read_json(Path(name_or_path), megabytes=1), Path(name_or_path))
