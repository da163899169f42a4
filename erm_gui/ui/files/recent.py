"""The files that were used last. On a shared account they must not tell of other students."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QMenu

from erm_gui.documents.earlier_answers import answers_at
from erm_gui.homework.answers import Answers
from erm_gui.homework.names import normalized

MOST_RECENT = 8


class RecentFiles:
    def __init__(self, settings: QSettings | None) -> None:
        self._settings = settings

    @property
    def paths(self) -> list[Path]:
        names = self._settings.value("recent", [], list) if self._settings else []
        paths = [Path(str(name)) for name in names] if isinstance(names, list) else []
        return [path for path in paths if not answers_at(path)]  # earlier releases listed them

    def remember(self, path: Path, content: object = None) -> None:
        """Of answers only the folder is kept, and only their student's name leads to it."""
        if self._settings and isinstance(content, Answers):
            self._settings.setValue(_key(content), str(path.absolute().parent))
        elif self._settings:
            names = dict.fromkeys(map(str, [path.absolute(), *self.paths]))
            self._settings.setValue("recent", list(names)[:MOST_RECENT])

    def folder_of(self, answers: Answers) -> Path | None:
        """Where that student last kept answers to that homework."""
        name = self._settings and self._settings.value(_key(answers), "")
        return Path(name) if name and isinstance(name, str) else None

    def list_in(self, open_file: Callable[[Path], None], menu: QMenu) -> None:
        menu.clear()
        for path in self.paths:
            action = menu.addAction(path.name.replace("&", "&&"))
            action.triggered.connect(lambda _=False, path=path: open_file(path))
        if menu.isEmpty():
            menu.addAction("None yet").setEnabled(False)


def _key(answers: Answers) -> str:
    owner = ascii((answers.title, normalized(answers.student)))
    return f"answers/{sha256(owner.encode()).hexdigest()[:16]}"
