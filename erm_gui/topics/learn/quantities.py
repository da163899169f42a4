"""Learn's numbers that a caption may quote."""

from collections.abc import Callable, Iterator
from math import log, log10, sqrt

from erm_gui.experiments.draws import JudgedPick
from erm_gui.topics.common.topic import Quantity, Slip, known
from erm_gui.topics.learn import hoeffding_interval
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.learn.settings import FRESH
from erm_gui.words.number_styles import Decimals, Style, scientific, small_number, thousandths
from erm_gui.words.rich_text import Idea


def _true_error(
    name: str, meaning: str, fit: Callable[[LearnResults], JudgedPick | None], idea: Idea = "ink"
) -> Quantity[LearnResults]:
    """It has only the digits that hold for its fit."""
    return Quantity(name, meaning, lambda r: known(fit(r)).true_error, _digits(fit), idea)


def _digits(fit: Callable[[LearnResults], JudgedPick | None]) -> Callable[[LearnResults], Style]:
    return lambda r: Decimals(r.digits_of(fit(r)))


def _own_mistakes(results: LearnResults) -> int:
    known(results.hypotheses.grasp)
    return results.own.mistakes


def _slope(results: LearnResults) -> float | str:
    known(results.measured)
    return "unclear" if results.rate is None or results.rate.slope is None else results.rate.slope


def _estimation_slips(results: LearnResults) -> Iterator[Slip]:
    true, irreducible, _, estimation = known(results.split)
    yield Slip(
        true - irreducible,
        "{given} is how far <pick> is behind <bayes>, but estimation error is measured from "
        "<best>, the best in the class.",
    )
    yield Slip(-estimation, "{given} subtracts the wrong way round: <pick> cannot beat <best>.")


def _approximation_slips(results: LearnResults) -> Iterator[Slip]:
    true, irreducible, approximation, _ = known(results.split)
    yield Slip(
        true - irreducible,
        "{given} is how far <pick> is behind <bayes>, but the question is how far <best> is.",
    )
    yield Slip(-approximation, "{given} subtracts the wrong way round: <best> cannot beat <bayes>.")


def _margin_slips(results: LearnResults) -> Iterator[Slip]:
    n, delta = known(results.fresh).size, results.experiment.delta
    yield Slip(
        sqrt(log(1 / delta) / (2 * n)),
        "{given} covers one side only: the test error can be too high or too low, so it is "
        "ln(2/<failure>).",
    )
    yield Slip(sqrt(log(2 / delta) / n), "{given} lacks the 2 in the denominator, 2<tests>.")
    yield Slip(log(2 / delta) / (2 * n), "{given} is the square of the margin: take its root.")
    yield Slip(sqrt(log10(2 / delta) / (2 * n)), "{given} uses the logarithm to base 10, not ln.")
    yield Slip(
        sqrt(log(2 / delta) / (2 * results.draw.size)),
        "{given} uses the <size> training points, but only the <tests> test points count.",
    )


ALL, OF_PICK = _digits(lambda r: None), _digits(lambda r: r.fit)
QUANTITIES: tuple[Quantity[LearnResults], ...] = (
    Quantity("m", "sample size", lambda r: r.draw.size),
    Quantity(
        "label_noise",
        "the chance of a flipped label",
        lambda r: r.experiment.source.label_noise,
        by_formula=True,
    ),
    Quantity("class", "the members of <class>", lambda r: r.hypotheses.words.members),
    Quantity("mistakes", "<pick>’s mistakes", lambda r: known(r.pick.current).mistakes),
    Quantity(
        "training_error", "<training>(<pick>)", lambda r: known(r.pick.current).training_error, ALL
    ),
    Quantity("true_error", "<true>(<pick>)", lambda r: known(r.split)[0], OF_PICK),
    Quantity("irreducible", "<true>(<bayes>)", lambda r: known(r.split)[1], OF_PICK, "bayes"),
    Quantity(
        "approximation",
        "<true>(<best>) − <true>(<bayes>)",
        lambda r: known(r.split)[2],
        ALL,
        "best",
        slips=_approximation_slips,
    ),
    Quantity(
        "estimation",
        "<true>(<pick>) − <true>(<best>)",
        lambda r: known(r.split)[3],
        OF_PICK,
        "pick",
        slips=_estimation_slips,
    ),
    Quantity("best_error", "<true>(<best>)", lambda r: sum(known(r.split)[1:3]), ALL, "best"),
    Quantity("margin", "the margin of ERM’s line", lambda r: known(r.margin).distance, scientific),
    Quantity("own_mistakes", "your own hypothesis’s mistakes", _own_mistakes),
    _true_error(
        "learner_error", "the practical learner’s <true error>", lambda r: r.rival.current, "rival"
    ),
    Quantity("new_points", "new points", lambda r: known(r.fresh).size),
    Quantity(
        "new_error",
        "the share of them that <pick> gets wrong",
        lambda r: known(r.fresh).training_error,
        ALL,
        revealed_by=FRESH,
    ),
    Quantity(
        "test_margin",
        "Hoeffding’s margin on the test error",
        lambda r: known(hoeffding_interval.margin(r)),
        thousandths.up,
        "bound",
        slips=_margin_slips,
    ),
    _true_error("pinned_error", "the pinned pick’s <true error>", lambda r: r.pinned.current),
    _true_error(
        "pinned_home_error",
        "the same on the <distribution> that it learned from",
        lambda r: r.pinned_at_home,
    ),
    Quantity("trials", "trials behind the curves", lambda r: known(r.curves).trials),
    Quantity("final_m", "where the curves end", lambda r: r.experiment.curve_range[1]),
    Quantity(
        "final_error",
        "mean <true error> there",
        lambda r: known(r.curves).true[:, -1].mean(),
        OF_PICK,
    ),
    Quantity(
        "final_learner_error",
        "the same for the practical learner",
        lambda r: known(r.rival_curves).true[:, -1].mean(),
        _digits(lambda r: r.rival.current),
    ),
    Quantity(
        "learn_gamma",
        "<tolerance>",
        lambda r: known(r.bound.gamma(r.experiment.m)),
        small_number.up,
        "bound",
        by_formula=True,
    ),
    Quantity(
        "older_gamma",
        "<tolerance> of the dashed bound",
        lambda r: known(r.bound.older_limit(False, r.experiment.m)),
        small_number.up,
        "bound",
    ),
    Quantity(
        "learn_rademacher",
        "<rademacher>, if its bound is chosen",
        lambda r: known(r.bound.complexity(r.experiment.m)),
        small_number,
    ),
    Quantity("slope", "the measured slope", _slope, Decimals(1), "pick"),
)
