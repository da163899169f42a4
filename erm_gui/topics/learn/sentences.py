"""What to notice in each Learn picture, computed from what it shows."""

import numpy as np

from erm_gui.experiments.curves import Curves
from erm_gui.experiments.draws import Fit
from erm_gui.experiments.likenesses import Likeness
from erm_gui.scene.layers import BOUND, PICK, TERMS, TRAINING_ERROR, TRUE_ERROR
from erm_gui.theory.methods import Method
from erm_gui.theory.regions import ACCURACY, Hypothesis
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.learn.settings import (
    FRESH,
    GUARANTEE,
    MEASURED,
    MISTAKES,
    OWN,
    SLOPE,
    LearnView,
    search_in,
)
from erm_gui.topics.learn.testing import is_testing, verdicts
from erm_gui.words.number_styles import confidence, hundredths, scientific, small_number
from erm_gui.words.phrases import coordinates, counted, in_a_sentence, shortened, stopped_early

NO_CHART = "Only for lines does the whole class fit on one map"
NO_THEORY = "For this learner the app computes no h*, approximation error or bound."
STOPPED_EARLY = "Training stopped early, before it had settled."


def about_plane(results: LearnResults) -> str:
    scene, fit = results.scene, results.pick.current
    if search_in(scene) is not None:
        return _about_search(results)
    if fit is None:
        searching = f"ERM is searching all {results.hypotheses.words.members}…"
        return searching if results.method.is_erm else "Training…"
    if fit.size == 0:
        return "The sample is empty, so there is nothing to learn from."
    if not (scene.shows(PICK) and scene.shows(TRAINING_ERROR)):
        return f"Which {results.hypotheses.words.member} would you pick for this sample?"
    if scene.pinned and not scene.shows(OWN):
        return _about_pinned(results) + _about_unfair_sample(results)
    if scene.shows(FRESH) and scene[LearnView.fresh] and not scene.shows(OWN):
        return _about_fresh(results)
    sentence = _about_own(results) if scene.shows(OWN) else _about_pick(results)
    pick = (results.rival.current or fit).hypothesis
    return sentence + _caveats(pick) + _about_unfair_sample(results)


def _about_unfair_sample(results: LearnResults) -> str:
    if results.draw.edits and not results.method.is_flexible:
        return " The bounds do not cover a sample edited by hand."
    if results.draw.whole:
        return " For a table fitted whole, “true” means on these same rows."
    return ""


def _caveats(pick: Hypothesis) -> str:
    coarse = isinstance(pick, Likeness) and pick.lacks_detail
    return f" {STOPPED_EARLY}" * pick.stopped_early + " It is finer than drawn: zoom in." * coarse


def about_point(results: LearnResults, row: int) -> str:
    """For the pointer."""
    sample, pick, shows = results.drawn_sample, results.pick.current, results.scene.shows
    label = shortened(results.experiment.source.label_names[int(sample.labels[row])])
    text = f"A training point with label {label}, at {coordinates(sample.points[row], 4)}"
    if not shows(MISTAKES) or results.searching:
        return text
    if shows(OWN):
        judge, name = results.own, f"your {results.hypotheses.words.member}"
    elif pick and shows(PICK):
        judge, name = pick, "ĥ" if results.method.is_erm else "h̃"
    else:
        return text
    is_ringed = judge.hypothesis.wrong(sample)[row]
    return f"{text}.\nThe ring says that {name} gets it wrong." if is_ringed else text


def _about_pick(results: LearnResults) -> str:
    fit, true_error = results.pick.current, results.true_error
    assert fit
    ringed = " (ringed)" if results.scene.shows(MISTAKES) and fit.mistakes else ""
    if ringed and results.on_a_table and _rings_coincide(results, fit.hypothesis):
        ringed = " (ringed; some coincide)"
    if results.method.is_flexible:
        count = f"{fit.mistakes:,} of {counted(fit.size, 'training point')} wrong{ringed}"
        return f"{results.method.title}: {count}{_on_new_points(results)}."
    if not results.method.is_erm:
        return (
            f"{results.method.learner.title} gets {fit.mistakes:,} of {fit.size:,} "
            f"wrong{ringed}. This is not ERM"
        ) + (": it minimizes a stand-in for mistakes." if results.method.learner.loss else ".")
    if (method := results.experiment.rival) and (rival := results.rival.current):
        more = "as many" if rival.mistakes == fit.mistakes else f"{rival.mistakes:,}"
        name = _name(method) + (", which minimizes a stand-in," if method.learner.loss else "")
        return f"ĥ makes {counted(fit.mistakes, 'mistake')}{ringed}; {name} makes {more}."
    member = results.hypotheses.words.member
    count = (
        f"Empirical risk minimization (ERM) picks the {member} with the fewest mistakes: "
        f"{fit.mistakes:,} of {fit.size:,}{ringed}"
    )
    if true_error is None or not results.scene.shows(TRUE_ERROR) or results.draw.whole:
        return f"{count}."
    if (error := _on_new_data(results, results.fit)) is None:
        return f"{count}. No row is left unseen."
    excess, others = error - fit.training_error, _new_data(results)
    if abs(excess) < 0.01:
        return f"{count}, close to its {error:.1%} on {others}."
    return f"{count}, {'but' if excess > 0 else 'yet only'} {error:.1%} on {others}."


