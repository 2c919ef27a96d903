"""What is already certain from one seat, however the unseen cards lie and whatever the others do with them.

A teammate's signals may be counted on. The search plays tricks a second time, on strengths alone.
``tests/ai/test_copies.py`` holds that to the rules.
"""

from functools import lru_cache, reduce
from operator import or_
from typing import NamedTuple

import numpy as np

from truc_game.ai.exact.claims import believed, bounds
from truc_game.ai.holdings import holdings, options_of
from truc_game.ai.situation import table_best
from truc_game.rules.cards import Card, envit_value
from truc_game.rules.teams import Team, same_team, team_of
from truc_game.rules.tricks import trick_winner, truc_winner
from truc_game.rules.view import SeatView

_SELF = 0
_US = team_of(_SELF)


class TrickState(NamedTuple):
    """Seats count from the one who reasons, who is seat 0 of the even team. Cards are strengths, weakest first."""

    players: int
    ma: int
    play_off: bool
    own: tuple[int, ...]
    pool: tuple[int, ...]
    taken: tuple[Team | None, ...]
    turn: int
    laid: int
    best: tuple[int, int]  # of each team in this trick
    ahead: int  # the seat that leads next if the trick is taken as it stands
    told: tuple[tuple[int, ...] | None, ...]  # by seat: the cards that a teammate is counted on for


def state_of(view: SeatView) -> TrickState:
    hand, rules, origin, players = view.hand, view.rules, view.seat, view.rules.players
    ahead, pool = trick_winner(hand.table), tuple([card.strength for card in reversed(view.unseen)])
    if hand.turning_up:
        pool = _beneath(pool, max(play.strength for play in hand.tricks[-1].plays))
    return TrickState(
        players,
        (hand.ma - origin) % players,
        rules.play_off,
        tuple(sorted([card.strength for card in view.held])),
        pool,
        tuple([None if trick.winner is None else team_of(trick.winner - origin) for trick in hand.tricks]),
        (hand.turn - origin) % players,
        len(hand.table),
        table_best(view),
        _SELF if ahead is None else (ahead - origin) % players,
        (None,) * players,
    )


def _with_signals(at: TrickState, view: SeatView) -> tuple[TrickState, TrickState]:
    """A position with the least that each teammate's signals allow, and one with the most."""
    least, most, pool = list(at.told), list(at.told), at.pool
    for teammate in view.rules.teammates(view.seat):
        if held := bounds(view, teammate):
            seat = (teammate - view.seat) % at.players
            least[seat], most[seat] = held
            for card in (low for low, high in zip(*held, strict=True) if low == high):
                if card not in pool:  # two teammates claim it
                    return at, at
                pool = _without(pool, card)
    return at._replace(told=tuple(least), pool=pool), at._replace(told=tuple(most), pool=pool)


def _beneath(pool: tuple[int, ...], tied: int) -> tuple[int, ...]:
    """No card hidden in a play-off is stronger than those that tied it."""
    return tuple([min(card, tied) for card in pool])


def _without(cards: tuple[int, ...], card: int) -> tuple[int, ...]:
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]


def after_card(at: TrickState, card: int) -> TrickState | Team:
    """The position once the next card is laid, or the team that has then won the truc."""
    players, ma, play_off, own, pool, taken, turn, laid, (ours, theirs), ahead, told = at
    if turn == _SELF:
        own = _without(own, card)
    elif held := told[turn]:
        told = (*told[:turn], _without(held, card), *told[turn + 1 :])
    else:
        pool = _without(pool, card)
    if card > ours and card > theirs:
        ahead = turn
    if same_team(turn, _SELF):
        ours = max(ours, card)
    else:
        theirs = max(theirs, card)
    turn = (turn + 1) % players
    if laid + 1 < players:
        best = ours, theirs
        return TrickState(players, ma, play_off, own, pool, taken, turn, laid + 1, best, ahead, told)
    if ours == theirs:
        taken, leader = (*taken, None), ma
    else:
        taken, leader = (*taken, team_of(ahead)), ahead
    winner = truc_winner(taken, ma)
    if winner is not None:
        return winner
    if play_off and taken == (None, None):
        pool = _beneath(pool, ours)
    return TrickState(players, ma, play_off, own, pool, taken, leader, 0, (0, 0), _SELF, told)


def _wins_with(at: TrickState, card: int, sure: bool) -> bool:
    after = after_card(at, card)
    return _wins(after, sure) if isinstance(after, TrickState) else after is _US


@lru_cache(maxsize=4096)
def _wins(at: TrickState, sure: bool) -> bool:
    """Whether seat 0 can win the truc: against the worst of everything if ``sure``, or else with the best."""
    if held := at.own if at.turn == _SELF else at.told[at.turn]:
        playable = held[-1:] if at.play_off and at.taken == (None,) else held
        return any(_wins_with(at, card, sure) for card in dict.fromkeys(reversed(playable)))
    # Only a team's best card counts, so its last unknown player chooses and the others throw the weakest card there is.
    followers = [(at.turn + step) % at.players for step in range(2, at.players - at.laid, 2)]
    partner = same_team(at.turn, _SELF)
    if any(seat != _SELF and not at.told[seat] for seat in followers) or (sure and partner):
        return _wins_with(at, at.pool[0], sure)
    likeliest_first = reversed(at.pool) if sure or partner else at.pool
    results = (_wins_with(at, card, sure) for card in dict.fromkeys(likeliest_first))
    return all(results) if sure else any(results)


def sure_truc(view: SeatView, card: Card | None = None, signals: bool = False) -> bool | None:
    """True if the team can force the truc, False if nothing can win it, else None. ``card`` is laid first."""

    def wins(at: TrickState, sure: bool) -> bool:
        return _wins_with(at, card.strength, sure) if card else _wins(at, sure)

    at = state_of(view)
    least, most = _with_signals(at, view) if signals else (at, at)
    if wins(least, sure=True):
        return True
    return None if wins(most, sure=False) else False


def sure_envit(view: SeatView, signals: bool = False) -> bool | None:
    """True if the seat's team must win the envit, False if it must lose it, else None."""
    table, seats = holdings(view.rules.deck), view.rules.envit_precedence(view.hand.ma)
    told = {mate: believed(view, mate) for mate in view.rules.teammates(view.seat) if signals}
    options = {mate: each for mate, each in told.items() if each is not None}
    claimed = reduce(or_, (np.bitwise_and.reduce(table.mask[each]) for each in options.values()), 0)
    for seat in set(seats) - {view.seat, *options}:
        each = options_of(view, seat)
        options[seat] = each[table.mask[each] & claimed == 0]
    envits = {seat: table.envit[each] for seat, each in options.items()} | {
        view.seat: np.array([envit_value(view.dealt)])
    }
    # Of two equal envits the earlier seat's is the better.
    least, most = (
        {seat: (bound(envits[seat]), -place) for place, seat in enumerate(seats)} for bound in (np.min, np.max)
    )
    for seat in seats:
        if all(least[seat] > most[rival] for rival in view.rules.rivals(seat)):
            return same_team(seat, view.seat)
    return None


def sure_bet(view: SeatView, about_envit: bool) -> bool | None:
    """Whether the team must win a bet or must lose it: by the cards in sight, or failing that by its signals."""
    sure = sure_envit if about_envit else sure_truc
    alone = sure(view)
    return sure(view, signals=True) if alone is None and view.talk else alone
