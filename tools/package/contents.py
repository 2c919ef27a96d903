"""What build.spec leaves out of an executable."""

import subprocess
from pathlib import Path

Entry = tuple[str, str, str]  # PyInstaller's: where it goes, where it comes from, and its kind

UNUSED = """
    _hashlib _ssl ssl _bz2 bz2 _lzma lzma _decimal readline sqlite3 tkinter unittest doctest pydoc pdb xml xmlrpc
    asyncio http email.mime setuptools pkg_resources yaml psutil threadpoolctl charset_normalizer PIL scipy numba
    _codecs_cn _codecs_hk _codecs_iso2022 _codecs_jp _codecs_kr _codecs_tw pyexpat
    numpy.f2py numpy.fft numpy.polynomial numpy.testing numpy.distutils
    pygame.surfarray pygame.sndarray pygame.freetype pygame._freetype pygame.camera pygame.midi pygame.pypm pygame.docs
""".split()  # noqa: SIM905
# Every Linux desktop has its own, and ours would clash with its graphics drivers.
_LEFT_TO_LINUX = ("libstdc++.so.6", "libgcc_s.so.1")


def is_bundled(library: str) -> bool:
    """Whether a library that PyInstaller has found goes into the executable."""
    return Path(library).name not in _LEFT_TO_LINUX


def with_python_stripped(binaries: list[Entry], folder: Path) -> list[Entry]:
    """For Linux, where Python comes with symbols for debugging. The wheels' libraries do not all survive ``strip``."""

    def stripped(name: str, source: str, kind: str) -> Entry:
        if kind == "SYMLINK" or not name.startswith(("libpython", "python3")):
            return name, source, kind
        copy = folder / Path(name).name
        subprocess.run(["strip", "--strip-debug", "-o", copy, source], check=True)
        return name, str(copy), kind

    return [stripped(*entry) for entry in binaries]
