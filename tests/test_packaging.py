"""The checks that stand in for running a build."""

import hashlib
import plistlib
import shutil
import struct
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from zipfile import ZipFile

import pytest
from hatchling.builders.wheel import WheelBuilder

from binaries import CODE_DIRECTORY, elf_faults, is_signed, mach_o_faults
from project import ROOT, filled, write
from pruning import QT_FILES
from sealing import seal


def test_a_wheel_finds_its_lessons_and_icon(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with ZipFile(wheel) as archive:
        archive.extractall(tmp_path)
    code = "from erm_gui.storage.bundled import RESOURCES; print(RESOURCES, end='')"
    found = Path(subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True))
    assert found.is_relative_to(tmp_path)
    assert files_in(found) == files_in(ROOT / "resources")


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*")}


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


def mach_o():
    """An arm64 executable that has two segments and room for a signature."""
    header = struct.pack("<8I", 0xFEEDFACF, 0x100000C, 0, 2, 3, 160, 0, 0)
    text = struct.pack("<2I16s4Q16x", 0x19, 72, b"__TEXT", 0, 16384, 0, 16384)
    tail = struct.pack("<2I16s4Q16x", 0x19, 72, b"__LINKEDIT", 16384, 16384, 16384, 32)
    return (header + text + tail + struct.pack("<4I", 0x1D, 16, 16400, 16)).ljust(16416, b"\0")


def test_the_signature_of_an_app_covers_its_other_files(tmp_path):
    info = plistlib.dumps({"CFBundleExecutable": "app", "CFBundleIdentifier": "org.example"})
    (tmp_path / "Info.plist").write_bytes(info)
    write(tmp_path / "MacOS/script", "text")
    (tmp_path / "MacOS/app").write_bytes(mach_o())
    seal(tmp_path)
    assert not list(mach_o_faults(tmp_path, (12, 0)))
    listing = (tmp_path / "_CodeSignature/CodeResources").read_bytes()
    sealed = {"MacOS/script": {"hash2": hashlib.sha256(b"text").digest()}}
    assert plistlib.loads(listing)["files2"] == sealed
    executable = (tmp_path / "MacOS/app").read_bytes()
    assert all(hashlib.sha256(each).digest() in executable for each in (info, listing))


@pytest.mark.skipif(sys.platform == "win32", reason="needs exec")
@pytest.mark.parametrize(("arguments", "output"), [([], "app 1"), (["-c", "print(0)"], "0")])
def test_python_on_macos_is_the_app_only_without_arguments(tmp_path, arguments, output):
    venv.create(tmp_path, symlinks=True)
    (site,) = tmp_path.glob("lib/*/site-packages")
    write(site / "erm-lab.pth", filled("macos.pth"))
    write(site / "erm_gui/desktop.py", "import sys; print('app', sys.flags.isolated)")
    command = [tmp_path / "bin/python", *arguments]
    assert subprocess.check_output(command, input="", text=True, timeout=60).strip() == output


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
