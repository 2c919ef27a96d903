"""What a team's bets so far say of its habits.

For each kind of bet a team is taken to have one of five rates, from never making it to always. Each hand shifts the
belief, and the team may change its rate at any time. So a habit is seen in a few hands, and one hand against it
undoes that.
"""

from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache

import numpy as np

from truc_game.ai.arrays import Bools, Floats
from truc_game.ai.situation import replay, truc_calls_made
from truc_game.ai.sizes import MIDDLING_BET
from truc_game.rules.hand import Hand
from truc_game.rules.moves import ENVIT, ENVIT_CALLS, FALTA, JOC_FORA, REFUSE, TRUC, TRUC_CALLS, Call, Move, call_of
from truc_game.rules.teams import Team, team_of


class Habit(IntEnum):
    """Something that a team does or leaves undone, in a hand that gives it the occasion. A dear bet passes a torne."""

    OPENS_ENVIT = 0
    OPENS_DEAR_FALTA = 1
    RAISES_ENVIT = 2
    RAISES_TO_DEAR_FALTA = 3
    CALLS_TRUC_EARLY = 4  # in the first trick
    CALLS_TRUC_LATE = 5
    RAISES_TRUC = 6
    CALLS_JOC_FORA = 7
    REFUSES_ENVIT = 8
    REFUSES_TRUC = 9
    REFUSES_DEAR_BET = 10


REFUSALS = (Habit.REFUSES_ENVIT, Habit.REFUSES_TRUC, Habit.REFUSES_DEAR_BET)
NEVER, USUAL, OFTEN, ALWAYS = 0, 2, 3, 4  # places among the five rates

# Set by judgement. The reading network was trained with these numbers, so a change needs new weights.
USUAL_RATES = np.array([0.6, 0.05, 0.2, 0.08, 0.2, 0.55, 0.3, 0.15, 0.5, 0.5, 0.7])  # by Habit
_RATES = np.array(
    [0.03 * USUAL_RATES, 0.5 * USUAL_RATES, USUAL_RATES, 0.35 + 0.65 * USUAL_RATES, np.full(len(Habit), 0.98)]
).T
STRANGER = np.tile([0.03, 0.2, 0.6, 0.15, 0.02], (len(Habit), 1))  # by habit and rate
_CHANGES_RATE = 0.04  # the chance in each hand

_CALLS: dict[Habit, Sequence[Call]] = {
    **dict.fromkeys((Habit.OPENS_ENVIT, Habit.RAISES_ENVIT), ENVIT_CALLS),
    **dict.fromkeys((Habit.OPENS_DEAR_FALTA, Habit.RAISES_TO_DEAR_FALTA), (FALTA,)),
    **dict.fromkeys(
        (Habit.CALLS_TRUC_EARLY, Habit.CALLS_TRUC_LATE, Habit.RAISES_TRUC, Habit.CALLS_JOC_FORA), TRUC_CALLS
    ),
    **dict.fromkeys(REFUSALS, (REFUSE,)),
}


def updated(rates: Floats, occasions: Bools, done: Bools) -> Floats:
    """The belief after one more hand. ``occasions`` and ``done`` say yes or no for each habit."""
    rates = rates * np.where(occasions[..., None], np.where(done[..., None], _RATES, 1 - _RATES), 1)
    belief: Floats = (1 - _CHANGES_RATE) * rates / rates.sum(axis=-1, keepdims=True) + _CHANGES_RATE * STRANGER
    return belief


@lru_cache(maxsize=8)
def habits(past: tuple[Hand, ...], team: Team) -> Floats:
    """The chance of each rate, by habit."""
    rates = STRANGER
    for hand in past:
        rates = updated(rates, *_in_one_hand(hand, team))
    return rates


def occasions(hand: Hand) -> list[Habit]:
    """The habits that the seat whose word it is could show now."""
    legal, bet = hand.legal(()), hand.waiting
    on_envit, dear_falta = bet is not None and bet is hand.envit, FALTA in legal and hand.worth(FALTA) > MIDDLING_BET
    dear = bet is not None and bet.worth > MIDDLING_BET
    offered = {
        Habit.OPENS_ENVIT: ENVIT in legal,
        Habit.OPENS_DEAR_FALTA: dear_falta and not on_envit,
        Habit.RAISES_ENVIT: on_envit and FALTA in legal,
        Habit.RAISES_TO_DEAR_FALTA: on_envit and dear_falta,
        Habit.CALLS_TRUC_EARLY: TRUC in legal and not hand.tricks,
        Habit.CALLS_TRUC_LATE: TRUC in legal and bool(hand.tricks),
        Habit.RAISES_TRUC: truc_calls_made(hand) > 0 and any(call in legal for call in TRUC_CALLS[:-1]),
        Habit.CALLS_JOC_FORA: JOC_FORA in legal,
        Habit.REFUSES_ENVIT: on_envit and not dear,
        Habit.REFUSES_TRUC: bet is not None and not on_envit and not dear,
        Habit.REFUSES_DEAR_BET: dear,
    }
    return [habit for habit, there in offered.items() if there]


def shown_by(hand: Hand, move: Move) -> list[Habit]:
    """The habits that a move would be an instance of."""
    return [habit for habit in occasions(hand) if call_of(move) in _CALLS[habit]]


@lru_cache(maxsize=512)
def _in_one_hand(hand: Hand, team: Team) -> Bools:
    """Two rows, by habit: whether the team had the occasion, and whether it took it."""
    tally = np.zeros((2, len(Habit)), bool)
    for before, seat, move in replay(hand):
        for habit in occasions(before) if team_of(seat) is team else ():
            tally[0, habit] = True
            tally[1, habit] |= call_of(move) in _CALLS[habit]
    return tally
