"""What a student is told about each task: the question, their answer, why, and the solution."""

from contextlib import suppress
from typing import NamedTuple

from msgspec import json

from erm_gui.errors import InputError
from erm_gui.homework.answers import Answers
from erm_gui.homework.class_marks import lesson_of, notation_of
from erm_gui.homework.marking import Mark, Status, mark
from erm_gui.homework.roll import Student, TaskMark
from erm_gui.jobs.instant import Jobs, Pace
from erm_gui.lessons.lesson import Step
from erm_gui.lessons.markup import read, verbatim
from erm_gui.lessons.tasks.conditions import conditions
from erm_gui.lessons.tasks.problem import Verdict
from erm_gui.lessons.tasks.task import LETTERS, NO_ANSWER
from erm_gui.scene.layers import HINTS
from erm_gui.scene.scene import TRUTH, Scene
from erm_gui.topics.common.topic import Unknown
from erm_gui.topics.facts import Facts
from erm_gui.topics.shatter.settings import VERDICT
from erm_gui.words.notation import say, using
from erm_gui.words.rich_text import Card, Idea, Lines, TextSpan

VERDICTS: dict[Status, tuple[str, Idea]] = {
    "right": ("✓ Right", "best"),
    "wrong": ("✗ Wrong", "impossible"),
    "unanswered": ("Not answered", "bayes"),
    "unreadable": ("✗ The answer cannot be read", "impossible"),
    "unsolvable": ("✓ Counted as right", "best"),
}
UNDECIDED: tuple[str, Idea] = "The app cannot mark this", "rival"


class Explanation(NamedTuple):
    question: Lines = ()
    answer: Lines = ()
    reason: Lines = ()
    solution: Lines = ()
    attempt: Scene | None = None
    solved: Scene | None = None  # if only a picture can show the solution

    @property
    def pictures(self) -> dict[str, Scene]:
        """By caption."""
        shown = {"Your picture": self.attempt, "A solution": self.solved}
        return {caption: scene for caption, scene in shown.items() if scene}

    def cards(self, marked: TaskMark) -> list[Card]:
        cards = [Card("Answer given", "ink", self.answer)] if self.answer else []
        if ruling := marked.ruling:
            said = "Set by the lecturer: {points:g} of {most:g}"
            heading = say(said, points=marked.points, most=marked.task.points)
            cards.append(
                Card(heading, "pick", ((TextSpan(ruling.comment),),) * bool(ruling.comment))
            )
        heading, idea = VERDICTS.get(marked.status, UNDECIDED)
        if ruling:
            heading, idea = say("Before that: {verdict}", verdict=heading), "bayes"
        cards.append(Card(heading, idea, self.reason))
        return cards + [Card("Solution", "bound", self.solution)] * bool(self.solution)


def explanations_for(student: Student, assignment: bytes, jobs: Jobs) -> list[Explanation] | None:
    """One for each task. None while a worker is at it."""
    if not student.is_marked:
        return [Explanation()] * len(student.marks)
    return jobs.ask(explained, assignment, json.encode(student.counted.answers), pace=Pace.SLOW)


def explained(assignment: bytes, saved: bytes) -> list[Explanation]:
    lesson, answers = lesson_of(assignment), json.decode(saved, type=Answers)
    steps = (lesson.steps[index] for index in lesson.tasks)
    with using(notation_of(assignment)):
        return list(map(_explanation, steps, mark(lesson, answers)))


def _explanation(step: Step, marked: Mark) -> Explanation:
    problem, answer, task = marked.problem, marked.answer, marked.problem.task
    facts = Facts(problem.scene, Jobs())

    def lines(*texts: str) -> Lines:
        return read("\n".join(texts), facts).lines

    order = problem.order if problem.input == "options" else ()
    options = {n: f"{LETTERS[place]}. {task.options[n].text}" for place, n in enumerate(order)}
    given = verbatim(answer.number) or (f"{answer.m:,}" if answer.m else "")
    if answer.choice is not None:
        given = options.get(answer.choice, "")
    added: Lines = ()
    solution, attempt = Verdict(False, ""), problem.posed(answer)
    with suppress(InputError, Unknown):
        judge = problem.judge(facts.jobs)
        added, solution = conditions(judge, facts), judge.solution()
        if marked.status == "wrong":
            attempt = judge.verdict(answer).scene or attempt
    if attempt.view.workspace == "shatter":  # or it would still ask “Shattered or not?”
        attempt = attempt.showing(TRUTH, VERDICT)
    if not given and answer != NO_ANSWER and not step.text_only:
        given = "It is in the picture."
    says_solution = solution.right and marked.status != "right"
    solved = solution.scene if says_solution and problem.input == "picture" else None
    return Explanation(
        (*lines(step.caption, *options.values()), *added),
        lines(given),
        lines(marked.reason),
        lines(solution.words if says_solution else "", task.solution),
        None if step.text_only else attempt.hiding(HINTS),
        solved and solved.hiding(HINTS),
    )
