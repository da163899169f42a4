"""What to notice on the Learn plane, computed from what it shows."""

from functools import partial

import numpy as np

from erm_gui.charts.shared_marks import CROWD, mistakes_cue
from erm_gui.experiments.draws import JudgedPick, Score
from erm_gui.experiments.traced_picks import TracedPick
from erm_gui.scene.layers import PICK, TRAINING_ERROR, TRUE_ERROR
from erm_gui.theory.margin import seeks_margin
from erm_gui.theory.regions import ACCURACY
from erm_gui.topics.learn.hoeffding_interval import intervals, is_testing
from erm_gui.topics.learn.results import LearnResults
from erm_gui.topics.learn.settings import FRESH, MISTAKES, OWN, LearnView, search_in
from erm_gui.words.notation import in_a_row, say
from erm_gui.words.number_styles import scientific
from erm_gui.words.phrases import coordinates, counted, in_a_sentence, shortened

STOPPED_EARLY = "Training stopped early, before it had settled."
ERM_PICKS = {  # by how the pick does on new data
    "untold": "Empirical risk minimization (ERM) picks the {member} with the fewest mistakes: "
    "{mistakes:,} of {size:,}{ringed}.",
    "alike": "Empirical risk minimization (ERM) picks the {member} with the fewest mistakes: "
    "{mistakes:,} of {size:,}{ringed}, close to its {error:.1%} on {others}.",
    "worse": "Empirical risk minimization (ERM) picks the {member} with the fewest mistakes: "
    "{mistakes:,} of {size:,}{ringed}, but {error:.1%} on {others}.",
    "better": "Empirical risk minimization (ERM) picks the {member} with the fewest mistakes: "
    "{mistakes:,} of {size:,}{ringed}, yet only {error:.1%} on {others}.",
}
BESIDE_A_RIVAL = {  # by whether it has a loss, and whether they tie
    (False, False): "<pick> makes {mistakes}{ringed}; {name} makes {theirs:,}.",
    (False, True): "<pick> makes {mistakes}{ringed}; {name} makes as many.",
    (True, False): "<pick> makes {mistakes}{ringed}; {name}, which minimizes a stand-in, "
    "makes {theirs:,}.",
    (True, True): "<pick> makes {mistakes}{ringed}; {name}, which minimizes a stand-in, "
    "makes as many.",
}
BESIDE_YOURS = {  # by which error of the user's is lower, and whether they tie
    ("", False): "Your {member} makes {mistakes}{ringed} and <pick> makes {fewest:,}; "
    "no {member} makes fewer than <pick>.",
    ("", True): "Your {member} makes {mistakes}{ringed}, a tie with <pick>; "
    "no {member} makes fewer than <pick>.",
    ("true", False): "Your {member} makes {mistakes}{ringed} and <pick> makes {fewest:,}, "
    "but your <true error> is lower: ERM cannot see <distribution>.",
    ("true", True): "Your {member} makes {mistakes}{ringed}, a tie with <pick>, "
    "but your <true error> is lower: ERM cannot see <distribution>.",
    ("unseen", False): "Your {member} makes {mistakes}{ringed} and <pick> makes {fewest:,}, "
    "but your unseen error is lower: ERM sees only the sample.",
    ("unseen", True): "Your {member} makes {mistakes}{ringed}, a tie with <pick>, "
    "but your unseen error is lower: ERM sees only the sample.",
}
AFTER_THE_SEARCH = (  # with no tie, one, or more
    "ERM picks <pick>, with {mistakes}: no {member} makes fewer.",
    "ERM picks <pick>, with {mistakes}: no {member} makes fewer, "
    "though at least 1 other is just as good (thin dashes).",
    "ERM picks <pick>, with {mistakes}: no {member} makes fewer, "
    "though at least {ties:,} others are just as good (thin dashes).",
)


def about_plane(results: LearnResults) -> str:
    scene, fit, words = results.scene, results.pick.current, results.hypotheses.words
    if search_in(scene) is not None:
        return _about_search(results)
    if fit is None:
        return say(results.learner.words.awaited, members=words.members)
    if fit.size == 0:
        return "The sample is empty, so there is nothing to learn from."
    if not (scene.shows(PICK) and scene.shows(TRAINING_ERROR)):
        return say("Which {member} would you pick for this sample?", member=words.member)
    if scene.pinned and not scene.shows(OWN):
        return in_a_row(_about_pinned(results, fit), _about_unfair_sample(results))
    if scene.shows(FRESH) and scene[LearnView.fresh] and not scene.shows(OWN):
        return _about_fresh(results)
    about = _about_margin if results.shows_margin else ABOUT_A_PICK[results.learner.kind]
    about = _about_own if scene.shows(OWN) else about
    pick = (results.rival.current or fit).hypothesis
    is_coarse = isinstance(pick, TracedPick) and pick.lacks_detail
    return in_a_row(
        about(results, fit),
        STOPPED_EARLY if pick.stopped_early else "",
        "It is finer than drawn: zoom in." if is_coarse else "",
        _about_unfair_sample(results),
    )


