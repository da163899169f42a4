"""Light or dark, and how large: chosen separately for the desk and for the projector."""

from dataclasses import replace

from PySide6.QtCore import QObject, QSettings, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from erm_gui.charts.theme import DARK, Theme, projected_scale
from erm_gui.ui.frame.session import Session
from erm_gui.ui.style.style_sheet import palette_of, style_sheet
from erm_gui.words.notation import in_force

SCHEMES = {"system": "Follow the System", "light": "Light", "dark": "Dark"}
ZOOMS = (70, 80, 90, 100, 110, 125, 150, 175, 200)  # in percent


class Appearance(QObject):
    def __init__(self, window: QWidget, session: Session, settings: QSettings | None) -> None:
        super().__init__(window)
        self._window, self._session, self._settings = window, session, settings
        self._screen_height: int | None = None  # while projecting
        self._schemes = {"desk": "system" if settings else "light", "projector": "light"}
        self._zooms = dict.fromkeys(self._schemes, 100)
        for place in self._schemes if settings else ():
            assert settings
            if (scheme := str(settings.value(f"{place}/scheme"))) in SCHEMES:
                self._schemes[place] = scheme
            if (zoom := str(settings.value(f"{place}/zoom"))) in map(str, ZOOMS):
                self._zooms[place] = int(zoom)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply)
        self._apply()

    @property
    def scheme(self) -> str:
        return self._schemes[self._place]

    def choose(self, scheme: str) -> None:
        self._schemes[self._place] = scheme
        self._remember()

    def zoom(self, direction: int) -> None:
        """0 goes back to the normal size."""
        place = min(max(ZOOMS.index(self._zooms[self._place]) + direction, 0), len(ZOOMS) - 1)
        self._zooms[self._place] = ZOOMS[place] if direction else 100
        self._remember()

    def project(self, screen_height: int | None) -> None:
        if screen_height != self._screen_height:
            self._screen_height = screen_height
            self._apply()

    @property
    def _place(self) -> str:
        return "desk" if self._screen_height is None else "projector"

    def _remember(self) -> None:
        if self._settings:
            self._settings.setValue(f"{self._place}/scheme", self.scheme)
            self._settings.setValue(f"{self._place}/zoom", self._zooms[self._place])
        self._apply()

    def _apply(self) -> None:
        scale = self._zooms[self._place] / 100
        if self._screen_height:
            scale *= projected_scale(self._screen_height)
        dark = self.scheme == "dark" or (self.scheme == "system" and system_is_dark())
        theme = replace(DARK if dark else Theme(), scale=scale, notation=in_force())
        self._session.theme = theme
        QGuiApplication.setPalette(palette_of(theme))
        self._window.setStyleSheet(style_sheet(theme))
        self._session.request_refresh()


def system_is_dark() -> bool:
    return QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
