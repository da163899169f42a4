"""Names the glyphs of a PDF that Qt knows only by their stand-ins."""

import re
import zlib

from erm_gui.ui.style.font_files import STAND_INS

CHARACTER_MAP = re.compile(rb"<< /Length \d+ >>\nstream\n(/CIDInit .*?)endstream", re.DOTALL)
NAMES = {
    b"<%04X>" % code: f"<{character.encode('utf-16-be').hex()}>".encode()
    for character, code in STAND_INS.items()
}


def searchable(pdf: bytes) -> bytes:
    return CHARACTER_MAP.sub(_renamed, pdf)


def _renamed(found: re.Match[bytes]) -> bytes:
    """Compressed, it fits its old place, and so the file's offsets stay true."""
    packed = zlib.compress(re.sub(rb"<\w{4}>", lambda code: NAMES.get(code[0], code[0]), found[1]))
    stream = b"<< /Length %d /Filter /FlateDecode >>\nstream\n%b\nendstream" % (len(packed), packed)
    return stream.ljust(len(found[0]))
