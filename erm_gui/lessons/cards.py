"""Definitions and theorems as cards, with the numbers of the picture in view."""

from erm_gui.lessons.lesson import Step
from erm_gui.lessons.markup import read
from erm_gui.topics.catalog import statements, topic_of
from erm_gui.topics.facts import Facts
from erm_gui.words.rich_text import Card


def card(name: str, facts: Facts, with_numbers: bool = True) -> Card:
    topic, statement = statements()[name]
    in_view = topic is topic_of(facts.scene) and all(map(facts.scene.shows, statement.needs))
    applies = with_numbers and facts.secret is None and in_view and statement.when(facts.of(topic))
    text, numbers = (
        read(each, facts).lines for each in (statement.text, statement.numbers if applies else "")
    )
    return Card(statement.heading, statement.idea, text, numbers)


def cards_of(step: Step, facts: Facts) -> list[Card]:
    cards = [card(name, facts, not step.text_only) for name in step.statements]
    if step.card.strip():
        heading, _, text = step.card.strip().partition("\n")
        cards.append(Card(heading, "ink", read(text, facts).lines))
    return cards
