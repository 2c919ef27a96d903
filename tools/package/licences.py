"""The licences of what an executable really bundles, as one text. An uncredited library fails the build."""

import re
import shutil
import subprocess
import sys
import sysconfig
import tarfile
import tempfile
from collections.abc import Iterable, Iterator
from importlib.metadata import distribution
from pathlib import Path

from tools.package.pins import LIBRARIES
from truc_game.credits import Work, works

FETCHED = Path(__file__).resolve().parents[2] / "build/licences"
_NAMES = ("licen", "copying", "lgpl")
_LIBRARY = re.compile(r"(lib.*\.so[.0-9]*|.*\.dll|.*\.dylib)", re.IGNORECASE)
_PREFACE = """Truc bundles the works below, unchanged. Each heading gives the work's source, and names its files,
most of which carry their version.

Those under the LGPL are separate shared libraries, which you may replace. Take Truc's source, install your own build
of the library or of pygame-ce in its environment, and either play with `python run.py` or make an executable of your
own with `pyinstaller build.spec`. pygame-ce's source release has the scripts that built its libraries, in buildconfig.
"""


def fetch() -> Path:
    """The texts that wheels leave out. They come from pygame-ce's source and Debian's packages, so this needs apt."""
    with tempfile.TemporaryDirectory() as folder:
        texts = Path(folder, "texts")
        texts.mkdir()
        wanted = f"pygame-ce=={LIBRARIES['pygame-ce']}"
        _run(folder, sys.executable, "-m", "unearth", "--no-binary", "--download", ".", wanted)
        with tarfile.open(next(Path(folder).glob("pygame*.tar.gz"))) as source:
            for member in source:
                if (name := re.search(r"/docs/licenses/LICENSE\.(.*)\.txt", member.name)) and (
                    text := source.extractfile(member)
                ):
                    (texts / f"pygame {name[1]}").write_bytes(text.read())
        packages = [work.text.removeprefix("debian ") for work in works() if work.text.startswith("debian ")]
        _run(folder, "apt-get", "download", *packages)
        for package in packages:
            _run(folder, "dpkg-deb", "-x", str(next(Path(folder).glob(f"{package}_*.deb"))), ".")
            (texts / f"debian {package}").write_bytes(Path(folder, "usr/share/doc", package, "copyright").read_bytes())
        shutil.copytree(texts, FETCHED)
    return FETCHED


def _run(folder: str, *command: str) -> None:
    subprocess.run(command, cwd=folder, check=True, capture_output=True)


def bundled(files: Iterable[str]) -> list[tuple[Work, list[str]]]:
    """Each work that is in an executable with these files, and its libraries among them."""
    libraries = sorted({Path(file).name for file in files if _LIBRARY.fullmatch(Path(file).name)})
    found = [
        (work, [name for name in libraries if name.lower().startswith(tuple(map(str.lower, work.files)))])
        for work in works()
    ]
    if unknown := set(libraries).difference(*(names for _, names in found)):
        raise LookupError(f"assets/credits.json does not know {', '.join(sorted(unknown))}")
    return [(work, names) for work, names in found if names or not work.files or work.text == "python"]


def _texts(work: Work) -> Iterator[Path]:
    kind, _, name = work.text.partition(" ")
    if kind == "python":
        places = Path(sysconfig.get_path("stdlib")) / "LICENSE.txt", *Path(sys.base_prefix).glob("LICENSE*.txt")
        yield next(place for place in places if place.exists())
    elif kind == "package":
        files = [file for file in distribution(name).files or () if file.name.lower().startswith(_NAMES)]
        if not files:
            raise FileNotFoundError(f"{name} is installed without its licence")
        yield from (Path(str(file.locate())) for file in files if file.suffix not in (".py", ".pyc", ".html"))
    elif kind and FETCHED.exists():  # a plain pyinstaller build has the headings alone
        yield FETCHED / work.text


def write_licences(out: Path, files: Iterable[str]) -> Path:
    rule, parts, given = "=" * 78, [_PREFACE], set[Path]()
    for work, names in bundled(files):
        parts.append("\n".join([rule, f"{work.name} ({work.licence})", work.source, *names, rule]))
        parts += [path.read_text("utf-8", "replace") for path in _texts(work) if path not in given]
        given.update(_texts(work))
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_text("\n".join(parts), encoding="utf-8")
    return out
