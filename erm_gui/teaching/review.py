"""What the editor says about a task: its solution, or why it would not do for students."""

from collections import Counter
from collections.abc import Iterator

from erm_gui.jobs.instant import Jobs
from erm_gui.lessons.lesson import Step
from erm_gui.lessons.markup import read
from erm_gui.lessons.tasks.fair_draw import flaw_of
from erm_gui.lessons.tasks.kinds import KINDS, variant
from erm_gui.lessons.tasks.mathematics import NETWORK, mathematics, uses_network
from erm_gui.lessons.tasks.problem import Problem, Verdict
from erm_gui.lessons.tasks.task import Task, VariationName
from erm_gui.lessons.tasks.variations import VARIATIONS, SeededChoices
from erm_gui.scene.scene import Scene
from erm_gui.teaching.checker import finished
from erm_gui.topics.facts import Facts
from erm_gui.words.notation import in_a_row, say

KEYS = tuple(map(str, range(1, 17)))  # of the variants that are tried; the jobs keep so many
ENOUGH = 3  # fair ones among them


class _Pending(Exception):
    """Workers are still at it."""


def review(step: Step, jobs: Jobs, homework: bool = False) -> tuple[bool, str]:
    """Whether all is well, and the words for it."""
    task, facts = step.task or step.prediction, Facts(step.scene, jobs)
    assert task
    of_options = (text for each in task.options for text in (each.text, each.reason))
    texts = task.hint, task.solution, *of_options
    faults = [fault for text in texts for fault in read(text, facts).faults]
    if not step.caption.strip():
        faults.append("Type the question as the caption.")
    if step.text_only and KINDS[task.goal].input == "picture":
        faults.append("This task needs its picture, so it cannot be Text alone.")
    own, said = variant(task, step.scene), "Solving it…"
    if step.prediction and not _can_be_answered(own, step.scene):
        faults.append(
            "Students answer on this step’s picture, so it must show what they are to move."
        )
    if homework and step.task and uses_network(own):
        faults.append(NETWORK)
    try:
        is_solvable, said, _ = _solution(own, jobs)
        if not is_solvable:
            faults.append(said)
        elif step.task:  # a prediction need not be fair, since it counts for nothing
            faults += _remarks(task, step.scene, jobs)
        if is_solvable and (slip := own.judge(jobs).accepted_slip()):
            said = in_a_row(said, say("A slip would be marked right: {slip}", slip=slip))
    except _Pending:
        return not faults, "\n".join([*faults, said])
    return not faults, "\n".join(faults or [said])


def _can_be_answered(problem: Problem, scene: Scene) -> bool:
    return problem.workspace in ("", scene.view.workspace) and all(map(scene.shows, problem.needed))


def _solution(problem: Problem, jobs: Jobs) -> Verdict:
    """In plain words."""
    if (solution := finished(problem, jobs, lambda judge: judge.solution())) is None:
        raise _Pending
    return solution._replace(words=str(read(solution.words, Facts(problem.scene, jobs))))


def _flaw(problem: Problem, jobs: Jobs) -> str:
    if (flaw := flaw_of(problem, jobs)) is None:
        raise _Pending
    return flaw.words


def _remarks(task: Task, scene: Scene, jobs: Jobs) -> list[str]:
    idle = [name for name in task.varies if _changes_nothing(name, task, scene, jobs)]
    said = "“{variation}” changes nothing in this task."
    remarks = [say(said, variation=say(VARIATIONS[name].title)) for name in idle]
    if len(idle) < len(task.varies):
        return [*remarks, *_about_variants(task, scene, jobs)]
    return [*remarks, *filter(None, [_flaw(variant(task, scene), jobs)])]


def _changes_nothing(name: VariationName, task: Task, scene: Scene, jobs: Jobs) -> bool:
    def looks(problem: Problem) -> object:
        if problem.asks_a_number and not problem.is_random:
            return _solution(problem, jobs).words
        return mathematics(problem), problem.order

    kind = KINDS[task.goal]
    every = (looks(kind.drawn(task, scene, SeededChoices(key, [name]))) for key in KEYS)
    first = next(every)
    return all(each == first for each in every)


def _about_variants(task: Task, scene: Scene, jobs: Jobs) -> Iterator[str]:
    flaws: Counter[str] = Counter()
    solutions = []
    for key in KEYS:
        problem = variant(task, scene, key)
        if flaw := _flaw(problem, jobs):
            flaws[flaw] += 1
            continue
        is_solvable, words, _ = _solution(problem, jobs)
        if not is_solvable:
            yield say("With other numbers: {words}", words=words)
            return
        solutions.append(words)
        if len(solutions) >= ENOUGH and (len(set(solutions)) > 1 or not problem.asks_a_number):
            return
    if len(solutions) >= ENOUGH:
        yield say("Every variant has the same answer. {answer}", answer=solutions[0])
    else:
        said = "Of {tried} variants, {unfair} cannot be set, which leaves too few. {why}"
        yield say(said, tried=len(KEYS), unfair=flaws.total(), why=flaws.most_common(1)[0][0])
