"""The process that `erm_gui.plot` and `erm_gui.show` start. Orders come pickled on stdin."""

import os
import pickle
import sys
from contextlib import suppress

from erm_gui.errors import InputError
from erm_gui.ui.shell import launch


def main(task: str) -> int:
    orders, pictures = sys.stdin.buffer, sys.stdout.buffer
    if task == "show":
        return launch.open_window(pickle.load(orders), None, "", projector=False)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"  # a remote kernel's DISPLAY may lead nowhere
    launch.prepare(needs_display=False)
    from erm_gui.ui.shell.standalone_plane import draw

    with suppress(EOFError):  # the caller has ended
        while True:
            pickle.dump(draw(*pickle.load(orders)), pictures)
            pictures.flush()
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1]))
    except InputError as error:
        sys.exit(str(error))
