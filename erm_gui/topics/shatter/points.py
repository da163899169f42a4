"""The central picture: the user's points with one labeling, and the verdict."""

from math import floor, log10

import numpy as np

from erm_gui.charts import (
    DASHED,
    Chart,
    Grip,
    Host,
    Line,
    Size,
    Surface,
    Theme,
    Zoom,
    curve,
    scales,
)
from erm_gui.charts.panel_parts import Headline
from erm_gui.charts.shared_marks import faint_lines
from erm_gui.scene.layers import CHALLENGE, HINTS
from erm_gui.scene.source import Source
from erm_gui.storage.sheets import Sheet
from erm_gui.theory.arrays import Floats
from erm_gui.theory.classes.protocol import DEFAULT_FRAME
from erm_gui.theory.classes.sine import Sine
from erm_gui.theory.geometry import Box, Point
from erm_gui.theory.sample import LARGEST_COORDINATE, Sample
from erm_gui.theory.shattering import POINT_NAMES, bits
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.shatter import number_line
from erm_gui.topics.shatter.outcomes import RADIUS, point_marks
from erm_gui.topics.shatter.own_try import about_own, own_grip, own_verdict
from erm_gui.topics.shatter.results import ShatterResults, home_of
from erm_gui.topics.shatter.settings import ANSWER, VERDICT, Placement, ShatterView
from erm_gui.words.notation import in_a_row, say
from erm_gui.words.phrases import coordinates

GRID_LINES, FINE_STEPS = 14, 250  # at most and at least so many across the view
POINTS_ZOOM = Zoom(ShatterView.points_zoom, home_of)


def _points(results: ShatterResults, theme: Theme, size: Size) -> Chart:
    on_a_line, view = results.hypotheses.on_a_line, results.scene.of(ShatterView)
    box = view.points_zoom or home_of(results.scene)
    box = Box(box.left, box.right, -1, 1) if on_a_line else size.with_equal_units(box)
    layout = _PointLayout(results, Surface(size.width, size.height, box, theme))
    backdrop = faint_lines(theme, layout.snap_lines()) if view.snap else []
    cuts = results.hypotheses.scaffold(DEFAULT_FRAME, box)
    backdrop += [Line(cut, theme.muted, 1.5, DASHED) for cut in cuts]
    if on_a_line:
        backdrop += number_line.details(results.outcome, theme, box, size.width)
    scale = scales.unmarked if on_a_line else scales.linear
    return Chart(
        box,
        ("", "") if on_a_line else (say("<across>"), say("<up>")),
        (scale, scale),
        point_marks(results, theme, box),
        backdrop,
        readout=layout.readout,
        grip=_grip,
        zoom=POINTS_ZOOM,
        equal_units=not on_a_line,
        above=[_challenge(results, theme) if results.scene.shows(CHALLENGE) else None],
        below=[_verdict(results, theme)],
    )


