"""Plain readings of a hand, which the levels and the coach share."""

from collections.abc import Iterable, Iterator
from itertools import islice

from truc_game.rules.betting import Bet
from truc_game.rules.cards import Card
from truc_game.rules.hand import Hand
from truc_game.rules.moves import ACCEPT, ENVIT_CALLS, PASS, REFUSE, TRUC_CALLS, Move, call_of, is_call
from truc_game.rules.talk import Word
from truc_game.rules.teams import Team, team_of
from truc_game.rules.view import SeatView


def best_on_table(hand: Hand, team: Team) -> tuple[int, int]:
    """The strength of a team's best card in this trick and of its rivals'; 0 for none."""
    best = [0, 0]
    for play in hand.table:
        owner = team_of(play.seat)
        best[owner] = max(best[owner], play.strength)
    return best[team], best[team.rivals]


def table_best(view: SeatView) -> tuple[int, int]:
    """The strength of our best card in this trick and of theirs; 0 for none."""
    return best_on_table(view.hand, view.team)


def still_to_follow(hand: Hand) -> int:
    """How many cards of this trick come after the next one."""
    return hand.rules.players - len(hand.table) - 1


def partner_follows(hand: Hand) -> bool:
    """Whether the seat that acts is on its turn, with a teammate still to play in this trick."""
    return still_to_follow(hand) > 1 and hand.waiting is None


def envit_waits(hand: Hand) -> bool:
    return hand.envit is not None and hand.waiting is hand.envit


def about_envit(hand: Hand, move: Move) -> bool:
    return call_of(move) in ENVIT_CALLS or (envit_waits(hand) and move in (ACCEPT, REFUSE, PASS))


def truc_calls_made(hand: Hand) -> int:
    return TRUC_CALLS.index(hand.truc.call) + 1 if hand.truc else 0


def weakest_first(cards: Iterable[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (card.strength, card))


def told(view: SeatView) -> set[Word]:
    """What the seat's teammates have said and signalled."""
    return {said.word for said in view.talk if said.seat != view.seat}


def yet_to_play(hand: Hand, seat: int) -> bool:
    """Whether a seat has still to lay its card in this trick."""
    return all(play.seat != seat for play in hand.table)


def hand_at(hand: Hand, at: int) -> Hand:
    """The hand as it stood after so many moves."""
    if at >= len(hand.log):
        return hand
    return next(islice(replay(hand), at, None))[0]


def replay(hand: Hand) -> Iterator[tuple[Hand, int, Move]]:
    """Each move so far: the hand before it, its seat and the move."""
    before = hand.start()
    for seat, move in hand.log:
        yield before, seat, move
        before = before.after(move)


def last_calls(hand: Hand) -> list[int]:
    """Where in the log each seat made its last call of each bet."""
    calls = {(seat, move in TRUC_CALLS): at for at, (seat, move) in enumerate(hand.log) if is_call(move)}
    return sorted(calls.values())


def made_at(hand: Hand, bet: Bet) -> int:
    """Where in the log a bet was called."""
    return max(at for at, (seat, move) in enumerate(hand.log) if (seat, call_of(move)) == (bet.caller, bet.call))
