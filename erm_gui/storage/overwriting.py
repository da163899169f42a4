"""No output takes the place of what it was made from."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from erm_gui.errors import InputError
from erm_gui.words.notation import say


def is_among(path: Path, others: Iterable[Path | None]) -> bool:
    """Under any name: through a link, or in other capitals where those make no difference."""
    for other in filter(None, others):
        with suppress(OSError):
            if path.samefile(other):
                return True
    return False


def refuse_overwriting(output: Path, inputs: Iterable[Path | None]) -> None:
    if is_among(output, inputs):
        raise InputError(say("cannot write {path}: it is one of the inputs", path=output))
