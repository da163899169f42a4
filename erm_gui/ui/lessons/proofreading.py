"""What the editor has to say about a step: its mistakes, and what a small projector makes of it."""

from dataclasses import replace

from PySide6.QtCore import QSize

from erm_gui.documents.lesson import Step
from erm_gui.results.figures import Facts
from erm_gui.results.markup import read
from erm_gui.results.statements import cards_of
from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.lessons import rooms
from erm_gui.ui.style.theme import projected_scale

SMALL_PROJECTOR = QSize(1024, 768)


def remarks(step: Step, stack: Stack) -> list[str]:
    session, space = stack.front.session, stack.spaces[step.scene.view.workspace]
    facts = Facts(session.scene, session.jobs)
    theme = replace(session.theme, scale=projected_scale(SMALL_PROJECTOR.height()))
    caption, cards = read(step.caption, facts), cards_of(step, facts)
    found = caption.faults + read(step.card.strip().partition("\n")[2], facts).faults
    too_small = "At 1024×768 the {} too small for the back row."
    if (
        rooms.caption_in(SMALL_PROJECTOR, theme, caption.lines, step.text_only, bool(cards)).size
        < 1
    ):
        found.append(too_small.format("caption will be"))
    if cards and rooms.deck_in(SMALL_PROJECTOR, theme, cards, False, step.text_only).size < 1:
        found.append(too_small.format("statements will be"))
    _, sides = space.on_page(step.scene)
    left_out = [space.kinds[name].title for name in sides if step.scene.shows(name)][1:]
    if left_out and not (step.text_only or step.task or step.scene.view.enlarged):
        found.append(f"A projector shows one side panel, and leaves out: {', '.join(left_out)}.")
    return found
