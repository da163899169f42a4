"""The marks that the lecturer overruled, in a file beside the homework."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from erm_gui.storage.json_files import Record, naming_faults, read_json, readable, require_readable
from erm_gui.storage.writing import write_file

VERSION = 1
MAX_MEGABYTES = 50
MAX_COMMENT = 500
Subject = tuple[str, str, str]  # a student, a task and an answer


class Ruling(Record, frozen=True):
    student: str  # the site and its id, or else the name
    task: str  # its fingerprint
    answer: str  # likewise, since a ruling does not hold for another answer
    share: Annotated[float, Meta(ge=0, le=1)]  # of the task's points
    comment: Annotated[str, Meta(max_length=MAX_COMMENT)] = ""  # for the student

    @property
    def subject(self) -> Subject:
        return self.student, self.task, self.answer


Rulings = Mapping[Subject, Ruling]


class RulingsFile(Record, frozen=True):
    format: Literal["erm-lab rulings"]
    version: Annotated[int, Meta(ge=1)]
    rulings: tuple[Ruling, ...]


def rulings_beside(homework: Path) -> Path:
    return homework.with_name(f"{homework.stem}.overruled.json")


def read_rulings(path: Path) -> Rulings:
    if not os.path.exists(path):
        return {}
    if isinstance(content := read_json(path, MAX_MEGABYTES), dict):
        require_readable(content, VERSION, path)
    with naming_faults(path, "rulings"):
        return {each.subject: each for each in msgspec.convert(content, RulingsFile).rulings}


def record(path: Path, changes: Mapping[Subject, Ruling | None]) -> Rulings:
    """None takes a ruling back. The file is read anew, as another window may have changed it."""
    rulings = {key: each for key, each in {**read_rulings(path), **changes}.items() if each}
    write_file(path, readable(RulingsFile("erm-lab rulings", VERSION, tuple(rulings.values()))))
    return rulings
