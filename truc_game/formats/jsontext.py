"""JSON as people save it: any Unicode encoding, any letter case in its keys, within stated limits."""

import codecs
import json
from collections.abc import Mapping
from datetime import date
from enum import StrEnum

MOST_BYTES = 2_000_000  # the longest match is under 100 kB
MOST_DEPTH = 32  # a record nests seven deep


class Fault(StrEnum):
    """What is wrong with a file. The words for each are in ``truc_game.prose.errors``."""

    TOO_LARGE = "too-large"
    TOO_DEEP = "too-deep"
    EMPTY = "empty"
    ENCODING = "encoding"
    SYNTAX = "syntax"
    LONG_NUMBER = "long-number"
    KEY_TWICE = "key-twice"
    MISSING = "missing"
    UNKNOWN_KEY = "unknown-key"
    NOT_OBJECT = "not-object"
    NOT_LIST = "not-list"
    NOT_TEXT = "not-text"
    NOT_FLAG = "not-flag"
    NOT_WHOLE = "not-whole"
    NOT_DAY = "not-day"
    RANGE = "range"
    CHOICE = "choice"
    LENGTH = "length"
    NEWER = "newer"
    NOT_IN_DECK = "not-in-deck"
    CARD_TWICE = "card-twice"
    NOT_A_MOVE = "not-a-move"
    ILLEGAL = "illegal"
    UNFINISHED = "unfinished"
    MATCH_OVER = "match-over"
    TOO_MANY = "too-many"
    NOBODY_TO_ACT = "nobody-to-act"
    UNREADABLE = "unreadable"
    NOT_OPEN = "not-open"
    NOT_A_RIVAL = "not-a-rival"
    NOT_WATCHING = "not-watching"
    SECOND_FEINT = "second-feint"
    SPOKEN_FEINT = "spoken-feint"
    SHOWN_TOO_SOON = "shown-too-soon"


# The way to a value: keys, and numbered things such as ("hand", 2).
Place = tuple[str | tuple[str, int], ...]


class FileError(Exception):
    """A malformed file, or a record with an illegal move in it."""

    def __init__(self, place: Place, fault: Fault, **details: object) -> None:
        super().__init__(place, fault, details)
        self.place, self.fault, self.details = place, fault, details


def shown(value: object) -> str:
    """A value as a message quotes it: short, and with nothing that could steer a terminal."""
    text = json.dumps(value, ensure_ascii=False)[:41]
    text = "".join(letter if letter.isprintable() else "?" for letter in text)
    return text if len(text) <= 40 else text[:39] + "…"


def encoding_of(start: bytes) -> str:
    """The Unicode encoding that a JSON text's first four bytes show."""
    return json.detect_encoding(start)


def load_object(data: bytes) -> dict[str, object]:
    """The JSON object in a file, with its keys stripped and in lower case."""
    if len(data) > MOST_BYTES:
        raise FileError((), Fault.TOO_LARGE, most=MOST_BYTES)
    try:
        text = data.decode(encoding_of(data)).lstrip(codecs.BOM_UTF8.decode())
    except UnicodeDecodeError as error:
        raise FileError((("line", data.count(b"\n", 0, error.start) + 1),), Fault.ENCODING) from None
    if not text.strip():
        raise FileError((), Fault.EMPTY)
    try:
        value = json.loads(text, object_pairs_hook=_tidy_keys)
    except json.JSONDecodeError as error:
        raise FileError((("line", error.lineno), ("column", error.colno)), Fault.SYNTAX, cause=error.msg) from None
    except RecursionError:
        raise FileError((), Fault.TOO_DEEP, most=MOST_DEPTH) from None
    except ValueError:
        raise FileError((), Fault.LONG_NUMBER) from None
    _check_depth(value)
    return as_object(value, ())


def dump_object(fields: Mapping[str, object], indent: int | None = None) -> bytes:
    """A file that ``load_object`` reads back, or FileError. It is plain ASCII unless only UTF-8 keeps it in size."""
    for ascii_only in (True, False):
        text = json.dumps(fields, ensure_ascii=ascii_only, indent=indent, separators=(",", ": " if indent else ":"))
        data = text.encode(errors="backslashreplace")  # half a surrogate pair becomes its JSON escape
        if len(data) <= MOST_BYTES:
            return data
    raise FileError((), Fault.TOO_LARGE, most=MOST_BYTES)


def _tidy_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    tidy: dict[str, object] = {}
    for written, value in pairs:
        key = written.strip().lower()
        if key in tidy:
            raise FileError((), Fault.KEY_TWICE, key=shown(key))
        tidy[key] = value
    return tidy


def _check_depth(value: object) -> None:
    level = [value]
    for _ in range(MOST_DEPTH + 1):
        nests = [nest.values() if isinstance(nest, dict) else nest for nest in level if isinstance(nest, dict | list)]
        if not nests:
            return
        level = [inner for nest in nests for inner in nest]
    raise FileError((), Fault.TOO_DEEP, most=MOST_DEPTH)


def need(fields: dict[str, object], key: str, place: Place = ()) -> object:
    if key not in fields:
        raise FileError(place, Fault.MISSING, key=key)
    return fields[key]


def check_format(fields: dict[str, object], newest: int) -> None:
    written = as_whole(need(fields, "format"), ("format",), 1, None)
    if written > newest:
        raise FileError(("format",), Fault.NEWER, value=shown(written), most=newest)


def as_object(value: object, place: Place) -> dict[str, object]:
    if not isinstance(value, dict):
        raise FileError(place, Fault.NOT_OBJECT, value=shown(value))
    return value


def as_list(value: object, place: Place, length: int | None = None) -> list[object]:
    if not isinstance(value, list):
        raise FileError(place, Fault.NOT_LIST, value=shown(value))
    if length is not None and len(value) != length:
        raise FileError(place, Fault.LENGTH, wanted=length, found=len(value))
    return value


def as_text(value: object, place: Place) -> str:
    if not isinstance(value, str):
        raise FileError(place, Fault.NOT_TEXT, value=shown(value))
    return value.strip()


def as_flag(value: object, place: Place) -> bool:
    if not isinstance(value, bool):
        raise FileError(place, Fault.NOT_FLAG, value=shown(value))
    return value


def as_whole(value: object, place: Place, least: int | None = None, most: int | None = None) -> int:
    if not isinstance(value, int) or isinstance(value, bool):
        raise FileError(place, Fault.NOT_WHOLE, value=shown(value))
    if (least is not None and value < least) or (most is not None and value > most):
        raise FileError(place, Fault.RANGE, value=shown(value), least=least, most="∞" if most is None else most)
    return value


def as_day(value: object, place: Place) -> date:
    try:
        return date.fromisoformat(as_text(value, place))
    except ValueError:
        raise FileError(place, Fault.NOT_DAY, value=shown(value)) from None


def as_number_of(value: object, place: Place, choices: tuple[int, ...]) -> int:
    number = as_whole(value, place)
    if number not in choices:
        raise FileError(place, Fault.CHOICE, value=shown(value), choices=", ".join(map(str, choices)))
    return number


def as_word_of(value: object, place: Place, choices: tuple[str, ...]) -> str:
    word = as_text(value, place).lower()
    if word not in choices:
        raise FileError(place, Fault.CHOICE, value=shown(value), choices=", ".join(choices))
    return word