def _about_unfair_sample(results: LearnResults) -> str:
    if results.draw.edits and results.method.has_class:
        return "The bounds do not cover a sample edited by hand."
    if results.draw.whole:
        return say("For a table fitted whole, “<true for short>” means on these same rows.")
    return ""


def about_point(results: LearnResults, row: int) -> str:
    """For the pointer."""
    sample, pick, shows = results.drawn_sample, results.pick.current, results.scene.shows
    label = shortened(results.experiment.source.label_names[int(sample.labels[row])])
    place = coordinates(sample.points[row], 4)
    tell = partial(say, label=label, place=place, member=results.hypotheses.words.member)
    judge = results.own if shows(OWN) else pick if shows(PICK) else None
    if results.searching or not (shows(MISTAKES) and judge and judge.hypothesis.wrong(sample)[row]):
        return tell("A training point with label {label}, at {place}")
    return tell(
        "A training point with label {label}, at {place}.\n"
        "The ring says that {name} gets it wrong.",
        name=tell("your {member}" if shows(OWN) else results.learner.words.symbol),
    )


def _about_erm(results: LearnResults, fit: Score) -> str:
    tell = partial(say, ringed=_ringed(results, fit), member=results.hypotheses.words.member)
    if (method := results.experiment.rival) and (rival := results.rival.current):
        template = BESIDE_A_RIVAL[bool(method.learner.loss), rival.mistakes == fit.mistakes]
        mistakes, name = counted(fit.mistakes, "mistake"), in_a_sentence(method.title)
        return tell(template, mistakes=mistakes, name=name, theirs=rival.mistakes)
    tell = partial(tell, mistakes=fit.mistakes, size=fit.size)
    if not _tells_of_new_data(results):
        return tell(ERM_PICKS["untold"])
    if (error := _on_new_data(results, results.fit)) is None:
        return in_a_row(tell(ERM_PICKS["untold"]), "No row is left unseen.")
    excess = error - fit.training_error
    outcome = "alike" if abs(excess) < 0.01 else "worse" if excess > 0 else "better"
    return tell(ERM_PICKS[outcome], error=error, others=_new_data(results))


def _about_margin(results: LearnResults, fit: Score) -> str:
    if not seeks_margin(results.method):
        usual = ABOUT_A_PICK[results.learner.kind](results, fit)
        return in_a_row(usual, "For a margin, choose ERM and the class Lines.")
    if fit.mistakes:
        template = "Every line makes a mistake here (<pick> makes {count:,}), so none has a margin."
        return say(template, count=fit.mistakes)
    if (margin := results.margin) is None:
        return "All points have one label, so there is no line between them."
    return in_a_row(
        say(
            "{count} support vectors (boxed) lie {distance} from <pick>, in a strip {width} wide.",
            count=len(margin.support),
            distance=scientific(margin.distance),
            width=scientific(2 * margin.distance),
        ),
        "No line has a wider one: this is the hard-margin SVM." if margin.is_widest else "",
    )


def _about_practical(results: LearnResults, fit: Score) -> str:
    count = partial(say, mistakes=fit.mistakes, size=fit.size, ringed=_ringed(results, fit))
    return in_a_row(
        count("{title} gets {mistakes:,} of {size:,} wrong{ringed}.", title=results.learner.title),
        "This is not ERM: it minimizes a stand-in for mistakes."
        if results.learner.loss
        else "This is not ERM.",
    )


def _about_flexible(results: LearnResults, fit: Score) -> str:
    title, points = results.method.title, counted(fit.size, "training point")
    tell = partial(say, title=title, wrong=fit.mistakes, of=points, ringed=_ringed(results, fit))
    if not _tells_of_new_data(results):
        return tell("{title}: {wrong:,} of {of} wrong{ringed}.")
    if not (share := _share_on_new_data(results, results.fit)):
        return tell("{title}: {wrong:,} of {of} wrong{ringed}, and no row is left unseen.")
    template = "{title}: {wrong:,} of {of} wrong{ringed}, and {share} of {others}."
    return tell(template, share=share, others=_new_data(results))


ABOUT_A_PICK = {"exact": _about_erm, "practical": _about_practical, "flexible": _about_flexible}


def _ringed(results: LearnResults, fit: Score) -> str:
    if not (results.scene.shows(MISTAKES) and fit.mistakes):
        return ""
    if results.on_a_table and len(results.drawn_sample) <= CROWD:
        ringed = results.drawn_sample.points[fit.hypothesis.wrong(results.drawn_sample)]
        if len(np.unique(ringed, axis=0)) < len(ringed):
            return " (ringed; some coincide)"
    return mistakes_cue(len(results.drawn_sample))


