"""Shatter, with its controls, its theorems and the numbers that captions may quote."""

from collections.abc import Iterator
from math import comb, inf

from erm_gui.charts import Host
from erm_gui.jobs.instant import Jobs
from erm_gui.scene.layers import CHALLENGE, DIMENSION
from erm_gui.scene.scene import Scene
from erm_gui.theory.shattering import sauer_bound
from erm_gui.topics.common.animation import Animation
from erm_gui.topics.common.commands import Command, doing, play_commands, zoom_commands
from erm_gui.topics.common.latex import GAP
from erm_gui.topics.common.topic import Quantity, Slip, Statement, Topic, Workspace, known
from erm_gui.topics.shatter.controls import CONTROLS
from erm_gui.topics.shatter.gallery import GALLERY_PANEL
from erm_gui.topics.shatter.growth import GROWTH_PANEL
from erm_gui.topics.shatter.higher_dimensions import BEYOND_PANEL
from erm_gui.topics.shatter.points import POINTS_PANEL, POINTS_ZOOM
from erm_gui.topics.shatter.results import ShatterResults
from erm_gui.topics.shatter.settings import (
    VERDICT,
    Placement,
    ShatterView,
    scattered_anew,
    with_points,
)
from erm_gui.words.notation import in_force


def _commands(host: Host) -> dict[str, Command]:
    def results() -> ShatterResults:
        return ShatterResults(host.scene, host.jobs)

    def next_impossible(scene: Scene) -> Scene:
        now, scene = results(), scene.set(Placement.own_handles, None)
        return scene.set(Placement.labeling, now.neighbor(known(now.answers).impossible, 1))

    def why_out_of_reach() -> str:
        if not host.scene.shows(DIMENSION):
            return "That would give the answer away"
        is_known = results().hypotheses.dimension
        return "" if is_known else "No largest shattered set of this class is known that fits here"

    def why_no_try() -> str:
        if not results().hypotheses.grasp:
            return "This class has no shape to drag"
        return "" if host.scene[Placement.points] else "Place some points first"

    scatter = doing(host, scattered_anew)
    clear = doing(host, lambda scene: with_points(scene, ()))
    return {
        "new": Command("Random Points", "Scatter the points anew", scatter, ("N",), short="Random"),
        "clear": Command("Clear Points", "Remove every point", clear, short="Clear"),
        **play_commands(host, "Go through the gallery’s labelings"),
        "impossible": Command(
            "Next Impossible Labeling",
            "Show the next labeling that the class cannot give, and why",
            doing(host, next_impossible, pausing=True),
            ("I",),
            enabled=lambda: bool((answers := results().answers) and not answers.shattered),
            short="Next impossible labeling",
        ),
        "own": Command(
            "Try It Yourself",
            "Drag a hypothesis of your own, to give the points their labels",
            doing(host, _own_toggled, pausing=True),
            checked=lambda: results().own is not None,
            obstacle=why_no_try,
            short="Try it yourself",
        ),
        "reach": Command(
            "Place a Largest Shattered Set",
            "As many points as the VC dimension, and the reason that there can be no more",
            doing(host, lambda s: with_points(s, known(results().hypotheses.dimension).shattered)),
            obstacle=why_out_of_reach,
            short="Place a largest shattered set",
        ),
        "challenge": Command(
            CHALLENGE.title,
            CHALLENGE.meaning,
            doing(host, _challenge_toggled),
            checked=lambda: host.scene.shows(CHALLENGE),
        ),
        **zoom_commands(host, POINTS_ZOOM, "Show all the points"),
    }


def _own_toggled(scene: Scene) -> Scene:
    return scene.set(Placement.own_handles, () if scene[Placement.own_handles] is None else None)


def _challenge_toggled(scene: Scene) -> Scene:
    """It starts from an empty plane. Undo brings the points back."""
    scene = scene.set(ShatterView.record, ("", 0)).toggling(CHALLENGE)
    return with_points(scene, ()) if scene.shows(CHALLENGE) else scene


def _with_record(results: ShatterResults) -> Scene | None:
    scene = results.scene
    if not scene.shows(CHALLENGE):
        return None
    record = scene[Placement.class_id], results.record
    return None if record == scene[ShatterView.record] else scene.set(ShatterView.record, record)


def _labelings(scene: Scene, jobs: Jobs) -> Animation:
    """Those of the gallery. All ▲ comes early, so that the last picture has a boundary in it."""
    results = ShatterResults(scene, jobs)

    def at(labeling: int) -> Scene:
        return scene.set(Placement.labeling, labeling)

    def nudged(direction: int) -> Scene:
        return at(results.neighbor(results.listed, direction))

    def turn(labeling: int) -> float:
        return 0.5 if labeling == results.total - 1 else labeling

    order = sorted(results.listed.tolist(), key=turn)
    later = [each for each in order if turn(each) > turn(results.labeling)]
    start = at((later or order or [results.labeling])[0])
    return Animation("labeling", 700, start, later, at, nudged)


