"""Controls that read the scene and change it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar, cast

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QHBoxLayout,
    QLabel,
    QMenu,
    QPushButton,
    QSizePolicy,
    QSlider,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from erm_gui.documents.layers import LAYERS
from erm_gui.documents.names import LayerName, Switch
from erm_gui.documents.scene import Scene
from erm_gui.errors import InputError
from erm_gui.ui.frame.bindings import Binding, shown
from erm_gui.ui.frame.session import Session
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.captions import Caption
from erm_gui.ui.widgets.commands import Action
from erm_gui.ui.widgets.inputs import Choice, NumberBox, Slider, TextBox, complain
from erm_gui.ui.widgets.scrolling import Scroller, scroll_to

Control = TypeVar("Control", bound=QWidget)


class Form(QWidget):
    """A column of controls. Each method makes one and returns it; `row` lays them out."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.applies: Callable[[Scene], bool] | None = None  # if not, the form hides
        self._updates: list[Callable[[Scene], object]] = []
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(5)
        self._column.setAlignment(Qt.AlignmentFlag.AlignTop)

    def refresh(self, scene: Scene) -> None:
        if self.applies:
            self.setVisible(self.applies(scene))
        if self.isHidden() and self.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide):
            return
        for update in self._updates:
            update(scene)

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
                line.addWidget(having(QLabel(widget), toolTip=control.toolTip()), 1)
            else:
                line.addWidget(widget)
        self._column.addLayout(line)

    def heading(self, text: str, meaning: str, *beside: QWidget) -> None:
        self._column.addSpacing(6)
        title = having(QLabel(text), objectName="heading", toolTip=meaning)
        title.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.row(title, *beside)

    def note(self, text: str | Callable[[Scene], str]) -> None:
        note = having(Caption(), objectName="note", alignment=Qt.AlignmentFlag.AlignLeft)
        note.setContentsMargins(0, 0, 0, 0)
        self.on_refresh(lambda scene: note.say(text(scene) if callable(text) else text))
        self.row(note)

    def part(self) -> "Form":
        inner = Form(self.session)
        self._column.addWidget(inner)
        self.on_refresh(inner.refresh)
        return inner

    def scrolling(self) -> "Form":
        """The last part. It scrolls by itself, so that what is above it stays in view."""
        inner = Form(self.session)
        area = Scroller(inner)
        self._column.addWidget(area, 1)
        self.on_refresh(inner.refresh)
        return inner

    def fold(self, title: str) -> "Form":
        """A part that opens and closes."""
        header = having(QToolButton(), objectName="fold", text=title, accessibleName=title)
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
            scroll_to(inner, header)

        header.clicked.connect(toggle)
        show(False)
        return inner

    def button(self, action: Action, icon_only: bool = False) -> QPushButton:
        button = QPushButton("" if icon_only else action.iconText())
        button.setAccessibleName(action.text())
        button.setCheckable(action.isCheckable())
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that Space stays the clicker's key
        button.clicked.connect(action.trigger)
        if icon_only:
            button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)

        def update(scene: Scene) -> None:
            button.setEnabled(action.isEnabled())
            button.setToolTip(action.toolTip())
            button.setChecked(action.isChecked())
            button.setIconSize(QSize(1, 1) * self.session.theme.px(14))
            if button.icon().cacheKey() != action.icon().cacheKey():
                button.setIcon(action.icon())
                playing = action.command.glyph and action.command.glyph() == "pause"
                button.setText("" if icon_only else "Pause" if playing else action.iconText())

        self.on_refresh(update)
        return button

    def transport(self, back: Action, play: Action, forward: Action) -> None:
        self.row(self.button(back, True), self.button(play), self.button(forward, True))

    def unless(self, obstacle: Callable[[Scene], str], control: Control) -> Control:
        """Disables a control for as long as there is a reason to, and gives that as its tooltip."""
        meaning = control.toolTip()
        self.on_refresh(
            lambda s: having(control, enabled=not obstacle(s), toolTip=obstacle(s) or meaning)
        )
        return control

    def choice(
        self,
        name: str,
        meaning: str,
        options: Mapping[Any, str] | Callable[[Scene], Mapping[Any, str]],
        binding: Binding,
    ) -> QComboBox:
        box = having(Choice(), accessibleName=name, toolTip=meaning, minimumContentsLength=5)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        box.setMaxVisibleItems(20)
        listed: dict[Any, str] = {}

        def update(scene: Scene) -> None:
            if listed != (wanted := options(scene) if callable(options) else options):
                listed.clear()
                listed.update(wanted)
                box.fill(wanted)
            value = binding.read(scene)
            box.setCurrentIndex(list(listed).index(value) if value in listed else -1)

        box.activated.connect(lambda index: self._write(binding, list(listed)[index]))
        self.on_refresh(update)
        return box

    def check(self, title: str, meaning: str, binding: Binding) -> QCheckBox:
        box = having(QCheckBox(title), toolTip=meaning, accessibleName=title)
        box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        box.clicked.connect(lambda: self._write(binding, box.isChecked()))
        self.on_refresh(lambda scene: box.setChecked(binding.read(scene)))
        return box

    def layers(self, *names: LayerName) -> None:
        for name in names:
            self.row(self._layer(name))

    def show_menu(
        self, actions: Mapping[str, Action], groups: Callable[[Scene], Iterable[Sequence[Switch]]]
    ) -> None:
        """A button that lists panels and layers. The actions include one for each panel."""
        menu = having(QMenu(self), toolTipsVisible=True)

        def fill() -> None:
            menu.clear()
            for group in groups(self.session.scene):
                menu.addSeparator()
                menu.addActions([actions.get(name) or self._switch(name, menu) for name in group])

        menu.aboutToShow.connect(fill)
        meaning = "Hide any part of the picture, so that a room can predict it, or add a panel"
        button = having(QPushButton("Show or hide"), menu=menu, toolTip=meaning)
        self.row(having(button, accessibleName="Show or hide", focusPolicy=Qt.FocusPolicy.TabFocus))

    def slider(self, name: str, meaning: str, steps: int, binding: Binding) -> QSlider:
        """The binding deals in positions from 0 to `steps`."""
        slider = having(Slider(Qt.Orientation.Horizontal), accessibleName=name, toolTip=meaning)
        slider.setRange(0, steps)
        slider.setPageStep(max(steps // 10, 1))
        slider.valueChanged.connect(lambda value: self._write(binding, value, slider.gesture))

        def update(scene: Scene) -> None:
            # Several positions may mean one value. The handle stays where the user put it.
            position, handle = binding.read(scene), slider.value()
            if handle != position and binding.read(binding.write(scene, handle)) != position:
                with QSignalBlocker(slider):
                    slider.setValue(position)

        self.on_refresh(update)
        return slider

    def number(
        self, name: str, meaning: str, limits: tuple[float, float], step: float, binding: Binding
    ) -> QDoubleSpinBox:
        box = NumberBox(limits, step)
        box.setAccessibleName(name)
        box.setToolTip(meaning)
        box.valueChanged.connect(lambda value: self._write(binding, type(step)(value)))

        def update(scene: Scene) -> None:
            box.setFixedWidth(box.fontMetrics().horizontalAdvance("100,000") + 24)
            if box.value() != binding.read(scene):
                with QSignalBlocker(box):
                    box.setValue(binding.read(scene))

        self.on_refresh(update)
        return box

    def text(self, name: str, meaning: str, binding: Binding) -> TextBox:
        """The binding refuses what it cannot take with an InputError."""
        box = having(TextBox(), accessibleName=name, toolTip=meaning)
        box.setAlignment(Qt.AlignmentFlag.AlignRight)

        def finish() -> None:
            if box.isModified():
                box.setModified(False)
                try:
                    self._write(binding, box.text())
                except InputError as error:
                    complain(box, str(error))
                    box.setText(binding.read(self.session.scene))

        def update(scene: Scene) -> None:
            if not box.isModified() and box.text() != binding.read(scene):
                box.setText(binding.read(scene))

        box.editingFinished.connect(finish)
        self.on_refresh(update)
        return box

    def _layer(self, name: LayerName) -> QCheckBox:
        layer = LAYERS[name]
        box = self.check(layer.title, layer.meaning, shown(name))
        self.on_refresh(lambda scene: box.setEnabled(not layer.truth or scene.shows("truth")))
        return box

    def _switch(self, name: Switch, menu: QMenu) -> QAction:
        layer, scene = LAYERS[cast(LayerName, name)], self.session.scene
        action = having(QAction(layer.title, menu), checkable=True, toolTip=layer.meaning)
        action.triggered.connect(lambda: self.session.toggle(name))
        return having(
            action, checked=scene.view.shown[name], enabled=not layer.truth or scene.shows("truth")
        )

    def _write(self, binding: Binding, value: object, gesture: object = None) -> None:
        if self._applies_now():  # a slider may still be held after a key has made it void
            self.session.change(binding.write(self.session.scene, value), gesture)

    def _applies_now(self) -> bool:
        outer = self.parent()
        if isinstance(outer, Form) and not outer._applies_now():
            return False
        return self.applies is None or self.applies(self.session.scene)
