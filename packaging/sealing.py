"""Signs an .app ad hoc, as `codesign --sign -` would. The layout is that of Apple's cs_blobs.h.

macOS calls a downloaded app damaged, and offers no Open Anyway, if its main executable is signed
and the signature does not cover the other files.
"""

import hashlib
import plistlib
import struct
from pathlib import Path

import lief

from binaries import CODE_DIRECTORY

PAGE = 4096
RULES = {
    "^.*": True,
    r"^(.*/)?\.DS_Store$": {"omit": True, "weight": 2000.0},
    r"^Info\.plist$": {"omit": True, "weight": 20.0},
}
NO_REQUIREMENTS = struct.pack(">3I", 0xFADE0C01, 12, 0)
NO_CERTIFICATE = struct.pack(">2I", 0xFADE0B01, 8)


def seal(contents: Path) -> None:
    """No file may change afterwards."""
    info = contents / "Info.plist"
    keys = plistlib.loads(info.read_bytes())
    executable = contents / "MacOS" / keys["CFBundleExecutable"]
    hashes = {
        file.relative_to(contents).as_posix(): {"hash2": _hash(file.read_bytes())}
        for file in contents.rglob("*")
        if file.is_file() and file not in (info, executable)
    }
    listing = plistlib.dumps({"files": {}, "rules": {}, "files2": hashes, "rules2": RULES})
    (contents / "_CodeSignature").mkdir()
    (contents / "_CodeSignature/CodeResources").write_bytes(listing)
    _sign(executable, keys["CFBundleIdentifier"], [listing, NO_REQUIREMENTS, info.read_bytes()])


def _sign(executable: Path, identifier: str, covered: list[bytes]) -> None:
    slices = lief.MachO.parse(executable)
    assert slices
    (binary,) = slices
    old, text, tail = binary.code_signature, *map(binary.get_segment, ("__TEXT", "__LINKEDIT"))
    assert old and text and tail
    code = bytearray(executable.read_bytes()[: old.data_offset])

    # The header is hashed too, and states the size of the signature, which ends the file.
    size = len(_signature(code, identifier, covered, text.file_size))
    tail_size = len(code) + size - tail.file_offset
    in_memory = tail_size + -tail_size % (4 * PAGE)
    struct.pack_into("<I", code, old.command_offset + 12, size)
    struct.pack_into("<3Q", code, tail.command_offset + 32, in_memory, tail.file_offset, tail_size)
    executable.write_bytes(code + _signature(code, identifier, covered, text.file_size))


def _signature(code: bytearray, identifier: str, covered: list[bytes], text_size: int) -> bytes:
    pages = [bytes(code[start : start + PAGE]) for start in range(0, len(code), PAGE)]
    name, hashes = identifier.encode() + b"\0", b"".join(map(_hash, covered + pages))
    header = struct.Struct(">9I4B32x2Q")
    hashes_at = header.size + len(name)
    directory = header.pack(
        *(CODE_DIRECTORY, hashes_at + len(hashes), 0x20400, 2),  # size, version, ad hoc
        *(hashes_at + 32 * len(covered), header.size, len(covered), len(pages), len(code)),
        *(32, 2, 0, 12),  # SHA-256, of pages of 2¹² bytes
        *(text_size, 1),  # a main executable
    )
    parts = {0: directory + name + hashes, 2: NO_REQUIREMENTS, 0x10000: NO_CERTIFICATE}
    index, end = b"", 12 + 8 * len(parts)
    for slot, part in parts.items():
        index += struct.pack(">2I", slot, end)
        end += len(part)
    blob = struct.pack(">3I", 0xFADE0CC0, end, len(parts)) + index + b"".join(parts.values())
    return blob + bytes(-end % 16)


def _hash(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()
