"""Under the plane while ERM is watched: mistakes along its route, which can be scrubbed."""

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QWidget

from erm_gui.results.learn.results import LearnResults
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.ui.frame.form import Form
from erm_gui.ui.frame.session import Session
from erm_gui.ui.plot import scales
from erm_gui.ui.plot.labels import Label
from erm_gui.ui.plot.marks import DASHED, Dots, Line, Mark, curve
from erm_gui.ui.plot.touch import Grip, TouchPlot
from erm_gui.ui.style.theme import Theme
from erm_gui.ui.widgets.commands import Action


class SearchStrip(QWidget):
    def __init__(self, session: Session, play: Action) -> None:
        super().__init__()
        self._session = session
        self.plot = TouchPlot(self._grip_at, None, scales.degrees, scales.whole, equal_units=False)
        self._positions = np.zeros(1)
        self._buttons = Form(session)
        self._buttons.row(self._buttons.button(play, icon_only=True))
        row = QHBoxLayout(self)
        row.setContentsMargins(6, 0, 0, 0)
        row.addWidget(self._buttons, alignment=Qt.AlignmentFlag.AlignVCenter)
        row.addWidget(self.plot, stretch=1)

    def draw(self, results: LearnResults, theme: Theme) -> None:
        self.setFixedHeight(theme.px(128))
        self._buttons.refresh(results.scene)
        tour, step = results.tour, results.tour_step
        self._positions = tour.positions if tour else np.zeros(1)
        if tour is None:
            self.plot.display([])
            return
        low, high = tour.mistakes.min(), tour.mistakes.max()
        margin = max(0.18 * (high - low), 0.6)
        route = tour.route
        box = Box(route.start, route.end, low, high).grown(0.01 * (route.end - route.start), margin)
        self.plot.x_scale = scales.degrees if route.in_degrees else scales.linear
        title = f"{route.title} (drag it)" if results.scene.shows("hints") else route.title
        self.plot.frame(theme, box, (title, "mistakes"))
        trail, best = curve(tour.positions, tour.mistakes), tour.best_until(step)
        here, fewest = tour.positions[step], tour.mistakes[best]
        marks: list[Mark] = [
            Line(curve(np.array(box[:2]), fewest), theme.pick, 1.5, DASHED),
            Line(curve(here, np.array(box[2:])), theme.muted, 1.5),
            Line(trail[: step + 1], theme.ink, 2),
            Dots(trail[[tie for tie in tour.ties if tie <= step]], theme.pick, 5, "ring"),
            Dots(trail[best], theme.pick, 6),
            Dots(trail[step], theme.ink, 7),
        ]
        if not results.searching:
            marks.append(Label("ĥ", theme.pick, trail[best], distance=8))
        self.plot.display(marks)

    def _grip_at(self, point: Floats) -> Grip:
        def scrub(shift: Floats, gesture: object = None) -> None:
            shares = np.linspace(0, 1, len(self._positions))
            share = float(np.interp(point[0] + shift[0], self._positions, shares))
            self._session.player.pause()
            self._session.change(self._session.scene.with_view(search=share))

        return Grip(scrub, lambda: scrub(np.zeros(2)), cursor=Qt.CursorShape.SizeHorCursor)
