"""Checks a Mac's wheels on any system, by reading what each of their compiled files loads."""

from collections.abc import Iterator
from pathlib import Path

from macholib.MachO import MachO

from tools.package.checks import PackageError
from tools.package.contents import is_bundled
from tools.package.licences import bundled

_SYSTEM_FOLDERS = ("/usr/lib/", "/System/Library/")


def _loaded_by(file: Path) -> Iterator[str]:
    """The paths of the libraries that a compiled file loads, for every processor that it is built for."""
    for header in MachO(str(file)).headers:
        for _, _, path in header.walkRelocatables():
            yield path


def check_mac_libraries(packages: Path) -> int:
    """Each library that a bundled file loads must be the system's, or be bundled and credited. Counts the files."""
    files = [file for file in packages.rglob("*") if file.suffix in (".so", ".dylib") and is_bundled(file.name)]
    if not files:
        raise PackageError(f"{packages} holds nothing compiled")
    names = {file.name for file in files}  # PyInstaller relinks each library by its name alone
    missing = {
        f"{file.name} loads {path}, which is not bundled"
        for file in files
        for path in _loaded_by(file)
        if not path.startswith(_SYSTEM_FOLDERS) and Path(path).name not in names
    }
    if missing:
        raise PackageError("; ".join(sorted(missing)))
    bundled(names)
    return len(files)
