"""The keys, and a glossary of the symbols."""

from collections.abc import Iterable, Mapping
from html import escape

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QTabWidget, QTextBrowser

from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.dialogs import show_page
from erm_gui.words.glossary import GLOSSARY

Entries = Iterable[tuple[str, str]]

CLICKER = {"→, ↓, Space": "Next", "←, ↑": "Previous"}
ON_A_PICTURE = {
    "Tab": "Move the focus, to the pictures too",
    "Arrows": "Move the cursor; with Ctrl, finely",
    "J, K": "Jump to the next or previous marker",
    "Enter": "Click: add or relabel a point",
    "Shift+Arrows": "Drag what is under the cursor",
    "Delete": "Remove it",
}


def show_help(stack: Stack, commands: Mapping[str, QAction], page: int) -> None:
    keys: dict[str, Entries] = {
        "Everywhere": [*_keys(commands.values()), *CLICKER.items()],
        **{space.title: _keys(space.commands.values()) for space in stack.spaces.values()},
        "On a picture": ON_A_PICTURE.items(),
    }
    glossary: dict[str, Entries] = {name: rows.items() for name, rows in GLOSSARY.items()}
    pages = {"Keys": keys, "Glossary": glossary}
    tabs = QTabWidget()
    for title, sections in pages.items():
        text = "".join(_section(name, rows) for name, rows in sections.items())
        html = f'<table cellpadding="3">{text}</table>'
        tabs.addTab(having(QTextBrowser(), html=html, accessibleName=title), title)
    show_page(
        stack.window(), "Help", having(tabs, currentIndex=page), stack.front.session.theme.px(720)
    )


def _keys(actions: Iterable[QAction]) -> Entries:
    native = QKeySequence.SequenceFormat.NativeText
    return [(a.shortcut().toString(native), a.text()) for a in actions if a.shortcuts()]


def _section(title: str, rows: Entries) -> str:
    cells = "".join(f"<tr><td><b>{escape(term)}</b>&nbsp;<td>{escape(text)}" for term, text in rows)
    return f'<tr><td colspan="2"><h3>{title}</h3>{cells}<tr><td>'
