"""The lesson under way: which step is up, and what the clicker does to it."""

from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSettings

from erm_gui.documents.built_in_lessons import LECTURE, built_in_lessons
from erm_gui.documents.lesson import Lesson, Step
from erm_gui.documents.scene import Scene
from erm_gui.ui.lessons.rehearsal import Rehearsal

if TYPE_CHECKING:
    from erm_gui.ui.shell.window import Window


class Presenter:
    def __init__(self, window: "Window", settings: QSettings | None) -> None:
        self._window, self._session, self._settings = window, window.session, settings
        self.lesson: Lesson | None = None
        self.index = 0
        self.origin: str | Path = ""  # a built-in lesson's name, or a file
        self.set_aside: Scene | None = None  # the scene to come back to
        self.rehearsal: Rehearsal | None = Rehearsal(window) if settings else None
        self._expected = window.session.scene  # unless someone has touched a control
        self._animating = self._at_end = False

    @property
    def step(self) -> Step | None:
        return self.lesson.steps[self.index] if self.lesson and self.lesson.steps else None

    @property
    def departed(self) -> bool:
        """Whether the picture is no longer the one that the caption was written for."""
        if self.step is None or self._animating:
            return False
        return self._session.scene.with_view(member=self._expected.view.member) != self._expected

    def welcome(self) -> None:
        """At launch: resume the lesson that was open, or offer the first one once."""
        settings, window = self._settings, self._window
        assert settings
        origin, step = (str(settings.value(f"lesson/{key}", "")) for key in ("origin", "step"))
        if origin in built_in_lessons():
            self.open_built_in(origin)
        elif origin and Path(origin).is_file():
            window.keeper.open(Path(origin))
        elif not settings.contains("lesson/origin") and window.banner.isHidden():
            start = partial(self.open_built_in, next(iter(built_in_lessons())))
            text = "New here? Ten short lessons go through the whole topic, a picture at a time."
            window.banner.offer(text, "Start the first lesson", start, passing=True)
        if self.lesson and step.isdecimal() and int(step) < len(self.lesson.steps):
            self.go_to(int(step))
        self._remember()

    def open_built_in(self, name: str) -> None:
        self._window.author.after_saving(partial(self.start, built_in_lessons()[name], name))

    def start(self, lesson: Lesson, origin: str | Path = "", index: int = 0) -> None:
        self.set_aside = self.set_aside or self._session.scene
        self.lesson, self.origin, self._session.in_lesson = lesson, origin, True
        self._window.author.begin(lesson)
        self._window.lesson_bar.caption.start_afresh()
        self.go_to(index)

    def go_to(self, index: int) -> None:
        self.index, self._animating = index, False
        self._window.workspace.player.pause()
        self._window.banner.withdraw()
        self._at_end = False
        if step := self.step:
            if self._session.called_up:
                self._session.called_up &= {
                    s.docks[0].name for s in self._window.workspaces.values()
                }
            self._session.change(step.scene)
            self._expected, self._animating = step.scene, step.play
            if step.play:
                self._window.workspace.commands["toggle"].command.run()
        self._remember()

    def restore(self) -> None:
        self.go_to(self.index)

    def move(self, direction: int) -> None:
        assert self.lesson
        if direction > 0 and self._window.workspace.player.playing:
            self._window.workspace.step(1)
        elif 0 <= self.index + direction < len(self.lesson.steps):
            self.go_to(self.index + direction)
        elif direction > 0:
            self._go_beyond()

    def end(self) -> None:
        self.put_away()
        self.origin = ""
        self._remember()

    def put_away(self) -> None:
        """The next launch still resumes it."""
        if self.set_aside:
            self._window.interrupt(partial(self._session.change, self.set_aside))
        self.lesson, self.set_aside, self._session.in_lesson = None, None, False
        self._window.banner.withdraw()
        self._window.author.finish()

    def refresh(self) -> None:
        if self._animating:
            self._expected = self._session.scene
            self._animating = self._window.workspace.player.playing

    def look_ahead(self) -> None:
        """Only while nothing else needs the time."""
        if not (self.lesson and self.rehearsal):
            return
        if not (self.departed or self._animating or self._session.jobs.wanting):
            for step in self.lesson.steps[self.index + 1 : self.index + 2]:
                self.rehearsal.run(step)

    def _go_beyond(self) -> None:
        """The first press says what the second will do."""
        names = [name for name in built_in_lessons() if name != LECTURE]
        following = dict(pairwise(names)).get(str(self.origin))
        if following and self._at_end:
            self.open_built_in(following)
        elif following:
            self._at_end, title = True, built_in_lessons()[following].title
            start = partial(self.open_built_in, following)
            self._window.banner.offer(f"Next lesson: {title}", "Go on", start, passing=True)
        else:
            self._window.banner.flash("That was the last step.")

    def _remember(self) -> None:
        if self._settings:
            self._settings.setValue("lesson/origin", str(self.origin))
            self._settings.setValue("lesson/step", self.index)
