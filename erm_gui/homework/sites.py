"""Who handed a file in, and when, as course sites write it into the file's name."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import takewhile
from typing import NamedTuple

CANVAS, MOODLE, BLACKBOARD, BRIGHTSPACE = "Canvas", "Moodle", "Blackboard", "Brightspace"

# How the name of a file or folder starts. Canvas comes last, since its pattern says least.
SITES = {
    MOODLE: r"(?P<name>.*?)_(?P<id>\d+)_assignsubmission_[a-z]+_?",
    BLACKBOARD: r"(?P<id>.+?)_attempt_(?P<when>\d{4}(-\d\d){5})(_|(?P<receipt>\.txt$)|$)",
    BRIGHTSPACE: r"(?P<id>\d+)-\d+ - (?P<name>.+?) - (?P<when>.*?\d{4}\D+\d.*?)( - |$)",
    CANVAS: r"(?P<name>\S*?)(_LATE|_late)?_((?<=anon_)|(?=\d+_))(?P<id>[^\W_]+)_(?P<when>\d{3,})_",
}
DATES = ("%Y-%m-%d-%H-%M-%S", "%b %d, %Y %I%M %p", "%B %d, %Y %I%M %p", "%d %B %Y %I%M %p")


class Sender(NamedTuple):
    site: str
    id: str
    name: str  # as the site spells it, if it does
    order: int  # larger for a later upload, or 0 if the site does not say
    prefix: str  # by which the site knows a file that comes back
    is_receipt: bool = False  # the site wrote this file itself


def sender_of(parts: Sequence[str]) -> Sender | None:
    """The outermost part of a path decides, since students name all that lies within it."""
    for depth, part in enumerate(parts, 1):
        is_folder = depth < len(parts) and not part.lower().endswith(".zip")
        for site, pattern in SITES.items():
            if (match := re.match(pattern, part[:300])) and not (site == CANVAS and is_folder):
                found = match.groupdict("")
                prefix = f"{part}/" if is_folder and match[0] == part else match[0]
                name, order = found.get("name", ""), _order(found.get("when", ""))
                return Sender(site, found["id"], name, order, prefix, bool(found.get("receipt")))
    return None


def without_titles(senders: Iterable[Sender]) -> dict[Sender, Sender]:
    """Blackboard joins title and user name with _, which both may hold. All share the title."""
    joined = {sender for sender in senders if sender.site == BLACKBOARD}
    letters = zip(*(sender.id for sender in joined), strict=False)
    shared = "".join(each[0] for each in takewhile(lambda each: len(set(each)) == 1, letters))
    start = shared.rfind("_") + 1
    return {sender: sender._replace(id=sender.id[start:]) for sender in joined}


def _order(when: str) -> int:
    if when.isdecimal():
        return int(when)
    padded = re.sub(r" (\d{3} )", r" 0\1", when)  # or 105 PM would be five past ten
    for form in DATES:
        with suppress(ValueError):
            return int(datetime.strptime(padded, form).strftime("%Y%m%d%H%M%S"))
    return 0
