"""How a bet ends in the deals that were played out, and the cards that a rival held in them."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from truc_game.ai.arrays import Ints, teams_of
from truc_game.ai.batch.hands import Hands
from truc_game.ai.exact.equity import break_even
from truc_game.ai.holdings import BIT
from truc_game.ai.search.rollouts import Rollouts
from truc_game.ai.situation import about_envit, yet_to_play
from truc_game.rules.cards import THREE, Card
from truc_game.rules.moves import ENVIT_CALLS, TRUC_CALLS, Bid, Call, Move, call_of, is_call
from truc_game.rules.teams import Team, same_team
from truc_game.rules.view import SeatView

_FEWEST = 3  # deals of a kind, from which to tell what that kind is worth
_PERCENT_STEP = 5  # a sampled chance is no finer than this
# Set by judgement.
_SHOWN = 3
_TELLING = 1.3  # times the chance of any unseen card: a rival who has given nothing away has no likely cards
_HIGH_NUMBER = 5


class End(IntEnum):
    """How a bet ends for a team."""

    WON = 0
    THEY_REFUSE = 1
    NOT_CALLED = 2  # an envit
    WE_REFUSE = 3
    LOST = 4


class Odds(NamedTuple):
    """In percent, how often an accepted bet is won, and how often it must be at this score."""

    often: int
    needed: int


class Likely(NamedTuple):
    seat: int
    cards: list[tuple[Card, int]]  # each with its chance, in percent


def in_question(view: SeatView, *moves: Move) -> Move:
    """The move whose bet is weighed: a call before a quiet move, an envit before a truc, or the larger."""
    calls = [move for move in moves if isinstance(move, Call | Bid) and is_call(move)]
    return max(calls, key=lambda call: (about_envit(view.hand, call), view.hand.worth(call)), default=moves[0])


def better_cards(rollouts: Rollouts, bet: Move) -> float:
    """The chance that the team would win a bet if it were played out, whatever the rivals would answer."""
    pool = rollouts.pool
    return float((pool.envit_won if about_envit(rollouts.view.hand, bet) else pool.truc_won).mean())


def ends(ended: Hands, team: Team, of_envit: bool) -> Ints:
    """An ``End`` for each hand."""
    if of_envit:
        refused, ours = ended.envit_refused, teams_of(ended.envit_caller) == team
        played = np.where(ended.envit_winner() == team, End.WON, End.LOST)
        played = np.where(ended.envit_worth > 0, played, End.NOT_CALLED)
    else:
        refused, ours = ended.winner_by_tricks() < 0, ended.winner == team
        played = np.where(ours, End.WON, End.LOST)
    end: Ints = np.where(refused, np.where(ours, End.THEY_REFUSE, End.WE_REFUSE), played)
    return end


def _ends_of(rollouts: Rollouts, bet: Move) -> Ints:
    return ends(rollouts.ended[bet], rollouts.view.team, about_envit(rollouts.view.hand, bet))


def refusals(rollouts: Rollouts, call: Move) -> float:
    return float(np.mean(_ends_of(rollouts, call) == End.THEY_REFUSE))


def costs_by_refusals(rollouts: Rollouts, call: Move, instead: Move) -> bool:
    """Whether a call gives up more in the deals where the rivals refuse it than in those where they stand up to it."""
    refused, costs = _ends_of(rollouts, call) == End.THEY_REFUSE, rollouts.chances[instead] - rollouts.chances[call]
    return bool(costs[refused].sum() > costs[~refused].sum())


def wins_when_met(rollouts: Rollouts, call: Move) -> float | None:
    """Of the deals in which the rivals stand up to a call; None if those are too few to tell."""
    end = _ends_of(rollouts, call)
    stood = end[end != End.THEY_REFUSE]
    return float(np.mean(stood == End.WON)) if len(stood) >= _FEWEST else None


def needed_to_accept(view: SeatView) -> int:
    """In percent. It comes from the score and the stakes alone, so the same bet always needs the same."""
    bet = view.hand.waiting
    assert bet is not None
    return max(round(100 * break_even(view.hand, view.team, bet.worth, bet.before)), 0)


def likely_cards(rollouts: Rollouts, of_envit: bool) -> Likely | None:
    """Those that matter to the bet, of the rival who called last or else of the next to play."""
    view, hand = rollouts.view, rollouts.view.hand
    calls = ENVIT_CALLS if of_envit else TRUC_CALLS
    callers = [seat for seat, move in reversed(hand.log) if call_of(move) in calls and not same_team(seat, view.seat)]
    coming = [seat for seat in view.rules.rivals(view.seat) if yet_to_play(hand, seat)]
    seat = next((seat for seat in (*callers, *coming, *view.rules.rivals(view.seat)) if hand.cards_left(seat)), None)
    if seat is None:
        return None
    held = rollouts.pool.masks[:, seat]
    matter = [card for card in view.unseen if (card.number >= _HIGH_NUMBER if of_envit else card.strength >= THREE)]
    chances = {card: float(np.mean(held & BIT[card] > 0)) for card in matter}
    even = hand.cards_left(seat) / len(view.unseen)
    telling = sorted((card for card in matter if chances[card] >= _TELLING * even), key=lambda card: -chances[card])
    return Likely(seat, [(card, _rough_percent(chances[card])) for card in telling[:_SHOWN]]) if telling else None


def _rough_percent(chance: float) -> int:
    """Never 0 or 100, which would claim a certainty."""
    percent = round(100 // _PERCENT_STEP * chance) * _PERCENT_STEP
    return min(max(percent, _PERCENT_STEP), 100 - _PERCENT_STEP)
