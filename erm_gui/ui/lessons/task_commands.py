"""What a student can do about a task, and what is barred while it is open."""

from collections.abc import Iterable, Mapping
from functools import partial
from itertools import chain
from typing import Literal

from erm_gui.lessons.practice import can_renew
from erm_gui.topics.common.commands import Command
from erm_gui.ui.frame.session import Session
from erm_gui.ui.frame.workspace import WorkspaceView
from erm_gui.ui.widgets.commands import Action

BARRED = "truth", "statements", "export", "fill", "reset-layout"


def task_commands(session: Session) -> dict[str, Command]:
    document = session.document

    def is_checked() -> bool:
        attempt = document.attempt
        return bool(attempt and attempt.state == "open" and not document.is_homework)

    def has_hint() -> bool:
        if (attempt := document.attempt) is None or attempt.hinted:
            return False
        return attempt.state == "open" and bool(attempt.problem.task.hint.strip())

    def has_another() -> bool:
        attempt = None if document.is_homework else document.attempt
        if not (attempt and document.step):
            return False
        if document.progress.is_put_off(document.step):
            return can_renew(attempt.problem)
        return bool(attempt.problem.task.varies or attempt.ending)

    def ask(what: Literal["hint", "check", "solution"]) -> None:
        assert document.attempt
        if what == "hint":
            document.attempt.hinted = True
        else:
            document.attempt.asked = what
        session.request_refresh()

    return {
        "check": Command(
            "Check the Answer",
            "Say whether it is right, and if not, why",
            partial(ask, "check"),
            ("Ctrl+Return", "Ctrl+Enter"),
            enabled=is_checked,
            short="Check",
        ),
        "hint": Command(
            "Give a Hint",
            "A nudge, and not the answer",
            partial(ask, "hint"),
            ("F2",),
            enabled=has_hint,
            short="Hint",
        ),
        "solution": Command(
            "Show the Solution",
            "This answer then does not count as solved",
            partial(ask, "solution"),
            ("F3",),
            enabled=is_checked,
            short="Solution",
        ),
        "another": Command(
            "Another Like This",
            "The same task with new numbers",
            document.draw_another,
            ("F4",),
            enabled=has_another,
            short="Another like this",
        ),
    }


def bar_during_tasks(
    session: Session, commands: Mapping[str, Action], spaces: Iterable[WorkspaceView]
) -> None:
    """The document would refuse their changes anyway. This way they say so."""

    def obstacle(name: str) -> str:
        problem = session.document.open_problem
        is_barred = problem and name not in chain(["home"], *problem.tools)
        return "Not while a task is open" if is_barred else ""

    barred = [(name, commands[name]) for name in BARRED]
    for space in spaces:
        names = {action: name for name, action in space.commands.items()}
        barred += [
            (names.get(each, ""), each) for each in (*space.every_command, *space.switches.values())
        ]
        barred.append(("", commands[f"go-{space.name}"]))
    for name, action in barred:
        action.add_obstacle(partial(obstacle, name))
