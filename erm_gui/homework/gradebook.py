"""The sheet of grades that Canvas or Moodle gives, filled in. Every other byte stays as it was."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from erm_gui.errors import InputError
from erm_gui.homework.roll import Student, loosely
from erm_gui.homework.sites import CANVAS, MOODLE
from erm_gui.storage.json_files import read_bytes
from erm_gui.tables.decoding import decoded
from erm_gui.words.notation import in_a_row, say
from erm_gui.words.phrases import counted, shortened

MAX_MEGABYTES = 5
DELIMITERS = ",;\t"
ASSIGNMENT = re.compile(r"(.*?)\s*\(\d+\)", re.DOTALL)  # a heading in Canvas
PARTICIPANT = re.compile(r"[^\W\d]\D*(\d+)")  # in any language
NUMBER = re.compile(r"\d{1,9}(?:([.,])\d{1,9})?")


class Cell(NamedTuple):
    text: str
    start: int
    end: int


Row = list[Cell]


class Filled(NamedTuple):
    content: bytes
    summary: str
    left_out: list[str]  # a sentence for each student whose mark is not in it


class Gradebook:
    def __init__(self, path: Path) -> None:
        self.path, self._content = path, read_bytes(path, MAX_MEGABYTES)
        try:
            self._text, self._encoding = decoded(self._content, None)
        except InputError:
            self._text = ""
        for self._delimiter in DELIMITERS:
            rows = _rows(self._text, self._delimiter)
            if self._take_as_canvas(rows) or self._take_as_moodle(rows):
                return
        said = (
            "{path} is neither Canvas’s export of grades, with its columns ID and Section, "
            "nor Moodle’s grading worksheet, with a participant at the start of each row"
        )
        raise InputError(say(said, path=path))

    @property
    def columns(self) -> dict[int, str]:
        """The headings of those that could take marks."""
        headings = dict(enumerate(cell.text for cell in self._headings))
        if self.site == CANVAS:
            return {n: text for n, text in headings.items() if ASSIGNMENT.fullmatch(text)}
        return {n: text for n, text in headings.items() if n > 0}

    def likely_column(self, title: str) -> int | None:
        columns = self.columns
        if self.site == CANVAS:
            titles = {n: loosely(ASSIGNMENT.sub(r"\1", text)) for n, text in columns.items()}
            found = [n for n in columns if titles[n] == loosely(title)] or list(columns)
        else:  # in any language, it stands before the maximum, which is the same in every row
            found = [n for n, text in columns.items() if text.casefold() == "grade"]
            found = found or [n - 1 for n in columns if n > 1 and self._is_maximum(n)][-1:]
        return found[0] if len(found) == 1 else None

    def column(self, title: str, named: str | None = None) -> int:
        """By heading, or by number from 1. Without either, the one that is meant for that title."""
        if named is None:
            found = [n for n in self.columns if n == self.likely_column(title)]
        else:
            found = [
                n
                for n, text in self.columns.items()
                if named in (str(n + 1), text, ASSIGNMENT.sub(r"\1", text))
            ]
        if len(found) == 1:
            return found[0]
        said = "which column of {path} takes the marks? Give --column one of: {headings}"
        headings = ", ".join(f"{n + 1} “{shortened(text)}”" for n, text in self.columns.items())
        raise InputError(say(said, path=self.path, headings=headings))

    def filled(self, students: Sequence[Student], out_of: float, column: int) -> Filled:
        if not out_of:
            raise InputError("no task is worth a point, so there is no mark to enter")
        most, point = self._maximum(column, out_of)
        places = self._rows_of(students)
        edits, left_out = [], []
        for student, place in zip(students, places, strict=True):
            if student.is_open and not student.is_marked:
                why = "Left as it was: {name}, of whom no file could be marked."
            elif student.is_open:
                why = "Left as it was: {name}, for whom a task awaits your decision."
            elif place is None:
                why = "Not entered: {name}, whom no one row of the sheet stands for."
            else:
                edits.append((self._cell(self._rows[place], column), student.score / out_of * most))
                continue
            left_out.append(say(why, name=student.label))
        if not edits:
            said = "no mark can be entered in {path}. {first}"
            raise InputError(say(said, path=self.path, first=left_out[0]))
        heading = shortened(self._headings[column].text, 80)
        summary = say(
            "Entered {marks} under “{it}”.", marks=counted(len(edits), "mark"), it=heading
        )
        scaled = say("They are scaled from {ours:g} points to {its:g}.", ours=out_of, its=most)
        content = self._with(edits, point)
        return Filled(content, in_a_row(summary, scaled if most != out_of else ""), left_out)

    def _take_as_canvas(self, rows: list[Row]) -> bool:
        for number, row in enumerate(rows):
            headings = [cell.text.casefold() for cell in row]
            if "id" in headings[1:] and "section" in headings:
                place, below = headings.index("id"), rows[number + 1 :]
                self.site, self._headings = CANVAS, row
                self._rows = [each for each in below if NUMBER.fullmatch(_text(each, place))]
                self._ids = [re.sub("[.,]0+$", "", each[place].text) for each in self._rows]
                self._maxima = [each for each in below if any(map(_is_points_row, each))]
                if not self.columns:
                    raise InputError(say("{path} has no column for an assignment", path=self.path))
                return True
        return False

    def _take_as_moodle(self, rows: list[Row]) -> bool:
        rows = [row for row in rows if len(row) > 2 and any(cell.text for cell in row)]
        matches = [PARTICIPANT.fullmatch(row[0].text) for row in rows]
        first = next((number for number, match in enumerate(matches) if match), 0)
        if first:
            self.site, self._headings = MOODLE, rows[first - 1]
            self._rows = [row for row, match in zip(rows, matches, strict=True) if match]
            self._ids = [match[1] for match in matches if match]
        return bool(first)

    def _is_maximum(self, column: int) -> bool:
        first, *others = {_text(row, column) for row in self._rows}
        return not others and bool((match := NUMBER.fullmatch(first)) and match[1])

    def _maximum(self, column: int, otherwise: float) -> tuple[float, str]:
        """The points that the site gives for a full score, and its decimal sign."""
        if self.site == CANVAS:
            text = _text(self._maxima[0], column) if self._maxima else ""
        else:
            named = [n for n, text in self.columns.items() if text.casefold() == "maximum grade"]
            place = named[0] if named else column + 1
            text = max(_text(row, place) for row in self._rows)
            text = text if named or self._is_maximum(place) else ""
            if _text(self._headings, column + 1).casefold() == "scale":
                raise InputError(say("{path} wants words of a scale, not points", path=self.path))
        if match := NUMBER.fullmatch(text or "0"):
            return float(match[0].replace(",", ".")) or otherwise, match[1] or "."
        said = "{path} gives “{text}” as the points for a full score, which is no plain number"
        raise InputError(say(said, path=self.path, text=shortened(text)))

    def _rows_of(self, students: Sequence[Student]) -> list[int | None]:
        """By the site's id. Where no site names the sender, by the name or number typed."""
        by_id: dict[str, set[int]] = {}
        by_name: dict[str, set[int]] = {}
        wants_names = not all(student.sender for student in students)
        for place, (row, site_id) in enumerate(zip(self._rows, self._ids, strict=True)):
            by_id.setdefault(site_id, set()).add(place)
            for cell in row[:5] if wants_names else ():
                by_name.setdefault(loosely(cell.text), set()).add(place)

        def place_of(student: Student) -> int | None:
            if sender := student.sender:
                found = by_id.get(sender.id, set()) if sender.site == self.site else set()
            else:
                found = by_name.get(loosely(student.name), set())
            return min(found) if len(found) == 1 else None

        places = list(map(place_of, students))
        claims = Counter(places)
        return [
            place if student.sender or claims[place] == 1 else None
            for student, place in zip(students, places, strict=True)
        ]

    def _cell(self, row: Row, column: int) -> tuple[int, int, str]:
        """Its place, and the delimiters that a short row lacks before it."""
        if column < len(row):
            return row[column].start, row[column].end, ""
        return row[-1].end, row[-1].end, self._delimiter * (column + 1 - len(row))

    def _with(self, edits: list[tuple[tuple[int, int, str], float]], point: str) -> bytes:
        pieces, done = [], 0
        for (start, end, lead), points in sorted(edits):
            grade = f"{round(points, 2):.10g}".replace(".", point)
            is_quoted = self._text[start:end].startswith('"') or self._delimiter in grade
            pieces += [self._text[done:start], lead, f'"{grade}"' if is_quoted else grade]
            done = end
        before, after = (
            text.encode(self._encoding or "utf-8", "replace")
            for text in (self._text, "".join([*pieces, self._text[done:]]))
        )
        if not self._content.endswith(before):
            raise InputError(say("{path} is not UTF-8 text; download it again", path=self.path))
        return self._content.removesuffix(before) + after  # with its byte-order mark, if any


def _rows(text: str, delimiter: str) -> list[Row]:
    """The csv module cannot say where a cell stands, nor write a row back as it was."""
    cell = rf'( *"((?:[^"]++|"")*+)" *|[^{delimiter}\r\n]*+)({delimiter}|\r\n?|\n|\Z)'
    rows: list[Row] = [[]]
    for match in re.finditer(cell, text):
        words = match[1] if match[2] is None else match[2].replace('""', '"')
        rows[-1].append(Cell(unicodedata.normalize("NFKC", words).strip(), *match.span(1)))
        if match[3] != delimiter:
            rows.append([])
    return rows[:-1]


def _is_points_row(cell: Cell) -> bool:
    return cell.text.casefold() == "points possible"


def _text(row: Row, column: int) -> str:
    return row[column].text if column < len(row) else ""