def _rings_coincide(results: LearnResults, pick: Hypothesis) -> bool:
    ringed = results.drawn_sample.points[pick.wrong(results.drawn_sample)]
    return len(np.unique(ringed, axis=0)) < len(ringed)


def _on_new_data(results: LearnResults, fit: Fit | None) -> float | None:
    """The error to judge a pick by. On a table, true error would reward memorizing."""
    if fit is None or not results.scene.shows(TRUE_ERROR):
        return None
    return fit.unseen_error if results.on_a_table else fit.true_error


def _new_data(results: LearnResults) -> str:
    return "unseen rows" if results.on_a_table else "new points"


def _on_new_points(results: LearnResults) -> str:
    if results.fit is None or not results.scene.shows(TRUE_ERROR) or results.draw.whole:
        return ""
    if (error := _on_new_data(results, results.fit)) is None:
        return ", and no row is left unseen"
    return f", and {_share(results, results.fit, error)} of {_new_data(results)}"


def _share(results: LearnResults, fit: Fit, error: float) -> str:
    about = "about " * (fit.accuracy > ACCURACY)
    return f"{about}{error:.{int(results.digits_of(fit) > 2)}%}"


def _pick_name(results: LearnResults) -> str:
    return "ĥ" if results.method.is_erm else _name(results.method)


def _about_fresh(results: LearnResults) -> str:
    fresh, name = results.fresh, _pick_name(results)
    assert fresh
    if results.test_pool is None:
        return "Every row of the table has been learned from, so none is left for a test."
    ringed = " (red rings)" if results.scene.shows(MISTAKES) and fresh.mistakes else ""
    points, target = counted(fresh.size, "new point"), "true error"
    if results.on_a_table:
        points, target = f"{counted(fresh.size, 'draw')} from the unseen rows", "unseen error"
    count = f"Of {points}, {name} gets {fresh.mistakes:,} wrong{ringed}"
    if is_testing(results):
        verdict, confidence = verdicts(results)[0], _confidence(results)
        if verdict.misses:
            return f"{count}. This time the interval misses the {target}, as it rarely may."
        return f"{count}. In {confidence} of such tests or more, the interval holds the {target}."
    if results.fit is None or (error := _on_new_data(results, results.fit)) is None:
        return f"{count}."
    share = _share(results, results.fit, error)
    return f"{count}. In the long run that share is its {target}, {share}."


def _about_pinned(results: LearnResults) -> str:
    origin, pinned, pick = results.scene.pinned, results.pinned.current, results.pick.current
    assert origin and pick
    if (origin.draw, origin.method) == (results.draw, results.method):
        return "This pick is pinned. Change the sample, the class or D, and it stays."
    shows_truth = results.scene.shows(TRUE_ERROR)
    if results.is_shifted:
        warning = "The pinned pick learned from another D, so no bound on it applies"
        if shows_truth and (home := results.pinned_at_home) and pinned:
            there, here = (_share(results, fit, fit.true_error) for fit in (home, pinned))
            return f"{warning}: its true error was {there} there, and is {here} here."
        return f"{warning}."
    if pinned is None:
        return "Scoring the pinned pick…"
    count = (
        f"On this sample the pinned pick makes {counted(pinned.mistakes, 'mistake')}, "
        f"and {_pick_name(results)} makes {pick.mistakes:,}"
    )
    before, now = (_on_new_data(results, fit) for fit in (pinned, results.fit))
    if results.fit is None or before is None or now is None:
        return f"{count}."
    errors = f"{_share(results, pinned, before)} and {_share(results, results.fit, now)}"
    if results.on_a_table:
        return f"{count}. Their unseen errors are {errors}."
    return f"{count}. Their true errors are {errors}."


