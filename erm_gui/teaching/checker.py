"""Checks the answer on screen, and words all that stands beside the picture meanwhile."""

from collections.abc import Callable
from typing import NamedTuple

from erm_gui.documents.open_document import OpenDocument
from erm_gui.errors import InputError
from erm_gui.jobs.pool import WorkerJobs
from erm_gui.lessons.fingerprints import task_fingerprint
from erm_gui.lessons.markup import read, verbatim
from erm_gui.lessons.practice import Turn
from erm_gui.lessons.tasks.problem import Problem, Verdict
from erm_gui.lessons.tasks.task import NO_ANSWER
from erm_gui.topics.catalog import topic_of
from erm_gui.topics.common.topic import Unknown
from erm_gui.topics.facts import Facts
from erm_gui.topics.shatter.settings import ShatterView
from erm_gui.words.notation import in_a_row
from erm_gui.words.rich_text import Card, Idea, Lines, TextSpan

HEADINGS: dict[str, tuple[str, Idea]] = {
    "open": ("Not yet", "impossible"),
    "solved": ("✓ Right", "best"),
    "shown": ("Solution", "bound"),
}


class Page(NamedTuple):
    question: Lines = ()
    options: tuple[Lines, ...] = ()
    how: str = ""
    status: str = ""
    cards: tuple[Card, ...] = ()


def step_facts(document: OpenDocument, jobs: WorkerJobs) -> Facts:
    """Those of a task stay as they are while the student works on the picture."""
    if (turn := document.turn) is None:
        return Facts(document.scene, jobs)
    return Facts(turn.problem.scene, jobs, None if turn.ending else turn.problem.secret)


def finished(
    problem: Problem, jobs: WorkerJobs, work: Callable[[Problem], Verdict]
) -> Verdict | None:
    """None while workers are at it: a mean of half the trials must not decide anything."""
    misses = jobs.misses
    try:
        verdict = work(problem.judge(jobs))
    except Unknown:
        verdict = Verdict(False, "This picture does not have the number that the task asks for.")
    except InputError as error:
        verdict = Verdict(False, verbatim(str(error)))
    return verdict if jobs.misses == misses else None


class Tutor:
    def __init__(self, document: OpenDocument, jobs: WorkerJobs) -> None:
        self._document, self._jobs = document, jobs

    def advance(self) -> None:
        """Call it in every refresh, since each asks afresh for the results that it needs."""
        document, turn = self._document, self._document.turn
        if not (turn and turn.asked and document.step):
            return
        is_check = turn.asked == "check"
        if is_check and turn.answer == NO_ANSWER and turn.problem.starts_empty:
            verdict: Verdict | None = Verdict(False, "Give an answer first.")
        else:
            verdict = finished(
                turn.problem,
                self._jobs,
                lambda judge: judge.verdict(turn.answer) if is_check else judge.solution(),
            )
        if verdict is None:
            return
        turn.asked, turn.said = "", verdict.words
        scene, view = verdict.scene or document.scene, document.scene.view
        if is_check:  # the picture holds still
            scene = scene.with_view(zoom=view.zoom).set(
                ShatterView.points_zoom, document.scene[ShatterView.points_zoom]
            )
        if not verdict.right:
            scene = scene.with_view(blob=view.blob)
        else:
            turn.state = "solved" if is_check else "shown"
            turn.ending = scene = scene.hiding(topic_of(scene).workspace.controls)
        if verdict.right and is_check:
            document.progress.solved.add(task_fingerprint(document.step))
        document.demonstrate(scene)

    @property
    def page(self) -> Page:
        turn, step = self._document.turn, self._document.step
        if not (turn and step) or turn.state == "unnamed":
            return Page()
        task, facts = turn.problem.task, step_facts(self._document, self._jobs)
        order = turn.problem.order if turn.problem.input == "options" else ()
        options = tuple(read(task.options[i].text, facts).lines for i in order)
        question = () if step.text_only else read(step.caption, facts).lines
        page = Page(question, options, cards=self._cards(turn, facts))
        try:
            judge = turn.problem.judge(self._jobs)
            if demand := judge.demand():
                page = page._replace(question=(*question, (TextSpan(demand, bold=True),)))
            if not turn.ending:
                page = page._replace(how=judge.how, status=judge.status(turn.answer))
        except Unknown:
            return page._replace(status="Working it out…")
        except InputError as error:
            return page._replace(status=in_a_row("This task has a mistake.", str(error)))
        return page._replace(status="Working it out…") if turn.asked else page

    def _cards(self, turn: Turn, facts: Facts) -> tuple[Card, ...]:
        task, cards = turn.problem.task, []
        if turn.said or turn.ending:
            said = f"{turn.said}\n{task.solution}" if turn.ending else turn.said
            cards.append(Card(*HEADINGS[turn.state], read(said, facts).lines))
        if turn.hinted and not turn.ending:
            cards.append(Card("Hint", "bound", read(task.hint, facts).lines))
        return tuple(cards)
