"""What a save would destroy: a change made elsewhere, or a part of a homework."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from erm_gui.documents.scene_file import MAX_MEGABYTES, Document, read_document
from erm_gui.errors import InputError
from erm_gui.homework.answers import Answers
from erm_gui.lessons.lesson import Lesson
from erm_gui.storage.json_files import MEGABYTE
from erm_gui.words.notation import say


def stamp_of(path: Path) -> str:
    """Of the bytes, since copying and syncing change a file's time. Empty if there is no file."""
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return sha256(file.read(MAX_MEGABYTES * MEGABYTE)).hexdigest()
    return ""


def require_replaceable(path: Path, content: Document) -> None:
    """A homework, its students' copy and answers to it can each be replaced only by their like."""
    try:
        refusal = _refusal(read_document(path)) if path.is_file() else ""
    except (InputError, OSError):
        return
    if refusal and refusal != _refusal(content):
        raise InputError(say(refusal, file=path.name))


def _refusal(content: Document) -> str:
    match content:
        case Answers():
            return "{file} holds answers, which would be lost. Choose another name."
        case Lesson(students_copy=True):
            return "{file} is the students’ copy of a homework. Choose another name."
        case Lesson() if content.homework or content.tasks:
            return "{file} holds tasks and their key, which would be lost. Choose another name."
    return ""
