"""The game as a program of its own: how soon it shows, and what it costs at rest."""

import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import psutil

from tools.benchmark.screen import home_folder, wait_for_centre
from tools.package.builds import LINUX, ROOT, pinned_python

_BARE = Path(__file__).with_name("bare_window.py")
Command = Sequence[str | Path]


@contextmanager
def _showing(command: Command) -> Iterator[psutil.Process]:
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.DEVNULL) as program:
        try:
            wait_for_centre(lit=True)
            yield psutil.Process(program.pid)
        finally:
            program.terminate()
    wait_for_centre(lit=False)


def _first_frames(name: str, game: Command, bare: Command) -> str:
    times: tuple[list[float], list[float]] = [], []
    for _ in range(15):
        for command, own in zip((game, bare), times, strict=True):
            began = time.perf_counter()
            with _showing(command):
                own.append(1000 * (time.perf_counter() - began))
    ours, theirs = map(median, times)
    return f"first frame, {name}: {ours:.0f} ms, bare {theirs:.0f} ms, {ours / theirs:.2f}×"


def source() -> Iterator[str]:
    yield _first_frames("from source", [sys.executable, "-m", "truc_game"], [sys.executable, _BARE])


def packaged() -> Iterator[str]:
    folder = home_folder().parent
    python = pinned_python(LINUX) / "bin/python"  # what is released is what is measured
    freeze: Command = [python, "-m", "PyInstaller", "-y", "--distpath", folder, "--workpath", folder / "work"]
    for recipe in (ROOT / "build.spec", _BARE.with_suffix(".spec")):
        subprocess.run([*freeze, recipe], cwd=folder, capture_output=True, check=True)
    yield _first_frames("packaged", [folder / "Truc"], [folder / _BARE.stem])


def idle() -> Iterator[str]:
    shares = []
    for command in ([sys.executable, "-m", "truc_game", "play", "--seed", "1"], [sys.executable, str(_BARE)]):
        with _showing(command) as program:
            time.sleep(15)  # the deal, and the AI's moves up to the player's
            shares.append(program.cpu_percent(30))
    yield "processor while waiting for the player: {:.1f}% of a core, bare {:.1f}%".format(*shares)
