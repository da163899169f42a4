"""A topic's panel on the screen: its chart, the parts around that, and one sentence."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QMargins, QPointF, Qt
from PySide6.QtWidgets import QHBoxLayout, QToolButton, QVBoxLayout, QWidget

from erm_gui.charts import Chart, Equation, Formula, Size, Theme, Zoom
from erm_gui.charts.chart import Part, Strip
from erm_gui.charts.description import about_part
from erm_gui.charts.panel_parts import Headline, PictureRow, Tiles
from erm_gui.scene.layers import SENTENCES
from erm_gui.topics.common.topic import Panel
from erm_gui.ui.frame.form import Form
from erm_gui.ui.frame.session import Session
from erm_gui.ui.painting.equation import EquationView
from erm_gui.ui.painting.formula import FormulaView
from erm_gui.ui.painting.gallery import Gallery
from erm_gui.ui.painting.headline import HeadlineView
from erm_gui.ui.painting.picture_row import PictureRowView
from erm_gui.ui.painting.plot import Plot
from erm_gui.ui.painting.touch import TouchPlot
from erm_gui.ui.style.fonts import text_size
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.captions import Caption
from erm_gui.ui.widgets.commands import Action
from erm_gui.ui.widgets.narrator import Audible, note_change
from erm_gui.ui.widgets.wording import having_words
from erm_gui.words.notation import worded
from erm_gui.words.speech import spoken

CHART_STRETCH = 60
STRIP_SHARE = 1 / 3
VIEWS: dict[type, Callable[[], Any]] = {
    Equation: EquationView,
    Formula: FormulaView,
    Headline: HeadlineView,
    PictureRow: PictureRowView,
}


class PanelView(QWidget, Audible):
    spoken_role, is_tab_stop, is_picture = None, False, True  # its picture takes the focus

    def __init__(self, panel: Panel[Any], session: Session, actions: Mapping[str, Action]) -> None:
        super().__init__()
        having_words(self, objectName="panel", accessibleName=panel.title)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.panel, self.name = panel, panel.name
        self._session, self._actions = session, actions
        self.plots: list[Plot] = []  # the main one first
        self.parts: dict[int, Any] = {}  # by place, from −1 up and from 1 down; built when needed
        self.caption = Caption()
        self.reset_zoom: QToolButton | None = None
        self._drawn_from: object = None
        self._sentence = self._settled_sentence = ""  # if it is shown
        self._shown: dict[int, Part | None] = {}  # by place, as `parts`
        self._row = having(QHBoxLayout(), spacing=0)
        self.gallery = Gallery(session) if panel.shape is Tiles else None
        self._row.addWidget(self.gallery or self._new_plot(), 1)
        (self.gallery or self.plot).surroundings = self._surroundings
        self._column = having(QVBoxLayout(self), contentsMargins=QMargins(4, 4, 4, 6), spacing=2)
        self._column.addLayout(self._row, CHART_STRETCH)
        self._column.addWidget(self.caption)

    @property
    def title(self) -> str:
        return worded(self.panel.title)

    @property
    def plot(self) -> Plot:
        return self.plots[0]

    def refresh(self, results: Any) -> None:
        room = self.size(), [(plot.size(), plot.pixel_size.tolist()) for plot in self.plots]
        inputs = self.panel.inputs(results), self._session.theme, room
        if inputs != self._drawn_from:
            self.draw(results)
            self._drawn_from = inputs

    def draw(self, results: Any) -> None:
        session, theme = self._session, self._session.theme
        size = (
            self.plot.room(theme)
            if self.plots
            else Size(self.width(), self.height(), theme, text_size)
        )
        picture = self.panel.draw(results, theme, size)
        if isinstance(picture, Chart):
            self._show_chart(picture)
        elif self.gallery:
            self.gallery.display(picture, theme)
        sentence = "" if session.document.open_problem else self.panel.sentence(results)
        having(self, accessibleDescription=sentence)
        self.caption.setVisible(is_shown := session.scene.shows(SENTENCES))
        self._sentence = sentence if is_shown else ""
        self.caption.say(self._sentence)
        note_change()

    def news(self) -> list[str]:
        """Its sentence, once that has stopped changing."""
        if self._session.settled and not self._session.player.playing:
            self._settled_sentence = self._sentence
        elif self._settled_sentence != self._sentence:
            note_change()
        return [spoken(self._settled_sentence)]

    def _surroundings(self) -> Iterator[str]:
        yield self._sentence
        for _, part in sorted(self._shown.items()):
            yield from about_part(part) if part else ()

    def _show_chart(self, chart: Chart) -> None:
        self.plot.display(chart, self._session.theme)
        if chart.beside:
            if len(self.plots) == 1:
                self._row.addWidget(self._new_plot(), 1)
            self.plots[1].display(chart.beside, self._session.theme)
        for place, part in (*enumerate(chart.above, -len(chart.above)), *enumerate(chart.below, 1)):
            is_wanted = part and not (
                isinstance(part, Headline) and self._session.document.open_problem
            )
            if place in self.parts or is_wanted:
                self._show_part(place, part if is_wanted else None)
        if chart.zoom:
            self._place_reset(chart.zoom)

    def _show_part(self, place: int, part: Part | None) -> None:
        if place not in self.parts:
            view = self._new_strip(part) if isinstance(part, Strip) else VIEWS[type(part)]()
            self._column.insertWidget(sum(each < place for each in (0, *self.parts)), view)
            self.parts[place] = view
        view, self._shown[place] = self.parts[place], part
        view.setVisible(part is not None)
        if part is not None:
            view.draw(part, self._session.theme)
        if isinstance(part, PictureRow):
            self._column.setStretchFactor(view, round(part.share * CHART_STRETCH))
        elif isinstance(part, Strip) and not part.height:
            self._column.setStretchFactor(view, round(STRIP_SHARE * CHART_STRETCH))

    def _new_plot(self) -> Plot:
        plot = having_words(TouchPlot(self._session), accessibleName=self.panel.title)
        self.plots.append(plot)
        plot.reshaped.connect(self._session.request_refresh)
        return plot

    def _new_strip(self, strip: Strip) -> "StripView":
        return StripView(
            self._new_plot(), self.plot, self._session, self._actions.get(strip.command)
        )

    def _place_reset(self, zoom: Zoom) -> None:
        """In the corner of a zoomed plot. The view that a step came with is no detour."""
        document = self._session.document
        step = document.step and document.on_arrival(document.index)
        box = self._session.scene[zoom.setting]
        zoomed = box is not None and not (
            step and box == (step.scene[zoom.setting] or zoom.home(step.scene))
        )
        if zoomed and not self.reset_zoom:
            self.reset_zoom = having(QToolButton(self), defaultAction=self._actions["home"])
            self.reset_zoom.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        if button := self.reset_zoom:
            button.setVisible(zoomed)
            button.adjustSize()
            button.move(self.plot.geometry().bottomRight() - button.rect().bottomRight())


class StripView(QWidget):
    def __init__(self, plot: Plot, main: Plot, session: Session, action: Action | None) -> None:
        super().__init__()
        self.plot, self._main, self._buttons = plot, main, Form(session)
        row = having(QHBoxLayout(self), contentsMargins=QMargins(6 if action else 0, 0, 0, 0))
        if action:
            self._buttons.row(self._buttons.button(action, icon_only=True))
            row.addWidget(self._buttons, alignment=Qt.AlignmentFlag.AlignVCenter)
        row.addWidget(plot, stretch=1)

    def draw(self, strip: Strip, theme: Theme) -> None:
        chart, plot = strip.chart, self.plot
        self._buttons.refresh(self._buttons.session.scene)
        if strip.height:
            self.setFixedHeight(theme.px(strip.height))
        else:  # each x lies straight above the same x of the main chart
            edges = (plot.position_of(corner).x() for corner in plot.box.corners[:2])
            left, right = (float(self._main.point_at(QPointF(edge, 0))[0]) for edge in edges)
            chart = replace(chart, box=chart.box._replace(left=left, right=right))
        plot.display(chart, theme)
