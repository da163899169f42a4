"""The portable archive and the .deb."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from archives import tar
from binaries import elf_faults, require_sound
from icons import save_icon
from project import ICON, PYTHON, ROOT, download_name, filled, run, write
from runtime import System, assemble

GLIBC = (2, 28)
# GTK 3 and Mesa, and so any desktop, bring these.
SYSTEM_PACKAGES = {
    "libc6 (>= 2.28)": "ld-linux-x86-64.so.2 libc.so.6 libm.so.6 libdl.so.2 libpthread.so.0 "
    "librt.so.1 libutil.so.1",
    "libgcc-s1": "libgcc_s.so.1",
    "libstdc++6": "libstdc++.so.6",
    "libdbus-1-3": "libdbus-1.so.3",
    "libegl1": "libEGL.so.1",
    "libgl1": "libGL.so.1",
    "libfontconfig1": "libfontconfig.so.1",
    "libfreetype6": "libfreetype.so.6",
    "libglib2.0-0": "libglib-2.0.so.0 libgthread-2.0.so.0",
    "libx11-6": "libX11.so.6",
    "libx11-xcb1": "libX11-xcb.so.1",
    "libxcb1": "libxcb.so.1",
    "libxcb-render0": "libxcb-render.so.0",
    "libxcb-shm0": "libxcb-shm.so.0",
    "libxcb-sync1": "libxcb-sync.so.1",
    "libxcb-xfixes0": "libxcb-xfixes.so.0",
    "libzstd1": "libzstd.so.1",
}
PYTHON_LIBRARIES = "libbz2.so.1.0 libexpat.so.1 libffi.so.8 liblzma.so.5 libz.so.1"
X11_LIBRARIES = """
    libxcb-cursor.so.0 libxcb-icccm.so.4 libxcb-image.so.0 libxcb-keysyms.so.1 libxcb-randr.so.0
    libxcb-render-util.so.0 libxcb-shape.so.0 libxcb-util.so.1 libxcb-xkb.so.1 libxkbcommon.so.0
    libxkbcommon-x11.so.0
"""
SYSTEM = System(
    "linux-64",
    ("manylinux2014_x86_64", *(f"manylinux_2_{n}_x86_64" for n in range(17, GLIBC[1] + 1))),
    {f"bin/python{PYTHON}": "bin"}
    | {f"lib/{name}": "lib" for name in (PYTHON_LIBRARIES + X11_LIBRARIES).split()},
)


def build(stage: Path) -> Iterator[Path]:
    app = stage / "opt/erm-lab"
    prefix = app / "runtime"
    assemble(SYSTEM, prefix)
    for name in X11_LIBRARIES.split():  # Qt looks beside itself; the launch check, in lib
        shutil.copy(prefix / "lib" / name, SYSTEM.site_packages(prefix) / "PySide6/Qt/lib")
    for name, module in (("erm-gui", "erm_gui"), ("erm-lab", "erm_gui.desktop")):
        write(app / name, filled("linux.sh", python=PYTHON, module=module))
    require_sound(elf_faults(app, " ".join(SYSTEM_PACKAGES.values()).split(), GLIBC))
    yield tar(app, download_name("linux-x86_64.tar.gz"))
    yield _deb(stage)


def _deb(stage: Path) -> Path:
    share = stage / "usr/share"
    write(share / "applications/erm-lab.desktop", filled("erm-lab.desktop"))
    write(share / "mime/packages/erm-lab.xml", filled("mime.xml"))
    write(share / "icons/hicolor/scalable/apps/erm-lab.svg", ICON.read_text())
    save_icon(share / "icons/hicolor/256x256/apps/erm-lab.png", 256)
    others = "\nThe licenses of its libraries are in /opt/erm-lab/runtime/licenses.\n"
    write(share / "doc/erm-lab/copyright", (ROOT / "LICENSE").read_text() + others)
    (stage / "usr/bin").mkdir()
    (stage / "usr/bin/erm-gui").symlink_to("/opt/erm-lab/erm-gui")
    kilobytes = sum(path.lstat().st_size for path in stage.rglob("*")) // 1024
    control = filled("control", size=kilobytes, depends=", ".join(SYSTEM_PACKAGES))
    write(stage / "DEBIAN/control", control)
    deb = download_name("linux-amd64.deb")
    run("chmod", "-R", "u=rwX,go=rX", stage)
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", stage, deb)
    return deb
