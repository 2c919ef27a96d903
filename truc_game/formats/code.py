"""A run of hands as a short code, to pass on to a friend. ``docs/files.md`` has the format."""

import base64
import unicodedata
import zlib
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from itertools import combinations
from math import comb
from typing import NamedTuple

from truc_game.formats.kinds import Challenge
from truc_game.rules.cards import Deal
from truc_game.rules.house import Rules
from truc_game.rules.match import Standing

VERSION = 1
MOST_HANDS = 240  # five cames at a point a hand take 235
LONGEST_TEXT = 20_000  # characters; the longest code has under 4,300 with its spaces
GROUP = 5  # letters between spaces
_CHECKSUM = 4  # bytes

_BASE32, _ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # the second is Crockford's
_LOOKALIKES = str.maketrans("OIL", "011")

# A code holds places in these lists, so they cannot follow the game's own: a change to one needs a new version.
_SIZES, _CAMA_LENGTHS, _FLAGS = (2, 4, 6, 8), (18, 24), (False, True)
_SWITCHES = ("free_envit", "face_down", "team_fold", "play_off", "twos", "late_envit", "open_table")
_LEVELS = ("novice", "club", "expert", "master")
_CHARACTERS = (
    *("", "pepet", "batiste", "amparo", "consol", "vicent", "roseta", "tonet", "dolors", "neleta", "quico", "blai"),
    *("rosario", "ximo", "marieta", "nelo", "teresa", "jordi", "milagros", "andreu", "assumpta", "ramon", "carmen"),
)
_LARGEST_DECK = 26


class Flaw(Enum):
    """What is wrong with a code. The words for each are in ``truc_game.prose.errors``."""

    MISTYPED = auto()
    NEWER = auto()
    TOO_LONG = auto()


class CodeError(Exception):
    def __init__(self, flaw: Flaw) -> None:
        super().__init__(flaw)
        self.flaw = flaw


class Regular(NamedTuple):
    """One of the AIs at the table."""

    character: str  # empty for whoever is free
    level: str
    has_habit: bool = False  # the character's own


class Run(NamedTuple):
    """All that a code holds. That is no cames, neither won nor to win, and no order among a seat's three cards."""

    rules: Rules
    seat: int
    opening: Standing
    company: tuple[Regular, ...]  # in the other seats, from the lowest
    signals: bool
    hands: Challenge


def write_code(run: Run) -> str:
    number = 1  # marks where the digits end
    for digit, base in reversed(list(_digits(run))):
        if not 0 <= digit < base:
            raise ValueError("no code can hold this run")
        number = number * base + digit
    return in_groups(seal(bytes([VERSION]) + number.to_bytes((number.bit_length() + 7) // 8)))


def read_code(text: str) -> Run:
    """The run, or CodeError."""
    data = unseal(letters_of(text))
    if data[0] != VERSION:
        raise CodeError(Flaw.NEWER if data[0] > VERSION else Flaw.MISTYPED)
    digits = _Digits(int.from_bytes(data[1:]))
    run = _run_from(digits)
    named = [regular.character for regular in run.company if regular.character]
    if digits.rest != 1 or len(set(named)) < len(named):
        raise CodeError(Flaw.MISTYPED)
    return run


def letters_of(text: str) -> str:
    """Its letters and digits alone, as a code has them. Raises CodeError for a text that is far too long."""
    if len(text) > LONGEST_TEXT:
        raise CodeError(Flaw.TOO_LONG)
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text))).upper().translate(_LOOKALIKES)


def in_groups(letters: str) -> str:
    return " ".join(letters[start : start + GROUP] for start in range(0, len(letters), GROUP))


def seal(data: bytes) -> str:
    """The letters for some bytes and their checksum. Every version is sealed so, which tells a newer from a slip."""
    sealed = data + zlib.crc32(data).to_bytes(_CHECKSUM, "little")
    return base64.b32encode(sealed).decode().rstrip("=").translate(str.maketrans(_BASE32, _ALPHABET))


