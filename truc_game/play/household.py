"""The people who share the game: who they are, whose files are open, and the changes that they ask for."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from truc_game.storage.files import json_files
from truc_game.storage.home import Home
from truc_game.storage.household import FIRST, PlayerFolders
from truc_game.storage.notices import Notice, Trouble
from truc_game.storage.put_away import Bundle, Cupboard
from truc_game.storage.settings import Settings, stored_settings

# What suits the screen, the room and the reader, and so passes to someone who begins.
_SURROUNDINGS = (
    *("language", "window", "maximised", "full_screen", "large_text", "reduced_motion"),
    *("volume", "music", "muted"),
)


class Member(NamedTuple):
    number: int
    name: str
    portrait: str


class PutAway(NamedTuple):
    """Someone's files that can be brought back."""

    member: Member
    matches: int
    bundle: Bundle

    @property
    def when(self) -> datetime:
        return self.bundle.when.astimezone()


class Switch(NamedTuple):
    number: int
    anyway: bool = False  # though the disk has not taken everything


class Add(NamedTuple):
    name: str
    portrait: str
    language: str


class StartAfresh:
    """The present player's files are put away, and they begin again."""


class Remove:
    """The present player's files are put away, and they leave the list."""


class BringBack(NamedTuple):
    put_away: PutAway


Wish = Switch | Add | StartAfresh | Remove | BringBack


def _beginner(settings: Settings, name: str, portrait: str) -> Settings:
    return Settings(name=name, portrait=portrait, **{key: getattr(settings, key) for key in _SURROUNDINGS})


def _afresh(settings: Settings) -> Settings:
    return _beginner(settings, settings.name, settings.portrait)


class Household:
    """A scene reads its lists and calls ``ask``. All else touches the disk, and is for the time between two frames."""

    def __init__(self, first: Home) -> None:
        """Open the last player's home. It comes before the first frame, so it reads nobody's settings."""
        self._folders = PlayerFolders(first)
        self._cupboard = Cupboard(self._folders)
        self.home = first
        self.members: list[Member] = []
        self.put_away: list[PutAway] = []
        self.wish: Wish | None = None
        self._settle()
        self.present = self._still_here(self._folders.last())
        if self.present != FIRST:
            self._open(self.present)

    def ask(self, wish: Wish) -> None:
        """It is carried out once the frame is over."""
        self.wish = wish

    def look_round(self) -> None:
        """Read everyone's name and portrait, and what has been put away."""
        numbers = sorted({self.present, *self._numbers()})
        self.members = [self._member(number, self._folders.home_of(number)) for number in numbers]
        try:
            self.put_away = [self._described(bundle) for bundle in self._cupboard.bundles()]
        except OSError as error:
            self._tell(Notice(Trouble.UNREADABLE, self._cupboard.folder, error))

    def carry_out(self, wish: Wish, settings: Settings) -> bool:
        """Close the home of the present player, who has these settings, and open the next. False if it went wrong."""
        self.home.disk.close()
        number, done = self.present, True
        try:
            number = self._rearrange(wish, settings)
        except OSError as error:
            done = False
            self._tell(Notice(Trouble.CANNOT_MOVE, self._cupboard.folder, error))
        self._settle()
        self._open(self._still_here(number))
        self._folders.remember(self.present, self.home)
        self.look_round()
        return done

    def _rearrange(self, wish: Wish, settings: Settings) -> int:
        """Returns who plays next."""
        if isinstance(wish, Switch):
            return wish.number
        folders, cupboard, number = self._folders, self._cupboard, self.present
        cupboard.settle()
        match wish:
            case Add(name, portrait, language):
                # The number of someone who has left is kept for their return.
                number = max(*folders.numbers(), FIRST, *(bundle.number for bundle in cupboard.bundles())) + 1
                folders.add(number, replace(_beginner(settings, name, portrait), language=language))
            case StartAfresh():
                cupboard.put_away(number, _afresh(settings))
            case Remove():
                cupboard.put_away(number, None)
            case BringBack(PutAway(bundle=bundle)):
                number = bundle.number
                cupboard.send_back(bundle, _afresh(stored_settings(folders.home_of(number))))
        return number

    def _open(self, number: int) -> None:
        untold = self.home.take_notices()
        self.present, self.home = number, self._folders.home_of(number)
        self.home.notices += untold

    def _settle(self) -> None:
        try:
            self._cupboard.settle()
        except OSError as error:
            self.home.notices[:] = [each for each in self.home.notices if each.trouble is not Trouble.CANNOT_MOVE]
            self._tell(Notice(Trouble.HALF_MOVED, self._cupboard.folder, error))

    def _numbers(self) -> list[int]:
        try:
            return self._folders.numbers()
        except OSError as error:
            self._tell(Notice(Trouble.UNREADABLE, self._folders.folder, error))
            return [FIRST]

    def _still_here(self, number: int) -> int:
        """That player, or else the first who is."""
        numbers = self._numbers()
        return number if number in numbers else numbers[0]

    def _tell(self, notice: Notice) -> None:
        if all((told.trouble, told.path) != (notice.trouble, notice.path) for told in self.home.notices):
            self.home.tell(notice)

    def _member(self, number: int, home: Home) -> Member:
        settings = stored_settings(home)
        return Member(number, settings.name, settings.portrait)

    def _described(self, bundle: Bundle) -> PutAway:
        home, matches = self._folders.home_at(bundle.folder), 0
        with suppress(OSError):
            matches = len(json_files(home.matches))
        return PutAway(self._member(bundle.number, home), matches, bundle)
