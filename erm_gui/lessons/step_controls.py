"""The few controls that a step names, out of all that its topic declares."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Any

from erm_gui.jobs.instant import Jobs
from erm_gui.scene.experiment import Experiment
from erm_gui.scene.layers import SENTENCES
from erm_gui.scene.scene import TRUTH, Layer
from erm_gui.scene.settings import Setting, Settings
from erm_gui.topics.common.controls import (
    Buttons,
    Computed,
    Control,
    Controls,
    Dropdown,
    Field,
    Fold,
    Group,
    Scrolling,
    plain,
)
from erm_gui.topics.common.topic import Topic

Offer = tuple[Field, Control]  # a field, and the same within the groups that say when it applies


def fields_by_name(topic: Topic[Any], jobs: Jobs) -> dict[str, list[Offer]]:
    """Its settings by path, and its layers by name."""
    kinds: list[type[Settings]] = [Experiment, *topic.settings]
    settings = (each for kind in kinds for each in kind.fields.values())
    paths = {each.meaning: each.path for each in settings if each.meaning}
    named: dict[str, list[Offer]] = {}
    for field, control in _offers(topic.controls, jobs):
        if name := field.name or paths.get(field.meaning):
            named.setdefault(name, []).append((field, control))
    listed = (layer for panel in topic.panels for layer in panel.layers)
    for layer in (TRUTH, *listed, *topic.layers, SENTENCES, *topic.panels[1:]):
        named.setdefault(layer.name, [(plain(layer), plain(layer))])
    return named


def controls_named(
    names: Sequence[str], topic: Topic[Any], commands: Collection[str], jobs: Jobs
) -> Controls:
    """Commands come last, two in a row. A name that the topic lacks gives nothing."""
    fields, buttons = fields_by_name(topic, jobs), [name for name in names if name in commands]
    offers = (each for name in names if name not in commands for each in fields.get(name, ()))
    rows = (Buttons(*buttons[first : first + 2]) for first in range(0, len(buttons), 2))
    return *(control for _, control in offers), *rows


def _offers(controls: Controls, jobs: Jobs) -> Iterator[Offer]:
    for control in controls:
        match control:
            case Setting() | Layer():
                yield from _offers([plain(control)], jobs)
            case Dropdown():  # the heading that named it stays behind
                yield control, replace(control, labeled=True)
            case Field():
                yield control, control
            case Group():
                for field, inner in _offers(control.controls, jobs):
                    yield field, Group(control.when, inner)
            case Fold() | Scrolling():
                yield from _offers(control.controls, jobs)
            case Computed(make):
                yield from _offers(make(jobs), jobs)
