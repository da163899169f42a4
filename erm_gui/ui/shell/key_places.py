"""What a key would be on a US keyboard, for layouts that put something else there."""

import sys
from string import ascii_uppercase, digits

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

PC_ROWS = {2: "1234567890", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL", 44: "ZXCVBNM,."}  # by scan code
PC_KEYS = {code: key for first, row in PC_ROWS.items() for code, key in enumerate(row, first)}
# By virtual key. Code 0, the A, is left out: a made-up event has it too.
MAC_KEYS = dict(enumerate("SDFHGZXCV§BQWERYT123465=97-80]OU[IP⏎LJ'K;\\,/NM.", 1))
XKB_OFFSET = 8  # X11 and Wayland add it to a scan code


def us_key(event: QKeyEvent) -> int:
    """A layout that only moves the Latin letters about keeps them where it has them."""
    key = event.key()
    if not 0 < key < Qt.Key.Key_Escape:  # no character
        return key
    there = _character_at(event)
    if there is None or (chr(key) in ascii_uppercase + digits and there.isalnum()):
        return key
    return ord(there)


def _character_at(event: QKeyEvent) -> str | None:
    if sys.platform == "darwin":
        return MAC_KEYS.get(event.nativeVirtualKey())
    return PC_KEYS.get(event.nativeScanCode() - XKB_OFFSET * (sys.platform != "win32"))
