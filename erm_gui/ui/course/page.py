"""The page that lists the course, and says how far a student has come."""

from functools import partial

from PySide6.QtCore import QMargins, Qt, QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QGridLayout,
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from erm_gui.lessons import course
from erm_gui.lessons.built_in_lessons import ENDING, LECTURES, TOUR, built_in, built_in_lessons
from erm_gui.ui.course.lesson_card import LessonCard
from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.lessons.presenter import Presenter
from erm_gui.ui.lessons.progress import ProgressKeeper
from erm_gui.ui.style.lettering import elided
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.captions import Paragraph, TextLabel
from erm_gui.ui.widgets.scrolling import Scroller
from erm_gui.words.notation import say

CARD, GAP, MARGIN, WIDEST = 280, 14, 28, 1500  # pixels at scale 1
WELCOME = (
    "Why does learning from examples work, and how many does it take? "
    "Each lesson answers one question, with pictures that you can change."
)
STANDING = "You have read {read} of {lessons} lessons, and solved {solved} of {tasks} exercises."


class CoursePage(Scroller):
    def __init__(self, stack: Stack, presenter: Presenter, keeper: ProgressKeeper) -> None:
        super().__init__(page := QWidget())
        # The cards' widths follow the window's, so they must not hold it open.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setAccessibleName("The course")
        self._session, self._presenter, self._page = stack.front.session, presenter, page
        self._shown_for: object = None
        self._look: object = None  # of the cards' pictures
        self.standing = having(Paragraph(), objectName="lead")
        self.go_on, self.explore = _button("", "main"), _button("Explore freely", "")
        self.forget = _button("Forget my progress…", "link")
        self.go_on.clicked.connect(self._go_on)
        self.explore.clicked.connect(presenter.explore)
        self.forget.clicked.connect(lambda: keeper.offer_to_forget(self))
        self._lines = QVBoxLayout(page)
        self._lines.addWidget(
            having(TextLabel("Learning theory, made visible"), objectName="title")
        )
        self._lines.addWidget(self.standing)
        self._add_row(self.go_on, self.explore, None)
        self.cards: dict[str, LessonCard] = {}
        self._parts: list[tuple[QGridLayout, list[LessonCard]]] = []
        waiting: list[LessonCard] = []
        for name in built_in_lessons():
            if name in LECTURES:
                self._add_part(name, waiting)
                waiting = []
            else:
                start = partial(presenter.open_built_in, resuming=True)
                card = self.cards[name] = LessonCard(name, len(self.cards), stack, start)
                waiting.append(card)
        self._add_row(self.forget, None)
        self._lines.addStretch(1)
        self.verticalScrollBar().valueChanged.connect(self._session.request_refresh)

    def refresh(self) -> None:
        progress, width = self._session.document.progress, self.window().width()
        setting = (
            self._session.theme,
            width,
            len(progress.read),
            len(progress.solved),
            progress.latest,
        )
        if setting != self._shown_for:
            self._shown_for = setting
            self._lay_out(width)
        self._draw_covers()

    def _draw_covers(self) -> None:
        """One at a time, and first those in view."""
        theme, cards = self._session.theme, self.cards.values()
        if (theme.paper, theme.notation) != self._look:
            self._look = theme.paper, theme.notation
            for card in cards:
                card.picture.expect(None)
        if blank := [card for card in cards if card.picture.image.isNull()]:
            min(blank, key=lambda card: card.visibleRegion().isEmpty()).draw_picture()

    def scroll_by(self, pages: int) -> None:
        bar = self.verticalScrollBar()
        bar.setValue(bar.value() + pages * bar.pageStep() // 2)

    def showEvent(self, event: QShowEvent) -> None:
        self.verticalScrollBar().setValue(0)
        QTimer.singleShot(0, self, self.go_on.setFocus)  # once the window has settled its own

    def _add_row(self, *widgets: QWidget | None) -> None:
        """None takes the room that is left."""
        self._lines.addLayout(row := QHBoxLayout())
        for widget in widgets:
            row.addWidget(widget) if widget else row.addStretch(1)

    def _add_part(self, lecture: str, cards: list[LessonCard]) -> None:
        number = LECTURES.index(lecture) + 1
        heading = having(TextLabel(say("Part {n}", n=number)), objectName="subtitle")
        ways = []
        for text, spoken, name in (
            ("As one lecture", "Part {n} as one lecture", lecture),
            ("All its exercises", "All the exercises of part {n}", lecture + ENDING),
        ):
            ways.append(having(_button(text, "link"), accessibleName=say(spoken, n=number)))
            ways[-1].clicked.connect(lambda _=False, name=name: self._presenter.open_built_in(name))
        self._lines.addSpacing(GAP)
        self._add_row(heading, None, *ways)
        self._lines.addLayout(grid := QGridLayout())
        self._parts.append((grid, cards))

    def _lay_out(self, width: int) -> None:
        px, progress = self._session.theme.px, self._session.document.progress
        side = max(px(MARGIN), (width - px(WIDEST)) // 2)
        room = width - 2 * side - px(10)  # without the scroll bar
        margins = QMargins(side, px(MARGIN), side, px(MARGIN))
        having(self._lines, contentsMargins=margins, spacing=px(10))
        columns = max((room + px(GAP)) // px(CARD + GAP), 1)
        upcoming = course.to_continue(progress)
        for grid, cards in self._parts:
            grid.setSpacing(px(GAP))
            for card in cards:
                grid.removeWidget(card)
            for place, card in enumerate(cards):
                grid.addWidget(card, *divmod(place, columns))
                card.refresh((room + px(GAP)) // columns - px(GAP), upcoming)
        has_begun = bool(progress.latest or progress.solved)
        self.forget.setVisible(has_begun)
        self.standing.setText(self._standing if has_begun else WELCOME)
        text = "Start with the tour" if upcoming == TOUR and not has_begun else "Start again"
        if has_begun and (lesson := built_in(upcoming)):
            text = say("Continue with “{title}”", title=lesson.name)
        having(self.go_on, text=elided(text, self.go_on.font(), room // 2), accessibleName=text)

    @property
    def _standing(self) -> str:
        progress = self._session.document.progress
        names = self.cards.keys() - {TOUR}
        read = sum(not course.steps_left(name, progress) for name in names)
        sets = [each for name in names if (each := built_in(name + ENDING))]
        solved, tasks = sum(map(progress.score, sets)), sum(len(each.tasks) for each in sets)
        return say(STANDING, read=read, lessons=len(names), solved=solved, tasks=tasks)

    def _go_on(self) -> None:
        name = course.to_continue(self._session.document.progress) or TOUR
        self._presenter.open_built_in(name, resuming=True)


def _button(text: str, style: str) -> QPushButton:
    button = having(QPushButton(text, autoDefault=True), objectName=style)
    button.setProperty("large", style != "link")
    return having(button, focusPolicy=Qt.FocusPolicy.TabFocus)
