"""Where the player's files are, and the one careful way to read them."""

import os
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from pathlib import Path
from typing import TypeVar

import platformdirs

from truc_game.formats.jsontext import FileError
from truc_game.formats.record import Record
from truc_game.storage.disk import Disk
from truc_game.storage.errorlog import ErrorLog
from truc_game.storage.files import patiently, read_limited, set_aside
from truc_game.storage.notices import Notice, Trouble

_Content = TypeVar("_Content")


class Home:
    def __init__(
        self, data: Path, config: Path | None = None, exports: Path | None = None, writer: Executor | None = None
    ) -> None:
        self.data, self.config, self.exports = data, config or data, exports or data / "exports"
        self.matches, self.days = data / "matches", data / "days"
        self.to_study = data / "to-study"  # a copy of each finished match, until its drills are made
        self.notices: list[Notice] = []
        self.errors = ErrorLog(data / "logs")
        self.disk = Disk(writer or ThreadPoolExecutor(1, "disk"), self.tell, self.report)
        self._stuck: set[Path] = set()  # damaged files that cannot be moved

    @classmethod
    def of_player(cls) -> "Home":
        if chosen := os.environ.get("TRUC_HOME"):
            return cls(Path(chosen).expanduser().absolute())
        folders = platformdirs.PlatformDirs("Truc", appauthor=False)
        return cls(folders.user_data_path, folders.user_config_path, folders.user_documents_path / "Truc")

    def tell(self, notice: Notice) -> None:
        self.notices.append(notice)

    def take_notices(self) -> list[Notice]:
        return [self.notices.pop(0) for _ in range(len(self.notices))]

    def report(self, error: BaseException, record: Record | None = None) -> None:
        """An error that the game plays on without. It is logged once, and the player is told once."""

        def log() -> None:
            if error not in self.errors:
                self.tell(Notice(Trouble.PART_FAILED, self.errors.write(error, record), error))

        self.disk.writer.submit(log)

    def read(self, path: Path, parse: Callable[[bytes], _Content]) -> _Content | None:
        """A file's content, or None if there is none. A damaged or newer file is set aside, and the player told.

        OSError means that the file is still there, and must not be written over.
        """
        try:
            return parse(patiently(lambda: read_limited(path)))
        except (FileNotFoundError, NotADirectoryError):
            return None
        except FileError as error:
            self.tell(Notice(Trouble.SET_ASIDE, path, error, self.put_aside(path, error)))
            return None

    def put_aside(self, path: Path, fault: FileError) -> Path:
        try:
            return set_aside(path)
        except OSError:
            if path not in self._stuck:
                self._stuck.add(path)
                self.tell(Notice(Trouble.LEFT_ALONE, path, fault))
            raise

    def tell_unreadable(self, path: Path, error: OSError) -> None:
        if path not in self._stuck:
            self.tell(Notice(Trouble.UNREADABLE, path, error))
