"""The checks that stand in for running a build."""

import hashlib
import shutil
import struct
import sys
import sysconfig
from pathlib import Path

import pytest

from binaries import CODE_DIRECTORY, elf_faults, is_signed
from pruning import QT_FILES


def signed(code):
    """With a signature at its end, laid out as Apple's cs_blobs.h has it."""
    pages = [code[start : start + 4096] for start in range(0, len(code), 4096)]
    fields = CODE_DIRECTORY, 0, 0x20001, 0, 44, 0, 0, len(pages), len(code), 32, 2, 0, 12, 0
    directory = struct.pack(">9I4BI", *fields) + b"".join(hashlib.sha256(p).digest() for p in pages)
    return code + struct.pack(">5I", 0xFADE0CC0, 0, 1, 0, 20) + directory


@pytest.mark.parametrize("place", [0, 5000, 9999])
def test_one_changed_byte_breaks_a_signature(place):
    binary = bytearray(signed(bytes(10_000)))
    assert is_signed(binary, 10_000)
    binary[place] = 1
    assert not is_signed(binary, 10_000)


@pytest.mark.skipif(sys.platform != "linux", reason="needs an ELF file")
def test_a_missing_library_and_a_new_glibc_are_found(tmp_path):
    shutil.copy(next(Path(sysconfig.get_path("platlib")).glob("PySide6/QtSvg.*.so")), tmp_path)
    faults = " ".join(elf_faults(tmp_path, ["libc.so.6"], (2, 0)))
    assert ("libQt6Svg" in faults, "GLIBC_2" in faults, "libc.so" in faults) == (True, True, False)


@pytest.mark.parametrize(
    "pattern",
    ["Qt6{}.dll", "Qt{}.pyd", "Qt/lib/libQt6{}.so.6", "Qt/lib/Qt{}.framework/Versions/A/x"],
)
def test_qt_ships_without_its_network(pattern):
    assert QT_FILES.fullmatch(pattern.format("Widgets"))
    assert not QT_FILES.fullmatch(pattern.format("Network"))
