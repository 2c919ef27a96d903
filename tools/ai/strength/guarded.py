"""The policy network with its guards, for many holdings at many points of a hand for two under the usual rules.

Situations that differ only in what the network or the guards cannot see are asked about once.
"""

from collections.abc import Callable
from functools import cache

import numpy as np

from tools.ai.strength.batches import signalled
from truc_game.ai.arrays import Bools, Floats, Ints
from truc_game.ai.batch import actions, cardsets, packing
from truc_game.ai.batch.choices import limited
from truc_game.ai.batch.customs import sensible_action
from truc_game.ai.batch.hands import LAST_STEP, Hands
from truc_game.ai.evidence.habits import STRANGER
from truc_game.ai.exact.blunders import dominated_moves
from truc_game.ai.holdings import holdings, mask_of
from truc_game.ai.model.acting import act
from truc_game.ai.model.kinds import Kind, Kinds, Method
from truc_game.ai.network.features import reading
from truc_game.ai.network.weights import weights_for
from truc_game.ai.policy import RAREST
from truc_game.ai.situation import envit_waits
from truc_game.rules.cards import Cards
from truc_game.rules.hand import Hand
from truc_game.rules.house import Rules
from truc_game.rules.moves import FOLD, Move, call_of
from truc_game.rules.view import SeatView

HOLDINGS = holdings(Rules(players=2).deck)

_HASH = 0x2545F4914F6CDD1D  # odd, and large enough to spread small numbers over 64 bits
_MOST_OF_A_STRENGTH = 4
_FAR_FROM_THE_CAMA = LAST_STEP + 1  # no truc that can be raised, and none that is refused, is worth so much
_AT_A_TIME = 4096  # rows of the network, which then stay in the processor's cache
_TIE_BREAK = 1e-12  # as in the game, the sensible card inherits before another that has no chance
_ALLOWED: dict[int, int] = {}  # by what the guards can see: a bit for each action


def with_cards(nodes: Hands, node: Ints, holding: Ints) -> Hands:
    """A row for each node and holding, in which the seat whose word it is has what is left of that holding."""
    hands = nodes.only(node)
    rows, seat = hands.rows, hands.to_act
    hands.held[rows, seat] = HOLDINGS.mask[holding] & ~hands.shown[rows, seat]
    hands.envits[rows, seat] = HOLDINGS.envit[holding]
    return hands


def guarded(nodes: Hands, node: Ints, holding: Ints, hand_at: Callable[[int], Hand]) -> Floats:
    """By row and action, against a stranger. ``hand_at`` gives a node as the rules have it."""
    public = nodes._replace(held=0 * nodes.held, envits=0 * nodes.envits, shown=_strengths(nodes.shown))
    situation = _hashed(_hashed(*public)[node], HOLDINGS.alike[holding])
    _, first, place = np.unique(situation, return_index=True, return_inverse=True)
    policies = [
        _policy(with_cards(nodes, node[some], holding[some]), node[some], hand_at)
        for some in np.split(first, range(_AT_A_TIME, len(first), _AT_A_TIME))
    ]
    policy: Floats = np.concatenate(policies)[place]
    return policy


def _policy(hands: Hands, node: Ints, hand_at: Callable[[int], Hand]) -> Floats:
    legal, same = hands.legal(), np.zeros_like(node)
    heard = signalled(hands.held[:1], hands.envits[:1], reading(np.array([[STRANGER, STRANGER]]))).only(same)
    wanted = act(hands, legal, heard, Kinds.of([Kind(Method.MASTER)]).only(same), weights_for(hands.players))
    wanted[hands.rows, sensible_action(hands)] += _TIE_BREAK * legal[:, actions.HIGH]
    policy = limited(wanted, legal, _allowed(hands, legal, node, hand_at))
    policy *= policy >= RAREST
    shares: Floats = policy / policy.sum(axis=1, keepdims=True)
    return shares


def _allowed(hands: Hands, legal: Bools, node: Ints, hand_at: Callable[[int], Hand]) -> Bools:
    """By hand and action: whether ``dominated_moves`` leaves it."""
    rows, seat, each_action = hands.rows, hands.to_act, 1 << np.arange(actions.ACTIONS)
    held, shown = hands.held[rows, seat], hands.shown[rows, seat]
    seen = held | shown | hands.shown[rows, 1 - seat]
    on_envit = hands.envit_waits | legal[:, actions.OPEN_ENVIT]
    of_envit = np.column_stack([held, seen, hands.lacks, hands.envit_worth, hands.envit_before]) * on_envit[:, None]
    of_tricks = _strengths(held), _strengths(seen), seat, hands.ma, hands.turn, hands.taken, hands.best
    of_truc = hands.truc_step, hands.truc_asked, np.minimum(hands.lacks, _FAR_FROM_THE_CAMA)
    keys = _hashed(legal @ each_action, of_envit, *of_tricks, *of_truc).tolist()
    for row, key in enumerate(keys):
        if key not in _ALLOWED:
            dealt, left = _cards(int(held[row] | shown[row])), _cards(int(held[row]))
            _ALLOWED[key] = _not_dominated(SeatView(int(seat[row]), hand_at(int(node[row])), dealt, left, (0, 0)))
    allowed: Bools = np.array([_ALLOWED[key] for key in keys])[:, None] & each_action > 0
    return allowed


def _not_dominated(view: SeatView) -> int:
    on_envit, slots = envit_waits(view.hand), _slots(view.held)
    barred = {
        packing.action_of(move, on_envit) if call_of(move) else slots[move]
        for move in dominated_moves(view)
        if move is not FOLD
    }
    return ~sum(1 << action for action in barred)


@cache
def _slots(held: Cards) -> dict[Move, int]:
    cards = cardsets.slots(np.array(mask_of(held)))
    return {cardsets.DECK[card]: slot for slot, card in enumerate(cards) if card != cardsets.NO_CARD}


@cache
def _cards(mask: int) -> Cards:
    return tuple(card for card in cardsets.DECK if mask & mask_of([card]))


def _strengths(cards: Ints) -> Ints:
    """The same number for sets of cards that have the same strengths."""
    number = np.zeros_like(cards)
    for stronger in cardsets.STRONGER[:-1] ^ cardsets.STRONGER[1:]:
        number = number * (_MOST_OF_A_STRENGTH + 1) + cardsets.count(cards & stronger)
    return number


def _hashed(*fields: Ints | Bools) -> Ints:
    """A number for each row, which two different rows all but never share."""
    number = np.zeros(len(fields[0]), np.int64)
    for column in np.column_stack(fields).T:
        number = (number ^ number >> 29) * _HASH + column
    return number
