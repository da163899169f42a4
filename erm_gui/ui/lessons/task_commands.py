"""What a student can do about a task, and what is barred while it is open."""

from collections.abc import Callable, Iterable, Mapping
from typing import Literal

from erm_gui.topics.common.commands import Command
from erm_gui.ui.frame.session import Session
from erm_gui.ui.frame.workspace import WorkspaceView
from erm_gui.ui.widgets.commands import Action

BARRED = "truth", "statements", "export", "fill", "reset-layout"


def task_commands(session: Session) -> dict[str, Command]:
    document = session.document

    def is_open() -> bool:
        return document.attempt is not None and document.attempt.state == "open"

    def is_checked() -> bool:
        return is_open() and not document.is_homework

    def has_hint() -> bool:
        attempt = document.attempt
        return bool(
            is_open() and attempt and attempt.problem.task.hint.strip() and not attempt.hinted
        )

    def has_another() -> bool:
        attempt = document.attempt
        return (
            bool(attempt and (attempt.problem.task.varies or attempt.ending))
            and not document.is_homework
        )

    def asking(what: Literal["check", "solution"]) -> Callable[[], None]:
        def ask() -> None:
            assert document.attempt
            document.attempt.asked = what
            session.request_refresh()

        return ask

    def hint() -> None:
        assert document.attempt
        document.attempt.hinted = True
        session.request_refresh()

    return {
        "check": Command(
            "Check the Answer",
            "Say whether it is right, and if not, why",
            asking("check"),
            ("Ctrl+Return", "Ctrl+Enter"),
            enabled=is_checked,
            short="Check",
        ),
        "hint": Command(
            "Give a Hint",
            "A nudge, and not the answer",
            hint,
            ("F2",),
            None,
            has_hint,
            short="Hint",
        ),
        "solution": Command(
            "Show the Solution",
            "The task then does not count as solved",
            asking("solution"),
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

    def obstacle(name: str) -> Callable[[], str]:
        def why() -> str:
            problem = session.document.open_problem
            tools = problem.tools if problem else ()
            is_barred = problem and name != "home" and not any(name in row for row in tools)
            return "Not while a task is open" if is_barred else ""

        return why

    barred = [(name, commands[name]) for name in BARRED]
    for space in spaces:
        names = {action: name for name, action in space.commands.items()}
        barred += [
            (names.get(each, ""), each) for each in (*space.every_command, *space.switches.values())
        ]
        barred.append(("", commands[f"go-{space.name}"]))
    for name, action in barred:
        action.add_obstacle(obstacle(name))
