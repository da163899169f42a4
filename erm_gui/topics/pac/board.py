"""One run of the rectangle game: the target, the strips, the points and the pick."""

from functools import cache, partial

import numpy as np

from erm_gui.charts import (
    DASHED,
    Area,
    Chart,
    Dots,
    Grip,
    Host,
    Label,
    Line,
    Mark,
    Size,
    Surface,
    Theme,
)
from erm_gui.charts.marks import Bitmap
from erm_gui.charts.shared_marks import labeled_points
from erm_gui.charts.theme import rgb
from erm_gui.experiments.rectangle_game import INWARD
from erm_gui.scene.layers import BOUND, HINTS, INEQUALITY, PICK, RUNS, TRUE_ERROR
from erm_gui.scene.scene import TRUTH
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.topics.common.topic import Panel
from erm_gui.topics.pac.results import UNEVEN, GameResults
from erm_gui.topics.pac.settings import STRIPS, TARGET, THINNEST, Game
from erm_gui.words.notation import say
from erm_gui.words.number_styles import number, thousandths

BOARD = Box(0, 1, 0, 1)
MOST_POINTS_DRAWN = 1_200
OUTWARD = np.array([[[-1.0, 0]], [[1, 0]], [[0, 1]], [[0, -1]]])  # from each side, in pixels
HELD_SIDES = np.array([[1, 0, 1, 0], [0, 1, 1, 0], [0, 1, 0, 1], [1, 0, 0, 1]])  # by each corner
LARGE = 1.15
AROUND = [0, 1, 2, 3, 0]


def _board(results: GameResults, theme: Theme, size: Size) -> Chart:
    shows, target = results.scene.shows, results.settings.game_target
    heading = min(size.line_height(LARGE) / size.height, 0.3)
    view = BOARD.grown(0.015, 0.015)._replace(top=1 / (1 - heading) + 0.015)
    pick = results.game.pick(results.gaps)
    inner = results.placed(pick.corners[AROUND]) if pick else np.empty((0, 2))
    outer = target.corners[AROUND]
    areas: list[Mark] = []
    lines: list[Mark] = []
    labels: list[Mark] = []
    if shows(TARGET) and shows(STRIPS):
        areas, labels = _strips(results, theme)
    if shows(TARGET) and shows(PICK) and shows(TRUE_ERROR):
        rim = np.vstack([outer, inner, outer[:1]])
        areas.append(Area(rim, theme.pick, 0.08, theme.faded(theme.pick, 0.6)))
        error = say("hatched: <true>(<pick>) = {error}", error=_written_error(results))
        labels.insert(0, Label(error, theme.pick, view.corners[2], None, size=LARGE))
    if shows(TARGET):
        lines.append(Line(outer, theme.best, 3.2, DASHED))
        name = "target: drag it" if shows(HINTS) else "target"
        labels.append(Label.along([outer], BOARD, name, theme.best, 0.04).kept(OUTWARD[2]))
    if shows(TARGET) and shows(HINTS):
        lines.append(Dots(target.corners, theme.best, 5, "square"))
    if shows(PICK) and pick:
        lines.append(Line(inner, theme.pick, 4))
        labels.append(Label.along([inner], BOARD, say("<pick>  tightest"), theme.pick, 0.65))
    sample = results.sample.first(MOST_POINTS_DRAWN)
    radius = 7 * (40 / max(len(sample), 40)) ** 0.22 * min(size.height / theme.px(480), 1) ** 0.6
    count = "<size> = {m:,}" if len(sample) == results.m else "<size> = {m:,} ({some:,} shown)"
    count = say(count, m=results.m, some=len(sample))
    labels.insert(0, Label(count, theme.ink, view.corners[3], None, size=LARGE))
    shading = [_shading(theme)] if results.settings.uneven and shows(TRUTH) else []
    return Chart(
        view,
        marks=[
            *areas,
            *lines,
            *labeled_points(theme, sample.points, sample.labels, radius),
            *labels,
        ],
        backdrop=[*shading, Line(BOARD.corners[AROUND], theme.muted, 2, opacity=0.3)],
        grip=_grip if shows(TARGET) else None,
        below=[results.inequality()],
    )


