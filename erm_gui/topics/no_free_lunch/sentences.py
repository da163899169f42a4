"""What to notice on the page about no free lunch."""

from erm_gui.scene.layers import BOUND, EXACT, PICK, TRUE_ERROR
from erm_gui.topics.no_free_lunch.results import LunchResults, ProblemSeries
from erm_gui.words.number_styles import small_number
from erm_gui.words.phrases import counted

STEADY = 2  # a ratio that changes by less than this factor counts as a constant
LEAST_SPAN = 10  # of sizes, to speak of growth


def about_cells(results: LunchResults) -> str:
    run, problem, shows = results.last_run, results.problem, results.scene.shows
    unseen, wrong = int(run.unseen.sum()), int(run.wrong.sum())
    if not shows(PICK):
        return "What would you answer in each cell?"
    seen = f"ERM has seen {problem.cells - unseen:,} of {problem.cells:,} cells"
    if not shows(TRUE_ERROR):
        guesses = unseen and not problem.noisy
        return f"{seen}. How many {'of the others ' * guesses}will it get wrong?"
    error = small_number(problem.error(run))
    if problem.noisy:
        return (
            f"This time the vote goes wrong in {counted(wrong, 'cell')} of {problem.cells:,}, "
            f"for an estimation error of {error}. On average, no learner beats the vote."
        )
    if not unseen:
        return "ERM has seen every cell, and only now can it be sure of them all."
    return (
        f"{seen}. It must guess in the other {unseen:,}, as any learner must, "
        f"and this time gets {wrong:,} wrong: a true error of {error}."
    )


def about_least_by_m(results: LunchResults) -> str:
    if not results.scene.shows(EXACT):
        return "How fast can the error fall as m grows?"
    if results.problem.noisy:
        return _about_looseness(results, results.by_m)
    half = results.problem.cells // 2
    return f"Up to m = N/2 = {half:,}, every learner’s mean error is at least ¼."


def about_least_by_n(results: LunchResults) -> str:
    if not results.scene.shows(EXACT):
        return "How fast must the error grow with N?"
    if results.problem.noisy:
        return _about_looseness(results, results.by_n)
    return "With far more cells than points, every learner is nearly as bad as a coin."


def _about_looseness(results: LunchResults, series: ProblemSeries) -> str:
    if not results.scene.shows(BOUND):
        return "Each size has the noise that is about the hardest for it."
    sizes, ratios = results.looseness(series).T
    if not len(sizes):
        return "With fewer points than cells, 2γ is above 1, and says nothing."
    low, high = f"{ratios.min():.0f}", f"{ratios.max():.0f}"
    times = f"about {low}" if low == high else f"{low} to {high}"
    if len(sizes) == 1:
        return f"At {series.letter} = {sizes[0]:,.0f}, 2γ is {times} times the least error."
    span = f"From {series.letter} = {sizes[0]:,.0f} to {sizes[-1]:,.0f}"
    steady = ratios.max() < STEADY * ratios.min() and sizes[-1] >= LEAST_SPAN * sizes[0]
    verdict = ": loose by a constant, right in its growth" * bool(steady)
    return f"{span}, 2γ is {times} times the least error{verdict}."
