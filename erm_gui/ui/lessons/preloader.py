"""Computes a step before it is shown, by drawing it on panels that nobody sees."""

from erm_gui.jobs.instant import Pace
from erm_gui.lessons.cards import cards_of
from erm_gui.lessons.lesson import Step
from erm_gui.lessons.markup import read, read_heading
from erm_gui.topics.catalog import played_out
from erm_gui.topics.facts import Facts
from erm_gui.ui.frame.panel import PanelView
from erm_gui.ui.frame.session import Session
from erm_gui.ui.frame.stack import Stack


class StepPreloader:
    def __init__(self, session: Session, stack: Stack) -> None:
        self._stack, self._session = stack, Session(session.scene, session.jobs, stack)
        self._session.mute()
        self._panels: dict[str, PanelView] = {}

    def book(self, step: Step) -> None:
        """For a page, which shows the end of an animation."""
        jobs = self._session.jobs
        with jobs.booking():
            self.run(step._replace(scene=played_out(step.scene, jobs)) if step.play else step)
        jobs.poll()

    def run(self, step: Step) -> None:
        scene, jobs = step.scene, self._session.jobs
        workspace = self._stack.spaces[scene.view.workspace]
        self._session.document.history.scene = scene
        with jobs.aside(Pace.AHEAD):
            results = workspace.results(scene)
            for name in () if step.text_only else workspace.names_in_view(scene):
                if name not in self._panels:
                    self._panels[name] = workspace.build(name, self._session)
                    self._panels[name].setParent(self._stack.window())
                    self._panels[name].hide()
                self._panels[name].refresh(results)
            read(step.caption, facts := Facts(scene, jobs))
            read(step.explanation, facts)
            for option in step.prediction.options if step.prediction else ():
                read(option.text, facts)
            read_heading(step.title, facts)
            cards_of(step, facts)
