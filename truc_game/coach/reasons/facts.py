"""The things that the coach can say. ``prose/advice.py`` has their words."""

from enum import StrEnum, auto
from typing import NamedTuple

from truc_game.rules.cards import Card
from truc_game.rules.talk import Word

_PERCENT_STEP = 5  # a sampled chance is no finer than this


class Point(StrEnum):
    # One card rather than another.
    SURE_CARD = auto()
    NEITHER_BEATS = auto()
    ENOUGH = auto()
    TIE_WINS = auto()
    TIES = auto()
    PARTNER_WINNING = auto()
    PARTNER_COMING = auto()
    MUST_TAKE = auto()
    TAKES_FIRST = auto()
    TAKES_TRICK = auto()
    DECIDES = auto()
    HOLDS = auto()
    KEEPS = auto()
    HIDES = auto()
    # An answer.
    CANNOT_LOSE = auto()
    CANNOT_WIN = auto()
    REFUSAL_LOSES_CAMA = auto()
    COSTS_THE_SAME = auto()
    WORTH_ACCEPTING = auto()
    NOT_WORTH_ACCEPTING = auto()
    PARTNER_MAY_KNOW = auto()
    PLAY_ON = auto()
    # A call, or none.
    NOTHING_TO_LOSE = auto()
    CALL_PAYS = auto()
    PAYS_EITHER_WAY = auto()
    BLUFF_PAYS = auto()
    CALLED_BY_BETTER = auto()
    BLUFF_FAILS = auto()
    RECKLESS = auto()
    FRIGHTENS = auto()
    WORSE_GIVE_WAY = auto()
    ALREADY_ENOUGH = auto()
    # When nothing plainer is true.
    WINS_MORE = auto()
    THROWS_AWAY = auto()
    UNSURE = auto()
    CLOSE = auto()
    # What the reason rests on.
    ENVITS = auto()
    LAST_CHANCE_OF_ENVIT = auto()
    # What the player should know before taking the advice.
    IS_BLUFF = auto()
    STAKES_CAMA = auto()
    RESTS_ON_SIGNAL = auto()
    AGAINST_WORD = auto()
    BEATS_PARTNER = auto()
    HOLDS_BACK = auto()
    LOOSE_FALTA = auto()


VAGUE = (Point.WINS_MORE, Point.UNSURE, Point.CLOSE)


class Fact(NamedTuple):
    point: Point
    n: int = 0  # a percentage or a number of points, for the better move
    m: int = 0  # what it is measured against
    card: Card | None = None  # a third one: a rival's or a partner's
    word: Word | None = None


def rough_percent(chance: float) -> int:
    """Never 0 or 100, which would claim a certainty."""
    percent = round(100 // _PERCENT_STEP * chance) * _PERCENT_STEP
    return min(max(percent, _PERCENT_STEP), 100 - _PERCENT_STEP)
