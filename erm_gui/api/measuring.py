"""What the commands compute, as functions."""

import re
from collections.abc import Callable, Iterable
from decimal import Decimal
from itertools import islice
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from erm_gui.api.distributions import Described, distribution
from erm_gui.api.inputs import checked_frame, described, in_the_plane, real, whole
from erm_gui.api.user_models import Classifier, OwnLearner, Training, answers
from erm_gui.errors import InputError, require_between
from erm_gui.experiments.curves import MAX_TRIALS
from erm_gui.experiments.draws import MAX_SEED
from erm_gui.jobs.instant import Jobs
from erm_gui.reports.bound import bound_report
from erm_gui.reports.curves import MAX_SIZES, curves_report
from erm_gui.reports.report import Report
from erm_gui.reports.shatter import labelings_report, shatter_report
from erm_gui.theory.classes import class_named
from erm_gui.theory.classes.protocol import NO_CLASS
from erm_gui.theory.learners import LEARNERS, flexible_learners
from erm_gui.theory.methods import Method
from erm_gui.theory.rademacher import EXACT_POINTS, complexity_on
from erm_gui.theory.sample import checked_points, real_numbers
from erm_gui.theory.shattering import MAX_POINTS

MOST_CLASSIFIERS = 1_000_000  # so that an endless generator ends
Count = int | float | str


class Result(dict[str, Any]):
    """The dict that a command prints with --json. Printing it gives the command's report."""

    text = ""

    @classmethod
    def of(cls, report: Callable[[], Report]) -> "Result":
        try:
            text, fields = report()
        except InputError as error:  # it may name a flag, which is an argument here
            raise InputError(re.sub(r"--(?=[a-z])", "", str(error))) from None
        result = cls(fields)
        result.text = text
        return result

    def __str__(self) -> str:
        return self.text

    def _repr_pretty_(self, printer: Any, cycle: bool) -> None:
        printer.text(f"{self.text}\n(a dict with {', '.join(self)})")


def curves(
    D: Described,
    method: str | Training,
    m: int | Iterable[int] = (10, 100, 1000),
    *,
    trials: int = 100,
    seed: int = 1,
    delta: float = 0.05,
    learner: str = "erm",
) -> Result:
    """Training and true error at each sample size in m, averaged over trials.

    `method` is a class id, for ERM or another `learner` on that class; a flexible learner's id,
    such as "knn:7"; a scikit-learn estimator; or a function from X and y to a classifier.
    Trial j learns from D.sample(m, seed, number=j). The result has `bayes_error`,
    `best_in_class_error` and `rows`, one for each size.
    """
    source, seed = distribution(D)._source, whole("seed", seed, 0, MAX_SEED)
    if isinstance(method, str) and method.partition(":")[0] not in LEARNERS:
        chosen = Method.named(method, str(learner))
    elif learner != "erm":
        raise InputError(f"learner={learner!r} needs a class id before it, not {described(method)}")
    elif isinstance(method, str):
        chosen = _flexible(method)
    else:
        chosen = Method(NO_CLASS, OwnLearner.of(method, seed))
    wanted = islice(m, MAX_SIZES + 1) if isinstance(m, Iterable) and not isinstance(m, str) else [m]
    sizes = tuple(whole("m", size, 1, chosen.max_m) for size in wanted)
    settings = whole("trials", trials, 1, MAX_TRIALS), seed, real("delta", delta)
    # On the spot: other processes could not take a lambda, and would run a script again.
    return Result.of(lambda: curves_report(source, chosen, sizes, *settings, Jobs()))


def _flexible(id: str) -> Method:
    if id.partition(":")[0] not in flexible_learners():
        raise InputError(f'{id} needs a class, as in curves(D, "halfplane", learner="{id}")')
    return Method.named(None, id)


def shatter(points: ArrayLike, classifiers: str | Iterable[Classifier]) -> Result:
    """Which labelings of up to 16 points a class gives.

    `classifiers` is a class id, for points in the plane or plain numbers on the x₁ axis. Or it is
    your own classifiers, each of which is given the points as an array, in any dimension.
    The result has `shattered`, `realizable`, `total`, and up to 100 `impossible` labelings.
    """
    numbers = real_numbers("points", points)
    if isinstance(classifiers, str):
        numbers = checked_points(in_the_plane(numbers))
        return Result.of(lambda: shatter_report(numbers, classifiers))
    if not isinstance(classifiers, Iterable):
        raise InputError(f"give a class id or a list of classifiers, not {described(classifiers)}")
    if numbers.ndim not in (1, 2) or not np.isfinite(numbers).all():
        raise InputError("points must be finite numbers, in shape (m,) or (m, d)")
    require_between("the number of points", m := len(numbers), 1, MAX_POINTS)
    found, places = set[int](), 1 << np.arange(m)
    for count, classifier in enumerate(classifiers):
        if count == MOST_CLASSIFIERS:
            raise InputError(f"at most {MOST_CLASSIFIERS:,} classifiers can be tried")
        found.add(int(answers(classifier, numbers) @ places))
        if len(found) == 1 << m:
            break
    return Result.of(lambda: labelings_report(m, sorted(found), "these classifiers"))


def bound(
    kind: str,
    *,
    k: Count | None = None,
    vc: Count | None = None,
    params: Count | None = None,
    bits: Count | None = None,
    m: Count | None = None,
    gamma: float | None = None,
    delta: float = 0.05,
) -> Result:
    """Solve a bound: give m for its γ, or gamma for the least m. The result has both.

    "finite" and "realizable" take k hypotheses; "bits" takes `params` parameters of `bits` bits;
    "vc", "vc-classic" and "realizable-vc" take the dimension `vc`; "rectangle" takes no size.
    The bound may fail with chance `delta`.
    """
    if (m is None) == (gamma is None):
        raise InputError("give either m or gamma, and the bound gives the other")
    counts = {"k": k, "vc": vc, "params": params, "bits": bits}
    sizes = {name: _written(count) for name, count in counts.items()}
    known = real("delta", delta), _written(m), None if gamma is None else real("gamma", gamma)
    return Result.of(lambda: bound_report(kind, sizes, *known))


def _written(count: object) -> str | None:
    if isinstance(count, Integral) and not isinstance(count, bool):
        number = int(count)  # `str` refuses one of over 4,300 digits
        is_power = number > 2**32 and number.bit_count() == 1
        return f"2**{number.bit_length() - 1}" if is_power else f"{Decimal(number):.20g}"
    return None if count is None else str(count)


def rademacher(
    X: ArrayLike, class_id: str, *, frame: ArrayLike | None = None, trials: int = 200, seed: int = 1
) -> float:
    """How well a class fits fair random labels on X: the mean of 1 − 2·(ERM's training error).

    This is the empirical complexity, of these points. It is exact for up to 12 of them. Beyond,
    it is the mean over `trials` random labelings. A finite class needs a `frame`, as in `erm`.
    """
    hypotheses = class_named(class_id)
    points = checked_points(in_the_plane(X))
    most = hypotheses.max_m if hypotheses.has_erm else min(EXACT_POINTS, hypotheses.max_points)
    require_between(f"the number of points for {class_id}", len(points), 1, most)
    if not hypotheses.has_erm and (obstacle := hypotheses.obstacle(points)):
        raise InputError(obstacle)
    settings = whole("trials", trials, 1, MAX_TRIALS), whole("seed", seed, 0, MAX_SEED)
    return complexity_on(points, hypotheses, checked_frame(frame, class_id), *settings)
