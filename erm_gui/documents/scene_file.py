"""Scene files. docs/files.md gives the format, and tests/documents/formats/ one of each version."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec

from erm_gui.errors import InputError
from erm_gui.homework.answers import ANSWERS_FORMAT, Answers, answers_in
from erm_gui.lessons.lesson import Lesson
from erm_gui.lessons.lesson_file import LESSON_FORMAT, LessonFile, lesson_file, lesson_in
from erm_gui.scene.changes import VERSION, Changes
from erm_gui.scene.distribution_file import distribution_in
from erm_gui.scene.scene import Scene
from erm_gui.scene.source import Source
from erm_gui.storage.json_files import (
    MEGABYTE,
    Record,
    naming_faults,
    read_json,
    readable,
    require_readable,
)
from erm_gui.storage.notation_file import NOTATION_FORMAT, notation_in
from erm_gui.storage.writing import write_file
from erm_gui.topics.catalog import scene_format
from erm_gui.words.notation import Notation, say

MAX_MEGABYTES = 50
Document = Scene | Lesson | Source | Answers | Notation


class SceneFile(Record, frozen=True):
    format: Literal["erm-lab scene"]
    version: Annotated[int, msgspec.Meta(ge=1)]
    scene: Changes


def as_file(content: Scene | Lesson | Answers) -> SceneFile | LessonFile | Answers:
    if isinstance(content, Answers):
        return content
    if isinstance(content, Lesson):
        return lesson_file(content)
    return SceneFile("erm-lab scene", VERSION, scene_format().whole(content))


def document_bytes(content: Scene | Lesson | Answers) -> bytes:
    return readable(content.stamped() if isinstance(content, Answers) else as_file(content))


def write_document(path: Path, content: bytes) -> None:
    """Refuses what could not be opened again."""
    if len(content) > MAX_MEGABYTES * MEGABYTE:
        said = "cannot write {path}: it would be larger than {most} MB"
        raise InputError(say(said, path=path, most=MAX_MEGABYTES))
    write_file(path, content)


def read_document(path: Path) -> Document:
    return document_in(read_json(path, MAX_MEGABYTES), path)


def document_in(content: object, path: Path) -> Document:
    """A file without a `format` is a distribution."""
    if not isinstance(content, dict) or not content.keys() & {"format", "version", "scene"}:
        return Source.of_mixture(path.name, distribution_in(content, path))
    if content.get("format") == ANSWERS_FORMAT:
        return answers_in(content, path)
    if content.get("format") == NOTATION_FORMAT:
        return notation_in(content, path)
    require_readable(content, VERSION, path)
    if content.get("format") == LESSON_FORMAT:
        return lesson_in(content, path)
    with naming_faults(path, "scene"):
        file = msgspec.convert(content, SceneFile)
        return scene_format().changed(None, file.scene, file.version, "scene")
