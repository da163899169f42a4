"""Under squared loss, the mean of ε(ĥ) = noise + bias² + variance.

Given the inputs, the pick is linear in the outputs, so the noise is always averaged exactly.
Only the inputs may need an integral or trials.
"""

from math import inf, isfinite, isnan, nan
from typing import NamedTuple

import numpy as np

from erm_gui.theory.arrays import Floats
from erm_gui.theory.decomposition import digits_that_hold
from erm_gui.theory.regression import STREAM, Regression, Target, even_inputs, quadrature
from erm_gui.words.number_styles import Decimals

ROUNDING = 1e-9  # of the outputs' mean square, as are the next two
EXACT = 1e-6
NEGLIGIBLE = 1e-4
STANDARD_ERRORS = 4  # in the accuracy of a mean of trials; with skewed ones, 3 are too few
SETTLED = 0.25  # the most that this accuracy may be, as a share of the mean
FELT = 0.05  # penalty × trials. A weaker one curbs only samples that are too rare to be drawn
BATCH = 50_000  # points


class Split(NamedTuple):
    """A term that is undefined, or whose trials have not settled, is NaN."""

    noise: float
    approximation: float
    sliver: float  # ‖ḡ − h*‖², which is part of bias² and also of estimation error
    variance: float
    mean: Floats  # the weights of ḡ
    covariance: Floats  # of the pick's weights
    accuracy: float = 0.0  # of each finite term
    trials: int = 0
    has_mean: bool = True

    @property
    def bias_squared(self) -> float:
        return self.approximation + self.sliver

    @property
    def estimation(self) -> float:
        return inf if self.variance == inf else self.variance + self.sliver

    @property
    def total(self) -> float:
        return self.noise + self.approximation + self.estimation

    def levels(self, by_class: bool) -> tuple[float, float, float]:
        """The tops of three stacked terms. By class, the middle one is approximation error."""
        middle = self.approximation if by_class else self.bias_squared
        return self.noise, self.noise + middle, self.total

    def digits(self, most: int) -> int:
        """Up to the first in which the accuracy shows."""
        return min(max(digits_that_hold(self.accuracy) + 1, 0), most)

    def terms(self, by_class: bool, digits: int) -> list[float | str]:
        """The total and its three terms, rounded so that they add up, or the words for them."""
        first, second, total = (round(level, digits) for level in self.levels(by_class))
        return [
            self.obstacle(total) or total,
            first,
            self.obstacle(second, is_bias=True) or second - first,
            self.obstacle(total) or total - second,
        ]

    def written(self, by_class: bool, style: Decimals) -> list[str]:
        terms = self.terms(by_class, style.digits)
        return [term if isinstance(term, str) else style(term) for term in terms]

    def obstacle(self, term: float, is_bias: bool = False) -> str:
        """The word that stands for a term that is no number."""
        if isnan(term):
            return "undefined" if is_bias and not self.has_mean else "unsettled"
        return "infinite" if term == inf else ""


def split_of(problem: Regression, trials: int, seed: int) -> Split:
    """Trials are made only where there is neither a closed form nor a small integral."""
    scale = problem.target.mean_square + problem.noise**2 or 1.0
    split = _without_trials(problem, scale) or _by_trials(problem, trials, seed, scale)
    if not problem.has_moment(2):
        split = split._replace(variance=inf)
    largest = max(scale, split.total) if isfinite(split.total) else scale
    return split._replace(accuracy=split.accuracy + problem.target.accuracy + ROUNDING * largest)


def _without_trials(problem: Regression, scale: float) -> Split | None:
    if problem.even:
        return _averaged(problem, even_inputs(problem.m)[None], np.ones(1))[0]
    best, approximation = problem.target.projection(problem.model)
    noise = problem.noise**2
    if not problem.has_moment(1):
        return Split(noise, approximation, nan, inf, best * nan, best * nan, has_mean=False)
    if problem.model.degree == 0:  # the pick is the outputs' mean, shrunk by the penalty
        shrunk = 1 / (1 + problem.penalty)
        sliver = float((1 - shrunk) * best[0]) ** 2
        variance = shrunk**2 * (approximation + noise) / problem.m
        return Split(noise, approximation, sliver, variance, shrunk * best, np.array([[variance]]))
    is_in_class = approximation <= ROUNDING**3 * scale
    if is_in_class and problem.m >= len(best) and not (noise or problem.penalty):
        return Split(0.0, 0.0, 0.0, 0.0, best, 0 * np.outer(best, best))  # every pick is the target
    if problem.m > 2:
        return None
    rough, fine = _integrated(problem, 17), _integrated(problem, 26)
    doubt = abs(rough.sliver - fine.sliver)
    doubt += abs(rough.variance - fine.variance) if problem.has_moment(2) else 0
    return fine._replace(accuracy=doubt) if doubt <= EXACT * scale else None


