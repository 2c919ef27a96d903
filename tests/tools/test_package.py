"""The checks that a package must pass, each shown a sound package and faulty ones. Nothing is built here."""

import struct
import sys
import tomllib
from pathlib import Path

import pytest
from macholib import mach_o
from packaging.requirements import Requirement

from tools.package import builds, checks, pins
from tools.package.checks import PackageError, check_executable, check_glibc, selftest
from tools.package.contents import is_bundled
from tools.package.licences import bundled
from tools.package.mac_libraries import check_mac_libraries

# A stand-in for the game, which notes how it was run. FAULT is a line that spoils it.
_PROGRAM = """
import json, os, pathlib, sys
device = os.environ["SDL_AUDIODRIVER"]
with open(sys.argv[0] + ".runs", "a") as runs:
    print(device, "PYTHONPATH" in os.environ, file=runs)
report = {"ok": True, "display": "x11", "sound": {"played": 0 if device == "none" else 9}}
status, heard = 0, bytes([0, 7])
FAULT
if device == "disk":
    pathlib.Path(os.environ["SDL_DISKAUDIOFILE"]).write_bytes(heard)
pathlib.Path(sys.argv[-1]).write_text(json.dumps(report))
sys.exit(status)
"""


@pytest.fixture
def program(tmp_path, monkeypatch):
    monkeypatch.setenv("DISPLAY", "unused")

    def write(fault=""):
        (tmp_path / "game.py").write_text(_PROGRAM.replace("FAULT", fault))
        return [sys.executable, tmp_path / "game.py"]

    return write


def test_a_package_is_run_with_a_sound_device_and_without_and_cannot_reach_the_checkout(program, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(builds.ROOT))
    selftest(program())
    assert (tmp_path / "game.py.runs").read_text().splitlines() == ["disk False", "none False"]


@pytest.mark.parametrize(
    ("fault", "complaint"),
    [
        ("if device == 'disk': report = {'ok': False, 'traceback': 'damaged'}", "damaged"),
        ("if device == 'none': report = {'ok': False, 'traceback': 'no mixer'}", "no mixer"),
        ("status = 3", "status 3"),
        ("sys.exit()", "status 0"),
        ("report['sound']['played'] = 0", "played no sound"),
        ("heard = bytes(2)", "only silence"),
        ("report['display'] = 'offscreen'", "no real window"),
        ("os.mkdir(os.environ['TRUC_HOME'])", "player's folder"),
    ],
)
def test_a_faulty_package_is_refused(program, fault, complaint):
    with pytest.raises(PackageError, match=complaint):
        selftest(program(fault))


def test_an_executable_is_run_as_a_copy_elsewhere_unless_it_is_too_large(tmp_path, monkeypatch):
    ran = []
    monkeypatch.setattr(checks, "selftest", lambda command, _: ran.append(command))
    monkeypatch.setattr(checks, "MOST_BYTES", 4)
    built = tmp_path / "Truc.exe"
    built.write_bytes(bytes(4))
    check_executable(built, ["wine"])
    ((runner, copy),) = ran
    assert runner == "wine" and copy.name == built.name and " " in copy.parent.name and not copy.parent.name.isascii()
    built.write_bytes(bytes(5))
    with pytest.raises(PackageError, match="5 bytes"):
        check_executable(built)


def test_a_library_that_needs_a_newer_glibc_is_named():
    with pytest.raises(PackageError, match=r"^new\.so needs glibc 2\.27$"):
        check_glibc({"old.so": b"GLIBC_2.2.5\0GLIBC_2.17\0", "none.so": b"", "new.so": b"GLIBC_2.27\0GLIBC_2.3\0"})


def test_only_the_libraries_that_every_linux_has_are_left_out():
    libraries = ["libgcc_s.so.1", "libstdc++.so.6", "numpy/.dylibs/libgcc_s.1.1.dylib", "libgcc_s-0a1b.so.1"]
    assert list(filter(is_bundled, libraries)) == libraries[2:]


