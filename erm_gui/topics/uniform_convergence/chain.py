"""ε(ĥ) ≤ ε̂(ĥ) + γ ≤ ε̂(h*) + γ ≤ ε(h*) + 2γ, with each term a place on the tube's x axis."""

import numpy as np

from erm_gui.charts import DASHED, SOLID, Dots, Equation, Label, Line, Mark, Theme, curve
from erm_gui.charts.panel_parts import Term
from erm_gui.experiments.uniform import LineErrors
from erm_gui.theory.geometry import Box
from erm_gui.topics.uniform_convergence.results import TubeResults
from erm_gui.words.notation import say, worded
from erm_gui.words.number_styles import thousandths

LINKS = (
    Term("", "<true>(<pick>)", "what we get", "The <true error> of ERM’s pick."),
    Term(
        "≤",
        "<training>(<pick>) + <tolerance>",
        "<pick> is in the tube",
        "<pick>’s <true error> is within <tolerance> of its <training error>.",
    ),
    Term(
        "≤",
        "<training>(<best>) + <tolerance>",
        "<pick> fits best",
        "No member has a smaller <training error> than <pick>.",
    ),
    Term(
        "≤",
        "<true>(<best>) + 2<tolerance>",
        "<best> is in the tube",
        "<best>’s <training error> is within <tolerance> of its <true error>.",
    ),
)


def close_up(errors: LineErrors, gamma: float) -> Box:
    """It depends on no sample, so that it holds still while samples come and go."""
    least = float(errors.true[errors.best])
    return Box(least - 0.5 * gamma, least + 2.7 * gamma, least - 1.1 * gamma, least + 1.3 * gamma)


def marks(errors: LineErrors, gamma: float, steps: int, box: Box, theme: Theme) -> list[Mark]:
    """Each path goes from a dot to the tube's edge, and down to the axis."""
    pick, best = ((errors.true[each], errors.training[each]) for each in (errors.pick, errors.best))
    starts = [pick], [pick], [best], [best, (best[0], best[0] + gamma)]
    drawn: list[Mark] = []
    rows = zip(LINKS, errors.chain(gamma), starts, _colors(theme), strict=True)
    for step, (term, value, start, color) in enumerate(list(rows)[:steps]):
        path = np.array([*start, (value, start[-1][1]), (value, box.bottom)])
        is_last = step == steps - 1
        drawn.append(Line(path, color, 4 if is_last else 2, SOLID if is_last else DASHED))
        drawn.append(Dots(path[-1], color, 7, "triangle"))
        heights = box.bottom + box.size[1] * np.array([0.07, 0.15, 0.23, 0.31])
        spots = curve(value, np.roll(heights, -step))
        drawn.append(Label(worded(term.name), color, spots, None, size=1.2, backing=1))
    return drawn


def equation(results: TubeResults, theme: Theme) -> Equation:
    """The inequalities are the proof, so they take the large row, above this sample's numbers."""
    errors, steps = results.errors.current, results.chain_step
    terms, numbers = list(LINKS), ["…" if step < steps else "?" for step in range(len(LINKS))]
    if errors:
        values = errors.chain(results.gamma)
        numbers[:steps] = [thousandths(values[0]), *map(thousandths.up, values[1:])][:steps]
        for step in errors.broken_links(results.gamma):
            if step < steps:
                terms[step] = terms[step]._replace(sign=">", symbol="out of the tube")
    formulas = [worded(term.name) for term in terms]
    terms = [term.worded()._replace(name=text) for term, text in zip(terms, numbers, strict=True)]
    colors = [*_colors(theme)[:steps], *[theme.faded(theme.muted, 0.6)] * (len(LINKS) - steps)]
    name = say("The chain from <true>(<pick>) to <true>(<best>) + 2<tolerance>")
    return Equation(name, terms, formulas, colors)


def _colors(theme: Theme) -> tuple[str, ...]:
    return theme.ink, theme.pick, theme.best, theme.bound