class _PointLayout:
    """Where the points lie on the screen, and where one would land."""

    def __init__(self, results: ShatterResults, surface: Surface) -> None:
        self._results, self._surface, self._box = results, surface, surface.box
        self._on_a_line = results.hypotheses.on_a_line
        self._span = float(self._box.size[0] if self._on_a_line else self._box.size.min())
        self._grid_step = scales.round_step(self._span / GRID_LINES)

    def index_at(self, point: Floats) -> int | None:
        return self._surface.nearest(self._results.places, point, RADIUS + 5)

    def readout(self, point: Floats) -> str:
        if (index := self.index_at(point)) is None:
            return coordinates(self.landing(point))
        label = say("<one>" if self._results.labeling >> index & 1 else "<zero>")
        name, place = POINT_NAMES[index], coordinates(self._results.points[index])
        return say("{name} {place}, label {label}", name=name, place=place, label=label)

    def landing(self, point: Floats, start: Point = (0, 0)) -> Point:
        """Within the view, and on numbers that could have been typed. On a line, x₂ stays."""
        fine = 10.0 ** floor(log10(self._span / FINE_STEPS))
        step = self._grid_step if self._results.scene[ShatterView.snap] else fine
        low, high = self._box.grown(*[-0.04 * self._span] * 2).corners[[0, 2]] / step
        landing = np.clip(np.round(point / step), np.ceil(low), np.floor(high)) * step
        x, y = (float(f"{v:.12g}") for v in landing.clip(-LARGEST_COORDINATE, LARGEST_COORDINATE))
        return x, start[1] if self._on_a_line else y

    def snap_lines(self) -> list[Floats]:
        box, step = self._box, self._grid_step

        def multiples(low: float, high: float) -> Floats:
            return np.asarray(np.arange(low // step, high / step + 1) * step)

        upright = [curve(x, box[2:]) for x in multiples(*box[:2])]
        level = [] if self._on_a_line else [curve(box[:2], y) for y in multiples(*box[2:])]
        return upright + level


def _grip(host: Host, surface: Surface, point: Floats) -> Grip:
    """A key may change the scene while a point is held, so each step reads it anew."""

    def layout() -> _PointLayout:
        return _PointLayout(ShatterResults(host.scene, host.jobs), surface)

    def placement() -> Placement:
        return host.scene.of(Placement)

    def place(placement: Placement, gesture: object = None) -> None:
        """The view holds still under the hand."""
        before, scene = home_of(host.scene), host.scene.holding(placement)
        if scene[ShatterView.points_zoom] is None and home_of(scene) != before:
            scene = scene.set(ShatterView.points_zoom, before)
        host.change(scene, gesture)

    def add() -> str | None:
        count, most = len(placement().points), placement().hypotheses.max_points
        if count >= most:
            return say("{most} points is the limit. Right-click one to remove it.", most=most)
        place(placement().moved(count, layout().landing(point)))
        return None

    index = layout().index_at(point)
    if own := own_grip(host, surface, point, on_a_point=index is not None):
        return own
    if index is None:
        return Grip(POINTS_ZOOM.panning(host, surface.box), add, cursor="cross")
    start = placement().points[index]

    def drag(shift: Floats, gesture: object) -> None:
        place(placement().moved(index, layout().landing(start + shift, start)), gesture)

    def relabel() -> None:
        labeling = ShatterResults(host.scene, host.jobs).labeling
        place(placement().having(labeling=labeling ^ 1 << index))

    return Grip(drag, relabel, lambda: place(placement().without(index)), "finger")


def _challenge(results: ShatterResults, theme: Theme) -> Headline:
    text = "Challenge: how many points can {members} shatter? Your record: {record}"
    text = say(text, members=results.hypotheses.words.members, record=results.record)
    return Headline(text, theme.pick, CHALLENGE.meaning)


def _verdict(results: ShatterResults, theme: Theme) -> Headline | None:
    if results.own:
        return own_verdict(results.own, results, theme)
    if results.scene.shows(ANSWER) and not results.scene.shows(VERDICT):
        return None  # the picture is about one labeling
    labelings, color = results.verdict, theme.ink
    if len(results.points) == 0:
        text = "No points yet"
    elif results.too_many:
        text = "Too many points"
    elif results.obstacle:
        text = "Too long a search"
    elif labelings is None:
        text = "Working it out…" if results.scene.shows(VERDICT) else "Shattered or not?"
    elif labelings.shattered:
        text, color = say("Shattered: all {total:,} labelings", total=results.total), theme.best
    else:
        text, color = "Not shattered: {possible:,} of {total:,} possible", theme.impossible
        text = say(text, possible=len(labelings.possible), total=results.total)
    return Headline(text, color, "Points are shattered if the class gives every labeling of them")


def _about_points(results: ShatterResults) -> str:
    hypotheses, hints = results.hypotheses, results.scene.shows(HINTS)
    if len(results.points) == 0:
        space = "line" if hypotheses.on_a_line else "plane"
        hint = say("Click on the {space} to place a point.", space=space)
        return hint if hints else "There are no points yet."
    if results.too_many:
        limit = say("For this class the limit is {most} points.", most=hypotheses.max_points)
        return in_a_row(limit, "Right-click removes one." if hints else "")
    if results.own:
        return about_own(results.own, results)
    return results.obstacle or _about_labeling(results)


def _about_labeling(results: ShatterResults) -> str:
    shape = "▲" if results.labeling else "●"
    is_constant = results.labeling in (0, results.total - 1)
    if results.answers is None and is_constant:
        text = "Is there any {member} that says {shape} at every point?"
    elif results.answers is None:
        text = "Is there any {member} that gives every point its label?"
    elif results.conflict:
        return results.conflict.reason
    elif is_constant:  # its boundary may be out of view
        text = "All points have one label, and some {member} says {shape} at all of them."
    elif isinstance(wave := results.outcome, Sine):
        text = (
            "With <frequency> ≈ {frequency}, sin(<frequency><across>) is above 0 "
            "at every ▲ and at no ●."
        )
        return say(text, frequency=f"{wave.frequency:.4g}".replace("-", "−"))
    else:
        text = "This {member} gives every point its label: it says ▲ on orange, and ● on blue."
    return say(text, member=results.hypotheses.words.member, shape=shape)


def _columns(results: ShatterResults) -> Sheet:
    return Source().columns(Sample(results.points, bits(results.labeling, len(results.points))))


POINTS_PANEL = Panel(
    "points",
    "Your points",
    draw=_points,
    sentence=_about_points,
    columns=_columns,
    statements=["shattering", "vc-dimension"],
    layers=[VERDICT, ANSWER],
)
