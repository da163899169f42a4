"""What the editor has to say about a step: its mistakes, and what a small projector makes of it."""

import re
from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QSize

from erm_gui.charts.theme import projected_scale
from erm_gui.lessons.cards import cards_of, own_card
from erm_gui.lessons.lesson import Step
from erm_gui.lessons.markup import ReadText, read, read_heading
from erm_gui.lessons.step_controls import fields_by_name
from erm_gui.topics.catalog import topic_of
from erm_gui.topics.facts import Facts
from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.lessons import rooms
from erm_gui.words.notation import say, worded
from erm_gui.words.rich_text import TextSpan

SMALL_PROJECTOR = QSize(1024, 768)


def remarks(step: Step, stack: Stack) -> list[str]:
    session = stack.front.session
    facts = Facts(session.scene, session.jobs)
    theme = replace(session.theme, scale=projected_scale(SMALL_PROJECTOR.height()))
    caption, cards = read(step.caption, facts), cards_of(step, facts)
    texts = (
        read_heading(step.title, facts),
        read(step.explanation, facts),
        caption,
        *own_card(step, facts),
    )
    found = [*_stray_command(texts), *(fault for text in texts for fault in text.faults)]
    known = *fields_by_name(topic_of(step.scene), session.jobs), *stack.front.commands
    if stack.front.topic is topic_of(step.scene):
        said = "This picture has no control called “{name}”."
        found += [say(said, name=name) for name in step.controls if name not in known]
    screen = SMALL_PROJECTOR, theme
    if rooms.caption_in(*screen, caption.lines, step.text_only, bool(cards)).size < 1:
        found.append("At 1024×768 the caption will be too small for the back row.")
        if not step.text_only:
            found.append("There is more room on your own card, or with Text alone.")
    if cards and rooms.deck_in(*screen, cards, False, step.text_only).size < 1:
        found.append("At 1024×768 the statements will be too small for the back row.")
    sides = [
        worded(panel.title) for panel in topic_of(step.scene).panels[1:] if step.scene.shows(panel)
    ]
    if len(sides) > 1 and not (step.text_only or step.task or step.scene.view.enlarged):
        said = "A projector shows one side panel, and leaves out: {panels}."
        found.append(say(said, panels=", ".join(sides[1:])))
    return found


def _stray_command(texts: Iterable[ReadText]) -> list[str]:
    """The first among the words, such as the \\emph of pasted notes."""
    pieces = (piece for text in texts for line in text.lines for piece in line)
    words = " ".join(p.text for p in pieces if isinstance(p, TextSpan) and p.idea == "ink")
    said = "{command} is outside any formula, so it is shown as typed."
    return [say(said, command=each) for each in re.findall(r"\\[A-Za-z]{2,30}", words)[:1]]
