"""One student's marks. Their numbers are drawn again, and every answer is recomputed."""

from erm_gui.homework.answers import Answers
from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.lesson import Lesson
from erm_gui.lessons.tasks.task import NO_ANSWER


def mark(lesson: Lesson, answers: Answers) -> tuple[int | None, ...]:
    return tuple(
        None if answer == NO_ANSWER else int(problem.judge(Jobs()).verdict(answer).right)
        for problem, answer in zip(answers.problems(lesson), answers.answers, strict=True)
    )
