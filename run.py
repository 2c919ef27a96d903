"""Play Truc, or test it, from this checkout. It needs only Python 3.11 or newer, and sets up .venv on first use.

python run.py             opens the game
python run.py test        runs the tests; further arguments go to pytest
python run.py lint        runs ruff and mypy
python run.py tool NAME   runs one of tools/, such as art.deck or benchmark
Any other arguments go to the game's own command, as in: python run.py play --players 2
"""

import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
_TOOL_EXTRAS = {
    "benchmark": ["bench", "package"],
    "package": ["package"],
    "sound": ["sound"],
    "catalogues": ["test"],
}


def prepare(extras: list[str]) -> None:
    """Install what is needed, unless that has been done."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = {*project["dependencies"], *(name for extra in extras for name in project["optional-dependencies"][extra])}
    receipt = ENVIRONMENT / "installed.txt"
    installed = set(receipt.read_text().splitlines()) if receipt.exists() and PYTHON.exists() else set()
    this_python = f"Python {sys.version_info.major}.{sys.version_info.minor} in {sys.base_prefix}"
    if needed | {this_python} <= installed:
        return
    print("Setting up .venv, this once.", file=sys.stderr)
    if this_python not in installed:  # what another Python installed is of no use to this one
        installed = {this_python}
        venv.create(ENVIRONMENT, clear=receipt.exists(), with_pip=True, symlinks=sys.platform != "win32")
    subprocess.run([PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", *sorted(needed)], check=True)
    receipt.write_text("\n".join(sorted(needed | installed)))


def main(arguments: list[str]) -> int:
    first, rest = arguments[:1], arguments[1:]
    if first == ["test"]:
        extras, commands = ["test"], [["-m", "pytest", *(rest or ["-n", "auto", "--dist", "worksteal"])]]
    elif first == ["lint"]:
        extras, commands = (
            ["test", "lint"],
            [["-m", "ruff", "check"], ["-m", "ruff", "format", "--check"], ["-m", "mypy"]],
        )
    elif first == ["tool"] and rest:
        extras, commands = _TOOL_EXTRAS.get(rest[0].split(".")[0], ["art"]), [["-m", f"tools.{rest[0]}", *rest[1:]]]
    else:
        prepare([])  # the game runs in the caller's folder, where its FILE arguments are
        start = f"import sys; sys.path[0] = {str(ROOT)!r}; from truc_game.cli import main; sys.exit(main())"
        return subprocess.call([PYTHON, "-c", start, *arguments])
    prepare(extras)
    return max(subprocess.call([PYTHON, *command], cwd=ROOT) for command in commands)


if __name__ == "__main__":
    if sys.hexversion < 0x030B0000:
        sys.exit("Truc needs Python 3.11 or newer.")
    try:
        sys.exit(main(sys.argv[1:]))
    except subprocess.CalledProcessError:
        sys.exit("Could not set up .venv. The first start needs a network, and Python's venv and pip modules.")
    except KeyboardInterrupt:
        sys.exit(130)
