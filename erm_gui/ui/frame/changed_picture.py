"""The question before a picture that was changed in the lesson editor is left behind."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from erm_gui.ui.frame.session import Session
from erm_gui.ui.widgets import dialogs
from erm_gui.ui.widgets.inputs import finish_typing
from erm_gui.words.notation import say


def keeping_picture(widget: QWidget, session: Session, then: Callable[[], object]) -> None:
    finish_typing()
    document = session.document
    if not document.has_changed_picture:
        then()
        return

    def settle(how: Callable[[], None]) -> None:
        how()
        then()

    text = say("The picture has changed. Keep it in step {n}?", n=document.index + 1)
    use, drop = partial(settle, session.author.take_view), partial(settle, document.drop_picture)
    dialogs.ask(widget.window(), "Changed picture", text, ("Use this view", use), ("Discard", drop))


def go_to_step(widget: QWidget, session: Session, index: int, presses: int = 1) -> None:
    """On the projector nobody is editing, and a clicker cannot answer a question."""
    go = partial(session.document.go_to, index, presses)
    if session.projecting:
        go()
    else:
        keeping_picture(widget, session, go)
