"""Builds widgets for the controls that a topic declares."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import log10
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from erm_gui.scene.layers import SENTENCES
from erm_gui.scene.scene import TRUTH, Layer, Scene
from erm_gui.scene.settings import Setting
from erm_gui.topics.common.controls import (
    Buttons,
    Checkbox,
    Computed,
    Controls,
    CountSlider,
    Dropdown,
    Field,
    Fold,
    Group,
    LinesField,
    Note,
    NumberField,
    Scrolling,
    ShowOrHide,
    StopSlider,
    Subheading,
    TextField,
    Transport,
    plain,
)
from erm_gui.topics.common.topic import Topic
from erm_gui.ui.frame.form import Form
from erm_gui.ui.frame.lines_box import LinesBox
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.captions import Readout, TextLabel
from erm_gui.ui.widgets.commands import Action
from erm_gui.ui.widgets.wording import having_words

STEPS_PER_DECADE = 100


def add_controls(
    form: Form, controls: Controls, topic: Topic[Any], actions: Mapping[str, Action]
) -> None:
    def nest(inner: Form, controls: Controls) -> None:
        inner.when_first_shown(partial(add_controls, inner, controls, topic, actions))

    for control in controls:
        match control:
            case Setting() | Layer():
                add_field(form, plain(control))
            case Field():
                add_field(form, control)
            case Subheading(title, meaning, command, readout, readout_meaning):
                beside: list[QWidget] = [form.button(actions[command])] if command else []
                beside += [_readout(form, readout, readout_meaning)] if readout else []
                form.heading(title, meaning, *beside)
            case Note(text):
                form.note(text)
            case Buttons():
                form.row(*(form.button(actions[n], main=n == control.main) for n in control.names))
            case Transport(command, main):
                back, on = (form.button(actions[name], True) for name in ("previous", "next"))
                form.row(back, form.button(actions[command], main=main), on)
            case ShowOrHide():
                form.row(_show_or_hide(form, topic, control.first))
            case Group():
                nest(form.part(control.when), control.controls)
            case Fold():
                nest(form.fold(control.title), control.controls)
            case Scrolling():
                nest(form.scrolling(), control.controls)
            case Computed(make):
                add_controls(form, make(form.session.jobs), topic, actions)


def add_field(form: Form, field: Field) -> None:
    name = field.title.partition(" (")[0]  # without a gloss in brackets
    match field:
        case Checkbox():
            form.row(form.check(field))
        case TextField():
            form.row(field.title, form.text(field))
        case LinesField():
            form.row(LinesBox(form, field))
        case NumberField():
            form.row(
                field.title,
                having_words(form.number(field, field.limits, field.step), accessibleName=name),
            )
        case Dropdown():
            form.row(*[field.title] * field.labeled, form.choice(field))
        case StopSlider():
            form.row(field.title, _readout(form, field.readout, field.meaning))
            form.row(form.slider(field, field.steps, field.readout))
        case CountSlider():
            _count_slider(form, field)


def _readout(form: Form, text: Callable[[Scene], str], meaning: str) -> TextLabel:
    label = having_words(Readout(), objectName="note", toolTip=meaning)
    form.on_refresh(lambda scene: label.say(text(scene)))
    return label


def _count_slider(form: Form, field: CountSlider) -> None:
    name, letter = field.title.rsplit(" ", 1)

    def place_of(scene: Scene, count: int) -> int:
        low, place = (round(log10(n) * STEPS_PER_DECADE) for n in (field.limits(scene)[0], count))
        return place - low

    def slid(scene: Scene, place: int) -> Scene:
        # Two significant digits make numbers that can be said aloud.
        low, high = field.limits(scene)
        count = round(float(f"{low * 10 ** (place / STEPS_PER_DECADE):.2g}"))
        return field.write(scene, min(count, high))

    def set_limits(scene: Scene) -> None:
        low, high = field.limits(scene)
        with QSignalBlocker(box), QSignalBlocker(slider):
            if (box.minimum(), box.maximum()) != (low, high):
                box.setRange(low, high)
            slider.setMaximum(place_of(scene, high))

    form.on_refresh(set_limits)  # before the values are set
    box = having_words(form.number(field, (1, 1), 1), accessibleName=letter)
    places = Field(name, field.meaning, lambda scene: place_of(scene, field.read(scene)), slid)
    slider = form.slider(places, 4 * STEPS_PER_DECADE, lambda scene: f"{field.read(scene):,}")
    form.heading(field.title, field.meaning, box)
    form.row(slider)


def _show_or_hide(form: Form, topic: Topic[Any], first: Sequence[Layer]) -> QPushButton:
    menu, session = QMenu(form, toolTipsVisible=True), form.session
    more = QMenu("More", menu, toolTipsVisible=True)

    def switch(layer: Layer, holder: QMenu) -> QAction:
        action = having_words(
            QAction(holder, checkable=True), text=layer.title, toolTip=layer.meaning
        )
        action.triggered.connect(lambda: session.change(session.scene.toggling(layer)))
        is_veiled = layer.truth and not session.scene.is_on(TRUTH)
        return having(action, checked=session.scene.is_on(layer), enabled=not is_veiled)

    def fill() -> None:
        menu.clear()
        more.clear()
        lists_all = not first or session.document.editing
        for group in (*(panel.layers for panel in topic.panels), [SENTENCES]):
            for each in (menu, more):
                each.addSeparator()
            for layer in group:
                holder = menu if lists_all or layer in first else more
                holder.addAction(switch(layer, holder))
        if not lists_all:
            menu.addMenu(more)

    menu.aboutToShow.connect(fill)
    meaning = "Hide any part of the picture, so that a room can predict it"
    button = having(QPushButton("Show or hide"), menu=menu, toolTip=meaning)
    return having(button, accessibleName="Show or hide", focusPolicy=Qt.FocusPolicy.TabFocus)
