"""All that is open at one moment, kept so that a later launch can go on from there."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from erm_gui.documents.open_document import OpenDocument, Savable
from erm_gui.documents.overwriting import stamp_of
from erm_gui.documents.scene_file import MAX_MEGABYTES, as_file, document_in, read_document
from erm_gui.errors import InputError
from erm_gui.lessons.built_in_lessons import built_in
from erm_gui.lessons.lesson import NEW_LESSON, Lesson
from erm_gui.scene.scene import Scene
from erm_gui.storage.json_files import SUFFIX, naming_faults, read_json, readable


class SnapshotEntry(Struct, frozen=True):
    content: Any  # None for a lesson without steps, which no file can hold
    path: str = ""
    unsaved: bool = False
    stamp: str = ""


class Snapshot(Struct, frozen=True):
    own: SnapshotEntry
    lesson: SnapshotEntry | None = None
    changes: tuple[SnapshotEntry, ...] = ()  # what the user made of the lesson's steps
    built_in: str = ""
    index: int = 0
    editing: bool = False
    closed: bool = False  # if not, the program was killed
    answers: SnapshotEntry | None = None  # `restore` leaves them: they wait for their student

    @property
    def holds_unsaved_work(self) -> bool:
        works = self.own, self.lesson, *self.changes
        return any(each.unsaved for each in works if each)


def snapshot_of(document: OpenDocument, closed: bool = False) -> Snapshot:
    unsaved, step, lesson = document.unsaved(), document.step, document.lesson

    def entry(work: Savable[Any]) -> SnapshotEntry:
        content = work.content if work is not lesson or document.steps else None
        return SnapshotEntry(content, str(work.path or ""), work in unsaved, work.stamp)

    changes = [entry(work) for work in unsaved if work is document.sketch]
    is_moved = changes or document.has_changed_picture
    is_moved = is_moved or not (step and (step.play or step.scene == document.scene))
    attempt = document.attempt
    if lesson and is_moved and not (attempt and (attempt.ending or document.is_homework)):
        changes.append(SnapshotEntry(document.scene, unsaved=document.has_changed_picture))
    works = entry(document.own), entry(lesson) if lesson else None, tuple(changes)
    answers = next(map(entry, document.unsaved_answers()), None)
    return Snapshot(*works, document.built_in, document.index, document.editing, closed, answers)


def restore(document: OpenDocument, snapshot: Snapshot) -> None:
    """What was saved is read anew, since its file or the built-in lesson may have changed."""
    own, lesson = snapshot.own, snapshot.lesson
    scene, path, stamp = _saved(own, Scene, Scene())
    follows_file = scene and path and not own.unsaved
    document.open_scene(scene.viewed_as(own.content) if follows_file else own.content, path, stamp)
    document.own.saved = scene
    if lesson:
        saved, path, stamp = _saved(lesson, Lesson, built_in(snapshot.built_in))
        content = saved if saved and not lesson.unsaved else lesson.content or NEW_LESSON
        document.open_lesson(content, path or snapshot.built_in, snapshot.index, stamp)
        assert document.lesson
        if not (content.students_copy and saved is None):  # which cannot be saved anyway
            document.lesson.saved = saved
        document.edit(snapshot.editing)
        for change in snapshot.changes:
            document.history.change(change.content)


def snapshot_bytes(snapshot: Snapshot) -> bytes:
    return readable(_converted(snapshot, as_file))


def read_snapshot(path: Path) -> Snapshot:
    if path.suffix == SUFFIX:  # as version 0.1 leaves it: one plain scene or lesson
        entry = SnapshotEntry(read_document(path), unsaved=True)
        is_lesson = isinstance(entry.content, Lesson)
        return Snapshot(SnapshotEntry(Scene()), entry) if is_lesson else Snapshot(entry)
    content = read_json(path, 4 * MAX_MEGABYTES)
    with naming_faults(path, "recovery"):
        snapshot = msgspec.convert(content, Snapshot)
    return _converted(snapshot, lambda content: document_in(content, path))


def _converted(snapshot: Snapshot, convert: Callable[[Any], object]) -> Snapshot:
    def each(entry: SnapshotEntry) -> SnapshotEntry:
        return replace(entry, content=entry.content and convert(entry.content))

    lesson, changes = snapshot.lesson and each(snapshot.lesson), tuple(map(each, snapshot.changes))
    answers = snapshot.answers and each(snapshot.answers)
    return replace(
        snapshot, own=each(snapshot.own), lesson=lesson, changes=changes, answers=answers
    )


def _saved(entry: SnapshotEntry, kind: type, without_file: object) -> tuple[Any, Path | None, str]:
    """Unsaved work keeps the stamp of the file that it started from."""
    if not entry.path:
        return without_file, None, ""
    path = Path(entry.path)
    stamp = stamp_of(path)
    with suppress(InputError):
        if isinstance(content := read_document(path), kind):
            return content, path, entry.stamp if entry.unsaved else stamp
    return None, path, entry.stamp
