"""The central picture: three rungs on one sample, above the errors against class size."""

from functools import cache, partial
from math import ceil

import numpy as np
from PySide6.QtCore import Qt

from erm_gui.experiments.evidence import LEAST_TRIALS
from erm_gui.number_styles import thousandths
from erm_gui.results.trade_off import sentences
from erm_gui.results.trade_off.results import Climb, TradeOffResults
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.ui.frame.panel import Panel
from erm_gui.ui.frame.session import Session
from erm_gui.ui.plot import scales
from erm_gui.ui.plot.figures import band_names, error_bands
from erm_gui.ui.plot.labels import ABOVE, BELOW, Label
from erm_gui.ui.plot.marks import DASHED, DOTTED, Dots, Line, Mark, Shape, curve
from erm_gui.ui.plot.touch import Grip, TouchPlot
from erm_gui.ui.style.theme import STALE, Theme
from erm_gui.ui.trade_off.portraits import Portraits
from erm_gui.ui.trade_off.rules import rule_colors

MARKERS: tuple[Shape, Shape] = "square", "circle"  # of the two validation curves


class LadderPanel(Panel[TradeOffResults]):
    name = "ladder"
    title = "Error against class size"
    sentence = staticmethod(sentences.about_ladder)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.portraits = Portraits()
        self.plot = TouchPlot(self._grip_at, equal_units=False)
        self.add(self.portraits, stretch=4)
        self.add(self.plot, stretch=6)

    def draw(self, results: TradeOffResults, theme: Theme) -> None:
        climb, last = results.climb.latest, len(results.rungs) - 1
        top = _top(results, climb) if climb else 0.6
        self.plot.x_scale = _rung_scale(results.sizes)
        titles = results.axis_title, "error"
        box = self.plot.frame(theme, Box(0, last, 0, top).grown(0.025 * last, 0), titles)
        self.plot.readout = partial(_readout, results)
        self.plot.display(_marks(results, climb, theme, box) if climb else [])
        # Until a curve can turn upward, the portraits are the subject.
        has_a_u = results.scene.shows("true-error") or results.scene.shows("validation")
        self._column.setStretchFactor(self.portraits, 4 if has_a_u else 7)
        self.portraits.draw(results, theme)

    def _grip_at(self, point: Floats) -> Grip:
        def choose(shift: Floats, gesture: object = None) -> None:
            rung = int(np.clip(round(point[0] + shift[0]), 0, self.plot.box.right))
            self.session.change(self.session.scene.with_view(rung=rung))

        return Grip(choose, lambda: choose(np.zeros(2)), cursor=Qt.CursorShape.PointingHandCursor)


def _top(results: TradeOffResults, climb: Climb) -> float:
    """Room for the true error, and for the lowest part of the bound if that says much."""
    highest = max(climb.true.max(), climb.merit.max())
    lowest_bound = (climb.training + results.gammas).min()
    if results.scene.shows("bound") and lowest_bound < 0.6:
        highest = max(highest, lowest_bound + 0.1)
    if results.scene.shows("validation"):
        highest = max([highest, *map(np.max, results.selection.curves.values())])
    return float(max(np.ceil(highest * 10 + 0.6) / 10, 0.2))


