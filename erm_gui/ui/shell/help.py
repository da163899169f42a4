"""The keys, and a glossary of the symbols."""

from collections.abc import Iterable, Mapping
from html import escape

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QTabWidget, QTextBrowser

from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.dialogs import show_page

Rows = Iterable[tuple[str, str]]

GLOSSARY = {
    "Learning": {
        "D": "The distribution that points and their labels come from. A learner never sees it.",
        "m": "The number of points in the sample, each drawn from D independently.",
        "h": "A hypothesis: a rule that answers 0 or 1 at every point.",
        "H": "The class: the hypotheses that the learner may choose from.",
        "ε̂(h)": "Training error: the share of the sample that h gets wrong.",
        "ε(h)": "True error: the chance that h gets a new point from D wrong.",
        "ERM": "Empirical risk minimization: pick a member of H with the least training error.",
        "ĥ": "ERM’s pick.",
        "h̃": "The pick of a practical learner, which minimizes a stand-in for mistakes.",
        "h*": "The member of H with the least true error.",
        "g": "The Bayes classifier: the best of all rules, in H or not.",
    },
    "Where error comes from": {
        "irreducible": "ε(g). The labels overlap, and no rule can undo that.",
        "approximation": "ε(h*) − ε(g). What the class cannot express. It acts as bias.",
        "estimation": "ε(ĥ) − ε(h*). The price of a finite sample. It acts as variance.",
    },
    "Bounds": {
        "φ, φ̂": "A coin’s chance of heads, and the share of heads in m flips.",
        "γ": "How far an estimate may be from the truth.",
        "δ": "The chance, over samples, with which a bound may fail.",
        "k, K": "The number of hypotheses in a finite class.",
        "d, b": "The number of parameters, and the bits that store each one.",
        "uniform convergence": "Every member of H has its two errors within γ, all at once.",
    },
    "Shattering": {
        "shatter": "H shatters m points if it can give them all 2ᵐ labelings.",
        "VC": "The VC dimension: the size of the largest set that H shatters.",
        "growth function": "The most labelings that H can give any m points.",
        "n, ℝⁿ": "The number of input dimensions, and their space. The plane is ℝ².",
    },
}
ON_A_PICTURE = {
    "Tab": "Move the focus, to the pictures too",
    "Arrows": "Move the cursor; with Ctrl, finely",
    "J, K": "Jump to the next or previous marker",
    "Enter": "Click: add or relabel a point",
    "Shift+Arrows": "Drag what is under the cursor",
    "Delete": "Remove it",
}


def show_help(stack: Stack, commands: Mapping[str, QAction], page: int) -> None:
    keys: dict[str, Rows] = {
        "Everywhere": [*_keys(commands.values()), ("→, Space, ←", "Next, next, previous")],
        **{space.title: _keys(space.commands.values()) for space in stack.spaces.values()},
        "On a picture": ON_A_PICTURE.items(),
    }
    glossary: dict[str, Rows] = {name: rows.items() for name, rows in GLOSSARY.items()}
    pages = {"Keys": keys, "Glossary": glossary}
    tabs = QTabWidget()
    for title, sections in pages.items():
        text = "".join(_section(name, rows) for name, rows in sections.items())
        html = f'<table cellpadding="3">{text}</table>'
        tabs.addTab(having(QTextBrowser(), html=html, accessibleName=title), title)
    show_page(
        stack.window(), "Help", having(tabs, currentIndex=page), stack.front.session.theme.px(720)
    )


def _keys(actions: Iterable[QAction]) -> Rows:
    native = QKeySequence.SequenceFormat.NativeText
    return [(a.shortcut().toString(native), a.text()) for a in actions if a.shortcuts()]


def _section(title: str, rows: Rows) -> str:
    cells = "".join(f"<tr><td><b>{escape(term)}</b>&nbsp;<td>{escape(text)}" for term, text in rows)
    return f'<tr><td colspan="2"><h3>{title}</h3>{cells}<tr><td>'
