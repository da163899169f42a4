"""Finds what a student answered on another day: in a file, or in what a crash left."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from erm_gui.documents.open_document import Savable
from erm_gui.documents.overwriting import stamp_of
from erm_gui.documents.snapshot import Snapshot, SnapshotEntry, read_snapshot, snapshot_bytes
from erm_gui.errors import InputError
from erm_gui.homework.answers import ANSWERS_FORMAT, Answers, answers_in
from erm_gui.homework.names import normalized
from erm_gui.lessons.lesson import Lesson
from erm_gui.scene.scene import Scene
from erm_gui.storage.json_files import SUFFIX, read_json
from erm_gui.storage.writing import write_file

MOST_MEGABYTES = 1  # a larger file is a scene or a lesson, and slow to read


class Draft(NamedTuple):
    """Answers that were never saved."""

    work: Savable[Answers]
    kept_in: Path


def answers_at(path: Path) -> Answers | None:
    with suppress(InputError, OSError):
        content = read_json(path, MOST_MEGABYTES) if path.is_file() else None
        if isinstance(content, dict) and content.get("format") == ANSWERS_FORMAT:
            return answers_in(content, path)
    return None


def latest_saved(lesson: Lesson, student: str, folders: set[Path]) -> Savable[Answers] | None:
    found = []
    for path in (path for folder in folders for path in folder.glob(f"*{SUFFIX}")):
        if (answers := answers_at(path)) and _is_theirs(answers, lesson, student):
            changed = path.stat().st_mtime
            found.append((answers.saved.timestamp() if answers.saved else changed, path, answers))
    if not found:
        return None
    _, path, answers = max(found, key=lambda each: each[:2])
    return Savable(answers, answers, path, stamp_of(path))


def keep_draft(folder: Path, entry: SnapshotEntry) -> None:
    folder.mkdir(exist_ok=True)
    alone = Snapshot(SnapshotEntry(Scene()), answers=entry)
    write_file(folder / f"{uuid4().hex}.json", snapshot_bytes(alone))


def latest_draft(lesson: Lesson, student: str, folder: Path) -> Draft | None:
    found = []
    for path in folder.glob("*.json"):
        with suppress(InputError, OSError):
            entry = read_snapshot(path).answers
            if entry and _is_theirs(entry.content, lesson, student):
                file = Path(entry.path) if entry.path else None
                work = Savable(entry.content, None, file, entry.stamp)
                found.append((path.stat().st_mtime_ns, Draft(work, path)))
    return max(found, key=lambda each: each[0])[1] if found else None


def _is_theirs(answers: Answers, lesson: Lesson, student: str) -> bool:
    is_named = normalized(answers.student) == normalized(student)
    return is_named and bool(answers.given) and not answers.mismatch(lesson)
