"""Marks a class in the workers, shows the marks, and writes the feedback."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from PySide6.QtCore import QTimer

from erm_gui.homework.class_marks import ClassMarks, Submissions, grade
from erm_gui.homework.rulings import rulings_beside
from erm_gui.storage.writing import write_file
from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.marking.feedback_maker import FeedbackMaker
from erm_gui.ui.marking.marks_page import MarksPage
from erm_gui.ui.widgets import dialogs
from erm_gui.ui.widgets.banner import Banner
from erm_gui.words.notation import say

PAGE_WIDTH = 1180  # pixels at scale 1
WRITING_POLL_MILLISECONDS = 30


class Grader:
    def __init__(self, stack: Stack, banner: Banner) -> None:
        self._stack, self._session, self._banner = stack, stack.front.session, banner
        self._submissions: Submissions | None = None
        self._homework, self._target = Path(), Path()
        self._page: MarksPage | None = None
        self._maker: FeedbackMaker | None = None
        self._writing: Future[None] | None = None

    @property
    def busy(self) -> bool:
        return self._submissions is not None or self.is_writing

    @property
    def is_writing(self) -> bool:
        return bool(self._maker or self._writing)

    def choose_folder(self) -> None:
        dialogs.choose_folder(self._banner.window(), "The folder with the answers", self.start)

    def choose_zip(self) -> None:
        dialogs.choose_source(self._banner.window(), ["Zips (*.zip)"], self.start)

    def start(self, place: Path) -> None:
        if lesson := self._session.document.lesson:
            with dialogs.reporting(self._banner.window(), "Cannot mark the answers"):
                self._submissions = Submissions.of(lesson.content, [place])
                self._homework = lesson.path or place  # rulings are kept beside it
                news = say("Marking {place}; you can go on.", place=place.name)
                self._banner.ask(news, "Cancel", self.stop, self._banner.dismiss)
                self._session.request_refresh()

    def refresh(self) -> None:
        if self._submissions:
            self._mark(self._submissions)
        if self._page:
            self._page.attempt.refresh()
        if self._maker:
            self._draw(self._maker)
        if self._writing:
            self._await(self._writing)

    def stop(self) -> None:
        if self._maker:
            self._maker.close()
        self._submissions = self._maker = None
        self._banner.dismiss()
        self._tell_page("")
        self._session.request_refresh()

    def _mark(self, submissions: Submissions) -> None:
        window, rulings = self._banner.window(), rulings_beside(self._homework)
        own, self._submissions = [self._homework, rulings], None
        with dialogs.reporting(window, "Cannot mark the answers"):
            if not (marks := grade(submissions, self._session.jobs, own)):
                self._submissions = submissions
                return
            self._page = page = MarksPage(self._stack, marks, rulings, own)
            page.wants_feedback.connect(self._begin_feedback)
            width = self._session.theme.px(PAGE_WIDTH)
            dialog = dialogs.show_page(window, "Marks", page, width, page.buttons)
            page.table.setFocus()
            dialog.finished.connect(self._forget_page)
        self.stop()

    def _forget_page(self) -> None:
        if self._page:
            self._page.attempt.put_away()
        self._page = None

    def _begin_feedback(self, marks: ClassMarks, target: Path) -> None:
        self.stop()
        self._maker, self._target = FeedbackMaker(self._stack, marks), target
        news = say("Making {file}; you can go on.", file=target.name)
        self._banner.ask(news, "Cancel", self.stop, self._banner.dismiss)

    def _draw(self, maker: FeedbackMaker) -> None:
        if self._page and self._page.marks is not maker.marks:  # a mark was overruled meanwhile
            self._begin_feedback(self._page.marks, self._target)
            return
        maker.refresh()
        said = "Feedback: {done} of {all} pages. You can close this and go on."
        self._tell_page(say(said, done=maker.done, all=len(maker.marks.students)))
        if maker.content is not None:
            thread = ThreadPoolExecutor(1)
            self._maker, self._writing = (
                None,
                thread.submit(write_file, self._target, maker.content),
            )
            thread.shutdown(wait=False)

    def _await(self, writing: Future[None]) -> None:
        if not writing.done():
            QTimer.singleShot(WRITING_POLL_MILLISECONDS, self._stack, self._session.request_refresh)
            return
        self._writing = None
        self.stop()
        with dialogs.reporting(self._page or self._banner.window(), "Cannot write the feedback"):
            writing.result()
            self._banner.flash(news := say("Saved {file}.", file=self._target.name))
            self._tell_page(news)

    def _tell_page(self, news: str) -> None:
        if self._page:
            self._page.news.setText(news)
