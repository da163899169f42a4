"""What to notice on the page about fitting noise."""

import numpy as np

from erm_gui.experiments.evidence import clearly_worse
from erm_gui.scene.layers import PICK, RUNS, TRUE_ERROR
from erm_gui.topics.common.runs import RUNNING
from erm_gui.topics.fitting_noise.results import NoiseResults
from erm_gui.words.number_styles import percent
from erm_gui.words.phrases import counted


def about_noise(results: NoiseResults) -> str:
    member, run = results.hypotheses.words.member, results.last_run.current
    start = "Each label is a coin flip, so there is nothing to learn."
    if not results.scene.shows(PICK):
        return f"{start} How many can the best {member} get right?"
    if run is None:
        return RUNNING
    fit = run[1]
    seen = f"{start} ERM gets {fit.size - fit.mistakes:,} of {fit.size:,} right"
    if not results.scene.shows(TRUE_ERROR):
        return f"{seen}."
    return f"{seen}; of new points it would get half."


def about_fits(results: NoiseResults) -> str:
    if not results.scene.shows(RUNS):
        return "How far below ½ will ERM’s training error be?"
    if results.complexity is None:
        return RUNNING
    runs, mean = counted(len(results.runs), "run"), percent(round(results.runs.mean(), 2))
    return (
        f"Mean of {runs}: ERM gets {mean} wrong, so R ≈ {results.complexity:.2f}. "
        "A class that fits any labels has R = 1."
    )


def about_classes(results: NoiseResults) -> str:
    if not results.scene.shows(RUNS):
        return "Which class will fit noise best?"
    entered = [
        (each.hypotheses, each.errors) for each in results.compared if each.errors is not None
    ]
    runs = min(len(errors) for _, errors in entered)
    if not runs:
        return RUNNING
    worse = clearly_worse(np.column_stack([errors[:runs] for _, errors in entered]))
    best = [
        hypotheses for (hypotheses, _), beaten in zip(entered, worse, strict=True) if not beaten
    ]
    start = f"Means of {counted(runs, 'run')} on the same labels"
    if len(best) > 1:
        return f"{start}. The longer the bar, the less a low training error proves."
    return f"{start}: {best[0].words.members} fit noise best, so their training error proves least."
