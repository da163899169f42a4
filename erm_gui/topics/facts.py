"""The quantities of every topic, for one scene."""

from typing import Any, TypeVar

from erm_gui.jobs.instant import Jobs, Pace
from erm_gui.scene.scene import Scene
from erm_gui.topics.catalog import quantities, topic_of
from erm_gui.topics.common.topic import Quantity, Slip, Topic, Unknown
from erm_gui.words.number_styles import Real, Style

Found = TypeVar("Found")


class Facts:
    """Nothing is computed until it is read."""

    def __init__(self, scene: Scene, jobs: Jobs, secret: str | None = None) -> None:
        """While a task is open there is a secret: the name of its answer, if that has one."""
        self.scene, self.jobs, self.secret = scene, jobs, secret
        self._results: dict[Topic[Any], Any] = {}

    def of(self, topic: Topic[Found]) -> Found:
        if topic not in self._results:
            self._results[topic] = topic.results(self.scene, self.jobs)
        return self._results[topic]

    def reading(self, name: str) -> tuple[Real | str, Style]:
        """A quantity's value and style."""
        quantity, results = self._source(name)
        return quantity.value(results), quantity.style_for(results)

    def slips(self, name: str) -> list[Slip]:
        quantity, results = self._source(name)
        return list(quantity.slips(results))

    def written(self, name: str) -> str:
        if name == self.secret:
            return "?"
        try:
            value, style = self.reading(name)
        except Unknown:
            return "…"
        return value if isinstance(value, str) else style(value)

    def _source(self, name: str) -> tuple[Quantity[Any], Any]:
        """If topics share a quantity, the page in view gives it."""
        topic, quantity = quantities()[name]
        page = topic_of(self.scene, topic.workspace.name)
        return quantity, self.of(page if quantity in page.quantities else topic)


class FactsAside(Facts):
    """Of a scene that has left the screen, whose results must not mix with those in view."""

    def written(self, name: str) -> str:
        misses = self.jobs.misses
        with self.jobs.aside(Pace.SLOW):
            number = super().written(name)
        return number if self.jobs.misses == misses else "…"
