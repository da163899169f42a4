"""Every topic's results for a scene, by a short name."""

from erm_gui.topics import catalog
from erm_gui.topics.facts import Facts

SHORT_NAMES = {"ladder": "trade-off", "fitting": "bias-variance"}


class AllResults(Facts):
    def __getattr__(self, name):
        topics = {topic.name: topic for topic in catalog.TOPICS}
        return self.of(topics[SHORT_NAMES.get(name, name)])


def validate(scene):
    """It could be saved and opened again."""
    for settings in scene.settings.values():
        settings.validate(settings.section)