def _count_slips(results: ShatterResults) -> Iterator[Slip]:
    labelings = known(results.labelings)
    count = len(labelings.possible)
    if 0 in labelings.witnesses:
        yield Slip(count - 1, "{given} is one short: did you count the labeling without any ▲?")
    if results.scene[Placement.class_id] == "intervals:1":
        yield Slip(
            comb(len(results.points), 2) + 1,
            "{given} leaves out the intervals that hold a single point.",
        )


def _sauer_slips(results: ShatterResults) -> Iterator[Slip]:
    bound = sauer_bound(known(results.vc), len(results.points))
    yield Slip(bound - 1, "{given} is one short: the sum starts at 0, with the empty set.")


def _dimension(results: ShatterResults) -> float | str:
    capacity = results.hypotheses.capacity
    if capacity and (capacity.vc is None or capacity.vc_is_exact):
        return inf if capacity.vc is None else capacity.vc
    return results.written_dimension


def _with_break_point(scene: Scene) -> dict[str, str]:
    said = f"{LARGEST} Any larger $<size>$ is a break point. With no largest, $<vc> = \\infty$."
    return {"text": said} if in_force().break_point else {}


LARGEST = (
    "$<vc>(<class>)$ is the largest $<size>$ for which $<class>$ shatters "
    "some set of $<size>$ points."
)
STATEMENTS = (
    Statement(
        "shattering",
        "Definition · shattering",
        "ink",
        "$<class>$ shatters $<size>$ points if each of their $2^<size>$ "
        "labelings is given by some $<hypothesis> \\in <class>$.",
        "This set gets {possible} of its {labelings} labelings",
        needs=[VERDICT],
    ),
    Statement(
        "vc-dimension",
        "Definition · VC dimension",
        "ink",
        f"{LARGEST} With no largest, it is infinite.",
        "For {shatter_class} it is {vc}",
        needs=[DIMENSION],
        reworded=_with_break_point,
    ),
    Statement(
        "linear-vc",
        "Theorem · linear classifiers",
        "bound",
        r"For linear classifiers in $\mathbb{R}^<dimensions>$," "\n" r"$<vc> = <dimensions> + 1$",
        "With $<dimensions>$ = {dimensions}, the VC dimension is {hyperplane_vc}",
        needs=[DIMENSION],
        when=lambda r: r.scene.shows(BEYOND_PANEL),
    ),
    Statement(
        "growth-function",
        "Definition · growth function",
        "ink",
        "$<growth>(<size>)$ is the most labelings that $<class>$ gives any one set of "
        "$<size>$ points.",
        "This set gets {possible} of its {labelings} labelings",
        needs=[VERDICT],
    ),
    Statement(
        "sauer",
        "Lemma · Sauer",
        "bound",
        "If the VC dimension is finite,\n"
        r"$<growth>(<size>) \leq \bound{\sum_{i=0}^{<vc>} \binom{<size>}{i}}$ "
        r"$\leq <size>^{<vc>} + 1$",
        "The sum allows {sauer} of the {labelings}\nlabelings, and this set gets {possible}",
        needs=[DIMENSION],
        when=lambda r: r.vc is not None,
    ),
    Statement(
        "growth-bound",
        "Theorem · Vapnik and Chervonenkis",
        "bound",
        "In any class, finite or not,\n"
        rf"$<probability>(\exists <hypothesis> \in <class> : {GAP} > <tolerance>)$ "
        r"$\leq \bound{4\,<growth>(2<size>)\,e^{-<tolerance>^2 <size> / 8}}$",
    ),
)
SHATTER = Topic(
    "shatter",
    Workspace(
        "shatter", "Shatter", "Which labelings can the class produce, and why not the others?"
    ),
    ShatterResults,
    panels=(POINTS_PANEL, GALLERY_PANEL, GROWTH_PANEL, BEYOND_PANEL),
    settings=(Placement, ShatterView),
    layers=(CHALLENGE, DIMENSION),
    controls=CONTROLS,
    commands=_commands,
    animation=_labelings,
    another=scattered_anew,
    back_out=lambda scene: None if scene[Placement.own_handles] is None else _own_toggled(scene),
    remember=_with_record,
    statements=STATEMENTS,
    quantities=(
        Quantity("points", "points", lambda r: len(r.points)),
        Quantity("labelings", "all labelings", lambda r: r.total),
        Quantity(
            "possible",
            "those the class gives",
            lambda r: len(known(r.labelings).possible),
            slips=_count_slips,
        ),
        Quantity("shatter_class", "the members of <class>", lambda r: r.hypotheses.words.members),
        Quantity(
            "sauer",
            "Sauer’s bound",
            lambda r: sauer_bound(known(r.vc), len(r.points)),
            idea="bound",
            slips=_sauer_slips,
        ),
        Quantity(
            "dimensions",
            "<dimensions>, beyond the plane",
            lambda r: r.scene[ShatterView.dimensions],
        ),
        Quantity(
            "hyperplane_vc", "<dimensions> + 1", lambda r: r.scene[ShatterView.dimensions] + 1
        ),
        Quantity("vc", "the VC dimension", _dimension),
    ),
)
