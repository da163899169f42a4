"""What an installer's icon and a double-clicked file start.

There is no terminal to print to, so it is the window that reports a bad file.
"""

import os
import sys
from contextlib import suppress
from pathlib import Path

from erm_gui.scene.scene import Scene
from erm_gui.ui.shell.launch import open_window

if __name__ == "__main__":
    path = Path(sys.argv[1]).absolute() if sys.argv[1:] else None
    with suppress(OSError):
        os.chdir(Path.home())  # where file dialogs start, rather than among the program's files
    raise SystemExit(open_window(Scene(), path, lesson="", projector=False))
