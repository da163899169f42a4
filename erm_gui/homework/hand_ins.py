"""The files that a class handed in: loose, in folders or in zips, which are read in memory."""

import io
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import datetime
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from erm_gui.errors import InputError
from erm_gui.homework.sites import Sender, sender_of, without_titles
from erm_gui.storage.json_files import MEGABYTE
from erm_gui.tables.formats.archives import ZIP_FAULTS
from erm_gui.words.notation import say

MAX_FILES = 10_000
MAX_MEGABYTES = 5  # of one answers file
MAX_DEPTH = 3  # of zips within zips
MAX_INNER_FILES, MAX_INNER_MEGABYTES = 100, 50  # of a student's own zip
MAX_UNPACKED_MEGABYTES = 2_000  # of all that is read from zips
FEEDBACK_COMMENT = b"ERM Lab feedback"  # marks a zip as ours
LITTER = re.compile(r"\.(?!\.?$|ermlab$).*|__MACOSX|Thumbs\.db|desktop\.ini")
TOO_LARGE = "it is larger than {most} MB"


class HandIn(NamedTuple):
    path: str  # on the disk
    within: tuple[str, ...] = ()  # its name in that zip, or in each of the zips within zips
    sender: Sender | None = None
    modified: str = ""  # in ISO 8601
    fault: str = ""  # why it cannot be read, if that is known already

    @property
    def file(self) -> str:
        """For people. A name on the disk may be in no encoding at all."""
        return "/".join((self.path, *self.within)).encode(errors="replace").decode()


class Reader(ExitStack):
    """Keeps each zip on the disk open, since listing it takes longer than reading from it."""

    def __init__(self) -> None:
        super().__init__()
        self._zips: dict[str, ZipFile] = {}

    def read(self, hand_in: HandIn) -> bytes:
        if hand_in.fault:
            raise InputError(hand_in.fault)
        with _naming_faults():
            if hand_in.within:
                content = self._from_zip(hand_in.path, *hand_in.within)
            else:
                with Path(hand_in.path).open("rb") as file:
                    content = file.read(MAX_MEGABYTES * MEGABYTE + 1)
        if len(content) > MAX_MEGABYTES * MEGABYTE:
            raise InputError(say(TOO_LARGE, most=MAX_MEGABYTES))
        if not content:
            raise InputError("it is empty")
        return content

    def _from_zip(self, path: str, name: str, *deeper: str) -> bytes:
        if path not in self._zips:
            self._zips[path] = self.enter_context(ZipFile(path))
        content = _unpacked(self._zips[path], self._zips[path].getinfo(name))
        for inner in deeper:
            with ZipFile(io.BytesIO(content)) as archive:
                content = _unpacked(archive, archive.getinfo(inner))
        return content


class TooMuch(InputError):
    """Past a limit for the whole class."""


def hand_ins(places: Sequence[Path]) -> list[HandIn]:
    """In the order given, and then by name."""
    search = _Search()
    found: dict[tuple[str, ...], HandIn] = {}
    for hand_in in (each for place in places for each in search.in_place(place)):
        found.setdefault((os.path.realpath(hand_in.path), *hand_in.within), hand_in)
        if len(found) > MAX_FILES:
            raise TooMuch(say("those are more than {most:,} files", most=MAX_FILES))
    renamed = without_titles(each.sender for each in found.values() if each.sender)
    return [
        each._replace(sender=each.sender and renamed.get(each.sender, each.sender))
        for each in found.values()
    ]


