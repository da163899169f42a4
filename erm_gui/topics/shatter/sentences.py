"""What to notice in each Shatter picture.

One set that fails says nothing about the VC dimension, and no sentence may suggest that it does.
"""

from erm_gui.scene.layers import CHALLENGE, DIMENSION, HINTS
from erm_gui.theory.classes.sine import Sine
from erm_gui.theory.shattering import sauer_bound
from erm_gui.topics.shatter.results import ShatterResults
from erm_gui.topics.shatter.settings import VERDICT, ShatterView
from erm_gui.words.phrases import counted


def verdict(results: ShatterResults) -> str:
    labelings = results.verdict
    if len(results.points) == 0:
        return "No points yet"
    if results.too_many:
        return "Too many points"
    if results.obstacle:
        return "Too long a search"
    if labelings is None:
        return "Working it out…" if results.scene.shows(VERDICT) else "Shattered or not?"
    if labelings.shattered:
        return f"Shattered: all {results.total:,} labelings"
    return f"Not shattered: {len(labelings.possible):,} of {results.total:,} possible"


def about_points(results: ShatterResults) -> str:
    hypotheses = results.hypotheses
    member, hints = hypotheses.words.member, results.scene.shows(HINTS)
    if len(results.points) == 0:
        space = "line" if hypotheses.on_a_line else "plane"
        return f"Click on the {space} to place a point." if hints else "There are no points yet."
    if results.too_many:
        limit = f"For this class the limit is {hypotheses.max_points} points."
        return f"{limit} Right-click removes one." if hints else limit
    if results.obstacle:
        return results.obstacle
    wanted = "1 at every ▲ and 0 at every ●"
    if is_constant := results.labeling in (0, results.total - 1):
        wanted = "1 at every ▲" if results.labeling else "0 at every ●"
    if results.answers is None:
        return f"Is there any {member} that says {wanted}?"
    if conflict := results.conflict:
        return conflict.reason
    if is_constant:  # its boundary may be out of view
        return f"All points have one label, and some {member} says {wanted}."
    if isinstance(wave := results.outcome, Sine):
        frequency = f"{wave.frequency:.4g}".replace("-", "−")
        return f"With ω ≈ {frequency}, sin(ωx₁) is above 0 at every ▲ and at no ●."
    return f"This {member} says 1 (orange) at every ▲ and 0 (blue) at every ●."


def about_gallery(results: ShatterResults) -> str:
    answers, words = results.answers, results.hypotheses.words
    total = f"{results.total:,} labelings"
    if len(results.points) == 0:
        return "Each point doubles the number of labelings."
    if answers is None:
        return f"How many of these {total} can {words.members} give?"
    if answers.shattered:
        return f"Every one of the {total} has its {words.member}, so none is impossible."
    framed = "" if results.scene[ShatterView.gallery] == "possible" else " (red frames)"
    return (
        f"Of {total}, {words.members} give {len(answers.possible):,}; "
        f"{results.total - len(answers.possible):,} cannot be had{framed}."
    )


def about_growth(results: ShatterResults) -> str:
    m, hypotheses, labelings = len(results.points), results.hypotheses, results.verdict
    vc, dimension, members = results.vc, hypotheses.dimension, hypotheses.words.members
    if results.scene.shows(CHALLENGE):
        if results.record == 0:
            return f"What is the largest set that {members} shatter?" + (
                " Start with one point." if m == 0 else ""
            )
        return (
            f"Your largest shattered set has {counted(results.record, 'point')}. Is there a larger?"
        )
    if labelings is None or not results.scene.shows(DIMENSION):
        return f"Up to how many points can {members} keep up with 2ᵐ?"
    if vc is None and hypotheses.capacity:
        return f"The VC dimension is infinite. {dimension.why_no_more if dimension else ''}"
    if vc is not None and m > vc:
        most = hypotheses.growth(m) or sauer_bound(vc, m)
        return (
            f"No matter where {m} points lie, they get at most {most:,} of {2**m:,} labelings: "
            f"the VC dimension is {results.written_dimension}."
        )
    if labelings.shattered and m == vc and dimension:
        return f"The VC dimension is {vc}. {dimension.why_no_more}"
    if labelings.shattered:
        return (
            f"A shattered set of {counted(m, 'point')} shows that the VC dimension is at least {m}."
        )
    if not (hypotheses.capacity and hypotheses.capacity.vc_is_exact):
        return "This set fails, which says nothing about the VC dimension: another might succeed."
    return (
        f"This set fails, but other sets of {m} are shattered, and one is enough: "
        f"the VC dimension is still {vc:,}."
    )


def about_beyond(results: ShatterResults) -> str:
    n = results.scene[ShatterView.dimensions]
    if not results.scene.shows(DIMENSION):
        return f"How many points can hyperplanes in {counted(n, 'dimension')} shatter?"
    return (
        f"In {counted(n, 'dimension')}, hyperplanes give every labeling of {n + 1} random points "
        f"and half of those of {2 * n + 2} (dots: {counted(len(results.separable), 'trial')})."
    )
