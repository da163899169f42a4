"""What to notice in each picture. A bound is said to fail only where the runs show it."""

from erm_gui.scene.layers import BOUND, HINTS, RUNS, TRUE_ERROR
from erm_gui.theory.hoeffding import is_off
from erm_gui.topics.common.runs import RUNNING
from erm_gui.topics.uniform_convergence.results import TubeResults
from erm_gui.words.number_styles import chance, hundredths, thousandths
from erm_gui.words.phrases import counted

RARE = "That has a chance of at most δ."
CHAIN = (
    "How large can ĥ’s true error be? Find it on the axis.",
    "ĥ is in the tube, so its true error is at most its training error plus γ.",
    "ERM picked ĥ, so h* fits the sample no better: its dot is no lower.",
    "h* is in the tube too. So ERM loses at most 2γ against the best in the class.",
)


def about_tube(results: TubeResults) -> str:
    errors, gamma, shows = results.errors.current, results.gamma, results.scene.shows
    if not (shows(TRUE_ERROR) and shows(RUNS)):
        return "Each line will be a dot. How far from the diagonal will the farthest be?"
    if errors is None:
        return RUNNING
    if step := results.chain_step:
        if broken := [link for link in errors.broken_links(gamma) if link < step]:
            culprit = "ĥ" if broken[0] == 1 else "h*"
            return f"On this sample {culprit} is out of the tube, and the chain breaks. {RARE}"
        return CHAIN[step - 1]
    if not results.is_complete:
        return f"Each line becomes a dot: {results.dots:,} of {len(errors.true):,} so far."
    start = f"Each dot is one of {counted(len(errors.true), 'line')}."
    if not shows(BOUND):
        return f"{start} The largest gap is {abs(errors.deviations).max():.3f}."
    if gamma >= 1:
        return f"{start} With so few points γ is {hundredths.up(gamma)}, which says nothing."
    if outside := int(is_off(errors.deviations, gamma).sum()):
        return f"{start} On this sample {outside:,} left the tube. {RARE}"
    return f"{start} All are in the tube at once; the chance of that is at least 1 − δ."


def about_line(results: TubeResults) -> str:
    errors, member = results.errors.current, results.singled_out
    if errors is None or member is None:
        cut = len(results.drawn_sample) < results.draw.m
        hints = results.scene.shows(HINTS)
        start = "Point at a dot to see its line." if hints else "Each dot is a line on this plane."
        return start + cut * f" The first {len(results.drawn_sample)} points are shown."
    true, training = errors.true[member], errors.training[member]
    return f"Line {member + 1:,}: true error {true:.3f}, training error {training:.3f}."


def about_gaps(results: TubeResults) -> str:
    if not (results.scene.shows(RUNS) and results.scene.shows(TRUE_ERROR)):
        return "How often will some dot leave the tube?"
    if not len(results.runs):
        return RUNNING
    samples = counted(len(results.runs), "sample")
    if not results.scene.shows(BOUND):
        return f"Measured on {samples}."
    allowed = chance.up(results.delta)
    seen = f"A dot left the tube in {results.escapes:,} of {samples}; δ allows {allowed}."
    return seen + (
        f" A γ of {thousandths.up(results.quantile)} would have done." if results.quantile else ""
    )
