"""Both pictures side by side, with the sum under them and what to notice."""

from dataclasses import replace

from erm_gui.charts import Chart, Equation, Size, Theme
from erm_gui.charts.panel_parts import Term
from erm_gui.scene.layers import BEST, PICK, TERMS
from erm_gui.theory.bias_variance import Split
from erm_gui.topics.bias_variance.bars import bar_columns, bars_chart, term_colors, term_names
from erm_gui.topics.bias_variance.curves import curves_chart
from erm_gui.topics.bias_variance.results import FittingResults, accuracy_of
from erm_gui.topics.bias_variance.settings import MEAN_FIT
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.learn.settings import EARLIER, NUMBERS, SAMPLE
from erm_gui.words.notation import in_a_row, say
from erm_gui.words.number_styles import scientific

TOTAL = Term(
    "",
    "mean <true error>",
    "mean <true>(<pick>)",
    "The squared error of <pick> on a new point, on average over all samples.",
)
NOISE = "<spread>²", "The points’ own scatter, which no curve can predict."
AT_THE_MEAN = (
    NOISE,
    ("‖<average> − <target>‖²", "The mean square of the gap between the mean fit and the target."),
    ("mean ‖<pick> − <average>‖²", "How far the fits scatter around their mean."),
)
AT_THE_BEST = (
    NOISE,
    ("‖<best> − <target>‖²", "What the best curve of the class misses: bias², less the sliver."),
    ("mean ‖<pick> − <best>‖²", "What the fits lose against <best>: variance, plus the sliver."),
)


def _draw(results: FittingResults, theme: Theme, size: Size) -> Chart:
    equation = _equation(results, theme) if results.scene.shows(NUMBERS) else None
    return replace(
        curves_chart(results, theme), beside=bars_chart(results, theme), below=[equation]
    )


def _equation(results: FittingResults, theme: Theme) -> Equation:
    by_class, split = results.view.by_class, results.split
    parts = zip("=++", term_names(by_class), AT_THE_BEST if by_class else AT_THE_MEAN, strict=True)
    terms = [TOTAL, *(Term(sign, name, *words) for sign, name, words in parts)]
    if not results.scene.shows(TERMS):
        numbers = ["?"] * len(terms)
    elif split is None:
        numbers = ["…"] * len(terms)
    else:
        numbers = split.written(by_class, results.style)
    colors = theme.pick, *term_colors(theme, by_class)
    return Equation("The error as a sum", [term.worded() for term in terms], numbers, colors)


def _about(results: FittingResults) -> str:
    if not results.scene.shows(TERMS):
        return "How would the error change from left to right?"
    if results.settings.moved:
        return say(
            "The fit to the moved points has <training error> {training} and <true error> {true}. "
            "The bars are still of fair samples.",
            training=scientific(round(results.training_error, 9)),
            true=scientific(round(results.true_error, 9)),
        )
    if (split := results.split) is None:
        return "Running trials…"
    if obstacle := split.obstacle(split.variance):
        return in_a_row(_without_variance(split, obstacle), _accuracy(split))
    return in_a_row(_to_notice(results, split), _accuracy(split))


def _without_variance(split: Split, obstacle: str) -> str:
    if obstacle == "unsettled":
        cause = "The variance has not settled: rare samples with bunched inputs outweigh the rest."
    elif split.has_mean:
        cause = "The variance is infinite: inputs may bunch, and the fit then swings without limit."
    else:
        cause = "The variance is infinite: bunched inputs swing the fit so far that it has no mean."
    return in_a_row(cause, "Try even inputs, or a penalty.")


def _to_notice(results: FittingResults, split: Split) -> str:
    if results.view.by_class:
        sliver = results.style.rounded(split.sliver)
        return say(
            "The two splits differ by the sliver ‖<average> − <best>‖² = {sliver}, "
            "which is part of bias² and of estimation error."
            if sliver
            else "Here <average> is so near <best> that the sliver between the two splits "
            "rounds to {sliver}.",
            sliver=results.style(sliver),
        )
    if not results.style.rounded(split.bias_squared + split.variance):
        return "Every fit lies on the target, to the digits shown."
    if split.bias_squared > split.variance:
        return "Bias² outweighs variance: even the mean fit misses the target."
    return "Variance outweighs bias²: the fits scatter more than their mean misses the target."


def _accuracy(split: Split) -> str:
    if split.obstacle(split.sliver):
        return ""
    if not split.trials:
        return "The numbers are exact."
    said = "The numbers are good to ±{accuracy}, from {trials:,} trials."
    return say(said, accuracy=accuracy_of(split), trials=split.trials)


FITS_PANEL = Panel(
    "bias-variance",
    "Bias and variance",
    draw=_draw,
    sentence=_about,
    columns=bar_columns,
    statements=["squared-loss", "two-splits"],
    layers=[SAMPLE, PICK, EARLIER, MEAN_FIT, BEST, TERMS, NUMBERS],
)
