"""Zooming and panning a plane, by the wheel, a drag or the keys."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QToolButton

from erm_gui.documents.scene import Scene
from erm_gui.theory.arrays import Floats
from erm_gui.theory.geometry import Box
from erm_gui.ui.frame.bindings import Binding
from erm_gui.ui.frame.session import Session
from erm_gui.ui.plot.plot import Plot
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.commands import Action, Command

LIMITS = (1e-3, 30.0)  # the view's size against its home


class Zoom:
    """The binding holds the box in view, or None while that is the home box."""

    def __init__(self, session: Session, binding: Binding, home: Callable[[Scene], Box]) -> None:
        self._session, self._binding, self._home = session, binding, home

    def by(self, about: Floats | None, factor: float) -> None:
        home = self._home(self._session.scene)
        box = self._binding.read(self._session.scene) or home
        extent = (box.size / home.size).max()
        factor = float(np.clip(extent * factor, *LIMITS) / extent)
        fixed = box.center if about is None else about
        self._show(Box.bounding(fixed + (box.corners - fixed) * factor))

    def panning(self, box: Box) -> Callable[[Floats, object], None]:
        return lambda shift, gesture: self._show(Box.bounding(box.corners - shift))

    def commands(self, meaning: str) -> dict[str, Command]:
        return {
            "closer": Command("Zoom In", "Or turn the wheel", partial(self.by, None, 0.8), ("]",)),
            "farther": Command(
                "Zoom Out", "Or turn the wheel", partial(self.by, None, 1.25), ("[",)
            ),
            "home": Command(
                "Reset Zoom",
                meaning,
                partial(self._show, None),
                ("R",),
                enabled=lambda: self._binding.read(self._session.scene) is not None,
                short="Reset zoom",
            ),
        }

    def _show(self, box: Box | None) -> None:
        self._session.change(self._binding.write(self._session.scene, box))


class HomeButton(QToolButton):
    """In the corner of a plot, while it is zoomed."""

    def __init__(self, plot: Plot, action: Action) -> None:
        super().__init__(plot.parentWidget())
        having(self, defaultAction=action, focusPolicy=Qt.FocusPolicy.NoFocus)
        self._plot = plot

    def place(self, zoomed: bool) -> None:
        self.setVisible(zoomed)
        self.adjustSize()
        self.move(self._plot.geometry().bottomRight() - self.rect().bottomRight())
