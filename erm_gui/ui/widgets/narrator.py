"""What a screen reader is told. None of it is worked out unless one is running.

Orca 43 ignores Qt's announcements, so a message becomes the description of the widget in focus.
"""

from functools import cache
from itertools import takewhile
from typing import cast

from PySide6.QtCore import QDeadlineTimer, QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleEvent
from PySide6.QtWidgets import QAccessibleWidget, QApplication, QWidget
from shiboken6 import isValid

from erm_gui.words.speech import AWAITED, as_sentences, spoken

# Milliseconds until the next look for news. Orca would say it twice if it came with the focus.
AFTER_A_CHANGE, AFTER_THE_FOCUS, AFTER_A_WINDOW = 80, 500, 1500
PER_LETTER = 25  # milliseconds that a fast voice takes
Text = QAccessible.Text
PROPERTIES = {Text.Name: "accessibleName", Text.Description: "accessibleDescription"}
LENT = "lent"  # a Qt property: a widget's own texts, each with the one that stands in for it


class Audible:
    """For a widget whose meaning Qt cannot see."""

    spoken_role: QAccessible.Role | None = QAccessible.Role.StaticText  # None: Qt speaks for it
    is_tab_stop = True  # for a screen reader, even if it is none otherwise
    is_picture = False  # its news comes after the words'

    def spoken(self) -> list[str]:
        """All that it shows, in paragraphs."""
        return []

    def news(self) -> list[str]:
        """The paragraphs that are read unasked when they appear."""
        return self.spoken()

    def spoken_help(self) -> str:
        return ""


def is_listening() -> bool:
    return QAccessible.isActive()


def note_change() -> None:
    """Something audible may have changed."""
    narrator = _narrator()  # even now, since a screen reader may start later
    if is_listening() and not narrator.pause.isActive():
        narrator.pause.start(AFTER_A_CHANGE)


def tell(message: str) -> None:
    if is_listening():
        _narrator().tell(spoken(message))


class _Voice(QAccessibleWidget):
    def text(self, kind: Text) -> str:
        widget = self.widget()
        if not isinstance(widget, Audible):  # it is being destroyed
            return ""
        if kind == Text.Name:
            return as_sentences([spoken(widget.accessibleName()), *widget.spoken()])
        if kind == Text.Description:
            return (widget.hasFocus() and _narrator().message) or widget.spoken_help()
        return ""


class _Narrator(QObject):
    def __init__(self, app: QApplication) -> None:
        super().__init__(app)
        self.message = ""
        self.pause = QTimer(self, singleShot=True)
        self.pause.timeout.connect(self._tell_news)
        self._seen, self._heard = set[str](), set[str]()  # of the paragraphs at the last look
        self._voices: list[_Voice] = []  # Qt deletes each with its widget, so Python must not
        self._foci: list[QWidget] = []  # since the last look; the focus often goes and comes back
        # Until then more news would only queue up, or replace what a busy Orca has yet to fetch.
        self._speaking = QDeadlineTimer()
        app.focusChanged.connect(self._follow)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.KeyRelease, QEvent.Type.MouseButtonRelease):
            self._speaking.setRemainingTime(0)  # the user has gone on
        return False

    def tell(self, message: str) -> None:
        if focus := QApplication.focusWidget():
            # A screen reader would pass over the same words again.
            self.message = f"{message} " if message == self.message else message
            self._speaking.setRemainingTime(PER_LETTER * len(message))
            focus.window().windowHandle().installEventFilter(self)
            if isinstance(focus, Audible) and focus.spoken_role:
                event = QAccessibleEvent(focus, QAccessible.Event.DescriptionChanged)
                QAccessible.updateAccessibility(event)
            else:
                self._lend(focus, PROPERTIES[Text.Description], self.message)

    def _follow(self, old: QWidget | None, new: QWidget | None) -> None:
        """Qt tells the screen reader of the new focus only after this."""
        if not (new and is_listening()):
            return
        is_same_window = any(isValid(each) and each.window() is new.window() for each in self._foci)
        self.pause.start(AFTER_THE_FOCUS if is_same_window else AFTER_A_WINDOW)
        self.message = ""
        if new not in self._foci:
            self._foci.append(new)
            self._take_back(new)
        self._audible_in(new.window())
        if isinstance(new, Audible) and new.spoken_role:
            self._heard.update(new.spoken())
            return
        for kind, name in PROPERTIES.items():
            text = QAccessible.queryAccessibleInterface(new).text(kind)
            if spoken(text) != text.strip():
                self._lend(new, name, spoken(text))

    def _lend(self, widget: QWidget, name: str, text: str) -> None:
        lent = widget.property(LENT) or {}
        own, last = lent.get(name, ("", None))
        now = widget.property(name)
        widget.setProperty(LENT, lent | {name: [own if now == last else now, text]})
        widget.setProperty(name, text)

    def _take_back(self, widget: QWidget) -> None:
        """Not as it loses the focus, when Orca would still read out the change."""
        for name, (own, text) in (widget.property(LENT) or {}).items():
            if widget.property(name) == text:
                widget.setProperty(name, own)

    def _tell_news(self) -> None:
        """In reading order, and only what has lasted for two looks, unlike a running number."""
        if not (focus := QApplication.focusWidget()):
            return
        window, self._foci = focus.window(), [focus]

        def turn(widget: QWidget) -> tuple[bool, bool, int, int]:
            corner = widget.mapTo(window, QPoint())
            return widget is not focus, cast(Audible, widget).is_picture, corner.y(), corner.x()

        in_turn = cast(list[Audible], sorted(self._audible_in(window), key=turn))
        shown = dict.fromkeys(filter(None, (text for each in in_turn for text in each.news())))
        unheard = [text for text in takewhile(AWAITED.__ne__, shown) if text not in self._heard]
        news = [text for text in unheard if text in self._seen and self._speaking.hasExpired()]
        self._seen, self._heard = set(shown), {*self._heard, *news} & set(shown)
        if news:
            self.tell(as_sentences(news))
        if news != unheard:
            note_change()

    def _audible_in(self, window: QWidget) -> list[QWidget]:
        """Those in view, each of which gets its voice if it has none."""
        self._voices = list(filter(isValid, self._voices))
        voiced, found = {voice.widget() for voice in self._voices}, list[QWidget]()
        for widget in window.findChildren(QWidget):
            if isinstance(widget, Audible) and widget.isVisible():
                found.append(widget)
                if widget.is_tab_stop and widget.focusPolicy() == Qt.FocusPolicy.NoFocus:
                    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
                if widget.spoken_role and widget not in voiced:
                    self._give_voice(widget, widget.spoken_role)
        return found

    def _give_voice(self, widget: QWidget, role: QAccessible.Role) -> None:
        """Not by a factory, which Qt would call for every object, even a half-destroyed one."""
        usual = QAccessible.queryAccessibleInterface(widget)
        QAccessible.deleteAccessibleInterface(QAccessible.uniqueId(usual))
        self._voices.append(_Voice(widget, role))
        QAccessible.registerAccessibleInterface(self._voices[-1])


@cache
def _narrator() -> _Narrator:
    return _Narrator(cast(QApplication, QApplication.instance()))
