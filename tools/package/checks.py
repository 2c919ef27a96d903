"""What a built package must pass."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tools.package.pins import OLDEST_GLIBC

MOST_BYTES = 60_000_000
_MOST_SECONDS = 300  # of one self-test
_RECORDING = "sound.raw"
_RECORDING_DEVICE = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": _RECORDING}
_NO_DEVICE = {"SDL_AUDIODRIVER": "none"}


class PackageError(Exception):
    pass


@contextmanager
def far_away() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="Truc d'Alacant à ñ ") as folder:
        yield Path(folder)


def selftest(command: Sequence[str | Path], environment: Mapping[str, str] = os.environ) -> None:
    """Run a program's self-test with a sound device, whose output must not be silence, and then without one."""
    plain = {name: value for name, value in environment.items() if not name.startswith(("PYTHON", "SDL_"))}
    if sys.platform == "linux" and not plain.get("DISPLAY"):
        plain["SDL_VIDEODRIVER"] = "dummy"
    with far_away() as folder:
        sound = _report(command, folder, plain | _RECORDING_DEVICE)["sound"]
        if not sound["played"]:
            raise PackageError(f"the self-test played no sound: {sound}")
        if not any((folder / _RECORDING).read_bytes()):
            raise PackageError("only silence reached the sound device")
    with far_away() as folder:
        _report(command, folder, plain | _NO_DEVICE)


def _report(command: Sequence[str | Path], folder: Path, environment: dict[str, str]) -> dict[str, Any]:
    """The report of one self-test, which must pass, and in a real window if there is a display."""
    result, home = folder / "result.json", folder / "home"
    quiet = subprocess.DEVNULL  # a Windows program with no console hangs on a pipe under Wine
    done = subprocess.run(
        [*command, "selftest", "--out", result.name],
        cwd=folder,
        env=environment | {"TRUC_HOME": str(home)},
        stdin=quiet,
        stdout=quiet,
        stderr=quiet,
        timeout=_MOST_SECONDS,
    )
    found: dict[str, Any] = json.loads(result.read_bytes()) if result.exists() else {}
    if done.returncode or found.get("ok") is not True:
        raise PackageError(f"the self-test ended with status {done.returncode}: {found.get('traceback', found)}")
    if found["display"] in ("dummy", "offscreen") and "SDL_VIDEODRIVER" not in environment:
        raise PackageError("the self-test opened no real window")
    if home.exists():
        raise PackageError("the self-test wrote to the player's folder")
    return found


def check_executable(built: Path, runner: Sequence[str] = (), environment: Mapping[str, str] = os.environ) -> None:
    """Its size, and the self-test of a copy in a read-only folder with spaces and accents in its name."""
    with far_away() as folder:
        if built.suffix == ".app":
            program = shutil.copytree(built, folder / built.name, symlinks=True) / "Contents/MacOS/Truc"
            size = Path(shutil.make_archive(str(folder / "Truc"), "gztar", built)).stat().st_size
        else:
            program, size = Path(shutil.copy(built, folder)), built.stat().st_size
        if size > MOST_BYTES:
            raise PackageError(f"{built.name} has {size:,} bytes, and {MOST_BYTES:,} is the limit")
        folder.chmod(0o555)
        try:
            selftest([*runner, program], environment)
        finally:
            folder.chmod(0o700)


def linux_parts(executable: Path) -> dict[str, bytes]:
    """The code of a Linux executable and of each library inside it, by name."""
    from PyInstaller.archive.readers import CArchiveReader

    archive = CArchiveReader(str(executable))
    libraries = {name: archive.extract(name) for name in archive.toc if ".so" in name}
    return libraries | {executable.name: executable.read_bytes()}


def check_glibc(parts: Mapping[str, bytes]) -> None:
    """No part of a Linux executable may ask for a newer C library than the docs promise."""
    for name, code in parts.items():
        needed = max(((2, int(minor)) for minor in re.findall(rb"GLIBC_2\.(\d+)", code)), default=(0, 0))
        if needed > OLDEST_GLIBC:
            raise PackageError(f"{name} needs glibc 2.{needed[1]}")
