"""The recipes. Each builds a package, checks it, and returns its path."""

import os
import shutil
import subprocess
import sys
import tarfile
import tomllib
import venv
from collections.abc import Mapping, Sequence
from pathlib import Path
from platform import machine
from typing import NamedTuple

from tools.package.checks import check_executable, check_glibc, far_away, linux_parts, selftest
from tools.package.licences import FETCHED, fetch
from tools.package.mac_libraries import check_mac_libraries
from tools.package.pins import LIBRARIES, OLDEST_MACOS, PYTHON
from truc_game import __version__

ROOT = Path(__file__).resolve().parents[2]
BUILD, DIST = ROOT / "build", ROOT / "dist"
_SERIES = PYTHON.rpartition(".")[0]
_UNIX_PACKAGES = f"lib/python{_SERIES}/site-packages"
_MAC_WHEELS = f"macosx_{OLDEST_MACOS.replace('.', '_')}"  # a new Mac's own wheel of numpy would ask for macOS 14


class Target(NamedTuple):
    """A system that an executable is built for."""

    conda_platform: str
    wheel_platform: str
    packages: str  # where its Python keeps them
    helpers: tuple[str, ...] = ()  # what PyInstaller needs there: pip would choose by the system that pip runs on


LINUX = Target("linux-64", "manylinux2014_x86_64", _UNIX_PACKAGES)
WINDOWS = Target("win-64", "win_amd64", "Lib/site-packages", ("pefile", "pywin32-ctypes"))
MACS = {
    "arm64": Target("osx-arm64", f"{_MAC_WHEELS}_arm64", _UNIX_PACKAGES, ("macholib",)),
    "x86_64": Target("osx-64", f"{_MAC_WHEELS}_x86_64", _UNIX_PACKAGES, ("macholib",)),
}


def _run(*command: str | Path, environment: Mapping[str, str] = os.environ) -> None:
    # Python under Wine fails to start unless its output is a pipe.
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    done = subprocess.run(command, cwd=ROOT, env=environment, **pipes)  # type: ignore[call-overload]
    if done.returncode:
        sys.stderr.buffer.write(done.stdout)
        done.check_returncode()


def licences() -> Path:
    """Once: a system without apt is given the folder that another has fetched."""
    return FETCHED if FETCHED.exists() else fetch()


def _requirements(target: Target) -> list[str]:
    needs = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    return [*needs, *(f"{name}=={version}" for name, version in LIBRARIES.items()), *target.helpers]


def _install_wheels(target: Target, folder: Path) -> None:
    """Unpack the game's libraries and PyInstaller, as they are for the target, into a folder."""
    wheels = "--platform", target.wheel_platform, "--python-version", PYTHON, "--only-binary=:all:", "--no-compile"
    _run(sys.executable, "-m", "pip", "install", "-q", "--upgrade", "--target", folder, *wheels, *_requirements(target))


def pinned_python(target: Target) -> Path:
    """The folder of a Python that builds for the target. It is made again whenever a pin changes."""
    prefix = BUILD / f"python-{target.conda_platform}"
    receipt, wanted = prefix / "installed.txt", "\n".join([PYTHON, *_requirements(target)])
    if not receipt.exists() or receipt.read_text() != wanted:
        shutil.rmtree(prefix, ignore_errors=True)
        python = "--platform", target.conda_platform, "-c", "conda-forge", f"python={PYTHON}"
        for_old_macs = os.environ | {"CONDA_OVERRIDE_OSX": OLDEST_MACOS}  # or it would choose for the Mac that builds
        _run("micromamba", "create", "-qy", "-p", prefix, *python, environment=for_old_macs)
        if target is WINDOWS:
            shutil.rmtree(prefix / "lib", ignore_errors=True)  # a stray twin of Lib
        _install_wheels(target, prefix / target.packages)
        receipt.write_text(wanted)
    return prefix


def _freeze(name: str, python: Sequence[str | Path], environment: Mapping[str, str] = os.environ) -> Path:
    licences()
    folders = "--distpath", f"dist/{name}", "--workpath", f"build/{name}"
    _run(*python, "-m", "PyInstaller", "-y", "--clean", *folders, "build.spec", environment=environment)
    return DIST / name


def native() -> Path:
    name = {"win32": "Truc.exe", "darwin": "Truc.app"}.get(sys.platform, "Truc")
    built = _freeze("native", [sys.executable]) / name
    check_executable(built)
    return built


def linux() -> Path:
    folder = _freeze("linux", [pinned_python(LINUX) / "bin/python"])
    check_glibc(linux_parts(folder / "Truc"))
    check_executable(folder / "Truc")
    archive = DIST / f"Truc-{__version__}-linux-x86_64.tar.gz"
    with tarfile.open(archive, "w:gz") as packed:
        packed.add(folder, "Truc", filter=lambda file: file.replace(uid=0, gid=0, uname="", gname="", deep=False))
    return archive


def mac() -> Path:
    """For this Mac's processor."""
    chip = machine()
    built = _freeze("mac", [pinned_python(MACS[chip]) / "bin/python"]) / "Truc.app"
    check_executable(built)
    archive = DIST / f"Truc-{__version__}-macos-{OLDEST_MACOS}-{'apple-silicon' if chip == 'arm64' else 'intel'}.zip"
    _run("ditto", "-c", "-k", "--keepParent", built, archive)
    return archive


def check_mac_wheels() -> None:
    """The part of the Macs' builds that any system can check."""
    for chip, target in MACS.items():
        with far_away() as folder:
            _install_wheels(target, folder)
            print(f"{chip}: {check_mac_libraries(folder)} compiled files find all that they load")


def windows() -> Path:
    prefix = pinned_python(WINDOWS)
    wine = os.environ | {
        "WINEPREFIX": str(BUILD / "wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winedbg.exe=",
    }
    for step in (("wineboot", "-i"), ("wine", "winecfg", "-v", "win10")):
        subprocess.run(step, env=wine, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    with_python = wine | {"WINEPATH": f"Z:{prefix};Z:{prefix}/Library/bin"}
    built = _freeze("windows", ["wine", prefix / "python.exe"], with_python) / "Truc.exe"
    check_executable(built, ["wine"], wine | {"LC_ALL": "C.UTF-8"})
    return built


def wheel() -> Path:
    _run(sys.executable, "-m", "build", "--wheel", "--outdir", DIST)
    built = DIST / f"truc-{__version__}-py3-none-any.whl"
    with far_away() as folder:
        venv.create(folder, with_pip=True)
        programs = folder / ("Scripts" if sys.platform == "win32" else "bin")
        _run(programs / "python", "-m", "pip", "install", "-q", built)
        selftest([programs / "truc"])
    return built
