"""A file whose content only grows, so that what could not be read at the start can be taken in later."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from functools import partial
from typing import Generic, Protocol, Self, TypeVar

from truc_game.formats.jsontext import FileError
from truc_game.storage.files import SET_ASIDE, read_limited, write_atomically
from truc_game.storage.home import Home


class Growing(Protocol):
    def absorb(self, older: Self, /) -> None: ...


_Content = TypeVar("_Content", bound=Growing)


class GrowingFile(Generic[_Content]):
    """``now`` is the content as the game knows it. Change it, then call ``save``."""

    def __init__(
        self,
        home: Home,
        name: str,
        empty: Callable[[], _Content],
        read: Callable[[bytes], _Content],
        write: Callable[[_Content], bytes],
    ) -> None:
        self._home, self._path = home, home.data / f"{name}.json"
        self._empty, self._parse, self._dump = empty, read, write
        self._read_late: deque[_Content] = deque()
        self._once_saved: list[Callable[[], object]] = []
        self._unread = False
        try:
            self.now = self._read()
        except OSError as error:
            home.tell_unreadable(self._path, error)
            self.now = empty()
            self._unread = True
        for path in (home.data / SET_ASIDE).glob(f"{name}-*.json"):  # one that was healthy after all
            with suppress(OSError, FileError):
                self.now.absorb(read(read_limited(path)))

    def save(self, then: Callable[[], object] | None = None) -> None:
        """``then`` is called, away from the frames, once this is on the disk."""
        if then:
            self._once_saved.append(then)
        write = partial(self._write, deepcopy(self.now), self._unread, list(self._once_saved))
        self._home.disk.change(self._path, write)

    def look_again(self) -> None:
        """Try once more to read a file that could not be read at the start."""

        def read() -> None:
            with suppress(OSError):
                self._read_late.append(self._read())

        if self._unread:
            self._home.disk.writer.submit(read)

    def catch_up(self) -> bool:
        """Take in the file if it has been read at last. True if it has."""
        found = bool(self._read_late)
        while self._read_late:
            self.now.absorb(self._read_late.popleft())
            self._unread = False
        return found

    def _read(self) -> _Content:
        return self._home.read(self._path, self._parse) or self._empty()

    def _write(self, content: _Content, unread: bool, then: list[Callable[[], object]]) -> None:
        if unread:
            content.absorb(self._read())
        write_atomically(self._path, self._dump(content))
        for call in then:
            if call in self._once_saved:
                self._once_saved.remove(call)
                call()
