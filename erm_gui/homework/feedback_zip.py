"""A page of feedback for each student, in a zip whose names the course site knows."""

import io
import re
from base64 import b64encode
from collections.abc import Mapping, Sequence
from html import escape
from typing import get_args
from zipfile import ZIP_DEFLATED, ZipFile

from erm_gui.charts.theme import Theme
from erm_gui.homework.class_marks import ClassMarks
from erm_gui.homework.feedback import Explanation
from erm_gui.homework.hand_ins import FEEDBACK_COMMENT
from erm_gui.homework.roll import Student, TaskMark
from erm_gui.words.notation import say
from erm_gui.words.phrases import shortened
from erm_gui.words.rich_text import Idea, Lines, Math, TextSpan, stand_in_color
from erm_gui.words.scripts import html_text

Pictures = Mapping[str, bytes]  # PNGs by caption
THEME = Theme()
PAGE = """<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
body {{ font: 16px/1.45 system-ui, sans-serif; color: {theme.ink}; background: {theme.paper};
  max-width: 1040px; margin: 2em auto; padding: 0 1em; overflow-wrap: anywhere }}
section {{ border-top: 1px solid {theme.rule}; margin-top: 1.5em; break-inside: avoid }}
h2 span, figcaption {{ color: {theme.muted}; font-weight: normal }}
h2 span {{ float: right }}
p {{ margin: .3em 0 }}
big {{ font-size: inherit }}
figure {{ margin: 0 0 1em; text-align: center }}
figure img {{ width: 100% }}
.halves {{ display: flex; flex-wrap: wrap; gap: 0 2em }}
.halves > div {{ flex: 1 1 300px }}
.halves > div + div {{ flex-basis: 460px }}
.card {{ border: 1px solid {theme.rule}; border-left: 4px solid;
  margin: .8em 0; padding: .4em .8em }}
.card p {{ color: {theme.ink} }}
</style></head>
<body><h1>{title}</h1>
<p><b>{standing}</b></p>
{body}
</body></html>
"""
TASK = """<section><h2>{heading} <span>{points}</span></h2>
<div class="halves"><div>{question}{cards}</div><div>{figures}</div></div></section>"""
CARD = '<div class="card" style="color: {color}"><b>{heading}</b>{lines}</div>'
FIGURE = '<figure><img alt="{words}" src="{source}"><figcaption>{words}</figcaption></figure>'


class FeedbackZip:
    def __init__(self, marks: ClassMarks) -> None:
        self._marks, self._buffer = marks, io.BytesIO()
        self._archive = ZipFile(self._buffer, "w", ZIP_DEFLATED, compresslevel=1)
        self._archive.comment = FEEDBACK_COMMENT
        self._names: set[str] = set()

    def add(
        self, student: Student, explanations: Sequence[Explanation], pictures: Sequence[Pictures]
    ) -> None:
        """Flags stay out, since they may name other students."""
        said = (
            "{name}: {score} of {most} so far. Your lecturer has yet to decide the rest."
            if student.is_open
            else "{name}: {score} of {most}"
        )
        standing = say(said, name=student.name, score=student.score, most=self._marks.out_of)
        tasks = zip(student.marks, explanations, pictures, strict=True)
        sections = [_section(number, *parts) for number, parts in enumerate(tasks, 1)]
        if not student.is_marked:
            why = student.counted.reason
            sections = [escape(say("The app could not mark your file: {why}.", why=why))]
        texts = {"title": escape(self._marks.title), "standing": escape(standing)}
        page = PAGE.format(theme=THEME, body="\n".join(sections), **texts)
        self._archive.writestr(self._name_for(student), page.encode(errors="replace"))

    def close(self) -> None:
        self._archive.close()

    def finish(self) -> bytes:
        self.close()
        return self._buffer.getvalue()

    def _name_for(self, student: Student) -> str:
        own = re.sub(r'[\\/:*?"<>|.\s]+', "-", shortened(student.name, 60))
        stem = f"{student.sender.prefix}feedback" if student.sender else f"feedback-{own}"
        name, copies = f"{stem}.html", 1
        while name.casefold() in self._names:
            name = f"{stem}-{(copies := copies + 1)}.html"
        self._names.add(name.casefold())
        return name.encode(errors="replace").decode()


def _section(number: int, marked: TaskMark, explanation: Explanation, pictures: Pictures) -> str:
    cards = (
        CARD.format(color=getattr(THEME, idea), heading=escape(heading), lines=_paragraphs(lines))
        for heading, idea, lines, *_ in explanation.cards(marked)
    )
    figures = (
        FIGURE.format(words=words, source=_embedded("png", image))
        for words, image in pictures.items()
    )
    earned = "?" if marked.is_open else marked.points or 0
    return TASK.format(
        heading=say("Task {number}", number=number),
        points=say("{earned} of {most:g}", earned=earned, most=marked.task.points),
        question=_paragraphs(explanation.question),
        cards="".join(cards),
        figures="".join(figures),
    )


def _paragraphs(lines: Lines) -> str:
    return "".join(f"<p>{''.join(map(_piece, line))}</p>" for line in lines)


def _piece(piece: TextSpan | Math) -> str:
    if isinstance(piece, TextSpan):
        text = f"<b>{html_text(piece.text)}</b>" if piece.bold else html_text(piece.text)
        colored = f'<span style="color: {getattr(THEME, piece.idea)}">{text}</span>'
        return text if piece.idea == "ink" else colored
    svg = piece.svg.decode()
    for idea in get_args(Idea):
        svg = svg.replace(f'"{stand_in_color(idea)}"', f'"{getattr(THEME, idea)}"')
    box = re.search(r'viewBox="\S+ (\S+) \S+ (\S+)"', svg)
    depth = float(box[1]) + float(box[2]) if box else 0  # below the baseline
    source, style = _embedded("svg+xml", svg.encode()), f"vertical-align: {-depth:.1f}px"
    return f'<img alt="{escape(piece.latex)}" style="{style}" src="{source}">'


def _embedded(kind: str, image: bytes) -> str:
    return f"data:image/{kind};base64,{b64encode(image).decode()}"