def _marks(results: TradeOffResults, climb: Climb, theme: Theme, box: Box) -> list[Mark]:
    shows, floors, current = results.scene.shows, results.floors, results.climb.is_current
    x, opacity = np.arange(len(climb.true), dtype=float), 1 if current else STALE
    true, training = curve(x, climb.true), curve(x, results.training_curve(climb))
    merit, has_unseen = curve(x, climb.merit), climb.unseen is not None and shows("true-error")
    marks: list[Mark] = []
    bands, band_labels = list[Mark](), list[Mark]()
    if floors and shows("terms"):
        bayes, best, _ = np.transpose(floors)
        top = climb.true if current else best
        names = band_names(results.is_exact, results.of_classes)
        bands, band_labels = error_bands(theme, box, x, (bayes, best, top), names)
    for portrait in results.portraits.current or ():
        marks.append(Line(curve(portrait.rung, box[2:]), theme.ink, 1.5, opacity=0.25))
    if shows("true-error"):
        marks.append(Line(true, theme.pick, 1.5 if has_unseen else 3.5, opacity=opacity))
    if has_unseen:
        marks.append(Line(merit, theme.pick, 3.5, opacity=opacity))
    if shows("training-error"):
        marks.append(Line(training, theme.ink, 2.2, DASHED, opacity))
    if not current:
        return bands + marks

    if has_unseen:
        marks.append(Dots(merit, theme.pick, 4.5, hollow=True))
    if shows("best-rung") and climb.ranked_trials >= LEAST_TRIALS:
        place, text = merit[climb.best_rung], f"best: {results.rung_name(climb.best_rung)}"
        marks += [Dots(place, theme.pick, 8), Label(text, theme.pick, place, 11).kept(ABOVE)]
    if not results.of_classes and shows("training-error") and climb.interpolation is not None:
        place = training[climb.interpolation]
        marks += [Line(curve(place[0], box[2:]), theme.ink, 2, DOTTED), Dots(place, theme.ink, 6)]
        spots = curve(place[0], box.top * np.array([0.94, 0.85, 0.1]))
        marks.append(Label("training error reaches 0", theme.ink, spots))
    marks += _selection(results, theme, box)
    if has_unseen:
        marks.append(Label.along([merit], box, "○ unseen error", theme.pick, 0.85).kept(ABOVE))
    if shows("true-error") and results.on_a_table:
        # Its name keeps to its own side, unless there is room between the two.
        side = BELOW if has_unseen and merit[-2, 1] - true[-2, 1] < 0.15 * box.top else ABOVE
        marks.append(
            Label.along([true[-4:]], box, "true error, all rows", theme.pick, 0.5).kept(side)
        )
    elif shows("true-error"):
        marks.append(Label.along([true], box, "true error", theme.pick, 0.85).kept(ABOVE))
    if shows("training-error"):
        text = "training error" + ", this sample" * shows("choices")
        marks.append(Label.along([training], box, text, theme.ink, 0.6).kept(BELOW))
    if shows("bound") and not results.rungs[0].is_flexible:
        bound = curve(x, np.minimum(training[:, 1] + results.gammas, 10))
        name = Label.along([bound], box, "training error + γ", theme.bound, 0.7)
        if not box.contains(bound).any():
            name = Label("↑ training error + γ", theme.bound, box.corners[2:], None)
        marks += [Line(bound, theme.bound, 2.5), name]
    return bands + marks + band_labels


def _selection(results: TradeOffResults, theme: Theme, box: Box) -> list[Mark]:
    shows, colors, marks = results.scene.shows, rule_colors(results, theme), list[Mark]()
    choices = results.selection.choices if shows("choices") else {}
    for row, (rule, rung) in enumerate(choices.items()):
        place = curve(rung, box.top * (0.93 - 0.12 * row))
        marks.append(Line(curve(rung, box[2:]), colors[rule], 2, DOTTED))
        marks.append(Label(f"by {rule}", colors[rule], place))
    curves = results.selection.curves if shows("validation") else {}
    for (rule, errors), at, shape in zip(curves.items(), (0.7, 0.45), MARKERS, strict=False):
        path = curve(np.arange(len(errors)), errors)
        marks += [Line(path, colors[rule], 2), Dots(path, colors[rule], 4, shape, hollow=True)]
        name = rule + ", this sample" * shows("choices")
        marks.append(Label.along([path], box, name, colors[rule], at))
    return marks


@cache
def _rung_scale(sizes: tuple[float, ...]) -> scales.Scale:
    def ticks(low: float, high: float, room: float) -> scales.Ticks:
        return [(rung, f"{sizes[rung]:,g}") for rung in range(0, len(sizes), ceil(high / room))]

    return ticks


def _readout(results: TradeOffResults, point: Floats) -> str:
    climb, rung, shows = results.climb.current, round(point[0]), results.scene.shows
    if climb is None:
        return ""
    lines = [results.rung_name(rung) + " (click to see it)" * shows("hints")]
    if shows("training-error"):
        lines.append(f"{results.training_curve(climb)[rung]:.3f}  training error")
    if shows("true-error"):
        pattern = "≈{:.2f}" if results.rungs[0].is_flexible else "{:.3f}"
        lines.append(f"{pattern.format(climb.true[rung])}  true error")
        if climb.unseen is not None:
            lines.append(f"{pattern.format(climb.unseen[rung])}  unseen error")
    if shows("validation"):
        lines += [f"{each[rung]:.3f}  {rule}" for rule, each in results.selection.curves.items()]
    if shows("terms") and results.floors and results.of_classes:
        best = "best in class" if results.is_exact else "best found"
        lines.append(f"{results.floors[rung].best_in_class:.3f}  {best}")
    if shows("bound") and np.isfinite(results.gammas[rung]):
        lines.append(f"{thousandths.up(results.gammas[rung])}  γ")
    return "\n".join(lines)
