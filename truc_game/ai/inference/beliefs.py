"""How likely each holding of a seat is, from its calls and its cards. Nothing is ever ruled out.

The numbers here are a model of a sound player. They were set by judgement, and checked in the arena as part of the
levels that use them.
"""

from typing import NamedTuple

import numpy as np

from truc_game.ai.inference.habits import Habit, refusal_of, shown_by
from truc_game.ai.inference.holdings import Ints, holdings, mask_of
from truc_game.ai.inference.style import Style
from truc_game.ai.network.layers import Floats
from truc_game.ai.situation import best_on_table, partner_follows
from truc_game.ai.thresholds import Threshold
from truc_game.rules.cards import Card
from truc_game.rules.hand import Hand
from truc_game.rules.moves import ACCEPT, ENVIT, ENVIT_CALLS, PASS, REFUSE, TRUC_CALLS, Call, Move, call_of
from truc_game.rules.teams import Team, team_of


class _Hope(NamedTuple):
    """A player's hope of the truc with no good card, and what the power of the best two adds to it."""

    base: float
    best: float
    second: float = 0.0


_POWER = np.array([0, 0, 0.05, 0.12, 0.24, 0.3, 0.48, 0.72, 0.82, 0.91, 1.0])  # by strength
_IN_FIRST_TRICK = _Hope(base=0.14, best=0.4, second=0.46)
_IN_DECIDING_TRICK = _Hope(base=0.12, best=0.88)
_A_TRICK_UP = _Hope(base=0.42, best=0.58)
_A_TRICK_DOWN = _Hope(base=0.04, best=0.3, second=0.62)

# The envit with which a player makes each move.
_CALLS_ENVIT = Threshold(28.5, 0.8)
_CALLS_BIG_ENVIT = Threshold(31.2, 0.8)
_RAISES_TO_DEAR_FALTA = Threshold(32.2, 0.5)
_ACCEPTS_ENVIT = Threshold(28.5, 1)
_ACCEPTS_BIG_ENVIT = Threshold(30.5, 1)
_TOO_GOOD_FOR_SILENCE = Threshold(29.5, 1)
_BIG_FALTA = 4  # points; below it, every envit call is read as a plain one

# The hope with which a player makes each move.
_CALLS_TRUC = Threshold(0.58, 0.06)
_EACH_RAISE_NEEDS = 0.09
_ACCEPTS_TRUC = Threshold(0.4, 0.07)
_TOO_GOOD_TO_DECLINE = Threshold(0.6, 0.07)
_TOO_GOOD_FOR_NO_TRUC = Threshold(0.75, 0.06)

# The weight of a weak holding among a sound team's calls, where a strong one has 1 more.
_TRUC_BLUFFS, _ENVIT_BLUFFS = 0.14, 0.1
# The share of those bluffs that is left in a big envit, and after each raise of the truc.
_BIG_ENVIT_BLUFFS, _RAISED_TRUC_BLUFFS = 0.3, 0.45
_RAISES_THAT_THIN_BLUFFS = 2
# The weight of a poor holding that accepts, for a team that never refuses. Giving way takes up to 1 off it.
_POOR_ACCEPTS_ENVIT, _POOR_ACCEPTS_TRUC = 1.1, 1.2

# The share of its weight that a good holding loses by a move that does not back it.
_ENVIT_PASSED, _ENVIT_REFUSED = 0.6, 0.9
_ENVIT_LEFT_TO_PARTNER, _ENVIT_LET_GO = 0.35, 0.8
_TRUC_DECLINED, _TRUC_NOT_CALLED = 0.5, 0.45

# What is left of a holding's weight when it had a better card to play.
_TRICK_LEFT_TO_PARTNER, _TRICK_LET_GO = 0.55, 0.12
_CARD_WASTED = 0.25
_HELD_BACK_AFTER_PARDA = 0.15
_AGAINST_THE_RULES = 1e-9  # not 0, so that a deal can always be drawn


def rising(values: Floats | Ints, threshold: Threshold, shift: float = 0.0) -> Floats:
    """``Threshold.passed`` for a whole array."""
    step: Floats = 0.5 + 0.5 * np.tanh((values - (threshold.middle + shift)) / (2 * threshold.width))
    return step


def promise(strengths: Ints, hand: Hand, team: Team) -> Floats:
    """Roughly how hopeful of the truc a player feels, from the cards held when this trick began."""
    if not hand.tricks:
        hope = _IN_FIRST_TRICK
    elif len(hand.tricks) == 2 or hand.taken[0] is None:
        hope = _IN_DECIDING_TRICK
    else:
        hope = _A_TRICK_UP if hand.taken[0] == team else _A_TRICK_DOWN
    felt: Floats = hope.base + hope.best * _POWER[strengths[..., 0]] + hope.second * _POWER[strengths[..., 1]]
    return felt


def played_before(hand: Hand) -> int:
    """The mask of the cards in finished tricks."""
    return mask_of(play.card for trick in hand.tricks for play in trick.plays)


