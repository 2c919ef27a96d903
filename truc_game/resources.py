"""Where the game's pictures, sounds and data are, in a checkout, a wheel or an executable."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the folder inside the package; a checkout and the executable keep it beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


class MissingAssetError(Exception):
    """A file that ships with the game is absent or unreadable."""


def asset(name: str) -> Path:
    """The path of a shipped file, such as ``cards/1e.webp``."""
    path = ASSETS / name
    if not path.exists():
        raise MissingAssetError(f"the file assets/{name} is missing")
    return path


@contextmanager
def reading(name: str, *errors: type[Exception]) -> Iterator[Path]:
    """The path of a shipped file. ``errors`` are those, beside the usual ones, by which its reader refuses it."""
    refusals: tuple[type[Exception], ...] = OSError, EOFError, ValueError, LookupError, TypeError, *errors
    try:
        yield asset(name)
    except refusals as error:
        raise MissingAssetError(f"the file assets/{name} is unreadable ({error!r})") from error
