"""Sensible card play: take a trick cheaply, leave a partner's good card alone, and after a parda hold nothing back.

Tricks are played here a second time, in hundreds of deals at once. ``tests/ai/test_copies.py`` holds that to the rules.
"""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from truc_game.ai.arrays import Ints, teams_of
from truc_game.ai.situation import still_to_follow, table_best
from truc_game.rules.cards import STRONGEST, THREE, Card
from truc_game.rules.hand import Hand
from truc_game.rules.teams import TEAMS, team_of
from truc_game.rules.tricks import truc_winner
from truc_game.rules.view import SeatView

PARDA = len(TEAMS)  # in an array, in the place of the team that took a trick
_NOT_YET_TAKEN = -1


class PlayedTrick(NamedTuple):
    """One trick, in each deal."""

    leader: Ints
    taken: Ints  # a team or PARDA


class NextCard(NamedTuple):
    """In each deal, the strength of a card that is laid next whether it is sensible or not, and what it counts as."""

    strength: Ints
    counts_as: Ints  # 0 if it goes face down


def _truc_winners() -> Ints:
    """By the mà's team and the three tricks. A third trick changes nothing that two had decided."""
    winners = np.zeros((2, 3, 3, 3), np.int64)
    for ma, *tricks in product(range(2), range(3), range(3), range(3)):
        taken = [None if team == PARDA else TEAMS[team] for team in tricks]
        winner = truc_winner(taken[:2], ma)
        if winner is None:
            winner = truc_winner(taken, ma)
        assert winner is not None
        winners[ma, *tricks] = winner
    return winners


_TRUC_WINNERS = _truc_winners()


def _choose(held: Ints, trick: int, later: int, ours: Ints, theirs: Ints, won_first: Ints, parda: Ints) -> Ints:
    """The strength to lay in the first or second trick, with ``later`` players still to follow."""
    high, middle, low = held[..., 0], held[..., 1], held[..., 2 - trick]
    enough = np.where(won_first, theirs, theirs + 1)  # after taking the first trick, a tie wins
    if later:
        enough = np.maximum(enough, np.where(parda, STRONGEST + 1, THREE))  # after a parda no card is safe enough
    cheapest = np.where(low >= enough, low, np.where(middle >= enough, middle, high))
    idle = (ours >= enough) | (high < theirs) | (high <= ours)
    if later > 1 and not trick:
        idle |= high < THREE  # a partner follows, and a middling card would only be wasted
    return np.where(idle, low, cheapest)


def sensible_card(view: SeatView) -> Card:
    hand, cards = view.hand, sorted(view.held, key=lambda card: (-card.strength, card))
    if len(cards) == 1 or hand.in_play_off:
        return cards[0]
    held = np.array([card.strength for card in cards])
    ours, theirs, won_first, parda = np.array([*table_best(view), hand.taken == [view.team], hand.taken == [None]])
    strength = _choose(held, len(hand.tricks), still_to_follow(hand), ours, theirs, won_first, parda)
    return next(card for card in cards if card.strength == strength)


def play_out(hand: Hand, held: Ints, next_card: NextCard | None = None) -> Ints:
    """The team that takes the truc in each deal. ``held`` is each seat's strengths: strongest first, then zeros."""
    if hand.ending:
        return np.full(len(held), hand.ending.team)
    finished = [PARDA if team is None else int(team) for team in hand.taken]
    to_come = [trick.taken for trick in remaining_tricks(hand, held, next_card)]
    winners: Ints = _TRUC_WINNERS[team_of(hand.ma), *finished, *to_come]
    return winners


def remaining_tricks(hand: Hand, held: Ints, next_card: NextCard | None = None) -> Iterator[PlayedTrick]:
    """The tricks from the one in play to the third, even in the deals that two decide."""
    deals, players = held.shape[:2]
    table, each = [np.asarray(play.strength) for play in hand.table], np.arange(deals)[:, None]
    leader = np.full(deals, hand.table[0].seat if table else hand.turn)
    first = np.full(deals, _NOT_YET_TAKEN)
    if hand.tricks:
        first[:] = PARDA if hand.taken[0] is None else hand.taken[0]
    if next_card:
        gone = np.where(np.arange(players) == hand.turn, next_card.strength[:, None], 0)
        table, held = [*table, next_card.counts_as], _without(held, gone)
    for trick in range(len(hand.tricks), 3):
        seats = (leader[:, None] + np.arange(players)) % players
        laid, tied = _play_trick(trick, table, held[each, seats], seats, first, hand.rules.play_off)
        winner = (leader + laid.argmax(axis=1)) % players
        taken = np.where(tied, PARDA, teams_of(winner))
        yield PlayedTrick(leader, taken)
        if trick == 0:
            first = taken
        if trick < 2:
            held = _still_held(held, each, seats, laid, len(table))
            leader, table = np.where(tied, hand.ma, winner), []


def _play_trick(
    trick: int, table: list[Ints], cards: Ints, seats: Ints, first: Ints, play_off: bool
) -> tuple[Ints, Ints]:
    """The strength that each seat lays, and whether the trick is tied. ``cards`` and ``seats`` are in playing order."""
    players, last = seats.shape[1], trick == 2
    laid = cards[:, :, 0].copy() if last else np.zeros_like(seats)
    for place, strength in enumerate(table):
        laid[:, place] = strength
    # Places alternate as seats do, so here the even team is the leader's.
    best = [laid[:, side::2].max(axis=1) for side in TEAMS]
    if not last:
        parda, teams = first == PARDA, teams_of(seats)
        for place in range(len(table), players):
            side, later, won_first = team_of(place), players - place - 1, first == teams[:, place]
            card = _choose(cards[:, place], trick, later, best[side], best[side.rivals], won_first, parda)
            if play_off:
                card = np.where(parda, cards[:, place, 0], card)
            laid[:, place] = card
            best[side] = np.maximum(best[side], card)
    return laid, best[0] == best[1]


def _still_held(held: Ints, each: Ints, seats: Ints, laid: Ints, earlier: int) -> Ints:
    """What is held once a trick is over. The ``earlier`` cards on the table had left the hands already."""
    gone = np.zeros_like(laid)
    gone[each, seats[:, earlier:]] = laid[:, earlier:]
    return _without(held, gone)


def _without(held: Ints, gone: Ints) -> Ints:
    """``gone`` is a strength for each seat, or 0."""
    left = np.empty_like(held)
    left[..., 0] = np.where(gone == held[..., 0], held[..., 1], held[..., 0])
    left[..., 1] = np.where(gone >= held[..., 1], held[..., 2], held[..., 1])
    left[..., 2] = np.where(gone, 0, held[..., 2])
    return left
