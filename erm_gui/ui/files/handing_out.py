"""Writes the students' copy of the open homework."""

from functools import partial
from pathlib import Path

from erm_gui.documents.open_document import OpenDocument
from erm_gui.documents.overwriting import require_replaceable
from erm_gui.documents.scene_file import document_bytes, write_document
from erm_gui.homework.hand_out import hand_out
from erm_gui.storage.json_files import SUFFIX
from erm_gui.ui.files.actions import FileActions
from erm_gui.ui.widgets import dialogs
from erm_gui.ui.widgets.banner import Banner
from erm_gui.words.notation import say


def hand_out_lesson(document: OpenDocument, files: FileActions, banner: Banner) -> None:
    work, window = document.lesson, banner.window()
    assert work

    def write(path: Path) -> None:
        with dialogs.reporting(window, "Cannot hand out"):
            require_replaceable(path, copy := hand_out(work.content))
            write_document(path, document_bytes(copy))
            work.handed_out = True
            banner.offer(say("Give {file} to the students. It has no key.", file=path.name))

    def choose() -> None:
        if work.path and work.content == work.saved:
            name = work.path.with_name(f"{work.path.stem}-students{SUFFIX}")
            dialogs.choose_target(window, "Students’ copy", str(name), write)
        else:
            text = "Save your own file first. It has the key, and you will mark with it."
            dialogs.ask(window, "Hand out", text, ("Save", partial(files.save_work, work, choose)))

    files.keeping_picture(choose)
