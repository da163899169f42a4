"""What to notice in each picture."""

from erm_gui.experiments.evidence import LEAST_TRIALS
from erm_gui.scene.layers import BOUND, RUNS
from erm_gui.topics.common.runs import RUNNING
from erm_gui.topics.how_much_data.results import DataResults
from erm_gui.topics.how_much_data.stored import STORED
from erm_gui.words.number_styles import number, scientific, small_number
from erm_gui.words.phrases import counted


def about_calculator(results: DataResults) -> str:
    given = results.given
    if not results.scene.shows(BOUND):
        return "How does the number of points grow with the class?"
    if results.says_nothing:
        return f"With m = {results.m:,} this bound says nothing."
    growth = {
        "finite": "m grows only with the logarithm of k.",
        "bits": "m is linear in the number of parameters.",
    }.get(given.kind, "m is about linear in the VC dimension.")
    texts = results.written
    if results.is_realizable:
        return (
            f"With m = {texts['m']}, every hypothesis without training mistakes has true error at "
            f"most {texts['gamma']}, but for a chance of at most {texts['delta']}. "
            "That covers ERM if ε(h*) = 0."
        )
    return (
        f"With m = {texts['m']}, every training error is within {texts['gamma']} of the true one, "
        f"but for a chance of at most {texts['delta']}. {growth}"
    )


def about_stored(results: DataResults) -> str:
    few, more, most = (each.classifiers for each in STORED)
    return (
        "Each line is ax₁ + bx₂ + c = 0 with integers a, b, c. Some bit patterns agree, "
        f"which leaves {few:,}, {more:,} and {most:,} classifiers."
    )


def about_target(results: DataResults) -> str:
    target, name = number(results.target), results.allowance_name
    if results.target_is_promised:
        limit = scientific.up(results.allowance)
        return f"The bound keeps ERM within {name} = {limit} of h*. When does it really get there?"
    if results.settings.target:
        return f"When does ERM really come within {target} of h*?"
    return f"{name} is out of the measurable range. When does ERM come within {target} of h*?"


def about_needed(results: DataResults) -> str:
    name = f"{results.allowance_name} = " * results.target_is_promised
    within = f"within {name}{number(results.target)} of h*"
    if not results.scene.shows(RUNS):
        return f"How many points will ERM need to come {within}?"
    if not len(results.needed):
        return RUNNING
    slope, runs = small_number(results.slope), counted(len(results.runs), "run")
    if len(results.runs) < LEAST_TRIALS:
        return f"So far {runs}: too few to say how many points bring ERM {within}."
    return (
        f"For hyperplanes on separable data, about {slope} × VC points bring ERM {within} "
        f"(mean of {runs})."
    )


def about_looseness(results: DataResults) -> str:
    if not (results.scene.shows(RUNS) and results.scene.shows(BOUND)):
        return "How much more will the bound ask for?"
    if not len(results.needed):
        return RUNNING
    if len(results.runs) < LEAST_TRIALS:
        return "More runs will show how many times too much the bound asks for."
    vc, m = results.needed[-1]
    factor = number(float(f"{results.promised(int(vc)) / m:.2g}"))
    return f"For the same error the VC bound asks {factor} times as many: it must cover every D."
