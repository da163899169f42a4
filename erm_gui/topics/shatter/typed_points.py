"""A few points as people type or paste them: (1, 3), (2, 4) or 1,3 / 2,4 or one on each line."""

import re
from typing import NamedTuple

from erm_gui.errors import InputError
from erm_gui.theory.geometry import Point
from erm_gui.theory.sample import LARGEST_COORDINATE
from erm_gui.theory.shattering import MAX_POINTS, POINT_NAMES
from erm_gui.words.notation import say
from erm_gui.words.phrases import coordinates, shortened

MOST_CHARACTERS = 5_000
BRACKETED = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
NAME = re.compile(r"(?<![\w.])[A-Za-z]\d*(?: *[=:]|(?= *[(\[]))")  # as in A = (1, 3)
PAIRS = re.compile(r"[^\s,]+,[^\s,]+(?: +[^\s,]+,[^\s,]+)+")  # 1,3 2,4
NO_PAIR = "Point {name} needs two numbers, such as (1, 3), with a point in decimals."
NO_NUMBER = "“{word}” is no number. Write points such as (1, 3), with a point in decimals."


class TypedPoints(NamedTuple):
    points: tuple[Point, ...]
    labeling: int | None  # if each had a third number


def read_points(text: str) -> TypedPoints:
    """Plain numbers are points on the x₁ axis."""
    rows = [_numbers(group) for group in _groups(text[:MOST_CHARACTERS])]
    if len(rows) == 1 and len(rows[0]) > 2 and not BRACKETED.search(text):
        rows = [[value] for value in rows[0]]
    if len(rows) > MAX_POINTS or len(text) > MOST_CHARACTERS:
        raise InputError(say("At most {m} points can be tried for shattering.", m=MAX_POINTS))
    for name, row in zip(POINT_NAMES, rows, strict=False):
        if len(row) != len(rows[0]) or len(row) > 3 or row[2:] not in ([], [0], [1], [-1]):
            raise InputError(say(NO_PAIR, name=name))
    if re.search(r"\d/\d", text) and len(rows[0]) == 1:
        raise InputError("Write a fraction as a decimal, such as 0.5.")
    labels = [row[2] == 1 for row in rows if len(row) == 3]
    return TypedPoints(
        tuple((row[0], row[1] if row[1:] else 0.0) for row in rows),
        sum(label << index for index, label in enumerate(labels)) if labels else None,
    )


def written_points(points: tuple[Point, ...]) -> str:
    named = zip(POINT_NAMES, points, strict=False)
    return "\n".join(f"{name} {coordinates(point)}" for name, point in named)


def _groups(text: str) -> list[str]:
    """The text of each point."""
    lines = NAME.sub(" ", text).replace("−", "-").strip().splitlines()
    # Among rows of numbers, 1,5;2,5 may be one point with decimal commas, so it is not split.
    is_list = len(lines) == 1 or BRACKETED.search(text)
    groups = []
    for line in lines:
        if is_list and PAIRS.fullmatch(line):
            groups += line.split()
        else:
            parts_points = ";" if is_list and not BRACKETED.search(line) else ""
            groups += re.split(rf"[(){{}}\[\]/{parts_points}]", line)
    return [group for group in groups if group.strip(" \t\r,;/")]


def _numbers(group: str) -> list[float]:
    numbers = []
    for word in re.findall(r"[^\s,;]+", group):
        try:
            numbers.append(float(word))
        except ValueError:
            raise InputError(say(NO_NUMBER, word=shortened(word, 20))) from None
        if not abs(numbers[-1]) <= LARGEST_COORDINATE:
            raise InputError(say("A coordinate can be at most {x:g}.", x=LARGEST_COORDINATE))
    return numbers