def write_mac_library(file: Path, *loads: str) -> None:
    """The least Mach-O file that loads these libraries."""
    commands = b""
    for path in loads:
        fields = struct.Struct("<6I")  # the command, its size, where the path begins, a date and two versions
        name = path.encode().ljust(128, b"\0")
        commands += fields.pack(mach_o.LC_LOAD_DYLIB, fields.size + len(name), fields.size, 0, 0, 0) + name
    arm64 = 0x0100000C
    header = struct.pack("<8I", mach_o.MH_MAGIC_64, arm64, 0, mach_o.MH_DYLIB, len(loads), len(commands), 0, 0)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(header + commands)


@pytest.fixture
def mac_wheels(tmp_path):
    libraries = tmp_path / "numpy/.dylibs"
    write_mac_library(tmp_path / "numpy/core.so", "@loader_path/.dylibs/libgfortran.5.dylib")
    write_mac_library(libraries / "libgfortran.5.dylib", "@loader_path/libgcc_s.1.1.dylib")
    write_mac_library(libraries / "libgcc_s.1.1.dylib", "/usr/lib/libSystem.B.dylib", "/System/Library/Cocoa")
    return tmp_path


def test_mac_libraries_may_load_each_other_and_the_systems(mac_wheels):
    assert check_mac_libraries(mac_wheels) == 3


def test_a_mac_library_that_the_build_would_drop_is_missed(mac_wheels, monkeypatch):
    monkeypatch.setattr("tools.package.contents._LEFT_TO_LINUX", ["libgcc_s.1.1.dylib"])
    with pytest.raises(PackageError, match=r"libgfortran\.5\.dylib loads @loader_path/libgcc_s"):
        check_mac_libraries(mac_wheels)


def test_a_mac_library_from_the_builders_own_machine_is_missed(mac_wheels):
    write_mac_library(mac_wheels / "pygame/image.so", "/usr/local/lib/libpng16.dylib")
    with pytest.raises(PackageError, match="libpng16"):
        check_mac_libraries(mac_wheels)


def test_a_mac_library_that_is_not_credited_is_refused(mac_wheels):
    write_mac_library(mac_wheels / "libstranger.dylib")
    with pytest.raises(LookupError, match="libstranger"):
        check_mac_libraries(mac_wheels)


def test_no_mac_libraries_at_all_is_no_pass(tmp_path):
    with pytest.raises(PackageError, match="nothing compiled"):
        check_mac_libraries(tmp_path)


def test_a_work_is_credited_only_if_it_is_bundled():
    credited = {work.name: files for work, files in bundled(["pygame/SDL2.dll", "pygame/base.pyd"])}
    assert credited["SDL"] == ["SDL2.dll"] and "pygame-ce" in credited and "SDL_mixer" not in credited


def test_each_library_of_the_game_is_pinned_to_a_version_that_it_allows():
    needs = tomllib.loads((builds.ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    open_ended = [Requirement(need) for need in needs if "==" not in need]
    assert open_ended and all(pins.LIBRARIES[need.name] in need.specifier for need in open_ended)


def test_a_python_is_made_with_the_pins_and_made_again_only_when_one_changes(tmp_path, monkeypatch):
    commands = []

    def run(*command, **options):
        commands.append(command)
        (tmp_path / "python-win-64").mkdir(exist_ok=True)

    monkeypatch.setattr(builds, "BUILD", tmp_path)
    monkeypatch.setattr(builds, "_run", run)
    builds.pinned_python(builds.WINDOWS)
    builds.pinned_python(builds.WINDOWS)
    conda, pip = commands
    assert f"python={pins.PYTHON}" in conda and f"numpy=={pins.LIBRARIES['numpy']}" in pip
    monkeypatch.setitem(pins.LIBRARIES, "numpy", "9.9")
    builds.pinned_python(builds.WINDOWS)
    assert "numpy==9.9" in commands[-1]


def test_the_workflow_releases_only_what_the_pinned_recipes_build():
    workflow = (builds.ROOT / ".github/workflows/release.yml").read_text("utf-8")
    recipes = {line.split("tool package ")[1].split()[0] for line in workflow.splitlines() if "tool package " in line}
    assert recipes == {"licences", "linux", "windows", "check", "mac"}
