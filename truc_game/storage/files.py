"""Reading and writing one file safely."""

import os
import time
from collections.abc import Callable
from itertools import chain, count
from pathlib import Path
from typing import TypeVar

from truc_game.formats.jsontext import MOST_BYTES, Fault, FileError

SET_ASIDE = "set-aside"
_PATIENCE = (0.02, 0.06, 0.15)  # seconds before each new try; a virus scanner holds a file for about this long
_Result = TypeVar("_Result")


def patiently(act: Callable[[], _Result]) -> _Result:
    """Do something to a file, and try again if another program may be holding it for a moment."""
    for seconds in _PATIENCE:
        try:
            return act()
        except FileNotFoundError:
            raise
        except OSError:
            time.sleep(seconds)
    return act()


def read_limited(path: Path) -> bytes:
    """A file's bytes, or just enough of them to show that it is past the size limit."""
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def read_given(path: Path) -> bytes:
    """The same for a file that someone names, where a failure is a FileError like any other fault of it."""
    try:
        return read_limited(path)
    except (OSError, ValueError) as error:
        raise FileError((), Fault.UNREADABLE, cause=getattr(error, "strerror", None) or error) from None


def write_atomically(path: Path, data: bytes) -> None:
    """Leave the old file or the new one, whenever the game is killed or the disk fills."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: draft.replace(path))
    finally:
        draft.unlink(missing_ok=True)


def sweep_drafts(folder: Path) -> None:
    """Remove what ``write_atomically`` was writing when a game was killed."""
    for draft in folder.glob(".*.json.*.tmp"):
        draft.unlink(missing_ok=True)


def json_files(folder: Path) -> list[os.DirEntry[str]]:
    """A folder that is not there yet has none. One that cannot be read raises OSError."""
    try:
        with patiently(lambda: os.scandir(folder)) as entries:
            return [entry for entry in entries if entry.name.lower().endswith(".json") and entry.is_file()]
    except FileNotFoundError:
        return []


def free_name(folder: Path, stem: str, suffix: str) -> Path:
    """A path that nothing has yet, in a folder that is made if need be."""
    folder.mkdir(parents=True, exist_ok=True)
    names = chain([f"{stem}{suffix}"], (f"{stem}-{number}{suffix}" for number in count(2)))
    return next(folder / name for name in names if not os.path.lexists(folder / name))


def stamp() -> str:
    return time.strftime("%Y%m%d-%H%M%S")


def move(path: Path, folder: Path, stem: str) -> Path:
    """Move a file, whole, to a name that nothing in a folder has."""
    return patiently(lambda: path.replace(free_name(folder, stem, path.suffix)))


def set_aside(path: Path) -> Path:
    """Move a file that cannot be used to the folder ``set-aside`` beside it."""
    return move(path, path.parent / SET_ASIDE, f"{path.stem}-{stamp()}")
