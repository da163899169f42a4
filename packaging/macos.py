"""The .app for Apple silicon, in an archive."""

import plistlib
from collections.abc import Iterator
from pathlib import Path

from archives import tar
from binaries import mach_o_faults, require_sound
from icons import save_icon
from project import PYTHON, VERSION, download_name, filled, write
from runtime import System, assemble
from sealing import seal

OLDEST = (12, 3)
LIBRARIES = "libbz2.dylib libexpat.1.dylib libffi.8.dylib liblzma.5.dylib libz.1.dylib"
SYSTEM = System(
    "osx-arm64",
    ("macosx_12_0_arm64",),
    {f"bin/python{PYTHON}": "MacOS"} | {f"lib/{name}": "lib" for name in LIBRARIES.split()},
)
DOCUMENT = "org.erm-lab.document"
INFO = {
    "CFBundleName": "ERM Lab",
    "CFBundleIdentifier": "org.erm-lab.app",
    "CFBundlePackageType": "APPL",
    "CFBundleExecutable": "erm-lab",
    "CFBundleIconFile": "erm-lab.icns",
    "CFBundleShortVersionString": VERSION,
    "CFBundleVersion": VERSION,
    "CFBundleDocumentTypes": [{"CFBundleTypeRole": "Editor", "LSItemContentTypes": [DOCUMENT]}],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": DOCUMENT,
            "UTTypeDescription": "ERM Lab scene or lesson",
            "UTTypeConformsTo": ["public.json"],
            "UTTypeTagSpecification": {"public.filename-extension": ["ermlab"]},
        }
    ],
    "LSMinimumSystemVersion": ".".join(map(str, OLDEST)),
    # Python reads these before macos.pth isolates it. Another Qt's plugins would not fit ours.
    "LSEnvironment": {
        "PYTHONHOME": "",
        "PYTHONPATH": "",
        "PYTHONNOUSERSITE": "1",
        "QT_PLUGIN_PATH": "",
        "QT_QPA_PLATFORM_PLUGIN_PATH": "",
    },
    "NSHighResolutionCapable": True,
}


def build(stage: Path) -> Iterator[Path]:
    app = stage / "ERM Lab.app"
    contents = app / "Contents"
    assemble(SYSTEM, contents)
    # Python itself is the app: macOS would ascribe a script's use of folders to the shell.
    (contents / f"MacOS/python{PYTHON}").rename(contents / "MacOS/erm-lab")
    write(SYSTEM.site_packages(contents) / "erm-lab.pth", filled("macos.pth"))
    write(contents / "MacOS/erm-gui", filled("macos.sh"))
    save_icon(contents / "Resources/erm-lab.icns")
    (contents / "Info.plist").write_bytes(plistlib.dumps(INFO))
    seal(contents)
    require_sound(mach_o_faults(app, OLDEST))
    yield tar(app, download_name("macos-arm64.tar.gz"))