def _about_own(results: LearnResults) -> str:
    fit, own, member = results.pick.current, results.own, results.hypotheses.words.member
    assert fit
    ringed = " (ringed)" if results.scene.shows(MISTAKES) and own.mistakes else ""
    count = f"Your {member} makes {counted(own.mistakes, 'mistake')}{ringed}"
    if own.mistakes == fit.mistakes:
        count += ", a tie with ĥ"
    else:
        count += f" and ĥ makes {fit.mistakes:,}"
    known, yours = (_on_new_data(results, each) for each in (results.fit, results.own_fit))
    if known is not None and yours is not None and yours < known - ACCURACY:
        if results.on_a_table:
            return f"{count}, but your unseen error is lower: ERM sees only the sample."
        return f"{count}, but your true error is lower: ERM cannot see D."
    return f"{count}; no {member} makes fewer than ĥ."


def _about_search(results: LearnResults) -> str:
    tour, step, words = results.tour, results.tour_step, results.hypotheses.words
    if tour is None:
        return "Lining up the candidates…"
    now, best = (int(tour.mistakes[each]) for each in (step, tour.best_until(step)))
    if results.searching:
        return (
            f"The best {words.member} {tour.route.stop} makes {counted(now, 'mistake')}; "
            f"the fewest so far is {best:,}."
        )
    verdict = f"ERM picks ĥ, with {counted(best, 'mistake')}: no {words.member} makes fewer"
    if not tour.ties:
        return f"{verdict}."
    ties = f"{len(tour.ties):,} others are" if len(tour.ties) > 1 else "1 other is"
    return f"{verdict}, though at least {ties} just as good (thin dashes)."


def about_decomposition(results: LearnResults) -> str:
    curves, floors = results.curves, results.floors
    if curves is None or floors is None:
        return "Running trials…"
    averaged = f"Mean of {counted(curves.trials, 'trial')}"
    if not results.scene.shows(TERMS):
        return f"{averaged}: where would you expect the true error to lie?"
    if results.on_a_table and (results.method.is_flexible or results.experiment.rival):
        return _about_unseen(results, curves)
    estimation = curves.estimation(floors).mean(axis=0)
    first, last = map(small_number, estimation[[0, -1]])
    if results.method.is_flexible:
        first, last = (f"{excess:.{curves.digits(3)}f}" for excess in estimation[[0, -1]])
        early = stopped_early(float(curves.stopped_early.mean()))
        return f"{averaged}: excess goes from {first} to {last}. {NO_THEORY}{early}"
    if not results.best_is_exact:
        return f"{averaged}: the excess over the best found goes from {first} to {last}."
    if (rival := results.rival_study) and rival.curves and rival.floors:
        method = rival.plan.method
        mean = rival.curves.estimation(rival.floors)[:, -1].mean()
        excess = f"{mean:.{rival.curves.digits(3)}f}" if method.is_flexible else small_number(mean)
        return (
            f"{averaged}: at m = {curves.sizes[-1]:,}, ERM is {last} above h*, "
            f"and {_name(method)} {excess}{'' if method.learner.needs_class else ' above g'}."
            + stopped_early(float(rival.curves.stopped_early.mean()))
        )
    if results.scene.shows(GUARANTEE) and results.bound:
        limit, basis = results.bound.guarantee_name, _basis(results)
        return f"{averaged}; at least {_confidence(results)} of samples stay under {limit}{basis}."
    if first == last:
        return f"{averaged}: estimation error is {first} at both ends of the range."
    return f"{averaged}: of the three bands only estimation changes, from {first} to {last}."


def _about_unseen(results: LearnResults, curves: Curves) -> str:
    """At the largest m that leaves rows to judge by."""
    method, rival = results.experiment.rival, results.rival_curves
    if method and rival is None:
        return "Running trials…"
    steady = np.flatnonzero(curves.unseen.steady & (rival or curves).unseen.steady)
    if len(steady) == 0:
        return "These samples hold nearly every row, so true error only shows what was memorized."
    last, digits = steady[-1], (rival or curves).digits(3)
    at = f"Mean of {counted(curves.trials, 'trial')}: at m = {curves.sizes[last]:,}"
    unseen = f"{curves.unseen.means[last]:.{digits}f}"
    early = stopped_early(float((rival or curves).stopped_early.mean()))
    if method and rival:
        other = f"{rival.unseen.means[last]:.{digits}f}"
        return f"{at}, unseen error is {unseen} for ĥ and {other} for {_name(method)}.{early}"
    true = f"{curves.true[:, last].mean():.{digits}f}"
    return f"{at}, error is {true} on all rows, and {unseen} on unseen ones.{early}"


