"""The portable zip and the setup program."""

import re
from collections.abc import Iterator
from pathlib import Path

from archives import zipped
from binaries import pe_faults, require_sound
from icons import save_icon
from project import download_name, filled, run, write
from runtime import System, assemble

LIBRARIES = "ffi-8 libbz2 libexpat liblzma msvcp140* ucrtbase vcruntime140* zlib"
SYSTEM = System(
    "win-64",
    ("win_amd64",),
    {"python*.exe": ".", "python*.dll": ".", "DLLs/*.pyd": "DLLs"}
    | {f"Library/bin/{name}.dll": "." for name in LIBRARIES.split()},
    standard_library="Lib",
)
SYSTEM_LIBRARIES = re.compile(
    r"(api-ms-win-.*|advapi32|authz|bcrypt|bcryptprimitives|comctl32|comdlg32|d3d9|d3d11|d3d12"
    r"|dwmapi|dwrite|dxgi|gdi32|imm32|iphlpapi|kernel32|mpr|netapi32|ntdll|ole32|oleaut32|setupapi"
    r"|shell32|shlwapi|uiautomationcore|user32|userenv|uxtheme|version|winmm|ws2_32|wtsapi32)\.dll"
)


def build(stage: Path) -> Iterator[Path]:
    app, icon = stage / "ERM Lab", stage / "erm-lab.ico"
    assemble(SYSTEM, app / "runtime")
    require_sound(pe_faults(app, SYSTEM_LIBRARIES))
    save_icon(icon, 256)
    write(app / "erm-gui.cmd", filled("erm-gui.cmd"))
    _compile(stage / "launcher.nsi", app / "ERM Lab.exe", icon=icon)
    yield zipped(app, download_name("windows-x64.zip"))
    kilobytes = sum(path.stat().st_size for path in app.rglob("*")) // 1024
    setup = download_name("windows-x64-setup.exe")
    yield _compile(stage / "setup.nsi", setup, icon=icon, app=app, size=kilobytes)


def _compile(script: Path, output: Path, **values: object) -> Path:
    write(script, filled("common.nsh", output=output, **values) + filled(script.name, **values))
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", script)
    return output