def play_off_cards(hand: Hand) -> dict[int, int]:
    """The strength that each seat has laid in a play-off, which the card beneath it cannot pass."""
    if not hand.rules.play_off or hand.taken[:1] != [None]:
        return {}
    players = hand.rules.players
    return {play.seat: play.strength for play in hand.plays[players : 2 * players]}


def from_play_off(hand: Hand, seat: int, laid: int, options: Ints) -> Floats:
    """Whether each holding would have let a seat lay that strength in the play-off."""
    first = next(play.card for play in hand.tricks[0].plays if play.seat == seat)
    stronger = (holdings(hand.rules.deck).left(options, mask_of([first])) > laid).sum(axis=1)
    return np.where(stronger <= (0 if first else 1), 1, _AGAINST_THE_RULES)  # one may have gone face down


def from_move(before: Hand, seat: int, move: Move, options: Ints, style: Style) -> Floats | float:
    """How likely a seat was to make a move with each holding."""
    table, call, bet = holdings(before.rules.deck), call_of(move), before.waiting
    if call in ENVIT_CALLS:
        return _from_envit_call(before, call, table.envit[options], style)
    if bet and bet is before.envit:
        return _from_envit_answer(bet.call, move, table.envit[options], style.gives_way(refusal_of(before)))
    fit: Floats | float = 1.0
    if before.may_open_envit(seat) and call is not PASS:
        loss = _ENVIT_LEFT_TO_PARTNER if partner_follows(before) else _ENVIT_LET_GO
        fit = 1 - loss * (1 - style.never(Habit.OPENS_ENVIT)) * rising(table.envit[options], _TOO_GOOD_FOR_SILENCE)
    held, team = table.left(options, played_before(before)), team_of(seat)
    if isinstance(move, Card):
        return fit * _from_card(before, team, move, held, style)
    if call in TRUC_CALLS:
        raises = TRUC_CALLS.index(call)
        bluffs = _TRUC_BLUFFS * _RAISED_TRUC_BLUFFS ** min(raises, _RAISES_THAT_THIN_BLUFFS)
        good = rising(promise(held, before, team), _CALLS_TRUC, _EACH_RAISE_NEEDS * raises)
        return fit * style.calls(shown_by(before, call)[-1], bluffs, good)
    if call is ACCEPT:
        poor = _POOR_ACCEPTS_TRUC - min(1, style.gives_way(refusal_of(before)))
        return fit * (poor + rising(promise(held, before, team), _ACCEPTS_TRUC))
    if call is PASS or call is REFUSE:
        return fit * (1 - _TRUC_DECLINED * rising(promise(held, before, team), _TOO_GOOD_TO_DECLINE))
    return fit


def _from_envit_call(before: Hand, call: Call, envits: Ints, style: Style) -> Floats:
    habit = shown_by(before, call)[-1]  # a dear falta is read by itself: to envit with anything is another habit
    if call is ENVIT or before.rules.falta(before.score) < _BIG_FALTA:
        return style.calls(habit, _ENVIT_BLUFFS, rising(envits, _CALLS_ENVIT))
    good = rising(envits, _RAISES_TO_DEAR_FALTA if habit is Habit.RAISES_TO_DEAR_FALTA else _CALLS_BIG_ENVIT)
    return style.calls(habit, _ENVIT_BLUFFS * _BIG_ENVIT_BLUFFS, good)


def _from_envit_answer(asked: Call, answer: Move, envits: Ints, gives_way: float) -> Floats:
    good = rising(envits, _ACCEPTS_ENVIT if asked is ENVIT else _ACCEPTS_BIG_ENVIT)
    if answer is ACCEPT:
        return _POOR_ACCEPTS_ENVIT - min(1, gives_way) + good
    return 1 - (_ENVIT_PASSED if answer is PASS else _ENVIT_REFUSED) * good


def _from_card(before: Hand, team: Team, card: Card, held: Ints, style: Style) -> Floats | float:
    fit: Floats | float = 1.0
    ours, theirs = best_on_table(before, team)
    strongest, weakest = held[:, 0], held[:, 2 - len(before.tricks)]
    if before.turning_up:
        return fit
    chosen = not before.in_play_off
    if chosen and max(ours, card.strength) < theirs:  # players seldom let a trick go that they could take
        fit = np.where(strongest > theirs, _TRICK_LEFT_TO_PARTNER if partner_follows(before) else _TRICK_LET_GO, 1.0)
        fit *= np.where(weakest < card.strength, _CARD_WASTED, 1.0)
    elif chosen and before.taken == [None] and ours <= theirs:
        fit = np.where(strongest > card.strength, _HELD_BACK_AFTER_PARDA, 1.0)
    if before.tricks and before.truc is None:
        good = rising(promise(held, before, team), _TOO_GOOD_FOR_NO_TRUC)
        fit = fit * (1 - _TRUC_NOT_CALLED * (1 - style.never(Habit.CALLS_TRUC_LATE)) * good)
    return fit
