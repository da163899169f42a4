"""A hypothesis of the user's own, tried on the labeling in view."""

from erm_gui.charts import Dots, Grip, Host, Label, Mark, Surface, Theme
from erm_gui.charts.chart import handle_grip
from erm_gui.charts.marks import touches
from erm_gui.scene.layers import HINTS
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import as_point
from erm_gui.topics.shatter.results import OwnTry, ShatterResults
from erm_gui.topics.shatter.settings import Placement
from erm_gui.words.notation import say
from erm_gui.words.phrases import counted


def own_marks(own: OwnTry, results: ShatterResults, theme: Theme, radius: float) -> list[Mark]:
    """What goes over the points: rings on its mistakes, and its handles."""
    marks: list[Mark] = [
        Dots(results.places[own.wrong], theme.ink, 1.75 * radius, "ring"),
        Dots(own.handles, theme.own, 9, "square"),
    ]
    if results.scene.shows(HINTS) and not results.scene[Placement.own_handles]:
        hint = "drag, or click to swap sides" if own.two_sided else "drag"
        marks.append(Label(hint, theme.own, own.handles, distance=14, bold=False))
    return marks


def about_own(own: OwnTry, results: ShatterResults) -> str:
    member, wrong = results.hypotheses.words.member, len(own.wrong)
    if not wrong:
        return say("Your {member} gives this labeling.", member=member)
    text = "Your {member} gets {points} wrong (ringed). Can any {member} get them all right?"
    return say(text, member=member, points=counted(wrong, "point"))


def own_grip(host: Host, surface: Surface, point: Floats, on_a_point: bool) -> Grip | None:
    """A handle comes before a point, and a point before the boundary."""
    results = ShatterResults(host.scene, host.jobs)
    if (own := results.own) is None:
        return None
    handle = surface.nearest(own.handles, point)
    boundary = own.hypothesis.drawing(surface.box).boundary
    if handle is None and (on_a_point or not touches(surface, boundary, point)):
        return None

    def place(handles: Floats, gesture: object = None) -> None:
        if host.scene[Placement.own_handles] is not None:  # a key may have put it away
            placed = tuple(map(as_point, handles))
            host.change(host.scene.set(Placement.own_handles, placed), gesture)

    return handle_grip(own.handles, slice(None) if handle is None else handle, place)
