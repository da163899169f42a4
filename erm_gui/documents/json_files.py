"""Reading and writing the JSON that people may also edit by hand."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec

from erm_gui.errors import InputError

MEGABYTE = 1_000_000
FLAT_LIST = re.compile(rb'\[\n(?:[^\[\]{}"]++|"[a-z-]+")*+\]')  # strings hold no line break


def read_json(path: Path, megabytes: int) -> object:
    try:
        with path.open("rb") as file:
            data = file.read(megabytes * MEGABYTE + 1)
        if len(data) > megabytes * MEGABYTE:
            raise InputError(f"{path} is larger than {megabytes} MB")
        return json.loads(data)  # unlike msgspec, it names the line of a slip
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{path} is not UTF-8 text") from None
    except RecursionError:
        raise InputError(f"{path} is nested too deeply") from None
    except InputError:
        raise
    except ValueError as error:
        raise InputError(f"{path} is not valid JSON: {error}") from None


@contextmanager
def naming_faults(path: Path, kind: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, msgspec.ValidationError) as error:
        cause = str(error).replace("`$.", "`")
        raise InputError(f"{path} is not a valid {kind} file: {cause}") from None


def readable(value: object) -> bytes:
    """Indented, with each list of numbers or names on one line."""
    text = msgspec.json.format(msgspec.json.encode(value, order="deterministic"), indent=2)
    return FLAT_LIST.sub(lambda flat: b"[%s]" % b" ".join(flat[0][1:-1].split()), text) + b"\n"
