"""A hypothesis of the user's own, tried on the labeling in view."""

from erm_gui.charts import Dots, Grip, Host, Label, Mark, Surface, Theme
from erm_gui.charts.chart import handle_grip
from erm_gui.charts.marks import touches
from erm_gui.charts.panel_parts import Headline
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
    if not results.scene[Placement.own_handles]:
        hint = "drag, or click to swap sides" if own.two_sided else "drag"
        marks.append(Label(hint, theme.own, own.handles, distance=14, bold=False))
    return marks


def own_verdict(own: OwnTry, results: ShatterResults, theme: Theme) -> Headline:
    member, meaning = results.hypotheses.words.member, "A ring marks each point that is wrong"
    if not len(own.wrong):
        return Headline(say("✓ Your {member} fits", member=member), theme.best, meaning)
    text = say("Your {member}: {wrong} wrong", member=member, wrong=len(own.wrong))
    return Headline(text, theme.ink, meaning)


def about_own(own: OwnTry, results: ShatterResults) -> str:
    member, wrong = results.hypotheses.words.member, len(own.wrong)
    if not wrong:
        text = "Your {member} gives this labeling. For another, click a point."
    elif own.two_sided:
        text = (
            "Your {member} gets {points} wrong (ringed). "
            "Drag a square to move it, or click one to swap its sides."
        )
    else:
        text = "Your {member} gets {points} wrong (ringed). Drag a square to move it."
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
