"""Reading and writing the JSON that people may also edit by hand."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from erm_gui.errors import InputError
from erm_gui.words.notation import say

SUFFIX = ".ermlab"  # of scenes, lessons and answers
MEGABYTE = 1_000_000


def read_json(path: Path, megabytes: int) -> object:
    return json_in(read_bytes(path, megabytes), path)


def read_bytes(path: Path, megabytes: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(megabytes * MEGABYTE + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    if len(data) > megabytes * MEGABYTE:
        raise InputError(f"{path} is larger than {megabytes} MB")
    return data


def json_in(data: bytes, path: Path) -> object:
    try:
        return json.loads(data)  # unlike msgspec, it names the line of a slip
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text") from None
    except RecursionError:
        raise InputError(f"{path} is nested too deeply") from None
    except ValueError as error:
        raise InputError(f"{path} is not valid JSON: {error}") from None


@contextmanager
def naming_faults(path: Path, kind: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, msgspec.ValidationError) as error:
        cause = str(error).replace("`$.", "`")
        raise InputError(f"{path} is not a valid {kind} file: {cause}") from None


def require_readable(content: dict[str, object], newest: int, path: Path) -> None:
    if isinstance(version := content.get("version"), int) and version > newest:
        said = "{path} needs a newer ERM Lab: its `version` is {version}; this one reads {newest}"
        raise InputError(say(said, path=path, version=version, newest=newest))


def readable(value: object) -> bytes:
    """Indented, with each list of numbers or names on one line."""
    text = _indented(msgspec.to_builtins(value, order="deterministic"), "\n") + "\n"
    return text.encode(errors="backslashreplace")  # for a lone surrogate, that is JSON's escape


def _indented(value: object, start: str) -> str:
    inner = start + "  "
    if isinstance(value, dict) and value:
        lines = (f'{inner}"{key}": {_indented(each, inner)}' for key, each in value.items())
        return f"{{{','.join(lines)}{start}}}"
    first = value[0] if isinstance(value, list | tuple) and value else None
    if isinstance(value, list | tuple) and isinstance(first, dict | list | tuple):
        return f"[{','.join(inner + _indented(each, inner) for each in value)}{start}]"
    if isinstance(first, int | float):  # a table's column, for which json is ten times slower
        return msgspec.json.encode(value).decode().replace(",", ", ")
    return json.dumps(value, ensure_ascii=False)


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Its fields are keys of files: renaming one needs a migration."""