def _tells_of_new_data(results: LearnResults) -> bool:
    return bool(results.fit) and results.scene.shows(TRUE_ERROR) and not results.draw.whole


def _new_data(results: LearnResults) -> str:
    return "unseen rows" if results.on_a_table else "new points"


def _on_new_data(results: LearnResults, fit: JudgedPick | None) -> float | None:
    if fit is None or not results.scene.shows(TRUE_ERROR):
        return None
    return fit.unseen_error if results.on_a_table else fit.true_error


def _share_on_new_data(results: LearnResults, fit: JudgedPick | None) -> str:
    error = _on_new_data(results, fit)
    return _share(results, fit, error) if fit and error is not None else ""


def _share(results: LearnResults, fit: JudgedPick, error: float) -> str:
    share = f"{error:.{int(results.digits_of(fit) > 2)}%}"
    return say("about {share}", share=share) if fit.is_rough else share


def _pick_name(results: LearnResults) -> str:
    return say(results.learner.words.name, name=in_a_sentence(results.method.title))


def _about_fresh(results: LearnResults) -> str:
    fresh = results.fresh
    assert fresh
    if results.test_pool is None:
        return "Every row of the table has been learned from, so none is left for a test."
    count = say(
        "Of {draws} from the unseen rows, {name} gets {mistakes:,} wrong{ringed}."
        if results.on_a_table
        else "Of {points}, {name} gets {mistakes:,} wrong{ringed}.",
        draws=counted(fresh.size, "draw"),
        points=counted(fresh.size, "new point"),
        name=_pick_name(results),
        mistakes=fresh.mistakes,
        ringed=" (in red)" if results.scene.shows(MISTAKES) and fresh.mistakes else "",
    )
    return in_a_row(count, _what_the_test_tells(results))


def _what_the_test_tells(results: LearnResults) -> str:
    tell = partial(say, error=results.merit_name, sure=results.bound.confidence)
    if is_testing(results) and intervals(results)[0].misses:
        return tell("This time the interval misses the {error}, as it rarely may.")
    if is_testing(results):
        return tell("In {sure} of such tests or more, the interval holds the {error}.")
    share = _share_on_new_data(results, results.fit)
    return share and tell("In the long run that share is its {error}, {share}.", share=share)


def _about_pinned(results: LearnResults, pick: Score) -> str:
    origin, pinned = results.scene.pinned, results.pinned.current
    assert origin
    if (origin.draw, origin.method) == (results.draw, results.method):
        return say(
            "This pick is pinned. Change the sample, the class or <distribution>, and it stays."
        )
    if results.is_shifted:
        return _about_shift(results, pinned)
    if pinned is None:
        return "Scoring the pinned pick…"
    count = say(
        "On this sample the pinned pick makes {mistakes}, and {name} makes {others:,}.",
        mistakes=counted(pinned.mistakes, "mistake"),
        name=_pick_name(results),
        others=pick.mistakes,
    )
    before, now = (_share_on_new_data(results, fit) for fit in (pinned, results.fit))
    errors = "Their <true error>s are {before} and {now}."
    if results.on_a_table:
        errors = "Their unseen errors are {before} and {now}."
    return in_a_row(count, before and now and say(errors, before=before, now=now))


def _about_shift(results: LearnResults, pinned: JudgedPick | None) -> str:
    if not (results.scene.shows(TRUE_ERROR) and (home := results.pinned_at_home) and pinned):
        return say(
            "The pinned pick learned from another <distribution>, so no bound on it applies."
        )
    return say(
        "The pinned pick learned from another <distribution>, so no bound on it applies: "
        "its <true error> was {there} there, and is {here} here.",
        there=_share(results, home, home.true_error),
        here=_share(results, pinned, pinned.true_error),
    )


def _about_own(results: LearnResults, fit: Score) -> str:
    own, lower = results.own, ""
    known, yours = (_on_new_data(results, each) for each in (results.fit, results.own_fit))
    if known is not None and yours is not None and yours < known - ACCURACY:
        lower = "unseen" if results.on_a_table else "true"
    return say(
        BESIDE_YOURS[lower, own.mistakes == fit.mistakes],
        member=results.hypotheses.words.member,
        mistakes=counted(own.mistakes, "mistake"),
        ringed=_ringed(results, own),
        fewest=fit.mistakes,
    )


def _about_search(results: LearnResults) -> str:
    tour, step = results.tour, results.tour_step
    if tour is None:
        return "Lining up the candidates…"
    now, best = (int(tour.mistakes[each]) for each in (step, tour.best_until(step)))
    tell = partial(say, member=results.hypotheses.words.member, ties=len(tour.ties))
    if results.searching:
        template = "The best {member} {stop} makes {mistakes}; the fewest so far is {best:,}."
        return tell(template, stop=tour.route.stop, mistakes=counted(now, "mistake"), best=best)
    return tell(AFTER_THE_SEARCH[min(len(tour.ties), 2)], mistakes=counted(best, "mistake"))
