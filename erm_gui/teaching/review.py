"""What the editor says about a task: its solution, or why students could not solve it."""

from erm_gui.jobs.pool import WorkerJobs
from erm_gui.lessons.lesson import Step
from erm_gui.lessons.markup import read
from erm_gui.lessons.tasks.kinds import KINDS, variant
from erm_gui.teaching.checker import finished
from erm_gui.topics.facts import Facts
from erm_gui.words.notation import say

TRIED = "1", "2", "3"  # the keys of variants, besides the author's own numbers


def review(step: Step, jobs: WorkerJobs) -> tuple[bool, str]:
    """Whether all is well, and the words for it."""
    task, facts = step.task, Facts(step.scene, jobs)
    assert task
    of_options = (text for each in task.options for text in (each.text, each.reason))
    texts = task.hint, task.solution, *of_options
    faults = [fault for text in texts for fault in read(text, facts).faults]
    if not step.caption.strip():
        faults.append("Type the question as the caption.")
    if step.text_only and KINDS[task.goal].input == "picture":
        faults.append("This task needs its picture, so it cannot be Text alone.")
    said = ""
    for key in ("", *TRIED * bool(task.varies)):
        problem = variant(task, step.scene, key)
        if (solution := finished(problem, jobs, lambda judge: judge.solution())) is None:
            return not faults, "\n".join([*faults, said or "Solving it…"])
        words = str(read(solution.words, Facts(problem.scene, jobs)))
        if not solution.right:
            faults.append(say("With other numbers: {words}", words=words) if key else words)
            break
        said = said or words
    return not faults, "\n".join(faults or [said])
