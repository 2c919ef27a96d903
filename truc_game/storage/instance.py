"""One copy of the game for each home. A later start leaves its request for the copy that is open."""

import json
import os
import threading
import time
from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self

from filelock import FileLock, Timeout

from truc_game.storage.files import json_files, read_limited, write_atomically

_POLL, _PATIENCE = 0.2, 15.0  # seconds


class NewTable(NamedTuple):
    """What ``truc play`` asks for."""

    players: int
    seed: int | None
    language: str | None


Request = NewTable | Path | None  # a table, a file to review, or only the game


class NoAnswerError(Exception):
    """Another copy has the home, and does not take the request."""


class Instance:
    """A claim on a home. The system frees it when its process ends, however that is."""

    def __init__(self, folder: Path) -> None:
        self._lock, self._inbox = FileLock(folder / ".lock", thread_local=False), folder / ".requests"
        self._listener = threading.Thread(target=self._listen, name="requests", daemon=True)
        self._deaf = threading.Event()
        self.requests: deque[Request] = deque()  # of later starts

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop_listening()
        self._lock.release()

    def claim(self, request: Request) -> bool:
        """True if this copy now has the home, and False if the open one has taken the request."""
        if not self._lock_home() and self._hand_over(request):
            return False
        self._listener.start()
        return True

    def stop_listening(self) -> None:
        """For a copy that is closing: a later start then waits for the home, and opens in its place."""
        self._deaf.set()
        if self._listener.is_alive():
            self._listener.join()

    def _lock_home(self) -> bool:
        try:
            self._lock.acquire(blocking=False)
        except Timeout:
            return False
        except (OSError, NotImplementedError):  # a read-only folder, or a file system without locks
            pass
        return True

    def _hand_over(self, request: Request) -> bool:
        """False if the open copy ends before it takes the request, which leaves the home to this one."""
        path = self._inbox / f"{os.getpid()}.json"
        try:
            write_atomically(path, _written(request))
        except OSError as error:
            raise NoAnswerError from error
        try:
            for _ in range(round(_PATIENCE / _POLL)):
                time.sleep(_POLL)
                if not path.exists():
                    return True
                if self._lock_home():
                    return False
            raise NoAnswerError
        finally:
            path.unlink(missing_ok=True)

    def _listen(self) -> None:
        while not self._deaf.wait(_POLL):
            with suppress(OSError):
                for path in map(Path, json_files(self._inbox)):
                    data = read_limited(path)
                    path.unlink()
                    with suppress(ValueError, TypeError):
                        self.requests.append(_request(data))


def _written(request: Request) -> bytes:
    return json.dumps(str(request.absolute()) if isinstance(request, Path) else request).encode()


def _request(data: bytes) -> Request:
    written = json.loads(data)
    if written is None:
        return None
    return Path(written) if isinstance(written, str) else NewTable(*written)
