"""Controls that read the scene and change it."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QHBoxLayout,
    QPushButton,
    QSizePolicy,
    QSlider,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from erm_gui.errors import InputError
from erm_gui.scene.scene import Scene
from erm_gui.topics.common.controls import Dropdown, Field, Wording
from erm_gui.ui.frame.session import Session
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.captions import Caption, TextLabel
from erm_gui.ui.widgets.commands import Action
from erm_gui.ui.widgets.inputs import ChoiceBox, NumberBox, Slider, TextBox, complain
from erm_gui.ui.widgets.scrolling import ControlScroller, scroll_to
from erm_gui.ui.widgets.wording import having_words, template_of
from erm_gui.words.notation import in_force, worded

Widget = TypeVar("Widget", bound=QWidget)


class Form(QWidget):
    """A column of controls. Each method makes one and returns it; `row` lays them out."""

    def __init__(self, session: Session, applies: Callable[[Scene], object] | None = None) -> None:
        super().__init__()
        self.session, self._applies = session, applies  # if it does not apply, the form hides
        self._fill: Callable[[], object] | None = None
        self._updates: list[Callable[[Scene], object]] = []
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(5)
        self._column.setAlignment(Qt.AlignmentFlag.AlignTop)

    def refresh(self, scene: Scene) -> None:
        if self._applies:
            self.setVisible(bool(self._applies(scene)))
        if self.isHidden() and self.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide):
            return
        if fill := self._fill:
            self._fill = None
            fill()
        for update in self._updates:
            update(scene)

    def when_first_shown(self, fill: Callable[[], object]) -> None:
        """Building every control at once would slow the launch."""
        self._fill = fill

    def on_refresh(self, update: Callable[[Scene], object]) -> None:
        self._updates.append(update)

    def row(self, *widgets: QWidget | str) -> None:
        """A string is the title of the control after it."""
        line = QHBoxLayout()
        line.setSpacing(4)
        for index, widget in enumerate(widgets):
            if isinstance(widget, str):
                control = widgets[index + 1]
                assert isinstance(control, QWidget)
                meaning = template_of(control, "toolTip")
                line.addWidget(having_words(TextLabel(), text=widget, toolTip=meaning), 1)
            else:
                line.addWidget(widget, 2 * isinstance(widget, QComboBox))
        self._column.addLayout(line)

    def heading(self, text: str, meaning: str, *beside: QWidget) -> None:
        self._column.addSpacing(6)
        title = having_words(TextLabel(), objectName="heading", text=text, toolTip=meaning)
        title.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.row(title, *beside)

    def note(self, text: str | Callable[[Scene], str]) -> None:
        note = having(Caption(), objectName="note", alignment=Qt.AlignmentFlag.AlignLeft)
        note.setContentsMargins(0, 0, 0, 0)
        self.on_refresh(lambda scene: note.say(text(scene) if callable(text) else worded(text)))
        self.row(note)

    def part(self, applies: Callable[[Scene], object] | None = None) -> "Form":
        inner = Form(self.session, applies)
        self._column.addWidget(inner)
        self.on_refresh(inner.refresh)
        return inner

    def scrolling(self) -> "Form":
        """The last part. It scrolls by itself, so that what is above it stays in view."""
        inner = Form(self.session)
        area = ControlScroller(inner)
        self._column.addWidget(area, 1)
        self.on_refresh(inner.refresh)
        return inner

    def fold(self, title: str) -> "Form":
        """A part that opens and closes."""
        header = having_words(QToolButton(), objectName="fold", text=title, accessibleName=title)
        header.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        header.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        header.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._column.addSpacing(2)
        self._column.addWidget(header)
        inner = self.part()

        def show(visible: bool) -> None:
            inner.setVisible(visible)
            inner.refresh(self.session.scene)  # it has not kept up while closed
            header.setArrowType(Qt.ArrowType.DownArrow if visible else Qt.ArrowType.RightArrow)

        def toggle() -> None:
            show(inner.isHidden())
            mains = self.window().findChildren(QPushButton, "main")
            in_view = [each for each in mains if not each.visibleRegion().isEmpty()]
            scroll_to(inner, header, *in_view)

        header.clicked.connect(toggle)
        show(False)
        return inner

    def button(self, action: Action, icon_only: bool = False, main: bool = False) -> QPushButton:
        button = having_words(QPushButton(), accessibleName=action.command.text)
        having(button, text="" if icon_only else action.iconText())
        button.setObjectName("main" if main else "command")
        button.setCheckable(action.isCheckable())
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that Space stays the clicker's key
        button.clicked.connect(action.trigger)
        if icon_only:
            button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)

        def update(scene: Scene) -> None:
            button.setEnabled(action.isEnabled())
            having(button, toolTip=action.tip)
            button.setChecked(action.isChecked())
            button.setIconSize(QSize(1, 1) * self.session.theme.px(14))
            icon = action.inverse_icon if main and action.isEnabled() else action.icon()
            if button.icon().cacheKey() != icon.cacheKey():
                button.setIcon(icon)
            playing = action.command.glyph and action.command.glyph() == "pause"
            text = "" if icon_only else "Pause" if playing else self.title_of(action)
            if button.text() != text:
                having(button, text=text)

        self.on_refresh(update)
        return button

    def title_of(self, action: Action) -> str:
        """On its button."""
        return action.iconText()

    def choice(self, field: Dropdown) -> QComboBox:
        box = having(ChoiceBox(), minimumContentsLength=5, placeholderText=field.placeholder)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        box.setMaxVisibleItems(20)
        listed: dict[Any, str] = {}

        def update(scene: Scene) -> None:
            wanted = (
                field.options(scene)
                if callable(field.options)
                else {key: worded(title) for key, title in field.options.items()}
            )
            if listed != wanted:
                listed.clear()
                listed.update(wanted)
                box.fill(wanted)
            value = field.read(scene)
            box.setCurrentIndex(list(listed).index(value) if value in listed else -1)

        box.activated.connect(lambda index: self._write(field, list(listed)[index]))
        return self._following(box, field, update)

    def check(self, field: Field) -> QCheckBox:
        box = having_words(QCheckBox(), text=field.title)
        box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        box.clicked.connect(lambda: self._write(field, box.isChecked()))
        return self._following(box, field, lambda scene: box.setChecked(field.read(scene)))

    def slider(self, field: Field, steps: int, readout: Wording) -> QSlider:
        """The field deals in positions from 0 to `steps`."""
        slider = Slider(lambda: readout(self.session.scene))
        slider.setRange(0, steps)
        slider.setPageStep(max(steps // 10, 1))
        slider.valueChanged.connect(lambda value: self._write(field, value, slider.gesture))

        def update(scene: Scene) -> None:
            # Several positions may mean one value. The handle stays where the user put it.
            position, handle = field.read(scene), slider.value()
            if handle != position and field.read(field.write(scene, handle)) != position:
                with QSignalBlocker(slider):
                    slider.setValue(position)

        return self._following(slider, field, update)

    def number(self, field: Field, limits: tuple[float, float], step: float) -> QDoubleSpinBox:
        box = NumberBox(limits, step)
        box.valueChanged.connect(lambda value: self._write(field, type(step)(value)))

        def update(scene: Scene) -> None:
            box.setFixedWidth(box.fontMetrics().horizontalAdvance("100,000") + 24)
            if box.value() != field.read(scene):
                with QSignalBlocker(box):
                    box.setValue(field.read(scene))

        return self._following(box, field, update)

    def text(self, field: Field) -> TextBox:
        box = TextBox()
        box.setAlignment(Qt.AlignmentFlag.AlignRight)

        def finish() -> None:
            if box.isModified():
                box.setModified(False)
                try:
                    self._write(field, box.text())
                except InputError as error:
                    complain(box, str(error))
                    box.setText(field.read(self.session.scene))

        def update(scene: Scene) -> None:
            if not box.isModified() and box.text() != field.read(scene):
                box.setText(field.read(scene))

        box.editingFinished.connect(finish)
        return self._following(box, field, update)

    def _following(self, widget: Widget, field: Field, update: Callable[[Scene], object]) -> Widget:
        state: object = None

        def follow(scene: Scene) -> None:
            nonlocal state
            update(scene)
            obstacle = field.obstacle(scene)
            tip = obstacle or (field.tip(scene) if field.tip else field.meaning)
            if state != (state := (obstacle is None, tip, in_force())):
                having(widget, enabled=obstacle is None, toolTip=worded(tip))

        self.on_refresh(follow)
        return having_words(widget, accessibleName=field.title, toolTip=field.meaning)

    def _write(self, field: Field, value: object, gesture: object = None) -> None:
        if self._applies_now():  # a slider may still be held after a key has made it void
            self.session.change(field.write(self.session.scene, value), gesture)

    def _applies_now(self) -> bool:
        outer = self.parent()
        if isinstance(outer, Form) and not outer._applies_now():
            return False
        return self._applies is None or bool(self._applies(self.session.scene))
