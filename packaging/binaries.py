"""Checks that an installation's binaries need only each other and what the system has."""

import hashlib
import re
import struct
from collections.abc import Iterable, Iterator
from pathlib import Path

import lief

from project import BuildError

MACH_O_MAGIC = (b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")
SIGNATURE_HASHES = {1: hashlib.sha1, 2: hashlib.sha256}
CODE_DIRECTORY = 0xFADE0C02

lief.disable_leak_warning()
lief.logging.disable()  # it remarks on sections that do not matter here

Version = tuple[int, ...]


def require_sound(faults: Iterable[str]) -> None:
    if found := list(faults):
        raise BuildError("\n".join(["some binaries would not load:", *found]))


def elf_faults(folder: Path, system: Iterable[str], glibc: Version) -> Iterator[str]:
    files = _starting_with(folder, b"\x7fELF")
    known = {*system, *(file.name for file in files)}
    for file in files:
        binary = lief.ELF.parse(file)
        assert binary
        # Qt goes on without a plugin for GTK or Wayland that does not load.
        if not re.search("gtk3|wayland", str(file.relative_to(folder)), re.IGNORECASE):
            yield from (f"{file.name} needs {n}" for n in {*map(str, binary.libraries)} - known)
        for requirement in binary.symbols_version_requirement:
            for name in (str(each.name) for each in requirement.get_auxiliary_symbols()):
                if name.startswith("GLIBC_2") and tuple(map(int, name[6:].split("."))) > glibc:
                    yield f"{file.name} needs {name}"


def pe_faults(folder: Path, system: re.Pattern[str]) -> Iterator[str]:
    files = _starting_with(folder, b"MZ")
    shipped = {file.name.lower() for file in files}
    for file in files:
        binary = lief.PE.parse(file)
        assert binary
        for name in (str(each.name).lower() for each in binary.imports):
            if name not in shipped and not system.fullmatch(name):
                yield f"{file.name} needs {name}"


def mach_o_faults(folder: Path, macos: Version) -> Iterator[str]:
    """Stricter than the others, since nothing here can run these."""
    for file in _starting_with(folder, *MACH_O_MAGIC):
        slices = lief.MachO.parse(file, config=lief.MachO.ParserConfig.quick)
        assert slices
        arm = lief.MachO.Header.CPU_TYPE.ARM64
        binary = next((each for each in slices if each.header.cpu_type == arm), None)
        if binary is None:
            yield f"{file.name} is not for arm64"
            continue
        if binary.build_version and tuple(binary.build_version.minos[:2]) > macos:
            yield f"{file.name} needs macOS {binary.build_version.minos}"
        code, signature = file.read_bytes()[binary.fat_offset :], binary.code_signature
        if not (signature and is_signed(code, signature.data_offset)):
            yield f"{file.name} has no valid signature"
        for library in binary.libraries:
            if library.command != lief.MachO.LoadCommand.TYPE.ID_DYLIB:
                places = (library.name.replace("@rpath", each.path) for each in binary.rpaths)
                if not any(_is_found(place, file) for place in (library.name, *places)):
                    yield f"{file.name} needs {library.name}"


def is_signed(code: bytes, signature: int) -> bool:
    """Whether each page matches its hash in the signature, which Apple silicon insists on."""
    (count,) = struct.unpack_from(">I", code, signature + 8)
    starts = struct.unpack_from(f">{2 * count}I", code, signature + 12)[1::2]
    verdicts = []
    for start in (signature + each for each in starts):
        if struct.unpack_from(">I", code, start) == (CODE_DIRECTORY,):
            hashes, limit, size, kind, page = struct.unpack_from(">16xI12xIBBxB", code, start)
            pages = (code[at : min(at + 2**page, limit)] for at in range(0, limit, 2**page))
            digests = b"".join(SIGNATURE_HASHES[kind](each).digest()[:size] for each in pages)
            verdicts.append(code.startswith(digests, start + hashes))
    return bool(verdicts) and all(verdicts)


def _is_found(place: str, loader: Path) -> bool:
    if place.startswith("@loader_path"):
        return Path(place.replace("@loader_path", str(loader.parent))).is_file()
    return place.startswith(("/usr/lib/", "/System/Library/"))


def _starting_with(folder: Path, *magic: bytes) -> list[Path]:
    def matches(path: Path) -> bool:
        with path.open("rb") as file:
            return file.read(4).startswith(magic)

    return [path for path in sorted(folder.rglob("*")) if path.is_file() and matches(path)]