def unseal(letters: str) -> bytes:
    """The bytes, or CodeError."""
    padded = letters.translate(str.maketrans(_ALPHABET, _BASE32)) + "=" * (-len(letters) % 8)
    try:
        data = base64.b32decode(padded)[:-_CHECKSUM]
    except ValueError:
        raise CodeError(Flaw.MISTYPED) from None
    if not data or seal(data) != letters:  # which also checks the last letter's spare bits
        raise CodeError(Flaw.MISTYPED)
    return data


def _digits(run: Run) -> Iterator[tuple[int, int]]:
    """Each thing that a code holds, as a digit and its base. ``_run_from`` takes them in the same order."""
    rules = run.rules
    yield _SIZES.index(rules.players), len(_SIZES)
    yield _CAMA_LENGTHS.index(rules.cama), len(_CAMA_LENGTHS)
    for flag in (*(getattr(rules, name) for name in _SWITCHES), run.signals):
        yield flag, len(_FLAGS)
    yield from ((seat, rules.players) for seat in (run.seat, run.opening.dealer))
    yield from ((points, rules.cama) for points in run.opening.score)
    for character, level, has_habit in run.company:
        yield _CHARACTERS.index(character if character in _CHARACTERS else ""), len(_CHARACTERS)
        yield _LEVELS.index(level), len(_LEVELS)
        yield has_habit, len(_FLAGS)
    yield len(run.hands.deals) - 1, MOST_HANDS
    for deal, points in zip(run.hands.deals, run.hands.points, strict=True):
        left = list(rules.deck)
        for cards in deal:
            places = sorted(map(left.index, cards))
            yield sum(comb(place, nth) for nth, place in enumerate(places, 1)), comb(len(left), 3)
            left = [card for card in left if card not in cards]
        yield _leads(rules).index(points), len(_leads(rules))


class _Digits:
    """A number whose digits each have a base of their own, read from the lowest."""

    def __init__(self, number: int) -> None:
        self.rest = number

    def take(self, base: int) -> int:
        self.rest, digit = divmod(self.rest, base)
        return digit

    def flag(self) -> bool:
        return _FLAGS[self.take(len(_FLAGS))]

    def word(self, words: tuple[str, ...]) -> str:
        return words[self.take(len(words))]

    def number(self, numbers: tuple[int, ...] | range) -> int:
        return numbers[self.take(len(numbers))]


def _run_from(digits: _Digits) -> Run:
    players, cama = digits.number(_SIZES), digits.number(_CAMA_LENGTHS)
    rules = Rules(players, cama, **{name: digits.flag() for name in _SWITCHES})
    signals, seat = digits.flag(), digits.take(players)
    opening = Standing(digits.take(players), (digits.take(cama), digits.take(cama)))
    company = tuple(Regular(digits.word(_CHARACTERS), digits.word(_LEVELS), digits.flag()) for _ in range(players - 1))
    hands = [(_deal_from(digits, rules), digits.number(_leads(rules))) for _ in range(digits.take(MOST_HANDS) + 1)]
    deals, points = zip(*hands, strict=True)
    return Run(rules, seat, opening, company, signals, Challenge(deals, points))


def _deal_from(digits: _Digits, rules: Rules) -> Deal:
    left, deal = list(rules.deck), []
    for _ in range(rules.players):
        cards = tuple(left[place] for place in _threes()[digits.take(comb(len(left), 3))])
        left = [card for card in left if card not in cards]
        deal.append(cards)
    return tuple(deal)


@cache
def _threes() -> list[tuple[int, ...]]:
    """Every three places in a deck, with those of a smaller deck first."""
    return sorted(combinations(range(_LARGEST_DECK), 3), key=lambda places: places[::-1])


def _leads(rules: Rules) -> range:
    """What a team can gain on the other in a hand: the envit and the truc are each worth a cama at most."""
    return range(-2 * rules.cama, 2 * rules.cama + 1)
