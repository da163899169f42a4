"""The central picture: D, the sample, and the classifiers."""

from collections.abc import Mapping
from functools import partial

from erm_gui.experiments.draws import Fit
from erm_gui.results.learn import sentences
from erm_gui.results.learn.results import LearnResults
from erm_gui.results.learn.terms import both_errors, pick_numbers, pick_terms, unseen_number
from erm_gui.results.learn.testing import is_testing
from erm_gui.theory.arrays import Floats
from erm_gui.ui.frame.panel import Panel
from erm_gui.ui.frame.session import Session
from erm_gui.ui.frame.zoom import HomeButton
from erm_gui.ui.learn.chance_strip import ChanceStrip
from erm_gui.ui.learn.handling import PlaneHandling
from erm_gui.ui.learn.interval_strip import IntervalStrip
from erm_gui.ui.learn.painting import Painting
from erm_gui.ui.learn.search_strip import SearchStrip
from erm_gui.ui.plot import scales
from erm_gui.ui.style.theme import Theme
from erm_gui.ui.widgets.commands import Action
from erm_gui.ui.widgets.equation import Equation, Row


class PlanePanel(Panel[LearnResults]):
    name = "plane"
    title = "The sample and ERM’s pick"
    sentence = staticmethod(sentences.about_plane)

    def __init__(self, session: Session, actions: Mapping[str, Action]) -> None:
        super().__init__(session)
        self.plot = PlaneHandling(session).plot
        self.equation, self.strip = (
            Equation("The error decomposition"),
            SearchStrip(session, actions["toggle"]),
        )
        self.chance: ChanceStrip | None = None  # these two are built when first needed
        self.interval: IntervalStrip | None = None
        self.add(self.plot, stretch=3)
        self.add(self.equation)
        self.add(self.strip)
        self.reset_zoom = HomeButton(self.plot, actions["home"])

    def draw(self, results: LearnResults, theme: Theme) -> None:
        view, shows = results.scene.view, results.scene.shows
        self.plot.equal_units = results.needs_equal_units
        self.plot.x_scale = self.plot.y_scale = scales.linear if shows("axes") else scales.unmarked
        titles = results.experiment.source.axis_names if shows("axes") else ("", "")
        box = self.plot.frame(theme, results.view, titles)
        painting = Painting(results, theme, box, self.plot.pixel_size)
        self.plot.readout = partial(self._point_at, results)
        self.plot.display(painting.marks, painting.backdrop)
        document = self.session.document
        step = document.step and document.on_arrival(document.index)  # its own zoom is no detour
        self.reset_zoom.place(view.zoom not in (None, step and step.scene.view.zoom))
        self._draw_chance(results, theme)
        self._draw_interval(results, theme)

        searching = results.scene.search is not None
        if searching:
            self.strip.draw(results, theme)
        else:
            best = [theme.best] * results.experiment.has_class
            colors = theme.ink, theme.ink, theme.bayes, *best, theme.pick
            rows = _other_rows(results, theme)
            self.equation.draw(theme, pick_terms(results), pick_numbers(results), colors, rows)
        self.equation.setVisible(shows("numbers") and not searching)
        self.strip.setVisible(searching)

    def _draw_chance(self, results: LearnResults, theme: Theme) -> None:
        wanted = results.only_x1_matters and results.scene.shows("chance")
        if wanted and self.chance is None:
            self.chance = ChanceStrip()
            self.add(self.chance, stretch=1)
            self._column.insertWidget(0, self.chance, 1)
        if self.chance:
            self.chance.setVisible(wanted)
            if wanted:
                self.chance.draw(results, theme, self.plot)

    def _draw_interval(self, results: LearnResults, theme: Theme) -> None:
        wanted = is_testing(results)
        if wanted and self.interval is None:
            self.interval = IntervalStrip()
            self.add(self.interval)
            self._column.insertWidget(self._column.indexOf(self.plot) + 1, self.interval)
        if self.interval:
            self.interval.setVisible(wanted)
            if wanted:
                self.interval.draw(results, theme)

    def _point_at(self, results: LearnResults, point: Floats) -> str:
        row = self.plot.nearest(results.drawn_sample.points, point, 9)
        shown = results.scene.shows("sample") and not results.scene.blobs
        return sentences.about_point(results, row) if shown and row is not None else ""


def _other_rows(results: LearnResults, theme: Theme) -> list[Row]:
    has_unseen = results.on_a_table and not results.draw.whole

    def row(fit: Fit | None, name: str, color: str) -> Row:
        """Under the pick's unseen error stand those of the others, to be compared."""
        training, true = both_errors(results, fit)
        if has_unseen:
            words = f"{name}, unseen; true {true}"
            return Row([training, unseen_number(results, fit)], words, color)
        return Row([training, true], name, color)

    rows = []
    if has_unseen and results.scene.shows("pick"):
        rows.append(Row(["", unseen_number(results, results.fit)], "unseen error", theme.pick))
    if (rival := results.experiment.rival) and results.scene.shows("pick"):
        rows.append(row(results.rival.current, rival.learner.title, theme.rival))
    if results.scene.pinned:
        name = "pinned" if has_unseen else "pinned, on this sample and D"
        rows.append(row(results.pinned.current, name, theme.ink))
    if results.scene.shows("own"):
        rows.append(row(results.own_fit, f"your {results.hypotheses.words.member}", theme.own))
    return rows
