"""The networks' inputs: what the seat whose word it is can know, in each hand of a batch.

Each function yields rows of numbers near 1 in size, with a column for each hand. A gauge shows an amount by how many of
its rows are lit. The shipped weights were trained on these, so any change here needs new weights.
"""

from collections.abc import Iterator
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from truc_game.ai.arrays import Floats, Ints, teams_of
from truc_game.ai.batch import actions, cardsets, told
from truc_game.ai.batch.actions import Mark
from truc_game.ai.batch.cardsets import STRENGTH, STRONGER
from truc_game.ai.batch.equity import break_even, plain_chance
from truc_game.ai.batch.hands import CAMAS, LAST_STEP, PARDA, WITH_TWOS, Hands
from truc_game.ai.evidence import habits
from truc_game.rules.cards import STRONGEST, THREE
from truc_game.rules.house import SWITCHES

Rows = Iterator[NDArray[Any]]

STRENGTHS = np.arange(1, STRONGEST + 1)
ENVITS = np.array([6, 20, 25, 26, 27, 28, 29, 30, 31, 32, 33])
_GOOD = np.arange(THREE, STRONGEST + 1)
_LACKS = np.array([2, 3, 4, 5, 6, 7, 9, 12, 15, 18, 21])
_WORTHS = np.array([2, 3, 5, 8, 13])
_ODDS = np.array([0.02, 0.12, 0.22, 0.3, 0.38, 0.46, 0.55, 0.65, 0.8])
_THREATS = np.array([1, 2, 3, 5])
_TO_FOLLOW = np.array([1, 2, 3, 5])
_MOST_THREATS = 10
# The house rules that the weights were trained on. Under any other, the search alone knows the difference.
_KNOWN_RULES = [
    SWITCHES.index(name) for name in ("free_envit", "face_down", "play_off", "twos", "late_envit", "open_table")
]


class Hearsay(NamedTuple):
    """What the seats know beside the cards and the calls. Every field has a row for each hand."""

    heard: Ints  # by listener and speaker, as ``told`` has it
    trust: Floats  # by listener: the share of what it has from the rivals that it takes to be true
    habits: Floats  # by team, as ``reading`` has them

    def only(self, rows: Ints) -> "Hearsay":
        return Hearsay._make(field.take(rows, axis=0) for field in self)


def reading(rates: Floats) -> Floats:
    """A belief in a team's rates, as three inputs for each habit: always, never, and which way it leans."""
    rates = rates - habits.STRANGER
    lean = rates[..., habits.OFTEN :].sum(axis=-1) - rates[..., : habits.USUAL].sum(axis=-1)
    return np.concatenate([rates[..., habits.ALWAYS], rates[..., habits.NEVER], lean / 2], axis=-1, dtype=np.float32)


def observe(hands: Hands, hearsay: Hearsay) -> Floats:
    """By hand and input. Of the secret fields only the seat's own are read."""
    rivals_habits = hearsay.habits[hands.rows, teams_of(hands.to_act + 1)].T
    return stacked(chain(card_rows(hands, hearsay), call_rows(hands), [rivals_habits]))


def stacked(rows: Rows) -> Floats:
    return np.concatenate([row if row.ndim > 1 else row[None] for row in rows], dtype=np.float32).T


def gauge(amount: NDArray[Any], levels: NDArray[Any]) -> NDArray[np.bool_]:
    lit: NDArray[np.bool_] = amount >= levels[:, None]
    return lit


def _bits(number: Ints, count: int) -> NDArray[np.bool_]:
    lit: NDArray[np.bool_] = number & (1 << np.arange(count))[:, None] > 0
    return lit


def _seats(hands: Hands) -> Ints:
    """By place and hand: the seats, from the one whose word it is."""
    return (hands.to_act + np.arange(hands.players)[:, None]) % hands.players


def _unseen(hands: Hands) -> Ints:
    seen = hands.held[hands.rows, hands.to_act] | np.bitwise_or.reduce(hands.shown, axis=1)
    unseen: Ints = np.where(hands.house[:, WITH_TWOS], cardsets.ALL, cardsets.ALL & ~cardsets.TWOS) & ~seen
    return unseen


def words_heard(hands: Hands, hearsay: Hearsay) -> Ints:
    """By place and hand: what is left of each seat's word, for the one whose word it is."""
    rows, seats = hands.rows, _seats(hands)
    return told.outstanding(hearsay.heard[rows, seats[0], seats], hands.shown[rows, seats], _unseen(hands))


def card_to_come(hands: Hands, words: Ints) -> Ints:
    """The greatest strength that a teammate who has yet to play in this trick has promised, or 0."""
    to_play = hands.marks[hands.rows, _seats(hands)[2::2]] & int(Mark.HAS_LAID) == 0
    coming = np.bitwise_or.reduce(words[2::2] * to_play)
    best: Ints = np.maximum(STRENGTH[cardsets.strongest(coming & cardsets.TOPS)], (coming & told.THREE > 0) * THREE)
    return best


def card_rows(hands: Hands, hearsay: Hearsay) -> Rows:
    """The first inputs: the cards in sight, the tricks and the signals."""
    rows, seats, players = hands.rows, _seats(hands), hands.players
    seat, team = seats[0], teams_of(seats[0])
    held = hands.held[rows, seat]
    played, unseen = np.bitwise_or.reduce(hands.shown, axis=1), _unseen(hands)
    ours, theirs = hands.best[rows, team], hands.best[rows, 1 - team]
    words = words_heard(hands, hearsay)
    if players > 2:
        promised = np.bitwise_or.reduce(words[2::2])
        unseen &= ~(promised & cardsets.TOPS)
        yield from _team(hands, words, held, unseen, ours, theirs)
    yield _bits(told.together(words[1::2]), told.BITS) * hearsay.trust[rows, seat]
    yield from _cards(held, unseen, ours, theirs)
    yield gauge(hands.envits[rows, seat], ENVITS)
    yield from _tricks(hands, seat, played, unseen, ours, theirs)


