"""The menus that put a number or a symbol into the text that is being written."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLineEdit, QMenu, QPlainTextEdit

from erm_gui.lessons.markup import is_in_formula, quoted, symbol
from erm_gui.topics.catalog import quantities_by_topic
from erm_gui.ui.widgets.inputs import TextBox
from erm_gui.words.notation import in_force, worded
from erm_gui.words.roles import ROLES
from erm_gui.words.scripts import plain_text

NAMES = {
    "training error": "the name of the error on the sample",
    "true error": "the name of the error on the distribution",
    "zero": "the label of ●",
    "one": "the label of ▲",
}


class MarkupLine(TextBox):
    """A line that takes symbols, such as a hint."""


Box = QPlainTextEdit | MarkupLine


def list_numbers(menu: QMenu, box: Callable[[], Box]) -> None:
    def insert(name: str) -> None:
        in_latex = is_in_formula(*_around_cursor(box()))
        _insert(box(), rf"\number{{{name}}}" if in_latex else quoted(name))

    menu.clear()
    for group in menu.findChildren(QMenu):
        group.deleteLater()
    for topic, own in quantities_by_topic().items():
        group = QMenu(worded(topic.title), menu)
        menu.addMenu(group)
        for each in own:
            entry = f"{quoted(each.name)}\t{plain_text(worded(each.meaning))}"
            group.addAction(entry, partial(insert, each.name))


def list_symbols(menu: QMenu, box: Callable[[], Box]) -> None:
    def insert(role: str) -> None:
        _insert(box(), symbol(role))

    menu.clear()
    for titles in (NAMES, {name: role.title for name, role in ROLES.items()}):
        menu.addSeparator()
        for role, title in titles.items():
            shown = plain_text(in_force().words[role])
            menu.addAction(f"{title[0].upper()}{title[1:]}\t{shown}", partial(insert, role))


def _around_cursor(box: Box) -> tuple[str, str]:
    if isinstance(box, QLineEdit):
        text, place = box.text(), box.cursorPosition()
    else:
        text, place = box.toPlainText(), box.textCursor().position()
    return text[:place], text[place:]


def _insert(box: Box, markup: str) -> None:
    (box.insert if isinstance(box, QLineEdit) else box.insertPlainText)(markup)
    box.setFocus()