def about_bound(results: LearnResults) -> str:
    return " ".join(filter(None, (_about_limit(results), _about_rate(results))))


def _about_rate(results: LearnResults) -> str:
    shows = results.scene.shows
    rate = results.rate if shows(SLOPE) and shows(MEASURED) else None
    if rate is None:
        return ""
    if rate.slope is None:
        return "These trials show no steady slope."
    slope = f"{hundredths(rate.slope)} ± {max(rate.margin, 0.01):.2f}"
    return f"From m = {rate.first:,} to {rate.last:,} the slope is {slope}."


def _about_limit(results: LearnResults) -> str:
    experiment, bound = results.experiment, results.bound
    if results.draw.edits:
        return "These curves are for random samples, so they do not cover the edited one."
    if not results.scene.shows(BOUND):
        subject = "estimation error" if results.measures_estimation else "the gap"
        return f"How large could {subject} be?"
    if results.method.is_flexible:
        return NO_THEORY
    if not bound:
        return "No measure of this class’s size is known, so no bound applies."
    if bound.is_pending:
        return "Running trials…"
    if (gamma := bound.gamma(experiment.m)) is None:
        low, high = experiment.curve_range
        if bound.trials:
            return f"R is measured only from m = {low:,} to {high:,}."
        return f"At m = {experiment.m:,} this bound says nothing: it needs m ≥ VC."
    sure, limit = f"With {_confidence(results)} confidence", gamma * results.limit_factor
    value = (
        f"γ ≈ {hundredths.up(gamma)}{_basis(results)}"
        if bound.trials
        else f"γ = {scientific.up(gamma)}"
    )
    if results.draw.whole:
        return _about_population(results, value)
    if bound.id == "realizable":
        promise = f"{sure}, ĥ’s true error is at most {value}"
    else:
        promise = f"{sure}, no training error is off by more than {value}"
    if limit >= 1:
        return f"{promise}; {results.limit_name} still says nothing."
    return f"{promise}, so ĥ is within 2γ of h*." if results.limit_factor == 2 else f"{promise}."


def _about_population(results: LearnResults, value: str) -> str:
    """A table fitted whole is itself a sample, of the population that its rows came from."""
    if not results.bound.is_blind_to_d:
        return "This bound is tied to the table’s own rows, so it does not cover their population."
    return (
        f"If the rows were drawn independently, then with {_confidence(results)} confidence no "
        f"training error is more than {value} from the error in their population."
    )


def _basis(results: LearnResults) -> str:
    trials = results.bound.trials
    return f" (R is a mean of {counted(trials, 'trial')})" if trials else ""


def _confidence(results: LearnResults) -> str:
    return confidence(1 - results.experiment.delta)


def about_losses(results: LearnResults) -> str:
    if results.surrogate is None:
        return (
            "ERM minimizes the 0-1 loss. Choose a practical learner to see the sample on its loss."
        )
    loss, margins, name = results.surrogate.learner.loss, results.margins, _name(results.surrogate)
    if loss is None:
        return f"For {name}, there are no margins to show."
    if margins is None:
        return "Training…"
    if not (margins < 0).any():
        return f"No point shown has a negative margin, so {name} gets none of them wrong."
    worst = loss.at(margins).max()
    return f"To ERM every mistake costs 1; to {name} the worst one here costs {worst:.1f}."


def _name(method: Method) -> str:
    return in_a_sentence(method.title)


def about_landscape(results: LearnResults) -> str:
    if results.hypotheses.chart is None:
        return f"{NO_CHART}."
    member = results.hypotheses.words.member
    training, true = results.training_chart.current, results.true_chart.current
    sentence = f"Each pixel is one {member}; each shade darker is 0.05 less error"
    if not results.scene.shows(TRUE_ERROR):
        return f"{sentence}. ERM finds the least error, even between pixels."
    if training is None or true is None:
        return f"{sentence}…"
    widest = small_number(float(np.abs(training - true).max()))
    return f"{sentence}. At m = {results.draw.size:,} the two maps differ by up to {widest}."
