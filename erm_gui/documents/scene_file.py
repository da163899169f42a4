"""Scene files. docs/files.md gives the format, and tests/documents/formats/ one of each version."""

from pathlib import Path
from typing import Literal

import msgspec

from erm_gui.documents import lesson_file
from erm_gui.documents.distribution_file import distribution_in
from erm_gui.documents.json_files import naming_faults, read_json, readable
from erm_gui.documents.lesson import Lesson
from erm_gui.documents.scene import Part, Scene
from erm_gui.documents.scene_checks import check
from erm_gui.documents.source import Source
from erm_gui.errors import InputError

SUFFIX = ".ermlab"
VERSION = 1
MAX_MEGABYTES = 50


class SceneFile(Part, frozen=True):
    format: Literal["erm-lab scene"]
    version: Literal[1]
    scene: Scene


def scene_bytes(scene: Scene) -> bytes:
    """With every setting, so that a later change of a default changes no picture."""
    return readable(SceneFile("erm-lab scene", 1, scene))


def read_document(path: Path) -> Scene | Lesson | Source:
    """A file without a `format` is a distribution."""
    content = read_json(path, MAX_MEGABYTES)
    if not isinstance(content, dict) or not content.keys() & {"format", "version", "scene"}:
        return Source.of_mixture(path.name, distribution_in(content, path))
    version = content.get("version")
    if isinstance(version, int) and version > VERSION:
        raise InputError(
            f"{path} needs a newer ERM Lab: its `version` is {version}; this one reads {VERSION}"
        )
    if content.get("format") == lesson_file.FORMAT:
        return lesson_file.lesson_in(content, path)
    with naming_faults(path, "scene"):
        scene = msgspec.convert(content, SceneFile).scene
        check(scene, "scene")
        return scene
