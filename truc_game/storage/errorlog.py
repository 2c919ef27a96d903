"""Unexpected errors, each written down once."""

import sys
import time
import traceback
from collections.abc import Hashable
from contextlib import suppress
from pathlib import Path

from truc_game import __version__
from truc_game.formats.jsontext import FileError
from truc_game.formats.record import Record, write_record
from truc_game.resources import MissingAssetError
from truc_game.storage.files import free_name, stamp


def _kind(error: BaseException) -> Hashable:
    """Errors are the same if they are about one damaged file, or were raised at one place."""
    if isinstance(error, MissingAssetError):
        return str(error)
    places = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    return type(error), *places[-1:]


class ErrorLog:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._logged: dict[Hashable, Path | None] = {}

    def __contains__(self, error: BaseException) -> bool:
        return _kind(error) in self._logged

    def write(self, error: BaseException, record: Record | None = None) -> Path | None:
        """The file that tells of an error, with the match in which it first happened. None if it cannot be written."""
        if error not in self:
            self._logged[_kind(error)] = self._new_file(error, record)
        return self._logged[_kind(error)]

    def _new_file(self, error: BaseException, record: Record | None) -> Path | None:
        heading = f"Truc {__version__}, Python {sys.version.split()[0]}, {sys.platform}, {time.ctime()}\n\n"
        text = (heading + "".join(traceback.format_exception(error)) + "\n").encode(errors="replace")
        with suppress(FileError):
            text += write_record(record) if record else b""
        try:
            path = free_name(self._folder, f"error-{stamp()}", ".log")
            path.write_bytes(text)
        except OSError:
            return None
        return path