def _strips(results: GameResults, theme: Theme) -> tuple[list[Mark], list[Mark]]:
    """Each is lit once it holds a point, and says so beside its outer edge."""
    areas: list[Mark] = []
    labels: list[Mark] = []
    for side, strip in enumerate(results.game.strips(results.gamma)):
        is_hit, corners = results.hits[side], results.placed(strip.corners)
        areas.append(Area(corners, theme.bound, 0.32 * is_hit))
        areas.append(Line(corners[AROUND], theme.bound, 1.6))
        edge = corners[HELD_SIDES[:, side] == 1]
        spots = edge[0] + np.outer([0.5, 0.4, 0.6, 0.3, 0.7], edge[1] - edge[0])
        text, color = ("hit", theme.bound) if is_hit else ("empty", theme.impossible)
        labels.append(Label(text, color, spots, 8, size=LARGE).kept(OUTWARD[side]))
    return areas, labels


@cache
def _shading(theme: Theme) -> Bitmap:
    """Depth is the density of the uneven D."""
    along = np.linspace(0, 1, 64) ** (UNEVEN - 1)
    depth, paper = 0.3 * np.outer(along, along)[..., None], rgb(theme.paper)
    return Bitmap((paper + depth * (rgb(theme.muted) - paper)).round().astype(np.uint8), BOARD)


def _grip(host: Host, surface: Surface, point: Floats) -> Grip:
    """A corner stretches the target, and its inside moves it."""
    target = host.scene[Game.game_target]
    corner = surface.nearest(target.corners, point)

    def drag(shift: Floats, gesture: object) -> None:
        if corner is None:
            moves = shift.clip(-target.corners[0], 1 - target.corners[2]).repeat(2)
        else:
            inward = np.minimum(shift.repeat(2) * INWARD, target.size.repeat(2) - THINNEST)
            moves = inward * INWARD * HELD_SIDES[corner]
        moved = Box(*(target + moves).clip(0, 1).round(3).tolist())
        host.change(host.scene.set(Game.game_target, moved), gesture)

    is_held = corner is not None or target.contains(point)
    return Grip(drag, cursor="move") if is_held else Grip(cursor="cross")


def _written_error(results: GameResults) -> str:
    """Rounded away from γ, so that it is seen on which side it lies."""
    return (thousandths.up if results.error > results.gamma else thousandths)(results.error)


def _about_board(results: GameResults) -> str:
    shows, empty = results.scene.shows, int((~results.hits).sum())
    tell = partial(say, gamma=number(results.gamma), error=_written_error(results), empty=empty)
    if not shows(PICK):
        return tell("A hidden rectangle gave the label ▲ <one> to all inside it. Where is it?")
    if not results.sample.labels.any():
        return tell("No point is a ▲ <one> yet, so <pick> answers <zero> everywhere.")
    if not (shows(TARGET) and shows(TRUE_ERROR)):
        return tell("<pick> is the tightest rectangle around the ▲, and makes no mistake on these.")
    if not shows(STRIPS):
        return tell("<pick> errs only on the hatched rim of the target, which has mass {error}.")
    if not len(results.hits):
        return tell("The whole target has no more mass than <tolerance>, so <pick> cannot fail.")
    if not empty:
        return tell("All 4 strips of mass <tolerance>/4 are hit, so they cover the hatched rim.")
    return tell(
        "The points missed {empty} of the 4 strips of mass <tolerance>/4, and <pick> has failed: "
        "its <true error> is above {gamma}."
        if results.error > results.gamma
        else "The points missed {empty} of the 4 strips of mass <tolerance>/4. Nothing is "
        "promised, yet <pick>’s <true error> is within {gamma}."
    )


BOARD_PANEL = Panel(
    "game",
    "PAC",
    draw=_board,
    sentence=_about_board,
    columns=lambda results: [
        *zip(("x1", "x2"), results.sample.points.T, strict=True),
        ("y", results.sample.labels.astype(int)),
    ],
    statements=["pac", "agnostic-pac", "pac-and-vc", "rectangle-bound"],
    layers=[TARGET, STRIPS, PICK, TRUE_ERROR, RUNS, BOUND, INEQUALITY, HINTS],
)
