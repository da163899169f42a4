"""The decomposition as an equation with live numbers."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QToolTip, QWidget

from erm_gui.ui.learn.results import LearnResults
from erm_gui.ui.theme import Theme

NUMBER_SIZE = 1.75
HIDDEN, PENDING = "?", "…"


class Term(NamedTuple):
    number: str
    color: str
    name: str = ""
    symbol: str = ""
    meaning: str = ""


def terms_of(results: LearnResults, theme: Theme) -> list[Term]:
    shows, fit, floors = results.scene.shows, results.fit.current, results.floors
    digits = _digits(results)
    training = f"{fit.training_error:.{digits}f}" if fit else PENDING
    true, *parts = [PENDING] * 4
    if floors and results.true_error is not None:
        true, *parts = (f"{part:.{digits}f}" for part in floors.split(results.true_error, digits))
    training = training if shows("training-error") else HIDDEN
    true = true if shows("true-error") else HIDDEN
    irreducible, approximation, estimation = parts if shows("terms") else [HIDDEN] * 3
    member = results.hypotheses.words.member
    return [
        Term(
            training,
            theme.ink,
            "training error",
            "ε̂(ĥ)",
            "The share of the sample that ĥ gets wrong. Counted exactly.",
        ),
        Term(" ", theme.ink),
        Term(
            true,
            theme.ink,
            "true error",
            "ε(ĥ)",
            "The chance that ĥ gets a new point from D wrong. Integrated, not read off a test set.",
        ),
        Term("=", theme.ink),
        Term(
            irreducible,
            theme.bayes,
            "irreducible",
            "ε(g)",
            "The error of g, the best of all classifiers. Nothing can remove it.",
        ),
        Term("+", theme.ink),
        Term(
            approximation,
            theme.best,
            "approximation",
            "ε(h*) − ε(g)",
            f"What the best {member}, h*, loses against g. It plays the part of bias.",
        ),
        Term("+", theme.ink),
        Term(
            estimation,
            theme.pick,
            "estimation",
            "ε(ĥ) − ε(h*)",
            "What ĥ loses against h* for having seen only a sample. It plays the part of variance.",
        ),
    ]


def own_terms(results: LearnResults, theme: Theme) -> list[Term]:
    """To stand under the first three terms, and the rest."""
    digits, shows = _digits(results), results.scene.shows
    training = f"{results.own.training_error:.{digits}f}" if shows("training-error") else HIDDEN
    true = f"{results.own_true_error:.{digits}f}" if shows("true-error") else HIDDEN
    name = f"your {results.hypotheses.words.member}"
    return [Term(training, theme.own), Term("", theme.own), Term(true, theme.own, name)]


def _digits(results: LearnResults) -> int:
    return 3 if results.experiment.m < 1000 else 4


class Equation(QWidget):
    def __init__(self) -> None:
        super().__init__(accessibleName="The error decomposition")
        self.terms: list[Term] = []
        self.own: list[Term] = []
        self._theme = Theme()

    def draw(self, results: LearnResults, theme: Theme) -> None:
        terms = terms_of(results, theme)
        own = own_terms(results, theme) if results.scene.shows("own") else []
        if (terms, own, theme) != (self.terms, self.own, self._theme):
            self.terms, self.own, self._theme = terms, own, theme
            self.setFixedHeight(theme.px(72 + 30 * bool(own)))
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        columns, large, small = self._columns()
        tall, short = self._theme.px(30), self._theme.px(19)
        with QPainter(self) as painter:

            def write(text: str, font: QFont, color: str, column: QRectF, top: int) -> None:
                painter.setFont(font)
                painter.setPen(QColor(color))
                cell = QRectF(column.left(), top, column.width(), tall if font is large else short)
                painter.drawText(
                    cell, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text
                )

            for term, column in zip(self.terms, columns, strict=True):
                write(term.number, large, term.color, column, 0)
                write(term.name, small, term.color, column, tall)
                write(term.symbol, small, self._theme.muted, column, tall + short)
            for term, column in zip(self.own, columns, strict=False):
                write(term.number, large, term.color, column, tall + 2 * short)
                if term.name:
                    top = tall + 2 * short + (tall - short) // 2
                    write(f"← {term.name}", small, term.color, columns[3].united(columns[4]), top)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            under = zip(self.terms, self._columns()[0], strict=True)
            meanings = [term.meaning for term, column in under if column.contains(event.pos())]
            QToolTip.showText(event.globalPos(), "".join(meanings), self)
            return True
        return super().event(event)

    def _columns(self) -> tuple[list[QRectF], QFont, QFont]:
        """Each term's place, and the fonts: as large as the width allows."""
        for shrink in (1.0, 0.92, 0.85, 0.78, 0.7, 0.6, 0.5):
            large = self._theme.font(NUMBER_SIZE * shrink, bold=True)
            small = self._theme.font(min(1.0, shrink * 1.18))
            wide, narrow = (QFontMetricsF(font).horizontalAdvance for font in (large, small))
            widths = [
                max(
                    wide(term.number),
                    narrow(term.name),
                    narrow(term.symbol),
                    wide("0.000") * bool(term.name),
                )
                for term in self.terms
            ]
            if sum(widths) + 2 * len(widths) <= self.width():
                break
        gap = min((self.width() - sum(widths)) / (len(widths) or 1), self._theme.px(10))
        left, columns = (self.width() - sum(widths) - gap * len(widths)) / 2, []
        for width in widths:
            columns.append(QRectF(left, 0, width + gap, self.height()))
            left += width + gap
        return columns, large, small
