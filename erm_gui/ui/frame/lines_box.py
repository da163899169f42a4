"""Several lines to type, edit and paste."""

from PySide6.QtCore import QEvent, QMargins, QObject, QSignalBlocker
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy, QVBoxLayout, QWidget

from erm_gui.errors import InputError
from erm_gui.scene.scene import Scene
from erm_gui.topics.common.controls import LinesField
from erm_gui.ui.frame.form import Form
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.captions import Caption

LINES = 4.6  # a cut line shows that there are more


class LinesBox(QWidget):
    """The scene follows each key, while the text makes sense. Text that does not is kept."""

    def __init__(self, form: Form, field: LinesField) -> None:
        super().__init__()
        self._session, self._field, self._gesture = form.session, field, object()
        self._shown = field.read(form.session.scene)
        self.text = having(QPlainTextEdit(self._shown), tabChangesFocus=True, toolTip=field.meaning)
        having(self.text, accessibleName=field.title, placeholderText=field.placeholder)
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.text.installEventFilter(self)
        self.problem = having(Caption(), objectName="remarks", visible=False)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        column = having(QVBoxLayout(self), contentsMargins=QMargins(), spacing=2)
        column.addWidget(self.text)
        column.addWidget(self.problem)
        self.text.textChanged.connect(self._read)
        form.on_refresh(self._refresh)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self._gesture = object()
            self._session.request_refresh()
        return False

    def _read(self) -> None:
        try:
            scene = self._field.write(self._session.scene, self.text.toPlainText())
        except InputError as error:
            self.problem.say(str(error))
            self.problem.show()
            self._session.request_refresh()
            return
        self.problem.hide()
        self._shown = self._field.read(scene)
        self._session.change(scene, self._gesture)

    def _refresh(self, scene: Scene) -> None:
        self.text.setFixedHeight(round(LINES * self.text.fontMetrics().lineSpacing()) + 10)
        text, being_typed = (
            self._field.read(scene),
            self.text.hasFocus() or self.problem.isVisible(),
        )
        if text != self._shown or not being_typed:
            self._shown = text
            self.problem.hide()
            if text != self.text.toPlainText():
                with QSignalBlocker(self.text):
                    self.text.setPlainText(text)
        if self.problem.isVisible():
            self._session.doubted = self._field.doubted
