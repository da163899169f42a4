"""The points' coordinates, to type, edit and paste."""

from PySide6.QtCore import QEvent, QMargins, QObject, QSignalBlocker
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy, QVBoxLayout, QWidget

from erm_gui.documents.scene import Scene
from erm_gui.documents.typed_points import read_points, written_points
from erm_gui.errors import InputError
from erm_gui.ui.frame.form import Form
from erm_gui.ui.style.properties import having
from erm_gui.ui.widgets.captions import Caption

LINES = 4.6  # a cut line shows that there are more


class PointsBox(QWidget):
    """The plane follows each key, while the text makes sense. Text that does not is kept."""

    def __init__(self, form: Form) -> None:
        super().__init__()
        self._session, self._gesture = form.session, object()
        self._shown = form.session.scene.placement.points
        self.text = having(QPlainTextEdit(written_points(self._shown)), tabChangesFocus=True)
        having(
            self.text, accessibleName="Coordinates", placeholderText="Type or paste: (1, 3), (2, 4)"
        )
        self.text.setToolTip("Two numbers for each point; a third is its label. Esc leaves the box")
        self.text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.text.installEventFilter(self)
        self.problem = having(Caption(), objectName="remarks", visible=False)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        column = having(QVBoxLayout(self), contentsMargins=QMargins(), spacing=2)
        column.addWidget(self.text)
        column.addWidget(self.problem)
        self.text.textChanged.connect(self._read)
        form.on_refresh(self._refresh)

    @property
    def is_refused(self) -> bool:
        """If so, the plane holds other points than the box does."""
        return self.problem.isVisible()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusOut:
            self._gesture = object()
            self._session.request_refresh()
        return False

    def _read(self) -> None:
        try:
            points, labeling = read_points(self.text.toPlainText())
        except InputError as error:
            self.problem.say(str(error))
            self.problem.show()
            self._session.request_refresh()
            return
        self.problem.hide()
        scene, self._shown = self._session.scene, points
        if labeling is None and len(points) == len(scene.placement.points):
            labeling = scene.placement.labeling
        self._session.change(scene.with_points(points, labeling), self._gesture)

    def _refresh(self, scene: Scene) -> None:
        self.text.setFixedHeight(round(LINES * self.text.fontMetrics().lineSpacing()) + 10)
        points, being_typed = scene.placement.points, self.text.hasFocus() or self.is_refused
        if points != self._shown or not being_typed:
            self._shown = points
            self.problem.hide()
            if (text := written_points(points)) != self.text.toPlainText():
                with QSignalBlocker(self.text):
                    self.text.setPlainText(text)
