"""The player's options, in ``settings.json``. One bad setting costs only that setting."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from functools import partial
from typing import NamedTuple
from unicodedata import normalize

from truc_game.formats.agreements import Agreements
from truc_game.formats.jsontext import (
    Fault,
    FileError,
    Place,
    as_flag,
    as_list,
    as_number_of,
    as_object,
    as_text,
    as_whole,
    as_word_of,
    check_format,
    dump_object,
    load_object,
    need,
    shown,
)
from truc_game.formats.record import Sitter, rules_from, sitters_from
from truc_game.i18n import LANGUAGES, language_code
from truc_game.rules.house import TABLE_SIZES, Rules
from truc_game.storage.files import read_limited, write_atomically
from truc_game.storage.home import Home
from truc_game.storage.notices import Notice, Trouble

FORMAT = 1
SETTINGS_FILE = "settings.json"
_BAD_SETTINGS_TOLD = 3
SPEEDS = ("slow", "normal", "fast", "instant")
SMALLEST_WINDOW, LARGEST_WINDOW = (960, 600), (16384, 16384)
PORTRAITS = ("pepet", "batiste", "amparo", "consol", "vicent", "roseta", "tonet", "dolors", "neleta", "quico")
ALWAYS = "always"
MOST_OWN_TABLES, LONGEST_TABLE_NAME = 3, 16  # as many as fit in a row with the named ones
_USUAL = Agreements()


class Setup(NamedTuple):
    """A choice on the new-match screen."""

    rules: Rules = Rules()
    seats: tuple[Sitter, ...] = ()  # none for the usual company
    signals: bool = True


class OwnTable(NamedTuple):
    """House rules that the player has saved, for a table of any size."""

    name: str
    rules: Rules

    def is_called(self, name: str) -> bool:
        return self.name.casefold() == name.casefold()


@dataclass
class Settings:
    language: str = ""  # the system's
    name: str = ""
    portrait: str = PORTRAITS[0]
    volume: int = 80
    music: int = 60
    muted: bool = False
    speed: str = "normal"
    reduced_motion: bool = False
    large_text: bool = False
    full_screen: bool = False
    maximised: bool = False
    window: tuple[int, int] = (1200, 750)
    ladder: bool = True
    envit_sum: bool = True
    explanations: bool = True
    hints: bool = True
    tutor: bool = False
    captions: bool = True
    auto_signal: bool | str = True  # true while no rival watches, or ALWAYS
    partner_answers: bool = _USUAL.partner_answers
    partner_opens_envit: bool = _USUAL.partner_opens_envit
    partner_speaks: bool = _USUAL.partner_speaks
    partner_bluffs: bool = _USUAL.partner_bluffs
    wait_after_hand: bool = False
    remarks: bool = True
    auto_last_card: bool = True
    partner: str = ""  # on the tour; these three are taken only if the tour has given them
    cloth: str = ""
    back: str = ""
    strong_tour: bool = False  # the tour's rivals play a level higher, at open tables
    learning: bool = False  # the game is slowed until a first match is over
    table: Setup = Setup()  # noqa: RUF009 - a tuple, so nothing is shared that could change
    own_tables: tuple[OwnTable, ...] = ()

    @property
    def player(self) -> Sitter:
        return Sitter(self.name, self.portrait)

    @property
    def agreements(self) -> Agreements:
        return Agreements._make(getattr(self, name) for name in Agreements._fields)

    def game_signals(self, watched: bool) -> bool:
        """Whether the player leaves their signals to the game."""
        return self.auto_signal == ALWAYS if watched else bool(self.auto_signal)


def _language(value: object, place: Place) -> str:
    text = as_text(value, place)
    return (language_code(text) or as_word_of(value, place, tuple(LANGUAGES))) if text else ""


def _auto_signal(value: object, place: Place) -> bool | str:
    return as_word_of(value, place, (ALWAYS,)) if isinstance(value, str) else as_flag(value, place)


def _window(value: object, place: Place) -> tuple[int, int]:
    sides = zip(as_list(value, place, 2), SMALLEST_WINDOW, LARGEST_WINDOW, strict=True)
    width, height = (as_whole(side, place, least, most) for side, least, most in sides)
    return width, height


def _setup(value: object, place: Place) -> Setup:
    table = as_object(value, place)
    players = as_number_of(need(table, "players", place), (*place, "players"), TABLE_SIZES)
    return Setup(
        rules_from(players, table.get("rules", {}), (*place, "rules")),
        sitters_from(table["seats"], players, (*place, "seats")) if table.get("seats") else (),
        as_flag(table.get("signals", True), (*place, "signals")),
    )


def _own_table(value: object, place: Place, earlier: list[OwnTable]) -> OwnTable:
    table = as_object(value, place)
    name = normalize("NFC", as_text(need(table, "name", place), (*place, "name")))
    if not name:
        raise FileError((*place, "name"), Fault.EMPTY)
    if len(name) > LONGEST_TABLE_NAME:
        raise FileError((*place, "name"), Fault.TOO_MANY, most=LONGEST_TABLE_NAME)
    if any(each.is_called(name) for each in earlier):
        raise FileError(place, Fault.KEY_TWICE, key=shown(name))
    return OwnTable(name, rules_from(Rules().players, table.get("rules", {}), (*place, "rules")))


def _own_tables(value: object, place: Place, errors: list[FileError]) -> tuple[OwnTable, ...]:
    """Those that can be read. What is wrong with the others is added to ``errors``."""
    tables: list[OwnTable] = []
    for number, written in enumerate(as_list(value, place), 1):
        if len(tables) == MOST_OWN_TABLES:
            errors.append(FileError(place, Fault.TOO_MANY, most=MOST_OWN_TABLES))
            break
        try:
            tables.append(_own_table(written, (*place, ("table", number)), tables))
        except FileError as error:
            errors.append(error)
    return tuple(tables)


_READERS: dict[str, Callable[[object, Place], object]] = {
    **{field.name: as_flag for field in fields(Settings) if field.type is bool},
    "auto_signal": _auto_signal,
    "auto_gesture": as_flag,  # stored settings may have it: see ``read_settings``
    "language": _language,
    "name": as_text,
    **dict.fromkeys(("partner", "cloth", "back"), lambda value, place: as_text(value, place).lower()),
    "portrait": lambda value, place: as_word_of(value, place, PORTRAITS),
    **dict.fromkeys(("volume", "music"), lambda value, place: as_whole(value, place, 0, 100)),
    "speed": lambda value, place: as_word_of(value, place, SPEEDS),
    "window": _window,
    "table": _setup,
}


def read_settings(data: bytes) -> tuple[Settings, list[FileError]]:
    """The settings that can be read, and what is wrong with the others."""
    written, settings = load_object(data), Settings()
    errors: list[FileError] = []
    check_format(written, FORMAT)
    for key, value in written.items():
        try:
            if key in _READERS:
                setattr(settings, key, _READERS[key](value, (key,)))
            elif key == "own_tables":
                settings.own_tables = _own_tables(value, (key,), errors)
            elif key != "format":
                raise FileError((), Fault.UNKNOWN_KEY, key=shown(key))
        except FileError as error:
            errors.append(error)
    if vars(settings).pop("auto_gesture", False):
        settings.auto_signal = ALWAYS
    return settings, errors


def write_settings(settings: Settings) -> bytes:
    rules, seats, signals = settings.table
    table = {"players": rules.players, "rules": rules.house_rules, "seats": [seat.written() for seat in seats]}
    own = [{"name": each.name, "rules": each.rules.house_rules} for each in settings.own_tables]
    tables = {"table": {**table, "signals": signals}, "own_tables": own}
    return dump_object({"format": FORMAT, **vars(settings), **tables}, indent=2)


def stored_settings(home: Home) -> Settings:
    """For a copy of the game that does not have the home: it moves and writes nothing, whatever is wrong."""
    try:
        return read_settings(read_limited(home.config / SETTINGS_FILE))[0]
    except (OSError, FileError):
        return Settings()


class SettingsFile:
    """``now`` is the settings in force. It stays the same object, so whoever holds it sees each change."""

    def __init__(self, home: Home) -> None:
        self._home, self._path = home, home.config / SETTINGS_FILE
        self._changed: dict[str, object] = {}  # in this run
        self._unsent = self._unread = False
        self.now = Settings()
        try:
            self.now = self._read() or self.now
        except OSError as error:
            home.tell_unreadable(self._path, error)
            self._unread = True

    def begin_learning(self) -> None:
        self.change(ladder=True)
        if self.now.speed == "normal":
            self.change(speed="slow", learning=True)

    def end_learning(self) -> None:
        if self.now.learning:
            self.change(learning=False, speed="normal" if self.now.speed == "slow" else self.now.speed)

    def change(self, **values: object) -> None:
        vars(self.now).update(values)
        self._changed |= values
        self._unsent = True

    def save(self) -> None:
        if self._unsent:
            self._unsent = False
            self._home.disk.change(self._path, partial(self._write, replace(self.now), dict(self._changed)))

    def _read(self) -> Settings | None:
        read = self._home.read(self._path, read_settings)
        if read is None:
            return None
        settings, errors = read
        if errors:  # the file as it was is kept, since the next save would drop the bad lines
            with suppress(OSError, FileError):
                kept = self._home.put_aside(self._path, errors[0])
                for error in errors[:_BAD_SETTINGS_TOLD]:
                    self._home.tell(Notice(Trouble.BAD_SETTING, self._path, error, kept))
                self._unsent = True  # in case the disk refuses this
                write_atomically(self._path, write_settings(settings))
        return settings

    def _write(self, settings: Settings, changed: dict[str, object]) -> None:
        if self._unread:  # the file has the player's other settings, where this run has only the defaults
            settings = self._read() or settings
            vars(settings).update(changed)
        write_atomically(self._path, write_settings(settings))
