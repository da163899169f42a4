"""The process that `erm_gui.plot` and `erm_gui.show` start. Its order comes pickled on stdin."""

import os
import pickle
import sys

from erm_gui.errors import InputError
from erm_gui.topics.learn.sketch import Sketch
from erm_gui.ui.shell import launch


def draw(sketch: Sketch, size: tuple[int, int], suffix: str) -> bytes:
    from PySide6.QtCore import Qt

    from erm_gui.charts.theme import Theme
    from erm_gui.ui.export.pictures import FORMATS, LAYOUT_ROUNDS, SLIDE
    from erm_gui.ui.shell.application import application
    from erm_gui.ui.shell.sketch import SketchView

    app = application()
    view = SketchView(sketch, Theme(scale=size[0] / SLIDE[0]))
    view.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    view.setFixedSize(*size)
    view.show()
    for _ in range(LAYOUT_ROUNDS):
        view.draw()
        app.processEvents()
    return FORMATS[suffix](view)


def main(task: str) -> int:
    order = pickle.load(sys.stdin.buffer)
    if task == "show":
        return launch.open_window(order, None, "", projector=False)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"  # a remote kernel's DISPLAY may lead nowhere
    launch.prepare(needs_display=False)
    sys.stdout.buffer.write(draw(*order))
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1]))
    except InputError as error:
        sys.exit(str(error))
