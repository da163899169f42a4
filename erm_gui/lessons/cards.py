"""Definitions and theorems as cards, with the numbers of the picture in view."""

import re
from dataclasses import replace

from erm_gui.lessons.lesson import Step
from erm_gui.lessons.markup import ReadText, read, read_heading, symbol
from erm_gui.scene.scene import Scene
from erm_gui.topics.catalog import statements, topic_of
from erm_gui.topics.common.topic import Statement
from erm_gui.topics.facts import Facts
from erm_gui.words.delimiters import typed_lines
from erm_gui.words.notation import worded
from erm_gui.words.rich_text import Card


def card(name: str, facts: Facts, with_numbers: bool = True) -> Card:
    topic, statement = statements()[name]
    statement = replace(statement, **statement.reworded(facts.scene))
    in_view = topic is topic_of(facts.scene) and all(map(facts.scene.shows, statement.needs))
    applies = with_numbers and facts.secret is None and in_view and statement.when(facts.of(topic))
    text, numbers = (
        read(_as_markup(each), facts).lines
        for each in (statement.text, statement.numbers if applies else "")
    )
    return Card(worded(statement.heading), statement.idea, text, numbers)


def heading_of(statement: Statement, scene: Scene) -> str:
    return worded(statement.reworded(scene).get("heading", statement.heading))


def cards_of(step: Step, facts: Facts, as_written: Facts | None = None) -> list[Card]:
    """A topic's statements hold for any picture, but the author's own may hold only as written."""
    cards = [card(name, facts, not step.text_only) for name in step.statements]
    if step.card.strip():
        heading, text = own_card(step, as_written or facts)
        cards.append(Card(str(heading), "ink", text.lines, typeset_heading=heading.lines))
    return cards


def own_card(step: Step, facts: Facts) -> tuple[ReadText, ReadText]:
    """Its heading, and the lines under it."""
    heading, *lines = typed_lines(step.card.strip()) or [""]
    return read_heading(heading, facts), read("\n".join(lines), facts)


def _as_markup(template: str) -> str:
    return re.sub(r"<([A-Za-z ]+)>", lambda role: symbol(role[1]), template)
