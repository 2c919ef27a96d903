"""Every change to the player's files, made away from the frames. One that fails is kept and tried again."""

import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future
from pathlib import Path
from typing import Any

from truc_game.formats.jsontext import FileError
from truc_game.storage.notices import Notice, Trouble

Change = Callable[[], object]


class _Closed(Executor):
    """Drops whatever it is given."""

    def submit(self, *_: Any, **__: Any) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_result(None)
        return future


class Disk:
    """The ``writer`` must have one thread."""

    def __init__(self, writer: Executor, tell: Callable[[Notice], object], report: Callable[[Exception], object]):
        self.writer, self._tell, self._report = writer, tell, report
        self._lock = threading.Lock()
        self._waiting: dict[Path, Change] = {}
        self._failing: dict[Path, tuple[Path, str]] = {}  # each with the folder and the cause that were told

    def change(self, path: Path, change: Change) -> None:
        """Bring a file up to date. This takes the place of any change to it that still waits."""
        with self._lock:
            self._waiting[path] = change
        self.writer.submit(self._catch_up)

    def failing(self, path: Path | None = None) -> bool:
        """Whether the last try to save a file, or any file, failed."""
        return path in self._failing if path else bool(self._failing)

    def try_again(self) -> None:
        if self._failing:
            self.writer.submit(self._catch_up)

    def wait(self) -> None:
        """Until everything has been tried once more. Never call it in a frame."""
        self.writer.submit(self._catch_up).result()

    def close(self) -> None:
        """Try everything once more, and then never write again: the folder may be about to change hands."""
        writer, self.writer = self.writer, _Closed()
        writer.submit(self._catch_up).result()

    def _catch_up(self) -> None:
        with self._lock:
            changes, self._waiting = self._waiting, {}
        for path, change in changes.items():
            try:
                change()
            except (OSError, FileError) as error:
                with self._lock:
                    self._waiting.setdefault(path, change)
                self._failed(path, error)
            except Exception as error:
                self._report(error)
            else:
                self._failing.pop(path, None)

    def _failed(self, path: Path, error: OSError | FileError) -> None:
        """A failure is told once for as long as it lasts, and again if it comes back."""
        failure = path.parent, str(error.errno if isinstance(error, OSError) else error.fault)
        if failure not in self._failing.values():
            self._tell(Notice(Trouble.CANNOT_SAVE, path.parent, error))
        self._failing[path] = failure
