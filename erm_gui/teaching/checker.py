"""Checks the answer on screen, and words all that stands beside the picture meanwhile."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from erm_gui.documents.open_document import OpenDocument
from erm_gui.errors import InputError
from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.lesson import Step
from erm_gui.lessons.markup import read, verbatim
from erm_gui.lessons.practice import Attempt, can_renew
from erm_gui.lessons.tasks.conditions import conditions
from erm_gui.lessons.tasks.fair_draw import NO_NUMBER
from erm_gui.lessons.tasks.problem import Problem, Verdict
from erm_gui.lessons.tasks.task import NO_ANSWER
from erm_gui.scene.scene import View
from erm_gui.topics.catalog import topic_of
from erm_gui.topics.common.topic import Unknown
from erm_gui.topics.facts import Facts, FactsAside
from erm_gui.topics.shatter.settings import ShatterView
from erm_gui.words.notation import in_a_row, in_force, say, worded
from erm_gui.words.rich_text import Card, Idea, Lines, TextSpan

HEADINGS: dict[str, tuple[str, Idea]] = {
    "open": ("Not yet", "impossible"),
    "solved": ("✓ Right", "best"),
    "shown": ("Solution", "bound"),
}
PREDICTING = {
    "options": "Make a guess. The next step tells.",
    "text": "Make a guess. The next step tells.",
    "picture": "{how} The next step tells how you did.",
}

NOT_YOURS = "The picture now shows the lesson’s example, and not your answer."
COMPLETE = Card("✓ All solved", "best", ((TextSpan("That completes these exercises."),),))
PUT_OFF = (
    "This try does not count as solved. Go on: the question comes back "
    "after you have answered another, or looked at a lesson."
)
RENEW = "This try does not count as solved. Press Another like this, and solve that one."
ONE_CHECK = "To count as solved, it must be right at the next check."
ONE_CHECK_FOR_NOW = (
    "To count as solved, it must be right at the next check. If not, it comes back later."
)


class TaskPage(NamedTuple):
    question: Lines = ()
    options: tuple[Lines, ...] = ()
    how: str = ""
    status: str = ""
    cards: tuple[Card, ...] = ()
    rule: str = ""  # what it takes for the task to count as solved

    @property
    def asks_for_another(self) -> bool:
        return self.rule == RENEW


def step_facts(document: OpenDocument, jobs: Jobs) -> Facts:
    """Those of a task stay as they are while the student works on the picture."""
    if (attempt := document.attempt) is None:
        return Facts(document.scene, jobs)
    return Facts(attempt.problem.scene, jobs, None if attempt.ending else attempt.problem.secret)


def facts_as_written(document: OpenDocument, jobs: Jobs) -> Facts:
    """For one who reads alone: a step's claims turn false with another picture's numbers."""
    return FactsAside(document.expected, jobs) if document.departed else step_facts(document, jobs)


def finished(problem: Problem, jobs: Jobs, work: Callable[[Problem], Verdict]) -> Verdict | None:
    """None while workers are at it: a mean of half the trials must not decide anything."""
    misses = jobs.misses
    try:
        verdict = work(problem.judge(jobs))
    except Unknown:
        verdict = Verdict(False, NO_NUMBER)
    except InputError as error:
        verdict = Verdict(False, verbatim(str(error)))
    return verdict if jobs.misses == misses else None


class AnswerChecker:
    def __init__(self, document: OpenDocument, jobs: Jobs) -> None:
        self._document, self._jobs = document, jobs

    def advance(self) -> None:
        """Call it in every refresh, since each asks afresh for the results that it needs."""
        document, attempt = self._document, self._document.attempt
        draw = attempt.draw if attempt and attempt.state == "drawing" else None
        if attempt and draw and draw.advance(self._jobs):
            attempt.problem, attempt.state = draw.problem, "open"
            if document.step and not document.is_homework:
                document.progress.start_round(document.step, int(draw.seed))
            document.go_to(document.index)
        if attempt and attempt.said and not attempt.asked and attempt.said_in is not in_force():
            self._tell(attempt, is_check=attempt.state != "shown")
        if not (attempt and attempt.asked and document.step):
            return
        is_check, is_repeated = attempt.asked == "check", bool(attempt.said)
        if (verdict := self._tell(attempt, is_check)) is None:
            return
        attempt.asked = ""
        scene = verdict.scene or document.scene
        if is_check:  # the picture holds still
            for zoom in (View.zoom, ShatterView.points_zoom):
                scene = scene.set(zoom, document.scene[zoom])
        if not verdict.right:
            scene = scene.with_view(blob=document.scene.view.blob)
        else:
            attempt.state = "solved" if is_check else "shown"
            attempt.ending = scene = scene.hiding(topic_of(scene).workspace.controls)
        if verdict.right or (is_check and not is_repeated):
            self._record(document.step, attempt)
        document.demonstrate(scene)

    @property
    def page(self) -> TaskPage:
        attempt, step = self._document.attempt, self._document.step
        if step and not attempt:
            return self._page_without_a_task(step)
        if not (attempt and step) or attempt.state == "unnamed":
            return TaskPage()
        if attempt.state == "drawing":
            return TaskPage(status="Drawing your numbers…")
        facts = step_facts(self._document, self._jobs)
        question = read(step.caption, facts).lines
        page = TaskPage(
            question, _options(attempt.problem, facts), cards=self._cards(attempt, facts)
        )
        try:
            judge = attempt.problem.judge(self._jobs)
            page = page._replace(question=(*question, *conditions(judge, facts)))
            page = page._replace(rule=self._rule(step, attempt, judge))
            if not attempt.ending:
                notice = attempt.notice if attempt.answer == NO_ANSWER else ""
                status = in_a_row(notice, judge.status(attempt.answer))
                page = page._replace(how=worded(judge.how), status=status)
        except Unknown:
            return page._replace(status="Working it out…")
        except InputError as error:
            return page._replace(status=in_a_row("This task has a mistake.", str(error)))
        return page._replace(status="Working it out…") if attempt.asked else page

    @property
    def response(self) -> list[Card]:
        """To what was predicted on the step before."""
        guess = self._document.guesses.get(self._document.index - 1)
        if not guess or guess.answer == NO_ANSWER:
            return []
        verdict = finished(guess.problem, self._jobs, lambda judge: judge.response(guess.answer))
        if verdict is None:
            return []
        said, step = f"{verdict.words}\n{guess.problem.task.solution}", self._document.step
        has_pictures = step and not step.text_only and guess.problem.input == "picture"
        if step and has_pictures and guess.problem.answer_in(step.picture) != guess.answer:
            said = f"{said}\n{NOT_YOURS}"
        lines = read(said, Facts(guess.problem.scene, self._jobs)).lines
        return [
            Card("✓ Right", "best", lines) if verdict.right else Card("Not quite", "bound", lines)
        ]

    def _page_without_a_task(self, step: Step) -> TaskPage:
        facts, guess = facts_as_written(self._document, self._jobs), self._document.guess
        question = read(step.caption, facts).lines
        if guess is None:
            return TaskPage(question)
        problem = guess.problem
        how = say(PREDICTING[problem.input], how=worded(problem.how))
        is_drawn = problem.input == "picture" and guess.answer != NO_ANSWER
        status = "What the picture shows is your answer." if is_drawn else ""
        return TaskPage(question, _options(problem, facts), how, status)

    def _record(self, step: Step, attempt: Attempt) -> None:
        progress, answer = self._document.progress, attempt.answer
        with suppress(Unknown, InputError):  # a faulty task costs the student nothing
            judge = attempt.problem.judge(self._jobs)
            if attempt.state == "solved":
                was_left = not progress.has_solved(step)
                progress.note_right(step, judge)
                tasks = (each for each in self._document.steps if each.task)
                attempt.completes = was_left and all(map(progress.has_solved, tasks))
            elif attempt.state == "shown":
                progress.give_away(step, judge)
            elif answer != NO_ANSWER and not judge.unreadable(answer):
                progress.note_wrong(step, judge)

    def _rule(self, step: Step, attempt: Attempt, judge: Problem) -> str:
        progress = self._document.progress
        if self._document.is_homework or progress.has_solved(step):
            return ""
        if attempt.ending or progress.is_known(step, judge):
            return RENEW if can_renew(judge) else PUT_OFF
        if (left := progress.checks_left(step, judge)) is None:
            return ""
        if left == 1:
            return ONE_CHECK if can_renew(judge) else ONE_CHECK_FOR_NOW
        spelled = {2: "two", 3: "three"}.get(left, left)  # a digit might be taken for the answer
        return say("To count as solved, it must be right within the next {n} checks.", n=spelled)

    def _tell(self, attempt: Attempt, is_check: bool) -> Verdict | None:
        if not is_check:
            verdict = finished(attempt.problem, self._jobs, lambda judge: judge.solution())
        elif attempt.answer == NO_ANSWER and attempt.problem.starts_empty:
            verdict = Verdict(False, "Give an answer first.")
        else:
            verdict = finished(attempt.problem, self._jobs, lambda j: j.verdict(attempt.answer))
        if verdict:
            attempt.said, attempt.said_in = verdict.words, in_force()
        return verdict

    def _cards(self, attempt: Attempt, facts: Facts) -> tuple[Card, ...]:
        task, cards = attempt.problem.task, []
        if attempt.said or attempt.ending:
            said = f"{attempt.said}\n{task.solution}" if attempt.ending else attempt.said
            cards.append(Card(*HEADINGS[attempt.state], read(said, facts).lines))
        if attempt.hinted and not attempt.ending:
            cards.append(Card("Hint", "bound", read(task.hint, facts).lines))
        return (*cards, COMPLETE) if attempt.completes else tuple(cards)


def _options(problem: Problem, facts: Facts) -> tuple[Lines, ...]:
    order = problem.order if problem.input == "options" else ()
    return tuple(read(problem.task.options[index].text, facts).lines for index in order)
