"""Exports wait for their scene's results, and then go on in steps between the window's frames."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu

from erm_gui.errors import InputError
from erm_gui.scene.scene import Scene
from erm_gui.storage.sheets import csv_bytes
from erm_gui.storage.writing import write_file
from erm_gui.ui.export import pictures
from erm_gui.ui.export.gif import Gif
from erm_gui.ui.export.pictures import PanelCopy
from erm_gui.ui.frame.stack import Stack
from erm_gui.ui.widgets import dialogs
from erm_gui.ui.widgets.banner import Banner
from erm_gui.words.notation import worded
from erm_gui.words.scripts import plain_text

DEFAULT_SIZE = (1920, 1080)
Steps = Iterator[object]


class Exporter:
    def __init__(self, stack: Stack, banner: Banner) -> None:
        self._stack, self._banner, self._session = stack, banner, stack.front.session
        self._queue: deque[tuple[PanelCopy, Steps]] = deque()
        self._thread = ThreadPoolExecutor(1)
        self._timer = QTimer(stack)
        self._timer.timeout.connect(self._step)

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    def copy(self, name: str = "", size: tuple[int, int] = DEFAULT_SIZE) -> None:
        """Without a name: the panel that is pointed at."""

        def steps(copy: PanelCopy) -> Steps:
            for image in pictures.painted_strips(copy.panel):
                yield image
            QGuiApplication.clipboard().setImage(image)
            self._banner.flash("The picture is on the clipboard.")

        self._begin(name or self._stack.pointed_panel, size, steps)

    def save_picture(self, name: str, size: tuple[int, int], suffix: str, path: Path) -> None:
        suffix = path.suffix.lower() if path.suffix.lower() in pictures.FORMATS else suffix

        def steps(copy: PanelCopy) -> Steps:
            if suffix == ".png":
                for image in pictures.painted_strips(copy.panel):
                    yield image
                yield from self._write(path, partial(pictures.png_of, image))
            elif suffix == ".svg":
                drawing = pictures.svg_with_text(copy.panel)
                yield None
                yield from self._write(path, partial(pictures.svg_of, pictures.outlined(drawing)))
            else:
                yield from self._write(path, partial(bytes, pictures.FORMATS[suffix](copy.panel)))

        self._begin(name, size, steps)

    def save_animation(self, name: str, size: tuple[int, int], scene: Scene, path: Path) -> None:
        def steps(copy: PanelCopy) -> Steps:
            gif = Gif(scene, self._session.jobs)
            news = f"Recording {path.name}; you can go on."
            self._offer_to_cancel(news)
            for number, frame in enumerate(gif.scenes, 1):
                if self._banner.label.text().startswith(news):
                    self._banner.label.setText(f"{news} Frame {number} of {len(gif.scenes)}")
                copy.turn_to(frame)
                yield from self._lay_out(copy)
                for image in pictures.painted_strips(copy.panel):
                    yield image
                yield from self._on_the_thread(partial(gif.add, image))
            yield from self._write(path, gif.finish)

        self._begin(name, size, steps, scene)

    def save_numbers(self, name: str, path: Path) -> None:
        sheet = self._stack.front.declared[name].columns
        assert sheet

        def steps(copy: PanelCopy) -> Steps:
            return self._write(path, partial(csv_bytes, sheet(copy.results)))

        self._begin(name, DEFAULT_SIZE, steps)

    def list_sheets(self, menu: QMenu) -> None:
        menu.clear()
        if self._stack.front.session.document.open_problem:
            menu.addAction("Not while a task is open").setEnabled(False)
            return
        for panel in self._stack.front.panels_in_view:
            if panel.panel.columns:
                save, file = partial(self.save_numbers, panel.name), f"{panel.name}.csv"
                ask = partial(dialogs.choose_target, self._stack, "CSV table", file, save)
                menu.addAction(plain_text(f"{worded(panel.title)}…"), ask)

    def refresh(self) -> None:
        if self._queue and not self._timer.isActive() and self._queue[0][0].draw():
            self._timer.start()

    def cancel(self) -> None:
        while self._queue:
            self._finish()
        self._banner.dismiss()

    def _begin(
        self,
        name: str,
        size: tuple[int, int],
        write: Callable[[PanelCopy], Steps],
        scene: Scene | None = None,
    ) -> None:
        workspace = self._stack.spaces[scene.view.workspace] if scene else self._stack.front
        copy = PanelCopy(workspace, name, size, scene)

        def steps() -> Steps:
            yield from self._lay_out(copy)
            yield from write(copy)

        self._queue.append((copy, steps()))
        if not copy.draw():
            self._offer_to_cancel("The export waits for its trials to finish. You can go on.")
        self._session.request_refresh()

    def _offer_to_cancel(self, text: str) -> None:
        self._banner.ask(text, "Cancel the export", self.cancel, self._banner.dismiss)

    def _lay_out(self, copy: PanelCopy) -> Steps:
        for _ in range(pictures.LAYOUT_ROUNDS):
            yield None
            while not copy.draw():  # `refresh` goes on once the results are in
                self._timer.stop()
                self._session.request_refresh()
                yield None

    def _on_the_thread(self, work: Callable[[], object]) -> Steps:
        running = self._thread.submit(work)
        while wait([running], 0.005).not_done:
            yield None
        running.result()

    def _write(self, path: Path, content: Callable[[], bytes]) -> Steps:
        try:
            yield from self._on_the_thread(lambda: write_file(path, content()))
        except InputError:
            self._banner.dismiss()
            raise
        self._banner.flash(f"Exported {path.name}.")

    def _step(self) -> None:
        goes_on = False
        try:
            with dialogs.reporting(self._stack, "Cannot export"):
                goes_on = next(self._queue[0][1], StopIteration) is not StopIteration
        finally:
            if not goes_on:
                self._finish()

    def _finish(self) -> None:
        self._timer.stop()
        self._queue.popleft()[0].close()
        self._session.request_refresh()
