"""Draws the pictures for feedback, a little in each refresh, so that the window stays free."""

from collections.abc import Iterator
from dataclasses import replace

from erm_gui.charts.theme import Theme
from erm_gui.homework.class_marks import ClassMarks
from erm_gui.homework.feedback import Explanation, explanations_for
from erm_gui.homework.feedback_zip import THEME, FeedbackZip
from erm_gui.homework.roll import Student
from erm_gui.scene.scene import Scene
from erm_gui.topics.catalog import topic_of
from erm_gui.ui.export.pictures import PanelCopy, png
from erm_gui.ui.frame.stack import Stack
from erm_gui.words.notation import using

PICTURE_SIZE = (720, 540)
AHEAD = 4  # students whose words the workers prepare meanwhile


def central_panel(stack: Stack, scene: Scene, size: tuple[int, int], theme: Theme) -> PanelCopy:
    workspace, name = stack.spaces[scene.view.workspace], topic_of(scene).panels[0].name
    return PanelCopy(workspace, name, size, scene, theme=theme)


class FeedbackMaker:
    def __init__(self, stack: Stack, marks: ClassMarks) -> None:
        self._stack, self._session, self.marks = stack, stack.front.session, marks
        self._archive, self._copies = FeedbackZip(marks), dict[object, PanelCopy]()  # by topic
        self._steps = self._work()
        self.done = 0  # students
        self.content: bytes | None = None  # the zip, at the end

    def refresh(self) -> None:
        """Call it in every refresh, since each asks afresh for the results that it needs."""
        with using(self.marks.notation):
            has_worked = next(self._steps, False)
        if has_worked:
            self._session.request_refresh()
        for student in self.marks.students[self.done : self.done + AHEAD]:
            self._explanations(student)

    def close(self) -> None:
        self._archive.close()
        while self._copies:
            self._copies.popitem()[1].close()

    def _explanations(self, student: Student) -> list[Explanation] | None:
        return explanations_for(student, self.marks.assignment, self._session.jobs)

    def _work(self) -> Iterator[bool]:
        """It yields False while it waits for the workers."""
        for student in self.marks.students:
            while (explanations := self._explanations(student)) is None:
                yield False
            pictures: list[dict[str, bytes]] = [{} for _ in explanations]
            for explanation, drawn in zip(explanations, pictures, strict=True):
                for caption, scene in explanation.pictures.items():
                    copy = self._panel_for(scene)
                    while not copy.draw():
                        yield False
                    drawn[caption] = png(copy.laid_out())
                    yield True
            self._archive.add(student, explanations, pictures)
            self.done += 1
            yield True
        self.content = self._archive.finish()
        self.close()

    def _panel_for(self, scene: Scene) -> PanelCopy:
        if (topic := topic_of(scene)) not in self._copies:
            theme = replace(THEME, notation=self.marks.notation)
            self._copies[topic] = central_panel(self._stack, scene, PICTURE_SIZE, theme)
        self._copies[topic].turn_to(scene)
        return self._copies[topic]