class _Search:
    def __init__(self) -> None:
        self._files, self._unpacked = 0, 0  # in zips, and their bytes

    def in_place(self, place: Path) -> Iterator[HandIn]:
        for path in _files_in(place):
            inside = path.relative_to(place).parts
            sender = sender_of(inside) or sender_of(path.absolute().parts[-2 - len(inside) :])
            loose = HandIn(str(path), sender=sender)
            try:
                with _naming_faults():
                    modified = datetime.fromtimestamp(path.stat().st_mtime).isoformat()
                    if not path.is_file():
                        raise InputError("it cannot be read as a file")
                    if _is_zip(path.name):
                        yield from self._in_zip_on_disk(loose)
                    else:
                        yield loose._replace(modified=modified)
            except TooMuch:
                raise
            except InputError as error:
                yield loose._replace(fault=str(error))

    def _in_zip_on_disk(self, loose: HandIn) -> list[HandIn]:
        with ZipFile(loose.path) as archive:
            if archive.comment == FEEDBACK_COMMENT:
                return []
            # The lecturer's name for a download may happen to look like one of a site's.
            senders = {s.id for e in _entries(archive) if (s := sender_of(_parts(e.filename)))}
            if len(senders) > 1:
                loose = loose._replace(sender=None)
            return self._in_zip(archive, loose)

    def _in_zip(self, archive: ZipFile, outer: HandIn) -> list[HandIn]:
        entries = _entries(archive)
        if not entries:
            raise InputError("it is an empty zip")
        if outer.sender and len(entries) > MAX_INNER_FILES:
            raise InputError(say("it holds more than {most} files", most=MAX_INNER_FILES))
        self._files += len(entries)
        if self._files > MAX_FILES:
            raise TooMuch(say("those are more than {most:,} files", most=MAX_FILES))
        return [found for entry in entries for found in self._in_entry(archive, entry, outer)]

    def _in_entry(self, archive: ZipFile, entry: ZipInfo, outer: HandIn) -> list[HandIn]:
        sender = outer.sender or sender_of(_parts(entry.filename))
        modified = "{:04}-{:02}-{:02}T{:02}:{:02}:{:02}".format(*entry.date_time)
        inner = HandIn(outer.path, (*outer.within, entry.filename), sender, modified)
        most = MAX_INNER_MEGABYTES if _is_zip(entry.filename) else MAX_MEGABYTES
        if entry.file_size > most * MEGABYTE:
            return [inner._replace(fault=say(TOO_LARGE, most=most))]
        self._unpacked += entry.file_size
        if self._unpacked > MAX_UNPACKED_MEGABYTES * MEGABYTE:
            said = "those zips unpack to more than {most:,} MB"
            raise TooMuch(say(said, most=MAX_UNPACKED_MEGABYTES))
        if not _is_zip(entry.filename):
            return [inner]
        if len(inner.within) == MAX_DEPTH:
            return [inner._replace(fault=say("it lies within {most} zips", most=MAX_DEPTH))]
        try:
            with _naming_faults(), ZipFile(io.BytesIO(_unpacked(archive, entry))) as nested:
                return self._in_zip(nested, inner)
        except TooMuch:
            raise
        except InputError as error:
            return [inner._replace(fault=str(error))]


def _entries(archive: ZipFile) -> list[ZipInfo]:
    files = (entry for entry in archive.infolist() if not entry.is_dir())
    wanted = (entry for entry in files if not any(map(LITTER.fullmatch, _parts(entry.filename))))
    return sorted(wanted, key=lambda entry: entry.filename)


def _unpacked(archive: ZipFile, entry: ZipInfo) -> bytes:
    if entry.flag_bits & 1:
        raise InputError("it is locked with a password")
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others unpack without bound
        raise InputError("it is packed by an unusual method")
    with archive.open(entry) as file:
        return file.read(min(entry.file_size, MAX_INNER_MEGABYTES * MEGABYTE))


@contextmanager
def _naming_faults() -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except ZIP_FAULTS as error:
        cause = getattr(error, "strerror", None)
        said = say("it cannot be read: {cause}", cause=cause) if cause else "the zip is damaged"
        raise InputError(said) from None


def _parts(name: str) -> list[str]:
    return re.split(r"[/\\]", name)


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")


def _files_in(place: Path) -> Iterator[Path]:
    if not os.path.isdir(place):  # noqa: PTH112, since Path.is_dir can raise
        yield place
        return
    unreadable: list[OSError] = []
    for folder, folders, names in os.walk(place, onerror=unreadable.append):
        folders[:] = sorted(name for name in folders if not LITTER.fullmatch(name))
        yield from (Path(folder, name) for name in sorted(names) if not LITTER.fullmatch(name))
    yield from (Path(error.filename) for error in unreadable)