def _integrated(problem: Regression, order: int) -> Split:
    """Each input has a rule of its own, so that no two coincide."""
    places, shares = zip(*(quadrature(2, order + i) for i in range(problem.m)), strict=True)
    x = np.stack(np.meshgrid(*places), axis=-1).reshape(-1, problem.m)
    return _averaged(problem, x, np.prod(np.meshgrid(*shares), axis=0).ravel())[0]


def _by_trials(problem: Regression, trials: int, seed: int, scale: float) -> Split:
    x, shares = _drawn_inputs(problem.m, trials, seed)
    split, offsets, variances = _averaged(problem, x, shares)

    def error(values: Floats) -> float:
        return float(STANDARD_ERRORS * np.linalg.norm(shares * (values - shares @ values).T))

    # The sliver is a square, so the error of ḡ enters it once times ḡ − h*, and once squared.
    slopes = 2 * offsets @ (split.mean - problem.target.projection(problem.model)[0])
    of_bias = error(slopes) + error(offsets) ** 2
    of_variance = max(error(variances), error(variances + slopes))
    # Without the higher moment there is no standard error, however calm the trials look.
    feared = _at_worst(problem, trials)
    if feared.has_moment(4) and of_variance <= max(SETTLED * split.variance, EXACT * scale):
        return split._replace(accuracy=max(of_bias, of_variance), trials=trials)
    split = split._replace(variance=nan, trials=trials)
    allowed = max(SETTLED * split.bias_squared, NEGLIGIBLE * scale)
    if feared._replace(noise=0).has_moment(2) and of_bias <= allowed:
        return split._replace(accuracy=of_bias)
    return split._replace(sliver=nan)


def _drawn_inputs(m: int, trials: int, seed: int) -> tuple[Floats, Floats]:
    """Rows of inputs, and each one's share in a mean.

    Rare rows that leave an end bare carry much of the variance, and trials that miss them look
    calm. So every other row spans only what fewer points would, and narrow rows count for less.
    """
    random = np.random.default_rng([seed, 0, STREAM, 2])
    x, few = random.uniform(-1, 1, (trials, m)), max(m // 3, 2)
    if m <= few:
        return x, np.full(trials, 1 / trials)
    spans = random.beta(np.resize([m, few], trials) - 1, 2)  # as shares of the whole
    x -= x.min(axis=1, keepdims=True)
    x *= (2 * spans / x.max(axis=1))[:, None]
    x += random.uniform(-1, 1 - 2 * spans)[:, None]
    shares = 1 / (1 + few * (few - 1) / (m * (m - 1)) * spans ** (few - m))
    return x, shares / shares.sum()


def _at_worst(problem: Regression, trials: int) -> Regression:
    """With the heaviest tail that might hide from the trials."""
    return problem._replace(
        target=problem.target if problem.target.is_smooth else Target.named("step"),
        penalty=problem.penalty if problem.penalty * trials >= FELT else 0,
    )


def _averaged(problem: Regression, x: Floats, shares: Floats) -> tuple[Split, Floats, Floats]:
    """Over rows of inputs. Also each row's mean pick less ḡ, and its part in the variance."""
    noise, size = problem.noise**2, max(BATCH // problem.m, 1)
    picks, passed_on, covariances = [], [], []
    for rows in (slice(start, start + size) for start in range(0, len(x), size)):
        solvers = problem.model.solver(x[rows], problem.penalty)
        picks.append(np.einsum("tdm,tm->td", solvers, problem.target(x[rows])))
        of_noise = noise * (solvers @ solvers.swapaxes(1, 2))
        passed_on.append(np.einsum("tdd->t", of_noise))
        covariances.append(np.einsum("t,tde->de", shares[rows], of_noise))
    mean = shares @ np.vstack(picks)
    offsets = np.vstack(picks) - mean
    variances = (offsets**2).sum(axis=1) + np.concatenate(passed_on)
    covariance = (shares * offsets.T) @ offsets + np.sum(covariances, axis=0)
    best, approximation = problem.target.projection(problem.model)
    sliver, variance = float(((mean - best) ** 2).sum()), float(shares @ variances)
    return Split(noise, approximation, sliver, variance, mean, covariance), offsets, variances
