"""The process that `erm_gui.plot` and `erm_gui.show` start. Its order comes pickled on stdin."""

import os
import pickle
import sys

from erm_gui.errors import InputError
from erm_gui.ui.shell import launch


def main(task: str) -> int:
    order = pickle.load(sys.stdin.buffer)
    if task == "show":
        return launch.open_window(order, None, "", projector=False)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"  # a remote kernel's DISPLAY may lead nowhere
    launch.prepare(needs_display=False)
    from erm_gui.ui.shell.standalone_plane import draw

    sys.stdout.buffer.write(draw(*order))
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1]))
    except InputError as error:
        sys.exit(str(error))
