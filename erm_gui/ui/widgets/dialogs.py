"""Messages. None of them blocks: a lecture goes on behind them."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QInputDialog,
    QMessageBox,
    QVBoxLayout,
    QWidget,
)

from erm_gui.errors import InputError
from erm_gui.words.scripts import plain_text

MOST_CHARACTERS = 1000  # a message may quote a file
CONSOLE = "console"  # a window's property: the window that shows its dialogs instead
Button, Role = QMessageBox.StandardButton, QMessageBox.ButtonRole
Way = tuple[str, Callable[[], object]]  # a button's text, and what it does


def host(widget: QWidget) -> QWidget:
    """The parent for a dialog: the lecturer's console if it is open, out of the hall's sight."""
    console = widget.window().property(CONSOLE)
    return console if console and console.isVisible() else widget


def redirect(window: QWidget, console: QWidget | None) -> None:
    """Dialogs that are open on a console outlive it."""
    before = window.property(CONSOLE)
    window.setProperty(CONSOLE, console)
    for dialog in before.children() if before and not console else ():
        if isinstance(dialog, QDialog) and dialog.isVisible():
            dialog.setParent(window, dialog.windowFlags())
            dialog.open()


def present(dialog: QDialog) -> None:
    parent = dialog.parentWidget()
    assert parent
    if parent.isMinimized():
        parent.setWindowState(parent.windowState() & ~Qt.WindowState.WindowMinimized)
    if isinstance(dialog, QFileDialog):  # macOS shows its own in no other way
        dialog.open()
    else:  # `open` would bar the console alone, and the scene could change under the dialog
        dialog.setModal(True)
        dialog.show()


def tell(parent: QWidget, title: str, text: str, details: str = "") -> QMessageBox:
    box = _message(parent, title, text, Button.Ok)
    box.setDetailedText(details)
    present(box)
    return box


def _message(
    parent: QWidget, title: str, text: str, buttons: QMessageBox.StandardButton
) -> QMessageBox:
    """Plain text, since it may quote a file. If a button goes once it is shown, Esc crashes Qt."""
    box = QMessageBox(QMessageBox.Icon.Warning, title, plain_text(text), buttons, host(parent))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box


def show_page(
    parent: QWidget, title: str, page: QWidget, width: int, own_buttons: QBoxLayout | None = None
) -> QDialog:
    """With a Close button. A page with buttons of its own is worked in, and gets more height."""
    parent = host(parent)
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close, dialog)
    buttons.rejected.connect(dialog.reject)
    layout = QVBoxLayout(dialog)
    layout.addWidget(page)
    (own_buttons or layout).addWidget(buttons)
    buttons.button(QDialogButtonBox.StandardButton.Close).setAutoDefault(not own_buttons)
    dialog.resize(
        min(width, parent.width()), round((0.95 if own_buttons else 0.8) * parent.height())
    )
    present(dialog)
    return dialog


@contextmanager
def reporting(parent: QWidget, title: str) -> Iterator[None]:
    """Bad input becomes a message."""
    try:
        yield
    except InputError as error:
        report(parent, title, error)


def report(parent: QWidget, title: str, error: InputError) -> None:
    text = str(error)[:MOST_CHARACTERS]
    tell(parent, title, text[0].upper() + text[1:] if text.startswith("cannot ") else text)


def confirm(parent: QWidget, title: str, text: str, yes: str, go_on: Callable[[], object]) -> None:
    box = _message(parent, title, text, Button.Cancel)
    box.addButton(yes, Role.DestructiveRole).clicked.connect(lambda: go_on())
    present(box)


def ask(parent: QWidget, title: str, text: str, usual: Way, other: Way | None = None) -> None:
    """Enter takes the usual way."""
    box = _message(parent, title, text, Button.Cancel)
    box.setIcon(QMessageBox.Icon.Question)
    button = box.addButton(usual[0], Role.AcceptRole)
    button.clicked.connect(lambda: usual[1]())
    if other:
        box.addButton(other[0], Role.DestructiveRole).clicked.connect(lambda: other[1]())
    box.setDefaultButton(button)
    present(box)


def ask_to_save(
    parent: QWidget, what: str, save: Callable[[], object], discard: Callable[[], object]
) -> None:
    buttons = Button.Save | Button.Discard | Button.Cancel
    box = _message(parent, "Unsaved changes", f"Save the {what} first?", buttons)
    box.button(Button.Save).clicked.connect(lambda: save())
    box.button(Button.Discard).clicked.connect(lambda: discard())
    present(box)


def choose_one(
    parent: QWidget, question: str, names: Mapping[int, str], use: Callable[[int], object]
) -> None:
    """The keys count from 0, and are shown from 1."""
    keys = {f"{key + 1}. {name}": key for key, name in names.items()}
    dialog = QInputDialog(host(parent))
    dialog.setLabelText(question)
    dialog.setComboBoxItems(list(keys))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.textValueSelected.connect(lambda entry: use(keys[entry]))
    present(dialog)


def choose_source(
    parent: QWidget, filters: list[str], use: Callable[[Path], object], beside: Path | None = None
) -> None:
    folder = str(beside.absolute().parent) if beside else ""
    dialog = QFileDialog(host(parent), "Open", folder, ";;".join([*filters, "All files (*)"]))
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    _ask(dialog, use)


def choose_folder(parent: QWidget, title: str, use: Callable[[Path], object]) -> None:
    dialog = QFileDialog(host(parent), title)
    dialog.setFileMode(QFileDialog.FileMode.Directory)
    _ask(dialog, use)


def choose_target(parent: QWidget, kind: str, name: str, use: Callable[[Path], object]) -> None:
    suffix = Path(name).suffix
    dialog = QFileDialog(host(parent), f"Save as {kind}", filter=f"{kind} (*{suffix})")
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    _ask(dialog, use)


def _ask(dialog: QFileDialog, use: Callable[[Path], object]) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.fileSelected.connect(lambda name: use(Path(name)))
    present(dialog)
