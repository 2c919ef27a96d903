"""A hand of the rules as a batch, and its moves as actions."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from truc_game.ai.arrays import Ints, teams_of
from truc_game.ai.batch import actions, cardsets
from truc_game.ai.batch.hands import WITH_TWOS, Hands
from truc_game.ai.holdings import mask_of
from truc_game.ai.situation import envit_waits
from truc_game.rules.cards import Card, envit_value
from truc_game.rules.hand import Hand, Log
from truc_game.rules.house import CAMA_LENGTHS, SWITCHES
from truc_game.rules.moves import ACCEPT, ENVIT, FALTA, FOLD, PASS, REFUSE, TORNE, TRUC_CALLS, Bid, FaceDown, Move
from truc_game.rules.teams import TEAMS
from truc_game.rules.view import SeatView

_CALLS: dict[Move, int] = {ENVIT: actions.OPEN_ENVIT, TORNE: actions.SAY_TORNE, FALTA: actions.SAY_FALTA}
_CALLS |= dict.fromkeys(TRUC_CALLS, actions.RAISE_TRUC)
_ANSWERS: tuple[Move, ...] = (ACCEPT, REFUSE, PASS)


def action_of(move: Move, on_envit: bool) -> int:
    """For any move but a fold. Every card face up gives HIGH, and every bid BID."""
    if move in _ANSWERS:
        return (actions.ACCEPT_ENVIT if on_envit else actions.ACCEPT_TRUC) + _ANSWERS.index(move)
    if isinstance(move, FaceDown):
        return actions.DOWN
    return actions.BID if isinstance(move, Bid) else _CALLS.get(move, actions.HIGH)


def moves_by_action(view: SeatView) -> dict[int, Move]:
    """The legal move behind each legal action."""
    hand, legal = view.hand, view.legal
    slots = cardsets.slots(np.array(mask_of(view.held)))
    cards = {slot: cardsets.DECK[card] for slot, card in enumerate(slots) if card != cardsets.NO_CARD}
    bid = Bid(TORNE, hand.envit.worth + actions.BID_STEP) if hand.envit else Bid(ENVIT, actions.BID_STEP)
    moves: dict[int, Move] = {**cards, actions.BID: bid}
    if cards:
        moves[actions.DOWN] = FaceDown(cards[max(cards)])
    moves |= {action_of(move, envit_waits(hand)): move for move in legal if move in _CALLS or move in _ANSWERS}
    return {action: move for action, move in moves.items() if move in legal}


def packed(hand: Hand, moves: int | None = None) -> Hands:
    """One row, with nobody's cards in it: the hand as it stands, or after so many of its moves."""
    hands, bet = _after_log(hand.start(), hand.log[:moves]), hand.waiting
    if moves is None and bet and bet.asked is not None and not hand.may_be_asked:
        return hands.put_last_to(bet.asked)  # the log does not show it, where that is only supposed
    return hands


@lru_cache(maxsize=256)
def _after_log(start: Hand, log: Log) -> Hands:
    if not log:
        rules, no_cards = start.rules, np.zeros((1, start.rules.players), np.int64)
        house = np.array([[getattr(rules, name) for name in SWITCHES]])
        house[0, WITH_TWOS] = rules.deck == cardsets.DECK
        length, lacks = np.array([CAMA_LENGTHS.index(rules.cama)]), np.array([[start.lacks(team) for team in TEAMS]])
        return Hands.dealt(length, house, np.array([start.ma]), lacks, no_cards, no_cards)
    hands, (_, move) = _after_log(start, log[:-1]), log[-1]
    if move is FOLD:
        return hands._replace(winner=teams_of(hands.turn + 1))
    card = cardsets.DECK.index(move) if isinstance(move, Card) else cardsets.NO_CARD
    bid = np.array([move.points]) if isinstance(move, Bid) else None
    return hands.after(np.array([action_of(move, hands.envit_waits[0])]), np.array([card]), bid)


def as_seen(view: SeatView) -> Hands:
    """One row, with the seat's own cards and no others."""
    hands = packed(view.hand)
    own = np.arange(view.rules.players)[None] == view.seat
    return hands._replace(held=own * mask_of(view.held), envits=own * envit_value(view.dealt))


def still_held(dealt: Ints, hand: Hand, seat: int, moves: int | None = None) -> Ints:
    """What is left of a seat's three cards, now or after so many moves. One face down is taken to be a weak one."""
    laid = [move for mover, move in hand.log[:moves] if mover == seat]
    held = dealt & ~mask_of(move for move in laid if isinstance(move, Card))
    shown_later = mask_of(play.card for play in hand.plays if play.seat == seat)
    for _ in range(sum(isinstance(move, FaceDown) for move in laid)):
        held = held & ~cardsets.BIT[cardsets.weakest(held & ~shown_later)]
    return held


def joined(parts: Sequence[Hands]) -> Hands:
    return Hands._make(np.concatenate(fields) for fields in zip(*parts, strict=True))