def call_rows(hands: Hands) -> Rows:
    """The policy's other inputs: who has called what, the score and the house rules."""
    rows, seat, players = hands.rows, hands.to_act, hands.players
    marks = hands.marks[rows, _seats(hands)]
    # Its own marks, the next rival's, its teammates' and the other rivals'.
    for group in (marks[:1], marks[1:2], marks[2::2], marks[3::2])[:players]:
        yield _bits(np.bitwise_or.reduce(group), actions.MARK_BITS)
    yield from _bets(hands, seat)
    yield from _score(hands, *hands.lacking())
    yield hands.house[:, _KNOWN_RULES].T


def _threats(strength: Ints, unseen: Ints) -> Ints:
    """How many cards that the rivals might hold would beat one."""
    return cardsets.count(unseen & STRONGER[strength])


def _cards(held: Ints, unseen: Ints, ours: Ints, theirs: Ints) -> Rows:
    for strength in STRENGTH[cardsets.slots(held)]:
        there, threats = strength > 0, _threats(strength, unseen)
        yield gauge(strength, STRENGTHS)
        yield np.array(
            [(strength > theirs) & (theirs > 0), there & (strength == theirs), (strength > ours) & (ours > 0)]
        )
        yield np.array([there & (threats == 0), there & (threats <= 1), there * np.minimum(threats / _MOST_THREATS, 1)])


def _team(hands: Hands, words: Ints, held: Ints, unseen: Ints, ours: Ints, theirs: Ints) -> Rows:
    """What the teammates have told, and the best cards that the team is known to hold."""
    theirs_told = told.together(words[2::2])
    yield _bits(theirs_told, told.BITS)
    yield np.array([words[0] & told.COMPLETE > 0, words[0] & told.ABOUT_ENVIT > 0])
    known = STRENGTH[np.array(cardsets.best_three(held | theirs_told & cardsets.TOPS))]
    threes = [(theirs_told & bit > 0) * THREE for bit in (told.THREE, told.SECOND_THREE)]
    for strength in np.sort([*known, *threes], axis=0)[:-3:-1]:
        yield gauge(strength, _GOOD)
        yield gauge(-_threats(strength, unseen), 1 - _THREATS)
    best = card_to_come(hands, words)
    yield np.array([best > np.maximum(ours, theirs), (best > 0) & (best == theirs), _threats(best, unseen) == 0])
    yield np.array([np.full_like(held, len(words) > size) for size in (4, 6)])


def _tricks(hands: Hands, seat: Ints, played: Ints, unseen: Ints, ours: Ints, theirs: Ints) -> Rows:
    team, begun, players = teams_of(seat), hands.on_table > 0, hands.players
    yield gauge(ours, STRENGTHS)
    yield gauge(theirs, STRENGTHS)
    yield np.array([begun & (ours == theirs), ours > theirs, ours < theirs])
    yield (ours > theirs) * gauge(-_threats(ours, unseen), 1 - _THREATS)
    yield _bits(played, cardsets.TOPS.bit_length())
    yield gauge(cardsets.count(played & cardsets.THREES), _THREATS[:-1])
    yield hands.trick == np.arange(3)[:, None]
    yield gauge(players - 1 - hands.on_table, _TO_FOLLOW)
    for first in (hands.ma, hands.turn):
        place = (seat - first) % players
        yield np.array([place == 0, teams_of(place) == 0, place >= players - 2, place / players])
    for taker in hands.taken.T[:2]:
        yield np.array([taker == team, taker == 1 - team, taker == PARDA])


def _bets(hands: Hands, seat: Ints) -> Rows:
    team, envit, truc, called = teams_of(seat), hands.envit_waits, hands.truc_waits, hands.envit_worth > 0
    passes = envit * hands.envit_passes + truc * hands.truc_passes
    yield hands.truc_step == np.arange(1, LAST_STEP + 1)[:, None]
    yield np.array([(hands.truc_step > 0) & (teams_of(hands.truc_caller) == team), hands.truc_asked >= 0, truc, envit])
    yield np.array([passes > 0, (envit | truc) & (passes == hands.players // 2 - 1), hands.may_open_envit(seat)])
    yield np.array([called & (teams_of(hands.envit_caller) == team), hands.envit_refused])
    yield np.array([hands.envit_call == actions.SAY_FALTA, envit & (hands.envit_before > 1)])
    yield envit * gauge(hands.envit_worth, _WORTHS)
    yield (~envit & ~hands.envit_refused) * gauge(hands.envit_worth, _WORTHS)


def _score(hands: Hands, ours: Ints, theirs: Ints) -> Rows:
    length, (worth, before), falta = hands.length, hands.waiting_stakes(), hands.falta
    playing = hands.envit_worth * (~hands.envit_waits & ~hands.envit_refused)
    odds = break_even(length, ours, theirs, worth, before)
    yield gauge(odds, _ODDS)
    yield np.array([2 * odds, 2 * break_even(length, ours, theirs, falta, 0) - 1])
    yield np.array([3 * plain_chance(length, ours, theirs) - 1.5, length == 0, falta == CAMAS[length]])
    yield gauge(falta, _WORTHS)
    stakes = np.array([worth, before, playing, playing + hands.truc_worth(), hands.truc_worth(), hands.truc_worth(1)])
    for lacks in (ours, theirs):
        yield gauge(-lacks, 1 - _LACKS)
        yield stakes >= lacks
        yield np.array([falta >= lacks, lacks / CAMAS.max()])
